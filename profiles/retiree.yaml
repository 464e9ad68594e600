name: Indira Pillai
group: senior
age: 68
phone: (415) 555-0158
email: indira.pillai@post.example
occupation: retired pharmacist
workplace: Day centre
project: lunch club
places:
  Home: 20 Harbour Way
  Day centre: 59 Elm Crescent
  Workshop: 67 Ivy Court
contacts:
- name: Julia Pillai
  relation: child
  circle: family
  phone: (415) 555-0186
  email: julia.pillai@letters.example
  birthday: '1981-06-03'
- name: Olga Pillai
  relation: grandchild
  circle: family
  phone: (415) 555-0130
  email: olga.pillai@post.example
  birthday: '2010-03-24'
- name: Thomas Ibrahim
  relation: sibling
  circle: family
  phone: (415) 555-0136
  email: thomas.ibrahim@post.example
  birthday: '1957-10-03'
- name: Joanna Kumar
  relation: cousin
  circle: family
  phone: (415) 555-0160
  email: joanna.kumar@inbox.example
  birthday: '1952-04-29'
- name: Omar Zhou
  relation: old friend
  circle: friends
  phone: (415) 555-0142
  email: omar.zhou@letters.example
- name: Ruth Ivanova
  relation: neighbour
  circle: friends
  phone: (415) 555-0148
  email: ruth.ivanova@post.example
- name: Jamal Dang
  relation: friend
  circle: friends
  phone: (415) 555-0185
  email: jamal.dang@inbox.example
- name: Marta Kaplan
  relation: friend
  circle: friends
  phone: (415) 555-0183
  email: marta.kaplan@post.example
- name: Daniel Rahman
  relation: coordinator
  circle: work
  phone: (415) 555-0132
  email: daniel.rahman@letters.example
- name: Tessa Hayashi
  relation: chairperson
  circle: work
  phone: (415) 555-0162
  email: tessa.hayashi@letters.example
- name: Peter Novak
  relation: treasurer
  circle: work
  phone: (415) 555-0121
  email: peter.novak@letters.example
- name: Dmitri Eriksen
  relation: fellow volunteer
  circle: work
  phone: (415) 555-0105
  email: dmitri.eriksen@post.example
traits:
  education: vocational
  income: high
  household: shared
  area: suburb
  first_language: English
  schedule: relaxed
  phone_skill: low
  domain_skill: low
  assistant_experience: medium
  english_fluency: medium
  typos: true
  jargon: false
  voice: polite
  patience: 4
  rambles: true
  emoji: false
  capitals: true
  wanted_detail: low
  formality: high
  directness: low
  humour: medium
  particular: false
  decision_style: hesitant
  risk_tolerance: medium
  price_sensitivity: medium
  brand_loyalty: high
  planning: ahead
  approves_first: true
  question_tolerance: medium
  forgiving: true
  trust_in_assistants: high
  privacy_concern: medium
  font_scale: 115
  dark_theme: false
  hearing: good
  dexterity: reduced
  memory: good
habits:
- friday_takeaway
- headphones_drop
- low_battery
- scam_message
facts: {}
