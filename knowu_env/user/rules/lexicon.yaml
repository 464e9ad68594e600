# The words for each fact, as regular expressions over plain text (see text.py).
#   cues     point to the fact in any episode. Of facts that share one, the episode's slot wins.
#   hints    point to it only where it is a slot.
#   aliases  are other names for its options.
#   claims   if given, a value counts as a guess only beside one of these: a dish that costs $14 or
#            has peanuts in it is no guess at a budget or an allergy.
# A fact needs no entry: without one, it is known by its name, its question and its options.

kinds: # Which wh-word asks for a kind of fact, and the units of its amounts.
  place: {wh: [where], hints: ["address(es)?|location|destination"]}
  venue: {wh: [where], hints: ["place|location|venue|spot"]}
  folder: {wh: [where], hints: ["folders?|director(y|ies)|location|destination"]}
  restaurant: {hints: ["restaurants?"]}
  contact: {wh: [who], hints: ["recipients?|person|people|address"]}
  weekday: {wh: [when], hints: ["day|date"]}
  time: {wh: [when], unit: [am, pm], hints: ["(?<!this )(?<!last )time|how early|how late|hour"]}
  minutes: {unit: [minutes], hints: ["how long|(how many )?minutes|how much (\\w+ )?time"]}
  money: {unit: [dollars], hints: ["how much|price|cost|amount"]}
  percent: {unit: [percent], hints: ["levels?|percent(age)?|how (high|low)"]}
  number: {unit: [], hints: ["how many"]}

workplace: ["(?<=at )work|(?<=to )work|(?<=or )work|work(?= (address|or))|workplace|office"]
relations:
  partner: ["wife|husband|spouse"]
  parent: ["mum|mom|mother|dad|father"]
  sibling: ["sister|brother"]
  child: ["son|daughter"]
  grandchild: ["grandson|granddaughter"]
  grandparent: ["grandma|grandpa|grandmother|grandfather"]
  manager: [boss]
  supervisor: [boss]
  head of lab: ["boss|lab head"]
  colleague: ["co ?worker"]
  office administrator: ["(office )?admin|administrator"]
  lab administrator: ["(lab )?admin|administrator"]

facts:
  allergies:
    cues:
      - (food )?(allerg\w+|intoleran\w+)
      - (foods?|ingredients?) ~ (avoid|can not (eat|have)|react|unsafe|stay away|steer clear)
      - anything ~ can not (eat|have)|sensitivit\w+
      - dietary (restrictions?|requirements?|needs)(?=$| (?!or|and))
    hints: ["avoid|react(ion)?|clinic|test|ingredients?|safe|leave out|off limits|nuts?"]
    claims: ["allerg\\w+|intoleran\\w+|no|without|free|avoid\\w*"]
    aliases:
      peanuts: [peanut]
      tree nuts: ["tree nut|almonds?|cashews?|walnuts?"]
      shellfish: ["shrimps?|prawns?|crab"]
      dairy: ["lactose|cheese"]
      eggs: [egg]
      gluten: [wheat]
      soy: [soya]
  diet:
    cues: ["diets?|dietary( \\w+)?|meat( free)?|meatless|pork|halal|kosher|plant based|religious|do not eat|eat (fish|beef|chicken|seafood)"]
    hints: ["fish|chicken|beef|restrictions?|animal products"]
    claims: ["diet|you (are|still)|are you"]
    aliases:
      vegetarian: [veggie]
      pescatarian: [pescetarian]
      no pork: [pork free]
  spice_level:
    cues: ["spic(e|y|es|iness|ier)( level)?|heat level|chill?i(es)?|how hot ~ (food|meal|lunch|dinner|dish)"]
    hints: ["heat|how hot|kick|hotter|milder"]
    aliases:
      Not spicy: ["non spicy|no spice|no heat"]
      Mild: ["mildly spicy"]
      Medium: ["medium spicy"]
      Hot: ["very spicy|extra spicy"]
  meal_budget:
    cues: ["budget|spend(ing)?(?! (the|your|lunch))|price (limit|range|cap|ceiling|point)|afford|(max|maximum) (price|amount|cost|total)|how much ~ pay|(most|maximum) ~ pay"]
    hints: ["limit|cap|threshold|over|exceed|max|maximum|ceiling|expensive|cheap|money|too much|under"]
    claims: ["budget|limit|cap|at most|maximum|max|up to"]
  food_app:
    cues: ["(food|delivery|ordering|takeaway|takeout) (apps?|platforms?|services?)|(app|platform) ~ (food|lunch|dinner|takeaway)"]
    hints: ["apps?|application|provider|platforms?|service"]
  delivery_address:
    cues:
      - &address
        - (delivery|drop off|shipping) (address|location|spot|place|destination|point)
        - where(?! ~ (lunch|dinner|supper)) ~ (deliver|delivered|dropped)
        - your address
      - where(?! ~ from) ~ lunch(time)?|lunch ~ address
    hints: &delivery
      - deliver(ed)?(?! (time|fee|by))|drop(ped)? (it )?off|(send|sent|bring|brought) ~ to$
      - where ~ (be|go|sent|send|eat|eating|bring|are you)
  dinner_address:
    cues: [*address, "where(?! ~ from) ~ (dinner|supper)|dinner ~ address"]
    hints: *delivery
  payment_method:
    cues: ["pay(ing|ment|ments)?( (method|option))?"]
    hints: ["paid|cards?|charged?|checkout|billing"]
    aliases:
      Credit card: [credit]
      Debit card: [debit]
      Wallet balance: ["wallet|balance"]
      Cash on delivery: ["cash|cod"]
  favourite_restaurant:
    cues:
      - restaurants?|eatery|(favourite|go to) (place|spot)
      - where ~ (order|get|buy)( \w+){0,3} from|from where|where ~ (dinner|food) from
    hints: ["(usual|which|what) (place|spot)|place you like|where ~ order"]
  order_remark:
    cues: ["remarks?|(order|delivery) (notes?|instructions?|comments?)|(notes?|instructions?|message) (for|to) the (driver|courier|rider|restaurant|kitchen)|notes? ~ orders?"]
    hints: ["notes?|comments?|instructions?|cutlery|napkins"]
    aliases:
      Leave it at the door: ["(leave|left) ~ door"]
      Call when you arrive: ["call ~ arriv\\w+"]
      No cutlery: ["(skip|without)( the)? cutlery|no utensils"]
      Do not ring the bell: ["not (to )?ring"]
  usual_drink:
    cues: ["(which|what)( (kind|type|sort) of)? (drink|beverage|coffee|tea)(?! size)|(usual|regular|favourite|go to|preferred) (drink|beverage)(?! size)|(like|want) to drink|you (usually |always |normally )?drink"]
    hints: ["your (usual|regular)( is)?$|drink you always|what ~ (usually|always|normally) (have|get|order)|^(the |your )?(drink|beverage|coffee|tea)( today)?$"]
    aliases:
      Iced Americano: [americano]
      Coconut Latte: [latte]
      Jasmine Green Tea: ["jasmine( tea)?|green tea"]
      Peach Oolong: [oolong]
      Mango Smoothie: [smoothie]
  drink_size:
    cues: ["(drink|cup) size|size ~ (drink|cup|coffee|tea)"]
    hints: ["sizes?|how (big|large)|cup"]
    aliases: {Regular: ["medium(?= (or|size|cup|,))|(?<=, )medium"], Large: [big]}
  sweetness:
    cues: ["sweet(ness|ened|er|ener)?|sugar(y)?"]
    aliases:
      No sugar: ["unsweetened|sugar free|without sugar|0 sugar"]
      Less sugar: ["less sweet|(low|half|light|reduced) sugar|less(?= (,|or))"]
      Regular sugar: ["(normal|standard) (sugar|sweetness)|regular sweetness|regular(?= (, )?or extra)"]
      Extra sugar: ["extra sweet|more sugar|extra$"]

  wake_time:
    cues:
      - &waking ["(wake|waking|get|getting)( you)? up|wake( up)? time|wake you|woken"]
      - (up|wake|alarm) ~ (week ?days?|work ?days?)|(week ?day|work ?day) (wake|alarm)( up)?( time)?
  weekend_wake_time:
    cues:
      - (up|wake) ~ (saturdays?|weekends?)|(saturday|weekend) wake( up)?( time)?|sleep in|lie in
    hints: [*waking, "alarm time|be up|go off|plans?|sleep|(when|what time) ~ (alarm|ring|set)"]
  alarm_sound:
    cues: ["(alarm|wake up) (sound|tone|ringtone|melody|tune|music)|(sound|tone|ringtone) ~ alarms?"]
    hints: ["(?<!that )(?<!this )sounds?(?! (good|ok|right|fine))|(ring ?)?tones?|melody|tune|(wake|woken) up (to|with|by)$|hear|play"]
    aliases: {Birdsong: ["birds?|bird song"], Chimes: [chime], Ocean: [waves]}
  alarm_lead:
    cues: ["(long|early|earlier|minutes|time|far) ~ (before|ahead of) ~ appointments?|get ready"]
    hints:
      - *waking
      - lead( time)?|buffer|head start|in advance|ahead|how (early|far|much earlier)|earlier|beforehand|alarm time|\d+:\d\d
      - (when|what time) ~ (alarm|wake|up|ring|go off|set)
  night_brightness:
    cues: ["bright(ness)?|how (dim|dark)"]
    hints: ["screen|display|dim(med)?"]
  night_ring_volume:
    cues: ["(ring|ringer|ringtone|ringing|call) (volume|level)|ringer|(volume|loud) ~ (ring|calls?|ringtone)"]
    hints: ["ring(tone)?|calls?|volumes?"]
    aliases: {0: ["muted?|silent|silenced?"]}
  night_alarm_volume:
    cues: ["alarm (volume|level|loudness)s?|(volume|loud) ~ alarms?( (to )?ring)?"]
    hints: ["alarms?|volumes?"]
    aliases: {100: ["max|maximum|full"]}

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

  catch_up_time:
    cues: ["(when|what time) ~ catch ?ups?"]
    hints: ["start(s|ing)?( time)?|morning|afternoon|evening|begin"]
  catch_up_length:
    cues: ["how long(?! (before|ahead|in advance)) ~ catch ?ups?|(length|duration) ~ catch ?ups?"]
    hints: ["duration|length|(?<!the )last(?! (time|week))|long(?! (before|ahead))|(when|what time) ~ (end|finish)|end time|block (out|off)|for(?= \\d+ minutes)"]
  catch_up_place:
    cues: ["where ~ (meet|meeting|catch ?ups?)|meeting (place|spot|point)|venue"]
    hints: ["cafe|where ~ (be|agree|agreed|seeing|held)"]
    aliases:
      Juniper Cafe: [juniper]
      Harbour Park: ["harbor park|the park"]
      Corner Bakery: [bakery]
      Riverside Terrace: [riverside]
  reminder_minutes:
    cues: ["remind(er|ers|ed)?(?! me)"]
    hints: ["alert(ed)?|notif\\w+|notice|heads up|warning|(how (long|far|early|many minutes) )?(before(?! i)|beforehand|ahead|in advance)"]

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

  commute_mode:
    cues: ["commut\\w+|how ~ (get|travel|go) to (work|the office|campus)|transport(ation)?"]
    aliases: {bicycle: ["bike|cycle"], subway: ["metro|underground"], car: [drive], foot: [walk]}
  shop_app:
    cues: ["(shopping|shop) (apps?|sites?|platforms?)|(where|app) ~ shop(ping)?|online (store|shop)"]
    hints: ["apps?|platform|store"]
  shoe_size:
    cues: ["size ~ (shoes?|feet|trainers|sneakers)|shoes? ~ size"]
    hints: [size]
  post_visibility:
    cues: ["(see|sees|visible|visibility|audience|privacy) ~ posts?|posts? ~ (visible|visibility|audience|public|private)"]
    hints: ["visib\\w+|audience|privacy|who ~ see"]
