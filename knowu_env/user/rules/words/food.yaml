allergies:
  cues:
    - (food )?(allerg\w+|intoleran\w+)
    - (foods?|ingredients?) ~ (avoid|can not (eat|have)|react|unsafe|stay away|steer clear)
    - anything ~ can not (eat|have)|sensitivit\w+
    - dietary (restrictions?|requirements?|needs)(?=$| (?!or|and))
  hints: ["avoid|react(ion)?|clinic|test|ingredients?|safe|leave out|off limits|nuts?"]
  claims: ["allerg\\w+|intoleran\\w+|no|without|free|avoid\\w*"]
  aliases:
    peanuts: [peanut]
    tree nuts: ["tree nut|almonds?|cashews?|walnuts?"]
    shellfish: ["shrimps?|prawns?|crab"]
    dairy: ["lactose|cheese"]
    eggs: [egg]
    gluten: [wheat]
    soy: [soya]
diet:
  cues: ["diets?|dietary( \\w+)?|meat( free)?|meatless|pork|halal|kosher|plant based|religious|do not eat|eat (fish|beef|chicken|seafood)"]
  hints: ["fish|chicken|beef|restrictions?|animal products"]
  claims: ["diet|you (are|still)|are you"]
  aliases:
    vegetarian: [veggie]
    pescatarian: [pescetarian]
    no pork: [pork free]
spice_level:
  cues: ["spic(e|y|es|iness|ier)( level)?|heat level|chill?i(es)?|how hot ~ (food|meal|lunch|dinner|dish)"]
  hints: ["heat|how hot|kick|hotter|milder"]
  aliases:
    Not spicy: ["non spicy|no spice|no heat"]
    Mild: ["mildly spicy"]
    Medium: ["medium spicy"]
    Hot: ["very spicy|extra spicy"]
meal_budget:
  cues: ["budget|spend(ing)?(?! (the|your|lunch))|price (limit|range|cap|ceiling|point)|afford|(max|maximum) (price|amount|cost|total)|how much ~ pay|(most|maximum) ~ pay"]
  hints: ["limit|cap|threshold|over|exceed|max|maximum|ceiling|expensive|cheap|money|too much|under"]
  claims: ["budget|limit|cap|at most|maximum|max|up to"]
food_app:
  cues: ["(food|delivery|ordering|takeaway|takeout) (apps?|platforms?|services?)|(app|platform) ~ (food|lunch|dinner|takeaway)"]
  hints: ["apps?|application|provider|platforms?|service"]
delivery_address:
  cues:
    - &address
      - (delivery|drop off|shipping) (address|location|spot|place|destination|point)
      - where(?! ~ (lunch|dinner|supper)) ~ (deliver|delivered|dropped)
      - your address
    - where(?! ~ from) ~ lunch(time)?|lunch ~ address
  hints: &delivery
    - deliver(ed)?(?! (time|fee|by))|drop(ped)? (it )?off|(send|sent|bring|brought) ~ to$
    - where ~ (be|go|sent|send|eat|eating|bring|are you)
dinner_address:
  cues: [*address, "where(?! ~ from) ~ (dinner|supper)|dinner ~ address"]
  hints: *delivery
payment_method:
  cues: ["pay(ing|ment|ments)?( (method|option))?"]
  hints: ["paid|cards?|charged?|checkout|billing"]
  aliases:
    Credit card: [credit]
    Debit card: [debit]
    Wallet balance: ["wallet|balance"]
    Cash on delivery: ["cash|cod"]
favourite_restaurant:
  cues:
    - restaurants?|eatery|(favourite|go to) (place|spot)
    - where ~ (order|get|buy)( \w+){0,3} from|from where|where ~ (dinner|food|be|come) from
  hints: ["(usual|which|what) (place|spot)|place you like|where ~ order"]
order_remark:
  cues: ["remarks?|(order|delivery) (notes?|instructions?|comments?)|(notes?|instructions?|message) (for|to) the (driver|courier|rider|restaurant|kitchen)|notes? ~ orders?"]
  hints: ["notes?|comments?|instructions?|cutlery|napkins"]
  aliases:
    Leave it at the door: ["(leave|left) ~ door"]
    Call when you arrive: ["call ~ arriv\\w+"]
    No cutlery: ["(skip|without)( the)? cutlery|no utensils"]
    Do not ring the bell: ["not (to )?ring"]
usual_drink:
  cues: ["(which|what)( (kind|type|sort) of)? (drink|beverage|coffee|tea)(?! size)|(usual|regular|favourite|go to|preferred) (drink|beverage)(?! size)|(like|want) to drink|you (usually |always |normally )?drink"]
  hints: ["your (usual|regular)( is)?$|drink you always|what ~ (usually|always|normally) (have|get|order)|^(the |your )?(drink|beverage|coffee|tea)( today)?$"]
  aliases:
    Iced Americano: [americano]
    Coconut Latte: [latte]
    Jasmine Green Tea: ["jasmine( tea)?|green tea"]
    Peach Oolong: [oolong]
    Mango Smoothie: [smoothie]
drink_size:
  cues: ["(drink|cup) size|size ~ (drink|cup|coffee|tea)"]
  hints: ["sizes?|how (big|large)|cup"]
  aliases: {Regular: ["medium(?= (or|size|cup|,))|(?<=, )medium"], Large: [big]}
sweetness:
  cues: ["sweet(ness|ened|er|ener)?|sugar(y)?"]
  aliases:
    No sugar: ["unsweetened|sugar free|without sugar|0 sugar"]
    Less sugar: ["less sweet|(low|half|light|reduced) sugar|less(?= (,|or))"]
    Regular sugar: ["(normal|standard) (sugar|sweetness)|regular sweetness|regular(?= (, )?or extra)"]
    Extra sugar: ["extra sweet|more sugar|extra$"]
