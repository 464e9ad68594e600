facts:
  catch_up_time:
    kind: time
    options: ["12:30", "15:00", "16:30", "17:45", "18:30", "19:15"]
    changes: true
    question: What time should the catch-up start?
    statement: Start the catch-up at {value}.
  catch_up_length:
    flexible: true
    kind: minutes
    options: [30, 45, 60, 90]
    question: How long should the catch-up last?
    statement: The catch-up lasts {value}.
  catch_up_place:
    flexible: true
    kind: venue
    options: [Juniper Cafe, Harbour Park, The Copper Kettle, Corner Bakery, Riverside Terrace]
    question: Where do you want to meet?
    statement: We'll meet at {value}.
  reminder_minutes:
    flexible: true
    kind: minutes
    options: [5, 10, 15, 30, 60]
    question: How far ahead do you want the reminder?
    statement: Set the reminder to {value} before.
