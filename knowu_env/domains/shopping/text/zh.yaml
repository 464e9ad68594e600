facts:
  shop_app: {question: 你网购用哪个平台？, statement: "我网购用{value}。"}
  parcel_address: {question: 你的快递寄到哪个地址？, statement: "快递寄到我存的“{value}”这个地址。"}
  courier: {question: 你用哪家快递？, statement: "快递选{value}。"}
  courier_note: {question: 给快递员的留言写什么？, statement: "给快递员的留言写“{value}”。"}
  shoe_size: {question: 你穿多大码的鞋？, statement: "我的鞋码是{value}。"}
  shoe_style: {question: 你穿什么款式的鞋？, statement: "我穿的款式是{value}。"}
  shoe_colour: {question: 你喜欢什么颜色的鞋？, statement: "鞋子我喜欢{value}的。"}
  laptop_priority: {question: 买笔记本电脑你最看重什么？, statement: "笔记本电脑我最看重{value}。"}
  laptop_budget: {question: 买笔记本电脑的预算是多少？, statement: "笔记本电脑连运费在内，最多花{value}。"}
  disliked_colour: {question: 你不喜欢哪种颜色？, statement: "购物车里{value}的东西都删掉。"}
  unwanted_category: {question: 你会从购物车里删掉哪一类商品？, statement: "购物车里{value}类的东西都删掉。"}
  cart_limit: {question: 购物车里单件商品的价格上限是多少？, statement: "购物车里单价超过{value}的都删掉。"}
  laundry_brand: {question: 你买哪个牌子的洗衣液？, statement: "洗衣液我用{value}的。"}

tasks:
  buy_shoes:
    chore: 买鞋
    plain: 给我买一双鞋。
    requests:
      - [我的鞋磨破了。, 照我的喜好买双新的]
      - [我该买新鞋了。, 在网上挑一双合我心意的买下来]
      - [我左脚那只鞋破了个洞。, 照我常穿的款式和颜色买一双寄给我]
    proposal: {text: 要我现在下单买鞋吗？, gist: 下单买鞋}
  buy_laptop:
    chore: 买笔记本电脑
    plain: 给我买一台笔记本电脑：在预算之内，选我最看重的那一项最强的。
    requests:
      - [我的笔记本电脑坏了。, 在预算之内买一台，我最在意哪方面，就挑哪方面最强的]
      - [我需要一台新电脑。, 买台笔记本，别超预算，我最看重什么，就挑这方面最好的]
      - [该换笔记本电脑了。, 在预算内给我买一台，哪一项对我最要紧，就选哪一项最出色的]
    proposal: {text: 要我现在下单买笔记本电脑吗？, gist: 下单买笔记本电脑}
  parcel_with_note:
    chore: 网购东西
    plain: "给我买一件{product}。"
    requests:
      - ["我决定买{product}了。", 照我网购的习惯下单，选我常用的快递，给快递员的留言也写上]
      - ["我想要{product}。", 买下来，照我的习惯发货，留言也写上]
      - ["接下来要买的是{product}。", 下个单，用我常用的快递，给快递员的留言也照我的习惯写]
    proposal: {text: 要我现在下单吗？, gist: 下单}
  restock:
    chore: 补购洗衣液
    plain: 给我买一瓶洗衣液。
    situations: [一条提醒说洗衣液快用完了。, 手机震了一下，是一条关于洗衣液的提醒。, 弹出了一条关于洗衣液的提醒。]
    proposal: {text: 要我再买点洗衣液吗？, gist: 下单买洗衣液}
  weed_cart:
    chore: 清理购物车
    plain: "清理一下我的{app}购物车，没说要删的都留着。"
    requests:
      - ["我的{app}购物车快爆了。", 照我的习惯按颜色、类别和价格删一删，其余的留着]
      - ["我在{app}上加购加上头了。", 照我的习惯，按价格、颜色和类别清理一下购物车]
      - ["我的{app}购物车里东西太多了。", 只删掉类别、颜色或价格不合我意的那些]
    proposal: {text: 要我把这些商品从购物车里删掉吗？, gist: 清理购物车}

log:
  parcel_order:
    ordered:
      - "{shop_app}：{product}，{dollars}元，{payment_method}。{courier}送到{parcel_address}，“{courier_note}”。"
      - "在{shop_app}买了{product}（{dollars}元，{payment_method}）。{courier}送到{parcel_address}：“{courier_note}”。"
  shoe_browsing:
    viewed: ["查了{shoes}有没有货（{shoe_size}码，{shoe_colour}）。", "看了{shoes}，{shoe_colour}，{shoe_size}码。"]
  laptop_browsing:
    compared: ["笔记本电脑：收藏了{liked}，关掉了{rival}。", "看了笔记本电脑{rival}，最后收藏了{liked}。"]
  restock:
    trigger: "提醒：“{reminder}”。"
  cart_tidying:
    tidied: ["购物车：删了{removed}；留下{left}。", "从购物车删了{removed}。留着{left}。"]
  shop_pause:
    mail: "收到{sender}的邮件：“{subject}”"
    begins: "发往您所在城市的包裹屡有丢失，查明之前请到{new}下单"
    ends: 丢件问题已解决，可以放心下单
  courier_strike:
    begins: "因多数司机罢工，本公司派送严重延误。恢复之前，原选用本公司的客户请改用{new}"
    ends: 司机已复工，本公司恢复派送
  laundry_recall:
    sender: 产品安全办公室
    begins: "{old}洗衣液正在召回，请使用该品牌的消费者暂时改买{new}"
    ends: "{old}洗衣液召回已结束"
  sore_feet:
    sender: 云雀港足科诊所
    begins: "在我们确认您康复之前，请只穿、只买{new}"
    ends: 您已康复，可以穿回自己喜欢的鞋了
  budget_challenge:
    sender: 磨溪储蓄银行
    begins: "您的省钱挑战已开始：购物车里每件商品的上限是{new}元"
    ends: 您的省钱挑战已结束

notices:
  shop_app:
    - opening: 网购双倍积分
      decides: ["活动到{until}结束，到那天为止全都在{value}买。"]
      idle: ["{value}的活动到{until}结束，不过只限新用户。"]
  parcel_address:
    - opening: 快递寄到哪儿
      decides: ["到{until}为止，买的东西都寄到“{value}”，那边有人收。"]
      idle: ["“{value}”那个地址门前的路要画线，画到{until}。快递车照样能进。"]
    - opening: 说下我的快递
      decides: ["到{until}为止，我买的东西都寄到“{value}”那个地址。"]
      idle: ["“{value}”那个地址的楼道要刷漆，刷到{until}，不过快递员进得来，不用担心。"]
  courier:
    - opening: 快递优惠
      decides: ["已报名：到{until}为止{value}返还运费。这期间全都用这家。"]
      idle: ["到{until}为止{value}返还运费，可惜只限企业客户。"]
  courier_note:
    - opening: 给快递员的留言
      decides: ["丢了一个包裹。到{until}为止，每单都写“{value}”。"]
      idle: ["隔壁丢了一个包裹，所以到{until}为止，他家每单都写“{value}”。"]
  shoe_style:
    - opening: 说到我下一双鞋
      decides: ["你说得对。到{until}为止，我要是买鞋就买{value}。"]
      idle: ["我知道{value}打折打到{until}，不过我不会为这个改主意。"]
  shoe_colour:
    - opening: 说下拍全家福穿的鞋
      decides: ["谢谢你答应，到{until}为止，你要是买鞋就买{value}的。"]
      idle: ["我打算在{until}之前买双{value}的。你随便穿，反正只拍得到前排的脚。"]
  laptop_priority:
    - opening: 下一台笔记本的要求
      decides: ["到{until}为止要是买，就是为了上课用，{value}排第一。"]
      idle: ["店员一个劲儿推销{value}的，说优惠到{until}。我的话他一句也没听。"]
  laptop_budget:
    - opening: 买笔记本的钱
      decides: ["连运费最多能花{value}。"]
      idle: ["旧的那台预算是{value}，现在不作数了。这次的预算只有我心里清楚。"]
  disliked_colour:
    - opening: 购物车里的颜色
      decides: ["到{until}为止，按颜色只删{value}的，别的颜色都可以留。"]
      idle: ["杂志上说，到{until}为止{value}的东西一律别要。他们以为自己是谁？"]
  unwanted_category:
    - opening: 说到咱俩买东西打的赌
      decides: ["赌就赌。到{until}为止，我的购物车按类别只删{value}类。"]
      idle: ["到{until}为止戒掉{value}类？别算上我，我的购物车照老样子清。"]
  cart_limit:
    - opening: 购物车里的价格
      decides: ["到{until}为止，清理购物车时留下的东西单件最多{value}，不能再多。"]
      idle: ["广播里那位女士给自己定的是到{until}为止单件最多{value}。各有各的活法。"]
  laundry_brand:
    - opening: 对了，那个洗衣液牌子
      decides: ["我试试。到{until}为止，我要是买就买{value}的。"]
      idle: ["就算{value}打折打到{until}，我该买什么还买什么。"]
  restock:
    - opening: 说到洗衣液
      decides: ["我买太多了，回头给你拿些过去，一直到{until}（含）你就别买了。"]
      idle: ["我家洗衣机一直到{until}（含）都修不好，袜子都是用洗发水洗的。"]

phrases:
  in_a_cart: "{choices}{kind}（{dollars}元）"
  restock:
    seen: "{product}正在打包"
    reminder: 洗衣液快用完了
    line: "{app}通知：“您的日用类订单正在打包。”"

terms:
  Leave it with a neighbour: 请邻居代收
  Put it in the locker: 放快递柜
  Leave it at reception: 放前台
  Text me before you come: 来之前发短信
  Ask for a signature: 需要签收
  low weight: 重量轻
  long battery life: 续航长
  large storage: 存储空间大
  a big screen: 屏幕大

routines:
  restock: 补购洗衣液
