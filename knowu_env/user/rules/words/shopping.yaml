shop_app:
  cues: ["(shopping|shop) (apps?|sites?|platforms?)|(where|app) ~ shop(ping)?|online (store|shop)"]
  hints: ["apps?|platform|store|shop|(where|which) ~ (buy|order|get) (it|them|from)"]
parcel_address:
  cues: ["(where|address) ~ (parcels?|packages?)|(parcel|shipping) address|where ~ ship(ped)?"]
  hints: ["(delivery|shipping) (address|location)|deliver(ed)?(?! (time|fee|by))|ship(ped)?|where(?! ~ (dinner|supper|lunch)) ~ (go|sent|send|deliver(ed)?)"]
courier:
  cues: ["(which|what|usual|preferred|favourite) (courier|carrier)(?! notes?)|(shipping|courier) (company|service|method|option)"]
  hints: ["who ~ (ship|deliver|carry)|courier(?! notes?)|carrier|delivery (company|service|option|method)"]
courier_note:
  cues: ["(courier|parcel|shipping) (notes?|instructions?)"]
  hints:
    - notes?|instructions?|remarks?|message|(delivery|order) (notes?|instructions?)
    - (notes?|instructions?|message) ~ (courier|driver)|(tell|say to) the (courier|driver)|(courier|driver) ~ (do|leave)
  aliases:
    Leave it with a neighbour: ["neighbou?rs?"]
    Put it in the locker: [locker]
    Leave it at reception: ["reception|front desk"]
    Text me before you come: ["text ~ before"]
    Ask for a signature: ["(ask for|require|get) a signature"]
shoe_size:
  cues: ["size ~ (shoes?|feet|trainers|sneakers)|shoes? ~ size"]
  hints: ["sizes?|sizing|measure(d|ments?)?|feet"]
shoe_style:
  cues: ["(style|kind|type|sort)s? of (shoes?|footwear)|shoe (style|type)"]
  hints: ["styles?|kind|type|sort"]
  aliases:
    Running Shoes: ["trainers|runners"]
    Hiking Boots: [boots]
    Canvas Shoes: [canvas]
shoe_colour:
  cues: ["colou?r ~ shoes?|shoe colou?r"]
  hints: ["colou?rs?"]
  claims: ["colou?r|shoes?|pair|in|ones"]
  aliases: {Grey: [gray]}
laptop_priority:
  cues: ["(matters?|important|priorit\\w+|look for|care about) ~ (laptop|computer)"]
  hints: ["matters?|important|priorit\\w+|features?|specs?|look(ing)? for|care|value"]
  aliases:
    low weight: ["light ?weight|lightest|portability"]
    long battery life: [battery life]
    large storage: ["(more|most) storage"]
    a big screen: ["(big|large)(r|ger|st|gest)? (screen|display)|screen size"]
laptop_budget:
  cues: ["(budget|spend|limit) ~ (laptop|computer)|laptop budget"]
  hints: &limit
    - budget|spend(ing)?|price (limit|range|cap|ceiling|point)|afford|limit|cap|max|maximum|ceiling
    - (max|maximum) (price|amount|cost|total)|(how much|most|maximum) ~ pay|set aside|saved|left|spare|come to
  claims: &at_most ["budget|limit|cap|at most|maximum|max|up to"]
disliked_colour:
  cues: ["colou?rs? ~ (dislike|hate|not like|avoid)|(disliked|least favourite) colou?r"]
  hints: ["colou?rs?"]
  claims: ["colou?r|dislike|remove|out"]
unwanted_category:
  cues: ["categor(y|ies) ~ cart"]
  hints: ["categor(y|ies)|(kind|type|sort)s? of (things?|items?|products?)|department|type"]
  claims: ["categor\\w+|remove|out"]
cart_limit:
  cues: ["(limit|threshold|cap) ~ cart"]
  hints: [*limit, "threshold|cut ?off|expensive|pricey|too dear|too much"]
  claims: ["limit|cap|threshold|over|above|more than"]
laundry_brand:
  cues: ["(brand|which) ~ (laundry|detergent)|(laundry|detergent) ~ brand"]
  hints: [brands?]
lunch_limit:
  cues: ["(spend|budget|limit) ~ lunch|lunch (budget|limit)"]
  hints: [*limit, "budget ~ meal"]
  claims: *at_most
wallet_method:
  cues: ["(account|source) ~ money|money ~ come (from|out)|funding source"]
  hints: ["pay(ing|ment|ments)?( (method|option))?(?! (the|your|it|this|rent))|cards?|account|source"]
  aliases:
    Credit card: [credit]
    Debit card: [debit]
    Wallet balance: [balance]
family_gift:
  cues: ["(how much|amount) ~ (relatives?|family)"]
  hints: ["(how much|amount|figure|sum) ~ (each|both)", "(how much|amount) ~ (sibling|sister|brother|cousin|parent|child|partner|grand\\w+)"]
friend_gift:
  cues: ["(how much|amount) ~ (give|gift) ~ friends?"]
  hints: ["(how much|amount|figure|sum) ~ (each|both)", "(how much|amount) ~ (friends?|neighbou?r)"]
loan_amount:
  cues: ["(how much|amount) ~ (borrow|loan|lend)|loan amount"]
  hints: ["come to|sum|figure|short|how (big|large)"]
loan_channel:
  cues: ["how ~ ask for money"]
  hints:
    - channel|method|(which|what) (app|way)|(text|sms|message) or (by |an |via )?mail
    - how (?!long|many|much|soon)\w+ ~ (ask|contact|reach|send)
  aliases:
    text message: ["text(ed|ing)?|sms"]
    mail: ["mail(ed|ing)"]
    Wallet request: ["(in|through|via) wallet"]
loan_promise:
  cues: ["repay(ment)?|pay ~ back|paid back|payback"]
  hints: ["promise|when ~ back"]
  claims: ["repay\\w*|back"]
