name: Hamid Rostami
group: practical
age: 54
phone: (415) 555-0100
email: hamid.rostami@post.example
occupation: shopkeeper
workplace: Shop
project: spring stocktake
places:
  Home: 154 Garden Row
  Shop: 203 Poplar Street
  Boathouse: 197 Tannery Walk
contacts:
- name: Leila Eriksen
  relation: partner
  circle: family
  phone: (415) 555-0183
  email: leila.eriksen@post.example
  birthday: '1976-03-06'
- name: Julia Walsh
  relation: child
  circle: family
  phone: (415) 555-0106
  email: julia.walsh@post.example
  birthday: '1997-06-30'
- name: Nikhil Ibrahim
  relation: sibling
  circle: family
  phone: (415) 555-0113
  email: nikhil.ibrahim@post.example
  birthday: '1967-04-09'
- name: Fiona Rostami
  relation: parent
  circle: family
  phone: (415) 555-0151
  email: fiona.rostami@post.example
  birthday: '1946-08-05'
- name: Sofia Novak
  relation: old friend
  circle: friends
  phone: (415) 555-0197
  email: sofia.novak@inbox.example
- name: Marta Zhou
  relation: neighbour
  circle: friends
  phone: (415) 555-0159
  email: marta.zhou@letters.example
- name: Yusuf Banerjee
  relation: friend
  circle: friends
  phone: (415) 555-0194
  email: yusuf.banerjee@letters.example
- name: Rafael Dang
  relation: friend
  circle: friends
  phone: (415) 555-0129
  email: rafael.dang@inbox.example
- name: Nadia Kowalski
  relation: manager
  circle: work
  phone: (415) 555-0189
  email: nadia.kowalski@post.example
- name: Paula Haddad
  relation: shift lead
  circle: work
  phone: (415) 555-0177
  email: paula.haddad@inbox.example
- name: Helen Castillo
  relation: colleague
  circle: work
  phone: (415) 555-0109
  email: helen.castillo@inbox.example
- name: Rosa Liu
  relation: bookkeeper
  circle: work
  phone: (415) 555-0178
  email: rosa.liu@inbox.example
traits:
  education: degree
  income: low
  household: couple
  area: city
  first_language: English
  schedule: regular
  phone_skill: high
  domain_skill: low
  assistant_experience: medium
  english_fluency: high
  typos: false
  jargon: false
  voice: polite
  patience: 3
  rambles: false
  emoji: false
  capitals: true
  wanted_detail: high
  formality: low
  directness: high
  humour: medium
  particular: false
  decision_style: deliberate
  risk_tolerance: low
  price_sensitivity: medium
  brand_loyalty: low
  planning: ahead
  approves_first: true
  question_tolerance: medium
  forgiving: false
  trust_in_assistants: medium
  privacy_concern: low
  font_scale: 115
  dark_theme: false
  hearing: good
  dexterity: good
  memory: good
habits:
- clean_screenshots
- friday_takeaway
- low_battery
- scam_message
facts: {}
