# An invented town. Lengths are map units, from its north-west corner; the sea is to the south.
name: Larkhaven
size: [1000, 1200]
metres_per_unit: 5
shore: 1050
avenues: # North to south, at this x.
  {Willow Close: 70, Birch Avenue: 170, Foundry Street: 290, Ivy Court: 390, Linden Avenue: 500,
   Poplar Street: 620, Dover Lane: 720, Kestrel Drive: 830, Quarry Hill: 930}
streets: # West to east, at this y.
  {Orchard Lane: 80, Elm Crescent: 190, Station Road: 300, Mill Road: 420, Canal Road: 570,
   Garden Row: 680, Alder Street: 790, Tannery Walk: 900, Harbour Way: 1010}
main_roads: [Linden Avenue, Kestrel Drive, Station Road, Alder Street]
river: {name: River Lark, middle: 495, swing: 30, width: 36}
parks: # A point in each green block.
  [[120, 130], [230, 130], [670, 240], [340, 730], [440, 730], [780, 950], [880, 620], [30, 850],
   [960, 40], [960, 130], [230, 950]]
ponds: [[205, 112, 56, 34], [412, 735, 62, 30], [850, 598, 44, 26]] # Left, top, width and height.
centre: [[440, 360], [560, 360], [560, 620], [440, 620], [670, 360], [560, 730], [560, 950]]
piers: [290, 390, 620, 720]
districts: {OLD TOWN: [560, 245], NORTHFIELD: [400, 40], WESTGATE: [180, 625], THE DOCKS: [400, 845],
            EASTBANK: [790, 735]}

categories: # Icon, tint, and hours of opening.
  Cafes: [local_cafe, "#c26401", 7, 18]
  Restaurants: [restaurant, "#d9480f", 11, 22]
  Groceries: [local_grocery_store, "#1a63c9", 7, 22]
  Parks: [park, "#1e8e3e", 0, 24]
  Culture: [museum, "#8e44ad", 10, 22]
  Health: [local_hospital, "#c5221f", 8, 19]
  Transport: [train, "#00639b", 0, 24]
  Services: [storefront, "#5f6b7a", 9, 18]

places: # Category, address, rating and what it is.
  Juniper Cafe: [Cafes, 104 Mill Road, 4.6, Filter coffee and cardamom buns at one long table.]
  The Copper Kettle: [Cafes, 150 Garden Row, 4.4, Forty loose teas and a fire in winter.]
  Corner Bakery: [Cafes, 128 Elm Crescent, 4.7, Sourdough from seven until it runs out.]
  Early Heron Coffee: [Cafes, 80 Canal Road, 4.5, A roastery with a hatch on the towpath.]
  Bagel Barge: [Cafes, 186 Canal Road, 4.3, Bagels boiled and baked on a moored boat.]
  Riverside Terrace: [Restaurants, 160 Mill Road, 4.5, Lunch and supper under awnings by the Lark.]
  Pepper Lantern: [Restaurants, 110 Alder Street, 4.6, Sichuan cooking in a narrow red room.]
  Tidepool Shack: [Restaurants, 84 Harbour Way, 4.5, The day's catch with chips.]
  Olive Caravan: [Restaurants, 54 Station Road, 4.4, Mezze and flatbread from a clay oven.]
  Basil Canoe: [Restaurants, 208 Alder Street, 4.6, Thai curries and a small courtyard.]
  Market Hall: [Groceries, 134 Canal Road, 4.7, Sixty stalls under an iron roof.]
  Penny Pantry: [Groceries, 30 Alder Street, 4.1, A supermarket with late hours.]
  Northfield Grocer: [Groceries, 104 Orchard Lane, 4.3, "Fruit, vegetables and refills."]
  Harbour Park: [Parks, 186 Harbour Way, 4.7, Lawns and a bandstand facing the sea.]
  Greenleaf Gardens: [Parks, 84 Garden Row, 4.8, Glasshouses and a lily pond.]
  Heron Common: [Parks, 42 Elm Crescent, 4.6, Rough meadow with a boating lake.]
  City Museum: [Culture, 160 Station Road, 4.6, "Ships, looms and a whale's jaw."]
  Harbour Cinema: [Culture, 134 Tannery Walk, 4.5, Two screens and a piano.]
  City Library: [Culture, 82 Station Road, 4.7, Lending and reading rooms on four floors.]
  Lantern Theatre: [Culture, 186 Elm Crescent, 4.4, Plays and concerts in an old chapel.]
  Seawall Aquarium: [Culture, 146 Harbour Way, 4.5, Cold-water tanks and a touch pool.]
  Kiln Street Studio: [Culture, 54 Tannery Walk, 4.8, Pottery classes for beginners.]
  Larkhaven General: [Health, 210 Station Road, 4.0, The town's hospital.]
  Mortar Pharmacy: [Health, 56 Mill Road, 4.2, Prescriptions and travel jabs.]
  Clearview Opticians: [Health, 160 Alder Street, 4.4, Eye tests and repairs.]
  Central Station: [Transport, 120 Station Road, 4.1, Main-line trains and the subway.]
  Ferry Terminal: [Transport, 114 Harbour Way, 4.2, Boats to the islands every hour.]
  Coach Station: [Transport, 222 Mill Road, 3.8, Coaches to the airport and inland.]
  Town Hall: [Services, 118 Garden Row, 4.0, Council offices and a hall for hire.]
  Fringe Benefits: [Services, 28 Canal Road, 4.6, "Haircuts, with or without a booking."]
  Spoke and Chain: [Services, 186 Tannery Walk, 4.8, Bicycle repairs while you wait.]
  Post Office: [Services, 162 Orchard Lane, 3.9, Parcels and passports.]
