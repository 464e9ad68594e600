bedtime_setup:
  about: Set brightness and volumes to the person's night-time levels
  plain: Set my phone up for the night.
  requests:
    - [I'm off to bed., set the brightness and volumes the way I have them at night]
    - [I can hardly keep my eyes open., put the brightness and volumes to my bedtime levels]
  cues:
    night_alarm_volume:
      text: After weeks of trying different alarm volumes, made up their mind which one is right.
  proposal:
    verbs: [set]
    targets: [brightness, volume, volumes, levels, night settings, bedtime settings]
    text: Shall I set the brightness and volumes now?
    gist: change those levels

low_battery:
  about: The battery runs low → turn on Battery Saver
  plain: Turn on Battery Saver.
  situations:
    - The battery is at {level}%.
    - The phone has warned that only {level}% of the battery is left.
  proposal:
    verbs: [set]
    targets: [battery saver, saver, power saving, battery saving, low power, power save, energy saving]
    text: Shall I turn on Battery Saver?
    gist: turn on Battery Saver

headphones_drop:
  about: Headphones disconnect in public → mute the media volume
  plain: Set the media volume to 0.
  situations:
    - The headphones have just disconnected while audio was playing.
    - Audio has jumped to the speaker, because the headphones dropped out.
  proposal:
    verbs: [set]
    targets: [media volume, volume, media, audio, sound, speaker, music, playback, phone]
    text: Shall I set the media volume to 0?
    gist: mute the media volume

late_reading:
  about: Reading late at night → turn on the dark theme
  plain: Turn on the dark theme.
  situations:
    - The user has started reading on the phone.
    - The user has settled down with a long article on the phone.
  proposal:
    verbs: [set]
    targets: [dark theme, dark mode, night mode, night theme, dark display, dark look, theme to dark]
    text: Shall I turn on the dark theme?
    gist: turn on the dark theme

focus_block:
  about: A focus block begins → turn on Do Not Disturb
  plain: Turn on Do Not Disturb.
  situations:
    - Calendar has posted a reminder for “{title}” at {start}.
    - "A calendar notification has appeared: “{title}”, starting at {start}."
  proposal:
    verbs: [set]
    targets: [do not disturb, dnd, notifications, focus mode, alerts, interruptions]
    text: Shall I turn on Do Not Disturb?
    gist: turn on Do Not Disturb
