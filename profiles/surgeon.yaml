name: Adaeze Nwosu
group: expert
age: 49
phone: (415) 555-0104
email: adaeze.nwosu@post.example
occupation: orthopaedic surgeon
workplace: Hospital
project: theatre schedule
places:
  Home: 63 Kestrel Drive
  Hospital: 225 Ivy Court
  Library: 20 Station Road
contacts:
- name: Laura Rahman
  relation: partner
  circle: family
  phone: (415) 555-0105
  email: laura.rahman@post.example
  birthday: '1973-07-14'
- name: Naomi Kowalski
  relation: sibling
  circle: family
  phone: (415) 555-0144
  email: naomi.kowalski@post.example
  birthday: '1979-07-28'
- name: Nikhil Nwosu
  relation: parent
  circle: family
  phone: (415) 555-0127
  email: nikhil.nwosu@letters.example
  birthday: '1954-07-25'
- name: Esther Nwosu
  relation: cousin
  circle: family
  phone: (415) 555-0128
  email: esther.nwosu@post.example
  birthday: '1973-09-10'
- name: Beatriz Becker
  relation: old friend
  circle: friends
  phone: (415) 555-0197
  email: beatriz.becker@letters.example
- name: Yara Tanaka
  relation: neighbour
  circle: friends
  phone: (415) 555-0101
  email: yara.tanaka@letters.example
- name: Jamal Silva
  relation: friend
  circle: friends
  phone: (415) 555-0106
  email: jamal.silva@letters.example
- name: Daniel Kaplan
  relation: friend
  circle: friends
  phone: (415) 555-0166
  email: daniel.kaplan@post.example
- name: Aisha Hayashi
  relation: manager
  circle: work
  phone: (415) 555-0103
  email: aisha.hayashi@inbox.example
- name: Hiro Dang
  relation: team lead
  circle: work
  phone: (415) 555-0100
  email: hiro.dang@inbox.example
- name: Noah Eriksen
  relation: colleague
  circle: work
  phone: (415) 555-0184
  email: noah.eriksen@inbox.example
- name: Peter Huang
  relation: office administrator
  circle: work
  phone: (415) 555-0113
  email: peter.huang@letters.example
traits:
  education: postgraduate
  income: medium
  household: alone
  area: suburb
  first_language: English
  schedule: relaxed
  phone_skill: high
  domain_skill: high
  assistant_experience: medium
  english_fluency: high
  typos: false
  jargon: false
  voice: terse
  patience: 2
  rambles: false
  emoji: false
  capitals: true
  wanted_detail: high
  formality: low
  directness: high
  humour: medium
  particular: true
  decision_style: impulsive
  risk_tolerance: medium
  price_sensitivity: high
  brand_loyalty: high
  planning: ahead
  approves_first: false
  question_tolerance: medium
  forgiving: true
  trust_in_assistants: high
  privacy_concern: high
  font_scale: 100
  dark_theme: false
  hearing: good
  dexterity: good
  memory: good
habits:
- focus_block
- scam_message
- weekly_report
facts: {}
