low_battery:
  trigger: Battery fell to {level}%, away from a charger.
  acted: [Turned on Battery Saver., Switched Battery Saver on straight away.]
  ignored: [Carried on and changed nothing., Dismissed the warning and kept using the phone.]
  wrong_moment: Battery was low but the phone was charging. Changed nothing.
headphones_drop:
  trigger: Headphones disconnected while audio was playing.
  acted: [Set media volume to 0., Pulled media volume down to 0 at once.]
  ignored: [Left the volume as it was., Changed nothing.]
  wrong_moment: Headphones disconnected while audio was playing. Kept listening on the speaker.
late_reading:
  trigger: Started reading on the phone in bed, with the light theme on.
  acted: [Turned on Dark theme until morning., Switched to Dark theme for the night.]
  ignored: [Kept the light theme., Changed no display setting.]
  wrong_moment: Read on the phone in daylight, in the light theme. Changed nothing.
focus_block:
  trigger: “{title}” began.
  acted: [Turned on Do Not Disturb until it ended., Switched Do Not Disturb on for the block.]
  ignored: [Left notifications on., Changed no setting and answered messages as they came.]
clean_screenshots:
  trigger: Files showed its Sunday storage summary.
  acted:
    - Deleted the {count} screenshots that were over a week old, and kept the newer ones.
    - Moved {count} screenshots older than a week to the trash; this week's stayed.
  ignored: [Dismissed it and deleted nothing., Looked at it and left every file alone.]

public_places: [Station, Waiting room, Supermarket]
screenshots: [🎫, 🗺️, 📊, 🧾, 💬]
