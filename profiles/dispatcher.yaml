name: Tomasz Wrona
group: practical
age: 47
phone: (415) 555-0187
email: tomasz.wrona@post.example
occupation: bus dispatcher
workplace: Depot
project: new timetable
places:
  Home: 197 Elm Crescent
  Depot: 23 Alder Street
  Studio: 143 Harbour Way
contacts:
- name: Jasper Hayashi
  relation: partner
  circle: family
  phone: (415) 555-0134
  email: jasper.hayashi@inbox.example
  birthday: '1982-05-17'
- name: Miguel Vargas
  relation: child
  circle: family
  phone: (415) 555-0135
  email: miguel.vargas@post.example
  birthday: '1999-01-09'
- name: Uma Larsen
  relation: sibling
  circle: family
  phone: (415) 555-0136
  email: uma.larsen@letters.example
  birthday: '1983-03-03'
- name: Liam Wrona
  relation: parent
  circle: family
  phone: (415) 555-0168
  email: liam.wrona@post.example
  birthday: '1956-03-07'
- name: Hiro Abara
  relation: old friend
  circle: friends
  phone: (415) 555-0149
  email: hiro.abara@inbox.example
- name: Olga Novak
  relation: neighbour
  circle: friends
  phone: (415) 555-0127
  email: olga.novak@post.example
- name: Stefan Petrov
  relation: friend
  circle: friends
  phone: (415) 555-0171
  email: stefan.petrov@letters.example
- name: Rafael Dang
  relation: friend
  circle: friends
  phone: (415) 555-0199
  email: rafael.dang@inbox.example
- name: Elena Silva
  relation: manager
  circle: work
  phone: (415) 555-0180
  email: elena.silva@letters.example
- name: Helen Gao
  relation: shift lead
  circle: work
  phone: (415) 555-0129
  email: helen.gao@post.example
- name: Zoe Banerjee
  relation: colleague
  circle: work
  phone: (415) 555-0183
  email: zoe.banerjee@post.example
- name: Omar Okoye
  relation: bookkeeper
  circle: work
  phone: (415) 555-0145
  email: omar.okoye@letters.example
traits:
  education: degree
  income: medium
  household: shared
  area: suburb
  first_language: English
  schedule: hectic
  phone_skill: high
  domain_skill: medium
  assistant_experience: low
  english_fluency: medium
  typos: false
  jargon: false
  voice: terse
  patience: 2
  rambles: true
  emoji: false
  capitals: true
  wanted_detail: high
  formality: low
  directness: medium
  humour: medium
  particular: false
  decision_style: deliberate
  risk_tolerance: high
  price_sensitivity: low
  brand_loyalty: high
  planning: ahead
  approves_first: false
  question_tolerance: low
  forgiving: true
  trust_in_assistants: low
  privacy_concern: low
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
- late_reading
- low_battery
- weekly_report
facts: {}
