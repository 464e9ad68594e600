habits: [jog_music, meeting_document, morning_papers, receipt_photo]

facts:
  news_section:
    options: [Science, Sport, Business, Culture, Health, Travel]
    question: Which section of the news do you follow?
    statement: The news section is {value}.
  news_recipient:
    kind: contact
    among: friends
    question: Who do you send news stories to?
    statement: The story goes to {value}.
  snapshot_subject:
    options: [cat, dog, flowers, bird, boat, train, horse]
    question: What do your walk photos show?
    statement: I mean the photo of the {value}.
  snapshot_recipient:
    kind: contact
    among: family
    question: Who do you mail your photos to?
    statement: The photo goes to {value}.
  ticket_folder:
    kind: folder
    options: &drawers [Documents/Binder, Documents/Drawer, Documents/Pinboard, Documents/Shelf]
    question: Which folder do your tickets go in?
    statement: Tickets go in {value}.
  recipe_folder:
    kind: folder
    options: *drawers
    question: Which folder do your recipes go in?
    statement: Recipes go in {value}.
  warranty_folder:
    kind: folder
    options: *drawers
    question: Which folder do your warranties go in?
    statement: Warranties go in {value}.
  receipt_album:
    options: [Envelope, Paper trail, Shoebox, Spending]
    question: Which album do photos of receipts go in?
    statement: The album is {value}.
  essay_topic:
    options: [Heritage, Nature, Cooking, Design]
    question: Which topic do you like in an essay?
    statement: The essay's topic is {value}.
  reading_time:
    kind: minutes
    options: [10, 20, 30, 45]
    lasting: false
    question: How much time will you have to read?
    statement: I will have {value} to read.
  paper_field:
    options: [Astronomy, Ecology, Economics, Linguistics, Robotics, Geology]
    question: Which field of research do you follow?
    statement: My field is {value}.
  paper_folder:
    options: [Desk pile, Journal club, Sources, To study]
    question: Which bookmark folder do papers go in?
    statement: The bookmark folder is {value}.
  cooking_playlist:
    options: &mixes [Daybreak, Full Tilt, Golden Hour, Mixtape, Slow Burn, Tailwind]
    question: Which playlist do you cook to?
    statement: I cook to the playlist {value}.
  cooking_volume:
    kind: percent
    options: [30, 40, 50, 60, 90]
    question: What volume do you want while cooking?
    statement: While I cook, the media volume is {value}.
  jog_playlist:
    options: *mixes
    question: Which playlist do you jog to?
    statement: I jog to the playlist {value}.
  music_genre:
    options: [Jazz, Folk, Rock, Classical, Electronic, Soul]
    question: Which genre are you into these days?
    statement: The genre is {value}.
  finds_playlist:
    options: [Crate, Keepers, Treasures]
    question: Which playlist do you add new songs to?
    statement: New songs go in the playlist {value}.
