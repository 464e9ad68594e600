shop_app:
  cues: ["(shopping|shop) (apps?|sites?|platforms?)|(where|app) ~ shop(ping)?|online (store|shop)"]
  hints: ["apps?|platform|store"]
shoe_size:
  cues: ["size ~ (shoes?|feet|trainers|sneakers)|shoes? ~ size"]
  hints: [size]
