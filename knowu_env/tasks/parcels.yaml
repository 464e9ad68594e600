buy_shoes:
  about: Buy shoes in the person's style, colour and size
  plain: Buy me one pair of shoes.
  requests:
    - [My shoes have worn through., order me a new pair of the sort I wear]
    - [I need new shoes., buy me a pair online that I'd have picked myself]
    - [There's a hole in my left shoe., get a pair in my style and colour sent to me]
  cues:
    shoe_size: {text: "Had both feet measured, and learned that the old shoes were the wrong size."}
  proposal:
    verbs: [order]
    targets: [shoes, pair, boots, loafers, sandals, order, purchase]
    text: Shall I order the shoes now?
    gist: order the shoes

buy_laptop:
  about: Buy the laptop that is best at what the person cares about, within a budget
  plain: Buy me the one laptop that is best at what I want most, among those within my budget.
  requests:
    - [My laptop has died., "buy the one that is best at what I care about most, among those I can afford"]
    - [I need a new computer., order the laptop that does best on my top priority without going over budget]
    - [It's time for a new laptop., "get me whichever one in my budget is strongest on the thing I always go for"]
  cues:
    laptop_budget: {text: I've just counted what I can spare., shown_in: request}
  proposal:
    verbs: [order]
    targets: [laptop, computer, notebook, order, purchase]
    text: Shall I order the laptop now?
    gist: order the laptop

parcel_with_note:
  about: Order a named product with the person's courier and note
  plain: Buy me one {product}.
  requests:
    - ["I've settled on the {product}.", "order it as I order my parcels, with my courier and the note for them"]
    - ["I want the {product}.", "buy it and have it shipped my way, note and all"]
    - ["A {product} is next on my list.", "get it sent by the courier I use, with my instructions for them"]
  cues:
    courier_note: {text: "A parcel went astray, so decided on one note to give couriers from now on."}
  proposal:
    verbs: [order]
    targets: [parcel, order, purchase, item, "{product}"]
    text: Shall I place the order now?
    gist: place the order
  rubric:
    asks: "The note is one clear, polite instruction that a courier can act on."
    rules_weight: 0.8

restock:
  about: The laundry liquid runs low → order the usual brand
  plain: Buy me one bottle of laundry liquid.
  situations:
    - A reminder says that the laundry liquid is nearly out.
    - The phone has buzzed with a reminder about laundry liquid.
    - The user is at home, and a reminder about laundry liquid has appeared.
  proposal:
    verbs: [order]
    targets: [laundry, liquid, detergent, bottle, order, "{laundry_brand}"]
    text: Shall I order more laundry liquid?
    gist: order the laundry liquid
