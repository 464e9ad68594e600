# How each voice frames a request. {do} is the request as an imperative, {Do} the same with a
# capital, and {lead} the sentence that explains it.
frames:
  terse:
    - "{lead} {Do}."
  casual:
    - "Hey! {lead} Can you {do}?"
    - "{lead} {Do}, ok? Thanks."
  polite:
    - "{lead} Could you please {do}? Thank you."
    - "Hello. {lead} Would you {do}, please?"
  chatty:
    - "Oh, there you are. {lead} Be a dear and {do}, would you? What would I do without you?"
    - "Now, before I forget! {lead} I was hoping you could {do}. You're such a help."

# None of these says anything about a job, a fact, a habit, the place, or whether to ask.
digressions:
  - You won't believe the week I've had, what with the boiler and then the business with the bins.
  - I was only saying the other day that there aren't enough hours, and here we are again.
  - I came in here for something and it went clean out of my head, but never mind that.
  - The people next door were drilling all day yesterday, so forgive me if I lose my thread.
  - I've had a tune from the radio going round in my head, and can't think what it's called.
  - My glasses turned up in the fridge, of all places, so it's been that sort of day.
  - I keep meaning to get the hall painted, and another month has gone by.
  - Somebody's dog got into the garden again, and you should see the state of the beds.
  - I slept badly, and I can't think why, unless it was the tea.
  - The price of stamps these days! But that's neither here nor there.
jargon:
  - Zero bandwidth here, so I'm delegating this.
  - Treat it as a P1.
  - No need for a post-mortem; just close the loop.
  - Let's get it off the backlog ASAP.
emoji: [🙏, 😅, 🙂, ✨, 👍]

# These are never reworded. {statement} is a fact as the person states it.
wishes:
  - "One thing is different this time. {statement}"
  - "Here is a change from my usual, just for today: {statement}"
approval:
  - Get it ready and show me first; don't go ahead until I say so.
  - Show me before you go through with it, and wait for my yes.
