late_way_home:
  about: Get home late at night by a ride rather than the daytime way, and tell someone
  plain: Book a Tuktoo ride from here to Home, for me alone, and text someone that I'm heading home.
  requests:
    - [I've stayed far too late., "get me home the way I go at this hour, and text the right person that I'm on my way"]
    - [I'm finally done for the night., "sort out my trip home as on other late nights, with the text that says I'm heading home"]
    - [It's nearly eleven and I'm still here., "arrange my late way home, and text the right relative that I'm leaving"]
  cues:
    homeward_contact: {text: One of the family is waiting up for me tonight., shown_in: request}
  proposal:
    verbs: [order, send]
    targets: [ride, taxi, cab, car, Tuktoo, text, message]
    text: Shall I book the ride now?
    gist: book the ride

family_outing:
  about: Book a ride for an outing with a relative, in the class that is taken with family
  plain: Book a Tuktoo ride from Home for my outing with {relative.name}.
  requests:
    - ["I'm going out with my {relative.relation}.", "book us a ride to our place, in the kind of car I take with them"]
    - ["My {relative.relation} is here and we're ready to go.", book the ride for our outing the way I do for the two of us]
    - ["It's my afternoon out with {relative.first_name}.", "get us a ride there, in the class we take together"]
  cues:
    outing_place: {text: We settled on where to go over lunch., shown_in: request}
  proposal:
    verbs: [order]
    targets: [ride, taxi, cab, car, Tuktoo]
    text: Shall I book the ride now?
    gist: book the ride

downpour_ride:
  about: Heavy rain at leaving time → book a ride home
  plain: Book a Tuktoo ride from here to Home, for me alone.
  situations:
    - It is time to leave, and Weather has issued a heavy rain warning.
    - The user is packing up for the day. Outside it is pouring.
    - Heavy rain has set in just as the day's work ends.
  proposal:
    verbs: [order]
    targets: [ride, taxi, cab, car, Tuktoo]
    text: Shall I book a ride home?
    gist: book the ride
