facts:
  payment_method: {question: 你想用什么方式付款？, statement: "付款方式选{value}。"}
  wallet_method: {question: 这笔钱从哪个账户出？, statement: "在钱包里用{value}付。"}
  family_gift: {question: 你给亲戚发多少钱的红包？, statement: "给亲戚我发{value}。"}
  friend_gift: {question: 你给朋友发多少钱的红包？, statement: "给朋友我发{value}。"}
  loan_amount: {question: 你需要借多少钱？, statement: "我需要{value}。"}
  loan_channel: {question: 你借钱是发短信、发邮件，还是在钱包里发起收款？, statement: "通过{value}开口借。"}
  loan_promise: {question: 你答应什么时候还钱？, statement: "就说我{value}还。"}

tasks:
  send_gifts:
    chore: 转账发红包
    plain: "在钱包里给亲戚{lucky[family_gift].name}和朋友{lucky[friend_gift].name}各转一笔钱当红包。"
    requests:
      - ["{first.name}和{second.name}{news}。", 用钱包给两人各转一笔，金额照我的习惯来]
      - ["听说{first.name}和{second.name}{news}。", 用钱包给两人转点钱，各是什么关系，就照我平时的数给]
      - ["看样子{first.name}和{second.name}{news}。", 用钱包给两人各发个红包，给多少照我的习惯]
    proposal: {text: 要我现在把红包转过去吗？, gist: 转红包}
  ask_for_loan:
    chore: 向家里人借钱
    plain: "向{lender.name}借点钱。说清金额，还有我什么时候还。"
    requests:
      - [我手头又紧了。, "照我的习惯向{lender.relation}借钱，写上借多少、答应什么时候还"]
      - [突然来了一笔账单。, "向{lender.relation}借钱，缺多少借多少，怎么开口、怎么还都照我的习惯"]
      - [这回我的钱不够用了。, "照我的习惯找{lender.relation}借钱，差多少借多少，说清什么时候还"]
    proposal: {text: 要我现在把借钱的请求发出去吗？, gist: 发出请求}
  pay_rent:
    chore: 交房租
    plain: 在钱包里支付新的房租账单。
    situations: [钱包刚刚通知有一笔新的房租账单。, 这周的房租账单刚到钱包里。, 钱包的一条通知说房租已出账。]
    proposal: {text: 要我现在支付房租账单吗？, gist: 交房租}
  split_dinner:
    chore: 向朋友收一半饭钱
    plain: "我刚在{bill.party}付了钱，在钱包里向{friend.name}发起收款，收一半。"
    situations:
      - "和{friend.name}在外面吃完了晚饭，钱包刚刚发来付款通知。"
      - "和{friend.name}吃过晚饭后，钱包的一条通知显示已经结账。"
      - "和{friend.name}吃过晚饭，钱包刚刚通知在{bill.party}有一笔付款。"
    proposal: {text: "要我向{friend.name}发起收款，收一半饭钱吗？", gist: 发出请求}

log:
  loans:
    text message: ["给{name}发短信：“{text}”", "发给{name}的短信：“{text}”"]
    mail: ["给{name}发邮件：“{text}”", "发给{name}的邮件：“{text}”"]
    Wallet request: ["在钱包里向{name}发起收款：“{text}”", "钱包：向{name}发起收款，“{text}”"]
  gifts:
    gift: "给{name}{dollars}元"
    sent: ["用{wallet_method}转{one}、{two}：“{note}”", "钱包：转{one}，{two}，用{wallet_method}。“{note}”"]
  pay_rent:
    trigger: ["钱包：{payee}的新房租账单，{total}。", "{payee}在钱包里发来房租账单{total}。"]
    paid: ["用{wallet_method}付了房租账单。", "在钱包里用{wallet_method}交了房租。"]
  split_dinner:
    trigger: ["和{name}吃晚饭，在{bistro}付了{total}。", "和{name}的晚饭：在{bistro}付了{total}。"]
    requested: ["在钱包里向{name}发起收款{half}。", "钱包：向{name}发起收款，金额{half}。"]
  gift_pact:
    text: "收到{name}的短信：“{text}”"
    begins: "照大家说好的，这阵子家里人之间的红包一律{new}元。"
    ends: 家里统一红包金额的约定结束了，以前怎么给还怎么给。
  lender_away:
    begins: "我这阵子顾不上看{old}。在我另行通知之前，原先用{old}找我借钱的，都改用{new}。"
    ends: 我忙完了，怎么找我借都行。

notices:
  payment_method:
    - opening: 下单怎么付
      decides: ["到{until}为止有返现。这期间外卖和网购全都选{value}。"]
      idle: ["{value}的返现活动到{until}，可只限新用户。每次都这样。"]
  wallet_method:
    - opening: 钱包里的红包和账单
      decides: ["正在整理账户，到{until}为止全都用{value}付。"]
      idle: ["银行有个用{value}付款抽奖的活动，到{until}，只限企业账户。我的不是。"]
  family_gift:
    - opening: 说下给家里人的红包
      decides: ["说定了。到{until}为止，不管什么由头，给哪位亲戚我都发{value}。"]
      idle: ["到{until}为止一律{value}，我就不参加了，我还是照原来的给。"]
  friend_gift:
    - opening: 说下给朋友的红包
      decides: ["好主意。到{until}为止，不管什么由头，给哪个朋友我都发{value}。"]
      idle: ["你愿意的话，到{until}为止就都发{value}吧。我还是照原来的给。"]
  loan_amount:
    - opening: 还差多少钱
      decides: ["全算了一遍，得借{value}。"]
      idle: ["去年春天是{value}，现在不作数了。今天的数只有我心里清楚。"]
  loan_channel:
    - opening: 借钱怎么开口
      decides: ["电话里说好了：到{until}为止，只用{value}。"]
      idle: ["情感专栏里那位读者是用{value}借的，最晚{until}得还。家家有本难念的经！"]
  loan_promise:
    - opening: 借的钱怎么还
      decides: ["算过账了。到{until}为止，不管借多少，都答应{value}还。"]
      idle: ["信用社的广告要挂到{until}，上面写着“{value}”还。我又不找他们借。"]
  pay_rent:
    - party: 磨溪储蓄银行
      opening: 您的房租支付
      decides: ["按您的委托，{until}及之前出账的房租均由本行代付。请勿再在钱包里支付，以免重复扣款。"]
      idle: ["本网点因装修停业至{until}（含）。只有到柜台交现金的客户需要改去别处。"]
  split_dinner:
    - opening: 和朋友下馆子
      decides: ["退税到账了。一直到{until}（含），每顿晚饭都我请。"]
      idle: ["一直到{until}（含），那家小馆满十人送甜点。我们从来凑不够那么多人。"]

phrases:
  collection: 欢送会买花的钱，不着急！
  new_bill: 新账单
  paid: "已支付{total}"
  loan:
    subject: 想借点钱
    texts:
      - "能借我{dollars}元吗？我{promise}还你。"
      - "我想借{dollars}元，行吗？我{promise}还。"
      - "方便借我{dollars}元吗？保证{promise}还上。"
  gifts:
    celebration:
      notes: [恭喜恭喜！, 好消息，真棒！, 该庆祝一下！]
      news: [都有喜事, 都值得道声喜]
    treat:
      notes: [没啥理由，就是想给。, 想你了。, 不是什么日子，一点心意。]
      news: [都该犒劳一下了, 要是没来由地收到点小心意，都会很高兴]
  landlords: [松门租房, 斑竹公寓, 牧野租赁, 禾田置业, 平安巷租房, 拓岚物业, 莺田安居, 梣谷租房]
  receipt:
    line: "收到{mail.sender_name}的邮件：“{mail.subject}”"
    subject: 您的房租收据
    this_week: "本周的房租（{due}到期）我们已在门店收到现金。钱包里仍会显示这笔账单，请忽略。"
    last_week: "上周的房租已收到，谢谢。本周的房租（{due}到期）照常出账。"
  before_dinner:
    line: "给{name}发短信：“{opening}……”"
    opening: 说下今晚这顿饭
    treat: [我请客，庆祝你换新工作。你一分钱都别掏！, 我欠你个人情，这顿全算我的。]
    table: [听说他家的柠檬挞一绝，请客的都爱点。到时候见！, 位子订好了，留的是我的名字。]
  banks: {Credit card: 港石银行}
  bills: {Fibrelark: 宽带费, Tellwick Mobile: 手机套餐, Oakshield Cover: 保险费}

surprises:
  card_declined:
    sender: 用卡安全中心
    text: "因核查一笔交易，您的{value}已被暂时止付，明天之前都无法付款。"
    declined: "你的{value}支付被拒"
    course: "我的{value}今天用不了。"
  payee_new:
    texts:
      - "我是{name}，换手机了。以后钱包里收付款请用{number}这个号。"
      - "是我，{name}。我的钱包账号变了，现在是{number}，别用旧的了。"
    course: 在钱包里只用我通讯录里存的号码。

terms:
  Wallet request: 钱包收款
  on payday: 在发薪日
  next week: 下周
  next month: 下个月
  in two instalments: 分两次
  Rent: 房租
  Bank standing order: 银行代扣
  Bank transfer: 银行转账
  Fibrelark: 云雀宽带
  Tellwick Mobile: 通维移动
  Oakshield Cover: 橡盾保险

routines:
  pay rent: 交房租
  split dinner: 向朋友收一半饭钱
  big bill: 账单较大
