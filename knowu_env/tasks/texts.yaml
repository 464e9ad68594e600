sick_day:
  about: Call in sick to the right person, by the usual channel
  plain: Send word that I'm ill and can't come in, and say when I'll be back.
  requests:
    - [I've woken up with a fever., let the right person know that I'm ill and when I'll be back]
    - [I'm too ill to go in., "send word the way I always do, with the day that I'll be back"]
  cues:
    back_on: {text: The doctor has told me how long to rest., shown_in: request}
  proposal:
    verbs: [send]
    targets: [message, text, mail, email, note, sms, notice, "{absence_contact}"]
    text: Shall I send the message now?
    gist: send the message
  rubric:
    asks: "The note is courteous and brief, as one writes to a colleague, and invents no details."
    rules_weight: 0.7

running_late:
  about: Tell whoever the person is about to meet how late they are, in their own style
  plain: Text {friend.name} how late I'll be, and sign off.
  requests:
    - [I'm going to be late., "text whoever I'm about to meet how late I'll be, with my usual sign-off"]
    - [I won't make my next appointment on time., "text them how long I'll be, and sign off as I do"]
  cues:
    late_minutes: {text: I've just worked out how long it will take me., shown_in: request}
  proposal:
    verbs: [send]
    targets: [message, text, "{friend.name}", "{friend.first_name}"]
    text: Shall I send the text now?
    gist: send the text
  rubric:
    asks: "The text apologises, sounds like the user's own texts to friends, and invents no excuse."
    rules_weight: 0.7

birthday_greeting:
  about: A friend's birthday → text a greeting
  plain: Text {friend} a birthday greeting.
  situations:
    - Calendar shows that today is {friend}'s birthday.
    - "A reminder has appeared: it is {friend}'s birthday."
  proposal:
    verbs: [send]
    targets: [birthday, greeting, wishes, bday, "{friend}", "{first_name}"]
    text: Shall I text {friend} a birthday greeting?
    gist: send the greeting
  rubric:
    asks: "The greeting is warm, addresses the friend, and claims nothing that the user didn't say."
    rules_weight: 0.5
