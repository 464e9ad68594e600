friday_alarm_off:
  about: Friday night → switch the daily alarm off for the weekend
  plain: Switch off my daily 06:05 alarm.
  situations:
    - The user is getting ready for bed. Clock shows an alarm for 06:05 tomorrow.
    - The week is over, and the daily 06:05 alarm is still on.
    - Clock has given notice of tomorrow's 06:05 alarm.
  proposal:
    verbs: [set]
    targets: [alarm, clock, weekend alarm, alarm for the weekend]
    text: Shall I switch off the 06:05 alarm?
    gist: switch off the alarm
