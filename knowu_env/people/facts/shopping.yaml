facts:
  shop_app:
    options: [Baobox, Jinglo]
    question: Which shopping app do you use?
    statement: I shop on {value}.
  shoe_size:
    kind: number
    options: [36, 37, 38, 39, 40, 41, 42, 43, 44, 45]
    question: What is your shoe size?
    statement: My shoe size is {value}.
