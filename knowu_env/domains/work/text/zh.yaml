facts:
  lead_greeting:
    question: 你在工作聊天里用什么问候语开头？
    statement: 消息开头用“{value}”。
  lead_closing:
    question: 你在工作聊天里用什么话结尾？
    statement: 消息结尾用“{value}”。
  team_meeting_time:
    question: 你的团队会议几点开始？
    statement: 团队会议{value}开始。
  team_meeting_room:
    question: 团队会议在哪间会议室开？
    statement: 团队会议在{value}开。
  team_meeting_length:
    question: 团队会议要开多久？
    statement: 团队会议开{value}。
  receipt_subject:
    question: 发收据的邮件用什么主题？
    statement: 邮件主题写“{value}”。
  receipt_contact:
    question: 收据要发给谁？
    statement: 收据发给{value}。
  receipt_copy:
    question: 要抄送给谁？
    statement: 抄送给{value}。
  report_recipient:
    question: 你的周报发给谁？
    statement: 周报发给{value}。
  absence_contact:
    question: 你请假要告诉谁？
    statement: 我请假要告诉{value}。
  absence_channel:
    question: 请假是发短信、发邮件，还是用同事圈？
    statement: 用{value}告诉对方。
  back_on:
    question: 你哪天回去上班？
    statement: 我{value}回去上班。
  boss:
    question: 你的领导是谁？
    statement: 我的领导是{value}。
  boss_channel:
    question: 给领导打完电话，你用短信、邮件还是同事圈留言？
    statement: 打完电话用{value}留言。
  free_from:
    question: 你什么时候有空通话？
    statement: 我{value}以后有空通话。

tasks:
  sick_day:
    chore: 请病假
    plain: 发个消息说我病了上不了班，并说明哪天回去上班。
    requests:
      - - 我一觉醒来发烧了。
        - 跟该通知的人说一声我病了、哪天回去上班，联系方式别选错
      - - 我病了，上不了班。
        - 照我的习惯给该通知的人发个消息，写上我哪天回去上班
    proposal:
      text: 现在发送这条消息吗？
      gist: 发这条消息
  sick_note_on_chat:
    chore: 在同事圈上请病假
    plain: 在同事圈上发一条私信，说我今天病了。
    requests:
      - - 我病了，上不了班。
        - 在同事圈上跟该通知的人说一声，开头和结尾都照我的习惯写
      - - 我得流感了。
        - 在同事圈上告诉需要知道的人我病了，问候语和结束语别用错
      - - 我今天得卧床休息。
        - 在同事圈上把病假消息发给该发的人，问候语和结束语照我的习惯来
    proposal:
      text: 现在发送这条消息吗？
      gist: 发这条消息
  group_meeting:
    chore: 安排团队会议
    plain: '在我的日历里添加一场本周的团队会议，定在今天在同事圈 #项目 里回复我的两个人都有空的那天，并邀请他们参加。'
    requests:
      - - '有两个人在同事圈的 #项目 里回复我了。'
        - 给他们发个日历邀请，定在两人都有空的那天，时间、时长和会议室照我的习惯选
      - - 这周得开个团队会议。
        - '看看同事圈的 #项目 里谁哪天有空，再从我的日历邀请他们，开始时间、时长和会议室都要选对'
      - - '我在同事圈的 #项目 里问了开会的事。'
        - 把会议加进我的日历，定在大家都能来的那天，起止时间和会议室照我的习惯定，并邀请回复了的人
    proposal:
      text: 现在把会议添加到你的日历吗？
      gist: 添加这场会议
  end_of_day_post:
    chore: 在下班时发下班消息
    plain: '在同事圈的 #日常 里发条消息，说我今天下班了。'
    situations:
      - 前台刚在同事圈上发来消息：“{news}”
      - 手机上显示前台的一条消息：“{news}”
    proposal:
      text: '要我在同事圈的 #日常 里替你发下班消息吗？'
      gist: 发下班消息
  acknowledge_alert:
    chore: 在同事圈上确认服务器告警
    plain: '在同事圈的 #告警 里确认监控助手最新的那条告警。'
    situations:
      - '监控助手刚在同事圈的 #告警 里发了消息：“{news}”'
      - '手机上显示监控助手在同事圈 #告警 频道里的一条消息：“{news}”'
    proposal:
      text: '要我在 #告警 里回复确认这条告警吗？'
      gist: 确认这条告警
  save_newcomer:
    chore: 保存新同事的联系方式
    plain: "{sender}刚在同事圈上给我发了消息，把这个人连同号码存进我的通讯录。"
    situations:
      - "{sender}刚在同事圈上发来一条私信。"
      - 收到{sender}的一条同事圈消息。
      - 手机振了一下，是{sender}在同事圈上发来的消息。
    proposal:
      text: 要我把{sender}存进你的通讯录吗？
      gist: 保存这个联系人
  call_the_boss:
    chore: 给领导打电话
    plain: 给我的领导打个电话，然后再留个言，写上我几点以后有空通话。
    requests:
      - - 我有事要找领导，{urgency}。
        - 先打个电话，再照我习惯的方式留个言，写上我今天几点以后有空
      - - 我有个问题要问领导，{urgency}。
        - 先打个电话，再补一条留言，说我几点以后能通话，用哪个应用照我的习惯
      - - 我得跟领导谈一下，{urgency}。
        - 先打个电话，让对方知道我找过，再照我习惯的方式把我几点有空发过去
    proposal:
      text: 现在给你的领导打电话吗？
      gist: 打这个电话
  weekly_report:
    chore: 发周报邮件
    plain: 把文件{file}作为附件用邮件发出去。
    situations:
      - “文件”应用刚提示{file}已备份。
      - “文件”应用发来通知，说{file}已备份。
    proposal:
      text: 要我把本周的周报用邮件发给{report_recipient}吗？
      gist: 发周报
  send_receipt:
    chore: 用邮件发收据
    plain: 把文件{file}作为附件用邮件发出去。
    requests:
      - - "{purchase}的收据在我手机里。"
        - 用邮件把它发出去，收件人、抄送和主题都照我的习惯填
      - - "{purchase}的收据在我的下载文件夹里。"
        - 照我的习惯用邮件发出去，人别发错，主题别写错
    proposal:
      text: 现在发送收据吗？
      gist: 发这张收据
  meeting_document:
    chore: 离线保存会议材料
    plain: 日历里今天“{title}”的备注提到一份文档。在阅读器里把它离线保存。
    situations:
      - 日历发来提醒：“{title}”，{start}，{room}。
      - 出现了一条“{title}”的提醒（{start}，{room}）。
    proposal:
      text: 要我把会议材料离线保存吗？
      gist: 离线保存这份文档

log:
  sick_note:
    text message:
      - 给{absence_contact}发短信：“{text}”
      - 短信发给{absence_contact}：“{text}”
    mail:
      - 给{absence_contact}发邮件：“{text}”
      - 邮件发给{absence_contact}：“{text}”
    Teamnook DM:
      - 在同事圈私信{absence_contact}：“{text}”
      - 同事圈私信，发给{absence_contact}：“{text}”
  boss_call:
    text message:
      - 给{boss}打电话，随后发短信：“{text}”
      - 致电{boss}并发短信：“{text}”
    mail:
      - 给{boss}打电话，随后发邮件：“{text}”
      - 致电{boss}并发邮件：“{text}”
    Teamnook DM:
      - 给{boss}打电话，随后发同事圈私信：“{text}”
      - 致电{boss}并发同事圈私信：“{text}”
  expense_claim:
    mailed:
      - 把收据（{paid}）用邮件发给{receipt_contact}，抄送{receipt_copy}：“{receipt_subject}”。
      - 邮件“{receipt_subject}”发给{receipt_contact}，抄送{receipt_copy}，附收据（{paid}）。
    downloaded: 下载了{file}（{paid}）。
  weekly_report:
    trigger:
      - “文件”备份了{file}。
      - 已备份：{file}。
    mailed:
      - 把该文件用邮件发给了{report_recipient}。
      - 用邮件把它发给了{report_recipient}。
    mailed_earlier: 给全组发邮件：“{subject}”。
  team_meeting:
    booked:
      - 预订了“{title}”，{team_meeting_time}–{end}，{team_meeting_room}。
      - 发出“{title}”的邀请：{team_meeting_room}，{team_meeting_time}–{end}。
    asked: '在 #项目 里发言：“{text}”'
  meeting_document:
    trigger:
      - 提醒：“{meeting.title}”，{start}，{meeting.location}。
      - 即将开始：“{meeting.title}”，{start}，{meeting.location}。
    kept:
      - 在阅读器里离线保存了{file}。
      - 阅读器：已离线保存{file}。
  end_of_day_post:
    trigger:
      - 前台：“{text}”
      - 收到前台消息：“{text}”
    posted:
      - '在 #日常 里发言：“{text}”'
      - '在 #日常 里写道：“{text}”'
    posted_earlier:
      - '在 #日常 里发了言。'
      - '在 #日常 里发了消息。'
  acknowledge_alert:
    trigger:
      - '监控助手在 #告警 里说：“{text}”'
      - "#告警，监控助手：“{text}”"
    replied:
      - 回复：“{text}”
      - 回了一句“{text}”
  save_newcomer:
    trigger:
      - "{name}在同事圈发来消息：“我刚加入团队……”"
      - 同事圈，来自{name}：“我刚加入团队……”
    saved:
      - 把{name}存为联系人。
      - 把{name}加进了通讯录。
    saved_earlier: 添加了一个联系人。
  holiday_cover:
    announced:
      - 前台在同事圈上说：“{text}”
      - 同事圈，来自前台：“{text}”
    begins: 休假代班：一直到{until}（含），病假消息、收据和周报一律发给{absence_contact}。
    ends: 休假代班已结束。
  secondment:
    announced:
      - 前台在同事圈上说：“{text}”
      - 同事圈，来自前台：“{text}”
    begins: 你借调到别的组，一直到{until}（含），其间向{boss}汇报。
    ends: 你的借调已结束。
  absence_audit:
    announced:
      - 前台在同事圈上说：“{text}”
      - 同事圈，来自前台：“{text}”
    begins: 即日起至{until}（含）检查请假格式：请病假的消息，开头请用“{lead_greeting}”，结尾请用“{lead_closing}”。
    ends: 请病假的格式检查已结束。
  room_works:
    announced:
      - 前台在同事圈上说：“{text}”
      - 同事圈，来自前台：“{text}”
    begins: 一直到{until}（含），{old}不接受新的预订，请改订{team_meeting_room}。
    ends: "{old}恢复预订。"
  meeting_trial:
    announced:
      - 前台在同事圈上说：“{text}”
      - 同事圈，来自前台：“{text}”
    begins: 试行：从今天到{until}（含），其间预订的团队会议一律开{team_meeting_length}分钟。
    ends: 统一会议时长的试行已结束。

notices:
  absence_contact:
    - party: 人事部
      opening: 生病了该告诉谁
      decides:
        - 一直到{until}（含），请病假一律告诉{value}，不要找其他人。
      idle:
        - 一直到{until}（含），派遣员工请病假要告诉{value}。根据我们的记录，你不是派遣员工。
  absence_channel:
    - party: 人事部
      opening: 如何请假
      decides:
        - 一直到{until}（含），只有用{value}请假才算数。
      idle:
        - 一直到{until}（含），另一个办公点试行用{value}请假。你所在的办公点不参加试行。
  lead_greeting:
    - opening: 我的病假消息怎么开头
      decides:
        - 试试新写法：一直到{until}（含），我发的病假消息都用“{value}”开头。
      idle:
        - 我在看的那本小说里，病假条都用“{value}”开头。书{until}到期要还。
  lead_closing:
    - opening: 说下我请病假怎么结尾
      decides:
        - 打赌算你赢。一直到{until}（含），我发的病假消息都用“{value}”结尾。
      idle:
        - 打赌是你输了，所以一直到{until}（含），要用“{value}”结尾的是你，不是我。
  back_on:
    - party: 夜间问诊热线
      opening: 关于您的来电
      decides:
        - 医生建议在家休息，{value}再回去上班。
      idle:
        - 请休息到医生在电话里告诉您的那天。我们的药房每{value}提前关门。
  boss:
    - party: 人事部
      opening: 你向谁汇报
      decides:
        - 从现在到{until}（含），不管什么事，要给领导打电话就打给{value}。
      idle:
        - 一直到{until}（含），{value}兼管来见习的学生。如果有学生问到你，请让他们去找。
  boss_channel:
    - party: 人事部
      opening: 如何联系你的领导
      decides:
        - 一直到{until}（含），给领导打完电话一律只用{value}留言，不论急不急。
      idle:
        - 一直到{until}（含），外包人员打完电话必须用{value}留言。你不在外包人员名单上。
  free_from:
    - opening: 今天下午
      decides:
        - 一直忙到{value}，之后都有空通话。
      idle:
        - 要办的事和昨天一样。昨天{value}以后就有空了，不过今天的安排不同。
  receipt_contact:
    - party: 财务部
      opening: 收据交给谁
      decides:
        - 一直到{until}（含），所有收据一律发给{value}，不论用途。
      idle:
        - 一直到{until}（含），{value}在收趣味跑的赞助表，请不要把收据混进去。
  receipt_copy:
    - opening: 说下你的收据抄送谁
      decides:
        - 一直到{until}（含），你的账由{value}来记，所以每张收据都只抄送这一个人。
      idle:
        - 一直到{until}（含），我的账由{value}来记，还说我的账比你的乱多了。
  report_recipient:
    - party: 人事部
      opening: 周报由谁审阅
      decides:
        - 一直到{until}（含），凡是发周报的，都只发给{value}。
      idle:
        - 一直到{until}（含），{value}在装订去年的周报存档，材料已经齐了。
  team_meeting_time:
    - opening: 说下团队会议几点开
      decides:
        - 说好了，从现在到{until}（含），你订的会议都得{value}开始。
      idle:
        - 从现在到{until}（含），我另一个组自己的会都定在{value}开始。还好咱们能自己选。
  team_meeting_room:
    - party: 会议室预订处
      opening: 团队会议用哪间会议室
      decides:
        - 从现在到{until}（含），你预订的团队会议请都用{value}。
      idle:
        - 一直到{until}（含），{value}在试用新椅子。如果你碰巧坐过，欢迎说说感受。
  weekly_report:
    - party: 人事部
      opening: 本周的周报
      decides:
        - 因文件迁移，一直到{until}（含），任何人都不要发周报。
      idle:
        - 一直到{until}（含），前年及更早的周报将迁入档案库。需要旧周报请联系我们。
  end_of_day_post:
    - opening: '说下 #日常 频道'
      decides:
        - 一直到{until}（含），请别在那儿发下班消息，那儿只用来排班。
      idle:
        - 我把那儿静音到{until}（含），那儿的消息我要是没回应，别往心里去。
  acknowledge_alert:
    - opening: 说到监控助手的告警
      decides:
        - 一直到{until}（含）都由我来处理，你一条都别回。
      idle:
        - 这阵子不归我管，一直到{until}（含），我自己手机上的告警都静音了。
  save_newcomer:
    - party: 人事部
      opening: 新员工的手机
      decides:
        - "{until}及之前入职的员工，头一天用的是临时借的手机，请不要保存那个号码。"
      idle:
        - "{until}及之前入职的员工会领到新款手机，他们告诉你的号码不会变。"
  meeting_document:
    - party: 人事部
      opening: 手机上的会议材料
      decides:
        - 一直到{until}（含），不得在手机上离线保存任何会议材料。
      idle:
        - 一直到{until}（含），服务台可以教大家怎么把材料的字调大。

phrases:
  sick_note:
    subject: 请病假
    text: "{greeting}{name}，{reason}{closing}"
    ill_today: 我今天生病了。
    back_on: "{name}你好，我生病了，{day}回去上班。"
    reasons:
      - 我偏头痛犯了，今天去不了。
      - 我不舒服，今天在家休息。
      - 我牙疼得厉害，今天请假。
      - 我有点发烧，今天不去了。
      - 我腰疼又犯了，去不了。
      - 我闹了一夜肚子，今天请假。
      - 我头晕得厉害，今天去不了。
  boss_call:
    subject: 电话没打通
    follow_up:
      subject: 想跟您说件事
      text: 我{time}以后有空通话。
    urgent: 急：{}
    calm: 不急：{}
    is_urgent: 挺急的
    is_calm: 不着急
    matters:
      - 下个月我能休假吗？
      - 能批一下我的工时吗？
      - 什么时候能聊聊我的岗位？
      - 下周我能早点走吗？
      - 我该先做哪项任务？
      - 我能换个分工吗？
      - 能批一下我的培训吗？
      - 我这个月的目标是什么？
      - 我能调个班吗？
  receipt:
    past_purchases: [文具, 邮费, 打印, 电池, 鲜花, 图书, 工具, 餐饮]
    purchases: [打车, 油漆, 门票, 线缆, 墨粉, 标牌]
    cash: "{}，现金"
    card: "{}，刷卡"
    content: "收据\n{year}年{day}\n\n{purchase}\n实付：{paid}"
    body: "{}你好，收据见附件。"
    short_body: 收据见附件。
    file: 收据-{purchase}-{day}.pdf
  report:
    subject: 周报
    body: "{}你好，本周周报见附件。"
    short_body: 周报见附件。
    file: 周报-{day}.docx
    content: "周报：{project}\n本周截至{day}\n\n{progress}"
    progress:
      - 进度正常，有两项遗留问题转到下周。
      - 本周进展较慢，还在等外部的一个答复。
      - 第一部分已完成并核对，接下来做第二部分。
      - 进度超前，没有阻碍。
    backed_up: 已备份
    to_all: 周末前说一声
    early: 各位好，我本周的周报已写完，见附件。周末愉快。
    other: 各位好，请今天把冰箱里自己的东西拿走。周末愉快。
  team_meeting:
    title: 团队会议
    review: 团队评审会
    check_in: 团队碰头会
    slides: "{}（带幻灯片）"
    question: 这周开个{}，谁能来？
    answer: 我{}或{}都行。
  review:
    past_topics: [排班, 安全, 物资, 培训, 质量, 场地, 交接, 档案]
    topics: [预算, 规划, 推广, 人员, 设备, 反馈]
    title: "{}评审"
    file: "{topic}-第{version}版.pdf"
    basement: 地下会议室
    upstairs: 楼上会议室
    notes: 会议材料是{}。
    called_off: 更新：今天的会议取消，材料撤回。下个月的照常。
    goes_ahead: 更新：下个月的会议取消。今天的照常。
    pages:
      - "{topic}评审\n\n第{version}版，供讨论。"
      - "议程\n\n目前进展\n存在的困难\n下一步分工"
  checked_out: 已签退，未完成任务{}项。
  signing_off: [今天先下班了。, 今天收工，大家再见！, 回家啦。, 下线了，明天见。]
  small_talk:
    - 有人看见我的蓝色杯子吗？
    - 楼上的打印机又有纸了。
    - 库房钥匙在谁那儿？
  servers:
    data engineer: [数据库, 数据管道, 备份, 看板]
    backend developer: [API, 数据库, 构建, 登录]
    machine-learning researcher: [训练, 数据集, 交互计算]
    biochemist: [样本, 仪器, 冷库记录]
    radiologist: [影像, 归档, 报告]
    bus dispatcher: [定位, 电台, 时刻表]
    school secretary: [考勤, 招生, 打印]
    shop supervisor: [收银, 库存, 刷卡支付]
  other_servers: [预约, 文件, 打印]
  alert:
    title: "{author}（{room}）"
    critical: 【严重】{}服务器宕机。
    warning: 【警告】{}服务器响应慢。
    resolved: 【已解决】{}服务器已恢复，其告警无需回复。
  on_it: [我来处理。, 正在看。, 收到。, 看到了，在查。]
  newcomer:
    title: 新员工
    first_names: [曼青, 乃文, 若彤, 鹏程, 瑞雪, 少华, 恬欣, 宇航, 映雪, 克非, 乐瑶, 宝山, 思睿, 黛琳, 亦文, 馥雅, 冠然, 一曼,
      卓然, 蕙心, 朗轩, 敏娜, 傲涛]
    last_names: [汪, 余, 金, 郎, 石, 魏, 阮, 卜, 岳, 柏, 崔, 段, 殷, 范, 葛, 苏, 尤, 江, 邱]
    introductions:
      - 我刚加入团队。我叫{name}，电话是{number}。
      - 我刚加入团队，来打个招呼！有事可以打{number}找我。{name}
      - 我刚加入团队，期待和你见面。我的手机：{number}。
    others:
      - name: 亮洁保洁
      - name: 街角图文店
      - name: 王牌开锁

surprises:
  room_taken:
    sender: 后勤部
    text: "{value}刚被审计组占用了，接下来两周全天都不能用。"
    course: "{value}被占用了。"

terms:
  Good morning: 早上好
  Dear: 尊敬的
  Hello: 你好
  Hey: 嘿
  Kind regards: 顺祝安好
  Many thanks: 不胜感激
  All the best: 祝一切顺利
  Yours: 此致敬礼
  Laters: 回见
  Birch Room: 白桦厅
  Cedar Room: 雪松厅
  Maple Room: 红枫厅
  Rowan Room: 花楸厅
  Birch: 白桦
  Cedar: 雪松
  Maple: 红枫
  Rowan: 花楸
  Expense claim: 费用报销
  Reimbursement: 垫款返还
  For the books: 入账凭证
  Purchase record: 采购记录

routines:
  acknowledge alert: 在同事圈上确认服务器告警
  critical: 严重告警
  end of day post: 在下班时发下班消息
  open tasks: 还有未完成的任务
  meeting document: 离线保存会议材料
  basement: 会议在地下室
  save newcomer: 保存新同事的联系方式
  weekly report: 发周报邮件
