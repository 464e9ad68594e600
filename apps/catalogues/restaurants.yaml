# Invented restaurants. Prices are in cents, and a diet is the strictest that the dish suits.
# tests/world/test_menu.py holds what the tasks need of these menus.

- name: Pepper Lantern
  cuisine: Sichuan
  emoji: 🌶️
  color: "#d9480f"
  about: Chengdu home cooking from a very hot wok.
  dishes:
    - {name: Kung Pao Chicken, emoji: 🍗, price: 1380, course: main, diet: no pork,
       allergens: [peanuts, soy, gluten], options: [Spice level],
       description: "Diced chicken and dried chillies in a sweet-sour glaze."}
    - {name: Kung Pao Lotus Root, emoji: 🌶️, price: 800, course: main, diet: vegan,
       allergens: [peanuts], options: [Spice level],
       description: "Crunchy lotus root and dried chillies, over rice."}
    - {name: Mapo Tofu, emoji: 🍲, price: 730, course: main, diet: anything,
       allergens: [soy, gluten], options: [Spice level],
       description: "Silken tofu and minced pork in chilli bean sauce."}
    - {name: Dan Dan Noodles, emoji: 🥢, price: 1080, course: main, diet: vegan,
       allergens: [peanuts, gluten, soy, sesame], options: [Spice level],
       description: "Noodles and mushroom mince in a rich house sauce."}
    - {name: Sour Potato Rice, emoji: 🥔, price: 780, course: main, diet: vegan,
       allergens: [soy], options: [Spice level],
       description: "Shredded potato and peppers in a dark dressing, over rice."}
    - {name: Twice-Cooked Pork, emoji: 🥓, price: 1490, course: main, diet: anything,
       allergens: [soy, gluten], options: [Spice level],
       description: "Pork belly fried with leeks and black beans."}
    - {name: Hand-Torn Noodles, emoji: 🥢, price: 750, course: main, diet: vegan,
       allergens: [gluten], options: [Spice level],
       description: "Wide noodles with garlic, vinegar and hot oil."}
    - {name: Tomato Egg Rice, emoji: 🍅, price: 890, course: main, diet: vegetarian,
       allergens: [eggs],
       description: "Soft scrambled eggs and tomato, over rice."}
    - {name: Dry-Fried Beans, emoji: 🫛, price: 790, course: main, diet: vegan,
       allergens: [sesame], options: [Spice level],
       description: "Blistered green beans in fragrant oil, with rice."}
    - {name: Chilli Oil Fish, emoji: 🐟, price: 2280, course: main, diet: pescatarian,
       allergens: [eggs, soy, sesame], options: [Spice level],
       description: "Velveted fish fillets poached with bean sprouts."}
    - {name: Celery Cashew Rice, emoji: 🥬, price: 770, course: main, diet: vegan,
       allergens: [tree nuts], options: [Spice level],
       description: "Celery and lily bulb from the wok, over rice."}
    - {name: Smashed Cucumber, emoji: 🥒, price: 450, course: side, diet: vegan,
       allergens: [sesame, soy],
       description: "Chilled, with garlic dressing."}
    - {name: Sour Plum Juice, emoji: 🥤, price: 350, course: drink, diet: vegan,
       description: "Smoked plum and hawthorn, served cold."}

- name: Basil Canoe
  cuisine: Thai
  emoji: 🍛
  color: "#2f9e44"
  about: Curries and noodles from Bangkok's canal markets.
  dishes:
    - {name: Pad Thai, emoji: 🦐, price: 1350, course: main, diet: pescatarian,
       allergens: [peanuts, shellfish, eggs, soy], options: [Spice level],
       description: "Rice noodles with prawns, tamarind and bean sprouts."}
    - {name: Cashew Mushrooms, emoji: 🍄, price: 840, course: main, diet: vegan,
       allergens: [tree nuts], options: [Spice level],
       description: "Stir-fried with onion and roasted chilli, over rice."}
    - {name: Pumpkin Red Curry, emoji: 🎃, price: 850, course: main, diet: vegan,
       allergens: [peanuts], options: [Spice level],
       description: "Pumpkin and basil in a thick coconut sauce, with rice."}
    - {name: Holy Basil Pork, emoji: 🥘, price: 790, course: main, diet: anything,
       allergens: [shellfish, soy, gluten], options: [Spice level],
       description: "Minced pork stir-fried with basil, over rice."}
    - {name: Rama Tofu, emoji: 🥦, price: 1190, course: main, diet: vegan,
       allergens: [peanuts, soy], options: [Spice level],
       description: "Fried tofu and greens under a thick golden sauce."}
    - {name: Massaman Beef, emoji: 🍛, price: 1680, course: main, diet: no pork,
       allergens: [peanuts, shellfish], options: [Spice level],
       description: "Slow-cooked beef and potato curry."}
    - {name: Roti Green Curry, emoji: 🫓, price: 830, course: main, diet: vegan,
       allergens: [gluten], options: [Spice level],
       description: "Aubergine in coconut milk, with flaky flatbread."}
    - {name: Lemongrass Rice, emoji: 🍚, price: 820, course: main, diet: vegan,
       allergens: [soy], options: [Spice level],
       description: "Rice fried with lemongrass, long beans and seasoning sauce."}
    - {name: Pineapple Rice, emoji: 🍍, price: 1150, course: main, diet: vegetarian,
       allergens: [tree nuts, eggs, soy], options: [Spice level],
       description: "Fried rice with pineapple, raisins and curry spices."}
    - {name: Lime Sea Bass, emoji: 🐟, price: 2350, course: main, diet: pescatarian,
       options: [Spice level],
       description: "A whole fish steamed with lime and garlic."}
    - {name: Morning Glory Rice, emoji: 🥬, price: 810, course: main, diet: vegan,
       allergens: [sesame], options: [Spice level],
       description: "Water spinach with garlic and toasted seeds."}
    - {name: Spring Rolls, emoji: 🥢, price: 520, course: side, diet: vegan,
       allergens: [gluten, soy],
       description: "Four crisp rolls of cabbage and glass noodles."}
    - {name: Mango Sticky Rice, emoji: 🥭, price: 620, course: dessert, diet: vegan,
       allergens: [sesame],
       description: "Ripe mango on sweet coconut rice."}

- name: Saffron Rickshaw
  cuisine: Indian
  emoji: 🥘
  color: "#e67700"
  about: Tandoor grills and slow North Indian curries.
  dishes:
    - {name: Butter Chicken, emoji: 🍛, price: 1550, course: main, diet: no pork,
       allergens: [dairy, tree nuts], options: [Spice level],
       description: "Tandoori chicken in a smooth tomato gravy, with rice."}
    - {name: Palak Paneer, emoji: 🥬, price: 1290, course: main, diet: vegetarian,
       allergens: [dairy], options: [Spice level],
       description: "Fresh cheese in spiced spinach, with rice."}
    - {name: Keema Pav, emoji: 🍞, price: 780, course: main, diet: no pork,
       allergens: [gluten, dairy, eggs], options: [Spice level],
       description: "Spiced lamb mince with two buttered rolls."}
    - {name: Pork Vindaloo, emoji: 🥘, price: 1520, course: main, diet: anything,
       options: [Spice level],
       description: "Goan pork curry, sharp with vinegar."}
    - {name: Lemon Poha, emoji: 🍋, price: 800, course: main, diet: vegan,
       allergens: [peanuts], options: [Spice level],
       description: "Flattened rice with curry leaves and a crunchy topping."}
    - {name: Garden Korma, emoji: 🥕, price: 870, course: main, diet: vegan,
       allergens: [tree nuts], options: [Spice level],
       description: "Vegetables in a pale, silky sauce, with rice."}
    - {name: Chana Masala, emoji: 🫘, price: 820, course: main, diet: vegan,
       allergens: [gluten], options: [Spice level],
       description: "Chickpeas stewed with onion and tomato, with fried bread."}
    - {name: Lamb Shank Biryani, emoji: 🍖, price: 2290, course: main, diet: no pork,
       allergens: [dairy, tree nuts], options: [Spice level],
       description: "A whole shank baked in saffron rice."}
    - {name: Yellow Dal Rice, emoji: 🍚, price: 790, course: main, diet: vegan,
       allergens: [sesame], options: [Spice level],
       description: "Lentils with cumin fried in gingelly oil, over rice."}
    - {name: Goan Prawn Curry, emoji: 🦐, price: 1780, course: main, diet: pescatarian,
       allergens: [shellfish], options: [Spice level],
       description: "Prawns in coconut and tamarind, with rice."}
    - {name: Nutri Pea Pulao, emoji: 🫛, price: 850, course: main, diet: vegan,
       allergens: [soy], options: [Spice level],
       description: "Basmati rice with peas and plant mince."}
    - {name: Garlic Naan, emoji: 🫓, price: 350, course: side, diet: vegetarian,
       allergens: [gluten, dairy],
       description: "Baked to order in the tandoor."}
    - {name: Rose Lassi, emoji: 🥛, price: 450, course: drink, diet: vegetarian,
       allergens: [dairy],
       description: "Chilled yoghurt with rose syrup."}

- name: Cactus Comal
  cuisine: Mexican
  emoji: 🌮
  color: "#0c8599"
  about: Corn tortillas pressed every morning.
  dishes:
    - {name: Carnitas Burrito, emoji: 🌯, price: 830, course: main, diet: anything,
       allergens: [gluten, dairy], options: [Spice level],
       description: "Slow-cooked pork, rice and beans in a big tortilla."}
    - {name: Black Bean Tacos, emoji: 🫘, price: 850, course: main, diet: vegan,
       allergens: [soy], options: [Spice level],
       description: "Three corn tacos with beans, plant chorizo and salsa."}
    - {name: Chicken Mole, emoji: 🍗, price: 1620, course: main, diet: no pork,
       allergens: [peanuts, tree nuts, sesame], options: [Spice level],
       description: "Chicken in a dark sauce of twenty ingredients."}
    - {name: Potato Flautas, emoji: 🥔, price: 840, course: main, diet: vegan,
       allergens: [gluten], options: [Spice level],
       description: "Three rolled flour tortillas, fried crisp."}
    - {name: Baja Fish Tacos, emoji: 🐟, price: 1390, course: main, diet: pescatarian,
       allergens: [gluten, eggs], options: [Spice level],
       description: "Battered cod with slaw and chipotle sauce."}
    - {name: Fajita Veggie Bowl, emoji: 🫑, price: 890, course: main, diet: vegan,
       allergens: [tree nuts], options: [Spice level],
       description: "Seared peppers, rice and corn under a plant crema."}
    - {name: Poblano Quesadilla, emoji: 🧀, price: 1050, course: main, diet: vegetarian,
       allergens: [dairy, gluten], options: [Spice level],
       description: "Roasted peppers and melted cheese."}
    - {name: Macha Cauliflower, emoji: 🥦, price: 900, course: main, diet: vegan,
       allergens: [peanuts], options: [Spice level],
       description: "Roasted cauliflower with salsa macha and rice."}
    - {name: Carne Asada Plate, emoji: 🥩, price: 2250, course: main, diet: no pork,
       allergens: [soy], options: [Spice level],
       description: "Marinated skirt steak with beans and tortillas."}
    - {name: Pipian Squash, emoji: 🎃, price: 870, course: main, diet: vegan,
       allergens: [sesame], options: [Spice level],
       description: "Roasted squash in a green seed sauce, with rice."}
    - {name: Chips and Salsa, emoji: 🍅, price: 420, course: side, diet: vegan,
       description: "Corn chips with roasted tomato salsa."}
    - {name: Churros, emoji: 🥖, price: 520, course: dessert, diet: vegetarian,
       allergens: [gluten, dairy, eggs],
       description: "Rolled in cinnamon sugar."}

- name: Paper Crane Diner
  cuisine: Japanese
  emoji: 🍣
  color: "#364fc7"
  about: Ramen, rice bowls and sushi from a twelve-seat counter.
  dishes:
    - {name: Tonkotsu Ramen, emoji: 🍜, price: 1490, course: main, diet: anything,
       allergens: [gluten, eggs, soy, sesame], options: [Spice level],
       description: "Pork bone broth, sliced belly and a soft egg."}
    - {name: Pumpkin Tempura Don, emoji: 🎃, price: 740, course: main, diet: vegan,
       allergens: [gluten], options: [Spice level],
       description: "Battered pumpkin on rice, with chilli salt."}
    - {name: Chicken Katsu Curry, emoji: 🍛, price: 1450, course: main, diet: no pork,
       allergens: [gluten, eggs, dairy, soy], options: [Spice level],
       description: "A crisp cutlet with curry sauce and rice."}
    - {name: Shiitake Salt Bowl, emoji: 🍄, price: 750, course: main, diet: vegan,
       allergens: [sesame], options: [Spice level],
       description: "Grilled mushrooms and leek on rice, with seven spices."}
    - {name: Salmon Don, emoji: 🍣, price: 1750, course: main, diet: pescatarian,
       allergens: [soy, gluten, sesame],
       description: "Marinated raw salmon on sushi rice."}
    - {name: Kurumi Spinach Bowl, emoji: 🥬, price: 730, course: main, diet: vegan,
       allergens: [tree nuts], options: [Spice level],
       description: "Spinach in a sweet, pounded dressing, on rice."}
    - {name: Garden Tantanmen, emoji: 🥬, price: 1320, course: main, diet: vegan,
       allergens: [peanuts, gluten, soy, sesame], options: [Spice level],
       description: "Noodles and pak choi in a creamy broth."}
    - {name: Moon Udon, emoji: 🥚, price: 710, course: main, diet: vegetarian,
       allergens: [gluten, eggs, soy], options: [Spice level],
       description: "Thick noodles in kelp broth with a poached egg."}
    - {name: Yuzu Radish Rice, emoji: 🍙, price: 720, course: main, diet: vegan,
       allergens: [soy], options: [Spice level],
       description: "Daikon braised in miso, on rice with yuzu chilli paste."}
    - {name: Chef's Sushi Box, emoji: 🍱, price: 2400, course: main, diet: pescatarian,
       allergens: [shellfish, eggs, soy, gluten],
       description: "Twelve pieces, chosen each day."}
    - {name: Okinawa Yam Bowl, emoji: 🍠, price: 750, course: main, diet: vegan,
       allergens: [peanuts], options: [Spice level],
       description: "Purple yam and jimami curd, on rice."}
    - {name: Edamame, emoji: 🫛, price: 420, course: side, diet: vegan,
       allergens: [soy],
       description: "Steamed, with sea salt."}
    - {name: Matcha Mochi, emoji: 🍡, price: 480, course: dessert, diet: vegetarian,
       allergens: [dairy],
       description: "Three rice cakes with a cold centre."}

- name: Hanok Ember
  cuisine: Korean
  emoji: 🍲
  color: "#c2255c"
  about: Charcoal grills and bubbling stews.
  dishes:
    - {name: Beef Bulgogi, emoji: 🥩, price: 1690, course: main, diet: no pork,
       allergens: [soy, gluten, sesame], options: [Spice level],
       description: "Thin beef in pear marinade, with rice."}
    - {name: Braised Tofu Rice, emoji: 🍚, price: 800, course: main, diet: vegan,
       allergens: [soy], options: [Spice level],
       description: "Tofu simmered with spring onion and chilli flakes."}
    - {name: Stone Pot Bibimbap, emoji: 🍳, price: 1290, course: main, diet: vegetarian,
       allergens: [eggs, soy, sesame, gluten], options: [Spice level],
       description: "Vegetables and a fried egg on crackling rice."}
    - {name: Kimchi Stew, emoji: 🍲, price: 760, course: main, diet: anything,
       allergens: [shellfish, soy], options: [Spice level],
       description: "Aged kimchi simmered with pork and tofu."}
    - {name: Chilli Rice Cakes, emoji: 🌶️, price: 780, course: main, diet: vegan,
       allergens: [gluten], options: [Spice level],
       description: "Rice cakes and cabbage in barley-malt chilli paste."}
    - {name: Japchae, emoji: 🥢, price: 1210, course: main, diet: vegan,
       allergens: [soy, gluten, sesame], options: [Spice level],
       description: "Glass noodles with spinach and mushrooms."}
    - {name: Jatjuk, emoji: 🥣, price: 790, course: main, diet: vegan,
       allergens: [tree nuts], options: [Spice level],
       description: "A smooth, pale porridge, with radish pickle."}
    - {name: Temple Greens Bowl, emoji: 🥬, price: 810, course: main, diet: vegan,
       allergens: [sesame], options: [Spice level],
       description: "Dressed mountain greens and squash on purple rice."}
    - {name: Seafood Pancake, emoji: 🦐, price: 1480, course: main, diet: pescatarian,
       allergens: [shellfish, gluten, eggs],
       description: "Crisp, with prawns and spring onion."}
    - {name: Galbi Short Ribs, emoji: 🍖, price: 2390, course: main, diet: no pork,
       allergens: [soy, gluten, sesame, tree nuts], options: [Spice level],
       description: "Grilled beef ribs with lettuce wraps."}
    - {name: Glazed Lotus Bowl, emoji: 🥕, price: 820, course: main, diet: vegan,
       allergens: [peanuts], options: [Spice level],
       description: "Lotus root and carrot in a crunchy syrup glaze, on rice."}
    - {name: Seaweed Salad, emoji: 🥗, price: 450, course: side, diet: vegan,
       allergens: [sesame],
       description: "Chilled and lightly pickled."}
    - {name: Barley Tea, emoji: 🍵, price: 250, course: drink, diet: vegan,
       allergens: [gluten],
       description: "Roasted and served cold."}

- name: Nonna's Vespers
  cuisine: Italian
  emoji: 🍝
  color: "#c92a2a"
  about: Fresh pasta and a wood oven.
  dishes:
    - {name: Margherita Pizza, emoji: 🧀, price: 1250, course: main, diet: vegetarian,
       allergens: [gluten, dairy],
       description: "Tomato, mozzarella and basil."}
    - {name: Carbonara, emoji: 🍝, price: 1480, course: main, diet: anything,
       allergens: [gluten, eggs, dairy],
       description: "Spaghetti with cured pork cheek and black pepper."}
    - {name: Pesto Polenta, emoji: 🌽, price: 760, course: main, diet: vegan,
       allergens: [tree nuts], options: [Spice level],
       description: "Grilled polenta with basil pesto and no cheese."}
    - {name: Trapani Fusilli, emoji: 🌿, price: 1340, course: main, diet: vegan,
       allergens: [gluten, tree nuts], options: [Spice level],
       description: "Pasta in a raw tomato and basil pesto."}
    - {name: Arrabbiata Risotto, emoji: 🍅, price: 770, course: main, diet: vegan,
       allergens: [soy], options: [Spice level],
       description: "Rice cooked in tomato and chilli, finished with plant butter."}
    - {name: Chicken Diavola, emoji: 🍗, price: 1650, course: main, diet: no pork,
       options: [Spice level],
       description: "Half a chicken, roasted with chilli and lemon."}
    - {name: Panelle Plate, emoji: 🍋, price: 750, course: main, diet: vegan,
       allergens: [sesame], options: [Spice level],
       description: "Seeded chickpea fritters with lemon and salad."}
    - {name: Tuscan Bean Stew, emoji: 🫘, price: 740, course: main, diet: vegan,
       allergens: [gluten], options: [Spice level],
       description: "White beans, kale and rosemary, thickened with bread."}
    - {name: Diavola Pizza, emoji: 🍕, price: 730, course: main, diet: anything,
       allergens: [gluten, dairy], options: [Spice level],
       description: "Tomato, mozzarella and pork salami."}
    - {name: Linguine di Mare, emoji: 🦞, price: 2320, course: main, diet: pescatarian,
       allergens: [gluten, shellfish], options: [Spice level],
       description: "Lobster, clams and cherry tomatoes."}
    - {name: Fried Artichokes, emoji: 🌿, price: 770, course: main, diet: vegan,
       allergens: [peanuts], options: [Spice level],
       description: "Crisped in groundnut oil, with potatoes."}
    - {name: Focaccia, emoji: 🍞, price: 450, course: side, diet: vegan,
       allergens: [gluten],
       description: "With rosemary and sea salt."}
    - {name: Tiramisu, emoji: 🍰, price: 650, course: dessert, diet: vegetarian,
       allergens: [dairy, eggs, gluten],
       description: "Made with espresso every morning."}

- name: Lotus Ferry
  cuisine: Vietnamese
  emoji: 🍜
  color: "#087f5b"
  about: Broths that simmer overnight, and heaps of herbs.
  dishes:
    - {name: Beef Pho, emoji: 🥩, price: 1390, course: main, diet: no pork,
       options: [Spice level],
       description: "Rice noodles and rare beef in star anise broth."}
    - {name: Green Papaya Salad, emoji: 🥗, price: 880, course: main, diet: vegan,
       allergens: [peanuts], options: [Spice level],
       description: "With herbs, lime and a crunchy topping."}
    - {name: Pork Banh Mi, emoji: 🥖, price: 860, course: main, diet: anything,
       allergens: [gluten, eggs, soy], options: [Spice level],
       description: "A baguette with grilled pork and pickles."}
    - {name: Tofu Vermicelli, emoji: 🥗, price: 1170, course: main, diet: vegan,
       allergens: [peanuts, soy], options: [Spice level],
       description: "Cool noodles, herbs and tofu with house dressing."}
    - {name: Caramel Catfish, emoji: 🐟, price: 1590, course: main, diet: pescatarian,
       options: [Spice level],
       description: "Braised in a clay pot, with rice."}
    - {name: Jackfruit Rice, emoji: 🍚, price: 900, course: main, diet: vegan,
       allergens: [sesame], options: [Spice level],
       description: "Young jackfruit and herbs, with a seeded rice cracker."}
    - {name: Ginger Congee, emoji: 🥣, price: 870, course: main, diet: vegan,
       allergens: [gluten], options: [Spice level],
       description: "Rice porridge with ginger and fried dough sticks."}
    - {name: Omelette Broken Rice, emoji: 🍳, price: 950, course: main, diet: vegetarian,
       allergens: [eggs, soy], options: [Spice level],
       description: "Herb omelette and pickles on broken rice."}
    - {name: Saigon Yam Curry, emoji: 🍠, price: 890, course: main, diet: vegan,
       allergens: [tree nuts], options: [Spice level],
       description: "Yam and carrot in a creamy lemongrass sauce, with rice."}
    - {name: Tamarind Crab, emoji: 🦀, price: 2360, course: main, diet: pescatarian,
       allergens: [shellfish, peanuts, gluten], options: [Spice level],
       description: "Soft-shell crab in a sticky sauce."}
    - {name: Mushroom Pho, emoji: 🍄, price: 890, course: main, diet: vegan,
       allergens: [soy], options: [Spice level],
       description: "Rice noodles and bean curd in charred onion broth."}
    - {name: Summer Rolls, emoji: 🥬, price: 580, course: side, diet: pescatarian,
       allergens: [shellfish, peanuts, soy],
       description: "Two rice paper rolls with prawns and a dip."}
    - {name: Salted Limeade, emoji: 🍋, price: 380, course: drink, diet: vegan,
       description: "Preserved lime and soda."}

- name: Olive Caravan
  cuisine: Mediterranean
  emoji: 🧆
  color: "#5c940d"
  about: Grills and mezze from Athens to Beirut.
  dishes:
    - {name: Chicken Shawarma, emoji: 🌯, price: 810, course: main, diet: no pork,
       allergens: [gluten, sesame, dairy], options: [Spice level],
       description: "Spit-roasted chicken and pickles in flatbread."}
    - {name: Falafel Plate, emoji: 🧆, price: 850, course: main, diet: vegan,
       allergens: [sesame], options: [Spice level],
       description: "Six falafel with hummus, salad and rice."}
    - {name: Mujaddara, emoji: 🍚, price: 820, course: main, diet: vegan,
       allergens: [gluten], options: [Spice level],
       description: "Lentils and bulgur under sweet fried onions."}
    - {name: Pork Souvlaki, emoji: 🍖, price: 1420, course: main, diet: anything,
       allergens: [dairy, gluten],
       description: "Two skewers with tzatziki and pita."}
    - {name: Garden Kofta, emoji: 🍅, price: 870, course: main, diet: vegan,
       allergens: [soy], options: [Spice level],
       description: "Plant mince baked in tomato, with rice."}
    - {name: Shakshuka, emoji: 🍳, price: 1180, course: main, diet: vegetarian,
       allergens: [eggs, dairy], options: [Spice level],
       description: "Eggs baked in peppers and tomato."}
    - {name: Aleppo Aubergine, emoji: 🍆, price: 1310, course: main, diet: vegan,
       allergens: [tree nuts, gluten], options: [Spice level],
       description: "Roasted, on a red pepper spread."}
    - {name: Harissa Prawns, emoji: 🦐, price: 1850, course: main, diet: pescatarian,
       allergens: [shellfish], options: [Spice level],
       description: "Grilled, with lemon rice."}
    - {name: Cumin Carrots, emoji: 🥕, price: 840, course: main, diet: vegan,
       allergens: [peanuts], options: [Spice level],
       description: "Roasted under a crunchy spice mix, on lentils."}
    - {name: Stuffed Peppers, emoji: 🫑, price: 860, course: main, diet: vegan,
       allergens: [tree nuts], options: [Spice level],
       description: "Filled with rice, currants, pine kernels and mint."}
    - {name: Lamb Chop Platter, emoji: 🍖, price: 2380, course: main, diet: no pork,
       allergens: [dairy], options: [Spice level],
       description: "Four chops in yoghurt marinade, with potatoes."}
    - {name: Hummus and Pita, emoji: 🫓, price: 550, course: side, diet: vegan,
       allergens: [sesame, gluten],
       description: "With olive oil and paprika."}
    - {name: Baklava, emoji: 🍯, price: 480, course: dessert, diet: vegetarian,
       allergens: [tree nuts, gluten, dairy],
       description: "Two pieces in honey syrup."}

- name: Rusty Spatula
  cuisine: American
  emoji: 🍔
  color: "#9c5b1f"
  about: Burgers, barbecue and Southern plates.
  dishes:
    - {name: Double Cheeseburger, emoji: 🍔, price: 1350, course: main, diet: no pork,
       allergens: [gluten, dairy, eggs, sesame],
       description: "Two beef patties, pickles and house sauce."}
    - {name: Pulled Pork Roll, emoji: 🥖, price: 760, course: main, diet: anything,
       allergens: [gluten, eggs], options: [Spice level],
       description: "Smoked shoulder with slaw."}
    - {name: Nashville Chicken, emoji: 🍗, price: 1440, course: main, diet: no pork,
       allergens: [gluten, dairy, eggs], options: [Spice level],
       description: "Fried thighs brushed with cayenne oil."}
    - {name: Fried Okra Basket, emoji: 🌽, price: 810, course: main, diet: vegan,
       allergens: [peanuts], options: [Spice level],
       description: "In cornmeal, fried in groundnut oil, with rice."}
    - {name: Cajun Sweet Potato, emoji: 🍠, price: 840, course: main, diet: vegan,
       allergens: [tree nuts], options: [Spice level],
       description: "Baked and loaded with corn, beans and a praline crumb."}
    - {name: Mac and Cheese, emoji: 🧀, price: 1020, course: main, diet: vegetarian,
       allergens: [gluten, dairy],
       description: "Three cheeses and a crumb crust."}
    - {name: Three-Bean Chilli, emoji: 🫘, price: 790, course: main, diet: vegan,
       allergens: [soy], options: [Spice level],
       description: "Smoky beans, plant mince and tomato, over rice."}
    - {name: Meadow Burger, emoji: 🥬, price: 850, course: main, diet: vegan,
       allergens: [gluten], options: [Spice level],
       description: "A bean patty in a bun, with pickles."}
    - {name: Shrimp and Grits, emoji: 🦐, price: 1720, course: main, diet: pescatarian,
       allergens: [shellfish, dairy], options: [Spice level],
       description: "Blackened shrimp on buttery corn."}
    - {name: Benne Hoppin' John, emoji: 🍚, price: 820, course: main, diet: vegan,
       allergens: [sesame], options: [Spice level],
       description: "Black-eyed peas and rice, with toasted seeds."}
    - {name: Brisket Platter, emoji: 🥩, price: 2340, course: main, diet: no pork,
       allergens: [soy], options: [Spice level],
       description: "Beef smoked for twelve hours, with two sides."}
    - {name: Skin-On Fries, emoji: 🍟, price: 390, course: side, diet: vegan,
       allergens: [peanuts],
       description: "Fried twice in groundnut oil."}
    - {name: Fudge Brownie, emoji: 🍫, price: 490, course: dessert, diet: vegetarian,
       allergens: [gluten, dairy, eggs, tree nuts],
       description: "Warm and dense."}

- name: Early Heron Coffee
  cuisine: Coffee
  emoji: ☕
  color: "#6f4e37"
  about: Small-batch roasts and morning pastries.
  dishes:
    - {name: Flat White, emoji: ☕, price: 430, course: drink, diet: vegetarian,
       allergens: [dairy], options: [Size, Sweetness],
       description: "A double shot with silky milk."}
    - {name: House Milk Coffee, emoji: ☕, price: 320, course: drink, diet: vegetarian,
       allergens: [dairy], options: [Size, Sweetness],
       description: "Filter coffee with hot milk."}
    - {name: Iced Americano, emoji: 🧊, price: 380, course: drink, diet: vegan,
       options: [Size, Sweetness],
       description: "Espresso and water over ice."}
    - {name: Coconut Mocha, emoji: 🍫, price: 540, course: drink, diet: vegetarian,
       allergens: [dairy, soy], options: [Size, Sweetness],
       description: "Espresso, chocolate, milk and coconut syrup."}
    - {name: Coconut Latte, emoji: 🥥, price: 490, course: drink, diet: vegan,
       options: [Size, Sweetness],
       description: "Espresso with coconut milk."}
    - {name: Cold Brew Float, emoji: 🍨, price: 580, course: drink, diet: vegetarian,
       allergens: [dairy, eggs], options: [Size, Sweetness],
       description: "Slow-steeped coffee under vanilla ice cream."}
    - {name: Iced Latte, emoji: 🥛, price: 460, course: drink, diet: vegetarian,
       allergens: [dairy], options: [Size, Sweetness],
       description: "Espresso and milk over ice."}
    - {name: Cold Brew, emoji: 🥤, price: 440, course: drink, diet: vegan,
       options: [Size, Sweetness],
       description: "Steeped for eighteen hours, served black."}
    - {name: Praline Latte, emoji: 🌰, price: 520, course: drink, diet: vegan,
       allergens: [tree nuts], options: [Size, Sweetness],
       description: "Espresso with almond milk and praline."}
    - {name: Butter Croissant, emoji: 🥐, price: 360, course: side, diet: vegetarian,
       allergens: [gluten, dairy, eggs],
       description: "Baked at six every morning."}
    - {name: Banana Bread, emoji: 🍌, price: 390, course: dessert, diet: vegan,
       allergens: [gluten, tree nuts],
       description: "A thick toasted slice."}

- name: Cloud Kettle
  cuisine: Tea
  emoji: 🧋
  color: "#7048e8"
  about: Loose-leaf teas, shaken to order.
  dishes:
    - {name: Brown Sugar Boba, emoji: 🧋, price: 560, course: drink, diet: vegetarian,
       allergens: [dairy], options: [Size, Sweetness],
       description: "Fresh milk with warm tapioca pearls."}
    - {name: Jasmine Milk Tea, emoji: 🥛, price: 490, course: drink, diet: vegetarian,
       allergens: [dairy], options: [Size, Sweetness],
       description: "Jasmine tea with fresh milk."}
    - {name: House Barley Tea, emoji: 🥛, price: 340, course: drink, diet: vegetarian,
       allergens: [dairy, gluten], options: [Size, Sweetness],
       description: "Roasted barley tea with fresh milk."}
    - {name: Peach Oolong, emoji: 🍑, price: 470, course: drink, diet: vegan,
       options: [Size, Sweetness],
       description: "Oolong shaken with white peach."}
    - {name: Mango Cream Slush, emoji: 🍧, price: 590, course: drink, diet: vegetarian,
       allergens: [dairy], options: [Size, Sweetness],
       description: "Mango ice under whipped cream."}
    - {name: Jasmine Green Tea, emoji: 🍵, price: 390, course: drink, diet: vegan,
       options: [Size, Sweetness],
       description: "Scented five times with fresh blossom."}
    - {name: Peach Cheese Foam, emoji: 🍑, price: 580, course: drink, diet: vegetarian,
       allergens: [dairy], options: [Size, Sweetness],
       description: "Peach tea with a salted cream cheese cap."}
    - {name: Mango Smoothie, emoji: 🥭, price: 550, course: drink, diet: vegan,
       options: [Size, Sweetness],
       description: "Mango and ice, and nothing else."}
    - {name: Soy Matcha, emoji: 🍵, price: 520, course: drink, diet: vegan,
       allergens: [soy], options: [Size, Sweetness],
       description: "Whisked matcha with soy milk."}
    - {name: Egg Waffle, emoji: 🧇, price: 480, course: dessert, diet: vegetarian,
       allergens: [eggs, gluten, dairy],
       description: "Crisp outside and soft inside."}
    - {name: Sesame Balls, emoji: 🍡, price: 420, course: dessert, diet: vegan,
       allergens: [sesame, peanuts],
       description: "Three, fried, with a sweet filling."}

- name: Auntie Pleat
  cuisine: Dumplings
  emoji: 🥟
  color: "#1971c2"
  about: Dumplings folded in the window all day.
  dishes:
    - {name: Soup Dumplings, emoji: 🥟, price: 1180, course: main, diet: anything,
       allergens: [gluten, soy],
       description: "Eight, filled with pork and broth."}
    - {name: Chive Pockets, emoji: 🥟, price: 820, course: main, diet: vegetarian,
       allergens: [gluten, eggs, sesame],
       description: "Pan-fried, with chives and glass noodles."}
    - {name: Chilli Wontons, emoji: 🌶️, price: 1090, course: main, diet: anything,
       allergens: [gluten, shellfish, soy, peanuts], options: [Spice level],
       description: "Pork and prawn wontons in red oil."}
    - {name: Cumin Lamb Buns, emoji: 🥙, price: 1240, course: main, diet: no pork,
       allergens: [gluten, soy], options: [Spice level],
       description: "Two griddled buns with onion."}
    - {name: Cabbage Rice Pot, emoji: 🥬, price: 860, course: main, diet: vegan,
       allergens: [soy], options: [Spice level],
       description: "Cabbage and mushrooms steamed over rice, with a dark sauce."}
    - {name: Crystal Prawns, emoji: 🦐, price: 1320, course: main, diet: pescatarian,
       allergens: [shellfish, gluten, sesame],
       description: "Six steamed dumplings with bamboo shoots."}
    - {name: Scallion Noodles, emoji: 🥢, price: 880, course: main, diet: vegan,
       allergens: [gluten, soy], options: [Spice level],
       description: "Tossed in slow-fried scallion oil."}
    - {name: Wood Ear Salad, emoji: 🍄, price: 480, course: side, diet: vegan,
       allergens: [soy, sesame],
       description: "Chilled, with black vinegar."}
    - {name: Warm Soy Milk, emoji: 🫘, price: 280, course: drink, diet: vegan,
       allergens: [soy],
       description: "Ground each morning."}
    - {name: Custard Buns, emoji: 🍮, price: 460, course: dessert, diet: vegetarian,
       allergens: [gluten, eggs, dairy],
       description: "Two, steamed."}

- name: Sprout Parade
  cuisine: Salads
  emoji: 🥗
  color: "#37b24d"
  about: Big bowls of whatever is in season.
  dishes:
    - {name: Chicken Caesar, emoji: 🥗, price: 1290, course: main, diet: no pork,
       allergens: [eggs, dairy, gluten],
       description: "Romaine, grilled chicken and croutons."}
    - {name: Rainbow Quinoa, emoji: 🥗, price: 1190, course: main, diet: vegan,
       allergens: [sesame], options: [Spice level],
       description: "Roasted roots and quinoa with chilli-tahini dressing."}
    - {name: Cobb Salad, emoji: 🥓, price: 1390, course: main, diet: anything,
       allergens: [eggs, dairy],
       description: "Bacon, avocado, egg and blue cheese."}
    - {name: Bangkok Crunch, emoji: 🥕, price: 1150, course: main, diet: vegan,
       allergens: [peanuts, soy], options: [Spice level],
       description: "Shredded vegetables in a creamy lime dressing."}
    - {name: Tuna Niçoise, emoji: 🐟, price: 1540, course: main, diet: pescatarian,
       allergens: [eggs],
       description: "Seared tuna, beans, potato and olives."}
    - {name: Beet and Feta, emoji: 🧀, price: 1170, course: main, diet: vegetarian,
       allergens: [dairy, tree nuts],
       description: "Roasted beets on rocket."}
    - {name: Avocado Toast, emoji: 🥑, price: 890, course: main, diet: vegan,
       allergens: [gluten, sesame], options: [Spice level],
       description: "On seeded sourdough."}
    - {name: Carrot Soup, emoji: 🥣, price: 540, course: side, diet: vegan,
       description: "With ginger and orange."}
    - {name: Green Juice, emoji: 🥒, price: 560, course: drink, diet: vegan,
       description: "Cucumber, apple and spinach."}
    - {name: Chia Pudding, emoji: 🍓, price: 490, course: dessert, diet: vegan,
       allergens: [tree nuts],
       description: "With berries."}

- name: Plantain Porch
  cuisine: Caribbean
  emoji: 🍗
  color: "#f08c00"
  about: Island plates from an oil-drum grill.
  dishes:
    - {name: Jerk Chicken, emoji: 🍗, price: 1450, course: main, diet: no pork,
       allergens: [soy], options: [Spice level],
       description: "Smoked over pimento wood, with rice and peas."}
    - {name: Curry Goat, emoji: 🍛, price: 1720, course: main, diet: no pork,
       options: [Spice level],
       description: "On the bone, with rice."}
    - {name: Ital Stew, emoji: 🍠, price: 1120, course: main, diet: vegan,
       allergens: [peanuts], options: [Spice level],
       description: "Pumpkin, yam and beans in a thick coconut sauce."}
    - {name: Mojo Pork, emoji: 🍖, price: 1540, course: main, diet: anything,
       options: [Spice level],
       description: "Roasted with sour orange and garlic."}
    - {name: Pepper Shrimp, emoji: 🦐, price: 1690, course: main, diet: pescatarian,
       allergens: [shellfish, dairy], options: [Spice level],
       description: "Fried in garlic butter, with rice."}
    - {name: Chickpea Roti, emoji: 🫓, price: 980, course: main, diet: vegan,
       allergens: [gluten], options: [Spice level],
       description: "Curried chickpeas in soft flatbread."}
    - {name: Macaroni Pie, emoji: 🧀, price: 940, course: main, diet: vegetarian,
       allergens: [gluten, dairy, eggs],
       description: "Baked until it slices."}
    - {name: Fried Plantain, emoji: 🍌, price: 420, course: side, diet: vegan,
       description: "Ripe and caramelised."}
    - {name: Sorrel Cooler, emoji: 🌺, price: 380, course: drink, diet: vegan,
       description: "Hibiscus, ginger and clove."}
    - {name: Coconut Drops, emoji: 🥥, price: 350, course: dessert, diet: vegan,
       allergens: [peanuts],
       description: "Crunchy ginger toffee."}

- name: Tidepool Shack
  cuisine: Seafood
  emoji: 🦐
  color: "#1098ad"
  about: The morning's catch, fried or grilled.
  dishes:
    - {name: Fish and Chips, emoji: 🐟, price: 1490, course: main, diet: pescatarian,
       allergens: [gluten, eggs],
       description: "Battered haddock with tartare sauce."}
    - {name: Lobster Roll, emoji: 🦞, price: 2390, course: main, diet: pescatarian,
       allergens: [shellfish, gluten, dairy, eggs],
       description: "Warm, in a toasted bun."}
    - {name: Clam Chowder, emoji: 🥣, price: 1090, course: main, diet: anything,
       allergens: [shellfish, dairy, gluten],
       description: "With potato and smoked bacon."}
    - {name: Ahi Poke, emoji: 🍣, price: 1620, course: main, diet: pescatarian,
       allergens: [soy, sesame, tree nuts], options: [Spice level],
       description: "Raw tuna and seaweed on rice."}
    - {name: Palm Heart Ceviche, emoji: 🌴, price: 1140, course: main, diet: vegan,
       allergens: [soy], options: [Spice level],
       description: "With lime ponzu, red onion and corn chips."}
    - {name: Crab Boil, emoji: 🦀, price: 2280, course: main, diet: pescatarian,
       allergens: [shellfish, dairy], options: [Spice level],
       description: "Crab legs, corn and potatoes in a bag."}
    - {name: Dockside Chicken, emoji: 🍗, price: 1380, course: main, diet: no pork,
       options: [Spice level],
       description: "Grilled with lemon, with potatoes."}
    - {name: Buttered Corn, emoji: 🌽, price: 380, course: side, diet: vegetarian,
       allergens: [dairy],
       description: "Charred on the cob."}
    - {name: Pink Lemonade, emoji: 🍋, price: 340, course: drink, diet: vegan,
       description: "Squeezed with raspberries."}
    - {name: Key Lime Pie, emoji: 🥧, price: 560, course: dessert, diet: vegetarian,
       allergens: [dairy, eggs, gluten],
       description: "On a biscuit crust."}
