snapshots: [cake, castle, beach, noodles, tent, bicycle, skyline, fairground, guitar, houseplant,
  pizza, sheep, sunflower, duck]
days_out: [castle, beach, tent, skyline, fairground, sheep]
bookmarks: [townhall.example/services/recycling-calendar, facts.example/measures/oven-temperatures]
visits: [townhall.example/leisure/swimming-pool-hours, news.example, longreads.example,
  facts.example/sky/phases-of-the-moon]
documents:
  Documents/first-aid-guide.pdf:
    - "First aid at home\n\nKeep this guide with the kit, and check the kit's dates twice a year."
    - "Cuts\n\nRinse under running water.\nPress with a clean cloth until the bleeding stops."
    - "Burns\n\nCool under running water for twenty minutes.\nDo not use ice or butter."
    - "The kit\n\nPlasters, gauze, tape, scissors, gloves and a thermometer."
  Documents/home-insurance.pdf:
    - "Home insurance\n\nPolicy HX-20418 covers the contents of your home for twelve months."
    - "What is covered\n\nFire, theft, storm and leaking pipes.\nThe excess is $150 for each claim."
    - "Making a claim\n\nTell us within thirty days.\nKeep photos of the damage."
  Documents/coast-walks.docx:
    - "Three coast walks\n\nEach takes half a day, and ends near a bus stop."
    - "The lighthouse\n\nSix miles, mostly level. The causeway floods at high tide."
    - "Gull Point\n\nFour miles, with one steep climb."
    - "The dunes\n\nFive miles. Dogs must be on a lead in spring."
