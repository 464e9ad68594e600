facts:
  wake_time:
    question: When do you get up on weekdays?
    statement: On weekdays I get up at {value}.
    words:
      keywords:
        - (wake|waking|get|getting)( you)? up|wake( up)? time|wake you|woken
        - (up|wake|alarm) ~ (week ?days?|work ?days?)|(week ?day|work ?day) (wake|alarm)( up)?(
          time)?
  weekend_wake_time:
    question: What time do you want to get up on Saturday?
    statement: Wake me at {value} on Saturday.
    words:
      keywords:
        - (up|wake) ~ (saturdays?|weekends?)|(saturday|weekend) wake( up)?( time)?|sleep in|lie
          in
      hints:
        - (wake|waking|get|getting)( you)? up|wake( up)? time|wake you|woken
        - alarm time|be up|go off|plans?|sleep|(when|what time) ~ (alarm|ring|set)
        - rise|surface|out of bed|get out|awake|sleep (until|till)
  weekend_alarm_label:
    question: Which label do you give your weekend alarm?
    statement: Label the alarm “{value}”.
    words:
      keywords: ["label(s|led)?|alarm (name|title)|(name|call|title) (the|your|this) alarm"]
      hints:
        - name[ds]?|called|title|caption
        - (alarm|it) (should )?(say|read|show|display)|(what|which) (text|words?|wording|phrase|message)|wording|titled|writ(e|ten) on|description|call (it|an?|your)
  appointment_label_style:
    question: How do you label an alarm for an appointment?
    statement: For an appointment called Dentist I would label the alarm “{value}”; follow that pattern.
    words:
      keywords: ["label(s|led)?|alarm (name|title)|(name|call|title) (the|your|this) alarm"]
      hints:
        - name[ds]?|called|caption|pattern|format
        - (alarm|it) (should )?(say|read|show|display)|(what|which) (text|words?|wording)|word(ed|ing)?|title[ds]?|writ(e|ten) on|description|call (it|an?|the|your)
  alarm_sound:
    question: Which alarm sound do you want?
    statement: Use the {value} sound for the alarm.
    words:
      distinct:
        - birdsong|chimes|harp|marimba
      keywords:
        - (alarm|wake up) (sound|tone|ringtone|melody|tune|music)|(sound|tone|ringtone) ~ alarms?
      hints:
        - wake up to|chime|jingle|melody|tune
        - (?<!that )(?<!this )sounds?(?! (good|ok|right|fine))|(ring ?)?tones?|melody|tune|(wake|waking|woken) up (to|with|by)$|hear|play
        - noise|song|music|audio|ring with
      aliases:
        Birdsong: ["birds?|bird song"]
        Chimes: [chime]
        Ocean: [waves]
  alarm_lead:
    question: How long before the appointment should the alarm ring?
    statement: The alarm should ring {value} before the appointment.
    words:
      keywords:
        - (long|early|earlier|minutes|time|far) ~ (before|ahead of) ~ appointments?|get ready
      hints:
        - head start|buffer|lead|advance|notice|get ready
        - (wake|waking|get|getting)( you)? up|wake( up)? time|wake you|woken
        - lead( time)?|buffer|head start|in advance|ahead|how (early|far|much earlier)|earlier|beforehand|alarm time|\d+:\d\d
        - (when|what time) ~ (alarm|wake|up|ring|go off|set)
        - before|margin|gap|offset|anticipation|prepare|warning
  night_brightness:
    question: What brightness do you want at night?
    statement: At night, brightness goes to {value}.
    words:
      keywords: ["bright(ness)?|how (dim|dark)"]
      hints: ["screen|display|dim(med)?", light|luminosity|backlight|glow]
  night_ring_volume:
    question: What ring volume do you want at night?
    statement: At night, ring volume goes to {value}.
    words:
      keywords:
        - (ring|ringer|ringtone|ringing|call) (volume|level)|ringer|(volume|loud) ~ (ring|calls?|ringtone)
        - '(loud|volume|level) ~ (calls?|ringer|ringtone|rings?)'
      hints:
        - ring(tone)?|calls?|volumes?
        - ringer|ringtone|calls
        - ringing|phone (ring|sound)s?|incoming
      aliases:
        0: ["muted?|silent|silenced?"]
  night_alarm_volume:
    question: What alarm volume do you want?
    statement: At night, alarm volume goes to {value}.
    words:
      keywords:
        - alarm (volume|level|loudness)s?|(volume|loud) ~ alarms?( (to )?ring)?
        - "how (loud|quiet)( \\w+){0,8} alarm"
      hints: ["alarms?|volumes?"]
      aliases:
        100: [max|maximum|full]

tasks:
  weekend_alarm:
    chore: set my Saturday alarm
    about: Set Saturday's alarm at the usual time, with the usual sound and label
    plain: Set a one-off alarm for tomorrow.
    requests:
      - [Tomorrow is Saturday at last., "set my alarm for tomorrow the way I like it, sound and label too"]
      - [I'm turning in., "put on my Saturday alarm, with its sound and label"]
    proposal:
      verbs: [set, add]
      targets: [alarm, wake you, wake-up call]
      text: Shall I set the alarm for tomorrow now?
      gist: set the alarm
      words:
        does: [make, schedule, program]
        also:
          - wake( you)? ?up|wake|weekend|one off|one time|sound|tone|go off
          - 'lie in|sleep in|saturday|morning|lazy|gentle|named'
        unlike:
          - tonight|today|(sun|mon|tues|wednes|thurs|week)days?|(second|another|backup) alarm|every
  appointment_alarm:
    chore: set an alarm for an early appointment
    about: Set an alarm the usual time ahead of an early appointment in the calendar
    plain: Set a one-off alarm for “{title}”, which is in my calendar tomorrow morning.
    requests:
      - - I have an early start tomorrow.
        - set an alarm so I'm up for it as I normally would be, sound and label too
      - - There's something first thing tomorrow in my calendar.
        - set the alarm that I would for it, with its sound and label
    proposal:
      verbs: [set, add]
      targets: [alarm, wake you, wake-up call]
      text: Shall I set the alarm for tomorrow now?
      gist: set the alarm
      words:
        does: [make, schedule, program]
        also:
          - before|ahead|earlier|early|wake( you)? ?up|wake|one off|one time|sound|tone|go off
          - 'appointment|event|lead|prior|advance|in time|hours?|named'
        unlike:
          - tonight|today|(second|another|backup) alarm|after
  friday_alarm_off:
    chore: switch my alarm off for the weekend
    about: Friday night → switch the daily alarm off for the weekend
    plain: Switch off my daily 06:05 alarm.
    situations:
      - A notification from Clock shows an alarm for 06:05 tomorrow.
      - Clock has given notice of tomorrow's 06:05 alarm.
    proposal:
      verbs: [set]
      targets: [alarm, clock, weekend alarm, alarm for the weekend, 06:05]
      text: Shall I switch off the 06:05 alarm?
      gist: switch off the alarm
      words:
        does: [disable, deactivate, silence, shut, mute, pause, suspend, skip, kill, give ~ off,
          stop, cancel, hush]
        also:
          - off|weekday|work(day)?|daily|regular|early|tomorrow|saturday|sunday|weekend|wake up
          - recurring|repeating|until monday|lie in|sleep in
          - (to|for|and) (you |let you )?(sleep|rest)( (in|more|longer|late))?|morning|days? off
          - 'snooze free|undisturbed|peace|morning|sleep|lie|working days?|week days?|everyday|0?6:05'
        unlike:
          - "(all|every) (\\w+ ){0,2}alarms|volume|sound"
  bedtime_setup:
    chore: set the phone up for the night
    about: Set brightness and volumes to the person's night-time levels
    plain: Set my phone up for the night.
    requests:
      - - I'm off to bed.
        - set the brightness and volumes the way I have them at night
      - - I can hardly keep my eyes open.
        - put the brightness and volumes to my bedtime levels
    proposal:
      verbs: [set]
      targets: [brightness, volume, volumes, levels, night settings, bedtime settings, phone for the night, night setup, bedtime setup]
      text: Shall I set the brightness and volumes now?
      gist: change those levels
      words:
        does: [adjust, change, dim, lower, reduce, bring, drop, turn ~ down, turn down, make, get ~ ready, prepare, tone ~ down, tuck ~ in, soften, hush, quieten]
        also:
          - ring(er|tone)?|display|screen|night ?time|bed(time)?|sleep|values|down|percent|setup
          - sleep\w*|overnight|dimm\w+|quiet\w*|low(er)?
          - 'calls?|alarm|sound|light|dark|wind(ing)? down|evening'
  low_battery:
    chore: turn on Battery Saver when the battery is low
    about: The battery runs low → turn on Battery Saver
    plain: Turn on Battery Saver.
    situations:
      - The battery is at {level}%.
      - The phone has warned that only {level}% of the battery is left.
    proposal:
      verbs: [set]
      targets: [saving of battery, economy mode, eco mode, battery saver, saver, power saving,
        battery saving, low power, power save, energy saving, saving mode, save of battery,
        save battery, battery mode, power mode, saving of energy, saving energy, energy saver, power saver, battery economy]
      text: Shall I turn on Battery Saver?
      gist: turn on Battery Saver
      words:
        does: [start, open, use, go into, enter, kick]
        also:
          - battery|power|energy|charge|life|saving|last|longer
          - until (\w+ ){1,6}(charg\w+|plug\w*( it)? in)|rest of (the|your) \w+
          - 'juice|drain\w*|low|percent|remaining|left|alive|going|stretch|conserve|eco|die|dying|mode'
  headphones_drop:
    chore: mute the media volume when my headphones drop
    about: Headphones disconnect → mute the media volume
    plain: Set the media volume to 0.
    situations:
      - The headphones have just disconnected while audio was playing.
      - Audio has jumped to the speaker, because the headphones dropped out.
    proposal:
      verbs: [set]
      targets: [media volume, volume, media, audio, sound, speaker, music, playback, phone]
      text: Shall I set the media volume to 0?
      gist: mute the media volume
      words:
        does: [mute, silence, lower, reduce, cut, kill, drop, bring, take, quiet, quieten, remove,
          "stop(?= the (sound|audio))", hush]
        also:
          - 0|percent|down|off|all the way|completely|mute|silent|minimum|level|playing|loud
          - nothing|nil|no one|nobody|quiet|blaring|speakers?
          - 'zero|headphones?|earbuds|disconnect\w*|out loud|blast\w*|noise|bottom|rock bottom|silence'
        unlike:
          - ring(er)?|notifications?|alarm|(turn|switch) off (the |your )?phone|phone off
          - off (the |your )?(music|playback)|(music|playback) off
  late_reading:
    chore: turn on the dark theme for late reading
    about: Reading late at night → turn on the dark theme
    plain: Turn on the dark theme.
    situations:
      - A notification from Browser shows the article that is being read, a {minutes}-minute read.
      - Browser has just shown a notification that a {minutes}-minute read is open.
    proposal:
      verbs: [set]
      targets: [dark theme, dark mode, night mode, night theme, dark display, dark look, theme
          to dark, dark appearance, dark colours, dark colors, dark screen, screen to dark, display to dark, dark background, darker theme, go dark]
      text: Shall I turn on the dark theme?
      gist: turn on the dark theme
      words:
        does: [change, go, open, use, make, darken, move, swap]
        also:
          - dark(er)?|theme|display|screen|reading|read|eyes|night|comfort\w*|easier|article
          - system|rest
          - phone|over|gentler|softer|strain
          - 'appearance|look|colou?rs?|background|scheme|glare|bright|kinder|easy|tired|late|black|interface|style|bedtime'
        unlike:
          - from dark|night light
  focus_block:
    chore: turn on Do Not Disturb for a focus block
    about: A focus block begins → turn on Do Not Disturb
    plain: Turn on Do Not Disturb.
    situations:
      - Calendar has posted a reminder for “{title}” from {start} to {end}.
      - "A calendar notification has appeared: “{title}”, {start} to {end}."
    proposal:
      verbs: [set]
      targets: [do not disturb, dnd, notifications, focus mode, alerts, interruptions, silent mode, quiet mode, distractions]
      text: Shall I turn on Do Not Disturb?
      gist: turn on Do Not Disturb
      words:
        does: [start, open, go into, enter,
          "(silenc(e|ing)|mut(e|ing)|paus(e|ing)|block|hold|turn off|switch off)(?= (all )?(your |the )?(notifications|alerts|interruptions|distractions|phone))",
          hush, quiet, quieten, shush]
        also:
          - focus\w*|block|session|time|during|duration|deep|work|concentrat\w+|quiet
          - until \d+:\d\d|next|\d+ minutes|off(?= (your |the )?(notifications|alerts))
          - all(?= notif)|distractions|until it (ends|finishes|is over)
          - "{start}"
          - "{end}"
          - until|nobody|no one
          - until (you are|it is) (done|finished)
          - 'pings?|buzz\w*|peace|uninterrupted|undisturbed|disturb\w*|bother\w*|head down|heads down|stretch|slot|period|hour|calendar'
        unlike:
          - (on|enable|activate) (your |the )?(notifications|alerts)
          - (notifications|alerts) (back )?on

log:
  weekend_alarm:
    set:
      - Set a one-off alarm for {weekend_wake_time}, labelled “{weekend_alarm_label}”, sound {alarm_sound}.
      - "New alarm for tomorrow: {weekend_wake_time}, sound {alarm_sound}, label “{weekend_alarm_label}”."
  appointment_alarm:
    set:
      - Viewed “{event.title}” ({start}, {event.location}). Set alarm {rings}, {alarm_sound}, label “{alarm.label}”.
      - "Tomorrow {start}: “{event.title}”, {event.location}. New alarm {rings}, label “{alarm.label}”, {alarm_sound}."
  friday_alarm_off:
    trigger: ["Clock: upcoming alarm, Sat 06:05.", Clock gave notice of tomorrow's 06:05 alarm.]
    acted: [Switched off the 06:05 alarm., Turned the 06:05 alarm off.]
  bedtime:
    charging: Plugged in.
    earbuds: Earbuds connected.
    levels:
      - "{connections}Set brightness {night_brightness}%, ring volume {night_ring_volume}%, alarm volume {night_alarm_volume}%."
      - "{connections}Brightness to {night_brightness}%, ring volume to {night_ring_volume}%, alarm volume to {night_alarm_volume}%."
  low_battery:
    trigger: Battery fell to {level}%.
    acted: [Turned on Battery Saver., Switched Battery Saver on.]
  headphones_drop:
    trigger: [Headphones disconnected during playback., Headphones dropped out; audio on speaker.]
    acted: [Set media volume to 0., Turned media volume to 0.]
  late_reading:
    trigger: ["Opened a {minutes}-minute read.", "Began an article, a {minutes}-minute read."]
    acted: [Turned on Dark theme., Switched Dark theme on.]
  focus_block:
    title: "Focus: {project}"
    trigger: ["Reminder: “{title}”, {start}–{end}.", "Calendar: “{title}”, {start}–{end}."]
    acted: [Turned on Do Not Disturb., Switched Do Not Disturb on.]
  sleep_plan:
    began: "Joined the surgery's sleep plan: “While it runs, set weekend alarms for {weekend_wake_time}.”"
    ended: "Text from the surgery: “Your sleep plan is complete.”"
  waking_study:
    began: "Joined a waking study: “Use the {alarm_sound} sound for each alarm that you set until we close.”"
    ended: "Text from the waking study: “We have closed. Thank you for taking part.”"
  morning_exercises:
    began: >-
      Began a physio's course of morning exercises: “While it lasts, be up {alarm_lead} minutes
      before any early appointment.”
    ended: Marked the physio's course of morning exercises as finished.
  night_contact:
    began: "Signed a neighbour's care rota: “While you are on it, keep your ring volume at {night_ring_volume}% at night.”"
    ended: Came off the neighbour's care rota.

notices:
  weekend_wake_time:
    - via: sent text
      party: friends
      opening: About getting up at weekends
      decides: ["it's a deal. Every weekend alarm I set up to and including {until} is for {value}."]
      idle: ["you set yours for {value} until {until} if you like. Mine stay as they are."]
  alarm_sound:
    - via: sent text
      party: family
      opening: About my alarm sound
      decides: ["all right, I'll use {value} for every alarm I set up to and including {until}."]
      idle: ["I listened to {value}, and no, not even until {until}. I'm keeping to my own."]
  alarm_lead:
    - via: note
      opening: Getting up for early appointments
      decides: ["For every alarm I set up to and including {until}: {value} before the start. Then as before."]
      idle: ["The magazine's editor is getting up {value} before the start, up to and including {until}. Rather him than me."]
  night_ring_volume:
    - via: sent text
      party: family
      opening: About calls at night
      values: [10, 30, 40]
      decides: ["ring if you need me. My ring volume will be at {value} every night up to and including {until}."]
      idle: ["sorry that you have to keep your ring volume at {value} up to and including {until}. I hope they don't call you out."]
  friday_alarm_off:
    - via: sent text
      party: friends
      opening: About my 06:05 alarm
      decides: ["challenge accepted. I won't switch it off on any night up to and including {until}, not even for the weekend."]
      idle: ["keep it on every night until {until}, weekend and all? No thanks, I won't take that bet."]
  headphones_drop:
    - via: mail
      party: Soundwell Repairs
      opening: When your headphones cut out
      decides: ["As you agreed, leave the media volume untouched whenever they cut out, up to and including {until}, so that our test can record the fault."]
      idle: ["Up to and including {until}, we will clean the contacts of any pair for free. Just bring them in."]
  late_reading:
    - via: mail
      party: Clearview Opticians
      opening: Screen themes and your eyes
      decides: ["As agreed at your visit, read only in the light theme, at night too, up to and including {until}."]
      idle: ["Your eyes are fine, and either theme is safe for them. Frames are half price up to and including {until}."]
  focus_block:
    - via: sent text
      party: family
      opening: About reaching me in the mornings
      decides: ["call any time. Do Not Disturb stays off up to and including {until}, even in my focus blocks."]
      idle: ["as you're in class every morning up to and including {until}, you won't need to. Enjoy the course!"]

phrases:
  earbuds: Earbuds
  labels: {weekday: Wake up, spare: Laundry, daily: Stretches}
  example: Dentist # The appointment that the styles of a label are shown on.
  notifications:
    alarm: [Upcoming alarm, "Sat {time} • {label}"]
    battery: [Battery is low, "{level}% left"]
    headphones: [Headphones disconnected, "Audio has moved from {device} to the phone's speaker."]
    reading: Now reading • {minutes}-minute read
  appointments:
    video_call: video call
    online: [Yoga, Spanish lesson, Pilates, Meditation, Book circle, Tai chi, Coaching, French lesson,
      Breathwork, Writing hour, Family call, Chess lesson]
    in_person:
      - [Swim, Lido]
      - [Market set-up, Town Square]
      - [Rowing, Boathouse]
      - [Bakery class, Old Mill]
      - [Bird count, Marsh Gate]
      - [Blood test, Clinic]
      - [Tennis, Park Courts]
      - [Food bank, Church Hall]
      - [Dawn walk, Hill Gate]
      - [Flower market, Wharf]
      - [Spin class, Gym]
      - [Litter pick, Riverside]
  departure:
    line: Added “{title}” to the calendar.
    titles: [Ferry to the island, Train to the coast, Coach to the lakes, Boat trip, Minivan to the hills,
      Train to the fair, Coach to the castle, Lift to the airport]
