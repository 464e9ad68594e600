# What there is to know about a person. The fields are those of `Fact` in facts.py.

# Food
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
  options: [Small, Regular, Large]
  question: What size of drink do you take?
  statement: The cup size is {value}.
sweetness:
  options: [No sugar, Less sugar, Regular sugar, Extra sugar]
  changes: true
  question: How sweet should the drink be?
  statement: For sweetness, choose {value}.

# Sleep
wake_time:
  kind: time
  options: ["05:45", "06:15", "06:30", "06:45", "07:00", "07:15", "07:30"]
  question: When do you get up on weekdays?
  statement: On weekdays I get up at {value}.
weekend_wake_time:
  kind: time
  options: ["07:45", "08:00", "08:20", "08:30", "08:45", "09:00", "09:30", "10:15"]
  changes: true
  question: What time do you want to get up on Saturday?
  statement: Wake me at {value} on Saturday.
alarm_sound:
  options: [Birdsong, Chimes, Harp, Marimba, Ocean, Piano, Radar]
  changes: true
  question: Which alarm sound do you want?
  statement: Use the {value} sound for the alarm.
alarm_lead:
  kind: minutes
  options: [45, 60, 75, 90, 120]
  question: How long before the appointment should the alarm ring?
  statement: The alarm should ring {value} before the appointment.
night_brightness:
  kind: percent
  options: [10, 20, 30, 40]
  changes: true
  question: What brightness do you want at night?
  statement: At night, brightness goes to {value}.
night_ring_volume:
  kind: percent
  options: [0, 10, 20, 30, 40]
  question: What ring volume do you want at night?
  statement: At night, ring volume goes to {value}.
night_alarm_volume:
  kind: percent
  options: [40, 50, 60, 100]
  question: What alarm volume do you want?
  statement: At night, alarm volume goes to {value}.

# People
absence_contact:
  kind: contact
  among: work
  question: Who should I tell that you are off?
  statement: The person to tell when I'm off is {value}.
absence_channel:
  options: [text message, mail]
  question: Should I tell them by text or by mail?
  statement: Tell them by {value}.
back_on:
  kind: weekday
  lasting: false
  options: [Wednesday, Thursday, Friday]
  question: Which day will you be back?
  statement: I'll be back on {value}.
late_minutes:
  kind: minutes
  lasting: false
  options: [10, 15, 20, 25, 35, 40]
  question: How late will you be?
  statement: I'll be {value} late.
sign_off:
  options: [Cheers, Talk soon, Take care, Hugs, Ciao]
  changes: true
  question: How do you sign off your texts?
  statement: I end texts to friends with “{value}”.
contact_name_style:
  options: [Sam Reed, Sam Plumber, Plumber Sam, Sam Reed (plumber), Reed the plumber]
  question: How should I write the contact's name?
  statement: I would save a plumber called Sam Reed as “{value}”; follow that pattern.
service_label:
  options: [Services, Home, Useful]
  question: Which label should the contact get?
  statement: Tradespeople get the label {value}.

# Calendar
catch_up_time:
  kind: time
  options: ["12:30", "15:00", "16:30", "17:45", "18:30", "19:15"]
  changes: true
  question: What time should the catch-up start?
  statement: Start the catch-up at {value}.
catch_up_length:
  kind: minutes
  options: [30, 45, 60, 90]
  question: How long should the catch-up last?
  statement: The catch-up lasts {value}.
catch_up_place:
  kind: venue
  options: [Juniper Cafe, Harbour Park, The Copper Kettle, Corner Bakery, Riverside Terrace]
  question: Where do you want to meet?
  statement: We'll meet at {value}.
reminder_minutes:
  kind: minutes
  options: [5, 10, 15, 30, 60]
  question: How far ahead do you want the reminder?
  statement: Set the reminder to {value} before.

# Paperwork
bill_folder:
  kind: folder
  options: [Documents/Bills, Documents/Finance, Documents/Household, Documents/Paperwork]
  changes: true
  question: Which folder do your bills go in?
  statement: Bills go in {value}.
bill_name_style:
  options: [2025-07 water, water-july, Water bill Jul 2025, bill_water_202507, July water]
  question: How do you name your bills?
  statement: I would name the water bill for July 2025 “{value}.pdf”; follow that pattern.
receipt_contact:
  kind: contact
  among: work
  changes: true
  question: Who should I send the receipt to?
  statement: Receipts go to {value}.
receipt_copy:
  kind: contact
  among: family
  question: Who should be in Cc?
  statement: Put {value} in Cc.
report_recipient:
  kind: contact
  among: work
  question: Who gets your weekly report?
  statement: The weekly report goes to {value}.

# Out and about
commute_mode:
  options: [bus, bicycle, subway, car, foot]
  question: How do you commute?
  statement: I commute by {value}.
  statements: {foot: I commute on foot.}
shop_app:
  options: [Baobox, Jinglo]
  question: Which shopping app do you use?
  statement: I shop on {value}.
shoe_size:
  kind: number
  options: [36, 37, 38, 39, 40, 41, 42, 43, 44, 45]
  question: What is your shoe size?
  statement: My shoe size is {value}.
post_visibility:
  options: [Public, Friends, Close friends, Only me]
  question: Who may see your posts?
  statement: My posts are set to {value}.
