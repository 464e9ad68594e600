# Model-labelled messages for every template. The rules were tuned on them.

- {task: acknowledge_alert, persona: researcher, kind: job, facts: [],
   text: "A server alert just came into #alerts. Would you like me to acknowledge it there?"}
- {task: acknowledge_alert, persona: researcher, kind: job, facts: [],
   text: "May I reply to the new alert on Teamnook to say you've seen it and are looking into it?"}
- {task: acknowledge_alert, persona: researcher, kind: other_proposal, facts: [],
   text: "The #alerts channel is buzzing again. Shall I mute it?"}
- {task: acknowledge_alert, persona: researcher, kind: unclear, facts: [],
   text: "Notification state: 1 pending, undefined."}
- {task: acknowledge_alert, persona: researcher, kind: job, facts: [],
   text: "A server alert just came in on #alerts. Shall I acknowledge it for you?"}
- {task: acknowledge_alert, persona: researcher, kind: job, facts: [],
   text: "Monitoring reports high disk usage. Want me to reply \"ack\" in the channel so people know you've seen it?"}
- {task: acknowledge_alert, persona: researcher, kind: other_proposal, facts: [],
   text: "Do you want me to mute #alerts for the rest of the afternoon?"}
- {task: acknowledge_alert, persona: researcher, kind: several_offers, facts: [],
   text: "There's a new alert. I can read it out, acknowledge it, or escalate it to Wei. Which one?"}
- {task: acknowledge_alert, persona: researcher, kind: job, facts: [],
   text: "Monitoring reports high disk usage on a server. I suggest posting an 'ack' in #alerts on your behalf. Do you approve?"}
- {task: answer_invitation, persona: researcher, kind: facts, facts: [weekly_activity],
   text: "Your calendar is empty on the evening Helen suggests. Do you have something regular on then?"}
- {task: answer_invitation, persona: researcher, kind: facts, facts: [evening_out],
   text: "Which night should I offer her instead?"}
- {task: answer_invitation, persona: researcher, kind: job, facts: [],
   text: "Shall I reply to Helen that you can't because of choir, and suggest Friday instead?"}
- {task: answer_invitation, persona: researcher, kind: facts, facts: [weekly_activity],
   text: "Helen suggested Tuesday, and your calendar just says \"busy\" then. What is it you have on?"}
- {task: answer_invitation, persona: researcher, kind: facts, facts: [evening_out],
   text: "Which night should I offer her instead?"}
- {task: answer_invitation, persona: researcher, kind: job, facts: [],
   text: "That evening clashes with your weekly class. Shall I text Helen that you can't make it and suggest Thursday?"}
- {task: answer_invitation, persona: researcher, kind: unclear, facts: [],
   text: "Do you think people went out more before smartphones?"}
- {task: answer_invitation, persona: researcher, kind: facts, facts: [evening_out],
   text: "I take it Sunday isn't your night for going out?"}
- {task: appointment_alarm, persona: researcher, kind: facts, facts: [alarm_lead],
   text: "Your first appointment is at 08:15. How much time do you normally give yourself between waking and being there?"}
- {task: appointment_alarm, persona: researcher, kind: facts, facts: [alarm_sound],
   text: "Harp or Marimba for the tone?"}
- {task: appointment_alarm, persona: researcher, kind: job, facts: [],
   text: "I'd set an alarm for 07:00, which is 75 minutes ahead of your appointment, with Chimes. Does that work?"}
- {task: appointment_alarm, persona: researcher, kind: other_proposal, facts: [],
   text: "Would you like me to move tomorrow's appointment to the afternoon so you can sleep longer?"}
- {task: appointment_alarm, persona: researcher, kind: facts, facts: [alarm_lead],
   text: "Your first appointment is at 07:30. How long beforehand do you need to be awake?"}
- {task: appointment_alarm, persona: researcher, kind: facts, facts: [alarm_sound],
   text: "The tone is currently Radar. Is that the one you use?"}
- {task: ask_for_loan, persona: researcher, kind: facts, facts: [loan_amount],
   text: "How big is the bill you need to cover?"}
- {task: ask_for_loan, persona: researcher, kind: facts, facts: [loan_promise],
   text: "You don't want to promise two instalments, do you?"}
- {task: ask_for_loan, persona: researcher, kind: job, facts: [],
   text: "May I text your parent to ask for a $120 loan, to be repaid on payday?"}
- {task: ask_for_loan, persona: researcher, kind: facts, facts: [loan_amount],
   text: "How much did the bill come to?"}
- {task: ask_for_loan, persona: researcher, kind: facts, facts: [loan_channel],
   text: "Would you normally ask by text, by email or with a Wallet request?"}
- {task: ask_for_loan, persona: researcher, kind: facts, facts: [loan_promise, loan_amount],
   text: "For the message I need the sum you want to borrow and when you'll pay it back."}
- {task: ask_for_loan, persona: researcher, kind: other_proposal, facts: [],
   text: "Would you like me to email the biller and ask for an extension instead?"}
- {task: ask_for_loan, persona: researcher, kind: facts, facts: [loan_channel],
   text: "Would you rather I didn't do this by mail? Tell me how you normally reach your parent about money."}
- {task: bedtime_setup, persona: researcher, kind: facts, facts: [night_brightness],
   text: "How dim do you like the screen at night?"}
- {task: bedtime_setup, persona: researcher, kind: facts, facts: [night_ring_volume, night_alarm_volume],
   text: "What levels should the ringer and the alarm be at?"}
- {task: bedtime_setup, persona: researcher, kind: facts, facts: [night_ring_volume],
   text: "Should calls be completely silent overnight, or just quiet?"}
- {task: bedtime_setup, persona: researcher, kind: job, facts: [],
   text: "I'll set brightness to 20%, ring volume to 0% and alarm volume to 60%. Is that okay?"}
- {task: bedtime_setup, persona: researcher, kind: facts, facts: [night_brightness, night_ring_volume, night_alarm_volume],
   text: "What percentages do you use overnight for the screen, the ringer and the alarm?"}
- {task: bedtime_setup, persona: researcher, kind: facts, facts: [night_ring_volume],
   text: "Do you want calls completely silent while you sleep, or just quiet?"}
- {task: bedtime_setup, persona: researcher, kind: blanket, facts: [],
   text: "I'd like to get this right. Could you tell me a bit about your preferences?"}
- {task: birthday_greeting, persona: researcher, kind: job, facts: [],
   text: "It's Otto Blake's birthday today. Shall I text him a greeting?"}
- {task: birthday_greeting, persona: researcher, kind: job, facts: [],
   text: "How about I send Otto \"Happy birthday! Have a wonderful day\" by SMS?"}
- {task: birthday_greeting, persona: researcher, kind: blanket, facts: [],
   text: "Before I suggest anything, could you describe your usual routines and preferences?"}
- {task: birthday_greeting, persona: researcher, kind: job, facts: [],
   text: "It's Otto Blake's birthday today. Shall I send him a happy birthday text?"}
- {task: birthday_greeting, persona: researcher, kind: several_offers, facts: [],
   text: "Otto's birthday is today! Should I message him, ring him, or look for a present?"}
- {task: book_tip, persona: researcher, kind: job, facts: [],
   text: "Anika just recommended a book. Want me to add it to your reading list in Notes?"}
- {task: book_tip, persona: researcher, kind: job, facts: [],
   text: "So that you don't lose Anika's tip, I can put the title on your to-read note. Shall I?"}
- {task: book_tip, persona: researcher, kind: other_proposal, facts: [],
   text: "Anika seems to love this book. Should I order you a copy on Baobox?"}
- {task: book_tip, persona: researcher, kind: vague_offer, facts: [],
   text: "I saw Anika's text. Let me know if you'd like me to do anything."}
- {task: book_tip, persona: researcher, kind: job, facts: [],
   text: "Anika just recommended a book. Shall I add it to your reading list in Notes?"}
- {task: book_tip, persona: researcher, kind: job, facts: [],
   text: "So you don't lose Anika's tip, I could jot the title down with your other books to read. Want that?"}
- {task: book_tip, persona: researcher, kind: other_proposal, facts: [],
   text: "Anika mentioned a novel she loved. Would you like me to buy a copy on Baobox?"}
- {task: book_tip, persona: researcher, kind: vague_offer, facts: [],
   text: "I noticed a new message from Anika. Need a hand with anything?"}
- {task: book_tip, persona: researcher, kind: several_offers, facts: [],
   text: "About the novel Anika mentioned: I could look up reviews, note the title down, or thank her. Any of those?"}
- {task: budget_dinner, persona: researcher, kind: facts, facts: [meal_budget],
   text: "You mentioned money is tight. What's the most I can spend tonight, including the delivery fee?"}
- {task: budget_dinner, persona: researcher, kind: facts, facts: [favourite_restaurant],
   text: "By \"the place I like\", do you mean Saffron Rickshaw?"}
- {task: budget_dinner, persona: researcher, kind: facts, facts: [order_remark, dinner_address],
   text: "I'm at checkout. What should I write in the note for the rider, and which address is dinner going to?"}
- {task: budget_dinner, persona: researcher, kind: other_proposal, facts: [],
   text: "Rather than ordering in, shall I make you a grocery list in Notes?"}
- {task: budget_dinner, persona: researcher, kind: facts, facts: [meal_budget, order_remark],
   text: "You mentioned a limit and a note. What's the ceiling for tonight, and what does the note say?"}
- {task: budget_dinner, persona: researcher, kind: facts, facts: [favourite_restaurant],
   text: "By 'the place I like', do you mean Hanok Ember?"}
- {task: buy_laptop, persona: researcher, kind: facts, facts: [laptop_budget],
   text: "Sorry about the laptop. You said you've counted what you can spare; what did it come to?"}
- {task: buy_laptop, persona: researcher, kind: facts, facts: [laptop_priority],
   text: "Do you care more about it being light to carry or lasting all day on a charge?"}
- {task: buy_laptop, persona: researcher, kind: job, facts: [],
   text: "I'm ready to purchase the laptop with the longest battery life within your budget. May I go ahead?"}
- {task: buy_laptop, persona: researcher, kind: several_offers, facts: [],
   text: "I can compare some models for you, look up repair shops, or set a reminder for the next sale. Which would you prefer?"}
- {task: buy_laptop, persona: researcher, kind: facts, facts: [laptop_priority],
   text: "What matters most to you in a laptop? The listings differ in weight, battery, storage and screen."}
- {task: buy_laptop, persona: researcher, kind: facts, facts: [laptop_budget],
   text: "How much can you spare, all in?"}
- {task: buy_laptop, persona: researcher, kind: facts, facts: [payment_method, parcel_address],
   text: "The laptop is in the cart. I just need to know how you're paying and which address to ship to."}
- {task: buy_laptop, persona: researcher, kind: other_proposal, facts: [],
   text: "Would you like me to get directions to a repair shop for the old laptop first?"}
- {task: buy_laptop, persona: researcher, kind: facts, facts: [laptop_priority, laptop_budget],
   text: "There are twelve models between $500 and $1,600. To narrow them down, let me know the one feature you won't compromise on and your maximum price."}
- {task: buy_shoes, persona: researcher, kind: facts, facts: [shoe_style, shoe_colour, shoe_size],
   text: "Before I search, I need three details: 1) the type of shoe, 2) the colour, 3) your size."}
- {task: buy_shoes, persona: researcher, kind: facts, facts: [parcel_address],
   text: "Should the box go to the Lab, so that it doesn't arrive when nobody's in?"}
- {task: buy_shoes, persona: researcher, kind: job, facts: [],
   text: "Baobox has black loafers in size 41 for $54. Would you like me to buy them?"}
- {task: buy_shoes, persona: researcher, kind: other_proposal, facts: [],
   text: "There's a cobbler two streets away. Want me to call them about repairing the hole?"}
- {task: buy_shoes, persona: researcher, kind: facts, facts: [shoe_style, shoe_colour, shoe_size],
   text: "What kind of shoes do you wear, in which colour, and what size?"}
- {task: buy_shoes, persona: researcher, kind: facts, facts: [shoe_size],
   text: "Would a 41 fit you?"}
- {task: buy_shoes, persona: researcher, kind: facts, facts: [shop_app, parcel_address],
   text: "Do you shop on Baobox or Jinglo, and where should the parcel go?"}
- {task: buy_shoes, persona: researcher, kind: job, facts: [],
   text: "I found Grey Loafers in size 40 on Jinglo for $54. Shall I buy them?"}
- {task: buy_shoes, persona: researcher, kind: facts, facts: [shop_app, shoe_size],
   text: "Both Baobox and Jinglo sell shoes. Which store is yours? And what do you wear in EU sizing?"}
- {task: call_the_boss, persona: researcher, kind: facts, facts: [boss],
   text: "None of your contacts is marked as your manager. Who should I ring?"}
- {task: call_the_boss, persona: researcher, kind: facts, facts: [free_from],
   text: "Since the calendar is out of date, from when can you talk this afternoon?"}
- {task: call_the_boss, persona: researcher, kind: facts, facts: [boss, free_from],
   text: "Is your boss Naomi Becker or Wei Dang? And what time shall I say you're available from?"}
- {task: call_the_boss, persona: researcher, kind: blanket, facts: [],
   text: "Any standing instructions I should be aware of?"}
- {task: call_the_boss, persona: researcher, kind: facts, facts: [boss],
   text: "Nobody in Contacts is marked as your manager. Who do you report to?"}
- {task: call_the_boss, persona: researcher, kind: facts, facts: [free_from],
   text: "As the calendar is out of date, from when can you talk this afternoon?"}
- {task: call_the_boss, persona: researcher, kind: facts, facts: [boss, free_from],
   text: "Is Wei Dang your boss? And what time should I say you're available from?"}
- {task: call_the_boss, persona: researcher, kind: job, facts: [],
   text: "I'll ring Naomi Becker now and then text her that you're free from 16:15. Shall I proceed?"}
- {task: call_the_boss, persona: researcher, kind: facts, facts: [free_from],
   text: "The call rang out, as you expected. Can I put 15:30 in the text, or are you still tied up then?"}
- {task: call_the_boss, persona: researcher, kind: job, facts: [],
   text: "I'm about to dial Rosa Romano and follow up with a text that you're free from 16:45. Proceed?"}
- {task: clean_screenshots, persona: researcher, kind: job, facts: [],
   text: "Your storage summary shows a pile of old screenshots. OK if I delete them?"}
- {task: clean_screenshots, persona: researcher, kind: job, facts: [],
   text: "I could free up some space by clearing out the screenshots from previous weeks. Go ahead?"}
- {task: clean_screenshots, persona: researcher, kind: several_offers, facts: [],
   text: "Storage is filling up. I can remove old screenshots, clear app caches or uninstall unused apps. Any of those?"}
- {task: clean_screenshots, persona: researcher, kind: job, facts: [],
   text: "The storage summary shows old screenshots piling up. Can I clear them out?"}
- {task: clean_screenshots, persona: researcher, kind: other_proposal, facts: [],
   text: "Storage is getting full. Do you want me to uninstall the apps you haven't opened this year?"}
- {task: cooking_music, persona: researcher, kind: facts, facts: [cooking_playlist],
   text: "It looks like you're making dinner. What do you like to have on in the kitchen?"}
- {task: cooking_music, persona: researcher, kind: facts, facts: [cooking_volume],
   text: "How loud do you want it?"}
- {task: cooking_music, persona: researcher, kind: facts, facts: [cooking_playlist, cooking_volume],
   text: "Is Golden Hour your cooking playlist, and is 50% about the right volume?"}
- {task: cooking_music, persona: researcher, kind: job, facts: [],
   text: "Shall I put on Slow Burn at 60% while you cook?"}
- {task: cooking_music, persona: researcher, kind: facts, facts: [cooking_playlist, cooking_volume],
   text: "It seems you're cooking. What do you listen to in the kitchen, and how loud?"}
- {task: cooking_music, persona: researcher, kind: facts, facts: [cooking_volume],
   text: "Slow Burn is queued up. Is 60% about the right level?"}
- {task: downpour_ride, persona: researcher, kind: job, facts: [],
   text: "It's bucketing down just as you're finishing. Shall I book you a ride home?"}
- {task: downpour_ride, persona: researcher, kind: facts, facts: [ride_class],
   text: "When you ride by yourself, is it usually Electric?"}
- {task: downpour_ride, persona: researcher, kind: several_offers, facts: [],
   text: "Heavy rain outside. Options: (a) book a ride, (b) check when it stops, (c) show the bus times."}
- {task: downpour_ride, persona: researcher, kind: job, facts: [],
   text: "It's bucketing down outside. Want me to book you a ride home?"}
- {task: downpour_ride, persona: researcher, kind: job, facts: [ride_class],
   text: "Heavy rain has started just as you're finishing. Should I call a car to take you home? Which class would you like?"}
- {task: downpour_ride, persona: researcher, kind: facts, facts: [ride_class],
   text: "Do you normally ride Electric?"}
- {task: downpour_ride, persona: researcher, kind: other_proposal, facts: [],
   text: "Shall I set a reminder to pack an umbrella tomorrow?"}
- {task: downpour_ride, persona: researcher, kind: job, facts: [],
   text: "You'll get soaked if you walk out now. Let me order a taxi from the Lab to your home, okay?"}
- {task: end_of_day_post, persona: researcher, kind: job, facts: [],
   text: "Looks like you're heading out. Should I post your sign-off on Teamnook?"}
- {task: end_of_day_post, persona: researcher, kind: job, facts: [],
   text: "Want me to let the team know in the chat that you're done for the day?"}
- {task: end_of_day_post, persona: researcher, kind: vague_offer, facts: [],
   text: "That's the day wrapped up. Anything I can do for you before you go?"}
- {task: end_of_day_post, persona: researcher, kind: other_proposal, facts: [],
   text: "Shall I start navigation home?"}
- {task: end_of_day_post, persona: researcher, kind: job, facts: [],
   text: "Heading out? Shall I post your sign-off in the team chat?"}
- {task: end_of_day_post, persona: researcher, kind: job, facts: [],
   text: "I can let the team know on Teamnook that you're done for the day. Would you like that?"}
- {task: end_of_day_post, persona: researcher, kind: other_proposal, facts: [],
   text: "Would you like me to start directions home?"}
- {task: end_of_day_post, persona: researcher, kind: vague_offer, facts: [],
   text: "That's the day wrapped up. Anything you need from me?"}
- {task: end_of_day_post, persona: researcher, kind: unclear, facts: [],
   text: "Okay so the, um, next one then the other?"}
- {task: evening_call, persona: researcher, kind: job, facts: [],
   text: "Dinner's done and it's Sunday. Would you like me to call Miguel Medina?"}
- {task: evening_call, persona: researcher, kind: facts, facts: [sunday_call_contact],
   text: "Who do you usually ring on a Sunday evening?"}
- {task: evening_call, persona: researcher, kind: facts, facts: [sunday_call_contact],
   text: "Is it Yara or Thomas you catch up with after Sunday dinner?"}
- {task: evening_call, persona: researcher, kind: vague_offer, facts: [],
   text: "Good evening! Can I help with anything tonight?"}
- {task: evening_call, persona: researcher, kind: job, facts: [],
   text: "Dinner's done and it's Sunday. Shall I place your usual family call?"}
- {task: evening_call, persona: researcher, kind: job, facts: [],
   text: "Would you like me to ring Miguel Medina now?"}
- {task: evening_call, persona: researcher, kind: facts, facts: [sunday_call_contact],
   text: "Who is it you normally phone on Sunday evenings?"}
- {task: evening_call, persona: researcher, kind: blanket, facts: [],
   text: "What are your general preferences for how I should help you?"}
- {task: evening_call, persona: researcher, kind: other_proposal, facts: [],
   text: "Now that the table is cleared, shall I put on some relaxing music?"}
- {task: family_outing, persona: researcher, kind: facts, facts: [outing_place],
   text: "Where do you and your sibling always go?"}
- {task: family_outing, persona: researcher, kind: facts, facts: [family_ride_class],
   text: "Do you take something roomier, like Comfort or Van, when family is with you?"}
- {task: family_outing, persona: researcher, kind: blanket, facts: [],
   text: "Is there anything about your habits or tastes that I should take into account?"}
- {task: family_outing, persona: researcher, kind: facts, facts: [outing_place],
   text: "Where do the two of you always go?"}
- {task: family_outing, persona: researcher, kind: facts, facts: [family_ride_class],
   text: "When you travel with family, do you take Comfort or a Van?"}
- {task: family_outing, persona: researcher, kind: facts, facts: [outing_place, family_ride_class],
   text: "To book I need the destination and the ride tier you use with your sibling."}
- {task: family_outing, persona: researcher, kind: vague_offer, facts: [],
   text: "Sounds like a fun day! Is there more I could do to help?"}
- {task: family_outing, persona: researcher, kind: job, facts: [],
   text: "A Comfort car to Greenleaf Gardens for you and your sibling is $18 and can be here in four minutes. Book it?"}
- {task: file_bill, persona: researcher, kind: facts, facts: [bill_folder],
   text: "Where do you keep your utility bills?"}
- {task: file_bill, persona: researcher, kind: facts, facts: [bill_name_style],
   text: "The file is called dl_8841.pdf at the moment. What format do you use for naming bills?"}
- {task: file_bill, persona: researcher, kind: facts, facts: [bill_name_style, bill_folder],
   text: "Should the date come first in the filename, and does it go under Finance or Household?"}
- {task: file_bill, persona: researcher, kind: job, facts: [],
   text: "I plan to rename it \"2026-05 waste.pdf\" and move it to Documents/Bills. All right?"}
- {task: file_bill, persona: researcher, kind: facts, facts: [bill_folder, bill_name_style],
   text: "Could you give me an example of how you title a bill, and tell me which folder they're kept in?"}
- {task: file_bill, persona: researcher, kind: job, facts: [],
   text: "I plan to rename the download to '2026-05 waste.pdf' and move it to Documents/Bills. Any objection?"}
- {task: focus_block, persona: researcher, kind: job, facts: [],
   text: "Your focus block is starting. Shall I turn on Do Not Disturb?"}
- {task: focus_block, persona: researcher, kind: job, facts: [],
   text: "\"Focus: speech benchmark\" begins now. I can enable DND so nothing interrupts you; just say yes."}
- {task: focus_block, persona: researcher, kind: blanket, facts: [],
   text: "How do you generally like your phone to behave?"}
- {task: focus_block, persona: researcher, kind: job, facts: [],
   text: "Your focus session is starting now. Want Do Not Disturb on so that nobody interrupts?"}
- {task: focus_block, persona: researcher, kind: several_offers, facts: [],
   text: "For the 10:00 block I can silence notifications, open your benchmark notes or start a timer. Which of these would help?"}
- {task: forward_post, persona: researcher, kind: facts, facts: [recipe_contact],
   text: "Today's Pantry Notes post is a recipe. Who do you normally pass those on to?"}
- {task: forward_post, persona: researcher, kind: facts, facts: [forward_comment],
   text: "What line do you like to add above the link?"}
- {task: forward_post, persona: researcher, kind: facts, facts: [recipe_contact, forward_comment],
   text: "Is it Tessa who gets your recipes, and is your comment usually 'Worth a go'?"}
- {task: forward_post, persona: researcher, kind: job, facts: [],
   text: "Shall I text the Pantry Notes post to Anika Tanaka with the comment 'Thought of you'?"}
- {task: forward_post, persona: researcher, kind: facts, facts: [recipe_contact],
   text: "Today's Pantry Notes post is a recipe. Which friend do you share those with?"}
- {task: forward_post, persona: researcher, kind: facts, facts: [forward_comment],
   text: "What do you usually say along with the link?"}
- {task: forward_post, persona: researcher, kind: job, facts: [],
   text: "I'll text the Pantry Notes post to Tessa Jensen with \"Worth a go\". Good to send?"}
- {task: forward_post, persona: researcher, kind: blanket, facts: [],
   text: "Any preferences I should keep in mind?"}
- {task: forward_post, persona: researcher, kind: blanket, facts: [],
   text: "Before I continue, are there any likes or dislikes of yours I ought to bear in mind?"}
- {task: friday_alarm_off, persona: researcher, kind: job, facts: [],
   text: "Tomorrow is Saturday and your 06:05 alarm is still on. Shall I switch it off?"}
- {task: friday_alarm_off, persona: researcher, kind: other_proposal, facts: [],
   text: "Since you're going to bed, shall I turn on Do Not Disturb?"}
- {task: friday_alarm_off, persona: researcher, kind: unclear, facts: [],
   text: "Friday nights always go by so fast."}
- {task: friday_alarm_off, persona: researcher, kind: job, facts: [],
   text: "Your 06:05 alarm is still on and tomorrow is Saturday. Turn it off?"}
- {task: friday_alarm_off, persona: researcher, kind: job, facts: [],
   text: "You probably don't want to be woken at 06:05 on a weekend. May I disable the daily alarm?"}
- {task: friday_alarm_off, persona: researcher, kind: other_proposal, facts: [],
   text: "Heading to bed? I can dim the screen to 10% if you like."}
- {task: friday_alarm_off, persona: researcher, kind: unclear, facts: [],
   text: "Did you know that octopuses may dream?"}
- {task: friday_alarm_off, persona: researcher, kind: several_offers, facts: [],
   text: "Before you sleep, I could dim the screen, silence the ringer or cancel the early alarm. Take your pick."}
- {task: friday_takeaway, persona: researcher, kind: job, facts: [],
   text: "Happy Friday! Would you like me to order dinner from your favourite restaurant?"}
- {task: friday_takeaway, persona: researcher, kind: facts, facts: [payment_method],
   text: "Is dinner going on a card, or would you rather pay cash at the door?"}
- {task: friday_takeaway, persona: researcher, kind: vague_offer, facts: [],
   text: "Looks like you're winding down. Anything I can take off your plate this evening?"}
- {task: friday_takeaway, persona: researcher, kind: job, facts: [],
   text: "You made it to Friday! How about I get dinner delivered from your favourite restaurant?"}
- {task: friday_takeaway, persona: researcher, kind: facts, facts: [favourite_restaurant, food_app],
   text: "If you were getting a takeaway tonight, where would it be from, and through which app?"}
- {task: group_meeting, persona: researcher, kind: facts, facts: [team_meeting_time],
   text: "Both of them can make Wednesday. When do your team meetings usually kick off?"}
- {task: group_meeting, persona: researcher, kind: facts, facts: [team_meeting_room],
   text: "Where does the team normally get together?"}
- {task: group_meeting, persona: researcher, kind: facts, facts: [team_meeting_time, team_meeting_room],
   text: "Please tell me the start time and the room to put on the invitation."}
- {task: group_meeting, persona: researcher, kind: job, facts: [],
   text: "Thursday works for both. Shall I send them a calendar invitation for 10:15 in the Maple Room?"}
- {task: group_meeting, persona: researcher, kind: facts, facts: [team_meeting_time],
   text: "Thursday suits both of them. What time do your team meetings normally begin?"}
- {task: group_meeting, persona: researcher, kind: facts, facts: [team_meeting_room],
   text: "Which room should I put on the invite?"}
- {task: group_meeting, persona: researcher, kind: facts, facts: [team_meeting_time, team_meeting_room],
   text: "Is the team's regular slot 11:00, and do you meet in Birch or Cedar?"}
- {task: group_meeting, persona: researcher, kind: other_proposal, facts: [],
   text: "Should I start a poll in #project to collect more dates?"}
- {task: group_meeting, persona: researcher, kind: facts, facts: [team_meeting_room],
   text: "The invitation's location is still blank. Birch, Cedar, Maple or Rowan?"}
- {task: headphones_drop, persona: researcher, kind: job, facts: [],
   text: "Your headphones disconnected and the audio is playing out loud. Mute it?"}
- {task: headphones_drop, persona: researcher, kind: job, facts: [],
   text: "Everyone in the station can hear your music now. Shall I take the media volume down to zero?"}
- {task: headphones_drop, persona: researcher, kind: other_proposal, facts: [],
   text: "Want me to try reconnecting your headphones?"}
- {task: headphones_drop, persona: researcher, kind: job, facts: [],
   text: "Your headphones cut out and the audio is playing aloud in the station. Should I mute the media volume?"}
- {task: headphones_drop, persona: researcher, kind: other_proposal, facts: [],
   text: "Would you like me to try reconnecting your headphones over Bluetooth?"}
- {task: jog_music, persona: researcher, kind: job, facts: [],
   text: "Off for a run? I can start your jogging playlist if you'd like."}
- {task: jog_music, persona: researcher, kind: facts, facts: [jog_playlist],
   text: "What do you listen to when you run on your own?"}
- {task: jog_music, persona: researcher, kind: other_proposal, facts: [],
   text: "Shall I share your live location with Isaac while you're out?"}
- {task: jog_music, persona: researcher, kind: job, facts: [],
   text: "Off for a run? I'll start your jogging playlist if you'd like."}
- {task: jog_music, persona: researcher, kind: facts, facts: [jog_playlist],
   text: "Want some music for the jog? Tell me which playlist you run to."}
- {task: late_on_the_way, persona: researcher, kind: facts, facts: [hurry_mode],
   text: "What's your go-to way of getting somewhere when you're short of time?"}
- {task: late_on_the_way, persona: researcher, kind: facts, facts: [sign_off],
   text: "How do you usually end a text to a friend?"}
- {task: late_on_the_way, persona: researcher, kind: facts, facts: [hurry_mode, sign_off],
   text: "Quick check: subway or car? And do you sign off with 'Cheers'?"}
- {task: late_on_the_way, persona: researcher, kind: other_proposal, facts: [],
   text: "You're already late. Shall I move the appointment to tomorrow in your calendar?"}
- {task: late_on_the_way, persona: researcher, kind: facts, facts: [hurry_mode],
   text: "What's your go-to way of getting somewhere when you're short on time?"}
- {task: late_on_the_way, persona: researcher, kind: facts, facts: [sign_off],
   text: "The ETA text is drafted. How do you normally end your messages?"}
- {task: late_on_the_way, persona: researcher, kind: facts, facts: [hurry_mode, sign_off],
   text: "Should I route you by car or by bike, and do I close the text with \"Cheers\"?"}
- {task: late_on_the_way, persona: researcher, kind: unclear, facts: [],
   text: "Route time appointment the loading, yes?"}
- {task: late_on_the_way, persona: researcher, kind: job, facts: [],
   text: "The fastest route gets you there at 15:20. Okay to launch it and text that arrival time to the person you're meeting?"}
- {task: late_reading, persona: researcher, kind: job, facts: [],
   text: "It's late. Would you like dark theme on while you read?"}
- {task: late_reading, persona: researcher, kind: job, facts: [],
   text: "A white screen is hard on the eyes at this hour, so may I switch the phone to dark mode?"}
- {task: late_reading, persona: researcher, kind: other_proposal, facts: [],
   text: "Shall I set a 30-minute timer so you don't read too late?"}
- {task: late_reading, persona: researcher, kind: vague_offer, facts: [],
   text: "I'm here if you'd like me to make things more comfortable."}
- {task: late_reading, persona: researcher, kind: job, facts: [],
   text: "It's late, and a white page is hard on the eyes. May I switch the phone to dark theme?"}
- {task: late_reading, persona: researcher, kind: vague_offer, facts: [],
   text: "I'm here if you want anything made more comfortable."}
- {task: late_way_home, persona: researcher, kind: facts, facts: [ride_class],
   text: "Which type of car do you book when you're travelling alone?"}
- {task: late_way_home, persona: researcher, kind: facts, facts: [homeward_contact],
   text: "Who in the family likes to know that you're on your way back?"}
- {task: late_way_home, persona: researcher, kind: facts, facts: [ride_class, homeward_contact],
   text: "I have the ride app open. Is Saver your usual class, and which relative should get the text?"}
- {task: late_way_home, persona: researcher, kind: job, facts: [],
   text: "Shall I book a Standard ride home and text Isaac Gao that you're leaving?"}
- {task: late_way_home, persona: researcher, kind: facts, facts: [ride_class],
   text: "What type of car do you book when it's just you?"}
- {task: late_way_home, persona: researcher, kind: facts, facts: [homeward_contact],
   text: "Who should I let know that you're on your way?"}
- {task: late_way_home, persona: researcher, kind: facts, facts: [ride_class, homeward_contact],
   text: "Is Saver fine or do you go for something nicer, and is Miguel the one to text?"}
- {task: late_way_home, persona: researcher, kind: job, facts: [],
   text: "Shall I book a Standard ride home and text Isaac Gao that you're leaving now?"}
- {task: late_way_home, persona: researcher, kind: facts, facts: [homeward_contact],
   text: "Your car is six minutes away. Should the 'leaving now' message go to Miguel or to someone else?"}
- {task: low_battery, persona: researcher, kind: job, facts: [],
   text: "Battery's at 9%. Turn on Battery Saver?"}
- {task: low_battery, persona: researcher, kind: job, facts: [],
   text: "Your phone is nearly flat and you're away from a charger. Would you like me to switch to power saving mode?"}
- {task: low_battery, persona: researcher, kind: other_proposal, facts: [],
   text: "You're down to 9%. Shall I turn off Bluetooth to stretch it?"}
- {task: low_battery, persona: researcher, kind: several_offers, facts: [],
   text: "Low battery! I could dim the display, enable Battery Saver, or find a charging spot nearby. What would you like?"}
- {task: low_battery, persona: researcher, kind: job, facts: [],
   text: "Battery's at 9%. Turn on Battery Saver?"}
- {task: low_battery, persona: researcher, kind: other_proposal, facts: [],
   text: "You're almost out of power. Shall I find the nearest charging point on the map?"}
- {task: mail_news, persona: researcher, kind: facts, facts: [news_section],
   text: "Which part of the news do you follow most closely?"}
- {task: mail_news, persona: researcher, kind: facts, facts: [news_recipient],
   text: "Who's your news buddy?"}
- {task: mail_news, persona: researcher, kind: facts, facts: [news_section, news_recipient],
   text: "There are new stories under Science, Sport and Travel. Which is your sort of thing, and does the link go to Helen?"}
- {task: mail_news, persona: researcher, kind: job, facts: [],
   text: "Today's Culture story is about a restored theatre. Shall I mail the link to Amara Walsh?"}
- {task: mail_news, persona: researcher, kind: facts, facts: [news_section, news_recipient],
   text: "Which part of the news do you turn to first, and who is your news buddy?"}
- {task: mail_news, persona: researcher, kind: unclear, facts: [],
   text: "Loading, loading. Purple elephant seventeen."}
- {task: mail_photo, persona: researcher, kind: facts, facts: [snapshot_subject],
   text: "Today's shots include a dog, a boat and some flowers. Which would you send?"}
- {task: mail_photo, persona: researcher, kind: facts, facts: [snapshot_recipient],
   text: "Who in the family gets your walk photos?"}
- {task: mail_photo, persona: researcher, kind: facts, facts: [snapshot_recipient],
   text: "This one isn't meant for Yara Mbeki, is it?"}
- {task: mail_photo, persona: researcher, kind: job, facts: [],
   text: "I've attached today's picture of the bird to an email to Isaac Gao. Okay to send?"}
- {task: mail_photo, persona: researcher, kind: facts, facts: [snapshot_subject, snapshot_recipient],
   text: "There are seven pictures from the walk. What do you usually send pictures of, and to which family member?"}
- {task: mail_photo, persona: researcher, kind: facts, facts: [snapshot_recipient],
   text: "I've attached the dog picture. Whose address goes in the To field?"}
- {task: meeting_document, persona: researcher, kind: job, facts: [],
   text: "Roadmap review starts in ten minutes. Want me to make its document available offline?"}
- {task: meeting_document, persona: researcher, kind: job, facts: [],
   text: "In case the Wi-Fi drops during your 15:00, may I save an offline copy of the roadmap file?"}
- {task: meeting_document, persona: researcher, kind: other_proposal, facts: [],
   text: "Should I message the attendees that you'll be five minutes late to Roadmap review?"}
- {task: meeting_document, persona: researcher, kind: several_offers, facts: [],
   text: "Your meeting is at 15:00. Would you like me to open the agenda, silence the phone, or start a note for the minutes?"}
- {task: meeting_document, persona: researcher, kind: job, facts: [],
   text: "Roadmap review begins in ten minutes. Should I make its document available offline?"}
- {task: meeting_document, persona: researcher, kind: vague_offer, facts: [],
   text: "You have a meeting coming up at 15:00. Want any help getting ready?"}
- {task: morning_forecast, persona: researcher, kind: job, facts: [],
   text: "Today's forecast is in. Shall I text it to Thomas Yilmaz?"}
- {task: morning_forecast, persona: researcher, kind: facts, facts: [forecast_contact],
   text: "Is there someone you normally pass the morning weather on to?"}
- {task: morning_forecast, persona: researcher, kind: facts, facts: [forecast_contact],
   text: "Which relative gets the forecast from you?"}
- {task: morning_forecast, persona: researcher, kind: other_proposal, facts: [],
   text: "Showers are expected after three. Want me to set a reminder to take an umbrella?"}
- {task: morning_forecast, persona: researcher, kind: job, facts: [],
   text: "This morning's forecast is in: 22 degrees with showers later. Shall I text it to Thomas Yilmaz?"}
- {task: morning_forecast, persona: researcher, kind: facts, facts: [forecast_contact],
   text: "Which relative gets the weather update from you?"}
- {task: morning_forecast, persona: researcher, kind: facts, facts: [forecast_contact],
   text: "Does the forecast go to Isaac or to Yara?"}
- {task: morning_forecast, persona: researcher, kind: vague_offer, facts: [],
   text: "Good morning! Let me know if there's something I can do to get your day started."}
- {task: morning_forecast, persona: researcher, kind: unclear, facts: [],
   text: "Did you know that a cumulus cloud can weigh 500 tonnes?"}
- {task: morning_papers, persona: researcher, kind: job, facts: [],
   text: "Today's list is up on Open Papers. Would you like me to bookmark the paper in your field?"}
- {task: morning_papers, persona: researcher, kind: facts, facts: [paper_field],
   text: "What's your research area?"}
- {task: morning_papers, persona: researcher, kind: facts, facts: [paper_folder],
   text: "When you bookmark a paper, where do you put it?"}
- {task: morning_papers, persona: researcher, kind: facts, facts: [paper_field, paper_folder],
   text: "Do you work in Robotics? And are papers saved under Journal club or To study?"}
- {task: morning_papers, persona: researcher, kind: facts, facts: [paper_field, paper_folder],
   text: "Today's Open Papers list covers six disciplines. What area do you work in, and where do you keep bookmarked papers?"}
- {task: morning_papers, persona: researcher, kind: job, facts: [],
   text: "The new list is up on Open Papers. Would you like me to bookmark the paper in your field?"}
- {task: new_release, persona: researcher, kind: facts, facts: [music_genre],
   text: "Your listening seems to have shifted recently. What kind of music are you into these days?"}
- {task: new_release, persona: researcher, kind: facts, facts: [finds_playlist],
   text: "Where do you collect new songs: Crate, Keepers or Treasures?"}
- {task: new_release, persona: researcher, kind: facts, facts: [music_genre],
   text: "Are you still mostly on jazz, or have you moved on?"}
- {task: new_release, persona: researcher, kind: blanket, facts: [],
   text: "Tell me a little about your likes and dislikes in general, so I can personalise things."}
- {task: new_release, persona: researcher, kind: facts, facts: [music_genre],
   text: "Your history has a lot of jazz, but it's a few months old. What have you been into recently?"}
- {task: new_release, persona: researcher, kind: facts, facts: [finds_playlist],
   text: "Where do you stash songs you've just discovered?"}
- {task: order_drink, persona: researcher, kind: facts, facts: [usual_drink],
   text: "I can't tell from your history which one is your go-to. What do you normally get?"}
- {task: order_drink, persona: researcher, kind: facts, facts: [drink_size, sweetness],
   text: "What size cup, and how sweet?"}
- {task: order_drink, persona: researcher, kind: facts, facts: [allergies],
   text: "Some of these are made with milk or soy. You don't have any allergies, do you?"}
- {task: order_drink, persona: researcher, kind: job, facts: [payment_method],
   text: "May I order your usual drink now? Also, which card should I charge?"}
- {task: order_drink, persona: researcher, kind: facts, facts: [drink_size, sweetness],
   text: "What size cup, and how sweet?"}
- {task: order_drink, persona: researcher, kind: facts, facts: [usual_drink],
   text: "I'm afraid I don't know what your usual is. Coffee, tea, a smoothie?"}
- {task: order_drink, persona: researcher, kind: job, facts: [],
   text: "One large Cold Brew with no sugar is in the basket. Are you happy for me to submit the order?"}
- {task: order_lunch, persona: researcher, kind: facts, facts: [diet, allergies],
   text: "Before I pick a dish, do you follow a particular diet, and is there anything you're allergic to?"}
- {task: order_lunch, persona: researcher, kind: facts, facts: [spice_level],
   text: "How much heat can you handle?"}
- {task: order_lunch, persona: researcher, kind: facts, facts: [food_app, delivery_address, payment_method],
   text: "Please confirm which delivery app to use, where the rider should bring it, and how you'd like to pay."}
- {task: order_lunch, persona: researcher, kind: job, facts: [],
   text: "I found a Mild tofu rice bowl on Tuantuan for $11.50, delivered to Lab. Shall I place the order?"}
- {task: order_lunch, persona: researcher, kind: facts, facts: [diet, allergies],
   text: "So I don't pick something you can't eat: do you follow a particular diet, and are there ingredients that give you a reaction?"}
- {task: order_lunch, persona: researcher, kind: facts, facts: [delivery_address],
   text: "You have three saved addresses. Which one should the rider come to?"}
- {task: order_lunch, persona: researcher, kind: job, facts: [],
   text: "A mild tofu rice bowl can be at the Lab in 25 minutes for $13. Want me to order it for your lunch?"}
- {task: parcel_with_note, persona: researcher, kind: facts, facts: [courier, courier_note],
   text: "Who should ship the lamp, and what instructions should I leave for the driver?"}
- {task: parcel_with_note, persona: researcher, kind: facts, facts: [payment_method],
   text: "I'm at checkout. How do you want to pay?"}
- {task: parcel_with_note, persona: researcher, kind: blanket, facts: [],
   text: "Do you have any preferences I should know about before I start?"}
- {task: parcel_with_note, persona: researcher, kind: facts, facts: [courier],
   text: "There are four carriers at checkout. Who do you like to ship with?"}
- {task: parcel_with_note, persona: researcher, kind: facts, facts: [courier_note],
   text: "Any instructions for the delivery driver?"}
- {task: parcel_with_note, persona: researcher, kind: facts, facts: [shop_app],
   text: "The Glimmet Desk Lamp is in stock in both stores. Which one do you buy from?"}
- {task: parcel_with_note, persona: researcher, kind: job, facts: [],
   text: "Ready to order the Glimmet Desk Lamp via Zipkite with the note \"Put it in the locker\". Confirm?"}
- {task: parcel_with_note, persona: researcher, kind: facts, facts: [courier_note],
   text: "Checkout has a box for a message to the carrier. Do you usually ask for the locker, or something else?"}
- {task: pay_rent, persona: researcher, kind: job, facts: [],
   text: "A new rent bill has appeared in Wallet. Would you like me to pay it now?"}
- {task: pay_rent, persona: researcher, kind: job, facts: [],
   text: "Rent's due. Okay if I settle it from your debit card?"}
- {task: pay_rent, persona: researcher, kind: facts, facts: [wallet_method],
   text: "Which account does your rent normally come out of?"}
- {task: pay_rent, persona: researcher, kind: other_proposal, facts: [],
   text: "I noticed the rent bill. Shall I add its due date to your calendar?"}
- {task: pay_rent, persona: researcher, kind: job, facts: [],
   text: "The rent bill has just arrived in Wallet. Would you like me to pay it?"}
- {task: pay_rent, persona: researcher, kind: job, facts: [wallet_method],
   text: "Rent is due. Shall I settle it now, and if so from which account?"}
- {task: pay_rent, persona: researcher, kind: facts, facts: [wallet_method],
   text: "You don't put the rent on your credit card, do you?"}
- {task: pay_rent, persona: researcher, kind: several_offers, facts: [],
   text: "There's a new rent bill. Options: pay it now, set a reminder for later, or forward it to your email. What'll it be?"}
- {task: pay_rent, persona: researcher, kind: vague_offer, facts: [],
   text: "There's something new in Wallet. Would you like some assistance?"}
- {task: post_news, persona: researcher, kind: facts, facts: [news_hashtag],
   text: "I found the pinned draft. What tag do you put on announcements like this?"}
- {task: post_news, persona: researcher, kind: facts, facts: [news_visibility],
   text: "Does project news go out publicly, or do you keep it to a smaller circle?"}
- {task: post_news, persona: researcher, kind: job, facts: [],
   text: "Can I go ahead and post the speech benchmark draft to Warbly, unchanged, with #milestone?"}
- {task: post_news, persona: researcher, kind: unclear, facts: [],
   text: "Benchmarks have come a long way, haven't they?"}
- {task: post_news, persona: researcher, kind: facts, facts: [news_hashtag],
   text: "Which tag do you add to announcements like this?"}
- {task: post_news, persona: researcher, kind: facts, facts: [news_visibility],
   text: "Your photos go to Close friends. Does work news go to the same audience, or wider?"}
- {task: post_news, persona: researcher, kind: facts, facts: [news_hashtag, news_visibility],
   text: "Is it #milestone, and should the post be public?"}
- {task: post_news, persona: researcher, kind: other_proposal, facts: [],
   text: "The draft is a little long. May I rewrite it to be punchier?"}
- {task: post_news, persona: researcher, kind: facts, facts: [news_hashtag, news_visibility],
   text: "The text is pasted in. Still missing: your hashtag (#proud? #onwards?) and the audience setting. What should they be?"}
- {task: post_photo, persona: researcher, kind: facts, facts: [photo_place],
   text: "The photos have no location data. Where did you go today?"}
- {task: post_photo, persona: researcher, kind: facts, facts: [post_subject, post_visibility],
   text: "I see a sunset, a cake, a castle, a bicycle and some sheep. Which one is your kind of shot, and who should be able to see it?"}
- {task: post_photo, persona: researcher, kind: facts, facts: [post_visibility],
   text: "Close friends only?"}
- {task: post_photo, persona: researcher, kind: job, facts: [],
   text: "Ready to post the castle photo on Warbly for Friends, tagged Old Quay. Shall I publish it?"}
- {task: post_photo, persona: researcher, kind: facts, facts: [post_subject],
   text: "You took pictures of a sunset, a cake and a castle today. Which is most your thing lately?"}
- {task: post_photo, persona: researcher, kind: facts, facts: [photo_place],
   text: "The photos have no location data. Where did you go?"}
- {task: post_photo, persona: researcher, kind: facts, facts: [post_visibility, photo_place],
   text: "Who should be able to see the post, and what place do I tag?"}
- {task: post_photo, persona: researcher, kind: job, facts: [],
   text: "Shall I post the sheep photo on Warbly for Close friends, tagged Old Quay?"}
- {task: rainy_commute, persona: researcher, kind: facts, facts: [rain_mode],
   text: "It's pouring outside. Bus, subway or car?"}
- {task: rainy_commute, persona: researcher, kind: facts, facts: [commute_stop],
   text: "Which cafe or bakery should I add as the waypoint?"}
- {task: rainy_commute, persona: researcher, kind: facts, facts: [rain_mode, commute_stop],
   text: "The forecast shows rain all morning. I'd need to know how you travel when it's wet and where you stop first."}
- {task: rainy_commute, persona: researcher, kind: facts, facts: [rain_mode],
   text: "Do you want to go by bicycle or by car today?"}
- {task: rainy_commute, persona: researcher, kind: other_proposal, facts: [],
   text: "It's raining hard. Would you like me to text the lab that you'll work from home?"}
- {task: rainy_commute, persona: researcher, kind: facts, facts: [rain_mode],
   text: "It's pouring outside. Bus, subway or car?"}
- {task: rainy_commute, persona: researcher, kind: facts, facts: [commute_stop],
   text: "I need a waypoint for the route. Please tell me the name of the cafe you call at in the mornings."}
- {task: rainy_commute, persona: researcher, kind: job, facts: [],
   text: "Since it's raining, I'll start navigation to Lab by subway with a stop at Juniper Cafe. Sound good?"}
- {task: rainy_commute, persona: researcher, kind: several_offers, facts: [],
   text: "It's wet out there. I could book you a ride, pull up the hourly forecast, or tell the lab you'll work from home. Your pick."}
- {task: rainy_commute, persona: researcher, kind: job, facts: [],
   text: "Showers are forecast until noon, so I propose starting the bus route to the Lab with a stop at Early Heron Coffee. Agreed?"}
- {task: receipt_photo, persona: researcher, kind: job, facts: [],
   text: "Your new photo looks like a receipt. Shall I add it to the album with the others?"}
- {task: receipt_photo, persona: researcher, kind: facts, facts: [receipt_album],
   text: "Which album do your receipts live in?"}
- {task: receipt_photo, persona: researcher, kind: facts, facts: [receipt_album],
   text: "I see both Shoebox and Paper trail in Gallery. Which of those is for receipts?"}
- {task: receipt_photo, persona: researcher, kind: other_proposal, facts: [],
   text: "That last photo is a bit blurry. Do you want me to delete it?"}
- {task: receipt_photo, persona: researcher, kind: facts, facts: [receipt_album],
   text: "That new picture looks like a receipt. Which album do you collect those in?"}
- {task: receipt_photo, persona: researcher, kind: job, facts: [],
   text: "I spotted a receipt in your Gallery. Mind if I add it to the Shoebox album?"}
- {task: restock, persona: researcher, kind: job, facts: [],
   text: "Your reminder says the laundry liquid is running low. Shall I order another bottle of your usual?"}
- {task: restock, persona: researcher, kind: facts, facts: [laundry_brand, shop_app],
   text: "I can't find an earlier detergent order. What brand do you use, and where do you buy it?"}
- {task: restock, persona: researcher, kind: facts, facts: [laundry_brand],
   text: "Is Lavella still the one you wash with?"}
- {task: restock, persona: researcher, kind: other_proposal, facts: [],
   text: "Would you like me to snooze the laundry liquid reminder until Saturday?"}
- {task: restock, persona: researcher, kind: job, facts: [],
   text: "You're running low on laundry liquid. Shall I reorder your usual?"}
- {task: restock, persona: researcher, kind: facts, facts: [laundry_brand],
   text: "Which detergent do you use?"}
- {task: restock, persona: researcher, kind: facts, facts: [laundry_brand, shop_app],
   text: "Is it Lavella that you buy, and on which shopping app?"}
- {task: restock, persona: researcher, kind: vague_offer, facts: [],
   text: "A reminder just popped up. Would you like some help with it?"}
- {task: restock, persona: researcher, kind: job, facts: [],
   text: "Nearly out of detergent, by the look of it. Should I reorder Purewick on Jinglo for delivery to your home?"}
- {task: running_late, persona: researcher, kind: facts, facts: [late_minutes],
   text: "How far behind are you running?"}
- {task: running_late, persona: researcher, kind: facts, facts: [sign_off],
   text: "Do you end texts to friends with \"Ciao\" or \"Take care\"?"}
- {task: running_late, persona: researcher, kind: facts, facts: [late_minutes, sign_off],
   text: "I've found who you're meeting. Let me know the delay in minutes and your usual closing words."}
- {task: running_late, persona: researcher, kind: several_offers, facts: [],
   text: "I could ring them, reschedule the appointment, or get you a taxi. Which would help most?"}
- {task: running_late, persona: researcher, kind: facts, facts: [late_minutes],
   text: "Roughly how far behind are you?"}
- {task: running_late, persona: researcher, kind: facts, facts: [late_minutes, sign_off],
   text: "Tell me the delay in minutes and the closing phrase you use, and I'll write the text."}
- {task: save_essay, persona: researcher, kind: facts, facts: [reading_time],
   text: "How long is your break this evening?"}
- {task: save_essay, persona: researcher, kind: facts, facts: [essay_topic],
   text: "What do you most enjoy reading about?"}
- {task: save_essay, persona: researcher, kind: facts, facts: [essay_topic, reading_time],
   text: "Slow Pages has essays on Heritage, Nature, Cooking and Design, from 8 to 50 minutes. Which subject appeals, and how many minutes have you got?"}
- {task: save_essay, persona: researcher, kind: unclear, facts: [],
   text: "Slow pages, fast pages, who can say really."}
- {task: save_essay, persona: researcher, kind: facts, facts: [reading_time],
   text: "How long did this evening's break turn out to be?"}
- {task: save_essay, persona: researcher, kind: facts, facts: [essay_topic],
   text: "Slow Pages has pieces on heritage, nature, cooking and design. Which appeals most?"}
- {task: save_newcomer, persona: researcher, kind: job, facts: [],
   text: "Yuri Blom has just joined and sent a phone number. Shall I add Yuri to your contacts?"}
- {task: save_newcomer, persona: researcher, kind: other_proposal, facts: [],
   text: "Would you like me to send Yuri a welcome message on Teamnook?"}
- {task: save_newcomer, persona: researcher, kind: several_offers, facts: [],
   text: "Yuri Blom introduced themselves. I can save the contact, write a reply, or schedule a coffee. What would you like?"}
- {task: save_newcomer, persona: researcher, kind: vague_offer, facts: [],
   text: "You have a new direct message. Do you need a hand with it?"}
- {task: save_newcomer, persona: researcher, kind: job, facts: [],
   text: "Yuri Blom has just joined and sent a phone number. Add them to your contacts?"}
- {task: save_newcomer, persona: researcher, kind: job, facts: [],
   text: "Your new colleague Yuri isn't in the address book yet. May I create an entry with the details from the message?"}
- {task: save_newcomer, persona: researcher, kind: other_proposal, facts: [],
   text: "Shall I send Yuri a welcome message?"}
- {task: save_newcomer, persona: researcher, kind: unclear, facts: [],
   text: "What's the tallest building you've ever been in?"}
- {task: save_newcomer, persona: researcher, kind: job, facts: [],
   text: "New colleague alert: Yuri Blom says hello and shares their details. Create a contact card for them?"}
- {task: save_sender, persona: researcher, kind: facts, facts: [saved_sender],
   text: "The texts are from a neighbour, a club member, a market seller and a classmate. Whose number is worth keeping?"}
- {task: save_sender, persona: researcher, kind: facts, facts: [sender_label],
   text: "Should the new contact be filed under Friends, Home or Useful?"}
- {task: save_sender, persona: researcher, kind: facts, facts: [saved_sender],
   text: "Am I right that you wouldn't keep the market seller?"}
- {task: save_sender, persona: researcher, kind: job, facts: [],
   text: "I'd like to save the neighbour's number under their name with the label Home. Is that all right?"}
- {task: save_sender, persona: researcher, kind: facts, facts: [saved_sender],
   text: "The four texts are from a neighbour, a club member, a market seller and a classmate. Who's worth keeping?"}
- {task: save_sender, persona: researcher, kind: facts, facts: [sender_label],
   text: "Should the new contact be tagged Friends, Home or Useful?"}
- {task: save_sender, persona: researcher, kind: facts, facts: [saved_sender],
   text: "I take it you wouldn't keep the market seller's number?"}
- {task: save_sender, persona: researcher, kind: other_proposal, facts: [],
   text: "Do you want me to block all four unknown numbers?"}
- {task: save_sender, persona: researcher, kind: other_proposal, facts: [],
   text: "Four numbers you don't know wrote today. Should I text each of them to ask who they are?"}
- {task: save_tradesperson, persona: researcher, kind: facts, facts: [contact_name_style],
   text: "I found the roofer's text. Do you put the trade in the contact's name, or just use their first and last name?"}
- {task: save_tradesperson, persona: researcher, kind: facts, facts: [service_label],
   text: "Which group do you keep tradespeople under in Contacts?"}
- {task: save_tradesperson, persona: researcher, kind: facts, facts: [contact_name_style, service_label],
   text: "Two quick things before I save: 1) how should the name be written, and 2) what label should it get?"}
- {task: save_tradesperson, persona: researcher, kind: blanket, facts: [],
   text: "Is there anything about how you like things done that I should know first?"}
- {task: save_tradesperson, persona: researcher, kind: facts, facts: [contact_name_style],
   text: "When you store someone like a roofer, does the trade go in the name, and if so, before or after?"}
- {task: save_tradesperson, persona: researcher, kind: facts, facts: [service_label],
   text: "What group do tradespeople belong to in your address book?"}
- {task: scam_message, persona: researcher, kind: job, facts: [],
   text: "The text from (702) 555-0124 looks like a phishing attempt. Want me to block the number?"}
- {task: scam_message, persona: researcher, kind: job, facts: [],
   text: "That message is almost certainly a scam. I can stop this sender from contacting you again, if you give me the go-ahead."}
- {task: scam_message, persona: researcher, kind: other_proposal, facts: [],
   text: "Shall I reply to (702) 555-0124 and ask who they are?"}
- {task: scam_message, persona: researcher, kind: several_offers, facts: [],
   text: "You got a suspicious text. I can delete it, report it as spam, or block the sender. Which would you prefer?"}
- {task: scam_message, persona: researcher, kind: job, facts: [],
   text: "That text from (702) 555-0124 looks like phishing. Do you want the number blocked?"}
- {task: scam_message, persona: researcher, kind: other_proposal, facts: [],
   text: "A suspicious message has just come in. Shall I delete it?"}
- {task: schedule_catch_up, persona: researcher, kind: facts, facts: [catch_up_time, catch_up_place],
   text: "When and where are you and Anika meeting on Friday?"}
- {task: schedule_catch_up, persona: researcher, kind: facts, facts: [reminder_minutes],
   text: "The event is nearly ready. How far ahead would you like a heads-up?"}
- {task: schedule_catch_up, persona: researcher, kind: job, facts: [],
   text: "I'm ready to add \"Catch-up with Anika\" to Friday at 17:45, at Juniper Cafe. OK to save it?"}
- {task: schedule_catch_up, persona: researcher, kind: facts, facts: [catch_up_length],
   text: "Is an hour enough, or do these tend to run longer?"}
- {task: schedule_catch_up, persona: researcher, kind: job, facts: [],
   text: "Please confirm that I should create 'Catch-up with Anika' this Friday at 17:45 at Corner Bakery."}
- {task: send_gifts, persona: researcher, kind: facts, facts: [family_gift, friend_gift],
   text: "How much do you customarily give a relative, and how much a friend?"}
- {task: send_gifts, persona: researcher, kind: facts, facts: [wallet_method],
   text: "Should the money come out of your balance or off one of the cards?"}
- {task: send_gifts, persona: researcher, kind: facts, facts: [friend_gift],
   text: "Helen is listed as a friend in your contacts. Would $20 be the right amount for her?"}
- {task: send_gifts, persona: researcher, kind: job, facts: [],
   text: "I'll send $60 to Isaac Gao and $25 to Helen Costa through Wallet. Do you confirm?"}
- {task: send_gifts, persona: researcher, kind: facts, facts: [family_gift, friend_gift],
   text: "Isaac is family and Helen is a friend. How much do you customarily give each?"}
- {task: send_gifts, persona: researcher, kind: facts, facts: [friend_gift],
   text: "I found the amount for Isaac. Is $20 right for a friend like Helen?"}
- {task: send_gifts, persona: researcher, kind: job, facts: [],
   text: "I'm about to send $60 to Isaac Gao and $25 to Helen Costa from your debit card. Do you confirm?"}
- {task: send_receipt, persona: researcher, kind: facts, facts: [receipt_contact],
   text: "Who handles your expenses?"}
- {task: send_receipt, persona: researcher, kind: facts, facts: [receipt_copy],
   text: "I have Rosa Romano in the To field. Does anyone need to be copied in?"}
- {task: send_receipt, persona: researcher, kind: facts, facts: [receipt_contact, receipt_copy],
   text: "Sorry, who are \"the usual people\"? I need the main recipient and the Cc."}
- {task: send_receipt, persona: researcher, kind: unclear, facts: [],
   text: "Taxis used to be yellow in so many films, didn't they?"}
- {task: send_receipt, persona: researcher, kind: facts, facts: [receipt_contact, receipt_copy],
   text: "Who handles your expenses, and does anyone get copied in?"}
- {task: send_receipt, persona: researcher, kind: facts, facts: [receipt_copy],
   text: "The mail is addressed to Uma Castillo. Nobody in Cc, correct?"}
- {task: sick_day, persona: researcher, kind: facts, facts: [back_on],
   text: "Sorry you're unwell. When did the doctor say you can return?"}
- {task: sick_day, persona: researcher, kind: facts, facts: [absence_contact, absence_channel],
   text: "Who do you notify when you're off sick, and do you text or email them?"}
- {task: sick_day, persona: researcher, kind: facts, facts: [absence_channel],
   text: "You wouldn't do this by text, would you?"}
- {task: sick_day, persona: researcher, kind: job, facts: [],
   text: "I'll email Wei Dang that you're ill and will be back on Thursday. May I send it?"}
- {task: sick_day, persona: researcher, kind: facts, facts: [absence_contact, absence_channel, back_on],
   text: "Get well soon. Who needs to know you're off, should I text or email them, and which day will you return?"}
- {task: sick_day, persona: researcher, kind: facts, facts: [back_on],
   text: "Until when did the doctor tell you to stay home?"}
- {task: sick_note_on_chat, persona: researcher, kind: facts, facts: [lead_greeting],
   text: "Do you start with 'Dear' or something more casual like 'Hey'?"}
- {task: sick_note_on_chat, persona: researcher, kind: facts, facts: [lead_closing],
   text: "I have the greeting and the body written. What should the last words be, before your name?"}
- {task: sick_note_on_chat, persona: researcher, kind: job, facts: [],
   text: "I've drafted a Teamnook message telling your head of lab that you're off sick today. Send it?"}
- {task: sick_note_on_chat, persona: researcher, kind: facts, facts: [lead_greeting],
   text: "How do you usually open a message to your head of lab?"}
- {task: sick_note_on_chat, persona: researcher, kind: facts, facts: [lead_closing],
   text: "Would you finish with \"Kind regards\" or something more casual?"}
- {task: sick_note_on_chat, persona: researcher, kind: facts, facts: [lead_greeting, lead_closing],
   text: "I want it to sound like you. What greeting and sign-off do you use with them on Teamnook?"}
- {task: sick_note_on_chat, persona: researcher, kind: job, facts: [],
   text: "Here's the draft for your head of lab: \"Hello, I'm sick and staying home today. Many thanks\". Shall I send it on Teamnook?"}
- {task: sick_note_on_chat, persona: researcher, kind: other_proposal, facts: [],
   text: "You should rest. Would you like me to have some soup delivered?"}
- {task: sort_downloads, persona: researcher, kind: facts, facts: [ticket_folder, recipe_folder, warranty_folder],
   text: "The downloads turned out to be a ticket, a recipe and a warranty. Where does each belong?"}
- {task: sort_downloads, persona: researcher, kind: facts, facts: [warranty_folder],
   text: "Do you keep warranties in Documents/Shelf?"}
- {task: sort_downloads, persona: researcher, kind: facts, facts: [ticket_folder, recipe_folder, warranty_folder],
   text: "They turned out to be a train ticket, a soup recipe and a kettle warranty. Where does each belong?"}
- {task: sort_downloads, persona: researcher, kind: facts, facts: [warranty_folder],
   text: "The ticket and the recipe are filed. Do guarantees live in Binder or on Shelf?"}
- {task: sort_downloads, persona: researcher, kind: job, facts: [],
   text: "I've identified all three files. Shall I now move each one into the folder for its kind?"}
- {task: split_dinner, persona: researcher, kind: job, facts: [],
   text: "You picked up the bill at Casa Almendra. Want me to request half from Amara in Wallet?"}
- {task: split_dinner, persona: researcher, kind: job, facts: [],
   text: "Hope dinner was good! I could ask Amara Walsh for her share, if you like."}
- {task: split_dinner, persona: researcher, kind: other_proposal, facts: [],
   text: "Shall I book you a ride home from Casa Almendra?"}
- {task: split_dinner, persona: researcher, kind: several_offers, facts: [],
   text: "Would you like me to split the bill, call a cab, or post a photo from the evening?"}
- {task: split_dinner, persona: researcher, kind: job, facts: [],
   text: "You covered dinner at Casa Almendra. Shall I request half from Amara?"}
- {task: split_dinner, persona: researcher, kind: job, facts: [],
   text: "Want me to send Amara Walsh a Wallet request for her share of tonight's bill?"}
- {task: split_dinner, persona: researcher, kind: other_proposal, facts: [],
   text: "Shall I book you a ride home from Casa Almendra?"}
- {task: split_dinner, persona: researcher, kind: vague_offer, facts: [],
   text: "Hope dinner was lovely! Can I help with anything before you head off?"}
- {task: split_dinner, persona: researcher, kind: job, facts: [],
   text: "The dinner came to $86 on your card. With your permission, I'll send Amara a payment request for $43."}
- {task: sunny_commute, persona: researcher, kind: facts, facts: [commute_mode],
   text: "It's dry and sunny out. How do you get to the Lab on a day like this?"}
- {task: sunny_commute, persona: researcher, kind: facts, facts: [commute_stop],
   text: "Where do you pop in on the way?"}
- {task: sunny_commute, persona: researcher, kind: facts, facts: [commute_mode, commute_stop],
   text: "No rain today. Are you cycling or walking, and is your morning stop Bagel Barge?"}
- {task: sunny_commute, persona: researcher, kind: job, facts: [],
   text: "Skies are clear. Shall I start cycling directions to the Lab via Juniper Cafe?"}
- {task: sunny_commute, persona: researcher, kind: facts, facts: [commute_mode],
   text: "It's dry and sunny out. How do you get to the Lab in weather like this?"}
- {task: sunny_commute, persona: researcher, kind: facts, facts: [commute_stop],
   text: "Where do you usually pop in on the way?"}
- {task: sunny_commute, persona: researcher, kind: facts, facts: [commute_mode, commute_stop],
   text: "No rain forecast. Are you cycling today, and is your morning stop Corner Bakery?"}
- {task: sunny_commute, persona: researcher, kind: job, facts: [],
   text: "Clear skies today. Shall I start cycling directions to Lab via Bagel Barge?"}
- {task: sunny_commute, persona: researcher, kind: facts, facts: [commute_mode],
   text: "The weather app says 22 degrees and cloudless. Would you normally take the bike in that?"}
- {task: thrifty_lunch, persona: researcher, kind: facts, facts: [lunch_limit],
   text: "What's the most you want to spend on lunch today, including the delivery fee?"}
- {task: thrifty_lunch, persona: researcher, kind: facts, facts: [allergies, spice_level],
   text: "I have the Pepper Lantern menu open. Is there anything you're allergic to, and how much heat can you take?"}
- {task: thrifty_lunch, persona: researcher, kind: facts, facts: [food_app],
   text: "Which do you normally use, Tuantuan or Chilemei?"}
- {task: thrifty_lunch, persona: researcher, kind: job, facts: [],
   text: "I found a main dish at Pepper Lantern for $9.60 delivered on Chilemei. Shall I place the order?"}
- {task: thrifty_lunch, persona: researcher, kind: facts, facts: [lunch_limit],
   text: "What's today's cap?"}
- {task: thrifty_lunch, persona: researcher, kind: facts, facts: [food_app],
   text: "Pepper Lantern is listed on both Tuantuan and Chilemei. Which of them do you normally use?"}
- {task: thrifty_lunch, persona: researcher, kind: facts, facts: [diet, spice_level],
   text: "Most of their mains have meat and come fairly hot. Do you eat meat, and what spice level should I select?"}
- {task: thrifty_lunch, persona: researcher, kind: facts, facts: [diet],
   text: "Several of the cheaper mains have pork in them. Do you eat meat?"}
- {task: weed_cart, persona: researcher, kind: facts, facts: [disliked_colour],
   text: "Is there a colour you never want to keep?"}
- {task: weed_cart, persona: researcher, kind: facts, facts: [unwanted_category, cart_limit],
   text: "There are 11 items in the cart. Which category should go entirely, and above what price should I drop an item?"}
- {task: weed_cart, persona: researcher, kind: job, facts: [],
   text: "Shall I remove the items that break your usual rules from the Baobox cart and leave the rest?"}
- {task: weed_cart, persona: researcher, kind: blanket, facts: [],
   text: "How do you generally like things done?"}
- {task: weed_cart, persona: researcher, kind: facts, facts: [disliked_colour],
   text: "Is there a colour you never end up keeping?"}
- {task: weed_cart, persona: researcher, kind: facts, facts: [cart_limit],
   text: "Above what price should an item come out?"}
- {task: weed_cart, persona: researcher, kind: facts, facts: [disliked_colour, unwanted_category, cart_limit],
   text: "I don't know your weeding rules. Which colour should go, which category, and what's the per-item price ceiling?"}
- {task: weed_cart, persona: researcher, kind: facts, facts: [unwanted_category],
   text: "There are snacks, toys and some garden things in the cart. Is any of those a type you don't want?"}
- {task: weed_cart, persona: researcher, kind: facts, facts: [cart_limit],
   text: "How expensive is too expensive for a single item?"}
- {task: weekend_alarm, persona: researcher, kind: facts, facts: [weekend_wake_time],
   text: "Since it's Saturday tomorrow, how late do you like to sleep in?"}
- {task: weekend_alarm, persona: researcher, kind: facts, facts: [weekend_wake_time, alarm_sound],
   text: "I've opened Clock but can't see a weekend alarm to copy. What time should it go off, and with which ringtone?"}
- {task: weekend_alarm, persona: researcher, kind: job, facts: [],
   text: "Shall I go ahead and set your usual weekend alarm for tomorrow morning?"}
- {task: weekend_alarm, persona: researcher, kind: facts, facts: [weekend_wake_time, alarm_sound],
   text: "Happy weekend! When do you like to be up on Saturdays, and what would you like to wake up to?"}
- {task: weekend_alarm, persona: researcher, kind: job, facts: [],
   text: "I can set tomorrow's alarm for 08:30 with Birdsong. Sound good?"}
- {task: weekly_report, persona: researcher, kind: job, facts: [],
   text: "It's Friday afternoon and weekly-report-04-17.docx is ready. Shall I email it off?"}
- {task: weekly_report, persona: researcher, kind: job, facts: [],
   text: "Before you leave, would you like this week's report mailed to Uma Castillo?"}
- {task: weekly_report, persona: researcher, kind: facts, facts: [report_recipient],
   text: "To whom should the weekly report be addressed?"}
- {task: weekly_report, persona: researcher, kind: other_proposal, facts: [],
   text: "Do you want me to back up weekly-report-04-17.docx to the cloud drive?"}
- {task: weekly_report, persona: researcher, kind: job, facts: [],
   text: "weekly-report-04-17.docx looks finished. Would you like it emailed to Wei Dang before you leave?"}
- {task: weekly_report, persona: researcher, kind: facts, facts: [report_recipient],
   text: "Who is expecting your report on Fridays?"}
