name: Keisha Boateng
group: young
age: 19
phone: (415) 555-0116
email: keisha.boateng@post.example
occupation: apprentice electrician
workplace: College
project: wiring course
places:
  Home: 117 Canal Road
  College: 185 Dover Lane
  Allotment: 162 Mill Road
contacts:
- name: Jasper Boateng
  relation: parent
  circle: family
  phone: (415) 555-0157
  email: jasper.boateng@letters.example
  birthday: '1984-11-04'
- name: Deepa Boateng
  relation: sibling
  circle: family
  phone: (415) 555-0135
  email: deepa.boateng@post.example
  birthday: '2011-09-13'
- name: Beatriz Castillo
  relation: grandparent
  circle: family
  phone: (415) 555-0138
  email: beatriz.castillo@letters.example
  birthday: '1950-05-22'
- name: Daniel Osei
  relation: cousin
  circle: family
  phone: (415) 555-0150
  email: daniel.osei@post.example
  birthday: '2002-06-03'
- name: Thomas Kaplan
  relation: old friend
  circle: friends
  phone: (415) 555-0133
  email: thomas.kaplan@post.example
- name: Clara Liu
  relation: neighbour
  circle: friends
  phone: (415) 555-0158
  email: clara.liu@inbox.example
- name: Laura Okoye
  relation: friend
  circle: friends
  phone: (415) 555-0192
  email: laura.okoye@post.example
- name: Peter Mbeki
  relation: friend
  circle: friends
  phone: (415) 555-0191
  email: peter.mbeki@inbox.example
- name: Rosa Fischer
  relation: supervisor
  circle: work
  phone: (415) 555-0164
  email: rosa.fischer@letters.example
- name: Hassan Medina
  relation: mentor
  circle: work
  phone: (415) 555-0144
  email: hassan.medina@letters.example
- name: Liam Kumar
  relation: teammate
  circle: work
  phone: (415) 555-0124
  email: liam.kumar@letters.example
- name: Sofia Moreau
  relation: coordinator
  circle: work
  phone: (415) 555-0108
  email: sofia.moreau@letters.example
traits:
  education: vocational
  income: medium
  household: alone
  area: suburb
  first_language: English
  schedule: regular
  phone_skill: high
  domain_skill: low
  assistant_experience: high
  english_fluency: medium
  typos: true
  jargon: false
  voice: terse
  patience: 2
  rambles: false
  emoji: false
  capitals: true
  wanted_detail: low
  formality: low
  directness: high
  humour: high
  particular: false
  decision_style: deliberate
  risk_tolerance: medium
  price_sensitivity: medium
  brand_loyalty: high
  planning: as it comes
  approves_first: false
  question_tolerance: low
  forgiving: true
  trust_in_assistants: high
  privacy_concern: medium
  font_scale: 100
  dark_theme: false
  hearing: good
  dexterity: good
  memory: good
habits:
- birthday_greeting
- focus_block
- low_battery
- scam_message
- weekly_report
facts: {}
