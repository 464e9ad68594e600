# What the shops sell, by category and then by kind. A product is named after its model and its
# kind, and each shop marks the price in dollars up or down a little.
Home:
  color: "#9a5b00"
  kinds:
    Mug: {emoji: ☕, about: Glazed stoneware that survives the dishwasher., options: [colour], models: {Kilnby: 9, Ottermere: 14}}
    Candle: {emoji: 🕯️, about: Soy wax with a cotton wick. Burns for forty hours., models: {Emberlyn Fig: 16, Tallowick Pine: 11}}
    Desk Lamp: {emoji: 💡, about: A jointed arm and three warm settings., models: {Glimmet: 40, Luxwold: 60}}
    Wall Clock: {emoji: 🕰️, about: A silent sweep and large numerals., models: {Tockwell: 24, Hourglen: 40}}
    Armchair: {emoji: 🪑, about: An oak frame with a woven seat., models: {Settlewood: 189, Ottermere: 265}}
    Basket: {emoji: 🧺, about: Hand-woven with two handles., options: [colour], models: {Withyby: 18, Reedholm: 23}}
    Mirror: {emoji: 🪞, about: Hangs upright or sideways., models: {Glimmet: 80, Luxwold: 110}}
Shoes:
  color: "#00639b"
  kinds:
    Running Shoes: {emoji: 👟, about: A springy sole and a mesh upper., options: &shoe [shoe size, shoe colour], models: {Fleetwick: 64, Stridara: 89, Pacewren: 118}}
    Hiking Boots: {emoji: 🥾, about: Waterproof with a deep tread., options: *shoe, models: {Cragmoor: 92, Fellhaven: 135, Stridara: 78}}
    Loafers: {emoji: 👞, about: Soft leather that needs no laces., options: *shoe, models: {Cobbleby: 74, Marlowick: 112, Ambleton: 58}}
    Canvas Shoes: {emoji: 👟, about: Washable cotton on a flat rubber sole., options: *shoe, models: {Dockwren: 34, Ambleton: 45, Fleetwick: 52}}
    Sandals: {emoji: 🩴, about: A cork footbed and two straps., options: *shoe, models: {Shorely: 29, Cragmoor: 48, Cobbleby: 61}}
Computers:
  color: "#4355b9"
  kinds:
    Laptop:
      emoji: 💻
      about: Comes with a charger and a two-year warranty.
      specs: {Weight: kg, Battery: h, Storage: GB, Screen: in}
      models:
        Novabyte N1: [540, 1.35, 8, 256, 13.3]
        Quillon Q2: [535, 1.7, 13, 256, 14]
        Ardesk A3: [545, 1.8, 7, 750, 14]
        Veltrix V1: [530, 2.1, 6, 256, 15.6]
        Quillon Q4: [815, 1.2, 10, 512, 13.3]
        Ardesk A5: [825, 1.6, 16, 512, 14]
        Veltrix V3: [820, 1.7, 9, 1000, 15]
        Novabyte N4: [810, 2.0, 8, 512, 16]
        Ardesk A6: [1100, 1.05, 11, 512, 13.3]
        Veltrix V5: [1095, 1.5, 19, 750, 14]
        Novabyte N6: [1110, 1.7, 10, 2000, 15]
        Quillon Q7: [1090, 2.3, 9, 750, 17]
        Veltrix V7: [1385, 0.95, 13, 750, 13.3]
        Novabyte N8: [1390, 1.45, 22, 1000, 14]
        Quillon Q8: [1380, 1.8, 12, 3000, 15.6]
        Ardesk A8: [1395, 2.5, 10, 1000, 17.3]
        Novabyte N9: [1690, 0.85, 15, 1000, 13.3]
        Quillon Q9: [1700, 1.4, 26, 1000, 14]
        Ardesk A9: [1680, 1.8, 13, 4000, 16]
        Veltrix V9: [1710, 2.8, 10, 2000, 18]
    Keyboard: {emoji: ⌨️, about: Quiet keys and a month between charges., models: {Tappet: 40, Quillon: 80}}
    Mouse: {emoji: 🖱️, about: Wireless and shaped for either hand., options: [colour], models: {Tappet: 17, Veltrix: 24}}
    Monitor: {emoji: 🖥️, about: A matt panel on a stand that tilts., models: {Ardesk 24: 139, Veltrix 27: 229}}
    Printer: {emoji: 🖨️, about: Prints on both sides and scans too., models: {Inkmoor: 110, Ardesk: 175}}
Clothes:
  color: "#a23e8c"
  kinds:
    T-shirt: {emoji: 👕, about: Combed cotton in a regular fit., options: &worn [size, colour], models: {Loomley: 14, Threadwyn: 22}}
    Jeans: {emoji: 👖, about: Straight legs with a little stretch., options: [size], models: {Rivetta: 48, Loomley: 36}}
    Raincoat: {emoji: 🧥, about: Taped seams and a hood that folds away., options: *worn, models: {Fellhaven: 95, Drizzleby: 59}}
    Scarf: {emoji: 🧣, about: Two metres of soft lambswool., options: [colour], models: {Woolmere: 23, Threadwyn: 17}}
    Socks: {emoji: 🧦, about: Three pairs with cushioned heels., options: [colour], models: {Woolmere: 12, Loomley: 8}}
    Cap: {emoji: 🧢, about: One size with a strap at the back., options: [colour], models: {Dockwren: 15, Pacewren: 19}}
    Gloves: {emoji: 🧤, about: Lined with fleece. They work on a touchscreen., options: [colour], models: {Woolmere: 18, Cragmoor: 24}}
Gadgets:
  color: "#006a6a"
  kinds:
    Headphones: {emoji: 🎧, about: Over the ear with thirty hours of play., models: {Hushwave: 110, Sonnetta: 60}}
    Speaker: {emoji: 🔊, about: Splash-proof and small enough for a bag., models: {Sonnetta: 40, Hushwave: 80}}
    Power Bank: {emoji: 🔋, about: Charges a phone three times., models: {Voltling: 22, Ampwick: 34}}
    Charger: {emoji: 🔌, about: Two ports and folding pins., models: {Voltling: 13, Ampwick: 19}}
    Camera: {emoji: 📷, about: A pocket camera with a tenfold zoom., models: {Lensmoor: 320, Glimmet: 210}}
    Watch: {emoji: ⌚, about: Counts steps and lasts a week., models: {Tockwell: 110, Pacewren: 149}}
Kitchen:
  color: "#b3261e"
  kinds:
    Frying Pan: {emoji: 🍳, about: Cast iron for any hob., models: {Searwell: 40, Hobbinet: 24}}
    Teapot: {emoji: 🫖, about: Holds six cups and has its own strainer., models: {Kilnby: 22, Ottermere: 40}}
    Chef's Knife: {emoji: 🔪, about: Twenty centimetres of forged steel., models: {Whetby: 60, Searwell: 80}}
    Casserole: {emoji: 🍲, about: Enamelled and happy in the oven., models: {Hobbinet: 60, Searwell: 110}}
    Bowl Set: {emoji: 🥣, about: Four bowls that stack., options: [colour], models: {Kilnby: 21, Hobbinet: 16}}
    Glass Set: {emoji: 🥛, about: Six toughened tumblers., models: {Clearwyn: 19, Ottermere: 24}}
Household:
  color: "#386a20"
  kinds:
    Laundry Liquid: {emoji: 🧴, about: Two litres for fifty washes., models: {Sudsley: 11, Brightmoor: 13, Lavella: 15, Purewick: 9, Fernwash: 14}}
    Paper Towels: {emoji: 🧻, about: Six rolls of recycled paper., models: {Purewick: 8, Brightmoor: 10}}
    Sponges: {emoji: 🧽, about: A pack of ten with a scouring side., models: {Sudsley: 4, Fernwash: 6}}
    Broom: {emoji: 🧹, about: Soft bristles on a beech handle., models: {Withyby: 17, Brightmoor: 12}}
    Toolkit: {emoji: 🧰, about: Forty pieces in a steel case., models: {Rivetta: 60, Whetby: 80}}
Snacks:
  color: "#e8710a"
  kinds:
    Chocolate: {emoji: 🍫, about: Five dark bars., models: {Cocoberg: 12, Nibwell: 8}}
    Biscuits: {emoji: 🍪, about: A tin of oat biscuits., models: {Crumbleby: 9, Nibwell: 6}}
    Popcorn: {emoji: 🍿, about: Twelve lightly salted bags., models: {Kernelly: 7, Crumbleby: 10}}
    Pretzels: {emoji: 🥨, about: A large jar of small ones., models: {Kernelly: 6, Nibwell: 8}}
    Toffees: {emoji: 🍬, about: Half a kilo in twists of paper., models: {Cocoberg: 11, Crumbleby: 7}}
Beauty:
  color: "#d6336c"
  kinds:
    Hand Cream: {emoji: 🧴, about: Unscented and quick to sink in., models: {Dewlyn: 8, Lavella: 13}}
    Soap: {emoji: 🧼, about: Four bars made with olive oil., models: {Dewlyn: 10, Petalwick: 15}}
    Lipstick: {emoji: 💄, about: A satin finish that lasts all day., models: {Petalwick: 16, Rougette: 22}}
    Nail Kit: {emoji: 💅, about: "Clippers, files and a clear coat.", models: {Rougette: 18, Dewlyn: 12}}
    Razor: {emoji: 🪒, about: A steel handle and ten blades., models: {Whetby: 21, Lavella: 14}}
Toys:
  color: "#6750a4"
  kinds:
    Kite: {emoji: 🪁, about: Flies in the lightest breeze., models: {Whirlby: 14, Larkabout: 21}}
    Jigsaw: {emoji: 🧩, about: A harbour in a thousand pieces., models: {Puzzlemere: 16, Larkabout: 12}}
    Teddy Bear: {emoji: 🧸, about: Washable and safe from birth., models: {Snugwell: 19, Larkabout: 15}}
    Yo-yo: {emoji: 🪀, about: A ball bearing and two spare strings., models: {Whirlby: 7, Puzzlemere: 10}}
    Dice Game: {emoji: 🎲, about: Twenty minutes for two to six players., models: {Puzzlemere: 13, Whirlby: 9}}
Garden:
  color: "#1e8e3e"
  kinds:
    Fern: {emoji: 🪴, about: Likes shade. Comes in a clay pot., models: {Mossgate: 17, Sproutley: 12}}
    Tulip Bulbs: {emoji: 🌷, about: Thirty bulbs to plant in autumn., models: {Sproutley: 9, Loamwell: 13}}
    Herb Seeds: {emoji: 🌱, about: "Basil, dill, parsley and thyme.", models: {Sproutley: 5, Mossgate: 7}}
    Bird Feeder: {emoji: 🐦, about: Hangs from a branch and foils squirrels., models: {Loamwell: 19, Mossgate: 23}}
    Bucket: {emoji: 🪣, about: Twelve litres of galvanised steel., models: {Loamwell: 14, Rivetta: 18}}
Outdoors:
  color: "#7d5260"
  kinds:
    Backpack: {emoji: 🎒, about: Twenty-four litres with a padded back., models: {Fellhaven: 60, Cragmoor: 80}}
    Tent: {emoji: ⛺, about: Sleeps two and goes up in five minutes., models: {Fellhaven: 165, Drizzleby: 110}}
    Umbrella: {emoji: ☂️, about: Folds small and stands up to wind., options: [colour], models: {Drizzleby: 16, Shorely: 22}}
    Torch: {emoji: 🔦, about: Rechargeable with a long beam., models: {Voltling: 18, Glimmet: 24}}
    Football: {emoji: ⚽, about: Full size and stitched by hand., models: {Pacewren: 20, Stridara: 24}}
