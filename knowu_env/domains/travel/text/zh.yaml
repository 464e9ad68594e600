facts:
  commute_mode: {question: 你平时怎么通勤？, statement: "我的通勤方式是{value}。", statements: {foot: 我步行通勤。}}
  rain_mode: {question: 下雨天你怎么出行？, statement: "下雨天我的出行方式是{value}。"}
  commute_stop: {question: 路上你想在哪儿停一下？, statement: "路上我要在{value}停一下。"}
  hurry_mode: {question: 赶时间的时候你怎么出行？, statement: "赶时间的时候，我的出行方式是{value}。"}
  ride_class: {question: 你一个人打车选什么车型？, statement: "一个人打车，车型我选{value}。"}
  family_ride_class: {question: 你和家人一起打车选什么车型？, statement: "和家人一起打车，车型我选{value}。"}
  outing_place: {question: 你们这次去哪儿玩？, statement: "我们这次去{value}玩。"}
  homeward_contact: {question: 你动身回家的事要告诉谁？, statement: "我动身回家的事要告诉{value}。"}
  commute_contact: {question: 你出发的事要告诉哪位同事？, statement: "同事那边，告诉{value}我出发了。"}
  late_remark: {question: 迟到时你会加一句什么话来赔不是？, statement: "迟到时我会加一句“{value}”。"}
  ride_payment: {question: 车费怎么付？, statement: "车费用{value}付。"}

tasks:
  sunny_commute:
    chore: 安排不下雨时的通勤
    plain: "在地图里开始导航，从这里到{destination.name}，中途停一站。然后发短信告诉那边的一个人，我在路上了。"
    requests:
      - ["我要去{destination.name}了。", 看今天的情况，照我的习惯选出行方式开始导航，加上我的途经点，再给那边该通知的人发短信说我在路上了]
      - ["该去{destination.name}了。", 照我习惯的走法开始导航，带上途经点，再发短信说一声我出发了]
      - ["我这就动身去{destination.name}。", 开始导航，加上我早上要停的那一站，再发短信说我在路上了，怎么去、通知谁都照我的习惯]
    proposal: {text: 要我现在开始导航吗？, gist: 开始导航}
  rainy_commute:
    chore: 安排下雨天的通勤
  late_on_the_way:
    chore: 安排快迟到时的赴约
    plain: "在地图里开始导航，从这里到{destination.name}。然后发短信告诉{friend.name}我几点到，加一句赔不是的话，再加上结束语。"
    requests:
      - [约了人吃晚饭，我要迟到了。, 按我迟到时的出行方式导航过去，再发短信告诉对方我几点到，带上我常加的那句话和结束语]
      - [约好的时间都到了，我还没过去。, 按我赶时间时的走法开始导航，再把到达时间发短信告诉约的人，加上我赔不是的那句话，结束语照我的习惯]
      - [我忘了时间，有人在等我。, 按我着急时的出行方式导航去日历里的下一个日程，然后发短信告诉对方我几点到，加上我迟到时说的那句话，再用我的结束语收尾]
    proposal: {text: 要我现在发短信吗？, gist: 发短信}
  late_way_home:
    chore: 安排深夜回家
    plain: "用嘟嘟打车叫一辆车，从这里到{home}，就我一个人，再发短信告诉一个人我正在回家。"
    requests:
      - [我待得太晚了。, 照我这个点的走法和付款方式安排我回家，再给该通知的人发短信说我在路上了]
      - [今晚总算忙完了。, 照我的习惯安排好回家的行程并付款，再发短信说一声我正在回家]
      - [都十点多了，我还在这儿。, 照我深夜的走法安排我回家并付款，再给该通知的那位家人发短信说我动身了]
    proposal: {text: 要我现在叫车吗？, gist: 叫车}
  family_outing:
    chore: 叫和家人出去玩的车
    plain: "我要和{relative.name}出去玩，用嘟嘟打车叫一辆从{home}出发的车。"
    requests:
      - ["我要和{relative.first_name}出门。", 叫辆车去我们要去的地方，车型和付款都照我的习惯]
      - ["我和{relative.first_name}准备出发了。", 叫好出去玩的车，地点、车型和付款方式都照我的习惯选]
      - ["今天下午我和{relative.first_name}出去玩。", 叫辆车，去哪儿、坐什么车型照我们的习惯，付款照我的习惯]
  downpour_ride:
    chore: 在下大雨时叫车回家
    plain: "用嘟嘟打车叫一辆车，从这里到{home}，就我一个人。"
    situations: [天气应用刚刚显示了大雨预警。, 手机上出现了大雨预警，持续到21:00。]
    proposal: {text: 要我叫辆车回家吗？}

log:
  commute:
    briefing: "提醒：“{at}开晨会”。"
    text: 我在路上了。
    set_off:
      - "导航去{work}（{way}），途经{commute_stop}。给{commute_contact}发短信：“{text}”"
      - "地图：去{work}，出行方式选{way}，中途在{commute_stop}停一下。给{commute_contact}发短信：“{text}”"
  late_for_supper:
    text: "抱歉，{arrival}到。{late_remark}。{sign_off}"
    set_off: ["地图：去{venue}，出行方式选{way}。给{friend}发短信：“{text}”", "导航去{venue}（{way}）。给{friend}发短信：“{text}”"]
  late_ride:
    text: 我这就回家了。
    booked:
      - "用嘟嘟打车叫了{ride.ride_class}到{ride.destination.name}，{fare}，{ride.payment}。给{homeward_contact}发短信：“{text}”"
      - "嘟嘟打车：{ride.ride_class}，到{ride.destination.name}。用{ride.payment}付了{fare}。给{homeward_contact}发短信：“{text}”"
  outing:
    booked:
      - "用嘟嘟打车叫了{ride.ride_class}，和{relative}去{ride.destination.name}，{fare}，{ride.payment}。"
      - "嘟嘟打车：{ride.ride_class}，和{relative}去{ride.destination.name}。用{ride.payment}付了{fare}。"
  downpour_ride:
    trigger: [天气：“大雨预警”，持续到21:00。, 通知：“大雨预警”。]
    booked:
      - "用嘟嘟打车叫了{ride.ride_class}到{ride.destination.name}，{fare}，{ride.payment}。"
      - "嘟嘟打车：{ride.ride_class}，到{ride.destination.name}。用{ride.payment}付了{fare}。"
    lift: "收到{party}的短信：“{opening}……”"
  way_blocked:
    text: "收到{party}的短信：“{text}”"
  cafe_closed:
    begins: "本店即日起停业{days}天。各位老顾客，这期间您的早点请到{new}取。"
    ends: 本店已恢复营业，欢迎各位老顾客回来。
  class_paused:
    begins: "即日起{days}天，“{old}”优先保障医院用车，其间请改叫“{new}”。"
    ends: "“{old}”即日起恢复正常叫车。"

notices:
  commute_mode:
    - opening: 不下雨的早上怎么去
      decides: ["一直到{until}（含），只要不下雨，通勤方式就是：{value}。之后恢复原样。"]
      idle: ["一直到{until}（含），只要不下雨，隔壁邻居就试一种新的通勤方式（{value}）。回头问问怎么样。"]
  rain_mode:
    - opening: 下雨的早上怎么去
      decides: ["一直到{until}（含），一下雨就选{value}出行。之后恢复原样。"]
      idle: ["有个专栏作者一直到{until}（含），一下雨就选{value}出行。写出来估计挺逗。"]
  commute_contact:
    - opening: 说下你出发时给谁发短信
      decides: ["一直到{until}（含），签到表归{value}管，这期间短信只发给这一位就行。"]
      idle: ["一直到{until}（含），访客登记簿归{value}管。那只管来客，跟咱们没关系。"]
  hurry_mode:
    - opening: 迟到时怎么赶路
      decides: ["一直到{until}（含），一迟到就选{value}出行，看看是不是更快。"]
      idle: ["一直到{until}（含），报社每天都选{value}出行，测穿城要多久。留意一下结果。"]
  late_remark:
    - opening: 说到我老迟到
      decides: ["你赢了。一直到{until}（含），不管让谁等，我都说“{value}”。"]
      idle: ["到{until}为止，每次都跟人说“{value}”？想得美，我该怎么说还怎么说。"]
  ride_class:
    - opening: 嘟嘟打车单人优惠
      decides: ["参加了。一直到{until}（含），一个人打车都叫{value}。"]
      idle: ["一直到{until}（含），坐{value}积分翻倍，可只限企业账户。我的不是。"]
  family_ride_class:
    - opening: 说下全家出去玩叫的车
      decides: ["说定了，一直到{until}（含），每次我都叫{value}。"]
      idle: ["{value}的优惠一直到{until}（含），可只限接送机，咱们用不上。"]
  ride_payment:
    - opening: 嘟嘟打车怎么付
      decides: ["一直到{until}（含），每趟都用{value}，之后照旧。"]
      idle: ["用{value}付款的折扣一直到{until}（含），只限新乘客。回头告诉用得上的人。"]
  outing_place:
    - opening: 说到咱们出去玩
      decides: ["就这么定了。一直到{until}（含），我和家里人出去玩都去{value}。"]
      idle: ["{value}的主题周办到{until}（含），只接待学校团体。可惜了，看着挺好的。"]
  homeward_contact:
    - opening: 说到你晚回家
      decides: ["一直到{until}（含），都是{value}等你到家，你动身时短信只发给这一位就行。"]
      idle: ["一直到{until}（含），{value}也天天熬夜，为了看斯诺克。真是一家人。"]
  downpour_ride:
    - opening: 说下接你回家
      decides: ["一直到{until}（含），每天你忙完，我都开车在门口等你。"]
      idle: ["一直到{until}（含），我的车都在修理厂，谁也接不了。抱歉！"]

phrases:
  running_late: ["抱歉！{late_remark}。", "我{arrival}到。{sign_off}"]
  until: 持续到21:00
  voicemail:
    - [~, 是我。没什么急事，就是想问问你最近怎么样。]
    - [~, 我的围巾好像落在你那儿了，一点都不急。拜拜！]
    - [~, 这里是市图书馆。您预约的书已经到了，请到服务台来取。]
    - [~, 您好，这里是干洗店。您的大衣洗好了，随时可以来取。]
  briefing: "{at}开晨会"
  supper: "和{}吃晚饭"
  warning: {title: 大雨预警, advice: 三小时内降雨量可达40毫米，沿河道路可能积水。}
  lift:
    opening: 说到搭车回家
    reply: 谢谢，那太好了。
    today: [我今天开车正好顺路，捎你回去。你忙完了门口见。, 我今天开车来的，送你回去。我在外面等你。]
    another_day: [我今天没开车，不过下周哪天可以捎你。, 我今天不顺路。下个月就顺路了，到时候一起走。]
  blockages:
    - sender: 云雀港公共交通
      begins: "地铁即日起停运{days}天，所有班次由公交车代替。"
      ends: 地铁即日起恢复运营。
    - begins: "公交车即日起停运{days}天，请公交乘客改乘地铁。"
      ends: 公交车即日起恢复运营。
    - sender: 市政府
      begins: "即日起{days}天内市区禁止停车，开车的市民可免费改乘地铁。"
      ends: 即日起市区恢复停车。
    - begins: "因道路施工，即日起{days}天内市区禁止骑行，骑车的市民可免费改乘公交。"
      ends: 即日起恢复骑行。

surprises:
  fare_tripled:
    sender: 车费提醒
    text: "用车需求较大，今天余下时间{value}的车费是平时的三倍。"
    course: "{value}今天这个价，我可不坐。"

terms:
  bus: 公交
  subway: 地铁
  car: 驾车
  foot: 步行
  Cash: 现金
  Start without me: 你们先开始，别等我
  Order for me: 帮我先点上
  Save me a seat: 给我留个座
  Drinks are on me: 酒水我请

routines:
  downpour ride: 在下大雨时叫车回家
