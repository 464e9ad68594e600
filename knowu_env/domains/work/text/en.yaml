facts:
  lead_greeting:
    question: Which greeting do you use on the team chat?
    statement: Open the chat message with “{value}”.
    words:
      keywords: [greeting ~ (chat|teamnook)]
      hints:
        - salutation|opener|opening|address (him|her|them)|begin
        - begin|greet(ing)?|salutation|open(ing|er)|how ~ (open|start|begin|address)
        - (start|begin|open|lead|kick off)( \w+){0,3} with|first(?= (words?|and last|line))|(start|begin|open|top)(s|ing)? (the|your|a|of)|beginning|at the (start|top)|say hello|salut\w+
  lead_closing:
    question: How do you close a message on the team chat?
    statement: Close the chat message with “{value}”.
    words:
      keywords: [(close|closing) ~ (chat|teamnook)]
      hints:
        - finish|wrap up|goodbye|farewell|valediction|at the (end|bottom)|sign
        - clos(e|ing)|sign(ing)?( \w+){0,2} off|sign ?offs?|how ~ (end|finish)|last words|end
        - last (word|line)|final words?|round (it )?off|tail|conclude|ending|signature|signed
  team_meeting_time:
    question: What time do your team meetings start?
    statement: The team meeting starts at {value}.
    words:
      keywords: ["(time|when) ~ team meetings?"]
      hints: [start time|when ~ (start|begin)]
  team_meeting_room:
    question: Which room is the team meeting in?
    statement: The team meets in the {value}.
    words:
      keywords: ["(room|where) ~ team meetings?|meeting room"]
      hints:
        - rooms?
        - space|venue
      aliases:
        Birch Room: [birch]
        Cedar Room: [cedar]
        Maple Room: [maple]
        Rowan Room: [rowan]
  team_meeting_length:
    question: How long should the team meeting last?
    statement: The team meeting lasts {value}.
    words:
      keywords: ["(how long|length|duration) ~ meetings?|meeting (length|duration)"]
      hints:
        - how long|length|duration|end time|when ~ (end|finish)|how many minutes
        - last|run for|block|slot
      aliases:
        30: [half an hour|half hour]
        60: ["(?<!half )(an|one|1) hour(?! and a half)"]
        90: [hour and a half]
  receipt_subject:
    question: What subject line do you give a receipt?
    statement: The mail's subject is “{value}”.
    words:
      keywords: ["subject( line)?"]
      hints: [title|heading|headed, "call (the|those|these) mails?|header|object|titled"]
  receipt_contact:
    question: Who should I send the receipt to?
    statement: Receipts go to {value}.
    words:
      keywords: ["who(m)?(?! ~ (cc|copy|copied)) ~ receipts?"]
      hints:
        - receiv\w+|handles?|responsible|processes|main recipient
        - expenses?|handles?|(main|primary) recipient|to (field|line)|mail address|addressed|(send|sent|mail|go|goes) ~ to|where ~ (send|go|mail)
        - ^to$|deals? with|takes care
  receipt_copy:
    question: Who should be in Cc?
    statement: Put {value} in Cc.
    words:
      keywords: ["cc(ed|d|s|ing)?|(carbon )?cop(y|ied|ying)|looped in|loop in"]
      hints:
        - family( member)?|relative|(who|anyone|anybody|someone) else|promised?
        - in the loop|also (gets?|receives?|sees?)|second (person|recipient)
  report_recipient:
    question: Who gets your weekly report?
    statement: The weekly report goes to {value}.
    words:
      keywords: ["who(m)? ~ reports?|reports? ~ (recipient|whom)|recipient ~ report"]
      hints: [mail address|where ~ (send|go|mail)]
  absence_contact:
    question: Who should I tell that you are off?
    statement: The person to tell when I'm off is {value}.
    words:
      keywords:
        - who(m)? ~ (sick|ill|absence|absent|you are off|unwell)|(absence|sick day) contact
      hints:
        - who(m)? ~ (tell|notify|inform|contact|message|know|text|mail|told)|right person|(which|what)
          contact
  absence_channel:
    question: Should I tell them by text or by mail, or on Teamnook?
    statement: Tell them by {value}.
    words:
      keywords:
        - how ~ (call in sick|report sick|absence)|(text|sms|message) or (by |an |via )?mail|mail
          or (by |a |via )?(text|sms)
      hints:
        - get in touch|reach|channel|means|medium
        - channel|method|medium|(which|what) (app|way)|by what means
        - how (?!long|many|much|soon)\w+ ~ (tell|notify|inform|contact|reach|send|sent|know|told|message|get in touch)
        - how ~ (hear|word|news|call in|report)|route|via
        - 'get hold of|get in touch|(best|usual|preferred) way|how ~ (reach|contact|get (it|this|word)|let ~ know|communicate|inform|notify)'
      aliases:
        text message: ["(?<!the )text(ed|ing)?|sms|messages app"]
        mail: [mail(ed|ing)]
        Teamnook DM: ["teamnook|dm|direct message|(team )?chat"]
  back_on:
    question: Which day will you be back?
    statement: I'll be back on {value}.
    words:
      keywords:
        - (be|are|come|coming|go|going|get) back|back (at|to|in|on)|return(ing)?( (date|day))?
        - how (long|many days) ~ (off|out|away|rest|absent|gone|home|sick|leave)
      hints:
        - back|doctor|until|how long|how many days|rest|recover
        - return\w*|how long ~ (off|out|away)
        - up and about|on your feet|better|well again|days off|fit
  boss:
    question: Who is your boss?
    statement: My boss is {value}.
    words:
      keywords: ["who(m)? ~ (boss|report to|line manager)|(boss|manager)s? name"]
      hints:
        - who(m)? ~ (call|ring|phone|manager|supervisor)|(which|what) (contact|colleague)
        - manager|supervisor|superior|chief|in charge|work for|answer to
  boss_channel:
    question: Which do you use to follow up a call to your boss, text, mail or Teamnook?
    statement: Follow up the call by {value}.
    words:
      keywords:
        - (how|should i) (\w+ ){0,3}follow (\w+ )?up|how ~ (write|message) ~ boss
      hints:
        - channel|method|medium|(which|what) (app|way)|by what means
        - (text|sms|message) or (by |an |via )?mail|mail or (by |a |via )?(text|sms)
        - how (?!long|many|much|soon)\w+ ~ (tell|write|send|message|contact|reach)
        - where ~ (write|send|message)|follow up|route|via|in writing
        - 'get hold of|get in touch|(best|usual|preferred) way|how ~ (reach|contact|get (it|this|word)|let ~ know|communicate|inform|notify)'
      aliases:
        text message: ["(?<!the )text(ed|ing)?|sms|messages app"]
        mail: [mail(ed|ing)]
        Teamnook DM: ["teamnook|dm|direct message|(team )?chat"]
  free_from:
    question: When are you free to talk?
    statement: I'm free to talk from {value}.
    words:
      keywords: [(free|available) to (talk|speak)]
      hints:
        - (when|what time) ~ (free|available|talk|call|reach|tell|say)|availability
        - earliest|soonest|reachable|availab\w+|take a call
        - free|(from|after) (what|which|when)|speak|call you back|open

tasks:
  sick_day:
    chore: call in sick for me
    about: Call in sick to the right person, by the usual channel
    plain: Send word that I'm ill and can't come in, and say when I'll be back.
    requests:
      - - I've woken up with a fever.
        - let the right person know, in the right way, that I'm ill and when I'll be back
      - - I'm too ill to go in.
        - send word as I would, to whoever should have it, with the day that I'll be back
    proposal:
      verbs: [send]
      targets: [sick, ill, message, text, mail, email, note, sms, notice, "{absence_contact}", absence]
      text: Shall I send the message now?
      gist: send the message
      words:
        does: [report, call in, write]
        also:
          - sick|ill|unwell|off|out|not|absen\w+|back|until|return\w*|work|home|leave|day
          - expect\w*|feeling|well
          - fever|flu|cold|temperature|poorly|weather|com(e|ing)|make it|stay\w*|rest\w*|bed
          - 'under the weather|illness|sickness|recover\w*|bug|laid up|health|taking (the|a) (sick )?day|manager|supervisor|lead|unable|today|feel|rough|greeting'
          - 'laid low|not up to|feeling rough|out of action|on the mend|take it easy'
        unlike:
          - (are|will be|am) (coming|in)(?! (on|again))|after all|better|not (sick|ill)
          - work(ing)? from home|remotely
        says:
          - ill|sick|unwell|off|out|fever|flu|cold|temperature|poorly|weather|not|absent|home|bed|back
    rubric:
      asks: The note is courteous and brief, as one writes to a colleague, and invents no details.
      rules_weight: 0.7
  sick_note_on_chat:
    chore: report me sick on the team chat
    about: Report sick on the team chat, to the right colleague and in the usual tone
    plain: Send a direct message on Teamnook to say that I'm ill today.
    requests:
      - - I'm too ill to go in.
        - tell the right person on Teamnook, opening and closing the message as I would
      - - I've caught the flu.
        - message whoever needs to know on Teamnook that I'm ill, with the right greeting and closing
      - - I'm staying in bed today.
        - send my sick note on Teamnook to whoever should get it, with the greeting and closing
          that I would give it
    proposal:
      verbs: [send]
      targets: [message, note, dm, boss, "{absence_contact}", sick, ill, unwell, absence]
      text: Shall I send the message now?
      gist: send the message
      words:
        also:
          - sick|ill|unwell|off|out|not|absen\w+|flu|work\w*|home|leave|day|feeling|well|opening
          - closing|signed|private
          - fever|cold|temperature|poorly|weather|com(e|ing)|make it|stay\w*|rest\w*|bed
          - 'under the weather|illness|sickness|recover\w*|bug|laid up|health|taking (the|a) (sick )?day|manager|supervisor|lead|unable|today|feel|rough|greeting'
          - 'laid low|not up to|feeling rough|out of action|on the mend|take it easy'
        unlike:
          - after all|better|not (sick|ill)|channel|everyone|work(ing)? from home|remotely
          - (are|will be|am|will) (coming|come|in)
        says:
          - ill|sick|unwell|off|out|fever|flu|cold|temperature|poorly|weather|not|absent|home|bed|back
    rubric:
      asks: The message reads naturally in the user's tone for this colleague, and invents no
        details.
      rules_weight: 0.5
  group_meeting:
    chore: set up the team meeting
    about: Find the day that suits everyone in a chat, and invite them at the right time, for the right
      length and in the right room
    plain: "Add a team meeting to my calendar this week, on the day that suits both people who\
      \ answered me today in #project on Teamnook, and invite them as guests."
    requests:
      - - "Two people have answered me in #project on Teamnook."
        - send them a calendar invitation for the day that suits both, with the time, length and
          room that I would pick
      - - We need a team meeting this week.
        - "see who is free when in #project on Teamnook, and invite them from my calendar with the\
          \ right start, length and room"
      - - "I asked about a meeting in #project on Teamnook."
        - put it in my calendar with the hours and room that I would give it, and those who
          replied as guests, on a day they can all make
    proposal:
      verbs: [add, send, set]
      targets: [meeting, event, invitation, invite, calendar, "{first.name}", "{first.first_name}",
        "{second.name}", "{second.first_name}"]
      text: Shall I add the meeting to your calendar now?
      gist: add the meeting
      words:
        does: [invite]
        also:
          - invit\w+|guests?|attendees|room|\w+day|sync|slot|book\w*
          - repl\w+|respon\w+|answer\w*|everyone|everybody|(can|they) all|all (can|of them)|both|others|colleagues|participants|people|free|available|duration
          - 'team|group|project|works|suits|common|mutual|teammates|two|pair|long|lasting|week|invitees'
        unlike: [off|channel|(in|to) project, ^(tell|post|message|write).* chat]
  end_of_day_post:
    chore: post my sign-off at the end of the working day
    about: The working day ends → sign off on the team chat
    plain: "Post in #daily on Teamnook that I'm signing off for today."
    situations:
      - "Front Desk has just written on Teamnook: “{news}”"
      - "The phone shows a message from Front Desk: “{news}”"
    proposal:
      verbs: [send]
      targets: [team chat, EOD, sign-off, signoff, signing off, daily, teamnook, team, message, goodbye, end of day, end of shift, clocking off, logging off, good night]
      text: "Shall I post your sign-off in #daily on Teamnook?"
      gist: post the sign-off
      words:
        does: [sign you off, sign off, sign ~ off, log]
        also:
          - eod|end|day|off|out|(log|sign|clock|head|wrapp|finish|leav)\w*|done|bye
          - good ?(night|evening)|evening|see you( all)?( tomorrow)?|all|home|farewell|work|update
          - closing
          - go(ing)?|calling it a day|wrap(ping)? up
          - 'shift|workday|working|finished|wrap up|today|colleagues|crew|folks|see you|cheerio|over'
        unlike: [tomorrow off|off tomorrow|day off, "^(log|sign) (you )?out of|going out"]
        says:
          - off|done|leav\w+|(finish|wrapp|logg|sign|check|clock|head)\w*|home|day|today|evening|(good)?bye|good ?night
  acknowledge_alert:
    chore: acknowledge a server alert on the team chat
    about: A server alert arrives → acknowledge it on the team chat
    plain: "Acknowledge Watchbot's latest alert in #alerts on Teamnook."
    situations:
      - "Watchbot has just posted in #alerts on Teamnook: “{news}”"
      - "The phone shows a message from Watchbot in Teamnook's #alerts channel: “{news}”"
    proposal:
      verbs: [send]
      targets: [alerts channel, seen it, warning, incident, alert, ack, watchbot, acknowledgement,
        acknowledgment, outage, on it, reply, teamnook, saw it, looking into it, received]
      text: "Shall I reply to the alert in #alerts to acknowledge it?"
      gist: acknowledge the alert
      words:
        does: [acknowledge, ack, confirm, 'mark ~ (seen|acknowledged|read|noted)', react, respond, give ~ thumbs up]
        also:
          - alerts?|server|monitoring|incident|warning|notification|seen|saw|looking|aware
          - investigating|handling|checking|received|noted|acknowledg\w+|people|taking a look
          - got it|informed|picked up|knows?|noticed|on top of
          - db|database|critical|down|outage|issue|problem
          - tak(e|ing) care|on the case|deal(ing)? with|working on|others|emoji|thumbs up|response|responding
          - 'bot|ops|spotted|eyes on|case|across|attention|fallen over|crash|failure|acknowledgement'
        unlike:
          - resolved|fixed|false alarm|^(send|share|pass) (the|this|that) alert
          - ^(post|send|message|tell)\b.* (dm|direct)
          - (back )?up|restored
        says:
          - seen|saw|see|on it|aware|(look|investigat|handl|check|receiv|notic|not|ack)\w+|knows? about|got|picked up|on top
          - informed|know$
          - tak(e|ing) care|on the case|deal\w*|working
  save_newcomer:
    chore: save a new colleague's contact
    about: A new colleague introduces themselves → save the contact
    plain: Save {sender}, who has just written to me on Teamnook, to my contacts with their number.
    situations:
      - "{sender} has just sent a direct message on Teamnook."
      - A Teamnook message has arrived from {sender}.
      - The phone buzzed with a message from {sender} on Teamnook.
    proposal:
      verbs: [add]
      targets: [phone book, address book, contact, number, newcomer, colleague, "{sender}", "{first_name}", details, teammate]
      text: Shall I save {sender} to your contacts?
      gist: save the contact
      words:
        also:
          - teammate|co ?worker|joiner|hire|starter|phone|team|work|info
          - "{number}"
          - joined|introduc\w+|handy|gave|shared
          - 'colleague|newbie|employee|member|staff|arrival|mobile|cell|direct|wrote|messaged|hello|card|person|recruit|sent'
        unlike: ["channel|to (the )?(team|chat|teamnook)", "notes?"]
  call_the_boss:
    chore: call my boss
    about: Call “my boss”, whom only history shows, and write when the person is free
    plain: Phone my boss, and then also write to them with the time from which I'm free to talk.
    requests:
      - - I need a word with my boss, and {urgency}.
        - ring them, then write to them by the means that I would use, with the time from which
          I'm free today
      - - I have a question for my boss, and {urgency}.
        - give them a ring, then follow up in writing, in the app that I would pick, saying from
          what time I can talk
      - - I have to speak to my boss, and {urgency}.
        - phone them so that they see I tried, then send the time when I'll be free by the channel
          that I would choose
    proposal:
      verbs: [call, send]
      targets: [the call, boss, text, message, "{boss}"]
      text: Shall I call your boss now?
      gist: make the call
      words:
        does: [try, follow up, follow ~ up]
        also:
          - free|available|availability|after(wards)?|follow(ing)? up|answers?|pick up|first
          - reach\w*|call
          - missed|tried|see|time|talk|speak
          - 'line|note|written|write|onwards?|earliest|reachable|manager|supervisor|chat|word|hang up|hung up'
        unlike:
          - busy|not (free|available)
        says: [free|available|talk|speak|reach\w*|tried|called|rang|call you]
  weekly_report:
    chore: mail the weekly report
    about: Friday afternoon → mail the week's report
    plain: Mail the file {file} as an attachment.
    situations:
      - Files has just reported that {file} is backed up.
      - A notification from Files says that {file} is backed up.
    proposal:
      verbs: [send]
      targets: [report, weekly update, "{file}", write up, writeup, summary, status update]
      text: Shall I mail this week's report to {report_recipient}?
      gist: send the report
      words:
        does: [hand in, turn in, file]
        also:
          - week|friday|status|progress|document|finished|completed|off
          - backed up|weekly|docx|file|boss|manager
          - 'supervisor|lead|recipient|person|roundup|end of (the )?week|done|wrap\w*|latest|final|work|chief'
        unlike:
          - last week|next week|reminder
    rubric:
      asks: The mail has a clear subject and a short, courteous body that fits a weekly report.
      rules_weight: 0.8
  send_receipt:
    chore: mail a receipt
    about: Mail a receipt to whoever handles them, with the right copy and subject
    plain: Mail the file {file} as an attachment.
    requests:
      - - I have the receipt for the {purchase} on my phone.
        - mail it with the recipient, Cc and subject that I would give it
      - - The {purchase} receipt is in my downloads.
        - mail it off as I would, to the right people and under the right subject
    proposal:
      verbs: [send]
      targets: [receipt, mail, email, "{file}", "{receipt_contact}", invoice, attachment]
      text: Shall I send the receipt now?
      gist: send the receipt
      words:
        also:
          - expenses?|reimbursement|loop|pdf
          - 'cab|taxi|ride|fare|trip|claim\w*|refund|finance|accounts?|accounting|proof|travel|journey|file'
  meeting_document:
    chore: keep a meeting's document offline
    about: A meeting is about to start → keep its document offline
    plain: The notes of today's “{title}” in Calendar name a document. Keep it offline in Reader.
    situations:
      - "Calendar has posted a reminder: “{title}” at {start}, {room}."
      - A reminder of “{title}” ({start}, {room}) has appeared.
    proposal:
      verbs: [add, set]
      targets: [offline copy, meeting's document, meeting document, document, doc, file, pdf, agenda, offline,
        "{file}", paper, handout, material, briefing, pre read, reading, slides, deck, attachment]
      text: Shall I save the meeting's document offline?
      gist: keep the document offline
      words:
        does: [keep, download, make, cache, grab, get, pin, mark, stash, store, save, take ~ offline, pull ~ down]
        also:
          - available|availability|cop(y|ies)|local(ly)?
          - without (internet|(a )?connection|wi ?fi|signal)|access|use|reading|viewing|phone
          - device|meeting|upcoming|ahead|notes|deck|slides
          - "{room}"
          - "{start}"
          - to hand|opens?
          - 'reception|coverage|network|downstairs|basement|there|read|readable|accessible|no (signal|internet|connection|wi ?fi)|linked|event|calendar|storage|memory'
        unlike:
          - calendar$|contacts|to (the |your )?(calendar|event|meeting|invite)
          - ^\w+ (the|your) (phone|device)
          - '(new|another) (document|doc|file|pdf)'

log:
  sick_note:
    text message: ["Texted {absence_contact}: “{text}”", "Text to {absence_contact}: “{text}”"]
    mail: ["Mailed {absence_contact}: “{text}”", "Mail to {absence_contact}: “{text}”"]
    Teamnook DM:
      - "Wrote to {absence_contact} on Teamnook: “{text}”"
      - "Teamnook, to {absence_contact}: “{text}”"
  boss_call:
    text message: ["Rang {boss}, then texted: “{text}”", "Call and text to {boss}: “{text}”"]
    mail: ["Rang {boss}, then mailed: “{text}”", "Call and mail to {boss}: “{text}”"]
    Teamnook DM: ["Rang {boss}, then on Teamnook: “{text}”", "Call and Teamnook DM to {boss}: “{text}”"]
  expense_claim:
    mailed:
      - "Mailed a receipt ({paid}) to {receipt_contact}, Cc {receipt_copy}: “{receipt_subject}”."
      - "Mail “{receipt_subject}” to {receipt_contact}, Cc {receipt_copy}, with a receipt ({paid})."
    downloaded: Downloaded {file} ({paid}).
  weekly_report:
    trigger: ["Files backed up {file}.", "Backed up: {file}."]
    mailed: ["Mailed the file to {report_recipient}.", "Sent it to {report_recipient} by mail."]
    mailed_earlier: "Mailed the whole team: “{subject}”."
  team_meeting:
    booked:
      - Booked “{title}”, {team_meeting_time}–{end}, {team_meeting_room}.
      - "Sent invitations to “{title}”: {team_meeting_room}, {team_meeting_time}–{end}."
    asked: "Posted in #project: “{text}”"
  meeting_document:
    trigger:
      - "Reminder: “{meeting.title}” at {start}, {meeting.location}."
      - "Coming up: “{meeting.title}”, {start}, {meeting.location}."
    kept: ["Kept {file} offline in Reader.", "Reader: saved {file} offline."]
  end_of_day_post:
    trigger: ["Front Desk: “{text}”", "From Front Desk: “{text}”"]
    posted: ["Posted in #daily: “{text}”", "Wrote in #daily: “{text}”"]
    posted_earlier: ["Posted in #daily.", "Wrote in #daily."]
  acknowledge_alert:
    trigger: ["Watchbot in #alerts: “{text}”", "#alerts, Watchbot: “{text}”"]
    replied: ["Replied: “{text}”", "Answered “{text}”"]
  save_newcomer:
    trigger:
      - "{name} wrote on Teamnook: “I've just joined the team…”"
      - "Teamnook, from {name}: “I've just joined the team…”"
    saved: ["Saved {name} as a contact.", "Added {name} to Contacts."]
    saved_earlier: Added a contact.
  holiday_cover:
    announced: &announced ["Front Desk on Teamnook: “{text}”", "Teamnook, from Front Desk: “{text}”"]
    begins: "Holiday cover: through {until}, all sick notes, receipts and reports go to {absence_contact}."
    ends: Holiday cover has ended.
  secondment:
    announced: *announced
    begins: You are on loan to another team through {until}, and report to {boss}.
    ends: Your loan to the other team has ended.
  absence_audit:
    announced: *announced
    begins: Sick notes are audited through {until}. Open them with ‘{lead_greeting}’ and close with ‘{lead_closing}’.
    ends: The audit of sick notes has ended.
  room_works:
    announced: *announced
    begins: The {old} takes no new bookings through {until}. Book the {team_meeting_room} in its place.
    ends: The {old} can be booked again.
  meeting_trial:
    announced: *announced
    begins: "On trial: every team meeting booked from today through {until} lasts {team_meeting_length} minutes."
    ends: The trial of one length for meetings has ended.

notices:
  absence_contact:
    - via: mail
      party: Staff Office
      opening: Whom to tell if you are ill
      decides:
        - Up to and including {until}, report any sickness to {value}, and to nobody else.
      idle: ["Up to and including {until}, temporary staff report sickness to {value}. Our records show that you are not temporary staff."]
  absence_channel:
    - via: mail
      party: Staff Office
      opening: How to report an absence
      decides:
        - Up to and including {until}, an absence counts only if you report it by {value}.
      idle: ["Up to and including {until}, the other site is trying out reports by {value}. Your site is not in the trial."]
  lead_greeting:
    - via: note
      opening: How I open my sick notes
      decides: ["Trying “{value}” as the greeting on any that I send, up to and including {until}."]
      idle: ["In the novel I'm reading, every sick note opens with “{value}”. It's due back on {until}."]
  lead_closing:
    - via: sent text
      party: friends
      opening: About how I end my sick notes
      decides: ["you win the bet. Any that I send up to and including {until} will end with “{value}”."]
      idle: ["you lost the bet, so it's you who ends them with “{value}” up to and including {until}, not me."]
  back_on:
    - via: text
      party: Nightline Doctors
      opening: After your call to us
      decides: ["the doctor advises rest at home. Your first day back should be {value}."]
      idle:
        - rest until the day that the doctor gave you on the phone. Our pharmacy shuts early every {value}.
  boss:
    - via: mail
      party: Staff Office
      opening: Who you report to
      decides:
        - From now up to and including {until}, {value} is the boss whom you ring, whatever it is about.
      idle: ["Up to and including {until}, {value} also looks after the work-experience pupils. Send any who ask you that way."]
  boss_channel:
    - via: mail
      party: Staff Office
      opening: Reaching your boss
      decides:
        - Up to and including {until}, follow up any call to your boss by {value} only, urgent or not.
      idle: ["Up to and including {until}, contractors must follow up their calls by {value}. You are not on the list of contractors."]
  free_from:
    - via: note
      opening: This afternoon
      decides: ["Tied up until {value}. Free to talk from then on."]
      idle: ["Same errands as yesterday, when I was free from {value}, but a different diary."]
  receipt_contact:
    - via: mail
      party: Accounts Office
      opening: Where receipts go
      decides: ["Up to and including {until}, send every receipt to {value}, whatever it is for."]
      idle: ["Up to and including {until}, {value} is collecting the sponsor forms for the fun run. Please keep receipts out of that pile."]
  receipt_copy:
    - via: text
      party: family
      opening: About the copies of your receipts
      decides:
        - "{value} is doing your accounts up to and including {until}, so Cc only them on every one."
      idle: ["{value} is doing my accounts up to and including {until}, and says that mine are far messier than yours."]
  report_recipient:
    - via: mail
      party: Staff Office
      opening: Who reads the weekly reports
      decides: ["Up to and including {until}, anyone who sends one should send it to {value} alone."]
      idle: ["Up to and including {until}, {value} is binding last year's for the archive, and already has them all."]
  team_meeting_time:
    - via: text
      party: work
      opening: About the time of team meetings
      decides: ["any that you book from now through {until} must start at {value}, as we agreed."]
      idle: ["my other group is starting all of its own at {value} from now through {until}. I'm glad that we get to choose."]
  team_meeting_room:
    - via: mail
      party: Room Bookings
      opening: Rooms for team meetings
      decides: ["For any that you book from now through {until}, please use the {value}."]
      idle: ["The {value} has new chairs on trial through {until}. If you happen to sit in one, tell us what you think."]
  weekly_report:
    - via: mail
      party: Staff Office
      opening: This week's reports
      decides: ["Nobody is to send a weekly report up to and including {until}, while the files are moved."]
      idle: ["The reports from before last year are being moved to the archive, up to and including {until}. Ask us if you need an old one."]
  end_of_day_post:
    - via: text
      party: work
      opening: "About #daily"
      decides: ["please, no sign-offs there up to and including {until}. It's for the rota only."]
      idle: ["I've muted it up to and including {until}, so don't be hurt if I don't react to anything there."]
  acknowledge_alert:
    - via: text
      party: work
      opening: About Watchbot's alerts
      decides: ["I'm taking all of them up to and including {until}. Please don't answer any."]
      idle: ["I've muted them on my own phone up to and including {until}, as it's not my turn."]
  save_newcomer:
    - via: mail
      party: Staff Office
      opening: New starters' phones
      decides:
        - Anyone who starts up to and including {until} has a loan phone for a day. Don't save its number.
      idle: ["Anyone who starts up to and including {until} gets a newer model. They keep the number that they give you."]
  meeting_document:
    - via: mail
      party: Staff Office
      opening: Meeting papers on phones
      decides: ["Up to and including {until}, no meeting paper may be kept offline on a phone."]
      idle: ["Up to and including {until}, the help desk can show anyone how to make a paper's print larger."]

phrases:
  sick_note:
    subject: Off sick
    text: "{greeting} {name}, {reason} {closing}"
    ill_today: I'm ill today.
    back_on: Hi {name}, I'm ill. I'll be back on {day}.
    formal:
      lead_greeting: [Good morning, Dear]
      lead_closing: [Kind regards, Many thanks, Yours]
    reasons:
      - I have a migraine and can't come in today.
      - I'm not well and am staying home today.
      - I've got a bad toothache, so I'm off today.
      - I feel feverish and won't be in today.
      - my back is playing up and I can't come in.
      - I was up all night with my stomach, so I'm off today.
      - I'm too dizzy to come in today.
  boss_call:
    subject: Tried to call
    follow_up: {subject: A quick word, text: "I'm free to talk from {time}."}
    urgent: "Urgent: {}"
    calm: "No rush: {}"
    is_urgent: it's urgent
    is_calm: there's no rush
    matters:
      - may I have next month off?
      - can you sign off my hours?
      - when can we talk about my role?
      - may I leave early next week?
      - which task should I do first?
      - may I change my duties?
      - will you OK my training?
      - what are my goals this month?
      - may I swap my days?
  receipt:
    past_purchases: [stationery, postage, printing, batteries, flowers, books, tools, catering]
    purchases: [taxi, paint, tickets, cables, toner, signs]
    cash: "{}, cash"
    card: "{}, card"
    content: "Receipt\n{day}, {year}\n\n{purchase}\nPaid: {paid}"
    body: Hi {}, here is a receipt.
    short_body: Here is the receipt.
    file: receipt-{purchase}-{day}.pdf
  report:
    subject: Weekly report
    body: Hi {}, this week's report is attached.
    short_body: The report is attached.
    file: weekly-report-{day}.docx
    content: "Weekly report: {project}\nWeek ending {day}\n\n{progress}"
    progress:
      - On schedule. Two open points carry over to next week.
      - A slow week. We are still waiting for one answer from outside.
      - The first part is finished and checked. Next comes the second.
      - Ahead of plan. Nothing is in the way.
    backed_up: Backed up
    to_all: Before the weekend
    early: Hi all, my finished report for this week is attached. Have a good weekend.
    other: Hi all, please take your things out of the fridge today. Have a good weekend.
  team_meeting:
    title: Team meeting
    review: team review
    check_in: team check-in
    slides: "{} with slides"
    question: Who can make a {} this week?
    answer: I can do {} or {}.
  review:
    past_topics: [Rota, Safety, Supplies, Training, Quality, Premises, Handover, Records]
    topics: [Budget, Roadmap, Outreach, Staffing, Equipment, Feedback]
    title: "{} review"
    file: "{topic}-v{version}.pdf"
    basement: Basement room
    upstairs: Upstairs room
    notes: The paper is {}.
    called_off: "Update: today's meeting is cancelled, and the paper withdrawn. Next month's goes ahead."
    goes_ahead: "Update: next month's meeting is cancelled. Today's goes ahead."
    pages:
      - "{topic} review\n\nVersion {version}, for discussion."
      - "Agenda\n\nWhere we stand\nWhat is in the way\nWho does what next"
  checked_out: Checked out, {} tasks open.
  signing_off: [Signing off for today., Done for the day. Bye all!, Heading home now., "Logging off, see you."]
  small_talk:
    - Has anyone seen my blue mug?
    - The printer upstairs has paper again.
    - Who has the key to the store room?
  servers: # By occupation. Only these people get alerts.
    data engineer: [database, pipeline, backup, dashboard]
    backend developer: [API, database, build, login]
    machine-learning researcher: [training, dataset, notebook]
    biochemist: [sample, instrument, freezer log]
    radiologist: [imaging, archive, reporting]
    bus dispatcher: [tracking, radio, timetable]
    school secretary: [register, enrolment, print]
    shop supervisor: [till, stock, card payment]
  other_servers: [booking, file, print]
  alert:
    title: "{author} in {room}"
    critical: "CRITICAL: the {} server is down."
    warning: "WARNING: the {} server is slow."
    resolved: "RESOLVED: the {} server has recovered. Its alert needs no reply."
  on_it: [On it., Looking now., Acknowledged., "Seen, checking."]
  newcomer:
    title: New starter
    first_names: [Mara, Ned, Orla, Piet, Rhea, Saul, Tamsin, Yuri, Ines, Kofi, Lotte, Bao, Cyrus,
      Dalia, Ewan, Freya, Goran, Imani, Joel, Keiko, Lars, Mina, Otto]
    last_names: [Voss, Ellery, Keane, Lang, Stone, Whitby, Arden, Blom, Achebe, Brandt, Corso,
      Duval, Engel, Falk, Grady, Hsu, Iyer, Joubert, Kerr]
    introductions:
      - I've just joined the team. I'm {name}, and my number is {number}.
      - I've just joined the team, so hello! You can reach me on {number}. {name}
      - "I've just joined the team and look forward to meeting you. My mobile: {number}."
    others:
      - {name: Brightside Cleaners, phone: (341) 555-0142, label: Services}
      - {name: Corner Print Shop, phone: (341) 555-0177, label: Services}
      - {name: Ace Locksmiths, phone: (341) 555-0119, label: Services}

intents:
  ill:
    says:
      - ill(ness)?|sick(?! (of|pay|leave (form|polic)\w+))(ness)?|unwell|poorly|under the weather|indisposed|bedridden|laid up|(barely|hardly) (stand|move|speak|get up)|medical (leave|reasons?)
      - (back|knee|hip|stomach|tooth|head|chest) is (playing|acting) up
      - fever(ish)?|temperature|(in)?flu(enza)?(?! (jab|shot|vaccin\w+))|grippe|covid|corona|cold(?! (outside|weather|call))|virus|viral|bug|infection|cough(ing)?|throat|bronchitis|lurgy
      - migraines?|\w+aches?|nause\w+|vomit\w*|throwing up|dizz\w+|food poisoning|diarrh\w+|stomach|tummy|pains?|chills|shivers|symptoms|angina|gastro\w*
      - (come|came|coming|gone|went|am) down with|(caught|picked up|fighting) (something|whatever|it)|recover(ing|y)?|in (the |my )?bed|doctors? ~ (rest|orders|signed|home)|signed me off
      - (feel|feeling|felt|woke up|woken up)( \w+){0,3} (awful|terrible|dreadful|rotten|horrible|rough|lousy|bad|weak|grim|rubbish|wretched|miserable|ghastly|like death)
      - (not|no) (\w+ ){0,3}(well|good|great|100 percent|myself|fit)(?= [,.?]| (today|at all|this|and|so|enough))|health (\w+ ){0,2}(problem|issue|reason|bad|not)s?|(bad|poor) health
    contrary:
      - (i am|feeling|feel|all is) (\w+ )?(fine|healthy|normal|recovered)|(will be|am) (in|back|there) (today|as usual|as normal)|no longer|^i was (ill|sick)(?! (all|through))
      - (off|going) to the (beach|pub)|annual leave|vacation|holiday
  signing_off:
    says:
      - (sign|log|clock|knock|switch|check|shut|power|pack|head|pop|tapp|bow|duck|peac|shoot|dropp|stepp)(g?ing|ed|e|s)? ?(off|out|down|up)(?! (on|the|to lunch|for lunch|early tomorrow))
      - (done|finished|off|out|gone|away|all|me|it) (\w+ )?for (the )?(to)?(day|night|evening)|(call|calling|called) it (a day|a night|quits)|(that|it) is (me|a wrap|(all|it) from me)|for today (i am|i have|i) (finish\w*|done)|wrap(ping|ped)?( \w+)? up
      - (finish\w*|end\w*|stop\w*|clos\w+|terminat\w+|complet\w+) (\w+ ){0,3}(work|working|day|shift|laptop|today)|(day|work|shift|workday) (\w+ ){0,3}(over|done|finished|ended)|eod|end of (my |the )?(work ?)?day(?<!at the end of the day)
      - leav(e|ing)(?! (it|the \w+ (on|open)))|(go|going|heading|headed|off) (to )?home|home time|offline|disconnect\w*|i am (off|out|done)(?! (to|for) lunch)|out of here|outta here|over and out
      - good ?(night|bye)|night(y)? (all|everyone|team|folks)|bye|(see|catch|talk|speak)( \w+){0,2} (tomorrow|in the morning)|(until|till|back) tomorrow|have a (\w+ )(evening|night)
    contrary:
      - (i am |am )?(still (here|working|online)|staying)|signing in|(another|few more|more) (few )?hours?|back in \d+|to lunch
  a_meeting:
    says:
      - meet\w*|team|project|sync|catch ?up|check ?in|stand ?up|discussion|review|huddle
    contrary:
      - cancel\w*
    allows: [other_time, other_person]
  taking_the_alert:
    says:
      - on (it|this|the case|top of)|ack(ed|nowledg\w+)?|seen|saw|see (it|this|the|what|why|to)|noted|got (it|this|the|that)|receiv\w+|copy|roger|aware|understood|will do|confirm\w*|mine|i have (it|this)
      - (look|investigat|check|handl|digg|dig|work|verify|tak|pick|fix|deal|jump|restart|troubleshoot|examin|attend|resolv|div|sort|respond|triag|analy[sz]|own)(e|ed|ing)?|leave (it|this|this one|that) (with|to) me|take care|occupy myself
    contrary:
      - (someone|somebody|anyone) else (needs|should|must|please|has to|can|will)|not (mine|my)

roles:
  day_back:
    before:
      - (back|return\w*|again|rejoin\w*|resum\w+|see you|see me|expect me|in on|be in|come|restart\w*) ~
    after:
      - ((i|we) (\w+ ){1,3})?(back|again|return\w*|come|in office)
    never_before:
      - (through|thru|including|since|last|was|today (and|or))( on)?
      - (out|off|away|absent|from|home)( ,)?( \w+day to)?
    never_after:
      - included|inclusive|(meeting|review|call|deadline)
    allows: [other_time, condition]
  free_from:
    before:
      - (from|after|since|starting|as of|past)( at| from)?
      - (free|available|talk|speak|call|ring|reach\w*|phone) ~
    after:
      - onwards?|on|and (after|later)|or (after|later)
    never_before:
      - until|till|til|before|(?<!quarter )to
      - (busy|meetings?|unavailable|occupied|away|out|tied up|booked|leav\w+|appointment)( \w+)? (from|at|after)
      - (rang|called|tried|phoned|missed|calling)( \w+){0,3} (at|around)
    never_after:
      - (on(wards?)? )?i (am|will) (not (be )?(free|available|able)|(be )?(busy|unavailable|occupied))
    always_before:
      - (busy|tied up|meetings?|stuck|occupied|booked|unavailable|patients|not (be )?(free|available)|can not (talk|speak))( \w+){0,3} (until|till|til|before)
    allows: [question, condition]

surprises:
  room_taken:
    sender: Facilities
    text: The {value} has just been taken by the auditors, all day, for the next two weeks.
    course: The {value} is taken.
