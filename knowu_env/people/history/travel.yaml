errands: [a talk, a viewing, a class, a rehearsal]
from_the_boss:
  - approved a request for leave
  - assigned next week's tasks
  - gave the yearly appraisal
  - signed off last month's hours
  - agreed to a change of duties
voicemail: # A circle or a number, and what was said.
  - [family, "It's only me. Nothing urgent, I just wanted to hear how you are."]
  - [friends, "I think I left my scarf at yours. No hurry at all. Bye!"]
  - [(669) 555-0131, "This is City Library. The book that you reserved is ready at the front desk."]
  - [(669) 555-0132, "Hello, it's the dry cleaner's. Your coat is ready whenever you like."]
