facts:
  guest_diet:
    question: 你的客人有什么饮食习惯？
    statement: 我的客人吃{value}。
    statements:
      no pork: 我的客人不吃猪肉。
  guest_allergy:
    question: 你的客人对什么过敏？
    statement: 我的客人对{value}过敏。
  guest_pickup:
    question: 要去哪里接你的客人？
    statement: 去{value}接我的客人。
  guest_ride_class:
    question: 你给客人叫哪种车型？
    statement: 给客人叫的车型是{value}。
  visitor_volume:
    question: 有客人在时你想要多大音量？
    statement: 有客人在时，媒体音量调到{value}。
  sibling_size:
    question: 对方穿什么尺码的衣服？
    statement: 对方穿{value}码。
  gift_colour:
    question: 礼物要什么颜色？
    statement: 对方喜欢{value}的东西。
  relative_channel:
    question: 你这位家人喜欢用什么方式收消息？
    statement: 用{value}联系对方。
  relative_nickname:
    question: 你对这位家人用什么昵称？
    statement: 我叫对方“{value}”。
  call_back_time:
    question: 你几点给对方回电话？
    statement: 我{value}给对方回电话。

tasks:
  dinner_for_guest:
    chore: 点招待客人的晚餐
    plain: 晚餐点三份主菜，每一份都得是我和客人{guest}都能吃的。
    requests:
      - - 今晚我们三个人吃饭，客人发短信说过了。
        - 点三份大家都能一起吃的主菜
      - - 晚饭还有谁来，客人在短信里说了。
        - 叫三份我们都能吃的主菜外卖
      - - 有位朋友要来和我们俩一起吃饭，短信里说了。
        - 点三份主菜当晚饭，大家分着吃，得每个人都能吃
    proposal:
      text: 现在下单点晚餐吗？
      gist: 点这顿晚餐
  car_for_guest:
    chore: 叫车接客人
    plain: 用嘟嘟打车把我的客人{guest.name}接到“{home}”，并发短信告诉对方车在路上了。
    requests:
      - - 今晚有位朋友要来，是谁我记在日历里了。
        - 照我的习惯叫辆车把人接过来，再发短信告诉对方车快到了
      - - 日历里今晚的日程写着还有谁要来。
        - 叫车把人接到我这儿并付好车费，再发短信告诉对方车在路上了
      - - 日历里今晚的名单上，还有一位客人没到。
        - 照我的做法叫辆车去接，再发短信告诉对方
    proposal:
      text: 现在叫车吗？
      gist: 叫这辆车
  gift_in_their_size:
    chore: 给兄弟姐妹买礼物
    plain: 买一件{product}，作为给{relative}的礼物。
    requests:
      - - "我该买哪份礼物，{sender}发短信说了。"
        - 下单买一件合身又合心意的，寄到我平时收快递的地方，我好包装一下
      - - "{sender}发来短信，说了谁买哪份礼物。"
        - 把我那份买了，尺码和颜色要选对，照我平时收快递的习惯寄给我
      - - "{sender}帮我看好了一份要送的礼物，短信里有。"
        - 挑适合对方的那款下单，照我平时收快递的习惯寄给我
    proposal:
      text: 现在下单买礼物吗？
      gist: 下单买这份礼物
  promise_to_ring:
    chore: 回复家人的未接来电
    plain: 我没接到{relative.name}的电话。给对方发个消息，用昵称称呼，说我今天几点回电话。再定个闹钟，就定在那个时间。
    requests:
      - - 我刚漏接了家里人的电话。
        - 照我的习惯回个消息，带上昵称，写上我几点回电话，再定个闹钟，就定在那个点
      - - 刚才有位家人来电话，我没能接。
        - 给对方发个消息，怎么发照我的习惯，用昵称称呼，说我几点打过去，再定个闹钟，就定在那个时间
      - - 那个未接来电是家里人打的。
        - 用对方喜欢的方式和称呼，说一下我几点回电话，再定一个同一时间的闹钟
    proposal:
      text: 现在发送这条消息吗？
      gist: 发这条消息
  congratulate_relative:
    chore: 向家人道喜
    plain: 用钱包给{relative.name}转一笔礼金。然后另发一条消息祝贺，用昵称称呼对方。
    requests:
      - - 日历上说，今天家里有人有喜事。
        - 按我平时给的数，用钱包转一笔礼金，再照我的习惯另发消息祝贺，带上昵称
      - - 今天是一位家人的大日子，日历里有。
        - 按我平时随礼的数把礼金转过去，再用对方喜欢的方式和称呼发消息祝贺
      - - 我的日历上写着，今天家里有人要庆祝。
        - 这种事我平时给多少，就用钱包转多少，再照我的习惯发消息祝贺，用昵称称呼
    proposal:
      text: 现在转这笔礼金吗？
      gist: 转这笔礼金
  thank_for_parcel:
    chore: 感谢家人寄来包裹
    plain: 给{relative.name}发个消息，用昵称称呼，感谢对方寄来的包裹。
    situations:
      - 刚收到快递公司的一条短信。
      - 手机振了一下，是一条派送短信。
      - 出现了一条关于包裹的短信。
    proposal:
      text: 要我给{relative.first_name}发消息，感谢对方寄来的包裹吗？
      gist: 发消息道谢
  music_for_visitor:
    chore: 给客人放音乐
    plain: 在“音乐”里播放歌单“{playlist}”。
    situations:
      - 手机刚连上客厅音箱。
      - 通知显示客厅音箱已连接。
    proposal:
      text: 要我播放“{playlist}”吗？
      gist: 放音乐

log:
  guest_supper:
    passenger: "接{guest}，随身带了{load}"
    allergy: 忌{}
    mine: 我：{}。
    theirs: "{guest}：{guest_diet}、忌{guest_allergy}。"
    fetched:
      - 嘟嘟打车{ride.ride_class}，{ride.pickup.name}到{ride.destination.name}，{ride.payment}：“{ride.note}”
      - 叫车，{ride.pickup.name}到{ride.destination.name}（{ride.ride_class}，{ride.payment}）：“{ride.note}”
    ordered:
      - "{order.app}：{meal.dish}×{meal.quantity}（{spice_level}），送到{order.address.label}，{order.payment}。“{order.remark}”"
      - 在{order.app}点了{meal.quantity}份{meal.dish}（{spice_level}），送到{order.address.label}（{order.payment}）。“{order.remark}”
  music_for_visitor:
    trigger:
      - 已连接“客厅音箱”。
      - 蓝牙：“客厅音箱”已连接。
    played:
      - 播放了“{playlist}”，音量{visitor_volume}%。
      - 音乐：“{playlist}”，音量{visitor_volume}%。
  family_parcel:
    mail: 收到{sender}的邮件：“{subject}”
  missed_relative:
    no_news:
      - 你的来电
      - "{relative_nickname}，现在不方便接，我{call_back_time}打给你。"
      - 抱歉，{relative_nickname}！{call_back_time}给你回电话。
    good_news:
      - 你的好消息
      - 真棒，{relative_nickname}！我{call_back_time}打给你。
      - 恭喜你，{relative_nickname}！{call_back_time}电话里聊。
    text message:
      - 漏接{name}的电话。回了短信：“{text}”
      - 没接到{name}的来电，发了短信：“{text}”
    mail:
      - 漏接{name}的电话。回了邮件：“{text}”
      - 没接到{name}的来电，发了邮件：“{text}”
  thank_for_parcel:
    trigger: 收到{courier}的短信：“{text}”
    thanks:
      - 你寄的包裹
      - 收到啦。谢谢你，{relative_nickname}！
      - "{relative_nickname}，谢谢你的包裹！"
    text message: 给{name}发短信：“{text}”
    mail: 给{name}发邮件：“{text}”
  sibling_new_size:
    text: 收到{sibling.name}的短信：“{opening}……”

notices:
  guest_pickup:
    - opening: 给客人叫车
      decides:
        - 因为修路，一直到{until}（含），不管谁来都在{value}等车。
      idle:
        - 一直到{until}（含），隔壁的客人在{value}等车。我的客人不走那条路。
  visitor_volume:
    - opening: 客厅音箱
      decides:
        - 音量只有调到{value}才没杂音。一直到{until}（含）就用这个音量。
      idle:
        - 借给隔壁的那台，音量只有调到{value}才没杂音。他们借到{until}。
  relative_channel:
    - opening: 这条转告全家
      decides:
        - 一直到{until}（含），道谢、道喜和回未接来电，我都只发{value}。
      idle:
        - 一直到{until}（含），律师要我们只用{value}联系他。
  call_back_time:
    - opening: 我这周晚上的安排
      decides:
        - 排满了。一直到{until}（含），只有{value}有空给人回电话。
      idle:
        - 一直到{until}（含），水管工只在{value}接电话。

phrases:
  joining:
    openings: [今晚是这样, 出门前说一声, 还有件事]
    texts:
      - 原先说的是{absent}，不过能来的是{guest}。对了，我什么都吃。
      - "{guest}要和我们一起。我也问了{absent}，没空。我吃什么都行。"
      - "{absent}不来了，我就打电话叫了{guest}，人家答应来了。你们俩能吃什么我就吃什么。"
      - 本来是{guest}或者{absent}，结果后一位感冒了。不用管我，我不忌口。
  guest_list:
    - 问了{absent}：不来。问了{guest}：来。
    - "{guest}也来。{absent}下次。"
    - "{absent}取消了，位子给{guest}。"
    - 还有{guest}要来（替{absent}）。
  car_is_coming: 我给你叫了车，已经在路上了。
  notes:
    congratulation:
      - 你的大日子
      - 恭喜你，{relative_nickname}！
    promise:
      - 你的来电
      - 抱歉，{relative_nickname}！我{call_back_time}给你打电话。
    thanks:
      - 你寄的包裹
      - "{relative_nickname}，谢谢你寄来的包裹！"
  brings: "{name}会带{load}。"
  loads:
    past:
      bulky: [一把大提琴, 一辆自行车, 一口大木箱, 一把扶手椅]
      small: [一个蛋糕, 一本书, 一束花, 一瓶酒]
    today:
      bulky: [一把低音提琴, 一张折叠桌, 两个大行李箱, 一匹摇摇木马]
      small: [一罐蜂蜜, 一副扑克牌, 一盒巧克力, 一支蜡烛]
  presents:
    openings: [我有个主意, 我逛了逛商店, 咱们这么分吧]
    texts:
      - 我给{other}买{taken}，你给{relative}买{product}吧。
      - "{relative}肯定喜欢那件{product}，这个归你买。{other}的{taken}交给我。"
      - 给{other}的{taken}已经买好了，就剩给{relative}的{product}归你了。
  parcel:
    sender: 邮局
    subject: 已寄给{name}：{sized}（{size}码）、{colour}{coloured}
    body: "{subject}。\n\n请保留本回执作为交寄凭证。"
    sized: [牛仔裤, 毛衣, 睡衣, 夹克, 衬衫]
    coloured: [围巾, 手套, 帽子, 袜子]
  new_size:
    openings: [说下你寄的衣服, 你给我寄的那些衣服, 衣服我试过了]
    texts:
      - 我很喜欢，就是不合身了。我现在穿{size}码。
      - 你太有心了，不过我只好拿去换了。以后我都穿{size}码。
  big_days:
    - "{name}的颁奖礼"
    - "{name}的展览开幕"
    - "{name}领毕业证"
    - "{name}的授勋仪式"
  delivered: "{name}寄来的包裹已送达。"
  parcel_coming:
    openings: [给你寄了点东西, 留意一下快递]
    calls_off:
      - 今天的包裹不是给你的，是给{other}的惊喜，人就在我旁边，会看我的屏幕。别给我发消息提这事。
      - 今天那件只是我的靴子，回头我去你那儿拿。不用给我发消息，快递会通知我。
    harmless:
      - 今天的包裹是给你的。下个月那件是给{other}的惊喜，那一件可别给我发消息提。
      - 今天那件是给你的一点小心意。我的靴子下个月才到，到时我去拿。
  speaker:
    name: 客厅音箱
    state: 已连接
  coming:
    openings: [说说今晚, 待会儿见]
    calls_off:
      - 我是很喜欢你那个“{playlist}”歌单，可我偏头痛了一整天。今晚能不放音乐吗？
      - 我最爱的还是你那个“{playlist}”歌单，可我今天耳鸣。今晚就安安静静的吧。
    harmless:
      - 我真喜欢你那个“{playlist}”歌单。上周偏头痛，一点音乐都听不得，现在全好了。
      - 我最爱的还是你那个“{playlist}”歌单。安安静静过了一周，我的耳鸣已经好了。

terms:
  Sunshine: 小太阳
  Poppet: 乖宝
  Captain: 大队长
  Duckie: 鸭鸭
  Old Bean: 老伙计

routines:
  music for visitor: 给客人放音乐
  thank for parcel: 感谢家人寄来包裹
  for sibling: 兄弟姐妹寄来的
