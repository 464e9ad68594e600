# A fifth of each split's templates, from all domains. The `train` subset leaves them out.
held_out: [appointment_alarm, file_bill, buy_shoes, send_gifts, family_outing, mail_news,
  new_release, save_sender, focus_block, birthday_greeting, pay_rent, jog_music, save_newcomer]
