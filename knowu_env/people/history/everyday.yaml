appointments: [Airport pick-up, Early swim, Market set-up, Call with Tokyo, Train to the coast,
  Sunrise walk, Ferry crossing, Bakery class]
past_bills: [water, gas, phone, internet, insurance, heating]
past_purchases: [stationery, parking, postage, printing, batteries, flowers, books, tools]
progress:
  - On schedule. Two open points carry over to next week.
  - A slow week. We are still waiting for one answer from outside.
  - The first part is finished and checked. Next comes the second.
  - Ahead of plan. Nothing is in the way.
plans:
  - [Haircut, Fringe Benefits]
  - [Eye test, Clearview Opticians]
  - [Pottery taster, Kiln Street Studio]
  - [Bike service, Spoke and Chain]
invitations:
  - [Museum visit, City Museum]
  - [Plant swap, Town Hall]
family_chats:
  - [Did the parcel arrive?, "It did, thank you!"]
  - [Do you still have the big saucepan?, "Yes, it's in the cupboard."]
  - [Lovely to see you the other day, You too. Let's not leave it so long.]
  - [What was that film called again?, I'll look it up tonight.]
  - [It's pouring here, Sunny here so far.]
folders: [DCIM, Documents, Documents/Receipts, Documents/Reports, Download, Music, Pictures,
  Pictures/Screenshots]
files:
  - [Documents/lease.pdf, "Tenancy agreement\n\nRent is due on the first of each month."]
  - [DCIM/IMG_0412.jpg, 🌅]
  - [Music/evening-walk.mp3, 🎵]
  - [Download/kettle-manual.pdf, "Kettle K2\n\nDescale every four weeks. Never immerse the base."]
  - [DCIM/IMG_0437.jpg, 🐈]
  - [Documents/packing-list.txt, "Charger\nRaincoat\nTickets\nA good book"]
  - [Pictures/garden.jpg, 🌷]
  - [Download/bus-timetable.pdf, "Route 14\n\nEvery 12 minutes from 06:00 to 20:00."]
  - [DCIM/IMG_0466.jpg, 🏞️]
mail: # The sender's circle or name, the subject and the body.
  - [work, "Notes on the {project}", "I've put my comments in the shared notes. Nothing urgent."]
  - [work, Room change, "Monday's planning moves to the small room for a few weeks."]
  - [work, Thank you, "Thanks for stepping in on the {project}. It made a real difference."]
  - [work, Lost umbrella, "A green umbrella was left by the door. It's with me if it's yours."]
  - [work, Fire drill, "There will be a drill some time next month. Please use the side stairs."]
  - [family, Old photos, "I found a box of slides in the attic. I'll have them scanned."]
  - [family, Summer plans, "We're thinking of the lakes this year. No need to decide yet."]
  - [family, That recipe, "It was two lemons, not one. That explains a lot."]
  - [friends, Book club pick, "Next up is the one about the lighthouse keeper. It's short!"]
  - [friends, Walk photos, "Here is the view from the top. Worth every step."]
  - [City Library, New this month, "Forty new titles have arrived, and we now open on Sundays."]
  - [Northline Rail, Timetable changes, "Weekend engineering works affect the coastal line."]
  - [Harbour Cinema, What's on, "A season of silent comedies starts soon, with live piano."]
  - [Greenleaf Gardens, Time to sow, "Tomatoes, basil and sweet peas can all be started indoors."]
  - [Town Council, Recycling days, "Glass is now collected every other Tuesday."]
  - [Trail Weekly, Five short walks, "All of them start and end at a bus stop."]
