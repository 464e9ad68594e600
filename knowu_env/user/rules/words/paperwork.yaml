bill_folder:
  cues: ["(folder|where) ~ bills|bills? folder"]
  hints: ["subfolder|home for|place|path|where ~ (go|put|move|file|filed|keep|save|store|belong)"]
  aliases:
    Documents/Bills: ["bills(?= (folder|or|,))|(?<=or )bills|(?<=to )bills|(?<=in )bills$"]
    Documents/Finance: [finance]
    Documents/Household: [household]
    Documents/Paperwork: [paperwork]
bill_name_style:
  cues: ["(name|naming|rename) ~ bills|file ?names?"]
  hints: ["(?<!folder )nam(e|es|ed|ing)|(what|how) ~ rename|renamed?( \\w+){0,3} (to|as)|format|pattern|convention|scheme|call(ed)?|title"]
receipt_contact:
  cues: ["who(m)?(?! ~ (cc|copy|copied)) ~ receipts?"]
  hints: ["expenses?|handles?|(main|primary) recipient|to (field|line)|mail address|addressed|(send|sent|mail|go|goes) ~ to|where ~ (send|go|mail)"]
receipt_copy:
  cues: ["cc(ed|d|s|ing)?|(carbon )?cop(y|ied|ying)|looped in|loop in"]
  hints: ["family( member)?|relative|(who|anyone|anybody|someone) else|promised?"]
report_recipient:
  cues: ["who(m)? ~ reports?|reports? ~ (recipient|whom)|recipient ~ report"]
  hints: ["mail address|where ~ (send|go|mail)"]
