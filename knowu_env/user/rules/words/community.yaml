post_visibility:
  cues: ["(see|sees|visible|visibility|audience|privacy) ~ posts?|posts? ~ (visible|visibility|audience|public|private)"]
  hints: ["visib\\w+|audience|privacy|who ~ see"]
post_subject:
  cues: ["(kind|sort|type) of (photo|picture)s? ~ post"]
  hints: ["(which|what) (photo|picture|shot|one)s?|subject"]
photo_place:
  cues: ["where ~ (photos?|pictures?) taken|(place|location) ~ tag|tag ~ (place|location)"]
  hints: ["where ~ (were|was|went|been|take|taken|walk)|where did you go"]
news_visibility:
  cues: ["(see|sees|visible|visibility|audience) ~ news|news ~ (visible|visibility|audience)"]
  hints: ["visib\\w+|audience|privacy|who ~ see|publicly", "(see|sees|visible|visibility|audience|privacy) ~ posts?|posts? ~ (visible|visibility|audience|public|private)"]
news_hashtag:
  cues: ["hash ?tags?"]
  hints: ["tags?"]
recipe_contact:
  cues: ["who(m)? ~ recipes?"]
  hints: ["who(m)? ~ (forward|text|send|get|gets|share)|(which|what) (friend|contact)"]
forward_comment:
  cues: ["comment ~ forward(ed|ing)?"]
  hints: ["comment|usual words|what ~ (you|i) ~ (write|say|add)"]
lead_greeting:
  cues: ["greeting ~ (chat|teamnook)"]
  hints: ["begin|greet(ing)?|salutation|open(ing|er)|how ~ (open|start|begin|address)"]
lead_closing:
  cues: ["(close|closing) ~ (chat|teamnook)"]
  hints: ["clos(e|ing)|sign(ing)?( \\w+){0,2} off|sign ?offs?|how ~ (end|finish)|last words|end"]
team_meeting_time:
  cues: ["(time|when) ~ team meetings?"]
  hints: ["start time|when ~ (start|begin)"]
team_meeting_room:
  cues: ["(room|where) ~ team meetings?|meeting room"]
  hints: ["rooms?"]
  aliases: {Birch Room: [birch], Cedar Room: [cedar], Maple Room: [maple], Rowan Room: [rowan]}
weekly_activity:
  cues: ["weekly (evening )?(activity|class|hobby|commitment)"]
  hints: ["activity|commitment|clash|conflict|have on|are you (free|busy)|plans|(something|anything) (regular|on)|what ~ clash|every week"]
evening_out:
  cues: ["(evening|night) ~ (going|go) out|(night|evening) out"]
  hints: ["evening|night|alternative|suggest|instead"]
saved_sender:
  cues: ["(kind|sort|type)s? of senders?"]
  hints: ["(which|what) (senders?|numbers?|ones?|person|people)|who(m|se)? ~ (save|saving|keep|keeping|add)"]
sender_label:
  cues: ["label ~ senders?"]
  hints: ["label(s|l?ed)?( name)?|tag(ged)?|groups?|categor\\w+"]
