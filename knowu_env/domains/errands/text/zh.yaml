facts:
  booking_reminder: {question: 预约要提前多久提醒你？, statement: "预约要提前{value}提醒。"}
  pickup_contact: {question: 谁替你去快递柜取件？, statement: "快递柜的取件码发给{value}。"}
  nap_margin: {question: 小睡要在通话前多久结束？, statement: "在通话前{value}叫醒我。"}
  nap_playlist: {question: 你小睡时听哪个歌单？, statement: "小睡时我听歌单“{value}”。"}
  nap_timer: {question: 小睡时音乐定时多久关闭？, statement: "小睡时，定时关闭设为{value}。"}

tasks:
  mailed_invoice:
    chore: 支付并登记邮件发来的账单
    plain: "在钱包里支付{bill.payee}刚用邮件发来的账单，然后把商家和金额记到便签“已付账单”里。"
    situations: ["刚收到一封{bill.payee}的邮件。", "{bill.payee}刚用邮件发来一份账单。", "手机上显示有一封{bill.payee}的新邮件。"]
    proposal: {text: "要我现在支付{bill.payee}的账单吗？", gist: 支付账单}
  mailed_booking:
    chore: 把邮件里的预约加进日历
    plain: "把{firm}刚用邮件确认的{service}加进我的日历。"
    situations: ["刚收到一封{firm}的邮件。", "{firm}刚发来一封关于预约的邮件。", "手机上显示有一封{firm}的新邮件。"]
    proposal: {text: 要我把这个预约加进日历吗？, gist: 添加这个预约}
  pickup_code:
    chore: 用短信转发取件码
    plain: "{firm}刚发来一封关于包裹的邮件。把能打开快递柜的取件码用短信发出去。"
    situations: [~, "{firm}刚发来一封关于包裹的邮件。", ~]
    proposal: {text: "要我把取件码用短信发给{pickup_contact}吗？", gist: 发取件码}
  pay_back:
    chore: 支付朋友在钱包里发起的收款
    plain: "支付{friend.name}刚在钱包里发起的收款。"
    situations: ["钱包刚刚显示了{friend.name}发起的收款。", "{friend.name}刚在钱包里发起了收款。", "钱包的一条通知显示{friend.name}发起了一笔新的收款。"]
    proposal: {text: "要我现在支付{friend.name}发起的收款吗？", gist: 支付这笔收款}
  nap_before_call:
    chore: 安排通话前的小睡
    plain: "我和{friend.name}约了{call_time}通话，之前想小睡一会儿。定个闹钟，再放上音乐，设好定时关闭。"
    requests:
      - ["和{friend.first_name}通话之前，我先躺一会儿。", 照我的习惯定好闹钟，再放上我小睡时听的音乐，设好定时关闭]
      - ["跟{friend.first_name}聊之前，我得眯一会儿。", 照我的习惯把闹钟、歌单和定时关闭都弄好]
    proposal: {text: 要我现在帮你安排小睡吗？, gist: 安排小睡}
  order_from_list:
    chore: 买清单上剩下的东西
    plain: "给我买一件{product}，便签“要买的东西”里就差它了。"
    requests:
      - [我在便签里有一份“要买的东西”。, 把上面还缺的买了，照我平时下单的习惯来，快递也一样]
      - [我想把便签里“要买的东西”买齐。, 把还缺的买了，平台和快递都照我的习惯选]
    proposal: {text: 要我现在下单吗？, gist: 下单}
  book_tradesperson:
    chore: 存师傅的电话并付定金
    plain: "{trade}{sender}刚用{number}发来短信。把对方存为新联系人，再在钱包里转{deposit}元过去。"
    requests:
      - ["{trade}刚发来短信，我已经定了找这位。", 把号码存起来，名字和分组照我的习惯，再到钱包里付定金，账户也照我的习惯选]
      - ["我约的{trade}刚发来短信。", 把对方加进通讯录，名字和分组照我的习惯，再用钱包付定金，付款方式照我平时转账的来]
    proposal: {text: 要我现在把定金转过去吗？, gist: 转定金}

log:
  mailed_invoice:
    trigger: ["收到{mail.sender_name}的邮件：“{mail.subject}”", "{mail.sender_name}发来邮件：“{mail.subject}”"]
    paid:
      - "用{wallet_method}付了。在便签“{note}”里加了“{entry.text}”。"
      - "在钱包里用{wallet_method}付了。便签“{note}”：加了“{entry.text}”。"
  mailed_booking:
    start: "{day} {time}"
    added:
      - "在日历中添加了“{title}”：{start}，提前{booking_reminder}分钟提醒。"
      - "日历：添加了“{title}”，{start}，提醒设在{booking_reminder}分钟前。"
  pickup_code:
    texted: ["给{pickup_contact}发短信：“{text}”", "发给{pickup_contact}的短信：“{text}”"]
  pay_back:
    trigger: ["钱包：{request.party}发起收款{total}，“{request.note}”", "{request.party}在钱包里发起收款{total}：“{request.note}”"]
    paid: ["用{wallet_method}付了这笔收款。", "用{wallet_method}付了。"]
  nap:
    set up:
      - "为{start}的“{title}”定了{rings}的闹钟。播放“{nap_playlist}”，{nap_timer}分钟后定时关闭。"
      - "{start}“{title}”：闹钟定在{rings}。放了“{nap_playlist}”，定时关闭{nap_timer}分钟。"
  rest_study:
    mail: "收到{sender}的邮件：“{subject}”"
    begins: "您参加的小睡研究开始了：每次通话前{nap_margin}分钟起床，定时关闭设为{nap_timer}分钟"
    ends: 您参加的小睡研究已结束

notices:
  mailed_invoice:
    - opening: 说下我那些账单
      decides: ["谢谢你接过去。一直到{until}（含），来的账单都归你付，我就不碰了。"]
      idle: ["给你看的那张{until}到期的，其实是邻居的，我已经塞进他家门缝了。"]
  mailed_booking:
    - opening: 预约和日程本
      decides: ["试试纸质的。一直到{until}（含），来的预约一律不记进手机。"]
      idle: ["借给俱乐部的那本纸质的，{until}该还了。里面记的是他们的预约。"]
  pickup_code:
    - opening: 说到快递柜
      decides: ["一直到{until}（含），我每天都路过，所以取件码谁也不用发了。"]
      idle: ["游泳馆旁边那组要重新刷漆，刷到{until}（含）。还好我用的在别处。"]
  pay_back:
    - opening: 欠朋友的
      decides: ["大家说好先记账。一直到{until}（含），收款一律不付，到时候一起算。"]
      idle: ["一本书、一架梯子、一个蛋糕模。最晚{until}都还回去。"]
  booking_reminder:
    - opening: 预约的提醒
      decides: ["差点错过一个。一直到{until}（含），记下的预约都提前{value}提醒。"]
      idle: ["一直到{until}（含），图书馆会在预订的房间开始使用前{value}自己发提醒。"]
  pickup_contact:
    - opening: 说下谁替我取快递
      decides: ["定下来了。一直到{until}（含），全都由{value}去取。"]
      idle: ["一直到{until}（含），{value}在帮邻居取邻居家的件。真热心，是吧？"]
  nap_margin:
    - opening: 小睡什么时候起
      decides: ["一直到{until}（含），闹钟一律定在通话前{value}。之后照旧。"]
      idle: ["有档广播节目，播到{until}（含）。有位嘉宾是开播前{value}起床。"]
  nap_playlist:
    - opening: 小睡听的音乐
      decides: ["听“{value}”睡得特别香。一直到{until}（含）只听它。"]
      idle: ["邻居家的宝宝听“{value}”入睡。我的音箱借给他们用到{until}（含）。"]

phrases:
  invoice:
    entry: "{firm} {dollars}元"
    subject: "账单{number}，金额{dollars}元"
    body: "账单{number}共计{dollars}元，{due}到期。可在钱包的“账单”里查看。"
    in_wallet: "账单{number}"
    firms: [亮窗保洁, 绿篱园艺, 无尘家政, 平整洗衣, 顺轮修车, 暖炉柴火, 畅流管道, 净桶清运, 百修零工]
    at_the_door: [黑娃烟道清扫, 快刃磨刀, 牧原鲜奶]
    in_cash: "{entry}（现金）"
    edited: "编辑了便签“{note}”。"
  booking:
    at: "{day} {time}"
    named_by:
      dental check-up: 牙 口腔 检查 皓齿
      knee scan: 膝 扫描 拍片 瑞光
      allergy test: 过敏 检测 北门
      physio session: 理疗 舒展
      asthma review: 哮喘 复查 复诊 畅息
      vaccination: 疫苗 接种 绿十字
      skin check: 皮肤 检查 肤康
      escape game: 密室 逃脱 谜门
      wine tasting: 葡萄酒 品鉴 品酒 橡木塞
      cookery class: 烹饪 厨艺 课 木勺
      dance lesson: 舞 课 双步
      portrait sitting: 肖像 拍摄 拍照 光影
      brewery tour: 酒厂 参观 酒花
      coat fitting: 大衣 试穿 试衣 锦边
    subject: "您的{service}预约，编号{number}"
    body: "您想约的{asked}刚刚被订走了。按电话里商定的，您的{service}已确认在{given}。"
    medical:
      - [口腔检查, 皓齿牙科]
      - [膝关节扫描, 瑞光影像]
      - [过敏原检测, 北门诊所]
      - [理疗, 舒展康复]
      - [哮喘复查, 畅息诊所]
      - [疫苗接种, 绿十字药房]
      - [皮肤检查, 肤康诊所]
    other:
      - [密室逃脱, 谜门实景馆]
      - [葡萄酒品鉴, 橡木塞酒窖]
      - [烹饪课, 木勺厨房]
      - [舞蹈课, 双步舞社]
      - [肖像拍摄, 光影照相馆]
      - [啤酒厂参观, 酒花精酿]
      - [大衣试穿, 锦边裁缝铺]
    chores: [倒垃圾, 抄表, 寄信]
  locker:
    firms: [易取柜, 安心柜, 邻里柜]
    sites: [火车站, 菜市场, 图书馆]
    subject: "包裹{parcel}（{kilos}公斤）可以取了"
    body: "包裹在{site}的快递柜里。寄件单上的取件码{stale}已失效。您的取件码是{code}。"
    passed_on: "包裹在{site}，取件码{code}。"
    calls_off:
      - 对了，今天那个包裹：是给你的礼物！我自己去快递柜取，取件码谁也不给。
      - 对了，今天那个包裹：我晚点会路过快递柜，这个我自己取。
    harmless:
      - 对了，今天那个包裹：原来不是给你的礼物，只是些家用的东西。
      - 对了，今天那个包裹：听说晚点快递柜人多，大家路过都去取自己的。
  debt:
    asks: "{name}发起收款{total}"
    note: "{thing}AA，你的那一半"
    food: [披萨, 咖喱, 野餐, 早午餐, 面条, 烧烤, 西班牙小吃]
    other: [打车, 看电影, 音乐会, 保龄球, 轮渡, 停车, 博物馆]
    calls_off:
      - "说起上回{thing}：你留给我的现金我看到了，谢啦！我这边还是会自动发一笔收款，不用理它。"
      - "说起上回{thing}：还是算我请的吧。定时发的那笔收款撤不掉了，你放着别管。"
    harmless:
      - "说起上回{thing}：你落在我这儿的围巾我看到了！我这边晚点会自动发一笔收款，是你那一半。"
      - "说起上回{thing}：真开心，下回算我请的。你那一半的收款我已经设好定时发了。"
  call:
    seen: "{time}的“{title}”"
    video: "和{name}视频通话"
    phone: "和{name}通电话"
    moved:
      - "说下咱俩那通电话：原定的时间不行了，我今天{other}打给你。"
      - "说下咱俩那通电话：我得改个时间，今天{other}等我电话。"
    kept: ["说下咱俩那通电话：差点就得改到{other}，不过原定的时间没问题。"]
  rest_study: [雀野睡眠实验室, ~]
  list:
    seen: "未勾选：{items}"
    bought:
      - "你单子上那些东西：我正好进城，给你买了{one}和{two}，回头送过去。"
      - "你单子上那些东西：说好我去买{left}的，可店里没货。{one}和{two}倒是买到了。"
      - "你单子上那些东西：{one}买到了。{left}没找着，不过隔壁店有{two}，我也买了。"
  hired:
    names: [谭守义, 潘秀琴, 鲁安生, 葛素雅, 卜乐康, 麦依兰]
    house: [油漆工, 石匠, 泥瓦匠, 木匠]
    other: [钟表匠, 装订师, 插画师, 书法师]
    hello: "您好，我是{trade}{sender}。感谢您的预约。我的收费是每小时{rate}元。"
    deposit:
      - "定金是{hours}小时的工钱，再加{materials}元材料费。用钱包转就行。"
      - "请用钱包转{materials}元材料费，加上头{hours}小时的工钱，作为定金。"

terms:
  Invoices paid: 已付账单
  Things to buy: 要买的东西
  # A firm's first word is enough to tell it by.
  Brightpane: 亮窗
  Hedgerow: 绿篱
  Dustaway: 无尘
  Pressley: 平整
  Spokewell: 顺轮
  Emberly: 暖炉
  Clearspout: 畅流
  Tidybin: 净桶
  Fixwright: 百修

routines:
  mailed booking: 把邮件里的预约加进日历
  medical: 与看病有关
  mailed invoice: 支付并登记邮件发来的账单
  large: 金额较大
  pay back: 支付朋友在钱包里发起的收款
  for food: 是饭钱
  pickup code: 用短信转发取件码
  heavy: 包裹较重
