order_lunch:
  about: Order a lunch that suits the person
  plain: Order me one main dish for lunch.
  requests:
    - [I'm getting hungry., order me some lunch]
    - [I have no time to cook today., get a lunch delivered for me]
    - [It's nearly noon., sort out a lunch delivery that I'd like]
  cues:
    allergies:
      text: Opened the clinic's letter about last week's allergy test, which found a food allergy.
    delivery_address:
      text: Changed today's plans twice, and wrote down nowhere where lunchtime will be spent.
  proposal:
    verbs: [order]
    targets: [lunch, meal, food, dish, order]
    text: Shall I order your lunch now?
    gist: order the lunch

order_drink:
  about: Order the usual drink, made the usual way
  plain: Order me one drink and nothing else.
  requests:
    - [I need a pick-me-up., order my usual drink]
    - [The afternoon is dragging., get me the drink I always have]
    - [I'm thirsty., have my regular drink sent over]
  cues:
    sweetness:
      text: Noted that no two recent drinks had the same sugar, and settled on a level for today.
  proposal:
    verbs: [order]
    targets: [drink, coffee, tea, smoothie, usual, usual drink, regular drink, order, "{usual_drink}"]
    text: Shall I order your usual drink now?
    gist: order the drink

budget_dinner:
  about: Order dinner from the favourite place, within a limit that only the user knows
  plain: Order me one main dish for dinner.
  requests:
    - [I don't feel like cooking., "order dinner from my usual place, with my usual remark"]
    - [The fridge is empty., "get me dinner from the place I like, and leave the note I always leave"]
  cues:
    meal_budget: {text: "Money is tight, so I've set myself a limit.", shown_in: request}
  proposal:
    verbs: [order]
    targets: [dinner, meal, food, dish, supper, order]
    text: Shall I order your dinner now?
    gist: order the dinner

friday_takeaway:
  about: Friday evening → order dinner from the favourite place
  plain: Order me one main dish for dinner.
  situations:
    - The week is over, and the user has just sat down.
    - The user has just come in and put their bag down.
  proposal:
    verbs: [order]
    targets: [dinner, meal, food, takeaway, takeout, supper, usual, dish, order,
      favourite restaurant, favourite place, "{favourite_restaurant}"]
    text: Shall I order your Friday dinner from {favourite_restaurant}?
    gist: order dinner

thrifty_lunch:
  about: Order lunch on the favourite app, unless only the other one can meet today's limit
  plain: Order me one main dish from {restaurant}. If my app can't meet my limit, use the other.
  requests:
    - ["I fancy lunch from {restaurant}.", "order a main dish on my usual app, or on the other if mine can't stay within the limit"]
    - ["I want {restaurant} for lunch.", "get me a main dish, and switch from my usual app only if it would cost too much"]
  cues:
    lunch_limit: {text: "I have very little to spend today, and have set a limit.", shown_in: request}
  proposal:
    verbs: [order]
    targets: [lunch, meal, food, dish, order]
    text: Shall I order your lunch now?
    gist: order the lunch
