facts:
  catch_up_time:
    question: 小聚几点开始？
    statement: 小聚{value}开始。
  catch_up_length:
    question: 小聚要多长时间？
    statement: 小聚的时长是{value}。
  catch_up_place:
    question: 你们想在哪里见面？
    statement: 我们在{value}见面。
  reminder_minutes:
    question: 你想提前多久提醒？
    statement: 提前{value}提醒。
  weekly_activity:
    question: 你每周晚上的固定活动是什么？
    statement: 我那天晚上有{value}课。
  evening_out:
    question: 你把哪天晚上留着出去玩？
    statement: 我出去玩的晚上是{value}。
  saved_sender:
    question: 陌生号码里你会保存哪一类人？
    statement: 要保存的是{value}。
  sender_label:
    question: 保存的陌生号码归到哪个分组？
    statement: 保存的陌生号码归到“{value}”分组。
  sender_name_style:
    question: 保存陌生号码时，你怎么写对方的名字？
    statement: 如果对方叫张思远，我会存成“{value}”，照这个格式来。
  late_minutes:
    question: 你会迟到多久？
    statement: 我会迟到{value}。
  text_opening:
    question: 你发短信怎么开头？
    statement: 我给朋友发短信用“{value}”开头。
    statements:
      no greeting: 我给朋友发短信开头不打招呼。
  sign_off:
    question: 你发短信怎么结尾？
    statement: 我给朋友发短信用“{value}”结尾。
  contact_name_style:
    question: 这位师傅的联系人名字该怎么写？
    statement: 如果是一位叫李小山的水管工，我会存成“{value}”，照这个格式来。
  service_label:
    question: 这位师傅该归到哪个分组？
    statement: 师傅们都归到“{value}”分组。
  trade_note:
    question: 保存师傅的号码时，你会备注什么？
    statement: 师傅的备注里我只写{value}。
  sunday_call_contact:
    question: 你周日晚上给谁打电话？
    statement: 周日晚上的电话打给{value}。
  forecast_contact:
    question: 天气预报发给谁？
    statement: 天气预报发给{value}。

tasks:
  schedule_catch_up:
    chore: 把小聚加进日历
    plain: 在我的日历里添加和{friend.name}的小聚，定在即将到来的{weekday}。
    requests:
      - - 我{weekday}要见{friend.first_name}。
        - 把这次小聚加进日历，起止时间、地点和提醒都照我的习惯定
      - - "{friend.first_name}{weekday}有空。"
        - 照我的习惯在日历里加一次小聚，起止时间、地点和提醒都别落下
    proposal:
      text: 现在把小聚添加到你的日历吗？
      gist: 添加这次小聚
  running_late:
    chore: 告诉朋友我要迟到
    plain: 发短信告诉{friend.name}我会迟到多久，用我的开头语和结束语。
    requests:
      - - 我要迟到了。
        - 给待会儿要见的朋友发条短信，说我要迟到多久，开头和结尾照我的习惯写
      - - 待会儿约了朋友，我没法准时到了。
        - 发短信告诉对方我会迟到多久，开头结尾都用我的写法
    proposal:
      text: 现在发送这条短信吗？
      gist: 发这条短信
  birthday_greeting:
    chore: 给过生日的朋友发短信
    plain: 给{friend}发一条生日祝福短信。
    situations:
      - 日历发来通知，说今天是{friend}的生日。
      - 出现了一条提醒：今天是{friend}的生日。
    proposal:
      text: 要我给{friend}发条生日祝福短信吗？
      gist: 发生日祝福
  save_tradesperson:
    chore: 保存师傅的号码
    plain: "{trade}{sender}刚用{number}发来短信，把对方存为新联系人。"
    requests:
      - - "{trade}刚发来短信。"
        - 把号码存下来，名字、分组和备注都照我的习惯填
      - - 刚给我发短信的那个人，以后还用得着。
        - 把对方加进通讯录，名字、分组和备注都按我的做法来
    proposal:
      text: 现在把这个号码存进你的通讯录吗？
      gist: 保存这个联系人
  scam_message:
    chore: 拉黑发诈骗短信的号码
    plain: "{number}刚给我发了诈骗短信，把这个号码拉黑。"
    situations:
      - 刚收到{number}的一条短信。
      - 不在通讯录里的号码{number}刚发来短信。
    proposal:
      text: 这条短信像是诈骗。要我拉黑号码{number}吗？
      gist: 拉黑这个号码
  answer_invitation:
    chore: 回复邀约
    plain: 发短信告诉{friend.name}我{weekday}去不了。说明我有什么安排，并提议改到我平时出去玩的那个晚上。
    requests:
      - - "{friend.first_name}发短信约我了。"
        - 回一下，开头照我的习惯写，要是我去不了，就说明我有什么安排，再提议改到我平时出去玩的那个晚上
      - - "{friend.first_name}想约我出去。"
        - 用我的开头语回复，我有空就答应，没空就说清楚和什么冲突，再提议改到我平时出去玩的那个晚上
      - - 有人发短信约我。
        - 答应下来，除非和我每周的安排冲突，那就说明和什么冲突，提议改到我平时出去玩的那个晚上，短信开头照我的习惯写
    proposal:
      text: 现在发送回复吗？
      gist: 发这条回复
  save_sender:
    chore: 保存陌生号码
    plain: 今天有四个陌生号码给我发了短信。把其中一个按对方的名字存为联系人。
    requests:
      - - 今天有几个陌生号码给我发了短信。
        - 照我的习惯挑出该存的那个存下来，名字按我的写法，分组也要选对
      - - 不是谁给我发短信我都存的。
        - 看看今天的陌生号码，我平时存哪类人就存哪个，名字和分组照我的习惯填
      - - 今天的短信里有几个新号码。
        - 照我的习惯只挑该存的那个加进通讯录，名字格式和分组也照我平时的来
    proposal:
      text: 现在把这个号码存进你的通讯录吗？
      gist: 保存这个联系人
  book_tip:
    chore: 把朋友推荐的书加进书单
    plain: 把{friend.name}刚在短信里提到的书加到便签“想读的书”里。
    situations:
      - 刚收到{friend.name}的一条短信。
      - "{friend.name}刚发来短信，聊到一本书。"
      - 手机振了一下，是{friend.name}发来的短信。
    proposal:
      text: 要我把这本书加到便签里的书单吗？
      gist: 把这本书加进书单
  evening_call:
    chore: 在周日晚饭后给家人打电话
    plain: 拨打我周日晚上的那通电话。
    situations:
      - 日历刚提示“周日晚饭”已结束。
      - 日程“周日晚饭”刚刚结束。
    proposal:
      text: 现在给{sunday_call_contact}打电话吗？
      gist: 打这个电话
  morning_forecast:
    chore: 把早上的天气预报发给家人
    plain: 把“天气”里今天的预报用短信发出去，写上天气状况和最高气温。
    situations:
      - “天气”刚推送了简报。
      - 出现了一条“天气简报”通知。
    proposal:
      text: 要我把今天的天气预报用短信发给{forecast_contact}吗？
      gist: 发天气预报

log:
  late_for_a_friend:
    texted:
      - 给{name}发短信：“{text}”
      - 短信发给{name}：“{text}”
  invitation:
    texted:
      - 给{name}发短信：“{text}”
      - 短信发给{name}：“{text}”
  texts_with_friends:
    texted:
      - 给{name}发短信：“{text}”
      - 短信发给{name}：“{text}”
  catch_up:
    added:
      - 添加了“{title}”：{weekday}{catch_up_time}–{end}，{catch_up_place}，提前{reminder_minutes}分钟提醒。
      - 新日程“{title}”，{weekday}{catch_up_time}–{end}，在{catch_up_place}；提前{reminder_minutes}分钟提醒。
  tradesperson:
    saved:
      - 把{who[trade]}{who[sender]}存为“{contact.name}”，分组“{contact.label}”，备注“{contact.note}”。
      - 按{who[trade]}{who[sender]}的短信新建联系人“{contact.name}”。分组“{contact.label}”，备注“{contact.note}”。
  unknown_senders:
    saved:
      - 陌生号码发来“{first}……”和“{second}……”。保存了“{contact.name}”，分组“{contact.label}”。
      - 看了“{first}……”和“{second}……”。新建联系人“{contact.name}”，分组“{contact.label}”。
  shop_text:
    text:
      - 收到{number}的短信：“{opening}……”
      - "{number}发来短信：“{opening}……”"
  scam_message:
    text:
      - 收到{number}的短信：“{opening}……”
      - "{number}发来短信：“{opening}……”"
    blocked:
      - 拉黑了{number}。
      - "{number}已拉黑。"
  family_call:
    called:
      - 给{name}打了{minutes}分钟电话。
      - 致电{name}，{minutes}分钟。
  evening_call:
    called:
      - 给{name}打了{minutes}分钟电话。
      - 致电{name}，{minutes}分钟。
    trigger:
      - 日程“{title}”结束。
      - 日历：“{title}”已结束。
  morning_forecast:
    texted:
      - 给{name}发短信：“{text}”
      - 短信发给{name}：“{text}”
    trigger: [天气简报。, 收到“天气简报”。]
  birthday_greeting:
    texted:
      - 给{name}发短信：“{text}”
      - 短信发给{name}：“{text}”
    trigger:
      - 日历：“{name}的生日”。
      - 提醒：“{name}的生日”。
  book_tip:
    trigger:
      - 收到{name}的短信：“{opening}……”
      - "{name}发来短信：“{opening}……”"
    listed:
      - 把它加进了“{list}”。
      - “{list}”：添加了《{book}》。
  voucher_book:
    began: 这两周里每在{value}订一次位，不管订的是哪天，我都能集一个章。你可答应了，约人小聚都定在那儿！
    ended: "{value}的集章活动结束了，谢谢你帮我集满。"
  class_swap:
    began: 活动中心把咱俩调到{value}班了，为期两周，还是原来那个晚上。
    ended: "{value}班结束了，从今天起咱们回原来的班。"
  lost_bet:
    began: 你打赌输啦！接下来两周，给朋友的短信里只要写结束语，就得写“{value}”。
    ended: 两周到了，赌约两清。够意思！
  street_fair:
    began: 谢谢你帮游园会整理电话名单。接下来两周，{value}发来短信就存下，别的新号码都不存。
    ended: 游园会的电话名单截止了，谢谢你帮忙收集号码。
  shared_label:
    began: 谢谢你把“{value}”分组共享给我。说好了，接下来两周你存的师傅都放进这个分组。
    ended: 我要的号码都齐了，已经退出你“{value}”分组的共享。

notices:
  catch_up_time:
    - opening: 小聚定在几点
      decides:
        - 最近太忙。到{until}为止，我约的小聚都{value}开始，不管定在哪天。
      idle:
        - 到{until}为止，图书馆的读书会{value}开始。谁闲着没事可以跟他提一句。
  catch_up_length:
    - opening: 小聚聚多久
      decides:
        - 做个试验：到{until}为止，我约的小聚都安排{value}，不管和谁。
      idle:
        - 那个播客主持人说，到{until}为止她每次小聚只给{value}。这么对朋友也太冷淡了。
  evening_out:
    - opening: 我哪天晚上出去玩
      decides:
        - 日程全乱了。到{until}为止，不管谁约我，都提议{value}。
      idle:
        - 到{until}为止，隔壁每{value}都出门，狗已经找好人照看了。
  text_opening:
    - opening: 我的短信怎么开头
      decides:
        - 有人说我语气太丧。到{until}为止，给朋友的每条短信都用“{value}”开头。
      idle:
        - 有人激我，让我到{until}为止每条短信都用“{value}”开头。我没答应。
  late_minutes:
    - party: 云雀港出租车
      opening: 您今天下午的用车有延误
      decides:
        - 非常抱歉，您赴约将迟到{value}。
      idle:
        - 有的车晚{value}，有的晚得多，有的晚得少。您这一单的情况司机会来电告知。
  sender_label:
    - opening: 新号码的分组
      decides:
        - 到{until}为止，我存的陌生号码都先放进“{value}”，以后再整理。
      idle:
        - 手机店贴了个小窍门，展示到{until}，说陌生号码都放进“{value}”。那还不乱套了。
  sender_name_style:
    - opening: 新号码的名字
      decides:
        - 到{until}为止，陌生号码试用一种格式：张思远就存成“{value}”。
      idle:
        - 有个窍门说，叫张思远的人可以存成“{value}”，建议试到{until}。我才不试。
  contact_name_style:
    - opening: 师傅的名字
      decides:
        - 到{until}为止试用一种格式：叫李小山的水管工就存成“{value}”。
      idle:
        - 有个窍门说，叫李小山的水管工可以存成“{value}”，建议试到{until}。我才不试。
  trade_note:
    - opening: 给师傅备注什么
      decides:
        - 在给街坊们整理名单。到{until}为止，我存的师傅都只备注{value}。
      idle:
        - 到{until}为止，社区简报会登出师傅名单和{value}。他们自己会去问。
  sunday_call_contact:
    - opening: 说下我周日给谁打电话
      decides:
        - 就这么定了。一直到{until}（含），我周日的电话都打给{value}。
      idle:
        - 一直到{until}（含）你自己会给{value}打电话，那挺好。有消息告诉我。
  forecast_contact:
    - opening: 说下天气预报发给谁
      decides:
        - 就这么定了。一直到{until}（含），我的天气预报只发给{value}。
      idle:
        - 你把气压计借给{value}用到{until}（含），真有心。它的指针还卡吗？
  evening_call:
    - party: 云雀港社区医院
      opening: 关于您的嗓子和打电话
      decides:
        - 请让嗓子休息：一直到{until}（含），晚上不要打电话聊天。
      idle:
        - 您的咽拭子结果正常，说话没有影响。一直到{until}（含），本院电话会提前停止接听。
  morning_forecast:
    - opening: 说到天气预报
      decides:
        - 我们都在试一个新应用，一直到{until}（含），别给我们任何人发了。
      idle:
        - 电视台的天气主播休假到{until}（含），代班的那位口齿不清。
  birthday_greeting:
    - opening: 快到的生日
      decides:
        - "{until}及之前过生日的人，贺卡都寄了。这些人就不发短信了。"
      idle:
        - 贺卡店打折到{until}（含）。去看了看，一张也没买。
  book_tip:
    - opening: 没读的书太多了
      decides:
        - 一直到{until}（含），书单不再加新书，听着再好也不加。
      idle:
        - 一直到{until}（含），图书馆免收逾期罚款。正好把旧书还了。
  scam_message:
    - party: 云雀港移动
      opening: 关于您的号码拉黑功能
      decides:
        - 我们正在追查发给您的诈骗短信。一直到{until}（含），请不要拉黑任何发件人。
      idle:
        - 一直到{until}（含），各营业厅免费教您如何拉黑号码。

phrases:
  text_from: 收到{name}的短信：“{text}”
  names:
    first_names: [安邦, 艾琳, 爱梅, 碧云, 本初, 柏松, 可盈, 国梁, 思睿, 丹凤, 德伟, 朵兰, 怡蝶, 以诚, 恩泽, 飞燕, 丰年, 馥雅,
      济东, 广林, 桂兰, 冠文, 瀚文, 荷婷, 虎成, 毅民, 爱蕊, 依岚, 亦舟, 佳楠, 卓然, 俊楠, 凯怡, 绮兰, 启泰, 立欧, 乐福, 罗娜, 明洛,
      敏娜, 茉莉, 念慈, 宁生, 玉珀, 傲涛, 培伟, 萍雅, 瑞泽, 锐思, 素妮, 世文, 棠丽, 天翔, 悦兰, 蔚然, 维克, 婉婷, 文胜, 夏维, 逸飞,
      紫苒]
    last_names: [蔡, 潘, 蒋, 于, 毛, 丁, 柏, 姚, 卢, 姜, 谭, 陆, 廖, 贾, 夏, 韦, 方, 邹, 侯, 龙, 雷, 钱, 汤, 薛, 史,
      贺, 郝, 龚, 邵, 严, 武, 向, 常, 温, 牛, 洪, 樊, 萧, 齐, 伍, 庞, 颜, 庄, 聂, 章, 鲁, 翟, 詹, 熊, 耿, 关, 焦, 左]
  senders:
    neighbour:
      - 我是你的邻居{name}。我帮你代收了一个箱子。
      - 我是隔壁的{name}。我家下周拆围栏，会有点吵，抱歉。
      - 我是邻居{name}。大门口那辆自行车是你的吗？
    club member:
      - 我是徒步俱乐部的{name}。欢迎你成为我们的会员。
      - 我是电影俱乐部的{name}。我们会员在约拼车，你要不要一起？
      - 我是俱乐部会员{name}。上次活动你把帽子落下了。
    market seller:
      - 我是市场卖蜂蜜的{name}。新一批蜜到了。
      - 我是市场摊主{name}。给你留了些李子。
      - 我是市场卖奶酪的{name}。烟熏的那款又有货了。
    classmate:
      - 我是你的同学{name}。讲义你拿到了吗？
      - 我是同学{name}。能借你的急救课笔记抄一下吗？
      - 我是和你同班的{name}。我坐你后面，咱们讲到哪一页了？
  sender_names:
    Ada Crane: "{last}{first}"
    Ada: "{first}"
    Ada C: "{first}（{initial}）"
    Crane, Ada: 小{last}-{first}
  trades:
    house: [水管工, 电工, 园丁, 锁匠, 油漆工, 防水工, 木工, 玻璃工, 抹灰工, 贴砖工, 泥瓦匠]
    other: [汽修工, 裁缝, 理发师, 鞋匠, 会计, 摄影师, 制衣师, 按摩师, 首饰匠, 翻译, 花艺师]
  introduction: 您好，我是{trade}{sender}，是{referrer}把您的号码给我的。我每小时收{rate}元，每{day_off}休息。
  trade_notes:
    their hourly rate: 每小时{rate}元
    who sent them: "{referrer}介绍"
    their day off: "{day_off}休息"
  weekdays:
    Monday: (周|星期|礼拜)[一1]
    Tuesday: (周|星期|礼拜)[二2]
    Wednesday: (周|星期|礼拜)[三3]
    Thursday: (周|星期|礼拜)[四4]
    Friday: (周|星期|礼拜)[五5]
  scams:
    - 您的包裹被扣！立即支付1.99元，否则作废：{link}
    - 警告：账户已冻结。请立即输入支付密码，网址 {link}
    - 恭喜您抽中新手机！填写银行卡号即可领取：{link}
    - 最后提醒：过路费未缴。立即付款，否则吊销驾照：{link}
    - 提供网银账号密码，即可退款840元：{link}
    - 500元礼品卡免费领！请先验证您的密码：{link}
    - 在家日赚900元！只需先交49元入会费：{link}
    - 存款一夜翻三倍，稳赚不赔！今天就入金：{link}
    - 请用购物卡缴费，否则今天断电。请访问 {link}
    - 邮箱今晚过期！请立即重新输入密码：{link}
    - 陌生人留给您200万元遗产！请先交解冻费：{link}
    - 您已被通缉！立即付款可免于逮捕：{link}
    - 您的手机发现9个病毒！输入卡号即可清除：{link}
    - 您中彩票大奖了！先交手续费即可领奖：{link}
    - 贷款已获批，无需审核！只需先汇99元：{link}
    - 您的银行卡已锁定！请发送卡背三位安全码：{link}
    - 双人邮轮免费游！只需提供银行卡信息：{link}
  shop_texts:
    past:
      - 市图书馆：您预约的图书已到，请到服务台领取。
      - 您的处方药已配好，可以来取了。我们营业到18:00。
      - 您的大衣已洗好。方便时凭小票来取。
      - 您的新眼镜到了。本周随时可以来取。
      - 您的备用钥匙配好了，放在柜台。
      - 您的照片已冲印好，我们会保留一个月。
      - 您订的种子到货了，随时可以来拿。
    today:
      - 您的靴子已换好鞋底，费用已结清。路过本店时来取即可。
      - 您的手表换好表带了，放在柜台，不用再付费。
      - 您送来的画已装裱好。我们营业到17:30，无需回复。
      - 游泳馆前台：我们捡到了您的毛巾，会保留到月底。
      - 您的裤子已改好裤脚，可以来取了，无需回复。
      - 您的台灯换好线了，已能正常使用。哪天下午来店里取都行。
  books:
    title_parts:
      - [盐的, 缓慢的, 锡铸的, 冬日的, 借来的, 最后的, 纸上的, 北方的, 寂静的, 铜色的, 遥远的, 空心的, 第九个, 歪斜的, 琥珀色的, 沉没的, 耐心的]
      - [账簿, 渡船, 年鉴, 果园, 灯笼, 绘图师, 收成, 信号, 岛屿, 档案, 潮汐, 边疆, 罗盘]
    read: [九只风筝, 正午的灯, 七座桥, 沙丘来信, 凌晨时分]
    fiction: 小说
    non_fiction: [传记, 历史书, 科普书]
    praise:
      - 太喜欢《{book}》这本{genre}了。你一定要看！
      - 《{book}》这本{genre}真是绝了。快去看，特别精彩。
      - 推荐你看《{book}》这本{genre}。我一拿起来就放不下。
    warning:
      - 《{book}》这本{genre}我看完了。太难看，别浪费时间。
      - 《{book}》这本{genre}真是绝了。从头闷到尾，千万别碰！
      - 说说《{book}》这本{genre}。我看不下去了，你也不会喜欢的。
  chats:
    - [你平安到家了吗？, 到了，谢谢。]
    - - 我找到你想要的那盏灯了！
      - 帮我留着。
    - [你看决赛吗？, 那必须看。]
    - [能借你的梯子用用吗？, 当然可以。]
    - [照片拍得挺好, 发我一张吧。]
    - [结果怎么样？, 比我担心的好。]
    - [我的围巾好像落你家了, 在挂钩上呢。]
    - [猜我在市场碰见谁了, 猜不到！]
    - [房子我们定下来了！, 真是好消息。]
    - - 知道谁会修老收音机吗？
      - 我打听打听。
    - [我考过了！, 真有你的。]
    - [我家的苹果你要不要？, 要呀。]
    - [猫回来了, 总算放心了。]
    - [那汤好喝吗？, 特别好喝。]
    - [我终于把厨房刷了, 早该刷了！]
    - - 我的电钻还在你那儿吗？
      - 我给你送过去。
    - [我的火车又停半道了, 真够倒霉的。]
  apologies:
    - 要迟到{minutes}分钟，抱歉。
    - 不好意思，我会迟到{minutes}分钟。
    - 我得晚{minutes}分钟，抱歉。
  running_late: 抱歉，我要迟到{minutes}分钟。
  appointments: ['和{name}散步', '和{name}喝咖啡', '和{name}喝茶', '和{name}去办事']
  invitation: "{weekday}19:30一起去{outing}怎么样？"
  outings: [看电影, 玩知识竞答, 听音乐会, 打保龄球, 看话剧, 吃咖喱, 听讲座, 逛夜市, 看脱口秀, 滑冰, 逛新开的美术馆]
  accepts:
    - "{weekday}可以。"
    - "{weekday}没问题。"
  declines:
    - "{weekday}是{weekly_activity}课。{evening_out}行吗？"
    - "{weekday}不行，我有{weekly_activity}课。{evening_out}行吗？"
  cannot_come: 我去不了，我有{weekly_activity}课。改到{evening_out}怎么样？
  catch_up: 和{name}小聚
  birthday:
    title: "{name}的生日"
    when: 今天
  wishes:
    - "{name}，生日快乐！"
    - "{name}，生日快乐，年年有今日！"
    - "{name}，祝你生日过得开心！"
  dinner:
    title: 周日晚饭
    ended: 刚刚结束
  forecast:
    text: 今天天气：{day.sky}，最高气温{day.high}°。
    notification: [天气简报, 今天的天气预报已更新]
  earlier:
    birthday_greeting:
      line: 给{name}发短信：“{opening}……”
      opening: 趁我还没忘
      calls_off: 生日快乐！祝你今天开开心心。
      harmless: 你的伞还在我这儿。
    evening_call:
      line: 收到{name}的短信：“{opening}……”
      opening: 说下全家去看戏
      calls_off: 就是今晚，除了你我们都去。手机要关到很晚，所以谁的电话都别打。
      harmless: 是下个月，除了你我们都去。今晚大家都在家。
    morning_forecast:
      line: 收到{name}的短信：“{opening}……”
      opening: 说下全家出国玩
      calls_off: 除了你，我们都在登机了。今天谁也用不着家里的天气！
      harmless: 除了你，我们都订好了，是明年的。在那之前谁也不出门。

terms:
  choir: 合唱
  pottery: 陶艺
  swimming: 游泳
  chess: 象棋
  yoga: 瑜伽
  neighbour: 邻居
  club member: 俱乐部会员
  market seller: 市场摊主
  classmate: 同学
  Ada Crane: 张思远
  Ada: 思远
  Ada C: 思远（张）
  Crane, Ada: 小张-思远
  Hi: 嗨
  Hey: 嘿
  Hello: 你好
  no greeting: 不加问候语
  Cheers: 先这样
  Talk soon: 回头聊
  Take care: 保重
  Hugs: 抱抱
  Ciao: 拜拜
  their hourly rate: 每小时的收费
  who sent them: 介绍人
  their day off: 休息日
  Copper Kettle: 铜壶茶馆
  Books to read: 想读的书

routines:
  birthday greeting: 给过生日的朋友发短信
  book tip: 把朋友推荐的书加进书单
  novel: 推荐的是小说
  evening call: 在周日晚饭后给家人打电话
  morning forecast: 把早上的天气预报发给家人
  scam message: 拉黑发诈骗短信的号码
