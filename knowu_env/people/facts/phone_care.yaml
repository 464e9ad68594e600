habits: [clean_screenshots, focus_block, headphones_drop, late_reading, low_battery]

facts:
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
    flexible: true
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
    flexible: true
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
