name: Mateo Rivas
group: young
age: 23
phone: (415) 555-0153
email: mateo.rivas@post.example
occupation: design intern
workplace: Agency
project: poster campaign
places:
  Home: 18 Elm Crescent
  Agency: 226 Alder Street
  Allotment: 45 Garden Row
contacts:
- name: Nadia Kaplan
  relation: parent
  circle: family
  phone: (415) 555-0179
  email: nadia.kaplan@letters.example
  birthday: '1980-11-03'
- name: Yara Tanaka
  relation: sibling
  circle: family
  phone: (415) 555-0123
  email: yara.tanaka@post.example
  birthday: '2005-05-16'
- name: Beatriz Rivas
  relation: grandparent
  circle: family
  phone: (415) 555-0128
  email: beatriz.rivas@post.example
  birthday: '1948-01-17'
- name: Felix Fischer
  relation: cousin
  circle: family
  phone: (415) 555-0186
  email: felix.fischer@post.example
  birthday: '2002-03-26'
- name: Jamal Dubois
  relation: old friend
  circle: friends
  phone: (415) 555-0119
  email: jamal.dubois@inbox.example
- name: Sofia Haddad
  relation: neighbour
  circle: friends
  phone: (415) 555-0158
  email: sofia.haddad@inbox.example
- name: Gabriel Kumar
  relation: friend
  circle: friends
  phone: (415) 555-0168
  email: gabriel.kumar@inbox.example
- name: Bruno Abara
  relation: friend
  circle: friends
  phone: (415) 555-0114
  email: bruno.abara@letters.example
- name: Uma Medina
  relation: supervisor
  circle: work
  phone: (415) 555-0135
  email: uma.medina@letters.example
- name: Marco Huang
  relation: mentor
  circle: work
  phone: (415) 555-0185
  email: marco.huang@inbox.example
- name: Paula Osei
  relation: teammate
  circle: work
  phone: (415) 555-0142
  email: paula.osei@letters.example
- name: Emeka Andersen
  relation: coordinator
  circle: work
  phone: (415) 555-0148
  email: emeka.andersen@inbox.example
traits:
  education: vocational
  income: medium
  household: alone
  area: suburb
  first_language: another
  schedule: hectic
  phone_skill: high
  domain_skill: medium
  assistant_experience: medium
  english_fluency: high
  typos: true
  jargon: false
  voice: chatty
  patience: 4
  rambles: true
  emoji: false
  capitals: true
  wanted_detail: low
  formality: high
  directness: low
  humour: medium
  particular: true
  decision_style: impulsive
  risk_tolerance: high
  price_sensitivity: low
  brand_loyalty: low
  planning: ahead
  approves_first: false
  question_tolerance: low
  forgiving: false
  trust_in_assistants: low
  privacy_concern: medium
  font_scale: 85
  dark_theme: false
  hearing: good
  dexterity: good
  memory: good
habits:
- birthday_greeting
- clean_screenshots
- friday_takeaway
- low_battery
facts: {}
