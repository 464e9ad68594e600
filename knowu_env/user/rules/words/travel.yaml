commute_mode:
  cues: ["commut\\w+|how ~ (get|travel|go) to (work|the office|campus)|transport(ation)?"]
  hints: &travelling
    - how (?!long|many|much|late|soon)\w+ ~ (travel|travelling|traveling|go|going|get there|getting there|get to|get in)
    - (travel )?mode( of (travel|transport(ation)?))?|(means|way) of (travel|transport)|transport(ation)?
  aliases: {bicycle: &bicycle ["bike|cycle|cycling"], subway: &subway ["metro|underground"], car: &car ["drive|driving"], foot: ["walk(ing)?"]}
rain_mode:
  cues: ["(how ~ )?(travel|go|commute|get to \\w+) ~ (rains?|raining|rainy|wet)|(rainy|wet) (day|weather) (commute|transport|mode)"]
  hints: *travelling
  aliases: {subway: *subway, car: *car}
hurry_mode:
  cues: ["(how ~ )?(travel|go|get there|get around) ~ (hurry|rush|when you are (running )?late)|(way|getting) ~ (short (of|on) time|hurry|rush)"]
  hints: *travelling
  aliases: {bicycle: *bicycle, subway: *subway, car: *car}
commute_stop:
  cues: ["(stop|call in) ~ (on the way|on your way|en route)"]
  hints: ["stop(ping|over)?|cafe|bakery|coffee shop|via|detour|waypoint|pop in"]
ride_class:
  cues: ["(class|ride|taxi|cab) ~ (on your own|alone|by yourself)"]
  hints: &class ["(ride )?(class|tier)( of ride)?|(kind|type|sort|size) of (ride|car|cab|taxi|vehicle)|(ride|car|vehicle) (type|option|class)|which (car|ride)"]
family_ride_class:
  cues: ["(class|ride|taxi|cab) ~ with (your )?(family|relatives)"]
  hints: *class
outing_place:
  cues: ["where ~ (outing|day out)"]
  hints: ["destination|where ~ (go|going|headed|heading|taking|ride)|where to|drop off"]
homeward_contact:
  cues: ["who(m)? ~ (heading|way|coming) home"]
  hints: ["who(m)? ~ (tell|notify|inform|contact|message|know|text)|(which|what) (contact|relative|family member)"]
boss:
  cues: ["who(m)? ~ (boss|report to|line manager)|(boss|manager)s? name"]
  hints: ["who(m)? ~ (call|ring|phone|manager|supervisor)|(which|what) (contact|colleague)"]
free_from:
  cues: ["(free|available) to (talk|speak)"]
  hints: ["(when|what time) ~ (free|available|talk|call|reach|tell|say)|availability"]
sunday_call_contact:
  cues: ["who(m)? ~ (call|ring|phone) ~ sundays?"]
  hints: ["who(m)? ~ (call|ring|phone)|(which|what) (relative|family member)"]
forecast_contact:
  cues: ["who(m)? ~ (forecast|weather)"]
  hints: ["(someone|anyone) ~ (pass|text|send|tell)|who(m)? ~ (text|send|tell|message)|(which|what) (relative|family member)"]
