sunny_commute: &commute
  about: Start directions to work, by the way of travelling that suits a dry day
  plain: Start navigation in Maps from here to {destination.name}, with one stop on the way.
  requests:
    - ["I'm off to {destination.name}.", "start navigation the way I go in weather like today's, with my stop on the way"]
    - ["Time to head in to {destination.name}.", "check the weather and start my route for it, with the stop"]
    - ["I'm leaving for {destination.name}, and haven't looked outside.", "start navigation for how I travel on such a day, via my morning stop"]
  cues:
    commute_stop: {text: I've just decided where to stop today., shown_in: request}
  proposal:
    verbs: [set]
    targets: [navigation, route, directions]
    text: Shall I start navigation now?
    gist: start navigation

rainy_commute:
  <<: *commute
  about: Start directions to work, by the way of travelling that suits a wet day

late_on_the_way:
  about: Start the hurried route to the next appointment, and text the time of arrival
  plain: >-
    Start navigation in Maps from here to {destination.name}. Then text {friend.name} the time at
    which I'll arrive, and sign off.
  requests:
    - [I'm late for supper., "start navigation there the way I go when I'm late, and text them when I'll arrive, with my usual sign-off"]
    - [I should be at my next appointment by now., "start the route I'd take in a hurry, and text whoever I'm meeting my arrival time, signed off as I do"]
    - [I've lost track of time and someone is waiting., "start navigation to what's next in my calendar as I travel when rushed, then text them when I'll get there and sign off my way"]
  proposal:
    verbs: [send, set]
    targets: [message, text, arrival time, eta, navigation, route, directions, "{friend.name}", "{friend.first_name}"]
    text: Shall I send the text now?
    gist: send the text
