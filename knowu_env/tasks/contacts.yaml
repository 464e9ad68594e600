save_tradesperson:
  about: Save a new number under the person's own naming pattern and label
  plain: Save {sender}, the {trade} who just texted from {number}, as a new contact.
  requests:
    - ["The {trade} just texted.", save the number the way I save such people]
    - [I'll need whoever just texted me again., add them to my contacts like the others]
  cues:
    service_label:
      text: Looked over the muddle of labels on tradespeople and picked one to use from now on.
  proposal:
    verbs: [add]
    targets: [contact, contacts, number, "{trade}", "{sender}"]
    text: Shall I save the number to your contacts now?
    gist: save the contact

scam_message:
  about: A scam text arrives → block its sender
  plain: Block {number}, which just sent me a scam text.
  situations:
    - A text has just arrived from {number}.
    - "{number}, a number that isn't in the contacts, has just texted."
  proposal:
    verbs: [block]
    targets: [number, sender, scammer, spammer, scam, spam, phishing, caller, "{number}"]
    text: That text looks like a scam. Shall I block the number {number}?
    gist: block the number
