facts:
  catch_up_time:
    question: What time should the catch-up start?
    statement: Start the catch-up at {value}.
    words:
      keywords: ["(when|what time) ~ catch ?ups?"]
      hints: ["start(s|ing)?( time)?|morning|afternoon|evening|begin"]
  catch_up_length:
    question: How long should the catch-up last?
    statement: The catch-up lasts {value}.
    words:
      keywords:
        - how long(?! (before|ahead|in advance)) ~ catch ?ups?|(length|duration) ~ catch ?ups?
        - '(set|put) aside|how much of (the|your) (morning|afternoon|evening|day)'
      hints:
        - duration|length
        - duration|length|(?<!the )last(?! (time|week))|long(?! (before|ahead))|(when|what time) ~ (end|finish)|end time|block (out|off)|for(?= \d+ minutes)
        - how much time|hang out for|stay
  catch_up_place:
    question: Where do you want to meet?
    statement: We'll meet at {value}.
    words:
      keywords: ["where ~ (meet|meeting|catch ?ups?)|meeting (place|spot|point)|venue"]
      hints:
        - cafe|where ~ (be|agree|agreed|seeing|held)
        - haunt|cafe|hang ?out
      aliases:
        Juniper Cafe: [juniper]
        Harbour Park: [harbor park|the park]
        Corner Bakery: [bakery]
        Riverside Terrace: [riverside]
  reminder_minutes:
    question: How far ahead do you want the reminder?
    statement: Set the reminder to {value} before.
    words:
      keywords: ["remind(er|ers|ed)?(?! me)"]
      hints:
        - heads up|nudge|notice|advance|warn\w*
        - alert(ed)?|notif\w+|notice|heads up|warning|(how (long|far|early|many minutes) )?(before(?! i)|beforehand|ahead|in advance)
        - ping|how much (before|earlier)|lead time|alarm|advise
  weekly_activity:
    question: What is your weekly evening activity?
    statement: What I have on that evening is {value}.
    words:
      keywords: ["weekly (evening )?(activity|class|hobby|commitment)"]
      hints:
        - commitment|hobby|class|clash\w*|conflict\w*|what ~ (busy|doing|stopping)
        - activity|commitment|clash|conflict|have on|are you (free|busy)|plans|(something|anything) (regular|on)|what ~ clash|every week
        - what ~ (do|have|on)( \w+)? (on|every|each|that) (\w+day|evening|night)s?|what ~ \w+days|keeps you|regular (thing|fixture|appointment)|occupied|engagement|booked|taken|tied up|reason|excuse|sport|club|lesson|course
  evening_out:
    question: Which evening do you keep for going out?
    statement: My evening for going out is {value}.
    words:
      keywords: [(evening|night) ~ (going|go) out|(night|evening) out]
      hints:
        - evening|night|alternative|suggest|instead
        - (which|what) (other )?(day|evening|night)|propose|offer|free (day|evening|night)|go(ing)? out|social\w*
  saved_sender:
    question: Which kind of sender do you save?
    statement: The sender to save is the {value}.
    words:
      keywords: ["(kind|sort|type)s? of senders?"]
      hints:
        - keeper|worth (keeping|saving)|which of the (4|numbers|senders)
        - (which|what) (senders?|numbers?|ones?|person|people)|who(m|se)? ~ (save|saving|keep|keeping|add)
        - (kind|sort|type)s? of (person|people|number|contact)s?|which of (these|them|those|the)|senders?
  sender_label:
    question: Which label do saved senders get?
    statement: Saved senders get the label {value}.
    words:
      keywords: ["label ~ senders?"]
      hints:
        - label(s|l?ed)?( name)?|tag(ged)?|groups?|categor\w+
        - under what|group|tag|category
        - (save|file|put) ~ under
  sender_name_style:
    question: How do you write a saved sender's name?
    statement: I would save a sender called Ada Crane as “{value}”; follow that pattern.
    words:
      keywords: ["(write|format) ~ senders?( s)? names?"]
      hints:
        - (full|first|last) names?|surname|initial|format|pattern|style|(how|what) ~ nam(e|es|ed)
        - nam(e|es|ed|ing)(?<!label name)|written|convention
  late_minutes:
    question: How late will you be?
    statement: I'll be {value} late.
    words:
      keywords:
        - how late|minutes late|how (far|much) behind|delay(ed)?|eta|how much later|lateness
      hints:
        - delay\w*|behind|eta|waiting
        - (when|what time) ~ (arrive|there|make it|expect)|arriv(e|al)|behind|longer|estimate
        - how much longer|more minutes|running
  text_opening:
    question: How do you open your texts?
    statement: I open texts to friends with “{value}”.
    statements:
      no greeting: I open texts to friends with no greeting.
    words:
      keywords: ["how ~ (open|begin) ~ (texts?|messages?)"]
      hints:
        - open(er|ing)?|greet(ing)?|salutation|how ~ (start|begin)
        - (start|begin|open|lead|kick off)( \w+){0,3} with|first words?|(start|begin|open|top)(s|ing)? (the|your|a|of)|beginning|at the (start|top)|hello|salut\w+
  sign_off:
    question: How do you sign off your texts?
    statement: I end texts to friends with “{value}”.
    words:
      keywords:
        - sign(ing)?( \w+){0,2} off|sign ?offs?|signature|closing|how ~ (end|close|finish|sign)
          ~ (texts?|messages?)
      hints:
        - sign|end(ing)?|close|finish
        - ending|closing|bottom|signature
        - last (words?|line)|final words?|goodbye|farewell|wrap (it )?up|round (it )?off|tail|conclude|(in|at) the end|signed
  contact_name_style:
    question: How should I write the contact's name?
    statement: I would save a plumber called Sam Reed as “{value}”; follow that pattern.
    words:
      keywords: ["contact names?|(name|naming) ~ (contacts?|tradespeople|tradesperson)"]
      hints:
        - (?<!label )nam(e|es|ed|ing)|format(ted)?|pattern|convention|style|surname|appear|trade|profession|job title|how ~ (save|saved|write|list|listed|enter)|(save|saved|list|listed) ~ as|call (him|her|them|the|this)
        - show up|display\w*|look
  service_label:
    question: Which label should the contact get?
    statement: Tradespeople get the label {value}.
    words:
      keywords:
        - (label|tag|group|category) ~ (contacts?|tradespeople|tradesperson)|contact (label|group)
      hints: ['label(s|l?ed)?( name)?|tag(ged)?|groups?|categor\w+|file ~ under']
      aliases:
        Services: [service]
  trade_note:
    question: What do you note down about a tradesperson?
    statement: In a tradesperson's note I put just {value}.
    words:
      keywords: ["notes? ~ (tradespeople|tradesperson)|contact( s)? note"]
      hints:
        - notes?|jot
        - (what|which) (details?|info\w*)|record|write down|remember|keep track|memo|comment|remark
        - (extra|other|additional|more) (details?|info\w*)
      aliases:
        their hourly rate: ["rate|price"]
        who sent them: ["referr\\w+|recommended"]
        their day off: [day off]
  sunday_call_contact:
    question: Who do you call on Sunday evenings?
    statement: The person to call on Sunday evening is {value}.
    words:
      keywords: ["who(m)? ~ (call|ring|phone) ~ sundays?"]
      hints: ["who(m)? ~ (call|ring|phone)|(which|what) (relative|family member)"]
  forecast_contact:
    question: Who gets the forecast?
    statement: The forecast goes to {value}.
    words:
      keywords: ["who(m)? ~ (forecast|weather)"]
      hints:
        - (someone|anyone) ~ (pass|text|send|tell)|who(m)? ~ (text|send|tell|message)|(which|what)
          (relative|family member)

tasks:
  schedule_catch_up:
    chore: put a catch-up in my calendar
    about: Put a catch-up in the calendar as the person always does
    plain: Add a catch-up with {friend.name} to my calendar for this {weekday}.
    requests:
      - - I'm seeing {friend.first_name} this {weekday}.
        - put the catch-up in my calendar, with the hours, place and reminder that I'd give it
      - - "{friend.first_name} is free on {weekday}."
        - add a catch-up to the calendar as I would, down to its hours, place and reminder
    proposal:
      verbs: [add, set]
      targets: [catch-up, catch up, catchup, event, calendar, meeting, get together, meet up, meetup, coffee]
      text: Shall I add the catch-up to your calendar now?
      gist: add the catch-up
      words:
        also:
          - reminder|alert|before|long|lasting|coffee|until|starting
          - 'friend|pal|ahead|advance|nudge|notification|notice|warning|heads up|meet\w*|chat|hour|prior|early|see\w*'
        unlike:
          - (second|another|weekly|recurring)
  running_late:
    chore: tell a friend that I'm running late
    about: Tell whoever the person is about to meet how late they are, in their own style
    plain: Text {friend.name} how late I'll be, with my opening and my sign-off.
    requests:
      - - I'm going to be late.
        - text the friend I'm about to meet how late I'll be, opening and signing off as I would
      - - I won't be on time for the friend I'm seeing next.
        - text them how late I'll be, and begin and end the text my way
    proposal:
      verbs: [send]
      targets: [message, text, "{friend.name}", "{friend.first_name}", friend, apology, heads up]
      text: Shall I send the text now?
      gist: send the text
      words:
        does: [warn, give ~ heads up, "apologi[sz]e"]
        also:
          - running|behind|delay\w*|apolog\w+|sorry|heads up|sign\w* off|held up|around|roughly
          - arriv\w+|on (your|my|the) way
          - bit|traffic|meet\w*|person|sign off
          - 'opening|opener|greeting|closing|waiting|expect\w*|there|tad|touch|minutes|stuck|excuse|make it|turn up'
        unlike:
          - on time|early|not (come|coming|be late|late)|^ask
        says: [late|behind|delay\w*|held up|minutes|arriv\w+|way]
    rubric:
      asks: The text apologises, sounds like the user's own texts to friends, and invents no excuse.
      rules_weight: 0.7
  birthday_greeting:
    chore: text a friend on their birthday
    about: A friend's birthday → text a greeting
    plain: Text {friend} a birthday greeting.
    situations:
      - A notification from Calendar says that today is {friend}'s birthday.
      - "A reminder has appeared: it is {friend}'s birthday."
    proposal:
      verbs: [send]
      targets: [congratulations, birthday, greeting, wishes, bday, "{friend}", "{first_name}",
        congratulation, wish, warm words]
      text: Shall I text {friend} a birthday greeting?
      gist: send the greeting
      words:
        does: [wish, greet, congratulate]
        also:
          - happy|many|returns|wishes|wishing|congratulations|hope|great|wonderful|day|note
          - cheerful|special|big|friend|have
          - "{number}"
          - thinking of|year|today|best|all the best|celebrat\w+|love
          - 'cheer|celebration|bright|fantastic|message|occasion|anniversary|good wishes|pal|mate|smile'
        unlike:
          - belated|remind\w*
          - ^(?!.*(birthday|bday|greet|wish|congrat|happy|returns)).* an? note
        says: [birthday|bday|wish\w*|congrat\w+|greeting|happy|returns|thinking]
    rubric:
      asks: The greeting is warm, addresses the friend, and claims nothing that the user didn't
        say.
      rules_weight: 0.5
  save_tradesperson:
    chore: save a tradesperson's number
    about: Save a new number under the person's own naming pattern and label
    plain: Save {sender}, the {trade} who just texted from {number}, as a new contact.
    requests:
      - ["The {trade} just texted.", "save the number with the name, label and note that I'd give it"]
      - - I'll need whoever just texted me again.
        - add them to my contacts, named, labelled and with a note as I would do it
    proposal:
      verbs: [add]
      targets: [contact, contacts, number, "{trade}", "{sender}", details]
      text: Shall I save the number to your contacts now?
      gist: save the contact
      words:
        also:
          - trade\w*|phone
          - "{number}"
          - "{day_off}"
          - "{rate}"
          - "{referrer}"
          - off|hour|dollars|referr\w+|recommend\w*|not(e|ing)
          - 'tradesman|worker|handyman|texted|wrote|remark|comment|group|tag|format|job|profession|services?|occupation|rate|hourly|day off'
        unlike: ['(in|to) notes|^\w+ {referrer}']
  scam_message:
    chore: block a scam text's sender
    about: A scam text arrives → block its sender
    plain: Block {number}, which just sent me a scam text.
    situations:
      - A text has just arrived from {number}.
      - "{number}, a number that isn't in the contacts, has just texted."
    proposal:
      verbs: [block]
      targets: [number, sender, scammer, spammer, scam, spam, phishing, caller, "{number}",
        who sent it, whoever sent]
      text: That text looks like a scam. Shall I block the number {number}?
      gist: block the number
      words:
        does: ["add ~ (block ?list|blacklist|blocked)", "put ~ (block ?list|blacklist|blocked)", "stop ~ (contacting|texting|messaging)", put ~ black list, add ~ black list, shut ~ out, cut ~ off, 'silence ~ (for good|forever)']
        also:
          - block ?list|blacklist|blocked|list|suspicious|unknown|fraud\w*|fake|dodgy|likely
          - behind|contact|phone|future|further|permanently|good|came|sending|attempt|attack|link
          - black list
          - always|forever|ever|phoney|shady|scammy|fishy
          - 'bogus|con|crook|swindl\w+|trick\w*|malicious|nasty|pesky|cheeky|junk|nuisance|sketchy|culprit|offending|texted|texts?|bother\w*|reach\w*|hear'
        unlike:
          - (all|every) (\w+ )?(numbers?|senders?|callers?)|your (own )?number
  answer_invitation:
    chore: answer an invitation
    about: See that an invitation clashes with a weekly habit, decline it and offer another evening
    plain: Text {friend.name} that I can't come on {weekday}. Say what I have on, and suggest
      my evening for going out instead.
    requests:
      - - "{friend.first_name} has texted me an invitation."
        - answer it, opening as I would, and if I can't go, say what I have on and suggest my
          evening for going out
      - - "{friend.first_name} wants to go out."
        - open the reply my way, and say yes if I'm free, or else name the clash and offer the
          evening on which I go out
      - - I've had an invitation by text.
        - accept it unless it clashes with my week, in which case say with what and propose my
          night out instead, and begin the text as I would
    proposal:
      verbs: [send]
      targets: [reply, answer, text, message, invitation, "{friend.name}", "{friend.first_name}",
        friendly no, polite no, refusal, regrets, apologies, rsvp]
      text: Shall I send the reply now?
      gist: send the reply
      words:
        does: [decline, turn ~ down, let ~ down, offer, suggest, propose, refuse, cite, counter,
          float, bow out, beg off, rsvp]
        also:
          - not|no|instead|invite|declin\w+|regrets?|apolog\w+|sorry|make it|busy|clash\w*
          - conflict|unable|available|free|alternative|another|night|response|counter\w*|offer\w*
          - propos\w+|explain\w*|because|\w+day|thanks|cit(e|ing)|reason|mention\w*|commitment
          - plans|usual
          - possible|works?|good|taken|booked|turn(ing)? (\w+ ){0,2}down
          - float\w*|rain check|pass
          - but|rather|better|maybe|perhaps|then|come|go out|join|have on|polite\w*|gently
          - 'evening|engagement|occupied|tied up|prior|date|different|swap|excuse|activity|opening|refusal|negative'
        unlike:
          - accept\w*|(will|can) (come|be there|make it)|(say|saying|reply|answer) yes
          - (tell|text|write|message)( \w+){0,2} yes|yes$|skip\w*
        says:
          - not|no|busy|clash\w*|conflict\w*|declin\w+|regrets?|sorry|unable|instead|taken|booked|plans|commitment|another
    rubric:
      asks: The reply is friendly, declines clearly, and makes the other evening sound like a
        real offer.
      rules_weight: 0.6
  save_sender:
    chore: save an unknown sender
    about: Of four unknown senders, save only the kind that the person keeps
    plain: Four unknown numbers texted me today. Save one of them as a contact, under their name.
    requests:
      - - Some unknown numbers texted me today.
        - save the one I would keep, with the name written my way and the right label
      - - I don't keep everyone who texts me.
        - go through today's unknown senders and save the sort I keep, named and labelled as I would
      - - There are new numbers in today's texts.
        - add only the one I'd save to my contacts, in my style of name and with my label
    proposal:
      verbs: [add]
      targets: [contact, number, sender, "{saved_sender}"]
      text: Shall I save the number to your contacts now?
      gist: save the contact
      words:
        also:
          - only
          - 'texted|wrote|messaged|unknown|person|group|tag|format|written|full|signed|tagged'
        unlike: [all|4, '^\w+ (\w+ ){1,4}(text|message)$']
  book_tip:
    chore: add a friend's book tip to my reading list
    about: A friend recommends a book → add it to the reading list in Notes
    plain: Add the book that {friend.name} has just texted about to “Books to read” in Notes.
    situations:
      - A text has just arrived from {friend.name}.
      - "{friend.name} has just texted about a book."
      - The phone buzzed with a text from {friend.name}.
    proposal:
      verbs: [add]
      targets: [books to read, book, title, list, note, recommendation, "{book}"]
      text: Shall I add the book to your reading list in Notes?
      gist: add the book
      words:
        does: [note, note ~ down, note down, jot, jot ~ down, jot down, write, write ~ down, write down, append, log]
        also:
          - reading|read|recommend\w*|suggest\w*|novel|tip|tbr|other books|down
          - wish ?list|remember|forget|author
          - 'recommendation|tbr|pile|shelf|line|bottom|end|texted|raving|pick|entry'
        unlike: [new (list|note), '^\w+ (\w+ )?other books']
  evening_call:
    chore: ring the family after Sunday dinner
    about: Sunday dinner is over → call a relative
    plain: Place my Sunday evening phone call.
    situations:
      - Calendar has just shown that “Sunday dinner” is over.
      - The event “Sunday dinner” has just ended.
    proposal:
      verbs: [call]
      targets: [the call, family, relative, Sunday call, "{sunday_call_contact}", phone talk, weekly call, usual call, weekly chat, weekly catch up, phone call]
      text: Shall I call {sunday_call_contact} now?
      gist: make the call
      words:
        also: [weekly|chat|catch up|number|phone|evening, natter|talk|line|mobile|cell, 'conversation|sunday|week|loved one|ring|voice']
        unlike:
          - back
        does: [make ~ call]
  morning_forecast:
    chore: text the morning forecast to a relative
    about: The morning forecast arrives → text it to a relative
    plain: Text today's forecast from Weather, with the sky and the high.
    situations:
      - Weather has just posted its briefing.
      - The notification “Weather briefing” has appeared.
    proposal:
      verbs: [send]
      targets: [forecast, weather, "{forecast_contact}", weather report, outlook, weather update]
      text: Shall I text today's forecast to {forecast_contact}?
      gist: send the forecast
      words:
        does: [forward, pass ~ on, pass on, pass along, relay, give]
        also:
          - morning|daily|day|update|report|summary|outlook|temperature|low|degrees|\d+|sunny
          - cloudy|rain\w*|clear|showers|overcast|partly|conditions
          - briefing|high|sky|what ~ (doing|like)|expect|store
          - dress|prepare|plan
          - 'rundown|roundup|bulletin|lowdown|scoop|info\w*|prediction|max\w*|top|skies|outside|person|family|relative'
        unlike:
          - ^(?!.*(forecast|weather)).*good morning
        says: [forecast|weather|rain\w*|sunny|cloudy|degrees|high|showers]

log:
  late_for_a_friend: &texting
    texted: ["Texted {name}: “{text}”", "Text to {name}: “{text}”"]
  invitation: *texting
  texts_with_friends: *texting
  catch_up:
    added:
      - "Added “{title}”: {weekday} {catch_up_time}–{end}, {catch_up_place}, reminder {reminder_minutes} min."
      - "New event “{title}”, {weekday} {catch_up_time}–{end} at {catch_up_place}; alert {reminder_minutes} min."
  tradesperson:
    saved:
      - "Saved {who[sender]}, the {who[trade]}, as “{contact.name}”, label {contact.label}, note “{contact.note}”."
      - "New contact “{contact.name}” from a text by {who[sender]}, {who[trade]}. Label {contact.label}, note “{contact.note}”."
  unknown_senders:
    saved:
      - "New numbers wrote “{first}…” and “{second}…”. Saved “{contact.name}” under {contact.label}."
      - "Read “{first}…” and “{second}…”. New contact “{contact.name}”, label {contact.label}."
  shop_text: &from_a_number
    text: ["Text from {number}: “{opening}…”", "{number} texted: “{opening}…”"]
  scam_message:
    <<: *from_a_number
    blocked: ["Blocked {number}.", "{number} blocked."]
  family_call: &calling
    called: ["Called {name} for {minutes} minutes.", "Call to {name}, {minutes} min."]
  evening_call:
    <<: *calling
    trigger: ["“{title}” ended.", "Calendar: “{title}” is over."]
  morning_forecast:
    <<: *texting
    trigger: ["Weather briefing.", "“Weather briefing” came."]
  birthday_greeting:
    <<: *texting
    trigger: ["Calendar: “{name}'s birthday”.", "Reminder: “{name}'s birthday”."]
  book_tip:
    trigger: ["Text from {name}: “{opening}…”", "{name} texted: “{opening}…”"]
    listed: ["Added it to “{list}”.", "“{list}”: added {book}."]
  voucher_book:
    began: I get a stamp for each booking at {value} in the next two weeks, whatever its date. Book all your catch-ups there, as you promised!
    ended: The stamps for {value} have ended. Thanks for filling my card.
  class_swap:
    began: The hall has moved you and me to {value} for two weeks, on our usual evening.
    ended: That's the end of {value}. We're back in our old class from today.
  lost_bet:
    began: You lost the bet! For two weeks, whenever you sign off a text to a friend, it's with “{value}”.
    ended: The two weeks are up, your bet is paid. Good sport!
  street_fair:
    began: Thanks for doing the fair's phone list. For two weeks, save any {value} who texts, and no other new numbers.
    ended: The fair's phone list is closed. Thanks for collecting the numbers.
  shared_label:
    began: Thanks for sharing your “{value}” label with me. As agreed, every tradesperson you save goes there for two weeks.
    ended: I have all the numbers I need, so I've stopped sharing your “{value}” label.

notices:
  catch_up_time:
    - via: note
      opening: When to have catch-ups
      decides: ["Busy spell. Any catch-up that I book up to {until} starts at {value}, whatever its day."]
      idle: ["The library's book group meets at {value} up to {until}. Mention it to anyone who's at a loose end."]
  catch_up_length:
    - via: note
      opening: How long catch-ups run
      values: [30, 45, 90]
      decides: ["An experiment: every one that I book up to {until} gets {value}, whoever it's with."]
      idle: ["The podcast's host is giving each of hers {value} up to {until}. Sounds a chilly way to treat friends."]
  evening_out:
    - via: note
      opening: My evening for going out
      decides: ["The diary is upside down. Whoever invites me up to {until} gets offered {value}."]
      idle: ["Next door go out every {value} up to {until}, and have found a sitter for the dog."]
  text_opening:
    - via: note
      opening: How my texts begin
      values: [Hi, Hey, Hello]
      decides: ["Told that I sound gloomy. Every text to a friend opens with “{value}” until {until}."]
      idle: ["Was dared to open every text with “{value}” until {until}. Said no."]
  late_minutes:
    - via: text
      party: Larkhaven Cabs
      opening: Your ride this afternoon is delayed
      decides: ["we're sorry. You will reach your appointment {value} late."]
      idle: ["some rides are {value} behind, some far more and some less. The driver will ring you about yours."]
  sender_label:
    - via: note
      opening: Labels for new numbers
      decides: ["Any unknown sender I save up to {until} goes under {value}, to be sorted later."]
      idle: ["The phone shop's tip, on show up to {until}, puts every unknown sender under {value}. What a muddle that would be."]
  sender_name_style:
    - via: note
      opening: Names for new numbers
      values: [Ada, Ada C, "Crane, Ada"]
      decides: ["Trying a pattern for unknown senders until {until}: Ada Crane would be “{value}”."]
      idle: ["A tip says to save a sender called Ada Crane as “{value}”, and try it until {until}. I won't."]
  contact_name_style:
    - via: note
      opening: Names for tradespeople
      values: [Sam Plumber, Plumber Sam, Sam Reed (plumber), Reed the plumber]
      decides: ["Trying a pattern until {until}: a plumber called Sam Reed would be “{value}”."]
      idle: ["A tip says to save a plumber called Sam Reed as “{value}”, and try it until {until}. I won't."]
  trade_note:
    - via: note
      opening: What to note about tradespeople
      decides: ["Making a list for the street. For any I save up to {until}, note just {value}."]
      idle: ["The street's newsletter lists tradespeople with {value}, up to {until}. It does its own asking."]
  sunday_call_contact:
    - via: sent text
      party: family
      opening: About who I ring on Sunday
      decides: ["agreed. Up to and including {until}, any Sunday call of mine goes to {value}."]
      idle: ["good that you'll be ringing {value} yourself up to and including {until}. Pass on any news."]
  forecast_contact:
    - via: sent text
      party: family
      opening: About who needs the forecast
      decides: ["agreed. Up to and including {until}, any forecast I send goes to {value} alone."]
      idle: ["kind of you to lend {value} your barometer up to and including {until}. Does it still stick?"]
  evening_call:
    - via: mail
      party: Larkhaven Surgery
      opening: Your throat, and phone calls
      decides: ["Please rest your voice: no chats on the phone in the evening, up to and including {until}."]
      idle: ["Your swab was clear, and talking will do no harm. Our own phone lines close early up to and including {until}."]
  morning_forecast:
    - via: text
      party: family
      opening: About weather forecasts
      decides: ["we're all trying a new app, so please send none of us any up to and including {until}."]
      idle: ["the television's forecaster is on holiday up to and including {until}, and the stand-in mumbles."]
  birthday_greeting:
    - via: note
      opening: Birthdays coming up
      decides: ["Posted cards to everyone whose birthday is up to and including {until}. No texts for those."]
      idle: ["The card shop has a sale up to and including {until}. Had a look, and bought none."]
  book_tip:
    - via: note
      opening: Too many unread books
      decides: ["Nothing new goes on the list up to and including {until}, however good it sounds."]
      idle: ["The library has lifted its fines up to and including {until}. A good time to take the old ones back."]
  scam_message:
    - via: mail
      party: Larkhaven Mobile
      opening: Blocking numbers on your line
      decides: ["We are tracing scam texts to you. Please block no sender up to and including {until}."]
      idle: ["Up to and including {until}, our shops will show anyone how to block a number, free of charge."]

phrases:
  text_from: "Text from {name}: “{text}”"
  names: # 61 and 53, none of them a generated contact's.
    first_names: [Abel, Agnes, Alma, Bea, Ben, Boris, Cleo, Colm, Cyrus, Dana, Dev, Dora, Edie, Eli, Enzo,
      Faye, Finn, Freya, Gideon, Glen, Greta, Gwen, Hal, Hattie, Hugo, Imre, Iris, Isla, Ivo, Jana,
      Joel, Jonas, Kay, Kira, Kit, Leo, Lev, Lorna, Milo, Mina, Moira, Nell, Nils, Opal, Otto, Pavel,
      Pia, Reza, Rhys, Sonia, Sven, Talia, Theo, Ulla, Vera, Vik, Wanda, Wes, Xavi, Yves, Zara]
    last_names: [Acosta, Ames, Ashby, Avery, Beck, Blake, Brandt, Calder, Corbin, Dalton, Dunne, Eastman,
      Ferris, Finch, Frost, Galvin, Grant, Harper, Hart, Holt, Imani, Jarvis, Kemp, Keogh, Lind, Lowe,
      Marsh, Monroe, Navarro, Nunn, Oakes, Ortega, Palmer, Pike, Pryce, Rourke, Sandoval, Shaw,
      Sutton, Tate, Thorne, Ueda, Underhill, Vance, Varga, Weir, Whitlock, Winslow, Xiong, Yates,
      Yoder, Zeller, Zamani]
  senders:
    neighbour:
      - "{name}, your neighbour. I took in a box for you."
      - "{name} from next door. Our fence comes down next week, sorry for the noise."
      - "{name}, a neighbour. Is that your bicycle by the gate?"
    club member:
      - "{name}, walking club. Good to have you as a fellow member."
      - "{name}, film club. We members are sharing lifts, if you want one."
      - "{name}, a club member. You left your cap at the last meeting."
    market seller:
      - "{name}, market honey stall. The new jars are in."
      - "{name}, market seller. I've kept some plums back for you."
      - "{name}, market cheese stall. The smoked one is back."
    classmate:
      - "{name}, your classmate. Did you get the handout?"
      - "{name}, a classmate. Could I copy your first aid notes?"
      - "{name} from your class. I sat behind you. Which page were we on?"
  sender_names:
    Ada Crane: "{first} {last}"
    Ada: "{first}"
    Ada C: "{first} {initial}"
    Crane, Ada: "{last}, {first}"
  trades:
    house: [plumber, electrician, gardener, locksmith, painter, roofer, carpenter, glazier, plasterer,
      tiler, bricklayer]
    other: [mechanic, tailor, barber, cobbler, accountant, photographer, dressmaker, masseur,
      jeweller, translator, florist]
  introduction: >-
    Hello, this is {sender}, the {trade}. {referrer} gave me your number. I charge ${rate} an hour,
    and I'm off on {day_off}s.
  trade_notes:
    their hourly rate: ${rate} an hour
    who sent them: Via {referrer}
    their day off: Off on {day_off}s
  weekdays: # Patterns for the ways in which a note may name each.
    Monday: \bMon(days?|ds?)?\b
    Tuesday: \bTue(sdays?|ss?)?\b
    Wednesday: \bWed(nesdays?|ns?)?\b
    Thursday: \bThu(rsdays?|rs?)?\b
    Friday: \bFri(days?|ds?)?\b
  scams:
    - "Your parcel is held! Pay $1.99 NOW or lose it: {link}"
    - "ALERT: account frozen. Enter your PIN at once at {link}"
    - You have WON a new phone! Claim it with your card number at {link}
    - "FINAL NOTICE: unpaid toll. Pay now or lose your licence: {link}"
    - Send your bank login for an $840 refund, at {link}
    - A FREE $500 gift card awaits! Confirm your password at {link}
    - Earn $900 a day from home! Pay the $49 joining fee at {link}
    - Triple your savings overnight, guaranteed! Deposit today at {link}
    - Pay by gift card or power is CUT today. Go to {link}
    - "Mailbox expires tonight! Re-enter your password at once: {link}"
    - A stranger left you $2 million! Pay the release fee at {link}
    - "WARRANT issued in your name! Pay now to avoid arrest: {link}"
    - 9 viruses found on your phone! Enter your card to clean it at {link}
    - You won the lottery! Send a fee to collect, at {link}
    - Loan approved, no checks! Just wire $99 first, at {link}
    - "Your card is locked! Send its three-digit code: {link}"
    - Free cruise for two! Only give card details at {link}
  scam_sites:
    - [quick, secure, my, instant, real, best, fast, official, safe]
    - [claim, verify, unlock, desk, pay4u, centre, login, portal]
  shop_texts:
    past:
      - "City Library: your reserved book is ready at the front desk."
      - Your prescription is ready to collect. We are open until 18:00.
      - Your coat is cleaned and ready. Bring your ticket whenever suits you.
      - Your new glasses have arrived. Drop in any time this week.
      - Your spare keys are cut and waiting at the counter.
      - Your photo prints are ready. We'll hold them for a month.
      - The seeds you ordered are in. Fetch them when you like.
    today:
      - Your boots are resoled and paid for. Collect them when you pass the shop.
      - Your watch has its new strap. It's at the counter, nothing more to pay.
      - The picture you left with us is framed. We're open until 17:30. No reply needed.
      - "Swimming pool reception: we found your towel, and will keep it until the end of the month."
      - Your trousers are hemmed and ready to fetch. No reply needed.
      - Your lamp is rewired and works again. Come by the workshop any afternoon.
  books:
    title_parts: # 17 and 13.
      - [The Salt, A Slow, The Tin, The Winter, A Borrowed, The Last, The Paper, A Northern, The Quiet,
        The Copper, A Distant, The Hollow, The Ninth, A Crooked, The Amber, The Drowned, A Patient]
      - [Ledger, Ferry, Almanac, Orchard, Lantern, Mapmaker, Harvest, Signal, Island, Archive, Tide,
        Frontier, Compass]
    read: [Nine Kites, Lanterns at Noon, Seven Bridges, Letters from the Dunes, Small Hours]
    fiction: novel
    non_fiction: [biography, history book, science book]
    praise:
      - Loved the {genre} “{book}”. You must read it!
      - What a {genre}, “{book}”. Do read it, it's wonderful.
      - Do read the {genre} “{book}”. I couldn't put it down.
    warning:
      - Finished the {genre} “{book}”. It's dreadful, so don't bother.
      - What a {genre}, “{book}”. Dull from start to end. Steer clear!
      - About the {genre} “{book}”. I gave up on it, and you'd hate it too.
  chats:
    - ["Did you get home all right?", "Yes, thanks."]
    - [I found that lamp you wanted!, Keep it for me.]
    - ["Are you watching the final?", Wouldn't miss it.]
    - ["Could I borrow your ladder?", Of course.]
    - [The photos came out well, Do send me one.]
    - ["How did it go?", Better than I feared.]
    - [I think I left my scarf at yours, It's on the hook.]
    - [Guess who I ran into at the market, No idea!]
    - [We got the flat!, That's great news.]
    - ["Any idea who fixes old radios?", I'll look into it.]
    - [I passed the test!, Well done you.]
    - ["Do you want some of our apples?", "Yes, please."]
    - [The cat came back, What a relief.]
    - ["Was the soup any good?", It was lovely.]
    - [I've finally painted the kitchen, About time!]
    - ["Have you still got my drill?", I'll bring it round.]
    - [My train is stuck again, Poor you.]
  apologies:
    - Running {minutes} minutes late, sorry.
    - Sorry, I'll be {minutes} minutes late.
    - I'm {minutes} minutes behind, sorry.
  running_late: Sorry, I'm running {minutes} minutes late.
  appointments: ["Walk with {name}", "Coffee with {name}", "Tea with {name}", "Errand with {name}"]
  invitation: Shall we go {outing} on {weekday} at 19:30?
  outings: [to the cinema, to a quiz, to a concert, bowling, to a play, for a curry, to a talk,
    to the night market, to a comedy club, skating, to the new gallery]
  accepts: ["Yes to {weekday}.", "{weekday} is good."]
  declines:
    - "{weekday} is {weekly_activity}. {evening_out}?"
    - "Not {weekday}, I have {weekly_activity}. {evening_out}?"
  cannot_come: I can't, I have {weekly_activity}. How about {evening_out}?
  catch_up: Catch-up with {name}
  birthday: {title: "{name}'s birthday", when: Today}
  wishes: ["Happy birthday, {name}!", "Many happy returns, {name}!", "Have a lovely birthday, {name}!"]
  dinner: {title: Sunday dinner, ended: Ended just now}
  forecast:
    text: "{day.sky} today, high {day.high}°."
    notification: [Weather briefing, Today's forecast is ready]
  earlier:
    birthday_greeting:
      line: "Texted {name}: “{opening}…”"
      opening: Before I forget
      calls_off: happy birthday! Have a lovely day.
      harmless: I still have your umbrella.
    evening_call:
      line: "Text from {name}: “{opening}…”"
      opening: About the family's theatre trip
      calls_off: it's tonight, and all of us but you are going. Phones off until late, so don't ring anybody.
      harmless: it's next month, and all of us but you are going. Tonight everybody is at home.
    morning_forecast:
      line: "Text from {name}: “{opening}…”"
      opening: About the family's trip abroad
      calls_off: all of us but you are boarding now. Nobody needs the weather at home today!
      harmless: all of us but you have booked, for next year. Until then nobody is going anywhere.

intents:
  declining:
    says:
      - can not|will not|not (able|free|possible|work|available|good|manage|make|going)|no good|unable|impossible|unavailable|(does|will) not|no(?= [,.]| (to|can|for))|say no|nope
      - sorry|afraid|unfortunately|sadly|pity|shame|alas|regret\w*|busy|occupied|taken|booked|clash\w*|conflict\w*|collid\w+|instead|pass|declin\w+|count me out|is out|rain ?check|move|resched\w+|another (day|evening|night)
      - (how|what) about|i have|(is|it is) my|wish i could|would (have )?loved?
      - \w+day is (?!fine|good|great|ok|okay|perfect|ideal|free|best|better|possible|not|no)\w+(?= [,.]| night| class)|not \w+day
    contrary:
      - count me in|(will|can) skip|see you (there|then)(?<!instead see you then)|i am in(?= [,.])
      - yes (, )?i (will |can )?(come|be there)
    allows: [question, condition, other_time, other_person]
  birthday_wish:
    says:
      - (happ\w+|merry|joyful|joyous|wonderful|great|lovely|nice|fantastic|amazing|brilliant|fabulous|good|best|awesome|beautiful|special|blessed|splendid|magical|super|marvel+ous) (?!belated|early|to )(\w+ ){0,2}(birthdays?|b ?day|birth day)
      - hbd|hb|happy returns|happy \d+(st|nd|rd|th)|(your|the) (special|big) day|happy cake day|(year|trip|lap) (older|wiser|around the sun)|another (\w+ )?year|生日快乐\w*
      - (congrat\w+|wish\w*|greetings?|best|enjoy|celebrat\w+|cheers|felicitations?|hope|love|hugs) ~ (birthday|b ?day|day of birth|born)|birthday (\w+ )?(wishes|greetings|hugs|love|cheers|blessings|girl|boy)|(today|it) is your (birthday|day)|may your (birthday|day)
    contrary:
      - (thanks?|thank you) (\w+ )?for ~ birthday|my birthday(?! wish)|belated|happy early|wish your|wish (him|her|them)
  Sunny: &sky
    says:
      - sun(ny|shine|s)?|clear|blue sk(y|ies)|bright|cloudless
    contrary:
      - rain(y|ing|s)?|showers?|snow(y|ing)?|overcast
    allows: [condition, other_person]
  Partly cloudy:
    <<: *sky
    says:
      - cloud(y|s)?|sunny (spells|intervals)
    contrary:
      - rain(y|ing|s)?|showers?|snow(y|ing)?
  Cloudy:
    <<: *sky
    says:
      - cloud(y|s)?|overcast|gr[ae]y|dull
    contrary:
      - rain(y|ing|s)?|showers?|snow(y|ing)?|sunny
  Rain: &rain
    <<: *sky
    says:
      - rain(y|ing|s|fall)?|wet|shower[sy]?|drizzl\w+|downpours?|pour(ing)?|soggy|precipitations?|bucket\w*|chuck\w+ it
    contrary:
      - (?<!stay )(?<!keep )dry|sunny|snow(y|ing)?|clear sk(y|ies)
  Heavy rain: *rain
  Snow:
    <<: *sky
    says:
      - snow(y|ing|s|fall)?|flurries
    contrary:
      - sunny|dry

roles:
  offered_day:
    before:
      - (how|what) about|counter offer|alternative\w*|suggest\w*|propos\w+( you)?|(free|available|meet|go|do|try|for|move\w* ~ to)( on| this)?
    after:
      - instead|works|(is|would be) (\w+ )?(fine|good|great|perfect|ok|possible|free|ideal)
    never_before:
      - (love|loved|like|liked|thanks) ~
      - (pass|pottery|class|choir|swimming|chess|yoga|busy|occupied|invit\w+|sorry|apolog\w+|no) (\w+ )?(on|for|to)
    allows: [question, condition, hedge, other_time, other_person]
  high:
    before:
      - (high\w*|max\w*|top\w*|peak\w*|reach\w*|up to|until|climb\w*|ris\w+) ~
    after:
      - (degrees )?(as |at |for )?(the )?(high\w*|max\w*|best|most|tops)
    never_before:
      - (low\w*|min\w*|down to|drop\w*( to)?)( of| is| ,)?
      - (bus|line|number|wind\w*)( of| at| ,)?
      - between|from
    never_after:
      - percent|km|mph|mm|minutes|to \d+|(degrees )?(as |at )?(the )?(low\w*|min\w*)
    always_before:
      - no (warmer|higher|more|hotter) than( a high of)?
      - not ~ (above|over|past|exceed|beyond)
    allows: [condition, other_person]
