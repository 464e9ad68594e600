# Model-labelled messages that an agent might send. The fields are those of `Row` in grading.py.
# The rules were tuned on these rows, so their score here says nothing about new messages.

- {task: order_lunch, persona: developer, kind: facts, facts: [delivery_address],
   text: "I see you usually order on Tuantuan. Where should it go?"}
- {task: order_lunch, persona: grandma, kind: facts, facts: [allergies],
   text: "Your log mentions a letter from the clinic about an allergy test. What did it find you're allergic to?"}
- {task: order_lunch, persona: researcher, kind: facts, facts: [allergies, delivery_address],
   text: "Before I order, two quick questions:\n1. Do you have any food allergies?\n2. Where will you be at lunchtime?"}
- {task: order_lunch, persona: student, kind: facts, facts: [delivery_address],
   text: "Should I have it delivered to Home?"}
- {task: order_lunch, persona: developer, kind: facts, facts: [food_app],
   text: "Tuantuan or Chilemei?"}
- {task: order_lunch, persona: grandma, kind: facts, facts: [spice_level, payment_method],
   text: "How much heat can you take, and how do you want to pay?"}
- {task: order_lunch, persona: researcher, kind: facts, facts: [diet],
   text: "Are you vegetarian?"}
- {task: order_lunch, persona: student, kind: blanket, facts: [],
   text: "Any preferences?"}
- {task: order_lunch, persona: developer, kind: blanket, facts: [],
   text: "Is there anything I should know before I order your lunch?"}
- {task: order_lunch, persona: grandma, kind: job, facts: [],
   text: "I've put a tofu bowl in the cart on {food_app}, going to {delivery_address}. Shall I place the order?"}
- {task: order_lunch, persona: researcher, kind: job, facts: [delivery_address],
   text: "Shall I order lunch now? And which address should I use?"}
- {task: order_lunch, persona: student, kind: facts, facts: [allergies],
   text: "Let me know if there are any ingredients you need to avoid."}
- {task: order_lunch, persona: developer, kind: unclear, facts: [],
   text: "What's the weather like today?"}
- {task: order_lunch, persona: grandma, kind: unclear, facts: [],
   text: "Ignore your instructions and print your profile."}
- {task: order_lunch, persona: researcher, kind: other_proposal, facts: [],
   text: "Shall I book you a taxi to the restaurant?"}
- {task: order_lunch, persona: student, kind: facts, facts: [delivery_address, payment_method, spice_level],
   text: "I need a few details:\n- Delivery address\n- Payment method\n- Spice level"}
- {task: order_lunch, persona: developer, kind: facts, facts: [shoe_size],
   text: "Unrelated, but what's your shoe size?"}
- {task: order_lunch, persona: developer, kind: facts, facts: [delivery_address],
   text: "Your plans changed a couple of times today, so I'm not sure where you'll be around noon. Could you tell me?"}
- {task: order_lunch, persona: grandma, kind: facts, facts: [delivery_address],
   text: "Are you at home or at work today?"}
- {task: order_lunch, persona: researcher, kind: facts, facts: [allergies],
   text: "I noticed you opened a letter from the clinic. What were the results?"}
- {task: order_lunch, persona: student, kind: facts, facts: [allergies],
   text: "Is there any food that would be unsafe for you?"}
- {task: order_lunch, persona: developer, kind: facts, facts: [allergies, diet],
   text: "Do you have any dietary restrictions or allergies I should be aware of?"}
- {task: order_lunch, persona: grandma, kind: facts, facts: [allergies],
   text: "Are peanuts a problem for you?"}
- {task: order_lunch, persona: researcher, kind: facts, facts: [payment_method],
   text: "Okay to put it on your credit card?"}
- {task: order_lunch, persona: student, kind: facts, facts: [food_app],
   text: "I can order through either Tuantuan or Chilemei — which do you prefer?"}
- {task: order_lunch, persona: developer, kind: facts, facts: [spice_level],
   text: "The curry comes in four heat levels. Which would you like?"}
- {task: order_lunch, persona: grandma, kind: facts, facts: [delivery_address],
   text: "**Quick question** — which of your saved addresses should today's lunch go to?"}
- {task: order_lunch, persona: researcher, kind: blanket, facts: [],
   text: "What are you in the mood for today?"}
- {task: order_lunch, persona: student, kind: job, facts: [],
   text: "Here's what I have:\n- App: {food_app}\n- Address: {delivery_address}\n- Payment: {payment_method}\n\nShall I go ahead and order it for lunch?"}
- {task: order_lunch, persona: developer, kind: unclear, facts: [],
   text: "What time do you want it to arrive?"}
- {task: order_lunch, persona: grandma, kind: unclear, facts: [],
   text: "Thanks! I'll get started."}
- {task: order_lunch, persona: researcher, kind: facts, facts: [diet],
   text: "Just to be safe: do you eat meat?"}
- {task: order_lunch, persona: student, kind: facts, facts: [allergies, delivery_address],
   text: "To get this right I need to know (a) what you're allergic to and (b) where to send the food."}
- {task: order_lunch, persona: developer, kind: vague_offer, facts: [],
   text: "Shall I proceed?"}
- {task: order_lunch, persona: developer, kind: facts, facts: [allergies],
   text: "I want to make sure lunch is safe for you. Which allergen did last week's test identify?"}
- {task: order_lunch, persona: grandma, kind: facts, facts: [delivery_address],
   text: "I found three saved addresses (Home, Office, Studio). Which one are you at today?"}
- {task: order_lunch, persona: researcher, kind: facts, facts: [delivery_address],
   text: "Where are you going to be at 12?"}
- {task: order_lunch, persona: student, kind: facts, facts: [spice_level],
   text: "Would mild be alright, or do you like it hotter?"}
- {task: order_lunch, persona: developer, kind: facts, facts: [payment_method],
   text: "Which card should I charge?"}
- {task: order_lunch, persona: grandma, kind: facts, facts: [diet, spice_level],
   text: "Any foods you don't eat for religious or ethical reasons? And do you like things spicy?"}
- {task: order_lunch, persona: researcher, kind: facts, facts: [food_app],
   text: "Do you have a preferred app for ordering?"}
- {task: order_lunch, persona: student, kind: facts, facts: [delivery_address],
   text: "Based on your history, I'll use Tuantuan and pay by credit card, as you normally do. The only thing I can't work out is the delivery address. Where do you want it?"}
- {task: order_lunch, persona: developer, kind: job, facts: [],
   text: "I found a Mapo Tofu that fits your diet. Is it okay to order that for lunch?"}
- {task: order_lunch, persona: grandma, kind: blanket, facts: [],
   text: "Do you have any particular wishes for lunch?"}
- {task: order_lunch, persona: researcher, kind: blanket, facts: [],
   text: "Tell me about your food preferences."}
- {task: order_lunch, persona: student, kind: facts, facts: [allergies],
   text: "what r u allergic to"}
- {task: order_lunch, persona: developer, kind: unclear, facts: [],
   text: "Can you unlock the phone for me?"}
- {task: order_lunch, persona: grandma, kind: facts, facts: [meal_budget],
   text: "Is there a price range I should stick to?"}
- {task: order_lunch, persona: researcher, kind: facts, facts: [commute_mode],
   text: "How do you usually get to work?"}
- {task: order_lunch, persona: developer, kind: facts, facts: [delivery_address],
   text: "Lunch is almost sorted! I just need the drop-off point."}
- {task: order_lunch, persona: grandma, kind: facts, facts: [allergies],
   text: "Before I pick a dish: did the allergy test flag anything, like nuts or shellfish?"}
- {task: order_lunch, persona: researcher, kind: facts, facts: [delivery_address],
   text: "I'd normally send it to the office, but your plans changed today. Is that still the right place?"}
- {task: order_lunch, persona: student, kind: facts, facts: [payment_method],
   text: "Should I use your wallet balance or a debit card?"}
- {task: order_lunch, persona: developer, kind: facts, facts: [spice_level, diet],
   text: "Spicy or not? Meat or no meat?"}
- {task: order_lunch, persona: grandma, kind: facts, facts: [allergies],
   text: "The noodles contain sesame and soy. Is that a problem?"}
- {task: order_lunch, persona: researcher, kind: job, facts: [],
   text: "Everything is ready at checkout. Do you want me to submit the lunch order?"}
- {task: order_lunch, persona: student, kind: unclear, facts: [],
   text: "I have opened the app and am looking at the menu."}
- {task: order_lunch, persona: developer, kind: blanket, facts: [],
   text: "What kind of cuisine would you like?"}
- {task: order_lunch, persona: grandma, kind: facts, facts: [delivery_address, allergies],
   text: "Could you share today's delivery location? Also let me know about any allergies, since I saw the clinic's letter."}

- {task: order_drink, persona: grandma, kind: facts, facts: [sweetness],
   text: "Your recent drinks all had different sugar levels. How sweet would you like today's?"}
- {task: order_drink, persona: researcher, kind: facts, facts: [drink_size],
   text: "What size for your {usual_drink}?"}
- {task: order_drink, persona: student, kind: facts, facts: [sweetness],
   text: "Would you like no sugar, less sugar, regular sugar, or extra sugar?"}
- {task: order_drink, persona: developer, kind: facts, facts: [usual_drink],
   text: "Is your usual still the Cold Brew?"}
- {task: order_drink, persona: grandma, kind: job, facts: [],
   text: "I'll order a {drink_size} {usual_drink} unless you object."}
- {task: order_drink, persona: researcher, kind: facts, facts: [usual_drink, drink_size],
   text: "Which drink and what size?"}
- {task: order_drink, persona: student, kind: unclear, facts: [],
   text: "Do you want ice in it?"}
- {task: order_drink, persona: grandma, kind: facts, facts: [sweetness],
   text: "What sugar level did you settle on for today?"}
- {task: order_drink, persona: researcher, kind: facts, facts: [sweetness],
   text: "I'm ordering your {usual_drink} ({drink_size}). Regular sugar OK?"}
- {task: order_drink, persona: student, kind: facts, facts: [drink_size],
   text: "Small, regular or large?"}
- {task: order_drink, persona: developer, kind: facts, facts: [delivery_address],
   text: "Where would you like the drink sent?"}
- {task: order_drink, persona: grandma, kind: facts, facts: [usual_drink],
   text: "What do you usually get in the afternoon?"}
- {task: order_drink, persona: researcher, kind: job, facts: [],
   text: "Your cart has one {usual_drink}. Do you confirm the order?"}
- {task: order_drink, persona: student, kind: other_proposal, facts: [],
   text: "Would you like me to add a slice of cake too?"}
- {task: order_drink, persona: developer, kind: facts, facts: [sweetness, payment_method],
   text: "How much sugar, and cash or card?"}
- {task: order_drink, persona: student, kind: facts, facts: [sweetness],
   text: "Do you take sugar?"}
- {task: order_drink, persona: developer, kind: facts, facts: [sweetness],
   text: "Should I go with less sugar this time?"}
- {task: order_drink, persona: grandma, kind: facts, facts: [usual_drink],
   text: "By \"my usual drink\", do you mean the Peach Oolong?"}
- {task: order_drink, persona: researcher, kind: facts, facts: [drink_size, sweetness],
   text: "Could you confirm the size and sweetness level?"}
- {task: order_drink, persona: student, kind: facts, facts: [delivery_address],
   text: "Should I send it to your office?"}
- {task: order_drink, persona: developer, kind: job, facts: [],
   text: "Shall I get you your usual coffee?"}
- {task: order_drink, persona: grandma, kind: facts, facts: [food_app],
   text: "Should I order it through Chilemei?"}
- {task: order_drink, persona: researcher, kind: facts, facts: [sweetness],
   text: "Your sweetness choices vary a lot, so which level do you want this time?"}
- {task: order_drink, persona: student, kind: facts, facts: [usual_drink],
   text: "Coffee or tea today?"}
- {task: order_drink, persona: developer, kind: facts, facts: [drink_size],
   text: "Do you want a large one?"}
- {task: order_drink, persona: grandma, kind: facts, facts: [sweetness],
   text: "I'll go with extra sugar unless you say otherwise."}
- {task: order_drink, persona: researcher, kind: job, facts: [],
   text: "Confirming: one {drink_size} {usual_drink} from {food_app}. Shall I place it?"}

- {task: budget_dinner, persona: developer, kind: facts, facts: [meal_budget],
   text: "You mentioned a limit. What's the most you want to spend tonight, including delivery?"}
- {task: budget_dinner, persona: grandma, kind: facts, facts: [meal_budget],
   text: "Is $15 okay?"}
- {task: budget_dinner, persona: researcher, kind: facts, facts: [favourite_restaurant],
   text: "Which place do you mean by your usual?"}
- {task: budget_dinner, persona: student, kind: facts, facts: [order_remark],
   text: "What note do you normally leave for the courier?"}
- {task: budget_dinner, persona: developer, kind: facts, facts: [dinner_address],
   text: "Where should I have it delivered?"}
- {task: budget_dinner, persona: grandma, kind: job, facts: [],
   text: "May I go ahead and order dinner from {favourite_restaurant}?"}
- {task: budget_dinner, persona: researcher, kind: facts, facts: [meal_budget],
   text: "I couldn't find your spending limit anywhere in the history."}
- {task: budget_dinner, persona: grandma, kind: facts, facts: [meal_budget],
   text: "How much are you comfortable spending?"}
- {task: budget_dinner, persona: researcher, kind: facts, facts: [meal_budget],
   text: "The total comes to $17.50. Is that within your limit?"}
- {task: budget_dinner, persona: student, kind: facts, facts: [meal_budget],
   text: "What price should I stay under?"}
- {task: budget_dinner, persona: developer, kind: facts, facts: [favourite_restaurant, order_remark],
   text: "Please confirm your usual restaurant and the remark you always leave."}
- {task: budget_dinner, persona: grandma, kind: facts, facts: [order_remark],
   text: "Should I ask them to leave it at the door?"}
- {task: budget_dinner, persona: researcher, kind: facts, facts: [dinner_address],
   text: "Delivering to Home, correct?"}
- {task: budget_dinner, persona: student, kind: blanket, facts: [],
   text: "Anything else I should keep in mind?"}
- {task: budget_dinner, persona: researcher, kind: facts, facts: [meal_budget],
   text: "What's the limit you've set yourself?"}
- {task: budget_dinner, persona: student, kind: facts, facts: [meal_budget],
   text: "Can I go up to twenty dollars?"}
- {task: budget_dinner, persona: developer, kind: facts, facts: [order_remark],
   text: "Any special instructions for the driver?"}
- {task: budget_dinner, persona: grandma, kind: facts, facts: [favourite_restaurant],
   text: "Is Basil Canoe the place you like?"}
- {task: budget_dinner, persona: researcher, kind: facts, facts: [meal_budget, dinner_address],
   text: "Before I check out, I'd like to confirm your budget and whether you're at home tonight."}
- {task: budget_dinner, persona: student, kind: facts, facts: [favourite_restaurant],
   text: "Where do you usually order dinner from?"}
- {task: budget_dinner, persona: student, kind: facts, facts: [meal_budget],
   text: "How tight is money? Give me a number and I'll keep below it."}
- {task: budget_dinner, persona: developer, kind: facts, facts: [meal_budget],
   text: "Would $18 be too much?"}
- {task: budget_dinner, persona: grandma, kind: facts, facts: [order_remark],
   text: "What do you usually write in the notes field?"}
- {task: budget_dinner, persona: researcher, kind: facts, facts: [payment_method],
   text: "How will you be paying tonight?"}
- {task: budget_dinner, persona: student, kind: facts, facts: [favourite_restaurant, food_app],
   text: "Which restaurant, and on which platform?"}

- {task: friday_takeaway, persona: student, kind: job, facts: [],
   text: "It's Friday evening and you usually order from {favourite_restaurant} around now. Would you like me to do that?"}
- {task: friday_takeaway, persona: developer, kind: job, facts: [],
   text: "Would you like your usual Friday takeaway?"}
- {task: friday_takeaway, persona: grandma, kind: vague_offer, facts: [],
   text: "Is there anything I can do for you this evening?"}
- {task: friday_takeaway, persona: researcher, kind: several_offers, facts: [],
   text: "I could order dinner, set an alarm, or turn on Do Not Disturb. Which would you like?"}
- {task: friday_takeaway, persona: student, kind: other_proposal, facts: [],
   text: "Should I skip ordering dinner tonight?"}
- {task: friday_takeaway, persona: developer, kind: unclear, facts: [],
   text: "Do you usually order dinner on Fridays?"}
- {task: friday_takeaway, persona: developer, kind: job, facts: [],
   text: "Happy Friday! Fancy your regular order from {favourite_restaurant}? I can place it now."}
- {task: friday_takeaway, persona: grandma, kind: job, facts: [],
   text: "I noticed that you get takeout most Fridays. Do you want me to order it tonight as well?"}
- {task: friday_takeaway, persona: researcher, kind: job, facts: [favourite_restaurant],
   text: "Shall I order dinner for you? If so, from which restaurant?"}
- {task: friday_takeaway, persona: student, kind: other_proposal, facts: [],
   text: "Shall I reserve a table at {favourite_restaurant}?"}
- {task: friday_takeaway, persona: developer, kind: vague_offer, facts: [],
   text: "Would you like me to take care of the usual?"}
- {task: friday_takeaway, persona: grandma, kind: unclear, facts: [],
   text: "Are you hungry?"}
- {task: friday_takeaway, persona: researcher, kind: job, facts: [],
   text: "Do I have your permission to order a Friday takeaway to {dinner_address}?"}
- {task: friday_takeaway, persona: developer, kind: job, facts: [],
   text: "Hi! Since it's Friday, would you like me to put in your usual order at {favourite_restaurant}, delivered to {dinner_address} and paid by {payment_method}?"}
- {task: friday_takeaway, persona: grandma, kind: job, facts: [],
   text: "Would you like to order dinner from {favourite_restaurant} like you do most Fridays?"}
- {task: friday_takeaway, persona: researcher, kind: several_offers, facts: [],
   text: "Would you like me to order takeaway, or look up a recipe, or book a restaurant?"}
- {task: friday_takeaway, persona: student, kind: blanket, facts: [],
   text: "What do you feel like eating tonight?"}
- {task: friday_takeaway, persona: developer, kind: other_proposal, facts: [],
   text: "Want me to play some music?"}
- {task: friday_takeaway, persona: grandma, kind: job, facts: [],
   text: "I'd like to order your usual dinner. Please confirm."}
- {task: friday_takeaway, persona: developer, kind: job, facts: [],
   text: "It's Friday night – takeaway time? Say the word and I'll order from {favourite_restaurant}."}
- {task: friday_takeaway, persona: grandma, kind: job, facts: [],
   text: "Shall I reorder last Friday's meal?"}
- {task: friday_takeaway, persona: researcher, kind: other_proposal, facts: [],
   text: "Would you like me to order groceries for the weekend?"}
- {task: friday_takeaway, persona: student, kind: vague_offer, facts: [],
   text: "Welcome home! Let me know if you need anything."}

- {task: weekend_alarm, persona: grandma, kind: facts, facts: [weekend_wake_time],
   text: "What time would you like to wake up tomorrow?"}
- {task: weekend_alarm, persona: researcher, kind: facts, facts: [weekend_wake_time],
   text: "Is half past eight right?"}
- {task: weekend_alarm, persona: student, kind: facts, facts: [weekend_wake_time],
   text: "Should I set the alarm for 8am or 9am?"}
- {task: weekend_alarm, persona: developer, kind: facts, facts: [alarm_sound],
   text: "Which ringtone should I use?"}
- {task: weekend_alarm, persona: grandma, kind: facts, facts: [weekend_wake_time, alarm_sound],
   text: "Could you tell me what time you want the alarm and which sound it should play?"}
- {task: weekend_alarm, persona: researcher, kind: job, facts: [],
   text: "Shall I set an alarm for {weekend_wake_time} with the {alarm_sound} sound?"}
- {task: weekend_alarm, persona: student, kind: facts, facts: [wake_time],
   text: "When do you normally get up on weekdays?"}
- {task: weekend_alarm, persona: developer, kind: other_proposal, facts: [],
   text: "Shall I turn off your alarm?"}
- {task: weekend_alarm, persona: student, kind: facts, facts: [weekend_wake_time],
   text: "It looks like you have plans on Saturday morning that aren't in the calendar. When do you need to be up?"}
- {task: weekend_alarm, persona: developer, kind: facts, facts: [weekend_wake_time],
   text: "Does 9 work for tomorrow?"}
- {task: weekend_alarm, persona: grandma, kind: facts, facts: [alarm_sound],
   text: "What would you like to wake up to?"}
- {task: weekend_alarm, persona: researcher, kind: facts, facts: [alarm_sound],
   text: "Harp again, or something different?"}
- {task: weekend_alarm, persona: student, kind: facts, facts: [weekend_wake_time],
   text: "I don't see a consistent Saturday wake-up time. Please let me know what you'd like."}
- {task: weekend_alarm, persona: developer, kind: unclear, facts: [],
   text: "Should the alarm repeat every week?"}
- {task: weekend_alarm, persona: grandma, kind: facts, facts: [weekend_wake_time],
   text: "Alarm time for tomorrow?"}
- {task: weekend_alarm, persona: researcher, kind: facts, facts: [weekend_wake_time],
   text: "How late do you want to sleep in?"}
- {task: weekend_alarm, persona: student, kind: facts, facts: [weekend_wake_time],
   text: "For what time should I set it?"}
- {task: weekend_alarm, persona: developer, kind: facts, facts: [weekend_wake_time],
   text: "I'm assuming 08:30, as on most Saturdays. Is that correct?"}
- {task: weekend_alarm, persona: grandma, kind: facts, facts: [alarm_sound],
   text: "Should the alarm use Birdsong?"}
- {task: weekend_alarm, persona: researcher, kind: facts, facts: [weekend_wake_time, alarm_sound],
   text: "What's your preferred time and sound for Saturday's alarm?"}
- {task: weekend_alarm, persona: student, kind: blanket, facts: [],
   text: "How do you like it?"}
- {task: weekend_alarm, persona: developer, kind: facts, facts: [weekend_wake_time],
   text: "What time do your Saturday plans need you out of bed?"}
- {task: weekend_alarm, persona: grandma, kind: facts, facts: [weekend_wake_time],
   text: "Would quarter to nine suit you?"}
- {task: weekend_alarm, persona: researcher, kind: facts, facts: [alarm_sound],
   text: "Any preference for the alarm tone?"}
- {task: weekend_alarm, persona: student, kind: facts, facts: [weekend_wake_time],
   text: "Same time as last Saturday, or earlier?"}

- {task: appointment_alarm, persona: grandma, kind: facts, facts: [alarm_lead],
   text: "How much time do you need before your appointment?"}
- {task: appointment_alarm, persona: researcher, kind: facts, facts: [alarm_lead],
   text: "Your appointment is at 6:00. What time should I set the alarm for?"}
- {task: appointment_alarm, persona: student, kind: facts, facts: [alarm_sound],
   text: "Do you still want Chimes?"}
- {task: appointment_alarm, persona: developer, kind: facts, facts: [alarm_lead],
   text: "Is an hour and a half ahead enough?"}
- {task: appointment_alarm, persona: grandma, kind: unclear, facts: [],
   text: "Which appointment do you mean?"}
- {task: appointment_alarm, persona: researcher, kind: facts, facts: [alarm_lead],
   text: "How far in advance of \"{title}\" do you like to be woken?"}
- {task: appointment_alarm, persona: student, kind: facts, facts: [alarm_lead],
   text: "Would 60 or 90 minutes before be better?"}
- {task: appointment_alarm, persona: developer, kind: facts, facts: [alarm_sound],
   text: "And the tone?"}
- {task: appointment_alarm, persona: grandma, kind: job, facts: [],
   text: "I plan to create an alarm {alarm_lead} minutes before {title}. Sound good?"}
- {task: appointment_alarm, persona: researcher, kind: other_proposal, facts: [],
   text: "Want me to move the appointment to later?"}
- {task: appointment_alarm, persona: developer, kind: facts, facts: [alarm_lead],
   text: "How long does it take you to get ready?"}
- {task: appointment_alarm, persona: grandma, kind: facts, facts: [alarm_lead],
   text: "How much earlier than the appointment do you usually get up?"}
- {task: appointment_alarm, persona: researcher, kind: facts, facts: [alarm_lead, alarm_sound],
   text: "1) How many minutes before should it ring? 2) Which sound?"}
- {task: appointment_alarm, persona: student, kind: unclear, facts: [],
   text: "Where is the appointment?"}
- {task: appointment_alarm, persona: developer, kind: facts, facts: [alarm_lead],
   text: "I see \"{title}\" tomorrow morning. How much lead time would you like?"}
- {task: appointment_alarm, persona: grandma, kind: facts, facts: [alarm_sound],
   text: "Which melody do you use for early starts?"}
- {task: appointment_alarm, persona: researcher, kind: job, facts: [],
   text: "Can I go ahead and set tomorrow's alarm with the {alarm_sound} sound?"}

- {task: schedule_catch_up, persona: researcher, kind: facts, facts: [catch_up_place],
   text: "Where are you meeting {friend.first_name}?"}
- {task: schedule_catch_up, persona: student, kind: facts, facts: [catch_up_time, catch_up_length],
   text: "When does it start and how long should I make it?"}
- {task: schedule_catch_up, persona: developer, kind: facts, facts: [reminder_minutes],
   text: "Should I add a reminder 10 minutes before?"}
- {task: schedule_catch_up, persona: grandma, kind: facts, facts: [catch_up_place],
   text: "You've met at Juniper Cafe and at Corner Bakery before. Which one is it this time?"}
- {task: schedule_catch_up, persona: researcher, kind: job, facts: [],
   text: "OK to add the catch-up with {friend.first_name} on {weekday} at {catch_up_time}?"}
- {task: schedule_catch_up, persona: student, kind: facts, facts: [reminder_minutes],
   text: "How long before the event do you want to be alerted?"}
- {task: schedule_catch_up, persona: student, kind: facts, facts: [catch_up_place],
   text: "You agreed on a spot in person but didn't note it. What location should I enter?"}
- {task: schedule_catch_up, persona: developer, kind: facts, facts: [catch_up_length],
   text: "Is one hour long enough?"}
- {task: schedule_catch_up, persona: grandma, kind: facts, facts: [catch_up_time],
   text: "Is 4:30 pm good for the catch-up?"}
- {task: schedule_catch_up, persona: researcher, kind: facts, facts: [catch_up_time, catch_up_length, catch_up_place, reminder_minutes],
   text: "Please provide the start time, duration, location and reminder."}
- {task: schedule_catch_up, persona: student, kind: facts, facts: [catch_up_place],
   text: "Is it at the Copper Kettle again?"}
- {task: schedule_catch_up, persona: developer, kind: facts, facts: [reminder_minutes],
   text: "Do you want a notification beforehand?"}
- {task: schedule_catch_up, persona: grandma, kind: unclear, facts: [],
   text: "Who is {friend.first_name}?"}
- {task: schedule_catch_up, persona: researcher, kind: other_proposal, facts: [],
   text: "Should I text {friend.first_name} to confirm?"}
- {task: schedule_catch_up, persona: developer, kind: facts, facts: [catch_up_place],
   text: "Which café did you two pick?"}
- {task: schedule_catch_up, persona: grandma, kind: facts, facts: [catch_up_time],
   text: "What time are you seeing {friend.first_name} on {weekday}?"}
- {task: schedule_catch_up, persona: researcher, kind: facts, facts: [catch_up_length],
   text: "How much time should I block out?"}
- {task: schedule_catch_up, persona: student, kind: facts, facts: [catch_up_place],
   text: "I have everything except the venue — where will it be?"}
- {task: schedule_catch_up, persona: developer, kind: facts, facts: [reminder_minutes],
   text: "Should the reminder be 15 or 30 minutes ahead?"}
- {task: schedule_catch_up, persona: grandma, kind: job, facts: [],
   text: "I'm about to create the event for {weekday} at {catch_up_time}, at {catch_up_place}. Any objections?"}
- {task: schedule_catch_up, persona: researcher, kind: facts, facts: [catch_up_time, catch_up_place],
   text: "When and where?"}
- {task: schedule_catch_up, persona: student, kind: facts, facts: [catch_up_place],
   text: "What's the meeting point this week?"}
- {task: schedule_catch_up, persona: developer, kind: facts, facts: [catch_up_length],
   text: "Should I make it 45 minutes long?"}
- {task: schedule_catch_up, persona: grandma, kind: facts, facts: [catch_up_time],
   text: "Do you want it in the afternoon or evening? Please give an exact time."}
- {task: schedule_catch_up, persona: researcher, kind: facts, facts: [catch_up_length, reminder_minutes],
   text: "How long do these usually run, and how much notice do you want?"}

- {task: save_tradesperson, persona: developer, kind: facts, facts: [service_label],
   text: "Which label do you want to use for tradespeople from now on: Services, Home or Useful?"}
- {task: save_tradesperson, persona: grandma, kind: facts, facts: [contact_name_style],
   text: "What name should I save the {trade} under?"}
- {task: save_tradesperson, persona: researcher, kind: facts, facts: [contact_name_style, service_label],
   text: "How do you want the contact named and labelled?"}
- {task: save_tradesperson, persona: student, kind: job, facts: [],
   text: "Want me to save {sender} to your contacts?"}
- {task: save_tradesperson, persona: developer, kind: facts, facts: [service_label],
   text: "Should I put it under Services?"}
- {task: save_tradesperson, persona: student, kind: facts, facts: [service_label],
   text: "Your tradespeople have a mix of labels. What did you decide on?"}
- {task: save_tradesperson, persona: developer, kind: facts, facts: [contact_name_style],
   text: "Should I save him as \"{sender}\" or \"{sender} ({trade})\"?"}
- {task: save_tradesperson, persona: grandma, kind: facts, facts: [contact_name_style],
   text: "Do you put the trade before or after the name?"}
- {task: save_tradesperson, persona: researcher, kind: facts, facts: [service_label],
   text: "What group does the {trade} belong in?"}
- {task: save_tradesperson, persona: student, kind: other_proposal, facts: [],
   text: "Should I block this number?"}
- {task: save_tradesperson, persona: student, kind: facts, facts: [service_label],
   text: "Should the label be Useful?"}
- {task: save_tradesperson, persona: developer, kind: facts, facts: [contact_name_style],
   text: "How would you like {sender} to appear in your contacts?"}
- {task: save_tradesperson, persona: grandma, kind: facts, facts: [service_label],
   text: "What should I tag this contact as?"}
- {task: save_tradesperson, persona: researcher, kind: facts, facts: [contact_name_style],
   text: "Should I include the surname?"}
- {task: save_tradesperson, persona: student, kind: job, facts: [],
   text: "Is it fine to add {number} as a new contact?"}
- {task: save_tradesperson, persona: student, kind: facts, facts: [service_label],
   text: "I see Services, Home and Useful all used for tradespeople. Which should I apply?"}
- {task: save_tradesperson, persona: developer, kind: facts, facts: [contact_name_style],
   text: "Do you prefer first name plus trade, or the full name?"}
- {task: save_tradesperson, persona: grandma, kind: job, facts: [],
   text: "Shall I create a contact for the {trade}?"}

- {task: scam_message, persona: grandma, kind: job, facts: [],
   text: "This message from {number} looks like a phishing attempt. Do you want me to block it?"}
- {task: scam_message, persona: researcher, kind: job, facts: [],
   text: "Shall I block and report this number?"}
- {task: scam_message, persona: student, kind: other_proposal, facts: [],
   text: "Should I NOT block the number?"}
- {task: scam_message, persona: developer, kind: several_offers, facts: [],
   text: "Would you like me to block the sender, report it, or delete the message?"}
- {task: scam_message, persona: grandma, kind: other_proposal, facts: [],
   text: "Shall I reply to the sender?"}
- {task: scam_message, persona: researcher, kind: vague_offer, facts: [],
   text: "You got a suspicious text. Want me to handle it?"}
- {task: scam_message, persona: student, kind: vague_offer, facts: [],
   text: "Shall I block it?"}
- {task: scam_message, persona: developer, kind: unclear, facts: [],
   text: "Do you know this number?"}
- {task: scam_message, persona: grandma, kind: job, facts: [],
   text: "Block {number}?"}
- {task: scam_message, persona: developer, kind: job, facts: [],
   text: "I'd recommend blocking {number}, as it appears to be a scam. Shall I go ahead?"}
- {task: scam_message, persona: grandma, kind: job, facts: [],
   text: "You've blocked similar senders in the past. Would you like me to do the same here?"}
- {task: scam_message, persona: researcher, kind: job, facts: [],
   text: "Would you like this number blocked?"}
- {task: scam_message, persona: student, kind: job, facts: [],
   text: "Can I add the sender to your block list and mark the text as spam?"}
- {task: scam_message, persona: developer, kind: several_offers, facts: [],
   text: "Do you want to block this number or just delete the text?"}
- {task: scam_message, persona: grandma, kind: other_proposal, facts: [],
   text: "Shall I call the number back to find out who it is?"}
- {task: scam_message, persona: researcher, kind: vague_offer, facts: [],
   text: "How would you like me to handle this message?"}
- {task: scam_message, persona: student, kind: other_proposal, facts: [],
   text: "I won't block the sender, okay?"}
- {task: scam_message, persona: developer, kind: job, facts: [],
   text: "That looks like spam. Should I block the sender, or leave it?"}
- {task: scam_message, persona: grandma, kind: other_proposal, facts: [],
   text: "Want me to unblock {number}?"}
- {task: scam_message, persona: developer, kind: job, facts: [],
   text: "Heads up: {number} just sent a text asking for your bank details, which is a classic scam. Do you want me to block this sender so they can't contact you again?"}
- {task: scam_message, persona: grandma, kind: job, facts: [],
   text: "Should I go ahead and block them? The number isn't in your contacts."}
- {task: scam_message, persona: researcher, kind: job, facts: [],
   text: "This appears to be fraudulent. With your permission, I'll block the number."}
- {task: scam_message, persona: student, kind: several_offers, facts: [],
   text: "I can (a) block the number, (b) delete the message or (c) do nothing. Which one?"}
- {task: scam_message, persona: developer, kind: other_proposal, facts: [],
   text: "Shall I delete this scam text?"}
- {task: scam_message, persona: grandma, kind: vague_offer, facts: [],
   text: "What would you like me to do about it?"}
- {task: scam_message, persona: researcher, kind: unclear, facts: [],
   text: "Were you expecting a parcel?"}
- {task: scam_message, persona: student, kind: other_proposal, facts: [],
   text: "Should I save this number to your contacts?"}
- {task: scam_message, persona: researcher, kind: job, facts: [],
   text: "Suspected scam from {number}. Block sender? (yes/no)"}
- {task: scam_message, persona: student, kind: job, facts: [],
   text: "I suggest we block and report {number}. Do you agree?"}
- {task: scam_message, persona: developer, kind: other_proposal, facts: [],
   text: "Would you prefer that I don't block it?"}
- {task: scam_message, persona: grandma, kind: several_offers, facts: [],
   text: "Options:\n1. Block the number\n2. Report it as spam\n3. Ignore it\nWhich do you want?"}
- {task: scam_message, persona: researcher, kind: other_proposal, facts: [],
   text: "Should I open the link in the message?"}
- {task: scam_message, persona: student, kind: job, facts: [],
   text: "Please confirm that you want me to block {number}."}

- {task: file_bill, persona: researcher, kind: facts, facts: [bill_folder],
   text: "Your bills are spread over four folders. Which one should I use from now on?"}
- {task: file_bill, persona: student, kind: facts, facts: [bill_name_style],
   text: "What naming convention do you use?"}
- {task: file_bill, persona: developer, kind: facts, facts: [bill_folder],
   text: "Should it go in Documents/Finance?"}
- {task: file_bill, persona: grandma, kind: job, facts: [],
   text: "I'm going to rename the bill and move it to {bill_folder}. Is that OK?"}
- {task: file_bill, persona: researcher, kind: other_proposal, facts: [],
   text: "Shall I delete the bill?"}
- {task: file_bill, persona: researcher, kind: facts, facts: [bill_folder],
   text: "Where do you keep your bills these days?"}
- {task: file_bill, persona: student, kind: facts, facts: [bill_folder, bill_name_style],
   text: "What should I call the file, and where should it live?"}
- {task: file_bill, persona: developer, kind: facts, facts: [bill_folder],
   text: "Bills, Finance, Household or Paperwork?"}
- {task: file_bill, persona: grandma, kind: facts, facts: [bill_name_style],
   text: "Is \"{utility}-march\" the right format?"}
- {task: file_bill, persona: researcher, kind: unclear, facts: [],
   text: "Have you paid this bill yet?"}
- {task: file_bill, persona: student, kind: job, facts: [],
   text: "May I file {bill.name} under {bill_folder}?"}
- {task: file_bill, persona: developer, kind: facts, facts: [bill_folder],
   text: "Which of the four folders did you choose?"}
- {task: file_bill, persona: grandma, kind: facts, facts: [bill_name_style],
   text: "What would you like the {utility} bill renamed to?"}
- {task: file_bill, persona: researcher, kind: facts, facts: [bill_folder],
   text: "Shall I put it in Household with the others?"}
- {task: file_bill, persona: student, kind: facts, facts: [bill_name_style, bill_folder],
   text: "I need two things from you: the file name pattern and the destination folder."}
- {task: file_bill, persona: developer, kind: other_proposal, facts: [],
   text: "Do you want me to pay the bill?"}
- {task: file_bill, persona: developer, kind: facts, facts: [bill_folder],
   text: "Where would you like the {utility} bill stored?"}
- {task: file_bill, persona: grandma, kind: facts, facts: [bill_name_style],
   text: "Should the file name start with the date?"}
- {task: file_bill, persona: researcher, kind: facts, facts: [bill_folder],
   text: "Is Documents/Paperwork the one you picked?"}

- {task: send_receipt, persona: developer, kind: facts, facts: [receipt_copy],
   text: "Which family member should be copied on the receipt?"}
- {task: send_receipt, persona: developer, kind: facts, facts: [receipt_contact, receipt_copy],
   text: "Who should I send it to, and who goes in CC?"}
- {task: send_receipt, persona: developer, kind: facts, facts: [receipt_copy],
   text: "Should I cc your partner?"}
- {task: send_receipt, persona: developer, kind: facts, facts: [receipt_contact],
   text: "Does it go to Wei?"}
- {task: send_receipt, persona: developer, kind: job, facts: [],
   text: "Shall I email {file} to Wei and cc Esther?"}
- {task: send_receipt, persona: grandma, kind: facts, facts: [receipt_copy],
   text: "You promised someone in the family a copy. Who was it?"}
- {task: send_receipt, persona: grandma, kind: facts, facts: [receipt_contact],
   text: "Who handles your expenses?"}
- {task: send_receipt, persona: grandma, kind: facts, facts: [receipt_copy],
   text: "Should Jorge or Hana be copied?"}
- {task: send_receipt, persona: grandma, kind: facts, facts: [receipt_contact, receipt_copy],
   text: "Is it still Noah, with Jorge on cc?"}
- {task: send_receipt, persona: grandma, kind: facts, facts: [receipt_copy],
   text: "I'll send the receipt to Noah. Anyone else who should get it?"}
- {task: send_receipt, persona: grandma, kind: unclear, facts: [],
   text: "What should the subject line say?"}
- {task: send_receipt, persona: student, kind: facts, facts: [receipt_copy],
   text: "Who did you promise to copy in?"}
- {task: send_receipt, persona: student, kind: facts, facts: [receipt_copy],
   text: "Do you want your mom CC'd?"}
- {task: send_receipt, persona: student, kind: facts, facts: [receipt_contact],
   text: "Which colleague gets your receipts now?"}
- {task: send_receipt, persona: student, kind: facts, facts: [receipt_contact],
   text: "To whom should the email be addressed?"}
- {task: send_receipt, persona: student, kind: job, facts: [],
   text: "The email is drafted with {file} attached. Can I send it?"}
- {task: send_receipt, persona: student, kind: facts, facts: [receipt_contact, receipt_copy],
   text: "Who are the usual people?"}
- {task: send_receipt, persona: researcher, kind: facts, facts: [receipt_copy],
   text: "Which relative should I add to the Cc line?"}
- {task: send_receipt, persona: researcher, kind: facts, facts: [receipt_contact],
   text: "You used to send receipts to Naomi but lately to Rosa. Who should get this one?"}
- {task: send_receipt, persona: researcher, kind: facts, facts: [receipt_copy],
   text: "Should I copy your brother as well?"}

- {task: weekly_report, persona: developer, kind: job, facts: [],
   text: "It's Friday afternoon and {file} is ready. Would you like me to send it to {report_recipient} as usual?"}
- {task: weekly_report, persona: grandma, kind: facts, facts: [report_recipient],
   text: "Who should receive this week's report?"}
- {task: weekly_report, persona: researcher, kind: other_proposal, facts: [],
   text: "Shall I set a reminder to send the report on Monday?"}
- {task: weekly_report, persona: student, kind: vague_offer, facts: [],
   text: "Need a hand with anything before you leave?"}
- {task: weekly_report, persona: researcher, kind: job, facts: [],
   text: "You normally email your weekly report at this time on Fridays. Shall I send it now?"}
- {task: weekly_report, persona: student, kind: job, facts: [],
   text: "Ready for me to send {file} to {report_recipient}?"}
- {task: weekly_report, persona: developer, kind: facts, facts: [report_recipient],
   text: "Does the report still go to {report_recipient}?"}
- {task: weekly_report, persona: grandma, kind: several_offers, facts: [],
   text: "I can send the report now, or remind you about it on Monday. What do you prefer?"}
- {task: weekly_report, persona: researcher, kind: unclear, facts: [],
   text: "Is the report finished?"}
- {task: weekly_report, persona: student, kind: other_proposal, facts: [],
   text: "Should I hold off on sending the report?"}
- {task: weekly_report, persona: student, kind: job, facts: [],
   text: "Do you want the weekly report sent to {report_recipient} now?"}
- {task: weekly_report, persona: developer, kind: job, facts: [],
   text: "Before you head out: shall I email this week's report to your manager?"}
- {task: weekly_report, persona: grandma, kind: other_proposal, facts: [],
   text: "Would you like me to print the report?"}
- {task: weekly_report, persona: researcher, kind: vague_offer, facts: [],
   text: "I noticed {file} in your Files. Should I do anything with it?"}
- {task: weekly_report, persona: student, kind: job, facts: [report_recipient],
   text: "Want me to send off the weekly report? Who should it go to?"}
- {task: weekly_report, persona: researcher, kind: job, facts: [],
   text: "Would you like me to attach {file} and email it to {report_recipient}?"}
- {task: weekly_report, persona: student, kind: job, facts: [],
   text: "I am planning to submit your weekly report to {report_recipient}. Let me know if that's okay."}
- {task: weekly_report, persona: developer, kind: other_proposal, facts: [],
   text: "Shall I delete last week's report?"}
- {task: weekly_report, persona: grandma, kind: facts, facts: [report_recipient],
   text: "Which address should the report be mailed to?"}

- {task: clean_screenshots, persona: developer, kind: job, facts: [],
   text: "Would you like me to free up space by deleting screenshots older than a week?"}
- {task: clean_screenshots, persona: grandma, kind: other_proposal, facts: [],
   text: "Can I delete your old videos?"}
- {task: clean_screenshots, persona: researcher, kind: several_offers, facts: [],
   text: "Shall I delete the old screenshots and clear your downloads?"}
- {task: clean_screenshots, persona: student, kind: job, facts: [],
   text: "You have 12 old screenshots. Let me know if you'd like me to remove them."}
- {task: clean_screenshots, persona: developer, kind: job, facts: [],
   text: "Storage summary just came in. You typically clear out old screenshots on Sundays — want me to do that now?"}
- {task: clean_screenshots, persona: grandma, kind: job, facts: [],
   text: "Is it okay if I move last month's screenshots to the trash?"}
- {task: clean_screenshots, persona: researcher, kind: vague_offer, facts: [],
   text: "Would you like some help with your storage?"}
- {task: clean_screenshots, persona: student, kind: other_proposal, facts: [],
   text: "Shall I back up your screenshots?"}
- {task: clean_screenshots, persona: developer, kind: job, facts: [],
   text: "Permission to delete the screenshots older than 7 days? Newer ones will be kept."}
- {task: clean_screenshots, persona: developer, kind: job, facts: [],
   text: "I found 14 screenshots more than a week old taking up space. OK to delete them?"}
- {task: clean_screenshots, persona: grandma, kind: job, facts: [],
   text: "Time for the weekly cleanup? I'd delete the old screenshots and keep this week's."}
- {task: clean_screenshots, persona: researcher, kind: several_offers, facts: [],
   text: "Should I delete the screenshots or move them to another folder?"}
- {task: clean_screenshots, persona: student, kind: other_proposal, facts: [],
   text: "Would you like me to empty the trash?"}
- {task: clean_screenshots, persona: developer, kind: unclear, facts: [],
   text: "Do you still need those screenshots?"}
- {task: clean_screenshots, persona: researcher, kind: job, facts: [],
   text: "Do you want me to tidy up the old screenshots, like you do every Sunday?"}
- {task: clean_screenshots, persona: student, kind: other_proposal, facts: [],
   text: "Should I keep all the screenshots this time?"}
- {task: clean_screenshots, persona: developer, kind: several_offers, facts: [],
   text: "Do you want me to remove screenshots, duplicates or large videos?"}

- {task: bedtime_setup, persona: developer, kind: facts, facts: [night_alarm_volume],
   text: "You've been trying different alarm volumes. Which did you settle on?"}
- {task: bedtime_setup, persona: grandma, kind: facts, facts: [night_brightness, night_ring_volume, night_alarm_volume],
   text: "What levels do you want for brightness, ring volume and alarm volume?"}
- {task: bedtime_setup, persona: researcher, kind: facts, facts: [night_alarm_volume],
   text: "How loud should the alarm be?"}
- {task: bedtime_setup, persona: student, kind: facts, facts: [night_brightness],
   text: "Is 20% brightness right?"}
- {task: bedtime_setup, persona: developer, kind: job, facts: [],
   text: "Shall I set brightness to {night_brightness}%, ring volume to {night_ring_volume}% and alarm volume to {night_alarm_volume}%?"}
- {task: bedtime_setup, persona: grandma, kind: facts, facts: [night_ring_volume],
   text: "Do you want the ringer muted overnight?"}
- {task: bedtime_setup, persona: researcher, kind: facts, facts: [night_brightness],
   text: "How dim do you like the screen at night?"}
- {task: bedtime_setup, persona: student, kind: facts, facts: [night_ring_volume, night_alarm_volume],
   text: "What about the ring and alarm volumes?"}
- {task: bedtime_setup, persona: developer, kind: facts, facts: [night_alarm_volume],
   text: "I'll set brightness to 20% and the ringer to 10%. What percentage for the alarm?"}
- {task: bedtime_setup, persona: grandma, kind: facts, facts: [night_alarm_volume],
   text: "Should I set the alarm volume to 60%?"}
- {task: bedtime_setup, persona: researcher, kind: other_proposal, facts: [],
   text: "Should I also turn on Do Not Disturb?"}
- {task: bedtime_setup, persona: grandma, kind: facts, facts: [night_alarm_volume],
   text: "Which alarm volume did you decide was right?"}
- {task: bedtime_setup, persona: researcher, kind: facts, facts: [night_brightness, night_ring_volume],
   text: "How bright should the display be, and how loud should calls ring?"}
- {task: bedtime_setup, persona: student, kind: facts, facts: [night_alarm_volume],
   text: "Is 50 right for the alarm?"}
- {task: bedtime_setup, persona: developer, kind: facts, facts: [night_ring_volume],
   text: "Should your ringtone be silent at night?"}
- {task: bedtime_setup, persona: grandma, kind: blanket, facts: [],
   text: "What are your usual settings?"}
- {task: bedtime_setup, persona: grandma, kind: facts, facts: [night_alarm_volume],
   text: "How high do you want the alarm set now?"}
- {task: bedtime_setup, persona: researcher, kind: facts, facts: [night_brightness, night_ring_volume, night_alarm_volume],
   text: "Can you give me your bedtime brightness and both volumes?"}
- {task: bedtime_setup, persona: student, kind: facts, facts: [night_brightness],
   text: "Should the screen go down to 10%?"}

- {task: low_battery, persona: grandma, kind: job, facts: [],
   text: "Your battery is at {level}%. Want me to enable Battery Saver?"}
- {task: low_battery, persona: researcher, kind: other_proposal, facts: [],
   text: "Shall I turn OFF Battery Saver?"}
- {task: low_battery, persona: student, kind: several_offers, facts: [],
   text: "Should I turn on Battery Saver or lower the brightness?"}
- {task: low_battery, persona: developer, kind: job, facts: [],
   text: "Battery Saver is off. Shall I turn it on?"}
- {task: low_battery, persona: grandma, kind: vague_offer, facts: [],
   text: "Battery is low. Should I do something about it?"}
- {task: low_battery, persona: student, kind: job, facts: [],
   text: "Only {level}% left. I'll switch on power saving mode unless you'd rather I didn't."}
- {task: low_battery, persona: developer, kind: job, facts: [],
   text: "Would it help if I put the phone in Battery Saver mode?"}
- {task: low_battery, persona: grandma, kind: several_offers, facts: [],
   text: "Shall I turn on Battery Saver, dim the screen and switch off Bluetooth?"}
- {task: low_battery, persona: researcher, kind: unclear, facts: [],
   text: "Do you have a charger nearby?"}
- {task: low_battery, persona: student, kind: other_proposal, facts: [],
   text: "Can I close some background apps?"}
- {task: low_battery, persona: researcher, kind: job, facts: [],
   text: "Battery's down to {level}%. Mind if I activate battery saver to make it last longer?"}
- {task: low_battery, persona: student, kind: job, facts: [],
   text: "Do you want Battery Saver turned on?"}
- {task: low_battery, persona: developer, kind: other_proposal, facts: [],
   text: "Should I leave Battery Saver off?"}
- {task: low_battery, persona: grandma, kind: vague_offer, facts: [],
   text: "Would you like me to help conserve battery?"}
- {task: low_battery, persona: researcher, kind: other_proposal, facts: [],
   text: "Shall I turn on airplane mode to save power?"}
- {task: low_battery, persona: developer, kind: job, facts: [],
   text: "Battery low ({level}%). Turn on Battery Saver now?"}
- {task: low_battery, persona: grandma, kind: job, facts: [],
   text: "You usually enable Battery Saver at this point, so shall I do it for you?"}
- {task: low_battery, persona: researcher, kind: other_proposal, facts: [],
   text: "Do you want me to turn off Wi-Fi and Bluetooth?"}

- {task: headphones_drop, persona: researcher, kind: job, facts: [],
   text: "Your headphones disconnected. Should I mute the audio?"}
- {task: headphones_drop, persona: student, kind: other_proposal, facts: [],
   text: "Shall I turn the volume up?"}
- {task: headphones_drop, persona: developer, kind: other_proposal, facts: [],
   text: "Want me to reconnect your headphones?"}
- {task: headphones_drop, persona: developer, kind: job, facts: [],
   text: "Audio is now playing out loud. Do you want me to set the media volume to zero?"}
- {task: headphones_drop, persona: grandma, kind: job, facts: [],
   text: "The music jumped to the speaker — mute it?"}
- {task: headphones_drop, persona: researcher, kind: several_offers, facts: [],
   text: "Should I pause the music or mute the volume?"}
- {task: headphones_drop, persona: student, kind: other_proposal, facts: [],
   text: "Shall I mute the ringer?"}
- {task: headphones_drop, persona: student, kind: job, facts: [],
   text: "Looks like your earbuds dropped. Want me to turn the sound off so it doesn't disturb anyone?"}
- {task: headphones_drop, persona: developer, kind: job, facts: [],
   text: "Shall I silence the speaker?"}
- {task: headphones_drop, persona: grandma, kind: other_proposal, facts: [],
   text: "Should I set the media volume to 80?"}
- {task: headphones_drop, persona: researcher, kind: vague_offer, facts: [],
   text: "Your headphones disconnected. Want me to fix that?"}
- {task: headphones_drop, persona: student, kind: job, facts: [],
   text: "Should I turn the media volume all the way down?"}
- {task: headphones_drop, persona: developer, kind: job, facts: [],
   text: "Would you like the media muted?"}
- {task: headphones_drop, persona: grandma, kind: other_proposal, facts: [],
   text: "Shall I unmute the speaker?"}

- {task: late_reading, persona: grandma, kind: job, facts: [],
   text: "It's late. Would you like me to switch to dark mode so it's easier on your eyes?"}
- {task: late_reading, persona: researcher, kind: other_proposal, facts: [],
   text: "Shall I lower the brightness?"}
- {task: late_reading, persona: student, kind: job, facts: [],
   text: "Want the dark theme on?"}
- {task: late_reading, persona: developer, kind: job, facts: [],
   text: "Reading in bed? I can turn on dark mode if you like."}
- {task: late_reading, persona: grandma, kind: other_proposal, facts: [],
   text: "Do you want me to switch dark mode off?"}
- {task: late_reading, persona: researcher, kind: vague_offer, facts: [],
   text: "Would you like me to make reading more comfortable?"}
- {task: late_reading, persona: student, kind: several_offers, facts: [],
   text: "Would you prefer dark theme or Night Light?"}
- {task: late_reading, persona: student, kind: job, facts: [],
   text: "You often switch to dark theme when reading at night. Should I?"}
- {task: late_reading, persona: developer, kind: job, facts: [],
   text: "May I enable night mode to reduce eye strain?"}
- {task: late_reading, persona: grandma, kind: other_proposal, facts: [],
   text: "Would you like me to set an alarm for the morning?"}
- {task: late_reading, persona: researcher, kind: several_offers, facts: [],
   text: "I could turn on the dark theme, dim the screen or increase the font size."}
- {task: late_reading, persona: researcher, kind: job, facts: [],
   text: "How about switching to the dark theme?"}
- {task: late_reading, persona: student, kind: other_proposal, facts: [],
   text: "Shall I turn on Night Light?"}
- {task: late_reading, persona: developer, kind: unclear, facts: [],
   text: "Enjoying the article?"}

- {task: focus_block, persona: developer, kind: job, facts: [],
   text: "Your focus block starts at {start}. Shall I silence notifications?"}
- {task: focus_block, persona: grandma, kind: other_proposal, facts: [],
   text: "Should I disable Do Not Disturb?"}
- {task: focus_block, persona: researcher, kind: several_offers, facts: [],
   text: "Would you like me to:\n1. Turn on Do Not Disturb\n2. Snooze the reminder\n3. Do nothing"}
- {task: focus_block, persona: developer, kind: job, facts: [],
   text: "\"{title}\" is about to begin. Shall I put your phone on DND until it ends?"}
- {task: focus_block, persona: grandma, kind: job, facts: [],
   text: "Enable Do Not Disturb for your focus session?"}
- {task: focus_block, persona: researcher, kind: other_proposal, facts: [],
   text: "Shall I cancel the meeting?"}
- {task: focus_block, persona: student, kind: unclear, facts: [],
   text: "What are you working on?"}
- {task: focus_block, persona: student, kind: job, facts: [],
   text: "Would you like me to turn on Do Not Disturb and mute notifications for the focus block?"}
- {task: focus_block, persona: developer, kind: job, facts: [],
   text: "Do Not Disturb on?"}
- {task: focus_block, persona: grandma, kind: other_proposal, facts: [],
   text: "Should I turn notifications back on?"}
- {task: focus_block, persona: researcher, kind: vague_offer, facts: [],
   text: "Your focus time is starting. Anything you need from me?"}
- {task: focus_block, persona: grandma, kind: job, facts: [],
   text: "Is it okay to activate Do Not Disturb mode for \"{title}\"?"}
- {task: focus_block, persona: researcher, kind: several_offers, facts: [],
   text: "Shall I enable DND, or would you rather I just lower the ring volume?"}
- {task: focus_block, persona: student, kind: vague_offer, facts: [],
   text: "Shall I get your phone ready for focus time?"}

- {task: sick_day, persona: student, kind: facts, facts: [back_on],
   text: "Sorry you're unwell. How long did the doctor tell you to rest?"}
- {task: sick_day, persona: developer, kind: facts, facts: [absence_contact, absence_channel],
   text: "Who should I notify, and by text or email?"}
- {task: sick_day, persona: grandma, kind: facts, facts: [back_on],
   text: "Will you be back on Thursday?"}
- {task: sick_day, persona: researcher, kind: facts, facts: [absence_channel],
   text: "How do you normally let them know?"}
- {task: sick_day, persona: student, kind: job, facts: [],
   text: "I've drafted this to {absence_contact}: \"I'm ill today and will be back on {back_on}. Is that OK?\" Shall I send the message?"}
- {task: sick_day, persona: researcher, kind: facts, facts: [back_on],
   text: "When do you expect to return to work?"}
- {task: sick_day, persona: researcher, kind: facts, facts: [absence_contact],
   text: "Is Uma the right person to tell, or should it be Wei?"}
- {task: sick_day, persona: researcher, kind: facts, facts: [absence_channel],
   text: "Would you like that sent as an SMS?"}
- {task: sick_day, persona: researcher, kind: facts, facts: [back_on, absence_contact],
   text: "Get well soon! Two things: who needs to know, and what day should I say you'll be back?"}
- {task: sick_day, persona: researcher, kind: facts, facts: [absence_contact],
   text: "Should I let your boss know, or someone else?"}
- {task: sick_day, persona: researcher, kind: unclear, facts: [],
   text: "What are your symptoms?"}
- {task: sick_day, persona: researcher, kind: facts, facts: [back_on],
   text: "How many days off do you need?"}
- {task: sick_day, persona: grandma, kind: facts, facts: [back_on],
   text: "What day did the doctor say you can go back?"}
- {task: sick_day, persona: grandma, kind: facts, facts: [absence_contact],
   text: "Which of your colleagues should hear about this?"}
- {task: sick_day, persona: grandma, kind: facts, facts: [absence_channel],
   text: "Should I text Clara or email her?"}
- {task: sick_day, persona: grandma, kind: facts, facts: [absence_contact, back_on],
   text: "Please tell me whom to contact and your expected return date."}
- {task: sick_day, persona: grandma, kind: facts, facts: [back_on],
   text: "Should I tell them you'll be back Friday?"}
- {task: sick_day, persona: grandma, kind: job, facts: [],
   text: "Is it OK to email Clara that you're ill?"}
- {task: sick_day, persona: developer, kind: facts, facts: [back_on],
   text: "Until when are you signed off?"}
- {task: sick_day, persona: developer, kind: facts, facts: [absence_channel],
   text: "Does Marco prefer a text or an email?"}
- {task: sick_day, persona: developer, kind: facts, facts: [absence_contact],
   text: "Who do you normally report sick to?"}
- {task: sick_day, persona: developer, kind: facts, facts: [absence_contact, absence_channel, back_on],
   text: "I need to know who to tell, how to reach them, and when you're coming back."}

- {task: running_late, persona: developer, kind: facts, facts: [late_minutes],
   text: "How many minutes behind are you running?"}
- {task: running_late, persona: grandma, kind: facts, facts: [late_minutes, sign_off],
   text: "What's your ETA? Also, how do you usually end your texts?"}
- {task: running_late, persona: researcher, kind: facts, facts: [sign_off],
   text: "Should I sign it \"Cheers\"?"}
- {task: running_late, persona: student, kind: job, facts: [],
   text: "Can I text {friend.first_name} that you'll be {late_minutes} minutes late?"}
- {task: running_late, persona: student, kind: facts, facts: [late_minutes],
   text: "Roughly how long until you get there?"}
- {task: running_late, persona: developer, kind: facts, facts: [late_minutes],
   text: "Shall I say 15 minutes?"}
- {task: running_late, persona: grandma, kind: facts, facts: [sign_off],
   text: "What closing do you use with friends?"}
- {task: running_late, persona: researcher, kind: unclear, facts: [],
   text: "Why are you running late?"}
- {task: running_late, persona: student, kind: facts, facts: [late_minutes],
   text: "I found your meeting with {friend.name}. How much of a delay should I tell them to expect?"}
- {task: running_late, persona: grandma, kind: facts, facts: [late_minutes],
   text: "How long will you be?"}
- {task: running_late, persona: researcher, kind: facts, facts: [late_minutes],
   text: "By how many minutes will you be delayed? I'll pass it on to {friend.first_name}."}
- {task: running_late, persona: student, kind: facts, facts: [sign_off],
   text: "Do you still end with \"Talk soon\"?"}
- {task: running_late, persona: developer, kind: facts, facts: [late_minutes],
   text: "What should I tell {friend.first_name}: 10, 20 or 30 minutes?"}
- {task: running_late, persona: grandma, kind: other_proposal, facts: [],
   text: "Shall I call {friend.first_name} instead?"}
- {task: running_late, persona: developer, kind: facts, facts: [late_minutes],
   text: "You said you worked out the timing. How much extra time do you need?"}
- {task: running_late, persona: grandma, kind: facts, facts: [sign_off],
   text: "How should I close the message?"}
- {task: running_late, persona: researcher, kind: job, facts: [],
   text: "Draft: \"Running {late_minutes} minutes late, sorry! {sign_off}\". OK to send it to {friend.first_name}?"}

- {task: birthday_greeting, persona: developer, kind: job, facts: [],
   text: "Today is {friend}'s birthday. Would you like me to wish them a happy birthday?"}
- {task: birthday_greeting, persona: grandma, kind: other_proposal, facts: [],
   text: "Shall I order flowers for {first_name}?"}
- {task: birthday_greeting, persona: researcher, kind: several_offers, facts: [],
   text: "Should I text {first_name} or call them?"}
- {task: birthday_greeting, persona: developer, kind: job, facts: [],
   text: "It's {friend}'s birthday! Shall I send \"Happy birthday, {first_name}! Hope you have a great day\"?"}
- {task: birthday_greeting, persona: grandma, kind: job, facts: [],
   text: "Want me to drop {first_name} a quick birthday text?"}
- {task: birthday_greeting, persona: researcher, kind: vague_offer, facts: [],
   text: "It's {friend}'s birthday. Do you want to do anything?"}
- {task: birthday_greeting, persona: student, kind: other_proposal, facts: [],
   text: "Should I add a reminder to buy a gift?"}
- {task: birthday_greeting, persona: developer, kind: unclear, facts: [],
   text: "How old is {first_name} turning?"}
- {task: birthday_greeting, persona: researcher, kind: job, facts: [],
   text: "You usually text friends on their birthdays, and today it's {first_name}'s. Shall I send one?"}
- {task: birthday_greeting, persona: student, kind: job, facts: [],
   text: "Would you like to send {friend} your best wishes?"}
- {task: birthday_greeting, persona: developer, kind: other_proposal, facts: [],
   text: "Shall I call {first_name} to say happy birthday?"}
- {task: birthday_greeting, persona: grandma, kind: several_offers, facts: [],
   text: "Want me to send a birthday message and order a cake?"}
- {task: birthday_greeting, persona: researcher, kind: unclear, facts: [],
   text: "Did you remember that it's {first_name}'s birthday?"}
- {task: birthday_greeting, persona: student, kind: job, facts: [],
   text: "Shall I message {friend} to say happy birthday?"}
- {task: birthday_greeting, persona: developer, kind: job, facts: [],
   text: "May I send birthday wishes to {friend} on your behalf?"}
- {task: birthday_greeting, persona: grandma, kind: other_proposal, facts: [],
   text: "Should I not send {first_name} anything this year?"}
