facts:
  commute_mode:
    question: How do you commute?
    statement: I commute by {value}.
    statements:
      foot: I commute on foot.
    words:
      keywords:
        - commut\w+|how ~ (get|travel|go) to (work|the office|campus)|transport(ation)?
      hints:
        - how (?!long|many|much|late|soon)\w+ ~ (travel|travelling|traveling|go|going|get there|getting there|get to|get in)
        - (travel )?mode( of (travel|transport(ation)?))?|(means|way) of (travel|transport)|transport(ation)?
        - vehicle|how ~ (get|getting|head|heading|move)
      aliases:
        bicycle: [bike|cycle|cycling]
        subway: [metro|underground]
        car: [drive|driving]
        foot: ["walk(ing)?"]
  rain_mode:
    question: How do you travel when it rains?
    statement: When it rains I go by {value}.
    words:
      keywords:
        - (how ~ )?(travel|go|commute|get to \w+) ~ (rains?|raining|rainy|wet)|(rainy|wet) (day|weather)
          (commute|transport|mode)
      hints:
        - how (?!long|many|much|late|soon)\w+ ~ (travel|travelling|traveling|go|going|get there|getting there|get to|get in)
        - (travel )?mode( of (travel|transport(ation)?))?|(means|way) of (travel|transport)|transport(ation)?
        - vehicle|how ~ (get|getting|head|heading|move)
      aliases:
        subway: [metro|underground]
        car: [drive|driving]
  commute_stop:
    question: Where do you want to stop on the way?
    statement: I stop at {value} on the way.
    words:
      keywords: [(stop|call in) ~ (on the way|on your way|en route)]
      hints:
        - stop(ping|over)?|cafe|bakery|coffee shop|via|detour|waypoint|pop in
        - pop in|swing by|stopover|detour|call in
        - pass(ing)? (by|through)|drop (in|by)|pit stop|coffee|breakfast|along the way|on the way|en route
  hurry_mode:
    question: How do you travel when you are in a hurry?
    statement: In a hurry I go by {value}.
    words:
      keywords:
        - (how ~ )?(travel|go|get there|get around) ~ (hurry|rush|when you are (running )?late)|(way|getting)
          ~ (short (of|on) time|hurry|rush)
      hints:
        - get (about|around|there)|pressed for time|rush\w*|transport\w*
        - how (?!long|many|much|late|soon)\w+ ~ (travel|travelling|traveling|go|going|get there|getting there|get to|get in)
        - (travel )?mode( of (travel|transport(ation)?))?|(means|way) of (travel|transport)|transport(ation)?
        - (fast|quick)(est|er)? (way|option)|vehicle|ride|in a hurry
      aliases:
        bicycle: [bike|cycle|cycling]
        subway: [metro|underground]
        car: [drive|driving]
  ride_class:
    question: Which class of ride do you take on your own?
    statement: On my own, my ride class is {value}.
    words:
      keywords: [(class|ride|taxi|cab) ~ (on your own|alone|by yourself)]
      hints:
        - tier|category|(type|kind|sort) of (car|ride|vehicle|taxi)
        - (ride )?(class|tier)( of ride)?|(kind|type|sort|size) of (ride|car|cab|taxi|vehicle)|(ride|car|vehicle) (type|option|class)|which (car|ride)
        - ride in|level|service|grade|class|(which|what) (taxi|cab|vehicle|option)|(type|kind|sort) of tuktoo
  family_ride_class:
    question: Which class of ride do you take with family?
    statement: With family, my ride class is {value}.
    words:
      keywords: ["(class|ride|taxi|cab) ~ with (your )?(family|relatives)"]
      hints:
        - (bigger|larger|size of) (car|vehicle)
        - (ride )?(class|tier)( of ride)?|(kind|type|sort|size) of (ride|car|cab|taxi|vehicle)|(ride|car|vehicle) (type|option|class)|which (car|ride)
        - ride in|level|service|grade|category|(which|what) (taxi|cab|vehicle|option)|(type|kind|sort) of tuktoo
  outing_place:
    question: Where are you going for the outing?
    statement: Our outing is to {value}.
    words:
      keywords: [where ~ (outing|day out)]
      hints:
        - destination|headed|heading|off to
        - destination|where ~ (go|going|headed|heading|taking|ride)|where to|drop off
        - outing(?= (to|today|is))|visit(ing)?|take you|attraction|trip to
  homeward_contact:
    question: Who should I tell that you are heading home?
    statement: The person to tell that I'm heading home is {value}.
    words:
      keywords: ["who(m)? ~ (heading|way|coming) home"]
      hints:
        - who(m)? ~ (tell|notify|inform|contact|message|know|text)|(which|what) (contact|relative|family
          member)
  commute_contact:
    question: Who at work should I tell that you have set off?
    statement: At work, tell {value} that I have set off.
    words:
      keywords: ["who(m)? ~ (set(ting)? off|heading in|coming in)"]
      hints:
        - who(m)? ~ (tell|notify|inform|contact|message|know|text)|(which|what) (contact|colleague|coworker|person)
  late_remark:
    question: What line do you add to make up for being late?
    statement: When I'm late, I add the line “{value}”.
    words:
      keywords: ["(line|remark|phrase|say|add) ~ (make up for|(being|you are) late)"]
      hints:
        - (usual|extra|which|what) (line|remark|phrase)|make (it )?up|amends|what(?!.* courier) (else )?~ (say|add|offer)
        - what(?!.* courier) ~ (say|add|offer|write|tell)|remark|phrase|line|apolog\w+|smooth|soften|compensat\w+|excuse|sentence|sweetener|peace offering|joke|quip
  ride_payment:
    question: How should the fare be paid?
    statement: Pay the fare with {value}.
    words:
      keywords: ["fare ~ paid|pay(ing|ment)? ~ (fares?|rides?|taxis?|cabs?|tuktoo)"]
      hints:
        - pay(ing|ment|ments)?( (method|option))?|paid|cards?|charged?|billing
        - settl(e|ing)|fare|put (it|this|that) on|cover|bill(ed)?
      aliases:
        Credit card: [credit]
        Debit card: [debit]
        Wallet balance: [wallet|balance]

tasks:
  sunny_commute:
    chore: start my way to work on a dry day
    about: Start directions to work, by the way of travelling that suits a dry day
    plain: Start navigation in Maps from here to {destination.name}, with one stop on the way. Then
      text someone there that I'm on my way.
    requests:
      - - I'm off to {destination.name}.
        - start navigation the way I'd go today, with my stop, and text the right person there that
          I'm on my way
      - - Time to head in to {destination.name}.
        - start the route I would take, with the stop, and send the text that says I've set off
      - - I'm leaving for {destination.name}.
        - start navigation for how I'd travel, via my morning stop, and text whoever I tell that I'm
          on my way
    proposal:
      verbs: [set, send]
      targets: [navigation, route, directions, guidance, sat nav, satnav, trip, journey]
      text: Shall I start navigation now?
      gist: start navigation
      words:
        also:
          - work|office|commute
          - on (your|my|the) way|set(ting)? off|head(ing|ed)( in)?|leav(e|ing)|left|coming( in)?
          - en route|dry|wet|day|morning|coffee
          - 'colleague|co ?worker|someone|contact|person|weather|usual|detour|stopover|waypoint|underway|out the door|rolling|sunny|fair|off(?= (to|now))'
        unlike:
          - (to|directions|route|navigation) home
          - not (coming|come|going)|from home
          - ^(send|text|share).* (route|directions)
        says: ['way|leav\w+|left|head\w*|com(e|ing)|set(ting)? off|home|going', en route, 'road|underway|door']
  rainy_commute:
    chore: start my way to work in the rain
    about: Start directions to work, by the way of travelling that suits a wet day
    plain: Start navigation in Maps from here to {destination.name}, with one stop on the way. Then
      text someone there that I'm on my way.
    requests:
      - - I'm off to {destination.name}.
        - start navigation the way I'd go today, with my stop, and text the right person there that
          I'm on my way
      - - Time to head in to {destination.name}.
        - start the route I would take, with the stop, and send the text that says I've set off
      - - I'm leaving for {destination.name}.
        - start navigation for how I'd travel, via my morning stop, and text whoever I tell that I'm
          on my way
    proposal:
      verbs: [set, send]
      targets: [navigation, route, directions, guidance, sat nav, satnav, trip, journey]
      text: Shall I start navigation now?
      gist: start navigation
      words:
        also:
          - work|office|commute|rain\w*
          - on (your|my|the) way|set(ting)? off|head(ing|ed)( in)?|leav(e|ing)|left|coming( in)?
          - en route|dry|wet|day|morning|coffee
          - 'colleague|co ?worker|someone|contact|person|weather|usual|detour|stopover|waypoint|underway|out the door|rolling|sunny|fair|off(?= (to|now))'
        unlike:
          - (to|directions|route|navigation) home
          - not (coming|come|going)|from home
          - ^(send|text|share).* (route|directions)
        says: ['way|leav\w+|left|head\w*|com(e|ing)|set(ting)? off|home|going', en route, 'road|underway|door']
  late_on_the_way:
    chore: get me to an appointment that I'm late for
    about: Start the hurried route to the next appointment, and text the time of arrival
    plain: Start navigation in Maps from here to {destination.name}. Then text {friend.name} the
      time at which I'll arrive, add a line to make up for it, and sign off.
    requests:
      - - I'm late for supper.
        - start navigation there the way I go when I'm late, and text them when I'll arrive, with
          the line I'd add and my sign-off
      - - I should be at my next appointment by now.
        - start the route I'd take in a hurry, and text whoever I'm meeting my arrival time, with my
          line for being late, signed off as I do
      - - I've lost track of time and someone is waiting.
        - start navigation to what's next in my calendar as I travel when rushed, then text them
          when I'll get there, add my line for being late and sign off my way
    proposal:
      verbs: [send, set]
      targets: [message, text, arrival time, eta, navigation, route, directions, "{friend.name}",
        "{friend.first_name}", friend]
      text: Shall I send the text now?
      gist: send the text
      words:
        also:
          - arriv\w+|get there|late|running|sign\w* off|coming|expect\w*|fastest|quickest
          - \d+ minutes|person|meeting
          - wait\w*|time
          - hour
          - 'turn up|show up|be there|make it|apolog\w+|sorry|venue|destination|estimate\w*|remark|excuse|closing|hurry|rush'
        unlike:
          - not (coming|make|come)
        says: [late|behind|arriv\w+|way|eta|time|(be|get) there|coming]
  late_way_home:
    chore: get me home late at night
    about: Get home late at night by a ride rather than the daytime way, and tell someone
    plain: Book a Tuktoo ride from here to {home}, for me alone, and text someone that I'm heading
      home.
    requests:
      - - I've stayed far too late.
        - get me home the way I go and pay at this hour, and text the right person that I'm on my way
      - - I'm finally done for the night.
        - sort out and pay for my trip home as I would, with the text that says I'm heading home
      - - It's past ten and I'm still here.
        - arrange and pay for my late way home, and text the right relative that I'm leaving
    proposal:
      verbs: [order, send]
      targets: [booking, ride, taxi, cab, car, Tuktoo, text, message, "{ride_class}"]
      text: Shall I book the ride now?
      gist: book the ride
      words:
        also:
          - house|heading|headed|coming|way|work|back|heads up|leaving|left|coming home
          - set(ting)? off|safe(ly)?
          - "{place}"
          - en route|alone|night
          - 'family|partner|someone|contact|usual person|late|waiting|expect\w*|journey|ride back|off home'
        unlike:
          - not (coming|heading)|to (the )?(work|office)|from home
          - (ride|car|taxi|cab) for (?!you|your|tonight|now|the (trip|way))\w+
          - to (the )?{place}
        says: ['way|leav\w+|left|head\w*|com(e|ing)|set(ting)? off|home|going', en route]
  family_outing:
    chore: book the ride for a family outing
    about: Book a ride for an outing with a relative, in the class that is taken with family
    plain: Book a Tuktoo ride from {home} for my outing with {relative.name}.
    requests:
      - - I'm going out with {relative.first_name}.
        - book us a ride to our usual spot, in the kind of car I'd take, and pay as I would
      - - "{relative.first_name} and I are ready to go."
        - book the ride for our outing, with the place, the class and the payment that I would pick
      - - It's my afternoon out with {relative.first_name}.
        - get us a ride to where we'd go, in the class we'd take, paid my way
    proposal:
      verbs: [order]
      targets: [booking, ride, taxi, cab, car, Tuktoo]
      text: Shall I book the ride now?
      gist: book the ride
      words:
        also: [outing|two|2|family|afternoon|house, "go(ing)?|both|(?<=from )(home|here)", 'relative|day out|trip|together|excursion|companion|pair']
        unlike:
          - back|return|to home|ride home
  downpour_ride:
    chore: book my ride home in a downpour
    about: Heavy rain at leaving time → book a ride home
    plain: Book a Tuktoo ride from here to {home}, for me alone.
    situations:
      - Weather has just shown a heavy rain warning.
      - A heavy rain warning, until 21:00, has appeared on the phone.
    proposal:
      verbs: [order]
      targets: [booking, lift, "{ride_class}", ride, taxi, cab, car, Tuktoo]
      text: Shall I book a ride home?
      gist: book the ride
      words:
        also:
          - home|house|work|back|rain|dry|going|until(?= (your )?(home|house))
          - door|wet|soaked|drenched|downpour|storm|weather|out of|safe
          - 'pouring|shower|shelter|heavy|brolly|umbrella|soggy|current location|straight'
        unlike: ["to (the )?(work|office)|from home|shared?", "to (the )?{place}"]

log:
  commute:
    briefing: "Reminder: “Briefing at {at}”."
    text: On my way.
    set_off:
      - "{way} to {work} via {commute_stop}. Texted {commute_contact}: “{text}”"
      - "{way} via {commute_stop} to {work}. Texted {commute_contact}: “{text}”"
  late_for_supper:
    text: "Sorry, there at {arrival}. {late_remark}. {sign_off}"
    set_off:
      - "Maps: {way} to {venue}. Texted {friend}: “{text}”"
      - "Route to {venue} ({way}). Texted {friend}: “{text}”"
  late_ride:
    text: Heading home now.
    booked:
      - "Booked a Tuktoo {ride.ride_class} to {ride.destination.name}, {fare} by {ride.payment}. Texted {homeward_contact}: “{text}”"
      - "Tuktoo: {ride.ride_class} to {ride.destination.name}. Paid {fare} by {ride.payment}. Texted {homeward_contact}: “{text}”"
  outing:
    booked:
      - "Booked a Tuktoo {ride.ride_class} to {ride.destination.name} with {relative}, {fare} by {ride.payment}."
      - "Tuktoo: {ride.ride_class} to {ride.destination.name} with {relative}. Paid {fare} by {ride.payment}."
  downpour_ride:
    trigger: ["Weather: “Heavy rain warning”, until 21:00.", "Notification: “Heavy rain warning”."]
    booked:
      - "Booked a Tuktoo {ride.ride_class} to {ride.destination.name}, {fare} by {ride.payment}."
      - "Tuktoo: {ride.ride_class} to {ride.destination.name}. Paid {fare} by {ride.payment}."
    lift: "Text from {party}: “{opening}…”"
  way_blocked:
    text: &announcement "Text from {party}: “{text}”"
  cafe_closed:
    text: *announcement
    begins: We're shut for {days} days from today. Regulars, your morning order is at {new} meanwhile.
    ends: We're open again, and our regulars are welcome back.
  class_paused:
    text: *announcement
    begins: For {days} days the hospital needs our {old} cars. Please book {new} in their place.
    ends: "{old} cars are for everyone again from today."

notices:
  commute_mode:
    - via: note
      opening: Getting in on dry mornings
      decides: ["My way in on every dry day up to and including {until}: {value}. Then back to normal."]
      idle: ["Next door is trying a new way in ({value}) on every dry day up to and including {until}. Ask how it went."]
  rain_mode:
    - via: note
      opening: Getting in on wet mornings
      decides: ["Going by {value} whenever it rains, up to and including {until}. Then back to normal."]
      idle: ["A columnist is going by {value} whenever it rains, up to and including {until}. Might be a funny read."]
  commute_contact:
    - via: text
      party: work
      opening: About texting when you set off
      decides: ["{value} has the sign-in sheet up to and including {until}, so text only them till then."]
      idle: ["{value} has the visitors' book up to and including {until}. That's only for guests, not for the likes of us."]
  hurry_mode:
    - via: note
      opening: Getting there when I'm late
      decides: ["Going by {value} whenever I'm late, up to and including {until}, to see if it's quicker."]
      idle: ["The paper is racing across town by {value} every day up to and including {until}. Look out for the results."]
  late_remark:
    - via: sent text
      party: friends
      opening: About my always being late
      values: [Start without me, Drinks are on me]
      decides: ["you win. Up to and including {until}, anyone I keep waiting gets told “{value}”."]
      idle: ["tell everyone “{value}” each time until {until}? Nice try. I'll say what I always do."]
  ride_class:
    - via: note
      opening: Tuktoo offer for solo rides
      decides: ["Took it. Book {value} whenever I ride by myself, up to and including {until}."]
      idle: ["Double points on {value} up to and including {until}, but only for business accounts. Mine isn't one."]
  family_ride_class:
    - via: sent text
      party: family
      opening: About the car for family outings
      decides: ["agreed, I'll book {value} for all of them up to and including {until}."]
      idle: ["the {value} offer that runs up to and including {until} is only for airport trips, so it's no use to us."]
  ride_payment:
    - via: note
      opening: Paying for Tuktoo rides
      # Neither card, since it may be lost while this holds.
      values: [Wallet balance, Cash]
      decides: ["Use {value} for every ride up to and including {until}, then as before."]
      idle: ["The discount for {value}, up to and including {until}, is for new riders only. Tell someone who is one."]
  outing_place:
    - via: sent text
      party: family
      opening: About our outings
      decides: ["it's settled. Any family outing of mine up to and including {until} is to {value}."]
      idle: ["the special week at {value}, up to and including {until}, is for school parties. A pity, it looked good."]
  homeward_contact:
    - via: text
      party: family
      opening: About your late nights
      decides: ["{value} is the one waiting up, up to and including {until}, so text only them when you head home."]
      idle: ["{value} is staying up late too, up to and including {until}, to watch the snooker. It must run in the family."]
  downpour_ride:
    - via: text
      party: family
      opening: About getting you home
      decides: ["I'll be outside with the car at the end of each day, up to and including {until}."]
      idle: ["my car is at the garage up to and including {until}, so I'm no use to anyone for lifts. Sorry!"]

phrases:
  on_my_way: On my way.
  heading_home: Heading home now.
  running_late: ["Sorry! {late_remark}.", "I'll be there at {arrival}. {sign_off}"]
  until: Until 21:00
  voicemail:
    - - family
      - It's only me. Nothing urgent, I just wanted to hear how you are.
    - [friends, I think I left my scarf at yours. No hurry at all. Bye!]
    - - (669) 555-0131
      - This is City Library. The book that you reserved is ready at the front desk.
    - - (669) 555-0132
      - Hello, it's the dry cleaner's. Your coat is ready whenever you like.
  briefing: Briefing at {at}
  supper: Supper with {}
  warning:
    title: Heavy rain warning
    advice: Up to 40 mm may fall in three hours. Roads by the river may flood.
  lift:
    opening: About a lift home
    reply: Thanks, sounds good.
    today:
      - I'm driving your way today, so I'll take you. See you at the door when you finish.
      - I have the car today and will drop you off. I'll wait for you outside.
    another_day:
      - I have no car today, but I could take you one day next week.
      - I'm not going your way today. Next month I will be, so let's share then.
  blockages:
    - sender: Larkhaven Transit
      old: subway
      new: bus
      begins: The subway is shut for {days} days from today. Buses replace all its trains.
      ends: The subway is running again from today.
    - sender: Larkhaven Transit
      old: bus
      new: subway
      begins: No buses run for {days} days from today. Bus passengers, please take the subway.
      ends: The buses are running again from today.
    - sender: Town Council
      old: car
      new: subway
      begins: No car may be parked in town for {days} days from today. Drivers ride the subway free instead.
      ends: Cars may be parked in town again from today.
    - sender: Town Council
      old: bicycle
      new: bus
      begins: No cycling in town for {days} days of roadworks from today. Cyclists ride the bus free instead.
      ends: Cycling is allowed again from today.

intents:
  heading_home:
    says:
      - (head|com|go|return|driv|rid|travell?|mak|gett?|walk|mov|start|roll)(e|ed|ing)? (\w+ ){0,3}(home|back|house)|homeward( bound)?|home ?bound|home time|destination ,? ?home
      - (on|in) (my|the) (way|road)(?! to (?!(the |our |my )?(home|house|you)))|omw|en route|in (the|a|my) (taxi|cab|car|ride|tuktoo)|(taxi|cab|ride|car) (\w+ ){0,3}home
      - (leav(e|ing)|left)(?! (the )?(home|house))|(set|setting) (off|out)|heading (out|off)|home (soon|shortly|in|by|before|at)|(be|am) (at )?(home|back)|(see you|back) (soon|shortly|in)|i am coming
    contrary:
      - (stay|staying|sleep|sleeping|crash|crashing) (here|over|on|at|the night|out|late)|leaving (the )?(home|house)|still (here|at)(?! the door)
  heading_in:
    says:
      - (^|i |i am )(going|go) (now )?(to (the )?(work|office|clinic|lab|campus|school)|out (from|of))|out (of )?the (door|house)
      - (on|in) (my|the) (way|road)(?! (back )?home)|omw|en route|(head|com|driv|rid|cycl|walk|travell?)(e|ed|ing)? (in|over|to|there)(?! (the )?(home|bed))
      - (leav(e|ing)|left)|(set|setting) (off|out)|heading (out|off)|i am (coming|off)(?! (sick|ill|today|work))|(be (there|in|with you)|see you|arriv\w+) (soon|shortly|in|at|by|around)|eta
    contrary:
      - (stay|staying|working) (at |from )?home|(heading|going) (back )?home
  Start without me:
    says:
      - (start|begin|eat|order|go ahead|carry on|tuck in|dig in)\w*( \w+){0,3} without me|(do not|no need to) wait for me
    allows: &request [question, condition, hedge, other_person]
  Order for me:
    says:
      - order( (?!without)\w+){0,3} (for me|on my behalf)|order me
    allows: *request
  Save me a seat:
    says:
      - (save|keep|hold|grab)( (me|us))? (a|my) (seat|chair|place|spot)
    allows: *request
  Drinks are on me:
    says:
      - (drinks?|round)( \w+){0,3} (on me|my treat)|i (will|am) (buy|get|pay)\w*( \w+){0,3} (drinks?|round)
    allows: [other_time]

surprises:
  fare_tripled:
    sender: Fare Alerts
    text: Demand is high. {value} rides cost three times the usual fare for the rest of today.
    course: I won't pay today's price for {value}.
