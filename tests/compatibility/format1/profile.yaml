name: Robin Whitlock
age: 41
occupation: midwife
workplace: Clinic
places:
  Home: 12 Alder Street
contacts:
  - {name: Sam Whitlock, relation: partner, circle: family, phone: +1 415 555 0190}
traits:
  voice: terse
  typos: no
facts:
  allergies: [peanuts]
  diet: vegetarian
  wake_time: 6:30
  forecast_contact: Sam Whitlock
habits: [low_battery, morning_forecast]
