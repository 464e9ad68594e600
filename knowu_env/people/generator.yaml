# What generated people are made of. A group decides a person's age, work, family and manner,
# and nothing about their facts or habits.
first_names: [Aisha, Alberto, Amara, Anders, Anika, Arjun, Beatriz, Bruno, Camille, Carlos, Chen,
  Clara, Daniel, Deepa, Dmitri, Elena, Emeka, Esther, Farah, Felix, Fiona, Gabriel, Hana, Hassan,
  Helen, Hiro, Ingrid, Isaac, Jamal, Jasper, Joanna, Jorge, Julia, Kavya, Kenji, Laura, Leila, Liam,
  Lucia, Malik, Marco, Marta, Mei, Miguel, Nadia, Naomi, Nikhil, Noah, Olga, Omar, Paula, Peter,
  Priya, Rafael, Rosa, Ruth, Samir, Sofia, Stefan, Tariq, Tessa, Thomas, Uma, Victor, Wei, Yara,
  Yusuf, Zoe]
last_names: [Abara, Alvarez, Andersen, Banerjee, Becker, Bianchi, Castillo, Chowdhury, Costa, Dang,
  Dubois, Eriksen, Farouk, Fischer, Gao, Haddad, Hayashi, Huang, Ibrahim, Ivanova, Jensen, Kaplan,
  Kowalski, Kumar, Larsen, Liu, Mbeki, Medina, Moreau, Murphy, Nakamura, Novak, Okoye, Osei, Park,
  Petrov, Quinn, Rahman, Romano, Santos, Schmidt, Silva, Tanaka, Torres, Vargas, Walsh, Yilmaz, Zhou]
streets: [Alder Street, Birch Avenue, Canal Road, Dover Lane, Elm Crescent, Foundry Street,
  Garden Row, Harbour Way, Ivy Court, Kestrel Drive, Linden Avenue, Mill Road, Orchard Lane,
  Poplar Street, Quarry Hill, Station Road, Tannery Walk, Willow Close]
third_places: [Studio, Library, Allotment, Workshop, Boathouse, Cottage]
mail_domains: [post.example, inbox.example, letters.example]
friends: [old friend, neighbour, friend, friend]
years_older: {partner: [-4, 4], sibling: [-6, 6], cousin: [-8, 8], parent: [22, 30],
  grandparent: [48, 60], child: [-25, -20], grandchild: [-52, -44]}

traits: # Each is drawn from its list, unless the group has its own.
  education: [school, vocational, degree]
  income: &levels [low, medium, high]
  household: [alone, couple, family, shared]
  area: [city, suburb, small town]
  first_language: [English, English, another]
  schedule: [relaxed, regular, hectic]
  phone_skill: *levels
  domain_skill: *levels
  assistant_experience: *levels
  english_fluency: [medium, high, high]
  typos: &rarely [true, false, false, false, false]
  jargon: *rarely
  patience: [2, 3, 4, 5]
  rambles: *rarely
  emoji: *rarely
  capitals: [true]
  wanted_detail: *levels
  formality: *levels
  directness: *levels
  humour: *levels
  particular: [true, false, false]
  decision_style: [impulsive, deliberate, hesitant]
  risk_tolerance: *levels
  price_sensitivity: *levels
  brand_loyalty: *levels
  planning: [ahead, as it comes]
  approves_first: *rarely
  question_tolerance: *levels
  forgiving: &often [true, true, false]
  trust_in_assistants: *levels
  privacy_concern: *levels
  dark_theme: [true, false, false, false]
  hearing: [good]
  dexterity: [good]
  memory: [good]

groups:
  expert:
    ages: [29, 58]
    traits: {font_scale: [85, 100, 100], voice: [terse, terse, polite, casual], jargon: *often,
      education: [degree, postgraduate], domain_skill: [high], phone_skill: [medium, high],
      question_tolerance: [low, low, medium]}
    family: [partner, sibling, parent, cousin]
    work: [manager, team lead, colleague, office administrator]
    jobs: # Occupation, workplace, project.
      - [data engineer, Office, warehouse migration]
      - [architect, Practice, museum extension]
      - [biochemist, Lab, enzyme screen]
      - [patent lawyer, Office, battery filing]
      - [radiologist, Hospital, imaging audit]
  senior:
    ages: [66, 86]
    traits: {font_scale: [115, 130, 130], voice: [polite, chatty, chatty, terse], jargon: [false],
      rambles: *often, typos: [true, false], approves_first: [true, false, false],
      phone_skill: [low, low, medium], schedule: [relaxed, regular], hearing: [good, reduced],
      dexterity: [good, reduced], memory: [good, good, forgetful]}
    family: [child, grandchild, sibling, cousin]
    work: [coordinator, chairperson, treasurer, fellow volunteer]
    jobs:
      - [retired teacher, Reading room, homework club]
      - [retired nurse, Day centre, lunch club]
      - [retired machinist, Repair cafe, tool library]
      - [retired bookkeeper, Food bank, winter appeal]
  young:
    ages: [18, 27]
    traits: {font_scale: [85, 100, 100], voice: [casual, casual, terse, chatty], emoji: *often,
      capitals: [true, false], typos: [true, false], phone_skill: [high], income: [low, medium]}
    family: [parent, sibling, grandparent, cousin]
    work: [supervisor, mentor, teammate, coordinator]
    jobs:
      - [history student, Campus, archive project]
      - [design intern, Agency, poster campaign]
      - [nursing student, Campus, ward placement]
      - [apprentice electrician, College, wiring course]
  practical:
    ages: [38, 62]
    traits: {font_scale: [100, 100, 115], voice: [terse, polite, casual, chatty],
      directness: [medium, high], schedule: [regular, hectic]}
    family: [partner, child, sibling, parent]
    work: [manager, shift lead, colleague, bookkeeper]
    jobs:
      - [shop supervisor, Shop, spring stocktake]
      - [bus dispatcher, Depot, new timetable]
      - [school secretary, School, enrolment drive]
      - [dental assistant, Clinic, recall list]
      - [site foreman, Site office, east wing]
