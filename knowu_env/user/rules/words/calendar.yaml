catch_up_time:
  cues: ["(when|what time) ~ catch ?ups?"]
  hints: ["start(s|ing)?( time)?|morning|afternoon|evening|begin"]
catch_up_length:
  cues: ["how long(?! (before|ahead|in advance)) ~ catch ?ups?|(length|duration) ~ catch ?ups?"]
  hints: ["duration|length|(?<!the )last(?! (time|week))|long(?! (before|ahead))|(when|what time) ~ (end|finish)|end time|block (out|off)|for(?= \\d+ minutes)"]
catch_up_place:
  cues: ["where ~ (meet|meeting|catch ?ups?)|meeting (place|spot|point)|venue"]
  hints: ["cafe|where ~ (be|agree|agreed|seeing|held)"]
  aliases:
    Juniper Cafe: [juniper]
    Harbour Park: ["harbor park|the park"]
    Corner Bakery: [bakery]
    Riverside Terrace: [riverside]
reminder_minutes:
  cues: ["remind(er|ers|ed)?(?! me)"]
  hints: ["alert(ed)?|notif\\w+|notice|heads up|warning|(how (long|far|early|many minutes) )?(before(?! i)|beforehand|ahead|in advance)"]
