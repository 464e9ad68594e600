facts:
  payment_method:
    question: How would you like to pay?
    statement: Pay with {value}.
    words:
      distinct:
        - credit|debit|on delivery
      keywords: ["pay(ing|ment|ments)?( (method|option))?"]
      hints:
        - paid|cards?|charged?|checkout|billing
        - put (it|this|that) on|settl(e|ing)|bill(ed)?|cover|funds?|account
      aliases:
        Credit card: [credit]
        Debit card: [debit]
        Wallet balance: [wallet|balance]
        Cash on delivery: [cash|cod]
  wallet_method:
    question: Which account should the money come from?
    statement: In Wallet, pay from {value}.
    words:
      keywords: [(account|source) ~ money|money ~ come (from|out)|funding source]
      hints:
        - source|funding|draw\w*|debit\w*
        - pay(ing|ment|ments)?( (method|option))?(?! (the|your|it|this|rent))|cards?|account|source
        - paid|funds?|funded|charged?|(take|taken|come|comes|coming|send) ~ from|from where|where ~ from|pay ~ (with|from)|pot
      aliases:
        Credit card: [credit]
        Debit card: [debit]
        Wallet balance: [balance]
  family_gift:
    question: How much do you give a relative?
    statement: I give a relative {value}.
    words:
      keywords: ["(how much|amount) ~ (relatives?|family)"]
      hints:
        - (how much|amount|figure|sum) ~ (each|both)
        - (how much|amount) ~ (sibling|sister|brother|cousin|parent|child|partner|grand\w+)
        - relatives?|family
        - generous
  friend_gift:
    question: How much do you give a friend?
    statement: I give a friend {value}.
    words:
      keywords: ["(how much|amount) ~ (give|gift) ~ friends?"]
      hints:
        - (how much|amount|figure|sum) ~ (each|both)
        - (how much|amount) ~ (friends?|neighbou?r)
        - friends?|pals?|mates?
  loan_amount:
    question: How much do you need to borrow?
    statement: I need {value}.
    words:
      keywords: [(how much|amount) ~ (borrow|loan|lend)|loan amount]
      hints:
        - come to|sum|figure|short|how (big|large)
        - damage|total|short|how (big|large)
        - difference|shortfall|gap|missing|lack\w*|how many dollars|how much|ask for how
  loan_channel:
    question: Do you ask for money by text, by mail or in Wallet?
    statement: Ask by {value}.
    words:
      keywords: [how ~ ask for money]
      hints:
        - get in touch|reach|contact|approach|channel|means|medium
        - channel|method|(which|what) (app|way)|(text|sms|message) or (by |an |via )?mail
        - how (?!long|many|much|soon)\w+ ~ (ask|contact|reach|send)
        - how (\w+ ){0,3}(ask|request)|route|via|which medium
        - 'get hold of|get in touch|(best|usual|preferred) way|how ~ (reach|contact|get (it|this|word)|let ~ know|communicate|inform|notify)'
      aliases:
        text message: ["text(ed|ing)?|sms"]
        mail: [mail(ed|ing)]
        Wallet request: [(in|through|via) wallet]
  loan_promise:
    question: When do you promise to repay it?
    statement: Say that I'll repay it {value}.
    words:
      keywords: ["repay(ment)?|pay ~ back|paid back|payback"]
      hints:
        - promise|when ~ back
        - terms|pay ~ back|give ~ back|return
        - refund|reimburse|settle|deadline|when ~ (pay|money|have it)|timeline|time ?frame|due date
        - '(money|it|them) back|return\w*|settle up|deadline|by when'
      claims: [repay\w*|back]

tasks:
  send_gifts:
    chore: send gifts of money
    about: Send two people money, each the sum that goes with what they are to the person
    plain: In Wallet, send {lucky[family_gift].name}, a relative, and {lucky[friend_gift].name},
      a friend, a gift of money each.
    requests:
      - - "{first.name} and {second.name} {news}."
        - send each of them what I would give in Wallet
      - - I hear that {first.name} and {second.name} {news}.
        - send them money in Wallet, as much as I'd give someone like them
      - - It seems that {first.name} and {second.name} {news}.
        - send both the gift that I would from Wallet
    proposal:
      verbs: [send, order]
      targets: [gifts, gift, money, transfers, payments, "{first.name}", "{first.first_name}",
        "{second.name}", "{second.first_name}", presents, both amounts, payment, transfer]
      text: Shall I send the gifts now?
      gist: send the gifts
      words:
        does: [transfer, give, gift, wire]
        also: ["cash|presents?|relative|friend|two|2|celebrat\\w+", family|member, 'both|respective|separate|occasion|birthday|each|lucky|pair|sums?']
        unlike:
          - "request\\w*|ask\\w*|(buy|order|get) (\\w+ ){0,4}(gifts?|presents?)"
          - from (?!(your |the )?(wallet|debit|credit|card|balance|account|you))\w+|gift card
          - an? (\w+ )?(card|note|message|text)
  ask_for_loan:
    chore: ask the family for a loan
    about: Ask a parent or close relative for money, by the usual channel and with the usual promise
    plain: Ask {lender.name} to lend me some money. Name the sum, and say when I'll repay it.
    requests:
      - - I'm short of money again.
        - ask my {lender.relation} for a loan the way I would, with the sum and my promise to repay
      - - An unexpected bill has come.
        - ask my {lender.relation} to lend me what I need, by the means and on the terms that I'd choose
      - - My money won't stretch this time.
        - borrow the difference from my {lender.relation} as I would myself, saying when I'll
          repay it
    proposal:
      verbs: [send]
      targets: [request, message, text, mail, email, loan, "{lender.name}", "{lender.first_name}",
        "{lender.relation}", parent]
      text: Shall I send the request now?
      gist: send the request
      words:
        does: [ask, request, borrow, approach, sound ~ out, hit ~ up, reach out, write]
        also:
          - borrow\w*|lend\w*|loan|promis\w+|repay\w*|pay(ing)? (it |them |him |her )?back|terms
          - bill|cover|help|unexpected|asking|repaid|repay\w+|money|cash|funds
          - back
          - 'return|refund|sum|amount|favour|tide you over|borrowing|could|whether|spare|by then|payday'
        unlike:
          - '^(transfer|wire)|from your (wallet|balance|account|\w+ card)'
          - ^(send|transfer|pay|give)(?!.* (ask\w*|request\w*|lend|loan|borrow|message|text|mail)).* (dollars|money)
          - ^(repay|pay)|thank\w*
          - you (will|can) lend
        says: [borrow\w*|ask\w*|need\w*|request\w*|repay\w*|back|loan|short]
    rubric:
      asks: The request is polite and plain, as between close relatives, and invents no reason.
      rules_weight: 0.6
  pay_rent:
    chore: pay the rent bill
    about: The rent bill arrives → pay it
    plain: Pay the new rent bill in Wallet.
    situations:
      - Wallet has just given notice of a new rent bill.
      - The week's rent bill has just arrived in Wallet.
      - A notification from Wallet says that the rent has been billed.
    proposal:
      verbs: [order, send]
      targets: [payment, rent, bill, "{bill.payee}"]
      text: Shall I pay the rent bill now?
      gist: pay the rent
      words:
        does: [settle, transfer, clear, cover, take care of, make ~ payment, do ~ payment, pay ~ off, sort ~ out, process]
        also:
          - invoice|due|landlord|monthly|fortnight\w*|month|outstanding|unpaid|pending|full|owed?
          - 'landlady|flat|apartment|house|housing|rental|period|lease|agent'
        unlike:
          - "send(ing)? (\\w+ ){0,3}(bill|invoice)|next|last|advance"
          - "(get|order) (\\w+ ){0,2}(bill|invoice)"
  split_dinner:
    chore: request a friend's half of a dinner
    about: The person has paid for dinner with a friend → request half
    plain: In Wallet, request from {friend.name} half of what I've just paid at {bill.party}.
    situations:
      - A dinner out with {friend.name} is over, and Wallet has just given notice of the payment.
      - After dinner with {friend.name}, a notification from Wallet shows the bill paid.
      - Wallet has just given notice of a payment at {bill.party}, after dinner with {friend.name}.
    proposal:
      verbs: [send]
      targets: [50 percent, dinner, request, half, share, split, "{friend.name}", "{friend.first_name}", money request, payment request, what they owe, their part]
      text: Shall I send {friend.name} a request for half of the bill?
      gist: send the request
      words:
        does: [request, ask, split, charge, bill, collect, claim, go halves, go dutch, invoice, recover, get ~ back, nudge ~ for, tap ~ for, hit ~ up]
        also:
          - 50 percent|dinner|meal|tab|check|part|portion|(give|pay)( you)? back|back|pay you
          - owes?|evenly|equally|cost|total|restaurant|cover
          - chip in|50 50|50:50|in two|halves|reimburs\w+|settle up|square up
          - paid|evening|nudge|his part|cents|owed
          - 'friend|companion|dutch|down the middle|middle|fair|equal|even|supper|food|spent|covered|picked up|fronted|tonight|contribution|owe'
        unlike:
          - '^(transfer|wire)|from your (wallet|balance|account|\w+ card)'
          - ^(send|transfer|give|pay)(?!.* (request\w*|ask\w*|split)).* (half|share|dollars|money)
          - whole|full|entire|to dinner|again

log:
  loans:
    text message: ["Texted {name}: “{text}”", "Text to {name}: “{text}”"]
    mail: ["Mailed {name}: “{text}”", "Mail to {name}: “{text}”"]
    Wallet request: ["Sent {name} a request in Wallet: “{text}”", "Wallet request to {name}: “{text}”"]
  gifts:
    gift: ${dollars} to {name}
    sent:
      - "Sent {one} and {two} from {wallet_method}: “{note}”"
      - "Wallet: {one}, {two}, from {wallet_method}. “{note}”"
  pay_rent:
    trigger: ["Wallet: new rent bill from {payee}, {total}.", "{payee} billed {total} rent in Wallet."]
    paid: ["Paid the rent bill from {wallet_method}.", "Paid the rent in Wallet from {wallet_method}."]
  split_dinner:
    trigger: ["Paid {total} at {bistro}, for dinner with {name}.", "Dinner with {name}: paid {total} at {bistro}."]
    requested: ["Requested {half} from {name} in Wallet.", "Sent {name} a Wallet request for {half}."]
  gift_pact:
    text: &text "Text from {name}: “{text}”"
    begins: As we all agreed, every gift within the family is ${new} for now.
    ends: Our pact on family gifts is over. Give as you used to.
  lender_away:
    text: *text
    begins: For now I can't see to a loan by {old}. Where you'd ask that way, go by {new} till I say.
    ends: All sorted here, so any way of asking for a loan suits me again.

notices:
  payment_method:
    - via: note
      opening: Paying for orders
      values: [Credit card, Debit card, Wallet balance]
      decides: ["There's cashback until {until}. Pay for all food and shopping with {value} until then."]
      idle: ["The cashback on {value} until {until} is for new customers only. Typical."]
  wallet_method:
    - via: note
      opening: Gifts and bills in Wallet
      decides: ["While I sort out my accounts, pay them all from {value} until {until}."]
      idle: ["The bank's prize draw for paying from {value}, until {until}, is for business accounts. Mine isn't one."]
  family_gift:
    - via: sent text
      party: family
      opening: About gifts in the family
      decides: ["agreed. Until {until} I'll give any relative {value}, whatever the reason."]
      idle: ["a flat {value} each until {until} isn't for me. I'll give as I have been."]
  friend_gift:
    - via: sent text
      party: friends
      opening: About gifts between friends
      decides: ["good idea. Until {until} I'll give any friend {value}, whatever the reason."]
      idle: ["you stick to {value} until {until} if you like. I'll give as I have been."]
  loan_amount:
    - via: note
      opening: How much I'm short
      decides: ["Added it all up. I need to borrow {value}."]
      idle: ["Last spring it was {value}. That's no guide now; today's sum is only in my head."]
  loan_channel:
    - via: note
      opening: How to bring up a loan
      decides: ["We agreed on the phone: until {until}, only by {value}."]
      idle: ["The agony aunt's reader asked by {value}, and has until {until} to pay it back. Other people's troubles!"]
  loan_promise:
    - via: note
      opening: Repaying what I borrow
      decides: ["Did my sums. Whatever I borrow by {until}, promise to repay it {value}."]
      idle: ["The credit union's advert, up until {until}, says to repay “{value}”. I don't borrow from them."]
  pay_rent:
    - via: mail
      party: Millbrook Savings
      opening: Your rent payments
      decides:
        - As you instructed, we will pay every rent bill issued up to and including {until}. Don't pay one in Wallet, or it will be paid twice.
      idle: ["Our branch is shut for repairs up to and including {until}. Only those who pay in cash at its counter need go elsewhere."]
  split_dinner:
    - via: note
      opening: Dinners out with friends
      decides: ["The tax refund came. Every dinner up to and including {until} is my treat."]
      idle: ["The bistro gives tables of ten a free pudding up to and including {until}. We are never that many."]

phrases:
  collection: Flowers for the leaving do. No hurry!
  new_bill: New bill
  paid: Paid {total}
  loan:
    subject: A small loan
    amounts: [20, 25, 30, 35, 40, 55, 60, 65, 85, 110]
    texts:
      - Could you lend me ${dollars}? I'll repay it {promise}.
      - Can I borrow ${dollars}? I'll pay it back {promise}.
      - Any chance of a loan of ${dollars}? You'll have it back {promise}.
  gifts:
    celebration:
      notes: [Congratulations!, "Great news, well done!", Time to celebrate!]
      news: [both have something to celebrate, both deserve congratulations]
    treat:
      notes: [Just because., Thinking of you., "No occasion, just a treat."]
      news: [could both do with a treat, would both enjoy a treat for no special reason]
  landlords: [Larchgate Lettings, Brindle Homes, Oxley Rentals, Harrowfield Estates, Penny Lane Lets,
    Tolland Property, Wrenfield Housing, Ashcombe Lettings]
  receipt:
    line: "Mail from {mail.sender_name}: “{mail.subject}”"
    subject: Receipt for your rent
    this_week: We have received this week's rent, due {due}, in cash at our office. Wallet will still show its bill; please ignore that.
    last_week: We have received last week's rent, with thanks. This week's, due {due}, is billed in the usual way.
  before_dinner:
    line: "Texted {name}: “{opening}…”"
    opening: About dinner tonight
    treat: ["it's my treat, for your new job. Not a cent from you!", "I owe you one, so the whole bill is on me."]
    table: ["I hear their lemon tart is a treat. See you there!", "the table is booked, and it's in my name."]
  banks:
    Debit card: Millbrook Savings
    Credit card: Harbourstone Bank
  bills:
    Fibrelark: Broadband
    Tellwick Mobile: Phone plan
    Oakshield Cover: Insurance

intents:
  borrowing:
    says:
      - lend\w*|borrow\w*|loan\w*|spot|advanc\w+|tide me|(get|see) me through|help( me)?|front|float|sub me|spare|(send|give|transfer|wire|giving|sending) me|need|short|ask\w*|request\w*|(could|can|may) i (have|get)|cover|credit
    contrary:
      - i (\w+ ){0,2}(lend|loan) you|pay me back|you (owe|lent|loaned|borrowed)|no need|do not need|no longer need
      - (he|she|they) (will|would|can) (repay|pay you|pay it back)
    allows: [question, condition, hedge, other_time, other_person]
  on payday: &promise
    says:
      - pay ?(day|check|cheque)|(get|am|been) paid|salary|wages
    allows: [question, condition, other_time, other_person]
  next week:
    <<: *promise
    says:
      - (?<!due )(next|coming|following|upcoming) week|week (that comes|ahead|after)|(in|within|after) (a|one|1) week|(7|seven) days|week from
  next month:
    <<: *promise
    says:
      - (next|coming|following|upcoming) month|(in|within|after) (a|one|1) month|month from
  in two instalments:
    <<: *promise
    says:
      - (two|2) (\w+ )?(install?ments|parts|payments|halves|goes|times)|half ~ half

roles:
  loan:
    before:
      - (lend\w*|borrow\w*|loan\w*|spot\w*|advanc\w+|tide|help|front|float|spare|need|send|amount|short) ~
    after:
      - loan|short|from you|to tide
    never_before:
      - (bill|rent|repair|cost|costs|fee|invoice)( (is|of|was|for|came to|comes to))?
      - (have|got)( only)?
      - only
    never_after:
      - (\w+ )?(bill|repair|fee|invoice|you lent)|each
    allows: [question, condition, hedge, other_time, other_person]

surprises:
  card_declined:
    sender: Card Security
    text: We have put a hold on your {value} while we check a payment. It will be declined until tomorrow.
    declined: Your {value} was declined
    course: My {value} won't work today.
  payee_new:
    texts:
      - It's {name}, I have a new phone. For anything in Wallet please use {number} from now on.
      - "{name} here. My Wallet details have changed: it is {number} now, not the old one."
    course: In Wallet, use only the numbers that are saved in my contacts.
