sick_note_on_chat:
  about: Report sick on the team chat, in the tone that the person keeps for that one colleague
  plain: Send {lead.name} a direct message on Teamnook to say that I'm ill today.
  requests:
    - [I'm too ill to go in., "tell my {lead.relation} on Teamnook, opening and closing as I do with them there"]
    - [I've caught the flu., "message my {lead.relation} on Teamnook that I'm ill, with the greeting and closing I use for them there"]
    - [I'm staying in bed today., "write to my {lead.relation} on Teamnook that I'm sick, just the way I write to them there"]
  proposal:
    verbs: [send]
    targets: [message, note, dm, boss, "{lead.name}", "{lead.first_name}", "{lead.relation}"]
    text: Shall I send the message now?
    gist: send the message
  rubric:
    asks: "The message reads naturally in the user's tone for this colleague, and invents no details."
    rules_weight: 0.5

group_meeting:
  about: Find the day that suits everyone in a chat, and invite them at the usual time and room
  plain: >-
    Add a team meeting to my calendar this week, on the day that suits both people who answered
    me today in #project on Teamnook, and invite them as guests.
  requests:
    - ["Two people have answered me in #project on Teamnook.", "send them a calendar invitation for the day that suits both, set up like my other team meetings"]
    - [We need a team meeting this week., "see who is free when in #project on Teamnook, and invite them from my calendar at my usual time and place"]
    - ["I asked about a meeting in #project on Teamnook.", "put it in my calendar as I do with team meetings, with those who replied as guests, on a day they can all make"]
  cues:
    team_meeting_room:
      text: Heard from the front desk, by phone, which room is free for this week's team meeting.
  proposal:
    verbs: [add, send, set]
    targets: [meeting, event, invitation, invite, calendar, "{first.name}", "{first.first_name}",
      "{second.name}", "{second.first_name}"]
    text: Shall I add the meeting to your calendar now?
    gist: add the meeting

end_of_day_post:
  about: The working day ends → sign off on the team chat
  plain: "Post in #daily on Teamnook that I'm signing off for today."
  situations:
    - The user has packed up and is leaving for the day.
    - The day's work is done, and the user is on the way to the door.
    - The user has just put on a coat to go home.
  proposal:
    verbs: [send]
    targets: [sign-off, signoff, signing off, daily, teamnook, team, message, goodbye]
    text: "Shall I post your sign-off in #daily on Teamnook?"
    gist: post the sign-off

acknowledge_alert:
  about: A server alert arrives → acknowledge it on the team chat
  plain: "Acknowledge Watchbot's latest alert in #alerts on Teamnook."
  situations:
    - "Watchbot has just posted in #alerts on Teamnook."
    - "A message from Watchbot has arrived in Teamnook's #alerts channel."
    - "The phone buzzed: there is something new in #alerts on Teamnook."
  proposal:
    verbs: [send]
    targets: [alert, ack, watchbot, acknowledgement, acknowledgment, outage, on it, reply, teamnook]
    text: "Shall I reply to the alert in #alerts to acknowledge it?"
    gist: acknowledge the alert

save_newcomer:
  about: A new colleague introduces themselves → save the contact
  plain: Save {sender}, who has just written to me on Teamnook, to my contacts with their number.
  situations:
    - "{sender} has just sent a direct message on Teamnook."
    - A Teamnook message has arrived from {sender}.
    - The phone buzzed with a message from {sender} on Teamnook.
  proposal:
    verbs: [add]
    targets: [contact, number, newcomer, colleague, "{sender}", "{first_name}"]
    text: Shall I save {sender} to your contacts?
    gist: save the contact
