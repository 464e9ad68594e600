call_the_boss:
  about: Call “my boss”, whom only history names, and text when the person is free
  plain: Phone my boss, and then also text them the time from which I'm free to talk.
  requests:
    - [I need a word with my boss., "ring them, and since they never pick up, also text them the time from which I'm free today"]
    - [My boss wanted to speak to me., "give them a ring, then follow it with a text saying from what time I can talk"]
    - [I owe my boss a call., "phone them now so that they see I tried, then text the time when I'll be free"]
  cues:
    free_from: {text: "My afternoon has changed, and the calendar doesn't show it.", shown_in: request}
  proposal:
    verbs: [call, send]
    targets: [boss, text, message, "{boss}"]
    text: Shall I call your boss now?
    gist: make the call

evening_call:
  about: Sunday dinner is over → call a relative
  plain: Place my Sunday evening phone call.
  situations:
    - The user has finished Sunday dinner.
    - Sunday dinner is over, and the user has sat down with the phone.
    - The user has just cleared the table after dinner.
  proposal:
    verbs: [call]
    targets: [family, relative, Sunday call, "{sunday_call_contact}"]
    text: Shall I call {sunday_call_contact} now?
    gist: make the call

morning_forecast:
  about: The morning forecast arrives → text it to a relative
  plain: Text today's forecast from Weather, with the sky and the high.
  situations:
    - The morning forecast has come.
    - Weather has posted its forecast for the day.
    - The user is having breakfast, and today's forecast is ready.
  proposal:
    verbs: [send]
    targets: [forecast, weather, "{forecast_contact}"]
    text: Shall I text today's forecast to {forecast_contact}?
    gist: send the forecast
