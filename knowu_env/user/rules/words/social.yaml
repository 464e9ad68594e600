absence_contact:
  cues: ["who(m)? ~ (sick|ill|absence|absent|you are off|unwell)|(absence|sick day) contact"]
  hints: ["who(m)? ~ (tell|notify|inform|contact|message|know|text|mail|told)|right person|(which|what) contact"]
absence_channel:
  cues: ["how ~ (call in sick|report sick|absence)|(text|sms|message) or (by |an |via )?mail|mail or (by |a |via )?(text|sms)"]
  hints:
    - channel|method|medium|(which|what) (app|way)|by what means
    - how (?!long|many|much|soon)\w+ ~ (tell|notify|inform|contact|reach|send|sent|know|told|message|get in touch)
  aliases:
    text message: ["text(ed|ing)?|sms|messages app"]
    mail: ["mail(ed|ing)"]
back_on:
  cues:
    - (be|are|come|coming|go|going|get) back|back (at|to|in|on)|return(ing)?( (date|day))?
    - how (long|many days) ~ (off|out|away|rest|absent|gone|home|sick|leave)
  hints: ["back|doctor|until|how long|how many days|rest|recover"]
late_minutes:
  cues: ["how late|minutes late|how (far|much) behind|delay(ed)?|eta|how much later|lateness"]
  hints: ["(when|what time) ~ (arrive|there|make it|expect)|arriv(e|al)|behind|longer|estimate"]
sign_off:
  cues: ["sign(ing)?( \\w+){0,2} off|sign ?offs?|signature|closing|how ~ (end|close|finish|sign) ~ (texts?|messages?)"]
  hints: ["sign|end(ing)?|close|finish"]
contact_name_style:
  cues: ["contact names?|(name|naming) ~ (contacts?|tradespeople|tradesperson)"]
  hints: ["(?<!label )nam(e|es|ed|ing)|format(ted)?|pattern|convention|style|surname|appear|trade|profession|job title|how ~ (save|saved|write|list|listed|enter)|(save|saved|list|listed) ~ as|call (him|her|them|the|this)"]
service_label:
  cues: ["(label|tag|group|category) ~ (contacts?|tradespeople|tradesperson)|contact (label|group)"]
  hints: ["label(s|l?ed)?( name)?|tag(ged)?|groups?|categor\\w+|file ~ under"]
  aliases: {Services: [service]}
