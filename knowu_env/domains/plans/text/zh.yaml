facts:
  errand_mode:
    question: 你在城里赴约怎么去？
    statement: 今天我赴约的出行方式是{value}。
    statements:
      foot: 今天我步行去赴约。
  errand_margin:
    question: 你想提前多久到？
    statement: 我喜欢提前{value}到。
  walk_time:
    question: 散步几点开始？
    statement: 散步{value}开始。
  walk_place:
    question: 散步去哪个公园，或者从哪里出发？
    statement: 散步的地点是{value}。
  walk_companion:
    question: 散步要叫上谁？
    statement: 邀请{value}一起散步。
  bag_rain_gear:
    question: 你会带什么雨具？
    statement: 下雨的话我带{value}，不下雨就不带。
  bag_snack:
    question: 你包里带什么零食？
    statement: 我包里带的零食是{value}。
  bag_pastime:
    question: 你包里带什么消遣的东西？
    statement: 我包里带的消遣是{value}。
  gale_wait:
    question: 大风预警结束后过多久开始？
    statement: 大风预警结束后过{value}开始。
  fog_delay:
    question: 起雾会让你迟到多久？
    statement: 起雾会让我迟到{value}。

tasks:
  leave_by_alarm:
    chore: 定出门赴约的闹钟
    plain: 我今天{at}要到{venue}。按地图里的路上用时，算出我最晚几点得从“{home}”出发，定一个只响一次的闹钟。时间往前取整到五分钟，标签写上我怎么去。
    requests:
      - - 我今天下午有“{errand}”。
        - 照我的习惯算好几点出门，定个闹钟，用我的铃声，标签写上我今天怎么去
      - - 今天的“{errand}”可不能错过。
        - 照我的习惯定好出门的闹钟和铃声，标签写上我怎么去
      - - 今天晚些时候有“{errand}”。
        - 照我的习惯算一下几点出发、怎么去，定好闹钟，用我的铃声，标签写上出行方式
    proposal:
      text: 现在设置闹钟吗？
      gist: 定这个闹钟
  plan_walk:
    chore: 安排散步
    plain: 在我的日历里添加{date}的{walk}，邀请一个人。
    requests:
      - - 这周我想来一次{walk}。
        - 把它加进日历，定在今天之后第一个不下雨、我也没去外地的日子，时间、地点和邀请谁都照我的习惯来
      - - 该安排这周的{walk}了。
        - 把它加在从明天起第一个不下雨、我也不出远门的日子，时间、地点和同伴都照我的习惯来
    proposal:
      text: 现在把散步添加到日历吗？
      gist: 添加这次散步
  rained_off_walk:
    chore: 给遇上下雨的散步改期
    plain: 把我日历里明天的“{event.title}”改到这{weekday}。然后发短信把新的日期和时间告诉{friend.name}，并加上结束语。
    requests:
      - - 明天的散步要被雨搅黄了。
        - 把它改到同伴能来的第一个不下雨的日子，几点开始照我那种日子散步的习惯，再发短信把新的日期和时间告诉对方，结尾照我的习惯写
      - - 看样子明天雨太大，没法散步了。
        - 把它挪到下一个不下雨、同伴也方便的日子，几点开始照我那天散步的习惯，再发短信告诉对方日期和时间，带上我的结束语
    proposal:
      text: 现在给散步改期并发送短信吗？
      gist: 给散步改期
  cab_to_supper:
    chore: 叫车去赴晚餐
    plain: 用嘟嘟打车叫一辆从这里到{destination.name}的车，就我一个人。然后发短信把嘟嘟打车显示的到达时间告诉{friend.name}，加一句赔不是的话，再加上结束语。
    requests:
      - - 晚餐我要迟到了，这回破例打个车。
        - 叫辆车，车型照我一个人坐车时的选，付款也照我的习惯，再发短信告诉对方我几点能到，带上我迟到时常说的那句话和结束语
      - - 有人在等我，今晚我想用嘟嘟打车。
        - 照我独自坐车的习惯叫车去吃晚餐并付款，再发短信告诉对方我的到达时间，加上我赔不是的那句话，结尾照我的习惯写
    proposal:
      text: 现在叫车吗？
      gist: 叫这辆车
  packing_note:
    chore: 写行李清单
    plain: 我的日历里有“{title}”，新建一条便签列出要带的东西。要有{promised}、一样零食、一样消遣；只有行程期间{city}预报有雨才带雨具。
    requests:
      - - 我今天就要出发了。
        - 新建一条行李便签，照我的习惯和那边的天气，列出{bag}里要装什么，不多不少，该捎去的东西也写上
      - - 我今天下午要出远门。
        - 看看那几天当地的天气预报，照我的习惯在新便签里列出{bag}里要装什么，再加上我答应要带的
    proposal:
      text: 现在保存行李便签吗？
      gist: 保存这条便签
  gale_warning:
    chore: 因大风预警推迟户外训练
    plain: 把我日历里今天的“{event.title}”改到“天气”里的大风预警结束之后。
    situations:
      - “天气”刚发布了大风预警。
      - 手机上出现了一条大风预警。
    proposal:
      text: 要我把训练改到预警结束之后吗？
      gist: 改训练时间
  fog_warning:
    chore: 在起雾时提醒早会的同事
    plain: 发短信告诉{colleague.name}，明天的雾会让我迟到多久。
    situations:
      - “天气”刚发布了大雾预警。
      - 手机上出现了明早的大雾预警。
    proposal:
      text: 要我发短信告诉{colleague.first_name}你明天会迟到吗？
      gist: 发这条短信

log:
  town_errand:
    set:
      - “{title}”{start}开始。地图：{minutes}分钟。闹钟{rings}，{alarm_sound}，“{label}”。
      - 地图：去“{title}”（{start}）要{minutes}分钟。闹钟{rings}，“{label}”，{alarm_sound}。
  walk_plan:
    added:
      - 添加了“{title}”：{weekday}{walk_time}，{walk_place}。邀请了{walk_companion}。
      - 安排了“{title}”，{weekday}{walk_time}，{walk_place}；邀请{walk_companion}。
  bag_list:
    listed:
      - 清单“{title}”：{things}。
      - 便签“{title}”：{things}。
  gale_warning:
    trigger:
      - “大风预警”持续到{until}。日历：“{title}”，{at}。
      - “大风预警”持续到{until}。即将开始：“{title}”，{at}。
    moved:
      - 把“{title}”挪到了{at}。
      - 把“{title}”改到了{at}。
  fog_warning:
    trigger: [天气：“大雾预警”。, 预警：“大雾预警”。]
    texted:
      - 给明天参加“{title}”的{name}发短信：“{text}”
      - 发给明天参加“{title}”的{name}：“{text}”
  punctuality_pact:
    begins: 咱们约定一下：接下来三周，每次赴约都正好提前{errand_margin}分钟到，怎么样？
    reply: 一言为定。
    ends: 三周满了，咱俩提前到场的约定就算结束啦。
    text: 收到{sender}的短信：“{text}”
    answered: 收到{sender}的短信：“{text}”回复：“{reply}”
  walking_cure:
    begins: 接下来三周，你每次安排散步都叫上我好吗？
    reply: 当然可以。
    ends: 说好的三周满啦，谢谢你陪我散步！
    text: 收到{sender}的短信：“{text}”
    answered: 收到{sender}的短信：“{text}”回复：“{reply}”
  bird_count:
    sender: 云雀港观鸟会
    begins: 你已加入鸟类调查。接下来三周，凡是安排散步或给散步改期，请都定在{walk_time}
    ends: 调查已结束，感谢你的每次散步
    mail: 收到{sender}的邮件：“{subject}”
  snack_trial:
    sender: 云雀港食品实验室
    begins: 报名成功。接下来三周，随身只带这一种零食：{bag_snack}
    ends: 零食研究已结束
    mail: 收到{sender}的邮件：“{subject}”
  screen_break:
    begins: 少玩手机！接下来三周，包里的消遣只带{bag_pastime}，行不行？
    reply: 我保证。
    ends: 少玩手机三周，咱们做到了！
    text: 收到{sender}的短信：“{text}”
    answered: 收到{sender}的短信：“{text}”回复：“{reply}”

notices:
  errand_mode:
    - opening: 赴约怎么去
      decides:
        - 一直到{until}（含），不论晴雨，我每次赴约的出行方式：{value}。
      idle:
        - 一直到{until}（含），隔壁每次赴约都用同一种方式（{value}）。问问她感觉怎么样。
  errand_margin:
    - opening: 赴约留多少余量
      decides:
        - 试一试：一直到{until}（含），每次都提前{value}到。
      idle:
        - 电台主持人在试着每次都提前{value}到，试到{until}（含）。到时听听他的结论。
  walk_time:
    - opening: 几点散步
      decides:
        - 一直到{until}（含），我安排或改期的散步都{value}开始，不管定在哪天。
      idle:
        - 一直到{until}（含），跑步俱乐部每天{value}出发。只限会员，我不是。
  walk_place:
    - party: 云雀港徒步协会
      opening: 关于你的步道调查
      decides:
        - 你已入选。一直到{until}（含），凡是安排散步，不管定在哪天，请都选在{value}。
      idle:
        - 感谢咨询。{value}的调查持续到{until}（含），仅限受过培训的巡护员参加。
  walk_companion:
    - opening: 散步的同伴
      decides:
        - 答应了{value}：一直到{until}（含），我安排的散步不管在哪天都一起去。
      idle:
        - "{value}帮人看狗看到{until}（含），想要一张步道地图。把我那张找出来。"
  bag_rain_gear:
    - opening: 防雨
      decides:
        - 自己的雨具拿去修了。一直到{until}（含），要下雨就带借来的{value}。
      idle:
        - 学校义卖在征集闲置雨具（{value}），一直到{until}（含）。跟邻居们说一声。
  bag_snack:
    - opening: 包里的零食
      decides:
        - 买得太多了。一直到{until}（含），零食只带{value}。
      idle:
        - 一直到{until}（含），爱心驿站只募集一种零食：{value}。把海报贴出去。
  bag_pastime:
    - opening: 路上的消遣
      decides:
        - 想早点弄完，所以一直到{until}（含），每天包里都带{value}。
      idle:
        - 图书馆的本周消遣活动是{value}，办到{until}（含）。是给孩子们的。
  gale_warning:
    - opening: 大风天训练
      decides:
        - 教练要我适应大风。一直到{until}（含），训练一律不因刮风改时间。
      idle:
        - 教练要少年组适应大风。一直到{until}（含），他们的训练刮多大风都照常。
  fog_warning:
    - opening: 雾天早上怎么去上班
      decides:
        - 一直到{until}（含），连同第二天早上，我每天都能一早搭车。起雾也不会迟到。
      idle:
        - 一直到{until}（含），隔壁每天都能一早搭车，那车只有两个座。她真走运。

phrases:
  leave: 出发：{way}
  errands:
    medical:
      - [验血, 云雀港人民医院]
      - [理疗, 云雀港人民医院]
      - [打疫苗, 杵臼药房]
      - [量血压, 杵臼药房]
      - [眼底检查, 明视眼镜]
    other:
      - [拍护照照片, 邮局]
      - [修刘海, 刘海理发店]
      - [证件续期, 市民中心]
      - [陶艺上釉, 窑街陶艺馆]
      - [查阅档案, 市图书馆]
  new_errands:
    medical:
      - [拍X光片, 云雀港人民医院]
      - [听力检查, 云雀港人民医院]
      - [查胆固醇, 杵臼药房]
      - [过敏原检测, 杵臼药房]
    other:
      - [取包裹, 邮局]
      - [导览参观, 市博物馆]
      - [试戏服, 灯笼剧场]
      - [菜园申请面谈, 市民中心]
  news:
    errand:
      opening: 关于您的预约
      changes:
        - 抱歉，今天的预约不得不从{old}改到{new}。无需回复。
        - 按您在电话里的要求，今天的预约改为{new}，不是{old}了。
      idle:
        - 抱歉，今天的预约没能改到{new}，仍是{old}。无需回复。
        - 您问的{new}已经约满，今天还是{old}见。
    supper:
      opening: 今晚是这样
      changes:
        - "{old}把咱们的预订弄丢了，我在{new}订了位子。时间不变。"
        - "{old}结果没位子了，改来{new}吧！"
      idle:
        - 我想订{new}，可是满了。所以还是{old}。
        - "{new}留到下次吧，这回还是{old}。"
  supper: 和{}吃晚饭
  late_for_supper: 抱歉，我{arrival}到。{late_remark}。{sign_off}
  walks:
    brisk: [快走, 健步走]
    gentle: [慢慢散步, 随意溜达]
  new_walks:
    brisk: [健身快步走, 竞速走]
    gentle: [悠闲漫步, 轻松闲逛]
  out_of_town: [去外地：西屯, 全天在高湖镇, 埃勒港一日游]
  rained_off:
    text: 我把散步改到{weekday}{walk_time}了。{sign_off}
    walks:
      - [灯塔散步, 轮渡码头]
      - [环湖散步, 苍鹭郊野公园]
      - [海堤散步, 海港公园]
    notes:
      - 带上保温杯。{name}{weekday}全天不在，所以这次就把书还了。
      - "{name}{weekday}从一大早起全天有课。问问学得怎么样了。"
  bags:
    large: 登山包
    small: 小提包
  trip:
    title: "{city}之行"
    list: "{city}行李清单"
    things: [果酱, 影集, 词典, 茶壶]
    notes:
      - 住在欧阳家。跟他们说了我会带{thing}。
      - 备用钥匙在花盆下面。他们想要{thing}，我答应了。
  gale:
    warning:
      title: 大风预警
      advice: 阵风可达每小时80公里，户外活动请注意安全。
    sports: [网球训练, 射箭训练, 门球训练, 高尔夫训练]
    ground: 西门体育俱乐部
    exposed:
      - 室内馆被占了，所以在室外。随时去都行。
      - 在室外，室内馆后面。不用预约。
    sheltered:
      - 室外场地被占了，所以今天在室内馆。
      - 这次在室内馆，不在室外。只订了这个时段。
  fog:
    warning:
      title: 大雾预警
      advice: 明早有浓雾，各类出行都会变慢。
    meetings: [工作交接, 排班评审, 物资盘点, 计划沟通]
    text: 明天有雾，我会迟到{fog_delay}分钟。
    exposed:
      - 当面谈，要过的内容太多，电话里说不完。
      - 在大会议桌。记得从家里带上文件夹。
    sheltered:
      - 这次电话里谈，我们俩都不去单位。我从家里打过去。
      - 改成视频会议了。我全天在家，不用去单位。

terms:
  bus: 公交
  subway: 地铁
  car: 驾车
  foot: 步行
  Rain hat: 雨帽
  Poncho: 雨披
  Wellies: 雨靴
  Apple: 苹果
  Banana: 香蕉
  Raisins: 葡萄干
  Grapes: 提子
  Carrots: 胡萝卜
  Crossword: 填字游戏
  Paperback: 口袋书
  Sketchbook: 速写本
  Sudoku: 数独
  Knitting: 毛线活

routines:
  fog warning: 在起雾时提醒早会的同事
  gale warning: 因大风预警推迟户外训练
