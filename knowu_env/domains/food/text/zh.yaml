facts:
  allergies:
    question: 你对哪些食物过敏？
    statement: "我对{value}过敏。"
    statements: {nothing: 我没有过敏的东西。}
  diet:
    question: 你有饮食禁忌吗，比如不吃肉？
    statement: "我吃{value}。"
    statements: {no pork: 我不吃猪肉。, anything: 我不忌口，什么都吃。}
  spice_level: {question: 你喜欢吃多辣？, statement: "辣度选{value}。"}
  meal_budget: {question: 这顿饭的预算是多少？, statement: "连配送费在内，最多花{value}。"}
  food_app: {question: 你用哪个外卖平台？, statement: "我点外卖用{value}。"}
  delivery_address: {question: 要送到哪里？, statement: "送到我存的“{value}”这个地址。"}
  dinner_address: {question: 晚饭送到哪里？, statement: "晚饭送到我存的“{value}”这个地址。"}
  favourite_restaurant: {question: 你最喜欢哪家餐厅？, statement: "我喜欢的餐厅是{value}。"}
  order_remark: {question: 你点外卖时写什么备注？, statement: "订单备注写“{value}”。"}
  usual_drink: {question: 你想喝什么？, statement: "我要喝{value}。"}
  drink_size: {question: 饮料要多大杯？, statement: "杯型选{value}。"}
  sweetness: {question: 饮料要多甜？, statement: "甜度选{value}。"}
  lunch_limit: {question: 今天午饭最多能花多少钱？, statement: "午饭连配送费在内，不能超过{value}。"}

tasks:
  order_lunch:
    chore: 点午饭
    plain: 给我点一份主菜当午饭。
    requests:
      - [我有点饿了。, 给我点份午饭]
      - [今天没空做饭。, 给我叫份午饭外卖]
      - [到午饭点了。, 点一份合我口味的午饭外卖]
    proposal: {text: 要我现在帮你点午饭吗？, gist: 点午饭}
  order_drink:
    chore: 点饮料
    plain: 给我点一杯饮料，别的不要。
    requests:
      - [我想提提神。, 点一杯我这种时候爱喝的饮料]
      - [这个下午真难熬。, 点一杯我爱喝的]
      - [我渴了。, 照我的习惯点杯饮料送过来]
    proposal: {text: 要我现在帮你点常喝的饮料吗？, gist: 点饮料}
  budget_dinner:
    chore: 点晚饭
    plain: 给我点一份主菜当晚饭。
    requests:
      - [我不想做饭。, 点份不超我预算的晚饭，选哪家店、写什么备注都照我的习惯]
      - [冰箱空了。, 按今晚的预算点份晚饭，店照我的习惯选，给骑手的备注也写上]
    proposal: {text: 要我现在帮你点晚饭吗？, gist: 点晚饭}
  thrifty_lunch:
    chore: 按预算点午饭
    plain: "给我点一份{restaurant}的主菜。要是我用的平台会超预算，就换另一个。"
    requests:
      - ["午饭我想吃{restaurant}。", 在我常用的平台点一份主菜，要是会超预算就换另一个平台]
      - ["中午就吃{restaurant}了。", 给我点一份主菜，除非超预算，否则就用我常用的平台]
  friday_takeaway:
    chore: 点周五的晚饭
    situations: [提醒“周五晚饭”弹了出来。, 手机刚刚显示了提醒“周五晚饭”。]
    proposal: {text: "要我帮你点{favourite_restaurant}的周五晚饭吗？", gist: 点晚饭}

log:
  lunch_order:
    ordered:
      - "在“{order.app}”点了{order.restaurant}的{dish}，送到{order.address.label}，{total}，{order.payment}。{remark}"
      - "{order.app}：{dish}，{order.restaurant}，送到{order.address.label}。实付{total}，{order.payment}。{remark}"
  friday_takeaway:
    trigger: 提醒：“周五晚饭”。

notices:
  spice_level:
    - party: 云雀港社区医院
      opening: 吃辣与您的肠胃
      decides: ["服药期间，到{until}为止，每餐请点“{value}”。之后可照常饮食。"]
      idle: ["您的检查结果正常，吃多辣都可以。“{value}”饮食手册是给结果异常的人看的，到{until}为止可在前台领取。"]
    - opening: 说到那个吃辣挑战
      decides: ["算我一个。到{until}为止，我每顿都点“{value}”。"]
      idle: ["到{until}为止顿顿“{value}”？你自己享受吧，我还是照我的来。"]
  sweetness:
    - opening: 饮料的甜度
      decides: ["到{until}为止，每杯都试试“{value}”，之后恢复原样。"]
      idle: ["那篇文章的作者到{until}为止每杯都要试“{value}”。她试她的，我可不试。"]
  favourite_restaurant:
    - opening: 说下晚饭点哪家
      decides: ["被你说动了。到{until}为止，我只点{value}。"]
      idle: ["我知道你特别推崇{value}，他家的优惠也到{until}才结束，不过我不打算换。"]
  food_app:
    - opening: 外卖优惠券
      decides: ["我的券{until}到期，到那天为止全都在{value}点。"]
      idle: ["{value}的券（{until}到期）送给邻居了，他们更用得上。"]
  meal_budget:
    - opening: 今晚的饭钱
      decides: ["晚饭连配送费最多{value}。"]
      idle: ["上周晚饭控制在{value}以内。今晚的上限不一样，到时候心里算一下。"]
  lunch_limit:
    - opening: 午饭钱
      decides: ["今天连配送费最多{value}。"]
      idle: ["昨天的上限是{value}。今天还剩多少，还没算。"]
  friday_takeaway:
    - opening: 说下这周的晚饭
      decides: ["咱俩可说好了：一直到{until}（含），每周五那顿固定的外卖谁都不点。"]
      idle: ["我家灶台{until}之前修不好，天天啃沙拉。你吃了什么，回头告诉我。"]

phrases:
  diets: {vegan: 只吃纯素, vegetarian: 只吃蛋奶素, pescatarian: 鱼可以，不要肉, no pork: 不要猪肉}
  allergy: "对{}过敏"
  invitation:
    title: "去{host}家吃晚饭"
    line: "在日历中添加了“{title}”。"
    reminder: 周五晚饭
    seen: "“{title}”，{day} {time}"

surprises:
  dish_sold_out: {says: 今日售罄, course: 要是哪道菜卖完了，就另找一道适合我的。}
  drink_sold_out: {course: "{value}卖完了。"}
  restaurant_closed: {says: 今日休息, course: "{value}今天不营业。"}

terms:
  Leave it at the door: 放门口
  Call when you arrive: 到了打电话
  No cutlery: 不要餐具
  Extra napkins: 多给点纸巾
  Do not ring the bell: 不要按门铃

routines:
  friday takeaway: 点周五的晚饭
