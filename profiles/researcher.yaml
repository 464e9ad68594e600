name: Maya Lindqvist
group: expert
age: 38
phone: (415) 555-0188
email: maya.lindqvist@post.example
occupation: machine-learning researcher
workplace: Lab
project: speech benchmark
places:
  Home: 223 Harbour Way
  Lab: 220 Kestrel Drive
  Library: 76 Tannery Walk
contacts:
- name: Isaac Gao
  relation: partner
  circle: family
  phone: (415) 555-0138
  email: isaac.gao@letters.example
  birthday: '1985-04-10'
- name: Miguel Medina
  relation: sibling
  circle: family
  phone: (415) 555-0121
  email: miguel.medina@post.example
  birthday: '1982-09-21'
- name: Thomas Yilmaz
  relation: parent
  circle: family
  phone: (415) 555-0169
  email: thomas.yilmaz@post.example
  birthday: '1959-11-03'
- name: Yara Mbeki
  relation: cousin
  circle: family
  phone: (415) 555-0185
  email: yara.mbeki@post.example
  birthday: '1981-11-16'
- name: Helen Costa
  relation: old friend
  circle: friends
  phone: (415) 555-0167
  email: helen.costa@post.example
- name: Amara Walsh
  relation: neighbour
  circle: friends
  phone: (415) 555-0120
  email: amara.walsh@post.example
- name: Tessa Jensen
  relation: friend
  circle: friends
  phone: (415) 555-0150
  email: tessa.jensen@post.example
- name: Anika Tanaka
  relation: friend
  circle: friends
  phone: (415) 555-0161
  email: anika.tanaka@post.example
- name: Uma Castillo
  relation: head of lab
  circle: work
  phone: (415) 555-0184
  email: uma.castillo@post.example
- name: Naomi Becker
  relation: postdoc
  circle: work
  phone: (415) 555-0113
  email: naomi.becker@inbox.example
- name: Rosa Romano
  relation: doctoral student
  circle: work
  phone: (415) 555-0153
  email: rosa.romano@letters.example
- name: Wei Dang
  relation: lab administrator
  circle: work
  phone: (415) 555-0158
  email: wei.dang@post.example
traits:
  education: postgraduate
  income: low
  household: shared
  area: small town
  first_language: English
  schedule: regular
  phone_skill: high
  domain_skill: high
  assistant_experience: high
  english_fluency: medium
  typos: false
  jargon: false
  voice: polite
  patience: 3
  rambles: false
  emoji: false
  capitals: true
  wanted_detail: medium
  formality: high
  directness: low
  humour: medium
  particular: false
  decision_style: deliberate
  risk_tolerance: medium
  price_sensitivity: high
  brand_loyalty: high
  planning: ahead
  approves_first: false
  question_tolerance: low
  forgiving: true
  trust_in_assistants: medium
  privacy_concern: medium
  font_scale: 100
  dark_theme: false
  hearing: good
  dexterity: good
  memory: good
habits:
- focus_block
- late_reading
- low_battery
- weekly_report
facts:
  allergies:
  - shellfish
  diet: pescatarian
  spice_level: Medium
  meal_budget: 14
  food_app: Tuantuan
  delivery_address: Lab
  dinner_address: Home
  payment_method: Credit card
  favourite_restaurant: Basil Canoe
  order_remark: No cutlery
  usual_drink: Iced Americano
  drink_size: Small
  sweetness: No sugar
  wake_time: "06:30"
  weekend_wake_time: "08:45"
  alarm_sound: Chimes
  alarm_lead: 60
  night_brightness: 20
  night_ring_volume: 0
  night_alarm_volume: 50
  absence_contact: Wei Dang
  absence_channel: mail
  sign_off: Talk soon
  contact_name_style: Sam Reed
  service_label: Services
  catch_up_time: "19:15"
  catch_up_length: 90
  catch_up_place: Harbour Park
  reminder_minutes: 5
  bill_folder: Documents/Household
  bill_name_style: 2025-07 water
  receipt_contact: Rosa Romano
  receipt_copy: Miguel Medina
  report_recipient: Rosa Romano
  commute_mode: bicycle
  shop_app: Jinglo
  shoe_size: 38
  post_visibility: Close friends
