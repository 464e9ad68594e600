schedule_catch_up:
  about: Put a catch-up in the calendar as the person always does
  plain: Add a catch-up with {friend.name} to my calendar for this {weekday}.
  requests:
    - ["I'm seeing {friend.first_name} this {weekday}.", put the catch-up in my calendar like my others]
    - ["{friend.first_name} is free on {weekday}.", add one of my usual catch-ups to the calendar]
  cues:
    catch_up_place:
      text: Agreed in person where this week's catch-up will be, and didn't write it down.
  proposal:
    verbs: [add, set]
    targets: [catch-up, catch up, catchup, event, calendar, meeting]
    text: Shall I add the catch-up to your calendar now?
    gist: add the catch-up
