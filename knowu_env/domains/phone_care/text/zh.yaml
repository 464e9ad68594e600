facts:
  wake_time:
    question: 你工作日几点起床？
    statement: 工作日我{value}起床。
  weekend_wake_time:
    question: 你周六想几点起床？
    statement: 周六{value}叫我起床。
  weekend_alarm_label:
    question: 你的周末闹钟用什么标签？
    statement: 闹钟标签写“{value}”。
  appointment_label_style:
    question: 为日程定的闹钟，你怎么写标签？
    statement: 如果日程叫“看牙”，我会把闹钟标签写成“{value}”，照这个格式来。
  alarm_sound:
    question: 闹钟想用哪个铃声？
    statement: 闹钟铃声用“{value}”。
  alarm_lead:
    question: 闹钟要比日程提前多久响？
    statement: 闹钟要比日程提前{value}响。
  night_brightness:
    question: 你夜里想要多高的亮度？
    statement: 夜里亮度调到{value}。
  night_ring_volume:
    question: 你夜里想要多大的铃声音量？
    statement: 夜里铃声音量调到{value}。
  night_alarm_volume:
    question: 你想要多大的闹钟音量？
    statement: 夜里闹钟音量调到{value}。

tasks:
  weekend_alarm:
    chore: 定周六的闹钟
    plain: 定一个明天的闹钟，只响一次。
    requests:
      - - 明天终于是周六了。
        - 按我的喜好定好明天的闹钟，铃声和标签也设好
      - - 我要睡了。
        - 定上我周六的闹钟，连同铃声和标签
    proposal:
      text: 现在设置明天的闹钟吗？
      gist: 定这个闹钟
  appointment_alarm:
    chore: 为一早的日程定闹钟
    plain: 我的日历里明早有“{title}”，为它定一个只响一次的闹钟。
    requests:
      - - 我明天一大早有事。
        - 定个闹钟，让我像平时一样提前起床，铃声和标签也设好
      - - 我的日历里明天一早有个安排。
        - 照老样子为它定个闹钟，连同铃声和标签
    proposal:
      text: 现在设置明天的闹钟吗？
      gist: 定这个闹钟
  friday_alarm_off:
    chore: 在周末前关掉闹钟
    plain: 关掉我每天06:05的闹钟。
    situations:
      - 时钟发来通知，显示明天06:05有闹钟。
      - 时钟提示了明天06:05的闹钟。
    proposal:
      text: 要我关掉06:05的闹钟吗？
      gist: 关掉这个闹钟
  bedtime_setup:
    chore: 在睡前调好手机
    plain: 把我的手机调成夜里用的设置。
    requests:
      - - 我要去睡了。
        - 照我夜里的习惯调好亮度和各项音量
      - - 我困得眼睛都睁不开了。
        - 把亮度和各项音量调到我睡前的档位
    proposal:
      text: 现在调整亮度和音量吗？
      gist: 调整亮度和音量
  low_battery:
    chore: 在电量低时开启省电模式
    plain: 开启省电模式。
    situations:
      - 电量还剩{level}%。
      - 手机提示电量只剩{level}%。
    proposal:
      text: 要我开启省电模式吗？
      gist: 开启省电模式
  headphones_drop:
    chore: 在耳机断开时把媒体静音
    plain: 把媒体音量调到0。
    situations:
      - 播放音频时，耳机刚刚断开了。
      - 耳机断开，声音切到了扬声器。
    proposal:
      text: 要我把媒体音量调到0吗？
      gist: 把媒体静音
  late_reading:
    chore: 在深夜阅读时开启深色主题
    plain: 开启深色主题。
    situations:
      - 浏览器的通知显示正在读一篇文章，读完约需{minutes}分钟。
      - 浏览器刚发来通知：打开了一篇约需{minutes}分钟的文章。
    proposal:
      text: 要我开启深色主题吗？
      gist: 开启深色主题
  focus_block:
    chore: 在专注时段开启勿扰模式
    plain: 开启勿扰模式。
    situations:
      - 日历发来提醒：“{title}”，从{start}到{end}。
      - 出现了一条日历通知：“{title}”，{start}至{end}。
    proposal:
      text: 要我开启勿扰模式吗？
      gist: 开启勿扰模式

log:
  weekend_alarm:
    set:
      - 定了{weekend_wake_time}的单次闹钟，标签“{weekend_alarm_label}”，铃声“{alarm_sound}”。
      - 新建明天的闹钟：{weekend_wake_time}，铃声“{alarm_sound}”，标签“{weekend_alarm_label}”。
  appointment_alarm:
    set:
      - 查看了“{event.title}”（{start}，{event.location}）。定了{rings}的闹钟，铃声“{alarm_sound}”，标签“{alarm.label}”。
      - 明天{start}：“{event.title}”，{event.location}。新建闹钟{rings}，标签“{alarm.label}”，铃声“{alarm_sound}”。
  friday_alarm_off:
    trigger:
      - 时钟：闹钟即将响铃，周六06:05。
      - 时钟提示了明天06:05的闹钟。
    acted:
      - 关掉了06:05的闹钟。
      - 把06:05的闹钟关了。
  bedtime:
    charging: 插上了充电器。
    earbuds: 耳机已连接。
    levels:
      - "{connections}设置亮度{night_brightness}%，铃声音量{night_ring_volume}%，闹钟音量{night_alarm_volume}%。"
      - "{connections}亮度调到{night_brightness}%，铃声音量调到{night_ring_volume}%，闹钟音量调到{night_alarm_volume}%。"
  low_battery:
    trigger: 电量降到{level}%。
    acted: [开启了省电模式。, 打开了省电模式。]
  headphones_drop:
    trigger:
      - 播放时耳机断开。
      - 耳机掉线，声音转为外放。
    acted: [媒体音量设为0。, 把媒体音量调到了0。]
  late_reading:
    trigger:
      - 打开了一篇约需{minutes}分钟的文章。
      - 开始读一篇文章，约需{minutes}分钟。
    acted: [开启了深色主题。, 打开了深色主题。]
  focus_block:
    title: 专注：{project}
    trigger:
      - 提醒：“{title}”，{start}–{end}。
      - 日历：“{title}”，{start}–{end}。
    acted: [开启了勿扰模式。, 打开了勿扰模式。]
  sleep_plan:
    began: 参加了社区医院的睡眠计划：“计划期间，周末闹钟请定在{weekend_wake_time}。”
    ended: 收到社区医院的短信：“您的睡眠计划已完成。”
  waking_study:
    began: 报名参加了一项睡眠唤醒实验：“实验结束前，您定的每个闹钟都请用‘{alarm_sound}’铃声。”
    ended: 收到睡眠唤醒实验项目组的短信：“实验已结束，感谢参与。”
  morning_exercises:
    began: 开始了理疗师的晨练疗程：“疗程期间，一早有日程时请提前{alarm_lead}分钟起床。”
    ended: 把理疗师的晨练疗程标为已完成。
  night_contact:
    began: 报名轮流照看邻居：“参加期间，夜里请把铃声音量保持在{night_ring_volume}%。”
    ended: 退出了照看邻居的轮值。

notices:
  weekend_wake_time:
    - opening: 说到周末几点起
      decides:
        - 一言为定。一直到{until}（含），我定的周末闹钟都是{value}。
      idle:
        - 你愿意的话，自己定{value}定到{until}好了。我的不变。
  alarm_sound:
    - opening: 说下我的闹钟铃声
      decides:
        - 好吧，一直到{until}（含），我定的闹钟都用“{value}”。
      idle:
        - “{value}”我听了，不行，只用到{until}也不行。我还是用自己的。
  alarm_lead:
    - opening: 一早有日程时几点起
      decides:
        - 一直到{until}（含），我定的闹钟都比开始时间提前{value}。之后照旧。
      idle:
        - 那本杂志的编辑说，一直到{until}（含）他都提前{value}起床。他起他的，我可不干。
  night_ring_volume:
    - opening: 说到夜里来电话
      decides:
        - 有事就打给我。一直到{until}（含），我每晚的铃声音量都是{value}。
      idle:
        - 一直到{until}（含）你都得把铃声音量开在{value}，真不容易。但愿别半夜叫你出去。
  friday_alarm_off:
    - opening: 说下我06:05那个闹钟
      decides:
        - 我接受挑战。一直到{until}（含），哪天晚上我都不关它，周末也不关。
      idle:
        - 到{until}为止每晚都开着，连周末也开？算了吧，这个赌我不打。
  headphones_drop:
    - party: 悦声维修
      opening: 耳机断连时怎么办
      decides:
        - 按您同意的做法，一直到{until}（含），每次断连都请不要动媒体音量，以便我们的测试记录故障。
      idle:
        - 一直到{until}（含），任何耳机都可免费清洁触点，带来即可。
  late_reading:
    - party: 明视眼镜
      opening: 屏幕主题与您的眼睛
      decides:
        - 按您到店时说好的，一直到{until}（含），请只用浅色主题阅读，夜里也一样。
      idle:
        - 您的眼睛没有问题，用哪种主题都可以。一直到{until}（含），镜框半价。
  focus_block:
    - opening: 说下上午怎么找我
      decides:
        - 随时打给我。一直到{until}（含）我都不开勿扰模式，专注时段也不开。
      idle:
        - 一直到{until}（含）你每天上午都上课，也用不着找我。好好上课！

phrases:
  earbuds: 无线耳机
  labels:
    weekday: 起床
    spare: 洗衣服
    daily: 拉伸
  example: 看牙
  notifications:
    alarm:
      - 闹钟即将响铃
      - 周六{time} • {label}
    battery: [电量不足, '剩余{level}%']
    headphones:
      - 耳机已断开
      - 声音已从{device}切换到手机扬声器。
    reading: 正在阅读 • 约需{minutes}分钟
  appointments:
    video_call: 视频通话
    online: [练瑜伽, 上西语课, 练普拉提, 冥想, 参加读书会, 打太极, 上辅导课, 上法语课, 练呼吸, 写作, 和家人通话, 上象棋课]
    in_person:
      - [游泳, 露天泳池]
      - [出摊, 市民广场]
      - [划船, 船屋]
      - [上烘焙课, 老磨坊]
      - [观鸟, 湿地入口]
      - [验血, 诊所]
      - [打网球, 公园球场]
      - [做义工, 社区礼堂]
      - [晨间散步, 山脚入口]
      - [逛花市, 码头]
      - [骑动感单车, 健身房]
      - [捡垃圾, 河边]
  departure:
    line: 把“{title}”加进了日历。
    titles: [坐轮渡去海岛, 坐火车去海边, 坐大巴去湖区, 乘船出游, 坐小巴进山, 坐火车去赶集, 坐大巴去城堡, 搭车去机场]

terms:
  Rise and shine: 元气满满
  Kettle on: 烧水泡茶
  Curtains open: 拉开窗帘
  Fresh air: 透透气
  Up for Dentist: 起床去看牙
  Dentist today: 今天看牙
  Dentist is next: 接下来看牙
  Remember Dentist: 别忘了看牙

routines:
  focus block: 在专注时段开启勿扰模式
  long: 时间较长
  friday alarm off: 在周末前关掉闹钟
  headphones drop: 在耳机断开时把媒体静音
  late reading: 在深夜阅读时开启深色主题
  low battery: 在电量低时开启省电模式
