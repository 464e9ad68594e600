habits: [weekly_report]

facts:
  bill_folder:
    flexible: true
    kind: folder
    options: [Documents/Bills, Documents/Finance, Documents/Household, Documents/Paperwork]
    changes: true
    question: Which folder do your bills go in?
    statement: Bills go in {value}.
  bill_name_style:
    options: [2025-07 water, water-july, Water bill Jul 2025, bill_water_202507, July water]
    question: How do you name your bills?
    statement: I would name the water bill for July 2025 “{value}.pdf”; follow that pattern.
  receipt_contact:
    kind: contact
    among: work
    changes: true
    question: Who should I send the receipt to?
    statement: Receipts go to {value}.
  receipt_copy:
    kind: contact
    among: family
    question: Who should be in Cc?
    statement: Put {value} in Cc.
  report_recipient:
    kind: contact
    among: work
    question: Who gets your weekly report?
    statement: The weekly report goes to {value}.
