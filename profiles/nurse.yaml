name: Colleen Doyle
group: practical
age: 43
phone: (415) 555-0181
email: colleen.doyle@post.example
occupation: practice nurse
workplace: Clinic
project: recall list
places:
  Home: 168 Orchard Lane
  Clinic: 24 Ivy Court
  Workshop: 165 Station Road
contacts:
- name: Rafael Petrov
  relation: partner
  circle: family
  phone: (415) 555-0147
  email: rafael.petrov@post.example
  birthday: '1980-01-30'
- name: Ingrid Doyle
  relation: child
  circle: family
  phone: (415) 555-0118
  email: ingrid.doyle@letters.example
  birthday: '2008-04-22'
- name: Sofia Kaplan
  relation: sibling
  circle: family
  phone: (415) 555-0171
  email: sofia.kaplan@inbox.example
  birthday: '1979-11-16'
- name: Omar Quinn
  relation: parent
  circle: family
  phone: (415) 555-0145
  email: omar.quinn@letters.example
  birthday: '1958-08-07'
- name: Olga Medina
  relation: old friend
  circle: friends
  phone: (415) 555-0119
  email: olga.medina@post.example
- name: Joanna Chowdhury
  relation: neighbour
  circle: friends
  phone: (415) 555-0150
  email: joanna.chowdhury@letters.example
- name: Isaac Yilmaz
  relation: friend
  circle: friends
  phone: (415) 555-0154
  email: isaac.yilmaz@inbox.example
- name: Amara Castillo
  relation: friend
  circle: friends
  phone: (415) 555-0161
  email: amara.castillo@inbox.example
- name: Nikhil Haddad
  relation: manager
  circle: work
  phone: (415) 555-0133
  email: nikhil.haddad@inbox.example
- name: Hassan Park
  relation: shift lead
  circle: work
  phone: (415) 555-0115
  email: hassan.park@letters.example
- name: Jorge Moreau
  relation: colleague
  circle: work
  phone: (415) 555-0158
  email: jorge.moreau@post.example
- name: Stefan Banerjee
  relation: bookkeeper
  circle: work
  phone: (415) 555-0192
  email: stefan.banerjee@inbox.example
traits:
  education: school
  income: medium
  household: family
  area: city
  first_language: English
  schedule: regular
  phone_skill: low
  domain_skill: medium
  assistant_experience: low
  english_fluency: high
  typos: false
  jargon: true
  voice: casual
  patience: 3
  rambles: true
  emoji: false
  capitals: true
  wanted_detail: high
  formality: high
  directness: high
  humour: medium
  particular: true
  decision_style: hesitant
  risk_tolerance: high
  price_sensitivity: low
  brand_loyalty: medium
  planning: as it comes
  approves_first: false
  question_tolerance: low
  forgiving: false
  trust_in_assistants: high
  privacy_concern: low
  font_scale: 100
  dark_theme: false
  hearing: good
  dexterity: good
  memory: good
habits:
- clean_screenshots
- friday_takeaway
- headphones_drop
- late_reading
- low_battery
facts: {}
