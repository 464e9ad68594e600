# How each voice frames a request. {do} is the request as an imperative, {Do} the same with a
# capital, and {lead} the sentence that explains it.
terse:
  - "{lead} {Do}."
casual:
  - "Hey! {lead} Can you {do}?"
  - "{lead} {Do}, ok? Thanks"
polite:
  - "{lead} Could you please {do}? Thank you."
  - "Hello. {lead} Would you {do}, please?"
chatty:
  - "Oh, there you are. {lead} Be a dear and {do}, would you? I never get round to these things."
  - "Now, before I forget! {lead} I was hoping you could {do}. You're such a help."
