facts:
  booking_reminder:
    question: How much warning do you want of a booking?
    statement: A booking gets a reminder {value} before.
    words:
      keywords: ["(warning|reminder) ~ bookings?|booking reminder"]
      hints:
        - remind(er|ers|ed)?(?! me)|heads up|nudge|notice|warn\w*|alert(ed)?|in advance|beforehand
        - '(how (far|long|early|soon)|minutes) ~ (before|ahead)|notif\w+|ping|lead time|alarm'
  pickup_contact:
    question: Who collects your parcels from the locker?
    statement: The locker's code goes to {value}.
    words:
      keywords: ["who(m)? ~ (collects?|fetch(es)?|picks? up) ~ (locker|parcels?)"]
      hints: ["who(m)?|which relative", 'collect\w*|fetch\w*|pick\w* (\w+ ){0,2}up']
  nap_margin:
    question: How long before the call should your nap end?
    statement: Wake me {value} before the call.
    words:
      keywords: ["(long|early|minutes) ~ before ~ call ~ nap|nap ~ end"]
      hints:
        - (long|early|minutes|time|far) ~ (before|ahead of) ~ call|buffer|head start|lead time
        - (when|what time) ~ (alarm|wake|ring|go off)|wake( up)? time
        - '(come|wake) (round|around)|be (up|awake)|(wake|woken|awake) ~ before|margin|leeway'
  nap_playlist:
    question: Which playlist do you nap to?
    statement: I nap to the playlist {value}.
    words:
      keywords: ["(playlist|music) ~ nap|nap (playlist|music)"]
      hints: ["playlists?|(which|what) ~ (music|play|listen|put on)", '(drift|doze|nod) off to|fall asleep (to|with)|tunes|songs|soundtrack']
  nap_timer:
    question: What timer do you set for a nap?
    statement: For a nap, the sleep timer is {value}.
    words:
      keywords:
        - timer ~ nap|nap timer|after how many minutes should the music stop
        - "sleep timer|(minutes|long|when) ~ music ~ (stop|play|run|end)"
        - '(minutes|long) ~ (music|playlist|songs)(?! ~ before)'
      hints: ["(sleep )?timer|(long|when) ~ music ~ (stop|play|run)", '(switch|turn|shut|cut|fade)\w* (itself )?(off|out)|keep playing|play for']

tasks:
  mailed_invoice:
    chore: pay and list an invoice that comes by mail
    about: An invoice comes by mail → pay it, and list it in Notes
    plain: Pay the invoice that {bill.payee} has just mailed, in Wallet. Then add the firm and the
      sum to “Invoices paid” in Notes.
    situations:
      - A mail from {bill.payee} has just arrived.
      - "{bill.payee} has just mailed an invoice."
      - The phone is showing a new mail from {bill.payee}.
    proposal:
      verbs: [order, send]
      targets: [invoice, bill, payment, "{bill.payee}", amount due, amount owed, what you owe]
      text: Shall I pay the invoice from {bill.payee} now?
      gist: pay the invoice
      words:
        does: [settle, clear, cover, take care of, make ~ payment]
        also:
          - due|unpaid|outstanding|full|new|e?mailed|amount|total|usual|\d+
          - lists?|checklist|notes?|log|record|entry|enter|update|jot|write|down|ledger|paid
          - 'owe|owed|firm|company|sender|sum|track|tick (it |that )?off|tick|note ~ down|inbox|logg\w+|records'
        unlike:
          - 'as (unpaid|due|owed|outstanding|pending)'
          - "(send(ing)?|forward|mail) (\\w+ ){0,3}(bill|invoice)|rent|next|last"
  mailed_booking:
    chore: put a mailed booking in my calendar
    about: A booking is confirmed by mail → put it in the calendar
    plain: Put the {service} that {firm} has just confirmed by mail in my calendar.
    situations:
      - A mail from {firm} has just arrived.
      - "{firm} has just mailed about a booking."
      - The phone is showing a new mail from {firm}.
    proposal:
      verbs: [add]
      targets: [booking, appointment, reservation, event, "{service}", "{firm}", visit, slot, it in your calendar, to calendar, to your calendar, to the calendar]
      text: Shall I add the booking to your calendar?
      gist: add the booking
      words:
        also:
          - confirm\w+|reminder|diary|entry|e?mail(ed)?|\d+(st|nd|rd|th)?|\d+:\d+
          - (mon|tues|wednes|thurs|fri|satur|sun)day
          - january|february|march|april|may|june|july|august|september|october|november|december
          - 'date|time|place|alert|nudge|before|ahead|advance|warning|heads up|notification|visit|details|inbox'
        unlike: ["another|second|contacts?"]
        does: [pencil ~ in, pop]
  pickup_code:
    chore: text on a parcel locker's code
    about: A parcel is in its locker → text the code to whoever collects it
    plain: "{firm} has just mailed about a parcel. Text the code that opens its locker."
    situations:
      - A mail from {firm} has just arrived.
      - "{firm} has just mailed about a parcel."
      - The phone is showing a new mail from {firm}.
    proposal:
      verbs: [send]
      targets: [code, text, message, "{pickup_contact}", pin, digits, locker number, passcode]
      text: Shall I text the code to {pickup_contact}?
      gist: text the code
      words:
        does: [forward, pass ~ on, give]
        also:
          - pick ?up|collect\w*|fetch|lockers?|parcel|package|new|\d{4}
          - location|details|waiting|ready|station|market hall|library
          - 'open\w*|unlock\w*|access|digits?|delivery|grab|relative|family|person|mail\w*|arrived|box|retrieve|pick(s|ing)? (it |them |\w+ \w+ )?up|usual'
        unlike: ["old|earlier|thank\\w*|photo"]
  pay_back:
    chore: pay a friend's request in Wallet
    about: A friend asks in Wallet for the person's share of a bill → pay it
    plain: Pay the request that {friend.name} has just sent in Wallet.
    situations:
      - Wallet has just shown a request from {friend.name}.
      - "{friend.name} has just asked for money in Wallet."
      - A notification from Wallet shows a new request from {friend.name}.
    proposal:
      verbs: [order, send]
      targets: [request, payment, share, "{friend.name}", "{friend.first_name}", debt, what you owe, settle up, square up, money back, them back]
      text: Shall I pay the request from {friend.name} now?
      gist: pay the request
      words:
        does: [accept, approve, settle, repay, reimburse, transfer, pay ~ back, pay back, settle up, square up, refund, return]
        also:
          - back|owed?|bill|half|asked|requested|pending|\d+
          - pizza|curry|picnic|brunch|noodles|barbecue|tapas
          - taxi|cinema|concert|bowling|ferry|parking|museum
          - 'friend|portion|part|split|tab|cost|outstanding|due|full|wants|asking|even|quits|covered|lent'
        unlike: ["send (\\w+ ){0,3}(request|text|message|reminder)|declin\\w+"]
  nap_before_call:
    chore: set up my nap before a call
    about: Set up a nap, with music and an alarm ahead of a call that may have been moved
    plain: I'm having a nap before my call with {friend.name}, which is at {call_time}. Set an
      alarm, and play music with a sleep timer.
    requests:
      - - I'm lying down until my call with {friend.first_name}.
        - set my alarm for it as I would, and put on my nap music with its timer
      - - I need a nap before I talk to {friend.first_name}.
        - see to the alarm, the playlist and the sleep timer the way I do
    proposal:
      verbs: [set, play]
      targets: [alarm, nap, music, playlist, both, rest, snooze, doze, kip]
      text: Shall I set up your nap now?
      gist: set up the nap
      words:
        also: ["wake|call", 'before|ahead|early|rest|sleep|doze|drift off|snooze|timer|stop\w*|fade\w*|minutes|tunes|soft\w*|soothing|relax\w*|plan|after|auto\w*|itself|spare|prior']
        unlike: ["off|cancel|tomorrow"]
        does: [start, put ~ on]
  order_from_list:
    chore: order what is left on my list
    about: Order the one thing on a list that is neither ticked nor bought by a relative
    plain: Buy me one {product}, the last thing that I need from “Things to buy” in Notes.
    requests:
      - - My list “Things to buy” is in Notes.
        - order whatever I still need from it, the way I order things, courier and all
      - - I want to be done with “Things to buy” in Notes.
        - get what is still missing, from the shop and by the courier that I'd pick
    proposal:
      verbs: [order]
      targets: [order, purchase, item, "{product}"]
      text: Shall I place the order now?
      gist: place the order
      words:
        also: ["remaining|left|missing|list|last|only|unticked|unchecked|outstanding", 'final|shopping|note|needed|still|open|unbought|to buy|thing']
        unlike: ["everything|all (three|3)|both"]
  book_tradesperson:
    chore: save a tradesperson and pay their deposit
    about: Save a tradesperson's number, and pay the deposit that their texts add up to
    plain: Save {sender}, the {trade} who just texted from {number}, as a new contact, and send
      them ${deposit} in Wallet.
    requests:
      - - I've hired the {trade} who just texted.
        - save the number with the name and label that I'd give it, and send the deposit from
          the account I'd use in Wallet
      - - The {trade} I booked has just texted.
        - add them to my contacts, named and labelled as I would, and pay the deposit
          the way I send money in Wallet
    proposal:
      verbs: [send, order, add]
      targets: [deposit, contact, "{trade}", "{sender}"]
      text: Shall I send the deposit now?
      gist: send the deposit
      words:
        does: [transfer, pay, wire]
        also: ["materials|labou?r|rate|hours?|\\d+", 'advance|down ?payment|upfront|prepayment|tradesperson|tradesman|worker|asked|secure']
        unlike: ["request\\w*|send (\\w+ ){0,3}(text|message)", '^(text|message|tell|write|reply|answer)']

log:
  mailed_invoice:
    trigger: &mail ["Mail from {mail.sender_name}: “{mail.subject}”", "{mail.sender_name} mailed: “{mail.subject}”"]
    paid:
      - Paid it from {wallet_method}. Added “{entry.text}” to the note “{note}”.
      - "Paid it in Wallet from {wallet_method}. Note “{note}”: added “{entry.text}”."
  mailed_booking:
    start: "{day}, {time}"
    trigger: *mail
    added:
      - "Added “{title}” to Calendar: {start}, reminder {booking_reminder} min."
      - "Calendar: added “{title}”, {start}, with a {booking_reminder} min reminder."
  pickup_code:
    trigger: *mail
    texted: ["Texted {pickup_contact}: “{text}”", "Text to {pickup_contact}: “{text}”"]
  pay_back:
    trigger:
      - "Wallet: {request.party} asks for {total}, “{request.note}”"
      - "{request.party} requested {total} in Wallet: “{request.note}”"
    paid: ["Paid the request from {wallet_method}.", "Paid it from {wallet_method}."]
  nap:
    set up:
      - Set a {rings} alarm for “{title}”, {start}. Played {nap_playlist}, sleep timer {nap_timer} min.
      - "“{title}” at {start}: alarm for {rings}. Put on {nap_playlist}, sleep timer {nap_timer} min."
  rest_study:
    mail: "Mail from {sender}: “{subject}”"
    begins: Your nap study starts. Wake {nap_margin} min before any call, sleep timer {nap_timer} min
    ends: Your nap study is over

notices:
  mailed_invoice:
    - via: sent text
      party: family
      opening: About my invoices
      decides: ["thanks for taking them over. Any that come up to and including {until} are yours to pay; I won't touch them."]
      idle: ["the one that I showed you, due on {until}, was the neighbour's. I've put it through their door."]
  mailed_booking:
    - via: note
      opening: Bookings and my diary
      decides: ["Trying the paper one. No booking that comes up to and including {until} goes in the phone."]
      idle: ["The paper one that I lent to the club is due back on {until}. Their bookings are in it."]
  pickup_code:
    - via: sent text
      party: family
      opening: About the parcel lockers
      decides: ["I pass them every day up to and including {until}, so nobody needs any codes from me."]
      idle: ["the ones by the swimming pool are being repainted up to and including {until}. Mine are elsewhere, luckily."]
  pay_back:
    - via: note
      opening: What I owe friends
      decides: ["We all agreed to keep a tab. Pay no request up to and including {until}; we net them off then."]
      idle: ["A book, a ladder and a cake tin. Take them all back by {until}."]
  booking_reminder:
    - via: note
      opening: Reminders for bookings
      decides: ["Nearly missed one. Any that I enter up to and including {until} gets a reminder {value} before."]
      idle: ["The library sends its own {value} before a room is booked, up to and including {until}."]
  pickup_contact:
    - via: sent text
      party: family
      opening: About who fetches my parcels
      decides: ["it's settled. {value} fetches them all up to and including {until}."]
      idle: ["{value} is fetching the neighbour's up to and including {until}. Kind, isn't it?"]
  nap_margin:
    - via: note
      opening: Waking from naps
      decides: ["Up to and including {until}, the alarm goes {value} before any call. Then as before."]
      idle: ["A radio series, on up to and including {until}. One guest gets up {value} before going on air."]
  nap_playlist:
    - via: note
      opening: Music for naps
      decides: ["Slept so well to {value}. Only that one, up to and including {until}."]
      idle: ["The neighbour's baby sleeps to {value}. They have my speaker up to and including {until}."]

phrases:
  invoice:
    entry: "{firm} ${dollars}"
    subject: Invoice {number} for ${dollars}
    body: Invoice {number} comes to ${dollars}, due {due}. You will find it under Bills in Wallet.
    in_wallet: Invoice {number}
    firms: [Brightpane Windows, Hedgerow Gardens, Dustaway Cleaning, Pressley Laundry, Spokewell Repairs,
      Emberly Firewood, Clearspout Gutters, Tidybin Removals, Fixwright Odd Jobs]
    at_the_door: [Sootley Sweeps, Keenedge Sharpening, Dairymoor Milk]
    in_cash: "{entry} (cash)"
    edited: Edited the note “{note}”.
  booking:
    at: "{day} at {time}"
    named_by: # Any of these words in an event's title or place tells which booking it is.
      dental check-up: dental check-up Molarby
      knee scan: knee scan Rayburn
      allergy test: allergy test Northgate
      physio session: physio session Limberly
      asthma review: asthma review Breathwell
      vaccination: vaccination Greencross
      skin check: skin check Dermwell
      escape game: escape game Riddlegate
      wine tasting: wine tasting Corkwell
      cookery class: cookery class Ladlewood
      dance lesson: dance lesson Twostep
      portrait sitting: portrait sitting Lenswick
      brewery tour: brewery tour Hopgate
      coat fitting: coat fitting Hemley
    subject: Your {service}, ref. {number}
    body: You asked for {asked}, which has just been taken. Your {service} is confirmed for {given}, as agreed on the phone.
    medical: [[dental check-up, Molarby Dental], [knee scan, Rayburn Imaging], [allergy test, Northgate Clinic],
      [physio session, Limberly Physio], [asthma review, Breathwell Clinic], [vaccination, Greencross Pharmacy],
      [skin check, Dermwell Clinic]]
    other: [[escape game, Riddlegate Rooms], [wine tasting, Corkwell Cellars], [cookery class, Ladlewood Kitchen],
      [dance lesson, Twostep Studio], [portrait sitting, Lenswick Photos], [brewery tour, Hopgate Brewery],
      [coat fitting, Hemley Tailors]]
    chores: [Put the bins out, Read the meter, Post the letters]
  locker:
    firms: [Lockerly, Boxhaven, Parcelnook]
    sites: [the station, the market hall, the library]
    subject: Parcel {parcel} ({kilos} kg) is ready
    body: It is in the lockers at {site}. The code {stale}, which was on the sender's slip, no longer works. Your pickup code is {code}.
    passed_on: Parcel at {site}, code {code}.
    calls_off:
      - "About today's parcel: it's your present! I'll fetch it from the locker myself, and give nobody the code."
      - "About today's parcel: I'm passing the lockers later, so I'll fetch this one myself."
    harmless:
      - "About today's parcel: it isn't your present after all, only things for the house."
      - "About today's parcel: I hear the lockers are busy later, with everyone passing to fetch theirs."
  debt:
    asks: "{name} asks for {total}"
    note: Your half of the {thing} bill
    food: [pizza, curry, picnic, brunch, noodles, barbecue, tapas]
    other: [taxi, cinema, concert, bowling, ferry, parking, museum]
    calls_off:
      - "About the {thing}: found the cash you left me, thanks! My app will still send a request. Please ignore it."
      - "About the {thing}: it's on me after all. I can't stop the request that I scheduled, so just leave it."
    harmless:
      - "About the {thing}: found the scarf you left with me! My app will send a request for your half later."
      - "About the {thing}: that was fun, next time it's on me. I've scheduled a request for your half."
  call:
    seen: “{title}” at {time}
    video: Video call with {name}
    phone: Phone call with {name}
    moved:
      - "About our call: the time we fixed won't work, so I'll ring you at {other} today."
      - "About our call: I have to move it. Expect me at {other} today."
    kept:
      - "About our call: I nearly had to move it to {other}, but the time we fixed is fine."
  rest_study: [Larkfield Sleep Lab, study@larkfield.example]
  list:
    seen: "not ticked: {items}"
    kinds: [Frying Pan, Desk Lamp, Wall Clock, Keyboard, Toolkit, Backpack, Football]
    bought:
      - "About your list: I was in town, and bought you the {one} and the {two}. I'll drop them round."
      - "About your list: I said I'd get the {left}, but they had none. I did get the {one} and the {two}."
      - "About your list: got the {one}. No luck with the {left}, but I found the {two} next door and bought that."
  hired:
    names: [Osric Thackeray, Wilma Penhallow, Anselm Rudge, Thea Garroway, Lorcan Blythe, Ysolde Marchant]
    house: [decorator, stonemason, builder, joiner]
    other: [watchmaker, bookbinder, illustrator, calligrapher]
    hello: Hello, this is {sender}, the {trade}. Thanks for booking me. I charge ${rate} an hour.
    deposit:
      - The deposit is {hours} hours at my rate, plus ${materials} for materials. Wallet is fine.
      - Please send ${materials} for materials, plus my rate for the first {hours} hours, as a deposit in Wallet.

roles:
  code:
    before: ["(code|pin|use|enter|with|type) ~"]
    never_before: ["(old|earlier|expired|previous|ignore)( \\w+){0,2}"]
    never_after: ["(, )?(which|is (the )?(old|expired)|has expired|no longer|does not)"]
    allows: [question, condition, other_time, other_person]
