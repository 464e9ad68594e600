name: Lin Xiaoyu
group: young
age: 20
phone: (415) 555-0188
email: lin.xiaoyu@post.example
occupation: geography student
workplace: Campus
project: river survey
places:
  Home: 20 Canal Road
  Campus: 82 Willow Close
  Library: 190 Elm Crescent
contacts:
- name: Hassan Gao
  relation: parent
  circle: family
  phone: (415) 555-0112
  email: hassan.gao@post.example
  birthday: '1977-01-09'
- name: Clara Costa
  relation: sibling
  circle: family
  phone: (415) 555-0144
  email: clara.costa@inbox.example
  birthday: '2012-10-24'
- name: Kenji Romano
  relation: grandparent
  circle: family
  phone: (415) 555-0183
  email: kenji.romano@post.example
  birthday: '1952-08-22'
- name: Julia Moreau
  relation: cousin
  circle: family
  phone: (415) 555-0178
  email: julia.moreau@inbox.example
  birthday: '2001-12-16'
- name: Tessa Kaplan
  relation: old friend
  circle: friends
  phone: (415) 555-0174
  email: tessa.kaplan@post.example
- name: Ingrid Walsh
  relation: neighbour
  circle: friends
  phone: (415) 555-0114
  email: ingrid.walsh@inbox.example
- name: Marco Zhou
  relation: friend
  circle: friends
  phone: (415) 555-0181
  email: marco.zhou@letters.example
- name: Nikhil Andersen
  relation: friend
  circle: friends
  phone: (415) 555-0120
  email: nikhil.andersen@letters.example
- name: Chen Eriksen
  relation: supervisor
  circle: work
  phone: (415) 555-0132
  email: chen.eriksen@inbox.example
- name: Camille Liu
  relation: tutor
  circle: work
  phone: (415) 555-0192
  email: camille.liu@inbox.example
- name: Thomas Yilmaz
  relation: lab partner
  circle: work
  phone: (415) 555-0172
  email: thomas.yilmaz@inbox.example
- name: Gabriel Huang
  relation: course coordinator
  circle: work
  phone: (415) 555-0135
  email: gabriel.huang@inbox.example
traits:
  education: vocational
  income: medium
  household: shared
  area: small town
  first_language: English
  schedule: hectic
  phone_skill: high
  domain_skill: low
  assistant_experience: low
  english_fluency: high
  typos: true
  jargon: true
  voice: casual
  patience: 4
  rambles: true
  emoji: true
  capitals: false
  wanted_detail: low
  formality: high
  directness: low
  humour: low
  particular: false
  decision_style: deliberate
  risk_tolerance: medium
  price_sensitivity: low
  brand_loyalty: low
  planning: ahead
  approves_first: false
  question_tolerance: medium
  forgiving: true
  trust_in_assistants: medium
  privacy_concern: low
  font_scale: 100
  dark_theme: false
  hearing: good
  dexterity: good
  memory: good
habits:
- birthday_greeting
- headphones_drop
- late_reading
- low_battery
- scam_message
facts:
  allergies:
  - dairy
  diet: vegetarian
  spice_level: Mild
  meal_budget: 12
  food_app: Chilemei
  delivery_address: Campus
  dinner_address: Home
  payment_method: Wallet balance
  favourite_restaurant: Saffron Rickshaw
  order_remark: Leave it at the door
  usual_drink: Peach Oolong
  drink_size: Regular
  sweetness: No sugar
  wake_time: "07:00"
  weekend_wake_time: "07:45"
  alarm_sound: Harp
  alarm_lead: 75
  night_brightness: 20
  night_ring_volume: 0
  night_alarm_volume: 60
  absence_contact: Gabriel Huang
  absence_channel: mail
  sign_off: Ciao
  contact_name_style: Plumber Sam
  service_label: Services
  catch_up_time: "17:45"
  catch_up_length: 90
  catch_up_place: Juniper Cafe
  reminder_minutes: 5
  bill_folder: Documents/Bills
  bill_name_style: July water
  receipt_contact: Gabriel Huang
  receipt_copy: Kenji Romano
  report_recipient: Chen Eriksen
  commute_mode: bus
  shop_app: Baobox
  shoe_size: 37
  post_visibility: Public
