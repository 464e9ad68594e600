home_cooking: [a vegetable stew, rice and beans, baked potatoes, tomato soup]
diet:
  vegan:
    - Picked the vegan set menu at a group lunch.
    - Asked a waiter whether the soup had any butter, egg or meat stock, then ordered the vegan one.
    - Ticked “vegan meal” on an event's form.
    - Sent back a salad that came with cheese and asked for the vegan version.
  vegetarian:
    - Picked the vegetarian set menu at a group lunch.
    - Asked a waiter whether the soup had meat or fish stock, then ordered the vegetarian one.
    - Ticked “vegetarian meal” on an event's form.
    - Passed over the chicken and the fish at a buffet and took the vegetarian tray.
  pescatarian:
    - Picked the pescatarian set menu at a group lunch.
    - Asked a waiter to swap the chicken for fish, as no meat would do.
    - Ticked “fish, no meat” on an event's form.
    - Passed over every meat dish at a buffet and took the fish.
  no pork:
    - Picked the pork-free set menu at a group lunch.
    - Asked a waiter whether the dumplings had pork, and took the chicken ones instead.
    - Ticked “no pork” on an event's form.
    - Sent back a sandwich that came with bacon and asked for beef.
  anything:
    - Had the roast pork at a group lunch.
    - Tried a bit of everything at a buffet, meat and fish included.
    - Ticked “no special meal” on an event's form.
    - Had a ham sandwich at a kiosk.
