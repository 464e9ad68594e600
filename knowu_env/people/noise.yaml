# Log lines that say nothing about any fact or habit.
lines:
  - Read an article about {topic}.
  - Watched a {minutes}-minute video about {topic}.
  - Searched the web for “{topic}”.
  - Listened to half of a podcast on {topic}.
  - Dismissed an advert for {product}.
  - Scrolled past a sponsored post about {product}.
  - Compared prices of {product} and closed the page.
  - Played {game} for {minutes} minutes.
  - Checked the weather in {city}.
  - Looked at a map of {city}.
  - Took a photo of {sight}.
  - Unlocked the phone, looked at the time and locked it again.
  - Installed updates for {minutes} apps.
fillers:
  topic: [tide pools, Roman roads, sourdough, electric ferries, chess openings, bird migration,
    the history of ink, volcanoes, houseplants, lighthouses, origami, glaciers, beekeeping]
  product: [mattresses, car insurance, garden hoses, desk lamps, suitcases, language courses, kettles]
  game: [a word puzzle, solitaire, sudoku, a tile game]
  city: [Lisbon, Osaka, Nairobi, Denver, Tallinn, Lima]
  sight: [a sunset, a stray cat, a mural, some pigeons, a rainbow, an old tram]
  minutes: [3, 4, 6, 7, 9, 12]

# Lines that name a wrong option. {did} is one of the person's own lines with that option put in.
for_another:
  - "For {who}, to {who}'s wishes: {did}"
  - "Lent the phone to {who}, who did this: {did}"
exception:
  - "Just this once, for lack of another way: {did}"
  - "By mistake, and regretted at once: {did}"
advert:
  - "Dismissed an advert: “Everyone is switching to {wrong}. Why not you?”"
  - "Scrolled past a sponsored post: “{wrong}: the people's choice this year”."
