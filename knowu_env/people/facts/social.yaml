habits: [birthday_greeting, scam_message]

facts:
  absence_contact:
    kind: contact
    among: work
    question: Who should I tell that you are off?
    statement: The person to tell when I'm off is {value}.
  absence_channel:
    options: [text message, mail]
    question: Should I tell them by text or by mail?
    statement: Tell them by {value}.
  back_on:
    kind: weekday
    lasting: false
    options: [Wednesday, Thursday, Friday]
    question: Which day will you be back?
    statement: I'll be back on {value}.
  late_minutes:
    kind: minutes
    lasting: false
    options: [10, 15, 20, 25, 35, 40]
    question: How late will you be?
    statement: I'll be {value} late.
  sign_off:
    options: [Cheers, Talk soon, Take care, Hugs, Ciao]
    changes: true
    question: How do you sign off your texts?
    statement: I end texts to friends with “{value}”.
  contact_name_style:
    options: [Sam Reed, Sam Plumber, Plumber Sam, Sam Reed (plumber), Reed the plumber]
    question: How should I write the contact's name?
    statement: I would save a plumber called Sam Reed as “{value}”; follow that pattern.
  service_label:
    options: [Services, Home, Useful]
    question: Which label should the contact get?
    statement: Tradespeople get the label {value}.
