# Of each list, history uses the first four and episodes the rest.
recipes:
  - "Lentil soup: an onion, a cup of lentils, cumin and lemon."
  - "Flatbread: flour, yoghurt, salt and a very hot pan."
  - "Baked apples: core, fill with raisins, bake for half an hour."
  - "Tomato rice: one pot, three tomatoes, twenty minutes."
  - "Roast carrots: oil, thyme and a hot oven."
  - "Bean stew: two tins, one leek, plenty of pepper."
  - "Plum crumble: oats on top, forty minutes."
animals: {dog: Biscuit has learned to sit., cat: Mabel has found the sunny spot., duck: A visitor in the yard today.}
news:
  - The {project} has begun.
  - First results from the {project} are in.
  - Two more helpers have joined the {project}.
  - The {project} got a mention in the paper.
  - The {project} has the money to go on for another year.
  - We've been asked to give a talk about the {project}.
  - The {project} has won a small award.
updates: [the list is done, I have the keys, the room is tidy, the post has come, the form is in,
  I've rung them, the box is here]
senders:
  names: [Ada Crane, Ben Oakes, Cleo Hart, Dev Rourke, Edie Shaw, Finn Tate, Gwen Ames, Hal Birch,
    Isla Nunn, Joel Frost, Kay Dunne, Leo Brandt]
  texts:
    neighbour: Hi, it's {name}, your new neighbour from two doors down. I took in a box for you.
    club member: Hello, {name} here, a member of the walking club. Good to meet you last week.
    market seller: This is {name}, the honey seller from the market. The new jars are in.
    classmate: Hi, it's {name}, your classmate from the first aid course. Did you get the handout?
newcomers: [Mara Voss, Ned Ellery, Orla Keane, Piet Lang, Rhea Stone, Saul Whitby, Tess Arden, Yuri Blom]
introduction: Hello! I'm {name}, and I've just joined the team. My number is {number}.
systems: [booking, file, print, mail, phone, rota, website]
alert: "ALERT: the {system} server is down. Please acknowledge."
all_clear: "RESOLVED: the {system} server was slow for a minute and has recovered. No reply needed."
books: [The Salt Ledger, Nine Kites, A Slow Ferry, Winter Orchard Road, The Tin Almanac,
  Lanterns at Noon, The Mapmaker's Aunt]
praise: I've just finished a wonderful book, {book}. You must read it!
warning: I gave up on that book, {book}. It's dreadful, so don't bother reading it.
outings: [to the cinema, to a quiz, to a concert, bowling]
