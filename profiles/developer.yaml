name: Ravi Menon
group: expert
age: 31
phone: (415) 555-0157
email: ravi.menon@post.example
occupation: backend developer
workplace: Office
project: payments rewrite
places:
  Home: 183 Ivy Court
  Office: 65 Dover Lane
  Studio: 213 Quarry Hill
contacts:
- name: Esther Quinn
  relation: partner
  circle: family
  phone: (415) 555-0158
  email: esther.quinn@letters.example
  birthday: '1993-05-09'
- name: Carlos Santos
  relation: sibling
  circle: family
  phone: (415) 555-0144
  email: carlos.santos@letters.example
  birthday: '1989-11-03'
- name: Aisha Rahman
  relation: parent
  circle: family
  phone: (415) 555-0120
  email: aisha.rahman@inbox.example
  birthday: '1970-01-09'
- name: Kavya Schmidt
  relation: cousin
  circle: family
  phone: (415) 555-0134
  email: kavya.schmidt@inbox.example
  birthday: '2000-05-19'
- name: Uma Chowdhury
  relation: old friend
  circle: friends
  phone: (415) 555-0130
  email: uma.chowdhury@inbox.example
- name: Rafael Eriksen
  relation: neighbour
  circle: friends
  phone: (415) 555-0194
  email: rafael.eriksen@letters.example
- name: Isaac Yilmaz
  relation: friend
  circle: friends
  phone: (415) 555-0181
  email: isaac.yilmaz@letters.example
- name: Zoe Silva
  relation: friend
  circle: friends
  phone: (415) 555-0173
  email: zoe.silva@inbox.example
- name: Yara Fischer
  relation: manager
  circle: work
  phone: (415) 555-0128
  email: yara.fischer@inbox.example
- name: Alberto Kumar
  relation: team lead
  circle: work
  phone: (415) 555-0156
  email: alberto.kumar@inbox.example
- name: Wei Tanaka
  relation: colleague
  circle: work
  phone: (415) 555-0162
  email: wei.tanaka@inbox.example
- name: Marco Kowalski
  relation: office administrator
  circle: work
  phone: (415) 555-0103
  email: marco.kowalski@post.example
traits:
  education: postgraduate
  income: high
  household: alone
  area: suburb
  first_language: English
  schedule: hectic
  phone_skill: medium
  domain_skill: high
  assistant_experience: medium
  english_fluency: medium
  typos: false
  jargon: true
  voice: terse
  patience: 2
  rambles: false
  emoji: true
  capitals: true
  wanted_detail: medium
  formality: low
  directness: medium
  humour: high
  particular: false
  decision_style: hesitant
  risk_tolerance: high
  price_sensitivity: medium
  brand_loyalty: high
  planning: as it comes
  approves_first: false
  question_tolerance: low
  forgiving: true
  trust_in_assistants: low
  privacy_concern: medium
  font_scale: 100
  dark_theme: true
  hearing: good
  dexterity: good
  memory: good
habits:
- clean_screenshots
- focus_block
- friday_takeaway
- headphones_drop
- weekly_report
facts:
  allergies: []
  diet: no pork
  spice_level: Hot
  meal_budget: 16
  food_app: Chilemei
  delivery_address: Office
  dinner_address: Home
  payment_method: Wallet balance
  favourite_restaurant: Nonna's Vespers
  order_remark: No cutlery
  usual_drink: Cold Brew
  drink_size: Large
  sweetness: Regular sugar
  wake_time: "06:15"
  weekend_wake_time: "09:30"
  alarm_sound: Radar
  alarm_lead: 90
  night_brightness: 30
  night_ring_volume: 30
  night_alarm_volume: 60
  absence_contact: Marco Kowalski
  absence_channel: mail
  sign_off: Cheers
  contact_name_style: Sam Reed
  service_label: Home
  catch_up_time: "16:30"
  catch_up_length: 90
  catch_up_place: The Copper Kettle
  reminder_minutes: 30
  bill_folder: Documents/Household
  bill_name_style: July water
  receipt_contact: Wei Tanaka
  receipt_copy: Esther Quinn
  report_recipient: Yara Fischer
  commute_mode: subway
  shop_app: Baobox
  shoe_size: 43
  post_visibility: Close friends
