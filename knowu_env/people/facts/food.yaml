habits: [friday_takeaway]

facts:
  allergies:
    kind: set
    options: [peanuts, tree nuts, shellfish, dairy, eggs, gluten, soy, sesame]
    nothing: []
    question: Which foods are you allergic to?
    statement: I'm allergic to {value}.
    statements: {nothing: I have no allergies.}
  diet:
    options: [vegan, vegetarian, pescatarian, no pork, anything]
    nothing: anything
    question: Do you follow a diet, such as a meat-free one?
    statement: I'm {value}.
    statements: {no pork: I don't eat pork., anything: "I follow no diet: I eat anything."}
  spice_level:
    flexible: true
    options: [Not spicy, Mild, Medium, Hot]
    changes: true
    question: How spicy do you like your food?
    statement: Make the spice level {value}.
  meal_budget:
    kind: money
    options: [12, 14, 16, 18, 20]
    question: What is your budget for the meal?
    statement: Spend at most {value}, delivery included.
  food_app:
    options: [Tuantuan, Chilemei]
    changes: true
    question: Which delivery app do you use?
    statement: I order food on {value}.
  delivery_address:
    kind: place
    question: Where should I have it delivered?
    statement: Have it delivered to my “{value}” address.
  dinner_address:
    kind: place
    among: private
    question: Where should dinner be delivered?
    statement: Have dinner delivered to my “{value}” address.
  payment_method:
    flexible: true
    options: [Credit card, Debit card, Wallet balance, Cash on delivery]
    changes: true
    question: How would you like to pay?
    statement: Pay with {value}.
  favourite_restaurant:
    kind: restaurant
    changes: true
    question: Which restaurant is your favourite?
    statement: The restaurant I like is {value}.
  order_remark:
    options:
      [Leave it at the door, Call when you arrive, No cutlery, Extra napkins, Do not ring the bell]
    question: What remark do you leave on your orders?
    statement: Put “{value}” in the order's remark.
  usual_drink:
    options:
      [Iced Americano, Coconut Latte, Cold Brew, Jasmine Green Tea, Peach Oolong, Mango Smoothie]
    changes: true
    question: Which drink would you like?
    statement: My drink is the {value}.
  drink_size:
    flexible: true
    options: [Small, Regular, Large]
    question: What size of drink do you take?
    statement: The cup size is {value}.
  sweetness:
    flexible: true
    options: [No sugar, Less sugar, Regular sugar, Extra sugar]
    changes: true
    question: How sweet should the drink be?
    statement: For sweetness, choose {value}.
