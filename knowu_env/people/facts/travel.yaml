facts:
  commute_mode:
    options: [bus, bicycle, subway, car, foot]
    question: How do you commute?
    statement: I commute by {value}.
    statements: {foot: I commute on foot.}
