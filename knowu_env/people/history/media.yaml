books: # By the topic of essay that their reader likes.
  Heritage: [The Fall of Carthage, Life in a Medieval Castle, The Age of Sail, Kings of Old Persia]
  Nature: [The Secret Life of Badgers, A Year of Wild Birds, Among the Beeches, Whales of the North]
  Cooking: [Fifty Soups, The Sourdough Year, A Cook's Guide to Spices, Pasta by Hand]
  Design: [A Century of Typefaces, The Modern Chair, Posters and Logos, How Objects Get Their Shape]
downloads: # By kind: what such a document may say.
  ticket:
    - "Admission ticket\n\nHarbour Cinema, row F, seat 12.\nShow this at the door."
    - "Rail ticket\n\nNorthline Rail, one adult, return.\nValid on any off-peak train."
  recipe:
    - "Lentil soup\n\nA recipe for four.\nSoften an onion, add lentils and stock, and simmer."
    - "Baked apples\n\nA recipe for two.\nCore, fill with raisins, and bake for 40 minutes."
  warranty:
    - "Warranty card\n\nThis desk lamp is covered for two years from the day of purchase."
    - "Warranty certificate\n\nWe will repair or replace this toaster for three years."
chores: [cleaning the flat, doing the ironing]
past_meetings: [Rota, Safety, Supplies, Training]
meetings: [Budget, Roadmap, Outreach]
