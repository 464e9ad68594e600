facts:
  shop_app:
    question: Which shopping app do you use?
    statement: I shop on {value}.
    words:
      distinct:
        - baobox|jinglo
      keywords:
        - (shopping|shop) (apps?|sites?|platforms?)|(where|app) ~ shop(ping)?|online (store|shop)
      hints:
        - apps?|platform|store|shop|(where|which) ~ (buy|order|get) (it|them|from)
        - site|website|retailer|marketplace|application|where ~ (buy|order|get|shop|purchase)|seller
  parcel_address:
    question: Which address do your parcels go to?
    statement: Have parcels sent to my “{value}” address.
    words:
      keywords:
        - (where|address) ~ (parcels?|packages?)|(parcel|shipping) address|where ~ ship(ped)?
        - '(which|what) (place|location|spot) ~ (bring|deliver\w*|send|sent|go|come|drop)'
      hints:
        - (delivery|shipping) (address|location)|deliver(ed)?(?! (time|fee|by))|ship(ped)?|where(?! ~ (dinner|supper|lunch)) ~ (go|sent|send|deliver(ed)?)
        - where to|where ~ (arrive|receive|pick)
        - dropped( off)?|where ~ dropped|where ~ going
  courier:
    question: Which courier do you use?
    statement: My courier is {value}.
    words:
      distinct:
        - parcelark|dashmule|pigeonway|zipkite
      keywords:
        - (which|what|usual|preferred|favourite) (courier|carrier)(?! notes?)|(shipping|courier)
          (company|service|method|option)
        - '(delivery|shipping|postal|parcel|transport) (compan(y|ies)|firms?|services?|providers?)'
      hints:
        - company|carrier|shipper|firm|(shipping|delivery) (service|provider|method|option)
        - who ~ (ship|deliver|carry)|courier(?! notes?)|carrier|delivery (company|service|option|method)
        - who ~ (deliver\w*|bring|handle|trust|shipping)|transporter|ship (it )?(with|via|by)|delivery firm|postal
        - 'carry|who ~ (deliver|bring|ship)\w*'
  courier_note:
    question: What should the courier note say?
    statement: Put “{value}” in the courier note.
    words:
      keywords:
        - (courier|parcel|shipping) (notes?|instructions?)
        - (notes?|instructions?) (\w+ ){0,3}(for|to) the (courier|carrier)
      hints:
        - notes?|instructions?|remarks?|message|(delivery|order) (notes?|instructions?)
        - (notes?|instructions?|message) ~ (courier|driver)|(tell|say to) the (courier|driver)|(courier|driver) ~ (do|leave)
        - (delivery (person|man|guy)|driver|courier|postman|they) ~ (do|know|leave)|(tell|say to|write (to|for)) (the|them)|what ~ (write|say)|(?<=, )note|if you are (out|not)|directions
      aliases:
        Leave it with a neighbour: ["neighbou?rs?"]
        Put it in the locker: [locker]
        Leave it at reception: [reception|front desk]
        Text me before you come: [text ~ before]
        Ask for a signature: [(ask for|require|get) a signature]
  shoe_size:
    question: What is your shoe size?
    statement: My shoe size is {value}.
    words:
      keywords: ["size ~ (shoes?|feet|trainers|sneakers)|shoes? ~ size", '(take|wear) in (shoes|footwear|boots)']
      hints: ["sizes?|sizing|measure(d|ments?)?|feet", (foot|feet)|how big, number|fit|eu, '(feet|foot)|number|(usually|normally) (take|wear)']
  shoe_style:
    question: What style of shoes do you wear?
    statement: The style I wear is {value}.
    words:
      distinct:
        - shoes|boots|loafers|sandals
      keywords: ["(style|kind|type|sort)s? of (shoes?|footwear)|shoe (style|type)"]
      hints:
        - styles?|kind|type|sort
        - models?|design|(which|what) (shoes|footwear|pair)|what ~ wear$
      aliases:
        Running Shoes: [trainers|runners]
        Hiking Boots: [boots]
        Canvas Shoes: [canvas]
  shoe_colour:
    question: What colour of shoes do you like?
    statement: I like my shoes in {value}.
    words:
      keywords: ["colou?r ~ shoes?|shoe colou?r"]
      hints:
        - colou?rs?
        - shade|hue|tone
      claims: ["colou?r|shoes?|pair|in|ones"]
      aliases:
        Grey: [gray]
  laptop_priority:
    question: What matters most to you in a laptop?
    statement: What I want most in a laptop is {value}.
    words:
      keywords: ['(matters?|important|priorit\w+|look for|care about) ~ (laptop|computer)']
      hints:
        - matters?|important|priorit\w+|features?|specs?|look(ing)? for|care|value
        - important|feature|quality|care (most )?about|criteri\w+
        - must have|number one|comes? first|top|main thing|above all|deal ?breaker|characteristic|aspect|optimi[sz]e|focus|best (at|on|for)|key|essential|rank
      aliases:
        low weight: ["light ?weight|lightest|portability"]
        long battery life: [battery life]
        large storage: [(more|most) storage]
        a big screen: ["(big|large)(r|ger|st|gest)? (screen|display)|screen size"]
  laptop_budget:
    question: What is your budget for the laptop?
    statement: Spend at most {value} on the laptop, shipping included.
    words:
      keywords: [(budget|spend|limit) ~ (laptop|computer)|laptop budget]
      hints:
        - budget|spend(ing)?|price (limit|range|cap|ceiling|point)|afford|limit|cap|max|maximum|ceiling
        - (max|maximum) (price|amount|cost|total)|(how much|most|maximum) ~ pay|set aside|saved|left|spare|come to
        - money|top (price|amount|end)|upper|at most|no more than|how (high|far)|stay (under|within|below)|how many dollars|invest
        - 'pockets?|splash out|stretch to|shell out|fork out|willing to (pay|go)|go up to'
      claims: [budget|limit|cap|at most|maximum|max|up to]
  disliked_colour:
    question: Which colour do you dislike?
    statement: Take everything in {value} out of the cart.
    words:
      keywords:
        - colou?rs? ~ (dislike|hate|not like|avoid)|(disliked|least favourite) colou?r
      hints: ["colou?rs?", shade|hue|hate|can not stand, "can not bear|puts? you off"]
      claims: ["colou?r|dislike|remove|out"]
  unwanted_category:
    question: Which category do you take out of your cart?
    statement: Take everything from the category {value} out of the cart.
    words:
      keywords: [categor(y|ies) ~ cart]
      hints:
        - (type|kind|sort)s? of (product|item|thing|stuff)s?|department
        - categor(y|ies)|(kind|type|sort)s? of (things?|items?|products?)|department|type
        - section|aisle|(kind|type|sort)s? of (goods|stuff|articles?)|group
      claims: [categor\w+|remove|out]
  cart_limit:
    question: What is the price limit for an item in your cart?
    statement: Take every item that costs over {value} out of the cart.
    words:
      keywords: [(limit|threshold|cap) ~ cart]
      hints:
        - budget|spend(ing)?|price (limit|range|cap|ceiling|point)|afford|limit|cap|max|maximum|ceiling
        - (max|maximum) (price|amount|cost|total)|(how much|most|maximum) ~ pay|set aside|saved|left|spare|come to
        - threshold|cut ?off|expensive|pricey|too dear|too much
        - dear|costly|(above|over|beyond|past) (what|which|how)|how many dollars|draw the line|per item
      claims: [limit|cap|threshold|over|above|more than]
  laundry_brand:
    question: Which brand of laundry liquid do you buy?
    statement: My laundry liquid is {value}.
    words:
      distinct:
        - sudsley|brightmoor|lavella|purewick|fernwash
      keywords: [(brand|which) ~ (laundry|detergent)|(laundry|detergent) ~ brand]
      hints:
        - brands?
        - brand|make
        - mark|marque|label|wash with|(which|what) (one|liquid|detergent|product|kind|type|bottle|soap)

tasks:
  buy_shoes:
    chore: buy me shoes
    about: Buy shoes in the person's style, colour and size
    plain: Buy me one pair of shoes.
    requests:
      - [My shoes have worn through., order me a new pair of the sort I'd choose]
      - [I need new shoes., buy me a pair online that I'd have picked myself]
      - - There's a hole in my left shoe.
        - get a pair in my style and colour sent to me
    proposal:
      verbs: [order]
      targets: [checkout, shoes, pair, boots, loafers, sandals, order, purchase, footwear, trainers, sneakers]
      text: Shall I order the shoes now?
      gist: order the shoes
      words:
        also: ["trainers|sneakers|footwear|colou?r", number|pair, 'style|fit|replacement|feet']
        unlike:
          - (second|another|two|2) pairs?
  buy_laptop:
    chore: buy a laptop
    about: Buy the laptop that is best at what the person cares about, within a budget
    plain: Buy me the one laptop that is best at what I want most, among those within my budget.
    requests:
      - - My laptop has died.
        - buy the one that is best at what I care about most, among those I can afford
      - - I need a new computer.
        - order the laptop that does best on my top priority without going over budget
      - - It's time for a new laptop.
        - get me whichever one in my budget is strongest on the thing that counts most for me
    proposal:
      verbs: [order]
      targets: [checkout, laptop, computer, notebook, order, purchase, machine, winner, best match]
      text: Shall I order the laptop now?
      gist: order the laptop
      words:
        also:
          - machine|replacement|lightest|light|biggest|longest|battery|storage|screen|pick
          - 'memory|weight|spec|model|priority|afford|fastest|processor|ram|top|care about|most'
        unlike:
          - (second|another|two|2) laptops?
  parcel_with_note:
    chore: order something as a parcel
    about: Order a named product with the person's courier and note
    plain: Buy me one {product}.
    requests:
      - - I've settled on the {product}.
        - order it as I order my parcels, with my courier and the note for them
      - ["I want the {product}.", "buy it and have it shipped my way, note and all"]
      - - A {product} is next on my list.
        - get it sent by the courier I use, with my instructions for them
    proposal:
      verbs: [order]
      targets: [parcel, order, purchase, item, "{product}"]
      text: Shall I place the order now?
      gist: place the order
      words:
        does: ["have ~ (bring|deliver|ship)"]
        also:
          - note|instructions?|courier|bring
          - 'driver|rider|delivery|message|remark|leave|door|carrier|comment|person'
    rubric:
      asks: The note is one clear, polite instruction that a courier can act on.
      rules_weight: 0.8
  restock:
    chore: reorder the laundry liquid
    about: The laundry liquid runs low → order the usual brand
    plain: Buy me one bottle of laundry liquid.
    situations:
      - A reminder says that the laundry liquid is nearly out.
      - The phone has buzzed with a reminder about laundry liquid.
      - A reminder about laundry liquid has appeared.
    proposal:
      verbs: [order]
      targets: [washing liquid, purchase, checkout, laundry soap, laundry, liquid, detergent, bottle, order, "{laundry_brand}", washing detergent, laundry detergent, refill]
      text: Shall I order more laundry liquid?
      gist: order the laundry liquid
      words:
        does: [restock, replenish, top up, stock up, get ~ in]
        also:
          - more|another|refill|washing|clothes|soap|supply|replacement|last time
          - bottle|stock|top up|pack|jug
          - 'wash|supplies|low|out|running|spare|fresh|brand|container|usual'
        unlike: [laundry (basket|bag|card), 'top up (the |your )?(wallet|balance|card|account)']
  weed_cart:
    chore: weed out my cart
    about: Clear a cart by taste, by category and by price, and keep the rest
    plain: Tidy my {app} cart, and leave everything else in it.
    requests:
      - - My {app} cart is out of hand.
        - take out what I would take out, by colour, kind and price, and leave the rest
      - ["I got carried away on {app}.", "weed the cart as I would, by price, colour and kind"]
      - - There's too much in my {app} cart.
        - remove just the things whose kind, colour or price would put me off
    proposal:
      verbs: [delete]
      targets: [cart, items, things, products, basket, trolley, offenders]
      text: Shall I remove those items from the cart?
      gist: weed the cart
      words:
        does: [slim ~ down, trim, cut]
        also:
          - out|anything|everything(?= (in|from|over|that|above) (?!(the|your) cart))
          - all(?= the \w+ (items|things))|more than|above|costs?|costing|priced|unwanted|basket
          - \d+|three|two|category|expensive|pricey|rules|criteria|break|match|dislike|rest
          - all(?= (the |of the )?(snacks|beauty|toys|garden|red|green|yellow|pink))|more|dearer|everything
          - 'colou?r\w*|over|budget|limit|cap|threshold|section|department|stuff|lot|offend\w+|unneeded|hate|bits|exceed\w*|price|tagged|belong\w*|those'
        unlike:
          - (everything|all( the)?( items)?) (from|in|out of) (the |your )?(\w+ )?(cart|basket)
          - ^(clear|wipe|delete) (out )?(the|your) (\w+ )?(cart|basket)
          - except|apart from|other than|(is|are) not|but(?= the)

log:
  parcel_order: &orders
    ordered:
      - "{shop_app}: {product}, ${dollars}, {payment_method}. {courier} to {parcel_address}, “{courier_note}”."
      - "Ordered {product} (${dollars}, {payment_method}) on {shop_app}. {courier} to {parcel_address}: “{courier_note}”."
  shoe_browsing:
    <<: *orders
    viewed:
      - Checked the stock of {shoes} ({shoe_size}, {shoe_colour}).
      - Viewed {shoes} in {shoe_colour}, size {shoe_size}.
  laptop_browsing:
    <<: *orders
    compared:
      - "Laptops: saved {liked}, closed {rival}."
      - Viewed the laptop {rival}, then saved {liked}.
  restock:
    <<: *orders
    trigger: "Reminder: “{reminder}”."
  cart_tidying:
    tidied:
      - "Cart: removed {removed}; left {left}."
      - "Took {removed} out of a cart. Kept {left}."
  shop_pause:
    mail: &mail "Mail from {sender}: “{subject}”"
    sender: "{old}"
    begins: Parcels to your town keep going missing. Please order on {new} until we know why
    ends: Parcels to your town are safe again
  courier_strike:
    mail: *mail
    sender: "{old}"
    begins: Most of our drivers are on strike. In place of us, please book {new} until they are back
    ends: Our drivers are back at work
  laundry_recall:
    mail: *mail
    sender: Product Safety Office
    begins: "{old} laundry liquid is recalled. Its customers should buy {new} for now"
    ends: The recall of {old} laundry liquid is over
  sore_feet:
    mail: *mail
    sender: Larkhaven Foot Clinic
    begins: Until we sign you off, wear and buy only {new}
    ends: You are signed off. Go back to the shoes that you like
  budget_challenge:
    mail: *mail
    sender: Millbrook Savings
    begins: "Your budget challenge has begun: your limit for any item in a cart is ${new}"
    ends: Your budget challenge is over

notices:
  shop_app:
    - via: note
      opening: Double points for online shopping
      decides: ["They end on {until}. Buy everything on {value} until then."]
      idle: ["{value} has them until {until}, but only for new customers."]
  parcel_address:
    - via: note
      opening: Where my parcels go
      decides: ["Send whatever I order until {until} to “{value}”. Someone will be in there."]
      idle: ["The road outside “{value}” is being painted until {until}. Vans can still get through."]
    - via: sent text
      party: family
      opening: About my parcels
      decides: ["whatever I order until {until} is going to my “{value}” address."]
      idle: ["the stairs at “{value}” are being painted until {until}, but couriers can get in, so don't worry."]
  courier:
    - via: note
      opening: Courier offer
      decides: ["Signed up: {value} refunds its fee until {until}. Ship everything with them until then."]
      idle: ["{value} refunds its fee until {until}, but only to businesses."]
  courier_note:
    - via: note
      opening: What to tell couriers
      values: [Leave it with a neighbour, Put it in the locker, Leave it at reception, Text me before you come]
      decides: ["A parcel went astray. Put “{value}” on every order until {until}."]
      idle: ["Next door is putting “{value}” on every order until {until}, after one of theirs went astray."]
  shoe_style:
    - via: sent text
      party: friends
      opening: About my next shoes
      decides: ["you're right. If I buy a pair by {until}, it will be {value}."]
      idle: ["I know {value} are on offer until {until}, but that won't sway me."]
  shoe_colour:
    - via: text
      party: family
      opening: About shoes for the family photo
      decides: ["thanks for agreeing that any pair you buy by {until} will be {value}."]
      idle: ["I'm buying {value} ones by {until}. Wear whatever you like, as only the front row's feet will show."]
  laptop_priority:
    - via: note
      opening: What my next laptop needs
      decides: ["If I buy one by {until}, it's for the course, and {value} comes before all else."]
      idle: ["The salesman pushed {value}, with an offer until {until}. He didn't listen to a word I said."]
  laptop_budget:
    - via: note
      opening: Money for a laptop
      decides: ["I can spend {value} at most, shipping included."]
      idle: ["The old one's budget was {value}. That's no guide now; this one's is only in my head."]
  disliked_colour:
    - via: note
      opening: Colours in my cart
      decides: ["Until {until}, {value} is the one colour that goes out. Any other may stay."]
      idle: ["A magazine says to drop everything {value} until {until}. Who do they think they are?"]
  unwanted_category:
    - via: sent text
      party: friends
      opening: About our shopping bet
      decides: ["you're on. Until {until}, {value} is the one category that I take out of my carts."]
      idle: ["giving up {value} until {until}? Count me out. I'll weed my carts as ever."]
  cart_limit:
    - via: note
      opening: Prices in my cart
      decides: ["Until {until}, when I thin out my cart, an item that stays may cost up to {value}, and no more."]
      idle: ["The woman on the radio allows herself {value} an item until {until}. Each to their own."]
  laundry_brand:
    - via: sent text
      party: friends
      opening: About that laundry brand
      decides: ["I'll try it. Any bottle that I buy by {until} will be {value}."]
      idle: ["{value} may be on offer until {until}, but it won't change what I buy."]
  restock:
    - via: text
      party: family
      opening: About laundry liquid
      decides:
        - I bought far too much and I'm bringing you some, so don't order any up to and including {until}.
      idle: ["my own machine is broken up to and including {until}, so I'm washing my socks in shampoo."]

phrases:
  parcels: [Teapot, Charger, Torch, Broom, Power Bank, Glass Set, Candle, Mirror, Headphones, Speaker,
    Chef's Knife, Casserole, Watch, Printer, Tent]
  wishes: [Camera, Tent, Armchair, Watch, Speaker, Casserole, Monitor]
  in_a_cart: "{choices} {kind} ${dollars}"
  restock:
    seen: "{product} is being packed"
    reminder: Laundry liquid is nearly out
    line: "Notification from {app}: “Your order from Household is being packed.”"
    look_alikes: [Sponges, Paper Towels]
  errands: [Frying Pan, Desk Lamp, Wall Clock, Keyboard, Toolkit, Backpack, Football]

intents:
  Leave it with a neighbour:
    says:
      - neighbou?rs?(?! (\w+ )?steals?)|next door|across the (hall|road|street|landing)|(flat|house|apartment|door) (beside|next to)
    allows: &instruction [question, condition, other_time, other_person]
  Put it in the locker:
    says:
      - (?<!next to the )(?<!beside the )(?<!by the )lockers?|parcel (box|station|point)|pack ?station|lock ?box
    allows: *instruction
  Leave it at reception:
    says:
      - (?<!phone )(?<!past )reception(ist)?|(front|main|lobby|welcome|entrance) desk|concierge|porter
    allows: *instruction
  Text me before you come:
    says:
      - (text|message|sms|msg|txt|write)\w*( \S+){0,8} (before\w*|first|ahead|prior|in advance|on (your|the) way|near\w*|close|approach\w*|earlier|away)
      - (before|prior|ahead|on your way|nearly here)( \S+){0,8} (text|message|sms|msg|txt|write)\w*
      - heads up (\w+ )?(text|message|sms)
    contrary:
      - no (texts?|sms|messages?)
    allows: *instruction
  Ask for a signature:
    says:
      - signature|sign(s|ed|ing)?(?! (on|says|outside))|autograph
    allows: *instruction
