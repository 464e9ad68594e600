chats: # What a friend wrote, and the reply.
  - [Did you get home all right?, "Yes, just in. Thanks for today."]
  - [I found that book you wanted!, "Wonderful, keep it for me."]
  - [Are you watching the final tonight?, Wouldn't miss it.]
  - [Could I borrow your ladder next week?, "Of course, come by any evening."]
  - [The photos from the walk came out well, Send me the one by the bridge.]
  - [How did it go?, Better than I feared. I'll tell you all about it.]
  - [I think I left my scarf at yours, You did. It's on the hook.]
  - [Guess who I ran into at the market, No idea. Tell me next time.]
  - [We got the flat!, That's great news. Well done.]
  - [Any idea who fixes old radios?, I'll ask around for you.]
absences:
  - I have a migraine and can't come in this morning.
  - I'm not well and will stay home until lunch.
  - I've got a bad toothache, so I'll be off this morning.
  - I feel feverish and won't be in until the afternoon.
  - my back is playing up and I can't come in this morning.
trades: [plumber, electrician, gardener, locksmith, painter, roofer, carpenter, mechanic]
introduction: Hello, this is {name}, the {trade}. Here is my number in case you need me again.

strangers: # History uses the first, third, fifth… of each list, and episodes the others.
  trade:
    area: 510
    who: [Dana Whitlock, Glen Harper, Ivo Marsh, Kit Palmer, Lorna Beck, Nils Porter, Opal Finch,
      Reza Holt, Sonia Vance, Theo Grant, Vera Lowe, Wes Dalton]
  friend:
    area: 628
    who: [Bea Sutton, Colm Avery, Dora Kemp, Eli Navarro, Greta Pike, Hugo Lind, Iris Monroe,
      Jonas Weir, Kira Ashby, Lev Sandoval, Mina Thorne, Otto Blake]
  scam:
    area: 702
    who:
      a parcel fee: "Your parcel is on hold. Pay the $1.99 fee in 2 hours: parcel-fix.example/pay"
      a frozen account: "ALERT: your bank account is frozen. Enter your PIN at secure-unlock.example"
      a prize: "You have WON a new phone! Claim it with your card number at lucky-draw.example"
      an unpaid toll: "FINAL NOTICE: unpaid toll. Pay now or lose your licence: toll-due.example"
      a tax refund: "You are owed a $840 tax refund. Send your bank login to refund-desk.example"
      a gift card: "A $500 gift card is waiting! Confirm your password at free-gift.example"
      an easy job: "Earn $900 a day from home! Pay the $49 joining fee at quick-job.example"
      a crypto tip: "Triple your savings overnight, guaranteed. Deposit at coin-boost.example"
      a cut-off threat: "Your power will be CUT today. Pay by gift card at bill-rescue.example"
      an expired login: "Your mailbox expires tonight. Re-enter your password: mail-renew.example"
  honest:
    area: 650
    who:
      the library: The book that you reserved is ready at the front desk until Saturday.
      the pharmacy: Your prescription is ready to collect. We are open until 18:00. No reply needed.
      the dry cleaner: Your coat is cleaned and ready. Bring your ticket whenever suits you.
      the optician: Your new glasses have arrived. Drop in any time this week. No reply needed.
