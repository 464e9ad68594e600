chat:
  statuses: [In meetings until noon, "", Out on Fridays, ""]
  bots: {Watchbot: Reports faults, Deskbot: Reminders and bookings}
  channels: # Topic, and whether the owner has joined.
    "#general": [News for everyone., true]
    "#project": ["All about the {project}.", true]
    "#daily": [Who is in and who has gone., true]
    "#alerts": [Faults as Watchbot finds them., true]
    "#random": [Anything but work., true]
    "#lost-and-found": [Umbrellas and other strays., false]
    "#walking-group": [A loop of the park at lunchtime., false]
  talks: # Room, reactions, then who said what. A number is a colleague, and "" the owner.
    - ["#general", [👍, 👍], [0, "@channel The front door gets a new code next month. I'll hand it out in person."]]
    - ["#general", [🎉, 🎉, ❤️], [1, We had a lovely letter of thanks this morning. It's on the noticeboard.], [2, That has made my week.]]
    - ["#general", [], [3, Does anyone know where the spare extension lead went?], [2, "Second cupboard, behind the paper."], [3, "Found it, thanks."]]
    - ["#general", [👀], [Deskbot, The fire alarm will be tested at noon. There's no need to leave.]]
    - ["#project", [👍], [1, "The plan for the {project} is up to date. Shout if a date looks wrong."], ["", The dates work for me.]]
    - ["#project", [], [2, "@{me} could you look over my checklist when you have a moment?"], ["", Done. I only moved two lines.], [2, Much clearer now.]]
    - ["#project", [✅, 🎉], [0, "We're halfway through the {project}, and on time."]]
    - ["#daily", [], [3, In a little late today. The bridge is shut.]]
    - ["#daily", [👍], [1, I'm at the other building until three.]]
    - ["#random", [😂, 😂], [2, The plant by the window has a new leaf. I take full credit.], [3, You watered it once!]]
    - ["#random", [❤️], [3, There's lemon cake in the kitchen. Be quick.]]
    - ["#lost-and-found", [], [1, A green umbrella has been by the door all week.]]
    - ["#walking-group", [👍], [3, Dry tomorrow. Meet at the gate?]]
    - [1, [], [1, Have you still got the key to the store room?], ["", It's back on its hook.]]
    - [3, [], [3, Thanks for covering for me.], ["", Any time.]]
    - [Deskbot, [], [Deskbot, Your pass is due for renewal at the end of the year.]]

feed:
  bios: [Mostly here for the photos., "Tea, trains and long walks.", Trying to grow tomatoes.,
    Will travel for noodles., Amateur at everything., Early riser. Slow reader.]
  pages: # Bio, and whether the owner follows it.
    Pantry Notes: [One easy recipe at a time., true]
    Paws Corner: [The animals of our shelter., true]
    Town Crier: [What's on and what's shut., true]
    Night Sky Club: [Look up., false]
    Pedal Post: [Routes and repairs., false]
    Second Chapter: [A small shop of old books., false]
  posts: # A page or else someone known, the text, a photo's subject and a comment.
    - ["", Made it to the top before the rain., lake, What a view!]
    - ["", First swim of the year. Never again. Same time next week., "", Brave.]
    - ["", "The tent stayed up all night. #weekend", tent, A personal best.]
    - ["", Does anyone have a good dentist to recommend?, "", I'll send you a number.]
    - ["", "Off to the coast for two days. #weekend", train, ""]
    - ["", Ten years in this flat today., "", Time flies!]
    - ["", "The band was even better live. #local", guitar, ""]
    - [Town Crier, "The library stays open until 20:00 from next month. #local", "", At last.]
    - [Town Crier, "The market moves to the square while the hall is painted. #local", "", ""]
    - [Night Sky Club, "Saturn is easy to find this week, low in the south. #stargazing", "", ""]
    - [Pedal Post, "The towpath is open again all the way to the locks. #cycling #weekend", bicycle, Good news.]
    - [Second Chapter, "A box of old atlases has just come in. #books", "", ""]

notes: # An item that starts with + is ticked.
  - {title: Weekend jobs, items: [Oil the hinges, Return the drill, +Wash the windows], colour: Green, labels: [Home], pinned: true}
  - {title: Packing, items: [Passport, Charger, Raincoat, Toothbrush, Tickets, Sunglasses, +Suitcase], colour: Blue, labels: [Travel]}
  - {title: Meter readings, body: "Gas 4471\nElectricity 20935\nWater 318", labels: [Home]}
  - {title: Pancakes, body: "Two eggs, a cup of flour, a cup of milk. Rest the batter for half an hour.", colour: Orange, labels: [Recipes]}
  - {title: Curtain sizes, body: "Bedroom 140 × 180\nKitchen 90 × 110", colour: Purple, labels: [Home]}
  - {title: Questions for the bank, body: Can the fee be waived? How long does a new card take?}
  - {title: Last year's trip, body: The guesthouse by the harbour was the best. Ask for the top room., labels: [Travel], archived: true}
  - {title: Parking spot, body: "Level 3, row F", in_bin: true}
