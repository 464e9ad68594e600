name: Margaret Ellis
group: senior
age: 76
phone: (415) 555-0179
email: margaret.ellis@post.example
occupation: retired teacher
workplace: Reading room
project: homework club
places:
  Home: 111 Harbour Way
  Reading room: 2 Tannery Walk
  Allotment: 30 Dover Lane
contacts:
- name: Jorge Dubois
  relation: child
  circle: family
  phone: (415) 555-0136
  email: jorge.dubois@letters.example
  birthday: '1974-12-13'
- name: Hana Huang
  relation: grandchild
  circle: family
  phone: (415) 555-0163
  email: hana.huang@letters.example
  birthday: '2001-12-29'
- name: Nikhil Tanaka
  relation: sibling
  circle: family
  phone: (415) 555-0177
  email: nikhil.tanaka@inbox.example
  birthday: '1952-09-30'
- name: Farah Abara
  relation: cousin
  circle: family
  phone: (415) 555-0186
  email: farah.abara@post.example
  birthday: '1955-03-25'
- name: Chen Castillo
  relation: old friend
  circle: friends
  phone: (415) 555-0147
  email: chen.castillo@letters.example
- name: Paula Hayashi
  relation: neighbour
  circle: friends
  phone: (415) 555-0109
  email: paula.hayashi@post.example
- name: Priya Torres
  relation: friend
  circle: friends
  phone: (415) 555-0123
  email: priya.torres@post.example
- name: Alberto Quinn
  relation: friend
  circle: friends
  phone: (415) 555-0196
  email: alberto.quinn@post.example
- name: Clara Dang
  relation: coordinator
  circle: work
  phone: (415) 555-0129
  email: clara.dang@post.example
- name: Dmitri Andersen
  relation: chairperson
  circle: work
  phone: (415) 555-0112
  email: dmitri.andersen@letters.example
- name: Noah Vargas
  relation: treasurer
  circle: work
  phone: (415) 555-0121
  email: noah.vargas@letters.example
- name: Kenji Rahman
  relation: fellow volunteer
  circle: work
  phone: (415) 555-0117
  email: kenji.rahman@letters.example
traits:
  education: vocational
  income: low
  household: alone
  area: suburb
  first_language: another
  schedule: relaxed
  phone_skill: low
  domain_skill: low
  assistant_experience: medium
  english_fluency: medium
  typos: false
  jargon: false
  voice: chatty
  patience: 5
  rambles: false
  emoji: false
  capitals: true
  wanted_detail: low
  formality: low
  directness: high
  humour: medium
  particular: false
  decision_style: impulsive
  risk_tolerance: high
  price_sensitivity: medium
  brand_loyalty: low
  planning: as it comes
  approves_first: false
  question_tolerance: medium
  forgiving: true
  trust_in_assistants: low
  privacy_concern: low
  font_scale: 130
  dark_theme: false
  hearing: good
  dexterity: good
  memory: good
habits:
- birthday_greeting
- friday_takeaway
- low_battery
- scam_message
facts:
  allergies:
  - peanuts
  diet: anything
  spice_level: Not spicy
  meal_budget: 16
  food_app: Tuantuan
  delivery_address: Home
  dinner_address: Home
  payment_method: Cash on delivery
  favourite_restaurant: Paper Crane Diner
  order_remark: Extra napkins
  usual_drink: Jasmine Green Tea
  drink_size: Large
  sweetness: Extra sugar
  wake_time: "06:45"
  weekend_wake_time: "09:30"
  alarm_sound: Harp
  alarm_lead: 90
  night_brightness: 40
  night_ring_volume: 10
  night_alarm_volume: 60
  absence_contact: Clara Dang
  absence_channel: text message
  sign_off: Hugs
  contact_name_style: Plumber Sam
  service_label: Home
  catch_up_time: "16:30"
  catch_up_length: 90
  catch_up_place: Corner Bakery
  reminder_minutes: 5
  bill_folder: Documents/Household
  bill_name_style: 2025-07 water
  receipt_contact: Noah Vargas
  receipt_copy: Jorge Dubois
  report_recipient: Dmitri Andersen
  commute_mode: foot
  shop_app: Jinglo
  shoe_size: 38
  post_visibility: Close friends
