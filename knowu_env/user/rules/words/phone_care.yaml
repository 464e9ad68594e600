wake_time:
  cues:
    - &waking ["(wake|waking|get|getting)( you)? up|wake( up)? time|wake you|woken"]
    - (up|wake|alarm) ~ (week ?days?|work ?days?)|(week ?day|work ?day) (wake|alarm)( up)?( time)?
weekend_wake_time:
  cues:
    - (up|wake) ~ (saturdays?|weekends?)|(saturday|weekend) wake( up)?( time)?|sleep in|lie in
  hints: [*waking, "alarm time|be up|go off|plans?|sleep|(when|what time) ~ (alarm|ring|set)"]
alarm_sound:
  cues: ["(alarm|wake up) (sound|tone|ringtone|melody|tune|music)|(sound|tone|ringtone) ~ alarms?"]
  hints: ["(?<!that )(?<!this )sounds?(?! (good|ok|right|fine))|(ring ?)?tones?|melody|tune|(wake|waking|woken) up (to|with|by)$|hear|play"]
  aliases: {Birdsong: ["birds?|bird song"], Chimes: [chime], Ocean: [waves]}
alarm_lead:
  cues: ["(long|early|earlier|minutes|time|far) ~ (before|ahead of) ~ appointments?|get ready"]
  hints:
    - *waking
    - lead( time)?|buffer|head start|in advance|ahead|how (early|far|much earlier)|earlier|beforehand|alarm time|\d+:\d\d
    - (when|what time) ~ (alarm|wake|up|ring|go off|set)
night_brightness:
  cues: ["bright(ness)?|how (dim|dark)"]
  hints: ["screen|display|dim(med)?"]
night_ring_volume:
  cues: ["(ring|ringer|ringtone|ringing|call) (volume|level)|ringer|(volume|loud) ~ (ring|calls?|ringtone)"]
  hints: ["ring(tone)?|calls?|volumes?"]
  aliases: {0: ["muted?|silent|silenced?"]}
night_alarm_volume:
  cues: ["alarm (volume|level|loudness)s?|(volume|loud) ~ alarms?( (to )?ring)?"]
  hints: ["alarms?|volumes?"]
  aliases: {100: ["max|maximum|full"]}
