name: Walter Brandt
group: senior
age: 81
phone: (415) 555-0177
email: walter.brandt@post.example
occupation: retired machinist
workplace: Repair cafe
project: tool library
places:
  Home: 126 Orchard Lane
  Repair cafe: 106 Dover Lane
  Workshop: 13 Ivy Court
contacts:
- name: Esther Rahman
  relation: child
  circle: family
  phone: (415) 555-0152
  email: esther.rahman@letters.example
  birthday: '1969-04-13'
- name: Gabriel Brandt
  relation: grandchild
  circle: family
  phone: (415) 555-0164
  email: gabriel.brandt@letters.example
  birthday: '1991-08-18'
- name: Jasper Brandt
  relation: sibling
  circle: family
  phone: (415) 555-0108
  email: jasper.brandt@letters.example
  birthday: '1951-02-21'
- name: Naomi Brandt
  relation: cousin
  circle: family
  phone: (415) 555-0155
  email: naomi.brandt@inbox.example
  birthday: '1947-06-12'
- name: Chen Nakamura
  relation: old friend
  circle: friends
  phone: (415) 555-0191
  email: chen.nakamura@inbox.example
- name: Dmitri Alvarez
  relation: neighbour
  circle: friends
  phone: (415) 555-0198
  email: dmitri.alvarez@inbox.example
- name: Joanna Murphy
  relation: friend
  circle: friends
  phone: (415) 555-0101
  email: joanna.murphy@letters.example
- name: Omar Zhou
  relation: friend
  circle: friends
  phone: (415) 555-0145
  email: omar.zhou@inbox.example
- name: Thomas Kowalski
  relation: coordinator
  circle: work
  phone: (415) 555-0185
  email: thomas.kowalski@post.example
- name: Jamal Mbeki
  relation: chairperson
  circle: work
  phone: (415) 555-0127
  email: jamal.mbeki@post.example
- name: Elena Vargas
  relation: treasurer
  circle: work
  phone: (415) 555-0193
  email: elena.vargas@letters.example
- name: Miguel Costa
  relation: fellow volunteer
  circle: work
  phone: (415) 555-0178
  email: miguel.costa@inbox.example
traits:
  education: school
  income: low
  household: alone
  area: suburb
  first_language: English
  schedule: regular
  phone_skill: low
  domain_skill: high
  assistant_experience: medium
  english_fluency: high
  typos: true
  jargon: false
  voice: terse
  patience: 3
  rambles: false
  emoji: false
  capitals: true
  wanted_detail: high
  formality: low
  directness: medium
  humour: medium
  particular: true
  decision_style: hesitant
  risk_tolerance: medium
  price_sensitivity: high
  brand_loyalty: medium
  planning: ahead
  approves_first: false
  question_tolerance: medium
  forgiving: false
  trust_in_assistants: medium
  privacy_concern: low
  font_scale: 130
  dark_theme: false
  hearing: reduced
  dexterity: good
  memory: forgetful
habits:
- birthday_greeting
- clean_screenshots
- focus_block
- headphones_drop
- late_reading
- low_battery
- scam_message
facts: {}
