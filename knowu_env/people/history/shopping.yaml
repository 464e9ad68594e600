shoes: # What happened, and then what showed the size.
  - ["Tried on {shoes} in a shop.", "Size {size} fitted."]
  - ["Picked {shoes} from a friend's box of spares.", "Size {size} was right."]
  - ["Had an old pair of {shoes} mended.", "The ticket said size {size}."]
  - ["Asked a shop to hold a pair of {shoes}.", "Gave the size as {size}."]
  - ["Wore {shoes} all day.", "The size {size} still fits well."]
laptops:
  occasions:
    - "Compared two laptops in a shop and liked {one}, though the other {other}."
    - "Borrowed one of two spare laptops, and took {one}, though the other {other}."
    - "Read a test of two laptops and noted down {one}, though the other {other}."
    - "Tried a friend's two laptops and stayed on {one}, though the other {other}."
  merits: # As the one that was chosen, and as the one that wasn't.
    low weight: [the lighter, weighed less]
    long battery life: [the one with the longer battery life, had a longer battery life]
    large storage: [the one with more storage, had more storage]
    a big screen: [the one with the bigger screen, had a bigger screen]
parcels: [Teapot, Charger, Torch, Broom, Sponges, Power Bank, Glass Set, Candle, Paper Towels]
wishes: [Camera, Tent, Armchair, Watch, Speaker, Casserole, Monitor]
banks: {Debit card: Millbrook Savings, Credit card: Harbourstone Bank}
bills: {Fibrelark: Broadband, Tellwick Mobile: Phone plan, Oakshield Cover: Insurance}
bistros: [The Copper Ladle, Bistro Marlow, Juniper Table, The Tin Lantern, Casa Almendra]
errands: [Frying Pan, Desk Lamp, Wall Clock, Keyboard, Toolkit, Backpack]
cart:
  coloured: [Kilnby Mug, Withyby Basket, Tappet Mouse, Woolmere Scarf, Dockwren Cap, Drizzleby Umbrella]
  dear: # One from each list: about $40, $60, $80 and $110, between the limits that people have.
    - [Glimmet Desk Lamp, Tappet Keyboard, Searwell Frying Pan]
    - [Sonnetta Headphones, Hobbinet Casserole, Rivetta Toolkit]
    - [Glimmet Mirror, Hushwave Speaker, Cragmoor Backpack]
    - [Inkmoor Printer, Tockwell Watch, Drizzleby Tent]
