# The words by which the simulated user knows these in Chinese: see locale/zh/heard.yaml.
facts:
  payment_method:
    keywords: '@how_to_pay'
    hints: '@pay_hints'
  wallet_method:
    keywords: '@how_to_pay (哪个|什么)账户 资金来源'
    hints: '@pay_hints 账户 (从|走)哪 扣'
  family_gift:
    keywords: (亲戚|家人|亲人|亲属)~(多少|金额)
    hints: 红包 礼金
    about: 亲戚 家人 亲人 亲属 家里 {lucky[family_gift].name} {relative}
  friend_gift:
    keywords: 朋友~(多少钱|金额|发多少|转多少|给多少|包多少)
    hints: 红包 礼金
    about: 朋友 好友 {lucky[friend_gift].name}
  loan_amount:
    keywords: 借(?!记)~(多少|金额)
    hints: 缺口 差多少
  loan_channel:
    keywords: 借钱~(方式|渠道)
    hints: '@channel 开口'
    aliases:
      Wallet request: 收款 钱包
  loan_promise:
    keywords: (什么时候|何时|多久|哪天|几号|怎么)~还(?![是有要]) 还(款|钱)~(时间|日期|期限|计划|方式|承诺) 归还
    hints: 还款 还钱 什么时候 何时 期限 承诺 偿还
    claims: 还 承诺 答应
    aliases:
      on payday: 发工资 发薪
      in two instalments: 分2次 分两期 分期 两期 两笔
tasks:
  send_gifts:
    does: '@paying 发 送 包'
    targets: 红包 礼金 钱 转账 两笔 礼物 贺礼 份子
    also: 亲戚 朋友 家人 两 俩 2个?[人位] 位 人 祝贺 庆祝 心意 作为 当
    unlike: 收款 借(?!记) 买 卡片 贺卡 礼品卡 短信 消息 向~(收|要)
  ask_for_loan:
    does: '@writing 借(?!记) 开口 发起 请求 问 求助 提'
    targets: 借(?!记) 请求 收款 @a_message 邮件
    also: 家里 家人 @letter 还 还钱 还款 归还 还清 承诺 答应 保证 周转 应急 找 能不能 什么时候 时间 说清
    unlike: 借给(?!你) 转给 转账 给~转 给[^,借]{1,4}发\d+元(?!.*(借|请求|收款)) 贷款 银行 借出
    says: 借(?!记) 周转 还
  pay_rent:
    does: '@paying'
    targets: 房租 租金 账单 月租 租 付款
    also: 本月 这个月 当月 月 月份 这期 本期 到期 房东 按时 待付 待缴 未付 应付 全额 清
    unlike: 发给 发到 转发 下个?月 提前 预付 自动
    rivals: 电费 水费 燃气 话费 网费 物业费 会员 信用卡账单 保险 宽带 停车
  split_dinner:
    does: 收 发起 发 发送 要(?=回|一半|[他她]) aa 平摊 分摊 均摊 分账 平分 请求 分 摊
    targets: 收款 一半 饭钱 aa 请求 账单 餐费 那份 饭费 50% 半
    also: 晚饭 晚餐 饭 餐 顿 聚餐 找 回 回来 应付 该出 该付 份 对半 部分 制 单 消费
    unlike: 转给 给~转 付给 全额 全部 全款 短信 消息
    rivals: 打车 车费
