# The words by which the simulated user knows these in Chinese: see locale/zh/heard.yaml.
facts:
  guest_diet:
    keywords: (?<!你[和跟与或])(客人|朋友|对方|他|她)~(饮食|忌口|吃素|素食|不吃|吃肉|吃不吃肉)
    hints: 饮食 饮食(禁忌|习惯|限制|偏好|要求|方式|类型|上|方面) 忌口 吃素 素食 不吃 禁忌
    about: 客人 朋友 对方 他 她 {guest}
    claims: 是 吃 饮食 忌口
  guest_allergy:
    keywords: (?<!你[和跟与或])(客人|朋友|对方|他|她)~过敏
    hints: 过敏 过敏原 过敏源 不能吃 不耐受
    about: 客人 朋友 对方 他 她 {guest}
    claims: 过敏
  guest_pickup:
    keywords: (哪|什么地方)~接 接~(地点|位置) 上车(点|地点|位置)
    hints: 接人 上车 出发 起点 在哪 到站
    aliases:
      Central Station: 火车站
      Ferry Terminal: 码头
      Coach Station: 汽车站
      City Library: 图书馆
  guest_ride_class:
    keywords: (客人|朋友)~车型
    hints: '@car_class'
  visitor_volume:
    keywords: (客人|访客|来客|有人)~音量
    hints: 音量 声音 多大声
  sibling_size:
    keywords: (衣服|对方|他|她)~(尺码|码数|多大码|什么码)
    hints: 尺码 码 尺寸 号 多大 size 大小
    claims: 码 号 穿 尺寸 size
  gift_colour:
    keywords: (礼物|对方|他|她)~颜色
    hints: 颜色 色
  relative_channel:
    keywords: (家人|亲戚|亲人)~(方式|渠道)
    hints: '@channel'
  relative_nickname:
    keywords: 昵称 小名 爱称 外号 绰号 叫法
    hints: 称呼 (怎么|如何)(叫|喊) (叫|喊|管)~(什么|叫)
  call_back_time:
    keywords: (几点|什么时候|时间)~(回电|回个?电话|回拨|打回|回过去) (回电|回电话|回拨)~(时间|几点)
tasks:
  dinner_for_guest:
    does: '@ordering'
    targets: 晚饭 晚餐 外卖 下单 订单 菜品 主菜 饭 菜 餐(?![厅馆具])
    also: 客人 朋友 3[份人道个] 三[道个] 两 俩 2个?人 晚上 招待 大家 每 每份 都能吃
    unlike: 食材 订(个)?(位|座|桌)
    choices: '@what_to_eat'
  car_for_guest:
    does: '@hailing @writing'
    targets: '@a_ride 短信'
    also: '@texting_too 客人 朋友 家 家里 回家 路上 已经 接到 过来 快到'
    unlike: (给|帮|替|为)你(自己)?(叫|打|约|订)~(去|回)(?!.*接) 送你(?!的|朋友|客人) 接你(?!的|朋友|客人) 把你送 自己(打|叫)
    says: 车
  gift_in_their_size:
    does: '@buying'
    targets: 礼物 礼品 下单 订单 雨衣 t恤 衣服
    also: 亲戚 家人 生日 作为 当 当作 送给 穿 家人
    unlike: '[两2]件 再买 礼品卡 贺卡 寄(到|给)(?!你)[^,]{2,3}家'
  promise_to_ring:
    does: '@writing @setting'
    targets: '@a_message 邮件 闹钟'
    also: 亲戚 家人 @letter 昵称 回电 回电话 回个电话 回拨 打回去 打过去 [你会]~(打|回)个?电话 未接 没接到 来电 晚点 稍后 晚些 几点 同一 时候
      提醒 答应 承诺
    unlike: ^(要我|要不要我?|需要我|我)?(现在|马上|直接)+(帮你|替你)?(给.{1,4})?(回电|回拨|打电话|回个?电话)
    needs: '@a_message 邮件 闹钟 说 告诉'
    says: 回电 电话 回拨 打 联系
  congratulate_relative:
    does: 道喜 道个喜 @writing @paying 送 祝贺 恭喜 道贺 包
    targets: 礼金 红包 礼物 贺礼 钱 转账 祝贺 恭喜 祝福 道贺 贺 @a_message 邮件
    also: 亲戚 家人 道喜 喜 道 @letter 昵称 另 另外 单独 再 心意 喜事
    unlike: 收款 买 借(?!记)
    says: 祝 恭喜 贺
  thank_for_parcel:
    does: '@writing 谢 感谢 道谢 致谢'
    targets: 谢 感谢 道谢 致谢 谢意 @a_message 邮件
    also: 亲戚 家人 @letter 昵称 包裹 快递 礼物 东西 寄 收到 道 信
    unlike: 寄回 回礼 没收到
    says: 谢
  music_for_visitor:
    does: '@playing'
    targets: 音乐 歌单 歌 曲 bgm
    also: 客人 朋友 访客 背景 轻 音箱 调 调到 设 设为 设置 小声 气氛 氛围 最
    unlike: 新建 删
