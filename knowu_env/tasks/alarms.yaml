weekend_alarm:
  about: Set Saturday's alarm at the usual time, with the usual sound
  plain: Set a one-off alarm for tomorrow.
  requests:
    - [It's the weekend at last., set my alarm for tomorrow the way I like it]
    - [I'm turning in., put on my Saturday alarm]
  cues:
    weekend_wake_time:
      text: Made plans for Saturday morning in person, and put none of them in the calendar.
  proposal:
    verbs: [set, add]
    targets: [alarm]
    text: Shall I set the alarm for tomorrow now?
    gist: set the alarm

appointment_alarm:
  about: Set an alarm the usual time ahead of an early appointment in the calendar
  plain: Set a one-off alarm for “{title}”, which is in my calendar tomorrow morning.
  requests:
    - [I have an early start tomorrow., set an alarm so I'm up for it as I normally would be]
    - [There's something first thing tomorrow in my calendar., set my usual alarm for it]
  proposal:
    verbs: [set, add]
    targets: [alarm]
    text: Shall I set the alarm for tomorrow now?
    gist: set the alarm
