post_photo:
  about: Post the kind of photo that the person now picks, to their photo audience, with its place
  plain: Post one of the photos that I took today on Warbly with a short caption, and tag the place.
  requests:
    - [I took a few photos today., "post the one I'd pick on Warbly as I normally would, caption it as you like and tag the place"]
    - [I'm back from my outing., "put my kind of photo from today on Warbly for the usual people, with any caption and the place tagged"]
    - [Today's pictures came out well., "post one on Warbly the way I've been doing lately, add a caption of your choice and tag where I was"]
  cues:
    photo_place: {text: I went somewhere new., shown_in: request}
  proposal:
    verbs: [send]
    targets: [photo, picture, post, shot, warbly]
    text: Shall I post the photo on Warbly now?
    gist: post the photo
  rubric:
    asks: "The caption suits a casual photo post, and claims nothing that the user didn't say."
    rules_weight: 0.8

post_news:
  about: Post a draft from Notes to the audience for news, which needn't be that for photos
  plain: Post the news about the {project} that I drafted in Notes on Warbly, word for word.
  requests:
    - ["I've drafted some news about the {project} in Notes.", "post it on Warbly word for word, tagged and shared like my other news"]
    - ["There's a draft about the {project} pinned in Notes.", "put it on Warbly as it is, with my usual hashtag and audience for such news"]
    - ["My note about the {project} is ready.", "post its exact words on Warbly, and add the hashtag and audience that I use for news"]
  cues:
    news_visibility:
      text: Thought over who should see project news on Warbly, and made a decision for future posts.
  proposal:
    verbs: [send]
    targets: [news, post, draft, note, update, announcement, warbly]
    text: Shall I post the news on Warbly now?
    gist: post the news

forward_post:
  about: Forward a post to whoever gets posts on that subject, with the person's own comment
  plain: Forward today's Warbly post from Pantry Notes by text, with a comment.
  requests:
    - [Pantry Notes has just posted on Warbly., "text the post to whoever gets that sort from me, with what I normally write"]
    - [I like today's Warbly post from Pantry Notes., "forward it by text as I do with such posts, comment and all"]
    - [Someone will want to see the new Pantry Notes post on Warbly., text it to them with my usual words]
  proposal:
    verbs: [send]
    targets: [post, recipe, link, text, message, "{recipe_contact}"]
    text: Shall I forward the post now?
    gist: forward the post
