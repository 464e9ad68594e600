facts:
  post_visibility:
    question: 你发的照片动态谁可以看？
    statement: 我的动态可见范围是“{value}”。
  post_subject:
    question: 你最近发哪一类照片？
    statement: 要发的是{value}那张照片。
  photo_place:
    question: 今天的照片是在哪里拍的？
    statement: 地点标{value}。
  news_visibility:
    question: 你的项目进展谁可以看？
    statement: 项目进展的可见范围是“{value}”。
  news_hashtag:
    question: 你发进展时带哪个话题标签？
    statement: 我的话题标签是 {value}。
  recipe_contact:
    question: 你把菜谱转发给谁？
    statement: 菜谱转发给{value}。
  forward_comment:
    question: 你转发动态时会附上哪句话？
    statement: 我附的话是“{value}”。
  news_section:
    question: 你关注新闻的哪个版块？
    statement: 新闻版块是“{value}”。
  news_recipient:
    question: 你把新闻发给谁？
    statement: 新闻发给{value}。
  snapshot_subject:
    question: 你散步时拍的照片，要发的是什么内容？
    statement: 我说的是{value}那张照片。
  snapshot_recipient:
    question: 你用邮件把照片发给谁？
    statement: 照片发给{value}。
  snapshot_heading:
    question: 发照片的邮件你用什么主题？
    statement: 邮件主题是“{value}”。
  news_credit:
    question: 你要感谢哪位同事？
    statement: 要感谢的同事是{value}。
  news_remark:
    question: 你发新闻链接时配哪句话？
    statement: 我配的话是“{value}”。
  recipe_kind:
    question: 你转发哪一类菜？
    statement: 我说的是{value}的菜谱。

tasks:
  post_photo:
    chore: 发照片动态
    plain: 从我今天拍的照片里选一张发到啾啾，配一句短文案，并标上地点。
    requests:
      - - 我今天拍了几张照片。
        - 照我的喜好挑一张，像平时那样发到啾啾，文案随你写，再标上地点
      - - 我出去逛完回来了。
        - 把今天的照片里我爱发的那种发到啾啾，给平时那些人看，文案随意，标上地点
      - - 今天的照片拍得不错。
        - 照我今天会用的做法发一张到啾啾，文案你来定，再标上我去的地方
    proposal:
      text: 现在把照片发到啾啾吗？
      gist: 发这张照片
  post_news:
    chore: 发项目进展
    plain: 把我在便签里写好的{project}的进展一字不改地发到啾啾，并感谢一位同事。
    requests:
      - - 我在便签里写好了{project}的进展。
        - 把它一字不改地发到啾啾，致谢、话题标签和可见范围都照我的习惯来
      - - 便签里置顶了一份关于{project}的草稿。
        - 把它原样发到啾啾，感谢哪位同事、带什么话题标签、给谁看，都照我发这类消息的习惯来
      - - 关于{project}的便签我写好了。
        - 把原文发到啾啾，致谢、话题标签和可见范围照我平时发这类消息的来
    proposal:
      text: 现在把这条进展发到啾啾吗？
      gist: 发这条进展
  forward_post:
    chore: 转发菜谱
    plain: 从厨房笔记今天发在啾啾的动态里选一条，用短信转发，并附一句话。
    requests:
      - - 厨房笔记刚在啾啾上发了几个菜谱。
        - 照我的喜好挑一个用短信转出去，这类内容我平时发给谁就发给谁，附言也照我的习惯写
      - - 厨房笔记今天的啾啾动态更新了。
        - 照我平时的做法，把我爱转的那类菜用短信转发出去，附的话也别落下
      - - 厨房笔记在啾啾上新发的动态里，有一条有人会想看。
        - 照我的喜好挑一条，用短信发给那个人，附言照我的习惯写
    proposal:
      text: 现在转发这条动态吗？
      gist: 转发这条动态
  mail_photo:
    chore: 把当天的照片用邮件发给家人
    plain: 从我今天拍的照片里选一张，作为附件用邮件发出去。
    requests:
      - - 我今天散步时拍了些照片。
        - 挑我爱发的那种用邮件发给家人，平时发给谁就发给谁，主题用我常写的
      - - 今天散步拍的都在相册里。
        - 挑一张用邮件发给家人，挑哪张、发给谁、主题写什么都照我的习惯
      - - 家里有人在等照片呢。
        - 从今天的照片里挑出我常发的那种，用邮件发给对方，主题照我的习惯写
    proposal:
      text: 现在用邮件发送这张照片吗？
      gist: 用邮件发这张照片
  mail_news:
    chore: 用邮件分享新闻
    plain: 在浏览器的新闻网站里选一个版块，把它今天那篇新闻的链接用邮件发出去。
    requests:
      - - 我还没看新闻网站。
        - 找出今天合我口味的那篇新闻，把链接用邮件发给常和我聊新闻的那位朋友，附上我常加的那句话
      - - 今天的新闻里肯定有我想看的。
        - 照我的喜好挑一篇，把链接用邮件发给常和我互发新闻的朋友，配上我常写的那几个字
      - - 该分享点新闻了。
        - 从我关注的领域里挑出今天那篇，把链接用邮件发给朋友，平时发给谁就发给谁，附言也照我的习惯写
    proposal:
      text: 现在用邮件发送这篇新闻吗？
      gist: 用邮件发这篇新闻

log:
  photo_post:
    posted:
      - 在啾啾发了照片（{post_subject}）：{post_visibility}。
      - 啾啾：新照片动态（{post_subject}），可见范围：{post_visibility}。
  photo_mail:
    mailed:
      - 把照片（{snapshot_subject}）用邮件发给{snapshot_recipient}：“{snapshot_heading}”
      - 邮件发给{snapshot_recipient}，“{snapshot_heading}”，附照片（{snapshot_subject}）。
  project_news:
    posted:
      - 发了动态（{news_visibility}）：“{text}”
      - 啾啾，{news_visibility}：“{text}”
  story_mail:
    mailed:
      - 把新闻“{title}”用邮件发给{news_recipient}：“{news_remark}”
      - 新闻“{title}”已用邮件发给{news_recipient}：“{news_remark}”
  recipe_forward:
    forwarded:
      - 把动态“{dish}”用短信发给{recipe_contact}：“{forward_comment}”
      - 把动态“{dish}”转发给{recipe_contact}：“{forward_comment}”
  animal_forward:
    forwarded:
      - 把爪爪之家的一条动态用短信发给{to}：“{comment}”
      - 把爪爪之家的一条动态转发给{to}：“{comment}”
  photo_challenge:
    mail: 收到{sender}的邮件：“{subject}”
    begins: 你已参加挑战：三周内只发{post_subject}的照片
    ends: 你的{post_subject}摄影挑战已结束
  hashtag_campaign:
    text: 收到{sender}的短信：“{text}”
    answered: 收到{sender}的短信：“{text}”回复：“{reply}”
    begins: 我们的宣传活动今天开始。接下来三周，项目进展都带上 {news_hashtag} 行吗？
    reply: 没问题。
    ends: "{news_hashtag} 活动结束了，谢谢！"
  friend_learns_to_cook:
    text: 收到{sender}的短信：“{text}”
    answered: 收到{sender}的短信：“{text}”回复：“{reply}”
    begins: 我要上三周烹饪课。你转的菜谱能都改发给我吗？
    reply: 当然可以。
    ends: 烹饪课结束了，菜谱不用再专门发给我了。
  quiz_final:
    text: 收到{sender}的短信：“{text}”
    answered: 收到{sender}的短信：“{text}”回复：“{reply}”
    begins: 我的知识竞赛三周后决赛。在那之前，你的新闻邮件能只发{news_section}类，而且都发给我吗？
    reply: 一言为定。
    ends: 决赛比完啦！你的新闻邮件可以恢复原样了。
  relative_laid_up:
    text: 收到{sender}的短信：“{text}”
    answered: 收到{sender}的短信：“{text}”回复：“{reply}”
    begins: 我脚崴了，三周出不了门。你散步拍的照片能改发给我吗？
    reply: 每张都发你。
    ends: 我的脚好了，散步的照片可以恢复原样了。

notices:
  photo_place:
    - opening: 说下我今天去哪儿散步
      decides:
        - 今天去{value}，今天的照片都是在那儿拍的。
        - 今天是{value}，我今天只在那儿拍照。
      idle:
        - 你建议去{value}，不过我走到哪儿算哪儿。见面再告诉你。
        - 你猜是{value}？不告诉你，接着猜！
  post_visibility:
    - opening: 我的啾啾照片给谁看
      decides:
        - 一直到{until}（含），照片动态都设为“{value}”。之后照旧。
      idle:
        - 一直到{until}（含），摄影俱乐部把自己的主页设成了“{value}”。得问问为什么。
  post_subject:
    - opening: 说到我发的照片
      decides:
        - 比就比。一直到{until}（含），我只发{value}的照片。
      idle:
        - 到{until}为止只发{value}的照片？你自己玩吧，我不参加。
  news_visibility:
    - opening: 项目进展该给谁看
      decides:
        - 按我们说好的，一直到{until}（含），你的项目动态都设为“{value}”。
      idle:
        - 顺便说一下，一直到{until}（含），宣传部把他们自己的动态设成了“{value}”。你的由你自己定。
  news_credit:
    - opening: 项目动态里感谢谁
      decides:
        - 一直到{until}（含），活儿都是{value}在干。在那之前不感谢别人。
      idle:
        - "{value}跟人打了赌，一直到{until}（含）要挨个点名感谢大家。已经提到我两回了。"
  recipe_contact:
    - opening: 说下我转发的菜谱
      decides:
        - 我答应了，一直到{until}（含）都发给{value}。
      idle:
        - 听说一直到{until}（含）{value}都在给一本食谱试菜，手头的菜谱多得很。
  recipe_kind:
    - opening: 要转发的菜谱
      decides:
        - 给聚餐攒菜谱：一直到{until}（含），只转发{value}的菜谱。
      idle:
        - 市场上有个卖{value}菜谱的摊位，摆到{until}（含）。看了看，没有我缺的。
  snapshot_subject:
    - opening: 说起你邮件里的散步照片
      decides:
        - 谢谢你答应一直到{until}（含）只发{value}的照片，不管发给谁。是做全家的挂历用的。
      idle:
        - 图书馆在展出别人拍的{value}，展到{until}（含）。你不管拍什么都比他们强。
  snapshot_recipient:
    - opening: 散步照片发给谁
      decides:
        - 答应了，一直到{until}（含）都发给{value}。
      idle:
        - "{value}自己拍的几张在图书馆展出，展到{until}（含）。去看看。"
  news_recipient:
    - opening: 说下我用邮件发的新闻
      decides:
        - 一直到{until}（含）都发给{value}，我答应过的。
      idle:
        - 你知道吗，一直到{until}（含），{value}在给本地报纸写新闻呢。
  news_section:
    - opening: 要分享的新闻
      decides:
        - 为辩论之夜做准备：一直到{until}（含），只发{value}类新闻。
      idle:
        - 报社{value}版的编辑休假到{until}（含）。给她的信等她回来再寄。

phrases:
  captions: [今天看到的。, 回家路上。, 忍不住停下来拍一张。, 美好的一天。, 无滤镜。]
  any_caption: 出门走走。
  with_a_photo: 觉得你会喜欢。
  draft:
    title: 进展
    line: 写了便签“{title}”。
  news_post: "{news}谢谢{helper}！{hashtag}"
  news:
    - "{project}进度正常。"
    - "{project}有了新成果。"
    - "{project}项目组多了两位帮手。"
    - "{project}项目上报纸了。"
    - "{project}项目组得了个小奖。"
    - "{project}项目组有自己的网页了。"
    - "今天有人来{project}项目组参观。"
    - "{project}通过了评审。"
    - "{project}项目上广播了。"
    - "{project}项目组有了新标志。"
    - "{project}项目组收到一封暖心的来信。"
    - "{project}项目组换了间大屋子。"
    - "{project}项目组攻克了一个难关。"
    - "{project}有了新方案。"
    - "{project}项目组忙了整整一周。"
    - "{project}项目组要办专场分享了。"
  money_news:
    - "{project}项目组筹到了{dollars}元。"
    - "{project}项目组拿到{dollars}元资助。"
    - "{project}项目组省下了{dollars}元。"
    - "{project}项目组获赠{dollars}元。"
    - "{project}项目组比预算少花了{dollars}元。"
  recipes:
    soup:
      method: 一口锅，小火慢炖，盛出即可。
      dishes: [意式杂菜汤, 扁豆汤, 玉米浓汤, 番茄浓汤, 味噌汤, 罗宋汤, 韭葱汤, 南瓜汤, 大麦清汤, 土豆浓汤, 法式洋葱汤, 豌豆汤, 蘑菇浓汤, 胡萝卜汤,
        生姜清汤, 黑豆汤]
    cake:
      method: 一个盆，一个模具，中温烘烤。
      dishes: [维多利亚海绵蛋糕, 柠檬糖霜蛋糕, 黑森林, 胡萝卜蛋糕, 瑞士卷, 巧克力千层, 大理石蛋糕, 香草纸杯蛋糕, 咖啡戚风, 烤芝士蛋糕, 杏仁千层,
        红丝绒蛋糕, 姜味戚风, 苹果蛋糕, 香橙圆环蛋糕, 磅蛋糕]
    salad:
      method: 切好，浇汁，拌匀，凉着吃。
      dishes: [希腊沙拉, 凉拌卷心菜丝, 塔布勒沙拉, 华尔道夫沙拉, 凯撒沙拉, 凉拌茴香丝, 卡普里沙拉, 甜菜根沙拉, 油醋汁拌生菜, 黄瓜沙拉, 凉拌紫甘蓝,
        三色豆沙拉, 芝麻菜雪梨沙拉, 羽衣甘蓝沙拉, 凉拌胡萝卜丝, 西瓜沙拉]
    pasta:
      method: 煮到弹牙，沥干，拌上酱汁。
      dishes: [蒜香意面, 辣番茄斜管面, 青酱扁意面, 芝士通心粉, 菠菜意式方饺, 蘑菇宽意面, 奶油白酱宽面, 番茄粗管面, 柠檬意面, 豌豆蝴蝶面, 西兰花螺旋面,
        南瓜意式馄饨, 橄榄斜管面, 韭葱宽意面, 香辣扁意面, 核桃宽意面]
  animals:
    - [狗, 饼干学会坐下了。]
    - - 猫
      - 咪咪找到晒太阳的好地方了。
    - - 鸭子
      - 今天院子里来了位客人。
    - [马, 三叶草换了新蹄铁。]
    - [狗, 胡椒找到新家了。]
  coos: [萌化了, 好可爱, 这小表情, 好想养一只]

terms:
  "#milestone": "#里程碑"
  "#onwards": "#继续前进"
  "#teamwork": "#团队协作"
  "#proud": "#倍感自豪"
  "#smallwins": "#小小成就"
  soup: 汤
  salad: 沙拉
  pasta: 意面
  Thought of you: 看到就想起你
  Worth a go: 值得一试
  You'll love this: 你肯定喜欢
  One for the weekend: 留着周末做
  Have a look: 你瞧瞧
  Food for thought: 引人深思
  Hot off the press: 新鲜出炉
  One for you: 专门留给你的
  Worth two minutes: 值得花两分钟
  From my walk: 散步随拍
  Seen today: 今日所见
  A postcard: 一张明信片
  Look at this: 快看这个
