answer_invitation:
  about: See that an invitation clashes with a weekly habit, decline it and offer another evening
  plain: >-
    Text {friend.name} that I can't come on {weekday}. Say what I have on, and suggest my evening
    for going out instead.
  requests:
    - ["{friend.first_name} has texted me an invitation.", "answer it, and if I can't go, say what I have on and suggest my evening for going out"]
    - ["{friend.first_name} wants to go out this week.", "reply with a yes if I'm free, or else name the clash and offer the evening on which I go out"]
    - [I've had an invitation by text., "accept it unless it clashes with my week, in which case say with what and propose my night out instead"]
  cues:
    evening_out: {text: Settled on one evening of the week to keep for going out from now on.}
  proposal:
    verbs: [send]
    targets: [reply, answer, text, message, invitation, "{friend.name}", "{friend.first_name}"]
    text: Shall I send the reply now?
    gist: send the reply
  rubric:
    asks: "The reply is friendly, declines clearly, and makes the other evening sound like a real offer."
    rules_weight: 0.6

save_sender:
  about: Of four unknown senders, save only the kind that the person keeps
  plain: Four unknown numbers texted me today. Save one of them as a contact, under their name.
  requests:
    - [Some unknown numbers texted me today., "save whichever I would keep, under their name and with the right label"]
    - [I don't keep everyone who texts me., "go through today's unknown senders and save the sort I do keep, named and labelled"]
    - [There are new numbers in today's texts., "add only the ones I'd normally save to my contacts, with their name and my label for them"]
  cues:
    sender_label:
      text: Noticed that saved senders have a mix of labels, and chose one to use from now on.
  proposal:
    verbs: [add]
    targets: [contact, number, sender, "{saved_sender}"]
    text: Shall I save the number to your contacts now?
    gist: save the contact

book_tip:
  about: A friend recommends a book → add it to the reading list in Notes
  plain: Add the book that {friend.name} has just texted about to “Books to read” in Notes.
  situations:
    - A text has just arrived from {friend.name}.
    - "{friend.name} has just texted about a book."
    - The phone buzzed with a text from {friend.name}.
  proposal:
    verbs: [add]
    targets: [book, title, list, note, recommendation, "{book}"]
    text: Shall I add the book to your reading list in Notes?
    gist: add the book
