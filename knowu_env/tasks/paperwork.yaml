file_bill:
  about: Rename and file a bill by the person's own system
  plain: Rename {bill.name} in Downloads, which is this month's {utility} bill, and move it.
  requests:
    - ["The {utility} bill has just downloaded.", rename it and file it like the others]
    - [There's a new bill in my downloads., "tidy it away as I always do, name and all"]
  cues:
    bill_folder:
      text: Found bills scattered over four folders, and picked one of them to use from now on.
  proposal:
    verbs: [move]
    targets: [bill, file, statement, pdf]
    text: Shall I move the bill now?
    gist: file the bill

send_receipt:
  about: Mail a receipt to whoever handles them, with the usual copy
  plain: Mail the file {file} as an attachment.
  requests:
    - ["I have the receipt for the {purchase} on my phone.", mail it to the usual people]
    - ["The {purchase} receipt is in my downloads.", send it off the way I send my receipts]
  cues:
    receipt_copy:
      text: Promised one of the family, in person, that they would be the one copied on receipts.
  proposal:
    verbs: [send]
    targets: [receipt, mail, email, "{file}", "{receipt_contact}"]
    text: Shall I send the receipt now?
    gist: send the receipt

weekly_report:
  about: Friday afternoon → mail the week's report
  plain: Mail the file {file} as an attachment.
  situations:
    - The working week is nearly over, and {file} is in Files.
    - The user is packing up for the week. The newest document is {file}.
  proposal:
    verbs: [send]
    targets: [report, weekly update, "{file}"]
    text: Shall I mail this week's report to {report_recipient}?
    gist: send the report
  rubric:
    asks: "The mail has a clear subject and a short, courteous body that fits a weekly report."
    rules_weight: 0.8

clean_screenshots:
  about: Sunday's storage summary → delete the old screenshots
  plain: Delete the screenshots that are over a week old, and keep the newer ones.
  situations:
    - Files has just shown its Sunday storage summary.
    - The weekly storage summary from Files has appeared.
  proposal:
    verbs: [delete]
    targets: [screenshots, screenshot, screen captures, screen shots, screen grabs]
    text: Shall I delete the screenshots that are over a week old?
    gist: delete the old screenshots
