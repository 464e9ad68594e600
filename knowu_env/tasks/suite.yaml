# A fifth of each split's templates, from all domains. The `train` subset leaves them out.
held_out: [appointment_alarm, file_bill, focus_block, birthday_greeting]
