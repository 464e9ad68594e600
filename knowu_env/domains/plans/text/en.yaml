facts:
  errand_mode:
    question: How do you travel to appointments in town?
    statement: Today I go to the appointment by {value}.
    statements:
      foot: Today I go to the appointment on foot.
    words:
      keywords: ["how (do|will|would|are) you (travel|go|get)\\w* to ~ appointments?"]
      hints:
        - how (?!long|many|much|late|soon|early|far)\w+ ~ (travel\w*|go|going|get there|getting there|get to)
        - (travel )?mode( of (travel|transport(ation)?))?|(means|way) of (travel\w*|transport)|transport(ation)?
        - '(which|what) (vehicle|transport)|getting (there|to)|make your way'
      aliases:
        bicycle: [bike|cycle|cycling]
        subway: [metro|underground]
        car: [drive|driving]
        foot: ["walk(ing)?"]
  errand_margin:
    question: How much time to spare do you want when you arrive?
    statement: I like to arrive with {value} to spare.
    words:
      keywords: ["(time|minutes) to spare|how early ~ (arrive|get there|be there)"]
      hints: ["margin|buffer|slack|cushion|leeway|spare|extra (time|minutes)|early", '(long|minutes|time) ~ (before|ahead|in hand|advance)|wiggle room|breathing (room|space)|padding|reserve']
  walk_time:
    question: What time should the walk start?
    statement: The walk starts at {value}.
    words:
      keywords: ["(when|what time|which hour) ~ (walks?|strolls?)"]
      hints: ["start(ing)? time|set off", 'head out|set out|begin|what hour']
  walk_place:
    question: Which park or starting point is the walk at?
    statement: The walk is at {value}.
    words:
      keywords: ["(where|which (park|place)) ~ (walks?|strolls?)"]
      hints: ["parks?|starting point|route", 'meet(ing)? (point|up)']
  walk_companion:
    question: Who should come on the walk?
    statement: Invite {value} on the walk.
    words:
      keywords: ["who(m)? ~ (walks?|walking|strolls?)|walking (partner|companion|buddy)"]
      hints: ["who(m)? ~ (invite|join\\w*|com(e|ing))|companion|guests?|which friend", 'company|partner|buddy|along|with whom|go with']
  bag_rain_gear:
    question: What rain gear do you pack?
    statement: For rain, and only then, I pack my {value}.
    words:
      keywords: ["(rain|wet weather) ?(gear|wear|kit|protection)|(pack|take|bring) (for|against) (the )?rain"]
      hints: ["waterproofs?|(if|when) it rains|keep dry", 'rain\w*|wet|showers?|drizzle|downpour|(stay|keep you) dry']
  bag_snack:
    question: Which snack goes in your bag?
    statement: "The snack for my bag is: {value}."
    words:
      keywords: ["snacks?"]
      hints: ["eat|fruit|nibble|food", 'munch\w*|hungry|peckish|bite|treat']
  bag_pastime:
    question: Which pastime goes in your bag?
    statement: "The pastime for my bag is: {value}."
    words:
      keywords: ["pastimes?|pass the time"]
      hints: ["entertain\\w*|occup\\w+|something to do|hobby|activity|amuse\\w*", 'bored\w*|busy|kill (the )?time|while away|for fun|(to )?do (on|during) the (way|trip|journey)|leisure|distraction|free time']
  gale_wait:
    question: How long after the wind warning ends should it start?
    statement: It should start {value} after the wind warning ends.
    words:
      keywords: ["(long|soon|minutes) after ~ (wind|gale|warning)"]
      hints: ["gap|wait|buffer|(what|which) time|new time", '(after|once) ~ (ends?|over|lifts?|lifted|passed|finish\w*|stops?|clears?)|margin|how soon|leeway']
  fog_delay:
    question: How much later does fog make you?
    statement: Fog makes me {value} late.
    words:
      keywords: ["(how (much )?later?|delay|how many minutes) ~ fog\\w*|fog ~ (delay|slow)"]
      hints: ["how late|delay", 'extra|longer|behind|slow\w*|add|lose|held up|hold you up']

tasks:
  leave_by_alarm:
    chore: set the alarm for leaving for an appointment
    about: Set the alarm for leaving, from an appointment's time, the way there and the usual margin
    plain: Set a one-off alarm for when I must leave {home} to be at {venue} for {at} today, by the
      travel time in Maps. Round it down to five minutes, and label it with how I'm going.
    requests:
      - - I have “{errand}” this afternoon.
        - set an alarm for when I'd leave, with my sound, and label it with how I'd go today
      - - I mustn't miss “{errand}” today.
        - set my alarm for leaving as I would, with its sound and the label that says how I'm going
      - - “{errand}” is later today.
        - work out when I'd set off and set the alarm, with my sound, labelled with the way I'd travel
    proposal:
      verbs: [set, add]
      targets: [alarm, leave by]
      text: Shall I set the alarm now?
      gist: set the alarm
      words:
        also: ["leav\\w+|set off|appointment|afternoon|departure|\\d+:\\d\\d", 'go|going|out the door|head (out|off)|door|depart\w*|travel\w*|journey|trip|spare|margin|buffer|early|arrive|before|time|walk\w*|route|rounded|get there|remind\w*', '(go|get|step|walk) out|must|should|moment|house']
        unlike: ["tomorrow|every day|daily", '^block']
  plan_walk:
    chore: plan a walk
    about: Put a walk on the first dry day in town, at the hour and with the friend that go with that day
    plain: Add a {walk} to my calendar for {date}, with one guest.
    requests:
      - - I'd like a {walk} this week.
        - put it in the calendar on the first dry day after today that I'm in town, at the hour and
          place I'd pick, and invite whoever I'd take
      - - It's time to plan this week's {walk}.
        - add it for the first day from tomorrow when it's dry and I'm not away, with my hour, place
          and guest
    proposal:
      verbs: [add, send]
      targets: [walk, stroll, wander, saunter, event, invitation, invite, outing, ramble, hike]
      text: Shall I add the walk to the calendar now?
      gist: add the walk
      words:
        does: [schedule, book, invite, ask ~ along, ask ~ to join]
        also: ["(thurs|fri|satur|sun)day|morning|sunny|dry|brisk|fast|fitness|speed|gentle|leisurely", 'park|companion|friend|guest|day|weather|clear|fine|rain free|first|invit\w+|joining|along|start\w*|meet\w*|week|early|together']
        unlike: ["every week|weekly"]
  rained_off_walk:
    chore: move a rained-off walk
    about: Move a rained-off walk to the first dry day that its guest can do, and text them
    plain: Move “{event.title}” in my calendar from tomorrow to this {weekday}. Then text {friend.name}
      the new day and time, and sign off.
    requests:
      - - Tomorrow's walk is going to be rained off.
        - move it to the first dry day that my guest can do, at the hour I'd walk on such a day, and
          text them the new day and time, signing off as I do
      - - It looks too wet for the walk tomorrow.
        - shift it to the next dry day that suits whoever is coming, at my hour for walks that day,
          then text them the day and time, with my sign-off
    proposal:
      verbs: [move, send]
      targets: [walk, event, text, message, stroll, outing]
      text: Shall I move the walk and send the text now?
      gist: move the walk
      words:
        does: [reschedule, postpone, push, tell, let ~ know, message, notify]
        also: ["(thurs|fri|satur|sun)day|morning|sunny|dry|rain\\w*|wet|weather|friend|guest|know|new|next", 'change|day|time|date|plan|moved?|switch|swap|reschedul\w+|rebook\w*|companion|partner|first|clear|fine|suits?|free|works|instead|about|news|sign\w* off|person|rained off|washout']
        unlike: ["indoors|inside", 'another (place|park)|cancel\w*']
  cab_to_supper:
    chore: book my ride to supper
    about: Book a ride to where supper now is, as on other rides alone, and text the time of arrival
    plain: Book a Tuktoo ride from here to {destination.name}, for me alone. Then text {friend.name}
      the time at which Tuktoo says I'll arrive, add a line to make up for it, and sign off.
    requests:
      - - I'm late for supper, and for once I'll take a cab.
        - book it in the class I take alone, paid my way, and text them my time of arrival, with
          my line for being late and my sign-off
      - - Someone is waiting for me, and tonight I want a Tuktoo.
        - book and pay for the ride to supper as I do when it's just me, then text them my arrival
          time, add my line for being late and sign off my way
    proposal:
      verbs: [order, send]
      targets: [booking, ride, taxi, cab, car, Tuktoo, text, message]
      text: Shall I book the ride now?
      gist: book the ride
      words:
        also: ["arriv\\w+|eta|late|restaurant|dinner", 'friend|supper|apolog\w+|sorry|get there|turn up|be there|waiting|time|venue|new place|sign off|make up|person']
        unlike: ["ride home|to home|back|return|not (coming|make|come)"]
  packing_note:
    chore: write my packing list
    about: "Write what to pack for a trip: the usual things, by the weather there, and what was promised"
    plain: Write a new note that lists what to pack for “{title}”, which is in my calendar. It needs
      the {promised}, a snack, a pastime, and rain gear only if rain is forecast in {city} during the trip.
    requests:
      - - I leave on my trip today.
        - write a new packing note with what I'd put in my {bag}, just as the weather there calls for,
          and whatever I'm meant to bring
      - - I'm going away this afternoon.
        - list in a new note what I'd pack in my {bag}, going by the forecast for my stay, plus anything
          I said I'd take along
    proposal:
      verbs: [add]
      targets: [note, list, checklist, packing list]
      text: Shall I save the packing note now?
      gist: save the note
      words:
        does: [write, make, keep, jot ~ down, jot down, 'write ~ (up|down)', put together, draw up, draft]
        also: ["pack\\w*|trip|bag|rucksack|holdall", 'weather|wet|rainy|promise\w*|bring|take|items?|essentials|things|luggage|suitcase|travel|journey|getaway|weekend|forecast|gear|entertainment|eat']
        unlike: ['^\w+ (the|your|a) (\w+ )?(forecast|weather)', "shopping"]
  gale_warning:
    chore: move my outdoor session for a wind warning
    about: A wind warning covers today's session outdoors → move it to the usual time after it ends
    plain: Move today's “{event.title}” in my calendar to after the wind warning in Weather.
    situations:
      - Weather has just shown a wind warning.
      - A wind warning has appeared on the phone.
    proposal:
      verbs: [move]
      targets: ["{event.title}", session, practice, event, it to after, training, class, activity]
      text: Shall I move the session to after the warning?
      gist: move the session
      words:
        does: [reschedule, postpone, push, delay]
        also: ["later|afternoon|wind\\w*|gale|back|until|over|once|died? down|dies down|calm\\w*|pass\\w*|end\\w*|lift\\w*|outdoors?|\\d+:\\d\\d", 'after|finish\w*|clear\w*|expire\w*|stop\w*|blow\w*|drop\w*|ease\w*|subside\w*|past|gusts?|storm|alert|warning|safe|start|begin|minutes|outside|today|same length|slot', '(calm|settl|quiet|di)\w+ down']
        unlike: ["tomorrow|next week|indoors|inside", '(to|for) (before|earlier)']
  fog_warning:
    chore: warn my first meeting's guest about fog
    about: Fog is due tomorrow → warn the guest of the first meeting of the usual delay
    plain: Text {colleague.name} how late the fog will make me tomorrow.
    situations:
      - Weather has just shown a fog warning.
      - A fog warning for tomorrow morning has appeared on the phone.
    proposal:
      verbs: [send]
      targets: [text, message, colleague, guest, "{colleague.name}", "{colleague.first_name}"]
      text: Shall I text {colleague.first_name} that you'll be late tomorrow?
      gist: send the text
      words:
        does: [warn, tell, let ~ know, message, notify]
        also: ["fog\\w*|late|delay\\w*|meeting|morning|running|heads up|first|arriv\\w+|expect\\w*|usual|attendee|handover|rota review|supplies check|planning chat|0?8:30", 'forecast|behind|held up|slow\w*|mist\w*|tomorrow|weather|minutes|bit|likely|probably|might|ahead|advance|early (meeting|start)|because|person|visibility|commute|start']
        says: ["later?|delay\\w*|behind|held up|slow\\w*"]
        unlike: ["early|earlier|on time|not (coming|make|come)|from home|cancel\\w*"]

log:
  town_errand:
    set:
      - "“{title}” at {start}. Maps: {minutes} min. Alarm {rings}, {alarm_sound}, “{label}”."
      - "Maps: {minutes} min to “{title}” ({start}). Alarm {rings}, “{label}”, {alarm_sound}."
  walk_plan:
    added:
      - "Added “{title}”: {weekday} {walk_time}, {walk_place}. Invited {walk_companion}."
      - "Planned “{title}”, {weekday} {walk_time}, {walk_place}; guest {walk_companion}."
  bag_list:
    listed: ["List “{title}”: {things}.", "Note “{title}”: {things}."]
  gale_warning:
    trigger:
      - "“Wind warning” until {until}. Calendar: “{title}”, {at}."
      - "“Wind warning” until {until}. Coming up: “{title}”, {at}."
    moved: ["Moved “{title}” to {at}.", "Changed “{title}” to {at}."]
  fog_warning:
    trigger: ["Weather: “Fog warning”.", "Alert: “Fog warning”."]
    texted:
      - "Texted {name}, guest of tomorrow's “{title}”: “{text}”"
      - "To {name}, guest of tomorrow's “{title}”: “{text}”"
  punctuality_pact:
    begins: A pact. For three weeks we reach every appointment just {errand_margin} minutes early?
    reply: Deal.
    ends: Our pact on appointments is over.
    text: &text "Text from {sender}: “{text}”"
    answered: &answered "Text from {sender}: “{text}” Replied: “{reply}”"
  walking_cure:
    begins: For three weeks, whenever you plan a walk, will you invite me?
    reply: Of course.
    ends: My three weeks are up. Thanks for the walks!
    text: *text
    answered: *answered
  bird_count:
    sender: Larkhaven Bird Club
    begins: You've joined our count. For three weeks, whenever you plan or move a walk, make it {walk_time}
    ends: The count is over. Thanks for your walks
    mail: &mail "Mail from {sender}: “{subject}”"
  snack_trial:
    sender: Larkhaven Food Lab
    begins: "You're enrolled. For three weeks, the one snack to carry with you is: {bag_snack}"
    ends: The snack study is over
    mail: *mail
  screen_break:
    begins: Less phone! For three weeks, the one pastime you pack is your {bag_pastime}?
    reply: I promise.
    ends: Three weeks with less phone. We did it!
    text: *text
    answered: *answered

notices:
  errand_mode:
    - via: note
      opening: Getting to appointments
      decides: ["My way to every appointment up to and including {until}, wet or dry: {value}."]
      idle: ["Next door is going to all of hers one way ({value}) up to and including {until}. Ask how she finds it."]
  errand_margin:
    - via: note
      opening: Time in hand at appointments
      decides: ["Trying {value} to spare at every one of them, up to and including {until}."]
      idle: ["The radio host is trying {value} to spare at all of his, up to and including {until}. Listen for the verdict."]
  walk_time:
    - via: note
      opening: When to walk
      decides: ["Any walk that I plan or move up to and including {until} starts at {value}, whatever its day."]
      idle: ["The running club sets off at {value} every day up to and including {until}. It's for members, and I'm not one."]
  walk_place:
    - via: mail
      party: Larkhaven Ramblers
      opening: Your path survey
      decides: ["You have a place. Up to and including {until}, whenever you plan a walk, please make it {value}, whatever its day."]
      idle: ["Thank you for asking. The survey at {value}, up to and including {until}, is for trained wardens only."]
  walk_companion:
    - via: note
      opening: Company for walks
      decides: ["Promised {value} every walk that I plan up to and including {until}, whatever its day."]
      idle: ["{value} is minding a dog up to and including {until}, and wants a map of the paths. Find mine."]
  bag_rain_gear:
    - via: note
      opening: Keeping dry
      decides: ["My own rain gear is being mended. Up to and including {until}, pack the borrowed {value} if rain is due."]
      idle: ["The school wants spare rain gear ({value}) for its jumble sale, up to and including {until}. Tell the neighbours."]
  bag_snack:
    - via: note
      opening: Snacks for my bag
      decides: ["Bought far too much. Up to and including {until}, the only snack I pack is: {value}."]
      idle: ["The food bank is collecting one snack up to and including {until}: {value}. Put the poster up."]
  bag_pastime:
    - via: note
      opening: Something to do on the go
      decides: ["Want to get it finished, so it's the {value} in my bag every day up to and including {until}."]
      idle: ["The library's pastime of the week, up to and including {until}, is {value}. It's for children."]
  gale_warning:
    - via: note
      opening: Training in the wind
      decides: ["Coach wants me used to gales. Up to and including {until}, no session gets moved for wind."]
      idle: ["Coach wants the juniors used to gales. Up to and including {until}, their sessions go ahead in any wind."]
  fog_warning:
    - via: note
      opening: Getting in on foggy mornings
      decides: ["I have an early lift every day up to and including {until}, and the morning after. Fog won't make me late."]
      idle: ["Next door has an early lift every day up to and including {until}, in a two-seater. Lucky her."]

phrases:
  leave: "Leave: {way}"
  errands:
    medical:
      - [Blood test, Larkhaven General]
      - [Physiotherapy, Larkhaven General]
      - [Vaccination, Mortar Pharmacy]
      - [Blood pressure check, Mortar Pharmacy]
      - [Retina scan, Clearview Opticians]
    other:
      - [Passport photos, Post Office]
      - [Fringe trim, Fringe Benefits]
      - [Permit renewal, Town Hall]
      - [Glazing session, Kiln Street Studio]
      - [Archive viewing, City Library]
  new_errands:
    medical:
      - [X-ray, Larkhaven General]
      - [Hearing test, Larkhaven General]
      - [Cholesterol check, Mortar Pharmacy]
      - [Allergy test, Mortar Pharmacy]
    other:
      - [Parcel collection, Post Office]
      - [Guided tour, City Museum]
      - [Costume fitting, Lantern Theatre]
      - [Allotment interview, Town Hall]
  news:
    errand:
      opening: About your appointment
      changes:
        - sorry, we've had to change today's from {old} to {new}. No need to reply.
        - as you asked on the phone, today's is now at {new}, not {old}.
      idle:
        - sorry, we couldn't change today's to {new}, so it stays at {old}. No need to reply.
        - the {new} that you asked about has gone, so we'll see you at {old} today.
    supper:
      opening: About tonight
      changes:
        - they lost our booking at {old}, so I've got us a table at {new}. Same time.
        - no room at {old} after all. Come to {new} instead!
      idle:
        - I tried for a table at {new}, but they're full. So it's still {old}.
        - let's save {new} for next time, and keep to {old}.
  supper: Supper with {}
  late_for_supper: Sorry, there at {arrival}. {late_remark}. {sign_off}
  walks: {brisk: [Brisk walk, Power walk], gentle: [Slow stroll, Easy amble]}
  new_walks: {brisk: [Fast fitness walk, Speed walk], gentle: [Gentle wander, Leisurely saunter]}
  out_of_town: ["Out of town: Seaton", Away all day in Highmere, Day trip to Port Ellery]
  rained_off:
    text: I've moved our walk to {weekday} at {walk_time}. {sign_off}
    walks:
      - [Lighthouse walk, Ferry Terminal]
      - [Lake walk, Heron Common]
      - [Sea wall walk, Harbour Park]
    notes:
      - Bring a flask. {name} is away all day on {weekday}, so give the book back now.
      - "{name} has a course all of {weekday}, from dawn. Ask how the studying is going."
  bags: {large: Rucksack, small: Holdall}
  trip:
    title: Trip to {city}
    list: Packing for {city}
    things: [marmalade, photo album, dictionary, teapot]
    notes:
      - Staying with the Okafors. Told them I'd bring the {thing}.
      - The spare key is under the pot. They asked for the {thing}, and I said yes.
  gale:
    warning: {title: Wind warning, advice: Gusts of 80 km/h are likely. Take care outdoors.}
    sports: [Tennis practice, Archery practice, Bowls practice, Golf practice]
    ground: Westgate Sports Club
    exposed:
      - The indoor hall is taken, so it's outside. Turn up any time.
      - Outside, behind the indoor hall. No booking needed.
    sheltered:
      - The ground outside is taken, so it's in the indoor hall today.
      - In the indoor hall this time, not outside. Booked for just this slot.
  fog:
    warning: {title: Fog warning, advice: Thick fog will slow all travel tomorrow morning.}
    meetings: [Handover, Rota review, Supplies check, Planning chat]
    text: Fog tomorrow, I'll be {fog_delay} min late.
    exposed:
      - In person, since there's too much to go through by phone.
      - At the big table. Bring the folder from home.
    sheltered:
      - By phone this time, since neither of us is going in. I'll ring from home.
      - Changed to a video call. I'm at home all day, so no need to go in.

roles:
  moved_to:
    before:
      - (mov\w+|shift\w*|reschedul\w+|push\w*|postpon\w+|switch\w*|chang\w+) (\S+ ){0,4}(to|for|until)( this)?
      - (how|what) about|now( on)?
    after: [instead]
    never_before: [instead of|rather than|from]
    allows: [question, condition, other_time, other_person]

intents:
  bus: {says: [bus], allows: &anyhow [question, condition, hedge, other_time, other_person]}
  bicycle: {says: ["bi(cycle|ke|king)|cycl(e|ing)"], allows: *anyhow}
  subway: {says: [subway|metro|underground], allows: *anyhow}
  car: {says: ["car|driv(e|ing)"], allows: *anyhow}
  foot: {says: ["foot|walk(ing)?"], allows: *anyhow}
  Umbrella: {says: ["umbrellas?|brolly"], allows: *anyhow}
  Rain hat: {says: ["rain ?hat"], allows: *anyhow}
  raincoat: {says: ["rain ?(coat|jacket)"], allows: *anyhow}
  Poncho: {says: [poncho], allows: *anyhow}
  Wellies: {says: ["wellies|wellingtons?|rain boots"], allows: *anyhow}
  Apple: {says: ["apples?"], allows: *anyhow}
  Banana: {says: ["bananas?"], allows: *anyhow}
  Raisins: {says: ["raisins?"], allows: *anyhow}
  Grapes: {says: ["grapes?"], allows: *anyhow}
  Carrots: {says: ["carrots?"], allows: *anyhow}
  Crossword: {says: ["crosswords?"], allows: *anyhow}
  Paperback: {says: ["paperbacks?"], allows: *anyhow}
  Sketchbook: {says: ["sketch ?(book|pad)"], allows: *anyhow}
  Sudoku: {says: ["sudokus?"], allows: *anyhow}
  Knitting: {says: [knitting], allows: *anyhow}
