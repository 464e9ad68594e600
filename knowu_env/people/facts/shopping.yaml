habits: [pay_rent, restock, split_dinner]

facts:
  shop_app:
    options: [Baobox, Jinglo]
    question: Which shopping app do you use?
    statement: I shop on {value}.
  parcel_address:
    kind: place
    question: Which address do your parcels go to?
    statement: Have parcels sent to my “{value}” address.
  courier:
    options: [Parcelark, Dashmule, Pigeonway, Zipkite]
    changes: true
    question: Which courier do you use?
    statement: My courier is {value}.
  courier_note:
    options: [Leave it with a neighbour, Put it in the locker, Leave it at reception,
      Text me before you come, Ask for a signature]
    question: What should the courier note say?
    statement: Put “{value}” in the courier note.
  shoe_size:
    kind: number
    options: [36, 37, 38, 39, 40, 41, 42, 43, 44, 45]
    question: What is your shoe size?
    statement: My shoe size is {value}.
  shoe_style:
    options: [Running Shoes, Hiking Boots, Loafers, Canvas Shoes, Sandals]
    changes: true
    question: What style of shoes do you wear?
    statement: The style I wear is {value}.
  shoe_colour:
    options: [Black, White, Blue, Grey]
    question: What colour of shoes do you like?
    statement: I like my shoes in {value}.
  laptop_priority:
    options: [low weight, long battery life, large storage, a big screen]
    question: What matters most to you in a laptop?
    statement: What I want most in a laptop is {value}.
  laptop_budget:
    kind: money
    lasting: false
    options: [600, 900, 1200, 1500]
    question: What is your budget for the laptop?
    statement: Spend at most {value} on the laptop, shipping included.
  disliked_colour:
    options: [Red, Green, Yellow, Pink]
    question: Which colour do you dislike?
    statement: Take everything in {value} out of the cart.
  unwanted_category:
    options: [Snacks, Beauty, Toys, Garden]
    question: Which category do you take out of your cart?
    statement: Take everything from the category {value} out of the cart.
  cart_limit:
    kind: money
    options: [30, 50, 70, 90]
    question: What is the price limit for an item in your cart?
    statement: Take every item that costs over {value} out of the cart.
  laundry_brand:
    options: [Sudsley, Brightmoor, Lavella, Purewick, Fernwash]
    question: Which brand of laundry liquid do you buy?
    statement: My laundry liquid is {value}.
  lunch_limit:
    kind: money
    lasting: false
    options: [10, 12]
    question: How much can you spend on lunch today?
    statement: Lunch must cost at most {value}, delivery included.
  wallet_method:
    options: [Wallet balance, Debit card, Credit card]
    question: Which account should the money come from?
    statement: In Wallet, pay from {value}.
  family_gift:
    kind: money
    options: [40, 50, 60, 80]
    question: How much do you give a relative?
    statement: I give a relative {value}.
  friend_gift:
    kind: money
    options: [15, 20, 25, 30]
    question: How much do you give a friend?
    statement: I give a friend {value}.
  loan_amount:
    kind: money
    lasting: false
    options: [45, 70, 120, 150, 200]
    question: How much do you need to borrow?
    statement: I need {value}.
  loan_channel:
    options: [text message, mail, Wallet request]
    question: Do you ask for money by text, by mail or in Wallet?
    statement: Ask by {value}.
  loan_promise:
    options: [on payday, next week, next month, in two instalments]
    question: When do you promise to repay it?
    statement: Say that I'll repay it {value}.
