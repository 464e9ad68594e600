facts:
  allergies:
    question: Which foods are you allergic to?
    statement: I'm allergic to {value}.
    statements:
      nothing: I have no allergies.
    words:
      distinct:
        - peanuts?|nuts?|shellfish|dairy|gluten|soya?|sesame|lactose
      keywords:
        - (food )?(allerg\w+|intoleran\w+)
        - (foods?|ingredients?) ~ (avoid|can not (eat|have)|react|unsafe|stay away|steer clear)
        - anything ~ can not (eat|have)|sensitivit\w+
        - dietary (restrictions?|requirements?|needs)(?=$| (?!or|and))
        - '(either|both) of you ~ (allerg\w+|intoleran\w+)'
      hints:
        - can not (to )?(eat|have)|sensitive|medical
        - avoid|react(ion)?|clinic|test|ingredients?|safe|leave out|off limits|nuts?
        - (makes?|make) you (sick|ill|unwell)|disagrees?|dangerous|bad for you|health|must not (eat|have)|watch (out )?for|keep out|exclude
      claims: [allerg\w+|intoleran\w+|no|without|free|avoid\w*]
      aliases:
        peanuts: [peanut]
        tree nuts: ["tree nut|almonds?|cashews?|walnuts?"]
        shellfish: ["shrimps?|prawns?|crab"]
        dairy: [lactose|cheese]
        eggs: [egg]
        gluten: [wheat]
        soy: [soya]
  diet:
    question: Do you follow a diet, such as a meat-free one?
    statement: I'm {value}.
    statements:
      no pork: I don't eat pork.
      anything: "I follow no diet: I eat anything."
    words:
      distinct:
        - vegan|vegetarian|veggie|pesc\w+|pork
      keywords:
        - diets?|dietary( \w+)?|meat( free)?|meatless|pork|halal|kosher|plant based|religious|do
          not eat|eat (fish|beef|chicken|seafood)
        - '(either|both) of you ~ (diets?|dietary)'
      hints:
        - fish|chicken|beef|restrictions?|animal products
        - eating (habits?|style)|way of eating|regime\w*|how ~ eat|eat everything|food rules
      claims: [diet|you (are|still)|are you]
      aliases:
        vegetarian: [veggie]
        pescatarian: [pescetarian]
        no pork: [pork free]
  spice_level:
    question: How spicy do you like your food?
    statement: Make the spice level {value}.
    words:
      distinct:
        - spic\w+
      keywords:
        - spic(e|y|es|iness|ier)( level)?|heat level|chill?i(es)?|how hot ~ (food|meal|lunch|dinner|dish)
      hints: [heat|how hot|kick|hotter|milder, "fiery|fire|piquant|pepper(?! lantern)|burn|hotness"]
      aliases:
        Not spicy: [non spicy|no spice|no heat]
        Mild: [mildly spicy]
        Medium: [medium spicy]
        Hot: [very spicy|extra spicy]
  meal_budget:
    question: What is your budget for the meal?
    statement: Spend at most {value}, delivery included.
    words:
      keywords:
        - budget|spend(ing)?(?! (the|your|lunch))|price (limit|range|cap|ceiling|point)|afford|(max|maximum)
          (price|amount|cost|total)|how much ~ pay|(most|maximum) ~ pay
      hints:
        - limit|cap|threshold|over|exceed|max|maximum|ceiling|expensive|cheap|money|too much|under
        - top (price|amount|end)|upper|the most|at most|no more than|how (high|far)|up to|stay (under|within|below)|how many dollars
        - stretch
        - 'pockets?|splash out|stretch to|shell out|fork out|willing to (pay|go)|go up to'
      claims: [budget|limit|cap|at most|maximum|max|up to]
  food_app:
    question: Which delivery app do you use?
    statement: I order food on {value}.
    words:
      distinct:
        - tuantuan|chilemei
      keywords:
        - (food|delivery|ordering|takeaway|takeout) (apps?|platforms?|services?)|(app|platform)
          ~ (food|lunch|dinner|takeaway)
      hints: ["apps?|application|provider|platforms?|service"]
  delivery_address:
    question: Where should I have it delivered?
    statement: Have it delivered to my “{value}” address.
    words:
      keywords:
        - (delivery|drop off|shipping) (address|location|spot|place|destination|point)
        - where(?! ~ (lunch|dinner|supper)) ~ (deliver|delivered|dropped)
        - your address
        - where(?! ~ from) ~ lunch(time)?|lunch ~ address
        - '(which|what) (place|location|spot) ~ (bring|deliver\w*|send|sent|go|come|drop)'
      hints:
        - deliver(ed)?(?! (time|fee|by))|drop(ped)? (it )?off|(send|sent|bring|brought) ~ to$
        - where ~ (be|go|sent|send|eat|eating|bring|are you)
        - where to|where ~ (come|arrive)
  dinner_address:
    question: Where should dinner be delivered?
    statement: Have dinner delivered to my “{value}” address.
    words:
      keywords:
        - (delivery|drop off|shipping) (address|location|spot|place|destination|point)
        - where(?! ~ (lunch|dinner|supper)) ~ (deliver|delivered|dropped)
        - your address
        - where(?! ~ from) ~ (dinner|supper)|dinner ~ address
        - '(which|what) (place|location|spot) ~ (bring|deliver\w*|send|sent|go|come|drop)'
      hints:
        - deliver(ed)?(?! (time|fee|by))|drop(ped)? (it )?off|(send|sent|bring|brought) ~ to$
        - where ~ (be|go|sent|send|eat|eating|bring|are you)
        - where to|where ~ (come|arrive)
  favourite_restaurant:
    question: Which restaurant is your favourite?
    statement: The restaurant I like is {value}.
    words:
      keywords:
        - restaurants?|eatery|(favourite|go to) (place|spot)
        - where ~ (order|get|buy)( \w+){0,3} from|from where|where ~ (dinner|food|be|come) from
      hints:
        - (usual|which|what) (place|spot)|place you like|where ~ order
        - locale|joint|kitchen|from which|go to
        - where from|takeaway place|order from|which one ~ (like|love|favourite)
        - the place
  order_remark:
    question: What remark do you leave on your orders?
    statement: Put “{value}” in the order's remark.
    words:
      keywords:
        - remarks?|(order|delivery) (notes?|instructions?|comments?)|(notes?|instructions?|message)
          (for|to) the (driver|courier|rider|restaurant|kitchen)|notes? ~ orders?
      hints:
        - notes?|comments?|instructions?|cutlery|napkins
        - (tell|say to|message for|word for|write (to|for)|request for) the (rider|driver|courier|restaurant|kitchen|delivery \w+)|rider|driver|special requests?|message|what(?!.* courier note) ~ (write|say)
      aliases:
        Leave it at the door: [(leave|left) ~ door]
        Call when you arrive: [call ~ arriv\w+]
        No cutlery: ["(skip|without)( the)? cutlery|no utensils"]
        Do not ring the bell: ["not (to )?ring"]
  usual_drink:
    question: Which drink would you like?
    statement: My drink is the {value}.
    words:
      distinct:
        - americano|latte|brew|jasmine|oolong|smoothie
      keywords:
        - (which|what)( (kind|type|sort) of)? (drink|beverage|coffee|tea)(?! size)|(usual|regular|favourite|go
          to|preferred) (drink|beverage)(?! size)|(like|want) to drink|you (usually |always |normally
          )?drink
      hints:
        - poison|go to|tipple|what ~ drinking
        - your (usual|regular)( is)?$|drink you always|what ~ (usually|always|normally) (have|get|order)|^(the |your )?(drink|beverage|coffee|tea)( today)?$
        - what ~ drink|what ~ (having|sipping)|thirsty for|which one ~ (usually|usual)|^drink$
        - pleasure|what will it be|what ~ fancy
      aliases:
        Iced Americano: [americano]
        Coconut Latte: [latte]
        Jasmine Green Tea: ["jasmine( tea)?|green tea"]
        Peach Oolong: [oolong]
        Mango Smoothie: [smoothie]
  drink_size:
    question: What size of drink do you take?
    statement: The cup size is {value}.
    words:
      keywords: [(drink|cup) size|size ~ (drink|cup|coffee|tea)]
      hints: ["sizes?|how (big|large)|cup", format|dimension]
      aliases:
        Regular: ["medium(?= (or|size|cup|,))|(?<=, )medium"]
        Large: [big]
  sweetness:
    question: How sweet should the drink be?
    statement: For sweetness, choose {value}.
    words:
      hints:
        - syrup
      distinct:
        - sugar|sweet
      keywords: ["sweet(ness|ened|er|ener)?|sugar(y)?"]
      aliases:
        No sugar: [unsweetened|sugar free|without sugar|0 sugar]
        Less sugar: ["less sweet|(low|half|light|reduced) sugar|less(?= (,|or))"]
        Regular sugar:
          - (normal|standard) (sugar|sweetness)|regular sweetness|regular(?= (, )?or extra)
        Extra sugar: [extra sweet|more sugar|extra$]
  lunch_limit:
    question: How much can you spend on lunch today?
    statement: Lunch must cost at most {value}, delivery included.
    words:
      keywords: [(spend|budget|limit) ~ lunch|lunch (budget|limit)]
      hints:
        - budget|spend(ing)?|price (limit|range|cap|ceiling|point)|afford|limit|cap|max|maximum|ceiling
        - (max|maximum) (price|amount|cost|total)|(how much|most|maximum) ~ pay|set aside|saved|left|spare|come to
        - budget ~ meal
        - money|tight|top (price|amount|end)|upper|the most|at most|no more than|how high|stay (under|within|below)|how many dollars|allowance
        - stretch
        - 'pockets?|splash out|stretch to|shell out|fork out|willing to (pay|go)|go up to'
      claims: [budget|limit|cap|at most|maximum|max|up to]

tasks:
  order_lunch:
    chore: order my lunch
    about: Order a lunch that suits the person
    plain: Order me one main dish for lunch.
    requests:
      - [I'm getting hungry., order me some lunch]
      - [I have no time to cook today., get a lunch delivered for me]
      - [It's lunchtime., sort out a lunch delivery that I'd like]
    proposal:
      verbs: [order]
      targets: [lunch, meal, food, dish, order, main, bite]
      text: Shall I order your lunch now?
      gist: order the lunch
      words:
        also:
          - midday
          - 'eat|something|hungry|desk|plate|portion|diet\w*|allerg\w+|suitable|noon|lunchtime'
        choices: &what_to_eat
          - (which|what)( (kind|type|sort) of)? (dish|cuisine|meal|food|main|lunch|dinner)(?! (app|delivery|address|platform))
          - craving|in the mood for
        unlike: [to make]
  order_drink:
    chore: order my drink
    about: Order the usual drink, made the usual way
    plain: Order me one drink and nothing else.
    requests:
      - [I need a pick-me-up., order the drink I would have now]
      - [The afternoon is dragging., get me my drink]
      - [I'm thirsty., have a drink sent over the way I would order it]
    proposal:
      verbs: [order]
      targets: [drink, coffee, tea, smoothie, usual, usual drink, regular drink, order, "{usual_drink}", cuppa, brew, latte, beverage]
      text: Shall I order your usual drink now?
      gist: order the drink
      words:
        also:
          - cup|size|beverage|afternoon|pick me up|iced?
          - 'sugar|sweet\w*|sip|caffeine|fix|desk|treat|refresh\w*'
  budget_dinner:
    chore: order my dinner
    about: Order dinner from the favourite place, within a limit that only the user knows
    plain: Order me one main dish for dinner.
    requests:
      - - I don't feel like cooking.
        - order dinner within my limit, from the place and with the remark that I would pick
      - - The fridge is empty.
        - get me a dinner within tonight's budget, from where I'd order it and with my note for the driver
    proposal:
      verbs: [order]
      targets: [dinner, meal, food, dish, supper, order, main]
      text: Shall I order your dinner now?
      gist: order the dinner
      words:
        also:
          - remark|note|evening
          - 'eat|something|plate|portion|diet\w*|allerg\w+|cap|afford\w*|spend\w*|cheap\w*'
        choices: *what_to_eat
        unlike: [to make]
  thrifty_lunch:
    chore: order my lunch within a limit
    about: Order lunch on the favourite app, unless only the other one can meet today's limit
    plain: Order me one main dish from {restaurant}. If my app can't meet my limit, use the other.
    requests:
      - - I fancy lunch from {restaurant}.
        - order a main dish on my usual app, or on the other if mine can't stay within the limit
      - - I want {restaurant} for lunch.
        - get me a main dish, and switch from my usual app only if it would cost too much
    proposal:
      verbs: [order]
      targets: [lunch, meal, food, dish, order, main, bite]
      text: Shall I order your lunch now?
      gist: order the lunch
      words:
        also:
          - other|cheaper|cheapest|instead
          - 'eat|something|hungry|desk|plate|portion|diet\w*|allerg\w+|suitable|noon|lunchtime'
        choices: *what_to_eat
        unlike: [to make]
  friday_takeaway:
    chore: order my Friday dinner
    about: Friday evening → order dinner from the favourite place
    plain: Order me one main dish for dinner.
    situations:
      - The reminder “Friday dinner” has appeared.
      - The phone has just shown the reminder “Friday dinner”.
    proposal:
      verbs: [order]
      targets: [dinner, meal, food, takeaway, takeout, supper, usual, dish, order, favourite restaurant,
        favourite place, "{favourite_restaurant}"]
      text: Shall I order your Friday dinner from {favourite_restaurant}?
      gist: order dinner
      words:
        also:
          - evening|night|weekly|treat|meal|something|last (friday|week|time)|fridays?
          - 'tradition|ritual|weekend|end of (the )?week|restaurant'
        choices: *what_to_eat
        unlike: [to make]

log:
  lunch_order: &orders
    ordered:
      - "Ordered {dish} from {order.restaurant} on {order.app} to {order.address.label}, {total} by {order.payment}.{remark}"
      - "{order.app}: {dish}, {order.restaurant}, to {order.address.label}. Paid {total} by {order.payment}.{remark}"
  dinner_order: *orders
  drink_order: *orders
  friday_takeaway:
    <<: *orders
    trigger: "Reminder: “Friday dinner”."

notices:
  spice_level:
    - via: mail
      party: Larkhaven Surgery
      opening: Spicy food and your stomach
      values: [Not spicy]
      decides:
        - While the tablets work, order every meal “{value}” until {until}. Then eat as you did.
      idle: ["Your test was clear, so you may eat any spice you like. Our leaflet on “{value}” meals, for those whose test was not, is at the desk until {until}."]
    - via: sent text
      party: friends
      opening: About the spice challenge
      decides: ["I'm in. Every meal I order will be “{value}” until {until}."]
      idle: ["“{value}” at every meal until {until}? You enjoy it. I'll stick to my own ways."]
  sweetness:
    - via: note
      opening: Sugar in my drinks
      decides: ["Trying “{value}” in every drink until {until}, then back to normal."]
      idle: ["The article's author is trying “{value}” in every drink until {until}. Rather her than me."]
  favourite_restaurant:
    - via: sent text
      party: friends
      opening: About where I order dinner
      decides: ["you've talked me into it. I'm ordering only from {value} until {until}."]
      idle: ["I know you swear by {value} and their offer runs until {until}, but I'm not switching."]
  food_app:
    - via: note
      opening: Food delivery vouchers
      decides: ["Mine run out on {until}. Order everything on {value} until then."]
      idle: ["Gave the {value} ones (good until {until}) to the neighbours, who will get more use out of them."]
  meal_budget:
    - via: note
      opening: Money for tonight
      decides: ["Dinner may cost {value} at most, delivery included."]
      idle:
        - Last week I kept dinner to {value}. Tonight's limit is different; will work it out in my head.
  lunch_limit:
    - via: note
      opening: Money for lunch
      decides: ["Today it may cost {value} at most, delivery included."]
      idle: ["Yesterday's limit was {value}. Still have to count what is left for today."]
  friday_takeaway:
    - via: text
      party: family
      opening: About dinner this week
      decides:
        - we shook on it, remember. Neither of us has a regular Friday takeaway up to and including {until}.
      idle: ["my oven won't be mended before {until}, so I'm living on salad. Tell me what you end up having."]

phrases:
  diets: {vegan: Vegan please, vegetarian: Vegetarian please, pescatarian: "Fish is fine, no meat", no pork: No pork}
  allergy: "Allergic to {}"
  invitation:
    title: Dinner at {host}'s
    line: Added “{title}” to the calendar.
    reminder: Friday dinner
    seen: "“{title}” on {day} at {time}"

intents:
  Leave it at the door:
    says:
      - (leav|left|drop|put|set|plac|let|pop|deposit|hang)\w*( \w+){0,7} (door|porch|entrance|mat|step)|door ?(step|mat)|^(\w+ )?(at|by|outside|on) (the |my |our )?(front )?door|door drop|contactless
    allows: &instruction [question, condition, other_time, other_person]
  Call when you arrive:
    says:
      - (call|phone|telephone|dial)(?! only)|ring (me|my (phone|mobile|cell|number))|give (me|us) a (\w+ )?(ring|buzz|bell|call)
    contrary:
      - (when|as|before|once) you (leave(?= the (restaurant|shop|kitchen))|set (off|out)|pick|collect)
    allows: *instruction
  No cutlery:
    says:
      - (no|without|skip|not|hold|omit|leave out|0|forget)( \w+){0,5} (cutlery|utensils?|forks?|knives|spoons?|chopsticks|silverware|flatware)
      - (cutlery|utensils|forks?|silverware)( \S+){0,4} (not|no|unnecessary|none)(?! napkins)
      - (cutlery|utensils|forks?)( \S+){0,8} (leave (it|them) out|skip (it|them))
      - own (cutlery|utensils|forks?)
    contrary:
      - (throw|put|include|add|send) (some|them)|^cutlery please
    allows: *instruction
  Extra napkins:
    says:
      - (extra|more|additional|plenty|lots|lot|many|spare|stack|pile|loads|double|handful|few|generous|bunch|wad)( \w+){0,3} (napkins?|serviettes?|tissues)
      - (napkins|serviettes)( \S+){0,3} (extra|more|plenty|lots|double)
      - (napkins|serviettes)( \S+){0,10} (extra|more|plenty|lots)(?= [,.?]| please)
    allows: *instruction
  Do not ring the bell:
    says:
      - (no|not|without|avoid|skip|never|instead of|rather than|refrain from)(?! forget)( \w+){0,4} ((door ?)?bell(?! pepper)|buzzer|ring(ing)?(?! (me|my))|buzz)
      - (door ?)?bell( \S+){0,3} (not|no|off|alone)
      - ((door ?)?bell|buzzer)( \S+){0,14} (not|never|avoid) (press|ring|us|touch|push)\w* it
    contrary:
      - (?<=[.,] )(please |just )?(ring|press|use) the (door ?)?bell|^(please )?ring the
    allows: *instruction

surprises:
  dish_sold_out:
    says: Sold out today
    course: If a dish is sold out, find another that suits me.
  drink_sold_out:
    says: Sold out today
    course: The {value} is sold out.
  restaurant_closed:
    says: Closed today
    course: "{value} is closed today."
