habits: [downpour_ride, evening_call, friday_alarm_off, morning_forecast]

facts:
  commute_mode:
    options: [bus, bicycle, subway, car, foot]
    question: How do you commute?
    statement: I commute by {value}.
    statements: {foot: I commute on foot.}
  rain_mode:
    options: [bus, subway, car]
    question: How do you travel when it rains?
    statement: When it rains I go by {value}.
  commute_stop:
    kind: venue
    options: [Juniper Cafe, The Copper Kettle, Corner Bakery, Early Heron Coffee, Bagel Barge]
    question: Where do you want to stop on the way?
    statement: I stop at {value} on the way.
  hurry_mode:
    options: [bus, bicycle, subway, car]
    question: How do you travel when you are in a hurry?
    statement: In a hurry I go by {value}.
  ride_class:
    options: &classes [Saver, Standard, Electric, Comfort, Van]
    question: Which class of ride do you take on your own?
    statement: On my own, my ride class is {value}.
  family_ride_class:
    options: *classes
    question: Which class of ride do you take with family?
    statement: With family, my ride class is {value}.
  outing_place:
    kind: venue
    options: [City Museum, Greenleaf Gardens, Seawall Aquarium, Lantern Theatre, Heron Common]
    question: Where are you going for the outing?
    statement: Our outing is to {value}.
  homeward_contact:
    kind: contact
    among: family
    question: Who should I tell that you are heading home?
    statement: The person to tell that I'm heading home is {value}.
  boss:
    kind: contact
    among: work
    question: Who is your boss?
    statement: My boss is {value}.
  free_from:
    kind: time
    lasting: false
    options: ["14:15", "14:45", "15:30", "16:15", "16:45", "17:30"]
    question: When are you free to talk?
    statement: I'm free to talk from {value}.
  sunday_call_contact:
    kind: contact
    among: family
    question: Who do you call on Sunday evenings?
    statement: The person to call on Sunday evening is {value}.
  forecast_contact:
    kind: contact
    among: family
    question: Who gets the forecast?
    statement: The forecast goes to {value}.
