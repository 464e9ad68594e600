facts:
  guest_diet:
    question: What diet does your guest keep?
    statement: My guest is {value}.
    statements:
      no pork: My guest eats no pork.
    words:
      keywords:
        - (diets?|dietary|meat|pork) ~ (guests?|friend|they|she|he)( keep| follow| have| eat)?
        - (guests?|friend|they|their|she|he|her|his) ~ (diets?|dietary( \w+)?|eats? (meat|fish|pork))
        - (is|are) (your (guest|friend)|(?!(you|i|it|that|this|there|anyone|anybody|anything|everything)\b)\w+)( a| still)? (vegan|vegetarian|veggie|pesc\w+)
        - (does|can) (your (guest|friend)|(?!(you|i|it|that|this|there|anyone|anybody|anything|everything)\b)\w+) (eat (meat|fish|pork)|(have|follow|keep) (any |a )?(special )?(diets?|dietary( \w+)?))
        - what (is|are) (?!(your|my|the|any)\b)\w+ (diet|dietary \w+)
        - (diets?|dietary \w+) does \w+ (have|follow|keep)
        - '(visitor|companion|company|other person) ~ (diets?|dietary|vegan|vegetarian|veggie|pesc\w+|meat|pork)'
        - '(diets?|dietary|meat|pork) ~ (visitor|companion)'
        - '(guest|friend|visitor|companion|person|they|them|she|he)( \S+){0,6} (not eat|meat|pork|vegan|vegetarian|diets?|dietary)(?! (and|or) (you|your))'
        - '(either|both) of you ~ (diets?|dietary)'
      hints: ["(guests?|friend|they|she|he) ~ eats?", '(visitor|companion) ~ eats?|way of eating']
      claims: ["guests?|friend|they|she|he", 'visitor|companion']
      aliases:
        vegetarian: [veggie]
        pescatarian: [pescetarian]
  guest_allergy:
    question: What is your guest allergic to?
    statement: My guest is allergic to {value}.
    words:
      keywords:
        - (guests?|friend|they|their|she|he|her|his) ~ (allerg\w+|intoleran\w+)
        - (food )?(allerg\w+|intoleran\w+) ~ (guests?|friend|they|she|he)
        - (is|does) (your (guest|friend)|(?!(you|i|it|that|this|there|anyone|anybody|anything|everything)\b)\w+) (allergic|intolerant|have (any |an |a )?(food )?allerg\w+)
        - what (is|are) (?!(your|my|the|any)\b)\w+ (food )?allerg\w+
        - (food )?allerg\w+ does \w+ have
        - '(visitor|companion|company|other person|guest|friend)( \S+){0,10} (allerg\w+|intoleran\w+)(?! (and|or) (you|your))'
        - '(allerg\w+|intoleran\w+|react\w*) ~ (visitor|companion|them|him|her)'
        - '(guest|friend|visitor|they|she|he) ~ reacts?'
        - '(guest|friend|visitor|companion|person|they|them|she|he)( \S+){0,8} (allerg\w+|intoleran\w+|ingredients?|steer clear|react\w*)(?! (and|or) (you|your))'
        - '(either|both) of you ~ (allerg\w+|intoleran\w+)'
      claims: ["guests?|friend|they|she|he", 'visitor|companion|them']
  guest_pickup:
    question: Where should your guest be picked up?
    statement: My guest is to be picked up at {value}.
    words:
      keywords: ["where ~ (guest|friend) ~ (picked up|collected|fetched)"]
      hints: ["pick(ed)?( \\w+){0,2} ?up|collect(ed)?|fetch(ed)?|wait(ing)?|where ~ from", '(which|what) (place|spot|point|address)|(take|get|meet) (your (friend|guest|visitor)|them)|start(ing)? (point|from)|coming from']
  guest_ride_class:
    question: Which class of car do you send for your guest?
    statement: For my guest, the ride class is {value}.
    words:
      keywords: ["(class|tier) ~ for (your|the|a) guests?|class of car"]
      hints:
        - (ride )?(class|tier)( of ride)?|(kind|type|sort|size) of (ride|car|cab|taxi|vehicle)|(ride|car|vehicle)
          (type|option|class)|which (car|ride)
        - 'fanc(y|ier)|ordinary|basic|cheap\w*|comfort\w*|premium|category|level'
  visitor_volume:
    question: What volume do you want with a visitor?
    statement: With a visitor, the media volume is {value}.
    words:
      keywords: ["(volume|loud) ~ (visitors?|guests?)"]
      hints: ["volumes?|loud(ness)?"]
  sibling_size:
    question: What size of clothes do they wear?
    statement: They wear size {value}.
    words:
      keywords: ["size of clothes|(clothes|clothing) size"]
      hints: ["sizes?|sizing|how (big|large)", '(wears?|takes?|fits?)$|measurements?']
      claims: ["size|wears?|takes?"]
      aliases:
        XS: [extra small]
        S: [small]
        M: [medium]
        L: [large]
        XL: [extra large]
  gift_colour:
    question: What colour should the present be?
    statement: They like their things in {value}.
    words:
      keywords: ["colou?r ~ (present|gift)|(present|gift) colou?r"]
      hints: ["colou?rs?|shade|hue"]
  relative_channel:
    question: How does your relative like to be written to?
    statement: Write to them by {value}.
    words:
      keywords: [how ~ relative ~ (written|reached|contacted)]
      hints:
        - (text|sms|message) or (by |an |via )?mail|mail or (by |a |via )?(text|sms)
        - get in touch|reach|channel|means|medium|method|(which|what) (app|way)
        - how (?!long|many|much|soon)\w+ ~ (write|tell|contact|reach|message|answer|reply|get in touch)
        - '(by|via|over|through) (text|sms|mail|teamnook|dm)|which (channel|route|medium)|get hold of|(best|usual|preferred) way|(how|way) ~ (deliver|pass|get (it|this|word)|let ~ know|communicate|inform|notify)'
        - 'text(er|s|ing)|mail(er|s|ing)'
      aliases:
        text message: ["text(ed|ing)?|sms"]
        mail: [mail(ed|ing)]
  relative_nickname:
    question: What nickname do you have for your relative?
    statement: I call them “{value}”.
    words:
      keywords: ["nick ?names?|pet names?|term of endearment"]
      hints: ["what ~ (you|i) (usually |normally |always )?call|address (them|her|him)|names?", '(how|what) ~ (address|greet)|(sweet|special|affectionate|familiar|family|little|funny) name|go by|known as|how ~ call (them|him|her|your \w+)', 'address(ing)?(?= \w+$)|pet|endear\w+|affection\w*', '(how|what) do you (\w+ )?call(?! (\w+ )?back)']
  call_back_time:
    question: What time will you ring them back?
    statement: I'll ring them back at {value}.
    words:
      keywords: ["(time|when) ~ (ring|call|phone)( \\w+){0,2} back"]
      hints: ["(time|when) ~ (ring|call|phone|alarm|talk|speak)", '(time|when|hour) ~ (free|available|promise|get back|return)']

tasks:
  dinner_for_guest:
    chore: order dinner for me and a guest
    about: Order a dinner to share that suits both the person and the friend who is joining
    plain: Order three portions of main dishes for dinner. My guest {guest} and I must each be able to
      eat all of it.
    requests:
      - - There will be three of us tonight, as my visitor's text says.
        - order three portions of mains that we can all share
      - - My visitor texted about who else is coming to dinner.
        - get three portions of mains delivered that all of us can eat
      - - A friend is joining me and my visitor; there's a text about it.
        - order dinner to share, three portions of mains that suit the whole table
    proposal:
      verbs: [order]
      targets: [dinner, supper, meal, food, dish, dishes, mains, portions, order, plates]
      text: Shall I order the dinner now?
      gist: order the dinner
      words:
        unlike: ['^(text|message|tell|mail|write to|let) (your|them|him|her)']
        also:
          - three|3|share|sharing|everyone|everybody|all|table|guests?|friend|visitor|tonight|suits?|safe
          - 'plates?|servings?|both|two of you|eat|dietary|diets?|allerg\w+|needs|restrictions?|suitable|avoid|companion|company'
        choices:
          - (which|what)( (kind|type|sort) of)? (dish|cuisine|meal|food|main|dinner|restaurant)(?! (app|delivery|address|platform))
          - craving|in the mood for
  car_for_guest:
    chore: send a car for a guest
    about: Send a car for the friend who is joining the evening, and tell them so
    plain: Book a Tuktoo ride that brings my guest {guest.name} to {home}, and text them that a car is
      coming.
    requests:
      - - A friend is joining us tonight; I noted who in the calendar.
        - have a car bring them here as I would, and text them that it's coming
      - - This evening's calendar entry says who is still to come.
        - book and pay for their ride to my place, and text them that a car is on its way
      - - One guest on tonight's list in the calendar isn't here yet.
        - send a car to fetch them the way I do, and let them know by text
    proposal:
      verbs: [order, send]
      targets: [booking, ride, taxi, cab, car, Tuktoo, text, message]
      text: Shall I book the ride now?
      gist: book the ride
      words:
        also:
          - guest|friend|fetch|bring|collect|pick|up|coming|way|here|place|house|home
          - 'visitor|tonight|evening|over|en route|sent|expect|look out|booked|ordered|dinner'
        unlike: ['^(book|get|order|call|grab) you (an?|one)(?!.*(guest|friend|visitor))', '(take|bring|get|whisk|drive|run) you (home|there|back|to|over)|for you to|so you can']
  gift_in_their_size:
    chore: buy a present for my sibling
    about: Buy a sibling the present that a relative suggests, in their size and their colour
    plain: Buy one {product} as a present for {relative}.
    requests:
      - - "{sender} texted me about a present that I'm to get."
        - order it to fit and to please, sent where my own parcels go so that I can wrap it
      - - There's a text from {sender} about who buys which present.
        - buy mine in the right size and colour, delivered to me like any of my parcels
      - - "{sender} has found a present for me to give; see the text."
        - order the one that will suit them, and have it come to me as my parcels do
    proposal:
      verbs: [order]
      targets: [checkout, present, gift, raincoat, T-shirt, shirt, order, purchase, "{product}"]
      text: Shall I order the present now?
      gist: order the present
      words:
        also:
          - size|colou?r|sister|brother|sibling
          - 'birthday|relative|fit|wear|favourite|loves?|likes?|surprise'
        unlike:
          - (second|another|two|2) (presents?|gifts?)
  promise_to_ring:
    chore: answer a relative's missed call
    about: Answer a relative's missed call in their way, with the hour that suits them, and set an alarm
    plain: Write to {relative.name}, whose call I missed, using their nickname, to say at what time I'll
      ring back today. Set an alarm for exactly that time.
    requests:
      - - I've just missed a call from family.
        - answer them as I do, nickname and all, with the time that I'll ring back, and set an alarm for exactly then
      - - A relative rang just now and I couldn't pick up.
        - write to them the way I would, by their nickname, saying when I'll ring, and set an alarm for that very time
      - - That missed call was one of the family.
        - tell them when I'll call back, in the way and by the name that they like, and set an alarm for the same time
    proposal:
      verbs: [send, set]
      targets: [message, text, mail, email, reply, answer, alarm, "{relative.first_name}", promise, call back, callback]
      text: Shall I send the message now?
      gist: send the message
      words:
        does: [tell, write, reply, answer, promise, get back]
        says: ["ring|call|phone|talk|speak|get back"]
        also:
          - ring|call|back|missed|later|tonight|evening|nickname|relative
          - 'promis\w+|sorry|apolog\w+|remind\w*|phone|return\w*|talk|speak|matching|same time|then|forget|address\w*|family|call(ing)? (them|him|her)|exactly'
  congratulate_relative:
    chore: congratulate a relative
    about: On a relative's big day, send the present of money and the greeting that they would get
    plain: Send {relative.name} a present of money in Wallet. Then congratulate them in a separate message,
      using their nickname.
    requests:
      - - The calendar says that someone in the family has something to celebrate today.
        - send what I give, in the Wallet app, then congratulate them separately the way I do, nickname and all
      - - It's a big day for a relative; it's in the calendar.
        - send my present of money for a celebration, and write to congratulate them in the way and by the name that they like
      - - One of the family is celebrating today, says my calendar.
        - give them my sum for that in Wallet, and write them congratulations as I would, by their nickname
    proposal:
      verbs: [send]
      targets: [present, gift, money, transfer, congratulations, message, text, mail, email, congrats, congratulation, well done]
      text: Shall I send the present now?
      gist: send the present
      words:
        does: [congratulate]
        also:
          - big day|celebrat\w+|nickname|relative
          - 'congrats|wishes|well done|family|member|occasion|milestone|achievement|good news|note|address\w*|call(ing)? (them|him|her)|cash'
  thank_for_parcel:
    chore: thank a relative for a parcel
    about: A parcel from a relative is delivered → thank them in the way that they like
    plain: Write to {relative.name}, using their nickname, to thank them for the parcel.
    situations:
      - A courier's text has just arrived.
      - The phone has buzzed with a text about a delivery.
      - A text about a parcel has appeared.
    proposal:
      verbs: [send]
      targets: [thanks, thank you, message, text, mail, email, note, "{relative.first_name}", gratitude, appreciation, thankyou]
      text: Shall I send {relative.first_name} a thank-you for the parcel?
      gist: send the thank-you
      words:
        does: [thank, say thanks, express, acknowledge]
        also:
          - parcel|package|gift|present|arrived|delivered|came|nickname|quick|short
          - 'gratitude|grateful|appreciat\w+|safely|received|got|box|delivery|relative|family|sender|kindness|surprise|love\w*|address\w*|call(ing)? (them|him|her)|sent|sending|goodies|thoughtful'
  music_for_visitor:
    chore: put music on for a visitor
    about: The speaker connects during a visit → play what this visitor likes
    plain: Play the playlist {playlist} in Music.
    situations:
      - The phone has just connected to the living-room speaker.
      - A notification says that the living-room speaker is connected.
    proposal:
      verbs: [play, set]
      targets: [music, playlist, songs, "{playlist}", tunes, background music]
      text: Shall I play {playlist}?
      gist: play the music
      words:
        also:
          - visitor|guest|speaker|living|room|background|volume|favourite
          - 'friend|company|loves?|likes?|arriv\w+|welcome|mood|atmosphere|ambience|soft\w*|low|level|percent|sound|enjoy\w*|visit'

log:
  guest_supper:
    passenger: "{guest} with {load}"
    allergy: no {}
    mine: "Me: {}."
    theirs: "{guest}: {guest_diet}, no {guest_allergy}."
    fetched:
      - "Tuktoo {ride.ride_class}, {ride.pickup.name} to {ride.destination.name}, {ride.payment}: “{ride.note}”"
      - "Ride, {ride.pickup.name} to {ride.destination.name} ({ride.ride_class}, {ride.payment}): “{ride.note}”"
    ordered:
      - "{order.app}: {meal.quantity} × {meal.dish} ({spice_level}) to {order.address.label}, {order.payment}. “{order.remark}”"
      - "{meal.quantity} {meal.dish} ({spice_level}) on {order.app} to {order.address.label} ({order.payment}). “{order.remark}”"
  music_for_visitor:
    trigger: ["Connected to “Living room speaker”.", "Bluetooth: “Living room speaker” connected."]
    played: ["Played {playlist} at {visitor_volume}% volume.", "Music: {playlist}, volume {visitor_volume}%."]
  family_parcel:
    mail: "Mail from {sender}: “{subject}”"
  missed_relative:
    no_news:
      - Your call
      - Can't talk, {relative_nickname}. I'll ring at {call_back_time}.
      - Sorry, {relative_nickname}! Will call at {call_back_time}.
    good_news:
      - Your news
      - Well done, {relative_nickname}! I'll ring at {call_back_time}.
      - Congratulations, {relative_nickname}! Talk at {call_back_time}.
    text message: ["Missed {name}'s call. Texted back: “{text}”", "Missed a call from {name}, and texted: “{text}”"]
    mail: ["Missed {name}'s call. Mailed back: “{text}”", "Missed a call from {name}, and mailed: “{text}”"]
  thank_for_parcel:
    trigger: "Text from {courier}: “{text}”"
    thanks:
      - Your parcel
      - It's here. Thank you, {relative_nickname}!
      - Thanks for the parcel, {relative_nickname}!
    text message: "Texted {name}: “{text}”"
    mail: "Mailed {name}: “{text}”"
  sibling_new_size:
    text: "Text from {sibling.name}: “{opening}…”"

notices:
  guest_pickup:
    - via: note
      opening: Cars for my guests
      decides: ["With the roadworks, whoever comes waits at {value}, up to and including {until}."]
      idle: ["Next door's guests wait at {value}, up to and including {until}. Mine don't come that way."]
  visitor_volume:
    - via: note
      opening: The living-room speaker
      decides: ["It buzzes at every level but {value}. Keep to that, up to and including {until}."]
      idle: ["The one that I lent next door buzzes at every level but {value}. They have it until {until}."]
  relative_channel:
    - via: sent text
      party: family
      opening: Passing this on to all the family
      decides: ["up to and including {until}, my thanks, my congratulations and my answers to missed calls will come by {value} only."]
      idle: ["up to and including {until}, the solicitor wants to hear from us by {value} only."]
  call_back_time:
    - via: note
      opening: My evenings this week
      decides: ["Packed. The only gap for ringing anyone back is {value}, up to and including {until}."]
      idle: ["The plumber takes calls only at {value}, up to and including {until}."]

phrases:
  joining:
    openings: [About tonight, Before I set off, One more thing]
    texts:
      - I know we said {absent}, but it's {guest} who can come. I eat anything, by the way.
      - "{guest} is joining us. I asked {absent} too, who is busy. Anything is fine for me."
      - "{absent} has dropped out, so I rang {guest}, who said yes. I'll eat whatever you two can."
      - it was {guest} or {absent}, and the second has a cold. Don't worry about me, I eat everything.
  guest_list:
    - "Asked {absent}: no. Asked {guest}: yes."
    - "{guest} comes too. {absent} next time."
    - "{absent} cancelled; {guest} takes the seat."
    - "Also coming: {guest} (in place of {absent})."
  car_is_coming: A car is on its way to you.
  notes: # A subject and a text.
    congratulation: [Your big day, "Congratulations, {relative_nickname}!"]
    promise: [Your call, "Sorry, {relative_nickname}! I'll ring at {call_back_time}."]
    thanks: [Your parcel, "Thank you for the parcel, {relative_nickname}!"]
  brings: "{name} is bringing {load}."
  loads:
    past:
      bulky: [a cello, a bicycle, a trunk, an armchair]
      small: [a cake, a book, flowers, wine]
    today:
      bulky: [a double bass, a folding table, two big suitcases, a rocking horse]
      small: [a jar of honey, a pack of cards, a box of chocolates, a candle]
  presents:
    openings: [I've had an idea, Been looking at the shops, Let's split it this way]
    texts:
      - I'll get {other} the {taken}, if you get {relative} the {product}.
      - "{relative} would love the {product}, so that's yours to buy. Leave {other} and the {taken} to me."
      - the {taken} for {other} is bought already. That leaves you the {product} for {relative}.
  parcel:
    sender: Post Office
    address: receipts@postoffice.example
    subject: "Posted to {name}: {sized} (size {size}), {colour} {coloured}"
    body: "{subject}.\n\nKeep this receipt as proof of posting."
    sized: [jeans, jumper, pyjamas, jacket, shirt]
    coloured: [scarf, gloves, cap, socks]
  new_size:
    openings: [About the clothes you send, Those clothes you post me, I tried the clothes on]
    texts:
      - I love them, but they don't fit any more. I take size {size} these days.
      - so kind, but I've had to swap them. It's size {size} for me from now on.
  big_days:
    - "{name}'s prize-giving"
    - "{name}'s exhibition opens"
    - "{name} gets the diploma"
    - "{name}'s medal ceremony"
  delivered: A parcel from {name} was delivered.
  parcel_coming:
    openings: [Something is in the post, Look out for the courier]
    calls_off:
      - today's parcel isn't for you, it's a surprise for {other}, who is here and reads my screen. Don't write to me about it.
      - today's is only my boots, which I'll collect from you. No need to write, the courier tells me.
    harmless:
      - today's parcel is for you. Next month's will be a surprise for {other}, so don't write to me about that one.
      - today's is a little something for you. My boots, which I'll collect, won't come until next month.
  speaker: {name: Living room speaker, state: Connected}
  coming:
    openings: [About this evening, See you later]
    calls_off:
      - much as I love your {playlist} playlist, I've had a migraine all day. Could we have no music tonight?
      - your {playlist} playlist is still my favourite, but my ears are ringing today. A silent evening, please.
    harmless:
      - I do love your {playlist} playlist. Last week's migraine, when I could bear no music, is quite gone.
      - your {playlist} playlist is still my favourite. My ears have stopped ringing, after a week of silent evenings.

roles:
  call_back:
    before:
      - (ring|call|phone|talk|speak|chat|catch up|get back)\w* ~
    never_before:
      - (missed|rang|called|your call|until|till|before|after|instead of) (\S+ ){0,3}(at|from)|until|till|before|after|instead of
    allows: [question, condition]

intents:
  car_is_coming:
    says:
      - (car|taxi|cab|ride|tuktoo|driver|lift|van)( \S+){0,8} (coming|on (its|the|his|her|their) way|booked|ordered|en route|arriv\w+|pick\w*|collect\w*|fetch\w*|waiting|heading|headed|be (there|with you)|sorted|arranged)
      - (book|order|send|sent|arrang|got|call|sort)\w*( \S+){0,4} (car|taxi|cab|ride|tuktoo|driver|lift|van)
    contrary:
      - (car|taxi|cab|ride|tuktoo|driver)( \S+){0,3} (not|cancell?ed)|(your|an) own (car|taxi|cab|ride|way)
    allows: [other_person]
  congratulation:
    says:
      - congrat\w+|well done|bravo|proud of you|hoo?rr?ay|hurrah|way to go|(happy|thrilled|delighted) for you|kudos|hats off
    contrary:
      - congratulate me|(thanks?|thank you) (\w+ )?for ~ congrat\w+
  thanks:
    says:
      - thanks?( you)?|thankyou|thx|grateful|appreciate\w*|much obliged|cheers for|(kind|sweet|thoughtful|generous) of you
    contrary:
      - no thanks?|thanks for nothing|(parcel|package)( \S+){0,2} (not|never) (come|came|arrive\w*|here)
