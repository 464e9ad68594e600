# A site's sections, each with an emoji and its pages as [title, text] or [title, text, minutes].
# On a daily site, a section's first page is today's.
- host: news.example
  name: The Daily Lantern
  kind: News
  emoji: 📰
  color: "#b3261e"
  daily: true
  about: Today's news in science, sport, business, culture, health and travel.
  sections:
    Science:
      emoji: 🔭
      pages:
        - [Probe finds ice under a moon's crust, "Radar echoes point to a frozen layer two miles thick. The team hopes to drill into it within a decade."]
        - [Comet returns after 80 years, "It will be brightest just before dawn, and binoculars are enough to see its tail."]
        - [Dinosaur tracks found in quarry, "Two hundred footprints cross what was once the shore of a lagoon."]
        - [Physicists weigh the neutrino, "The lightest known particle is lighter still, after five years of measuring."]
        - [New squid seen in deep trench, "A robot camera filmed the animal four miles down. It has no name yet."]
    Sport:
      emoji: ⚽
      pages:
        - [Late goal sends Rovers to the final, "A substitute scored in the ninety-third minute. The final is in three weeks."]
        - [Teenager wins the tennis open, "The qualifier did not drop a set all fortnight."]
        - [Marathon record falls at last, "A cool morning and a flat course took eleven seconds off the old mark."]
        - [Rowing eight takes the cup, "They led from the first bridge and won by a length."]
        - [Hockey coach signs until 2030, "The club has not finished outside the top three since she arrived."]
    Business:
      emoji: 📈
      pages:
        - [Central bank cuts its rate again, "The third cut this year makes loans cheaper, and savings less rewarding."]
        - [Shares close at a yearly high, "Shipping and energy firms led a week of gains."]
        - [Two grocery chains to merge, "The new company would run nine hundred shops, if regulators agree."]
        - [Steel exports rise by a tenth, "Orders for rails and turbines made up most of the increase."]
        - [Toy maker doubles its profit, "Wooden trains sold better than anything with a battery."]
    Culture:
      emoji: 🎭
      pages:
        - [First novel takes the top book prize, "Its author wrote it on night shifts. The jury was unanimous."]
        - [Lost painting found in attic, "The harbour scene was last exhibited in 1911."]
        - [Opera house reopens its stage, "Four years of repairs end with a sold-out first night."]
        - [Silent film wins the festival, "It has no dialogue, and the audience stood for ten minutes."]
        - [Ballet sets a poem to dance, "Twelve dancers take a stanza each."]
    Health:
      emoji: 🩺
      pages:
        - [A daily walk lowers blood pressure, "Twenty minutes was enough, in a study of six thousand adults."]
        - [Flu jabs start early this year, "Pharmacies will offer them without an appointment."]
        - [Doctors urge more sleep, "A third of adults get less than seven hours a night."]
        - [Hospital waits are shorter, "Weekend clinics have cleared half of the backlog."]
        - [Less salt helps the heart, "Most of it comes from bread and sauces, not the shaker."]
    Travel:
      emoji: 🧳
      pages:
        - [Night train to the coast is back, "It leaves at ten and arrives for breakfast. Cabins sleep two or four."]
        - [Ten islands for a quiet holiday, "None has an airport, and two have no cars."]
        - [Airlines allow a second bag, "It must fit under the seat in front."]
        - [Alpine huts open to tourists, "Beds can be booked from June, with supper included."]
        - [Old town caps hotel rooms, "Visitors are asked to come in spring or autumn instead."]

- host: papers.example
  name: Open Papers
  kind: Papers
  emoji: 🎓
  color: "#00639b"
  daily: true
  about: New research papers every morning, free to read.
  downloads: true
  sections:
    Astronomy:
      emoji: 🪐
      pages:
        - [A census of rogue planets, "We count planets without a star in six years of lensing data, and find fewer than models predict."]
        - [Dust rings of young stars, "We resolve gaps in eleven discs and relate their widths to age."]
        - [Timing a binary pulsar, "Nine years of pulses bound the decay of the orbit."]
        - [How dwarf galaxies lose gas, "Simulations favour stripping over winds."]
        - [Flares on red dwarfs, "Their rate falls steeply as rotation slows."]
    Ecology:
      emoji: 🌿
      pages:
        - [Hedgerows as corridors for bats, "Recordings on forty farms show that bats avoid gaps wider than ten metres."]
        - [Beavers and wetland plants, "Species counts doubled within five years of the first dam."]
        - [Kelp forests after urchins, "Recovery depends on the distance to a surviving stand."]
        - [Wild bees in city parks, "Mowing less often matters more than area."]
        - [Seed dispersal by jays, "Tagged acorns travelled up to a kilometre."]
    Economics:
      emoji: 💹
      pages:
        - [Rent caps and housing supply, "We compare neighbouring districts over twelve years and find fewer lettings but no fewer homes."]
        - [Wages in one-employer towns, "Pay rises by four percent when a second firm arrives."]
        - [Who pays for tariffs, "Import prices show nearly complete pass-through."]
        - [Inflation and small savers, "Households move their deposits only after a long delay."]
        - [Auctions with few bidders, "A reserve price recovers most of the lost revenue."]
    Linguistics:
      emoji: 🗣️
      pages:
        - [How toddlers learn word order, "Diaries in five languages suggest that verbs are placed correctly before they are inflected."]
        - [Vowel shifts in port dialects, "Three generations of speakers show a chain shift in progress."]
        - [Loanwords and their plurals, "Frequent nouns keep foreign endings longest."]
        - [Tense in creole grammars, "We survey the order of markers in thirty languages."]
        - [Pronouns in sign languages, "Pointing signs pattern with spoken pronouns."]
    Robotics:
      emoji: 🤖
      pages:
        - [A gripper that folds laundry, "Two soft fingers and a wrist camera fold nine of ten unseen shirts."]
        - [Legged robots on loose sand, "Wider feet help less than a slower gait."]
        - [Drone swarms without radio, "Each drone follows only what it sees."]
        - [Teaching robot arms by touch, "Ten guided trials suffice for inserting a plug."]
        - [Mapping for warehouse robots, "A map of shelves alone stays valid for months."]
    Geology:
      emoji: 🌋
      pages:
        - [Slow quakes along a coastal fault, "Satellite positions reveal slip that recurs every fourteen months."]
        - [Dating basalt lava flows, "Argon ages revise the order of seven eruptions."]
        - [Zircons in ancient granite, "The oldest grains formed in the presence of water."]
        - [How limestone caves grow, "Floods do most of the widening."]
        - [Landslides in clay strata, "Failure follows the third wet winter."]

- host: longreads.example
  name: Slow Pages
  kind: Essays
  emoji: 📖
  color: "#386a20"
  about: Long reads on heritage, nature, cooking and design, with their reading times.
  sections:
    Heritage:
      emoji: 🏺
      pages:
        - [The last lighthouse keepers, "For a century three families kept one lamp alight, and wrote down every ship.", 27]
        - [A Roman shopping list, "Eleven words on a sliver of wood say a great deal about a frontier fort.", 8]
        - [Salt roads of the Middle Ages, "Towns rose and fell with the carts that passed through them.", 42]
        - [The year the river froze, "In 1814 there were printing presses on the ice.", 17]
    Nature:
      emoji: 🦉
      pages:
        - [What owls hear, "One ear sits higher than the other, and that is how they find a vole under snow.", 18]
        - [A year in one oak, "Two thousand species come and go between bud and leaf fall.", 43]
        - [The patience of moss, "It can dry out for years and wake in minutes.", 9]
        - [Following the eels, "Nobody has seen them spawn, though many have tried.", 28]
    Cooking:
      emoji: 🍲
      pages:
        - [Bread from three ingredients, "The fourth is time, and it does most of the work.", 41]
        - [Why onions take so long, "Every recipe says ten minutes. None of them means it.", 26]
        - [In praise of broth, "A pot of scraps is the start of a week of suppers.", 16]
        - [One perfect omelette, "It takes forty seconds and some years.", 7]
    Design:
      emoji: 🪑
      pages:
        - [The shape of a door handle, "A good one tells the hand what to do.", 9]
        - [Drawing a metro map, "The most useful map of the city is wrong about every distance.", 19]
        - [A chair in six pieces, "It was shipped flat a century before anyone else thought of it.", 29]
        - [Letters for road signs, "They must be read in a second, at night and in rain.", 44]

- host: townhall.example
  name: Town Hall
  kind: Council
  emoji: 🏛️
  color: "#7d5260"
  about: Council services, opening hours and forms to download.
  downloads: true
  sections:
    Services:
      emoji: ♻️
      pages:
        - [Recycling calendar, "Paper is collected on Mondays, and glass every other Tuesday. Put bins out by 07:00."]
        - [Parking permits, "Residents may hold two permits for each address. A permit lasts a year."]
    Leisure:
      emoji: 🏊
      pages:
        - [Swimming pool hours, "Lanes open at 06:30 on weekdays and at 08:00 at weekends."]
        - [Library opening times, "The City Library opens from 09:00 to 19:00, and on Sundays until 14:00."]

- host: facts.example
  name: Pocket Facts
  kind: Facts
  emoji: 💡
  color: "#9a5b00"
  about: A small encyclopedia of everyday things.
  sections:
    Measures:
      emoji: 📏
      pages:
        - [Miles and kilometres, "A mile is 1.609 kilometres. A marathon is 26.2 miles, or 42.2 kilometres."]
        - [Oven temperatures, "180 °C is 356 °F. Set a fan oven 20 °C lower."]
    Sky:
      emoji: 🌙
      pages:
        - [Phases of the moon, "From one new moon to the next is about 29.5 days."]
        - [Why the sky is blue, "Air scatters short waves of light more than long ones."]
