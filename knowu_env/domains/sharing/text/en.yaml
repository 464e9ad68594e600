facts:
  post_visibility:
    question: Who may see your posts?
    statement: My posts are set to {value}.
    words:
      keywords:
        - (see|sees|visible|visibility|audience|privacy) ~ posts?|posts? ~ (visible|visibility|audience|public|private)
      hints:
        - visib\w+|audience|privacy|who ~ see
        - usual people|privacy|audience|everyone|inner circle|who ~ (for|see)
        - how (widely|public|private)|reach
        - who ~ (view|read|look|show|share|open)|viewers|shared? with|circle
  post_subject:
    question: What kind of photo do you post these days?
    statement: The photo to post is the one of the {value}.
    words:
      keywords:
        - (kind|sort|type) of (photo|picture)s? ~ post
        - which (one )?of (the|these|your|today) (\w+ )?(pictures|photos|shots|pics|images)
      hints:
        - (which|what) (photo|picture|shot|one)s?|subject
        - snap\w*|photograph\w*|shoot\w*|pictures? of|photos? of|motif|theme|(kind|sort|type) of (photo|picture|shot|image|pic)s?|what ~ (post|posting|share|sharing)
  photo_place:
    question: Where were today's photos taken?
    statement: The place to tag is {value}.
    words:
      keywords:
        - where ~ (photos?|pictures?) taken|(place|location) ~ tag|tag ~ (place|location)
      hints:
        - where ~ (were|was|went|been|take|taken|walk)|where did you go
        - outing|geotag|where ~ (today|shot|shoot|snap\w*)|tag(ged)?
  news_visibility:
    question: Who may see your project news?
    statement: Project news is set to {value}.
    words:
      keywords:
        - (see|sees|visible|visibility|audience) ~ news|news ~ (visible|visibility|audience)
      hints:
        - usual people|privacy|audience|everyone|inner circle|who ~ (for|see)
        - how (widely|public|private)|reach
        - visib\w+|audience|privacy|who ~ see|publicly
        - (see|sees|visible|visibility|audience|privacy) ~ posts?|posts? ~ (visible|visibility|audience|public|private)
        - who ~ (view|read|look|show|share|open)|viewers|readers|shared? with|circle
  news_hashtag:
    question: Which hashtag do you put on news?
    statement: My hashtag is {value}.
    words:
      keywords: ["hash ?tags?"]
      hints:
        - tags?
        - tags?|hash
  recipe_contact:
    question: Who do you forward recipes to?
    statement: Recipe posts go to {value}.
    words:
      keywords: ["who(m)? ~ recipes?"]
      hints:
        - who(m)? ~ (forward|text|send|get|gets|share)|(which|what) (friend|contact)
        - who(m)? ~ (for|to)$
  forward_comment:
    question: What comment do you add when you forward a post?
    statement: My comment is “{value}”.
    words:
      keywords: ["comment ~ forward(ed|ing)?"]
      hints:
        - comment|usual words|what ~ (you|i) ~ (write|say|add)
        - phrase|words|line|caption|remark|accompany\w*|alongside
        - what ~ (say|write|add|put)( with| alongside| in| next to| near| to go with| on| under)|(what|which) (message|text|note)|note|message (goes|to go)|say with|wording
        - catchphrase|saying|tagline
  news_section:
    question: Which section of the news do you follow?
    statement: The news section is {value}.
    words:
      keywords:
        - news (section|topic|category|subject)s?|(section|part|topic|category|subject|kind|sort|type)s?
          ~ (news|story|stories)
      hints:
        - read first|(usually|normally|like to) read|interests?|pages|part of the
        - sections?|topics?|categor(y|ies)|subjects?(?! line)|interest(s|ed)?|(which|what) (news )?(story|article|headline)
        - (bit|page|area|kind|type|sort|rubric)s? of (the )?(paper|newspaper|site)|rubric|column|beat|follow|(what|which) news|turn to
      aliases:
        Sport: [sports]
        Culture: [arts]
  news_recipient:
    question: Who do you send news stories to?
    statement: The story goes to {value}.
    words:
      keywords: ['who(m)? (?!may|can)\w+ ~ (news|stories)|news buddy']
      hints: ["friends?|mail address|swap"]
  snapshot_subject:
    question: What do your walk photos show?
    statement: I mean the photo of the {value}.
    words:
      keywords:
        - what ~ walk photos? show|subject ~ (photos?|pictures?)
        - which (one )?of (the|these|your|today) (\w+ )?(pictures|photos|shots|pics|images)
      hints:
        - snap|photograph\w*|shoot|capture|pictures? of|photos? of|motif|thing you like|(which|what) (thing|animal|one)|what ~ (send|share)
        - (which|what) ~ (photos?|pictures?|shots?|images?)|(?<!the )(?<!usual )(?<!as )(?<!^)subject(?! line)|show
      aliases:
        flowers: ["flower|tulips?"]
        boat: [sailboat]
  snapshot_recipient:
    question: Who do you mail your photos to?
    statement: The photo goes to {value}.
    words:
      keywords: ["who(m)? ~ (mail|gets?|receives?) ~ (photos?|pictures?)"]
      hints:
        - (which|what) (family member|relative)|family( member)?|relative|mail address|promised?
  snapshot_heading:
    question: Which heading do you give those mails?
    statement: The subject line is “{value}”.
    words:
      keywords:
        - subject line|(which|what) heading|(mail|email) (subject|title)
        - subject of the mails?
      hints:
        - titled?|headed
        - ^subject$|(the|usual|as) subject(?! of (the|your) (photo|picture|shot))|heading|header|title|headline|call (the|those|these) mails?
  news_credit:
    question: Which colleague do you thank?
    statement: The colleague to thank is {value}.
    words:
      keywords: ["(who(m)?|colleague|coworker|teammate) ~ (thank|thanked|credit|credited)"]
      hints:
        - who(m)? ~ (mention|name)|colleague|credit|shout ?out
        - thank(s| you)?|acknowledg\w+|kudos|grateful|gratitude|helped
  news_remark:
    question: Which remark do you put with the link?
    statement: My remark is “{value}”.
    words:
      keywords: ["remark ~ (link|story|news)"]
      hints:
        - remarks?|comment|usual words|body|what ~ (you|i) ~ (write|say|add)
        - what ~ (say|write|add|put)( with| alongside| in| next to| near| to go with| on| under)|(what|which) (message|text|note)|words|line|phrase|note|caption|blurb|wording|accompany\w*|message
        - catchphrase|saying|tagline
  recipe_kind:
    question: What kind of dish do you pass on?
    statement: I mean the {value} recipe.
    words:
      keywords: ["(kind|sort|type)s? of (dish|recipe)(es|s)?|which (recipe|dish)"]
      hints:
        - (which|what) (post|one)|dish(es)?
        - (kind|sort|type|category)s? of (food|post|cooking|thing)s?|(which|what) (food|recipes|posts|dishes|kind|type|category)|recipe (kind|type)

tasks:
  post_photo:
    chore: post a photo
    about: Post the kind of photo that the person now picks, to their photo audience, with its
      place
    plain: Post one of the photos that I took today on Warbly with a short caption, and tag the
      place.
    requests:
      - - I took a few photos today.
        - post the one I'd pick on Warbly as I normally would, caption it as you like and tag
          the place
      - - I'm back from my outing.
        - put my kind of photo from today on Warbly for the usual people, with any caption and
          the place tagged
      - - Today's pictures came out well.
        - post one on Warbly the way I would today, add a caption of your choice and
          tag where I was
    proposal:
      verbs: [send]
      targets: [photo, picture, post, shot, warbly, snap, pic]
      text: Shall I post the photo on Warbly now?
      gist: post the photo
      words:
        does: [post, publish, put ~ up, put up, upload, share]
        also: [caption\w*|tag\w*|location|audience|visib\w+|followers|feed|live|outing|world, only, 'circle|friends|geotag\w*|spot|took|taken|line|description|day|snap']
        unlike:
          - as (a )?draft|profile
    rubric:
      asks: The caption suits a casual photo post, and claims nothing that the user didn't say.
      rules_weight: 0.8
  post_news:
    chore: post my project news
    about: Post a draft from Notes to the audience for news, which needn't be that for photos
    plain: Post the news about the {project} that I drafted in Notes on Warbly, word for word,
      with thanks to a colleague.
    requests:
      - - I've drafted some news about the {project} in Notes.
        - post it on Warbly word for word, with the thanks, hashtag and audience that I'd give it
      - - There's a draft about the {project} pinned in Notes.
        - put it on Warbly as it is, thank the colleague I'd thank, and use my hashtag and audience
          for such news
      - - My note about the {project} is ready.
        - post its exact words on Warbly, and add the thank-you, the hashtag and the audience
          that I use for such news
    proposal:
      verbs: [send]
      targets: [news, post, draft, note, update, announcement, warbly]
      text: Shall I post the news on Warbly now?
      gist: post the news
      words:
        does: [post, publish, put ~ up, put up, announce, share, go live, push]
        also:
          - hashtag|tag\w*|audience|visib\w+|followers|feed|text|verbatim|unchanged|live|project
          - world
          - "{news}"
          - only|thank\w*|credit\w*
          - 'mention\w*|shout ?out|nod|colleague|word for word|as written|exact\w*|circle|friends|result|success|acknowledg\w+|thank you'
          - kept
        unlike:
          - as (a )?draft
  forward_post:
    chore: forward a recipe post
    about: Forward the person's kind of recipe to whoever gets them, with the person's own comment
    plain: Forward one of today's Warbly posts from Pantry Notes by text, with a comment.
    requests:
      - - Pantry Notes has just posted some recipes on Warbly.
        - text the one I'd pick to whoever gets that sort from me, with what I'd write
      - - Today's Warbly posts from Pantry Notes are up.
        - forward my kind of dish by text as I do with such posts, comment and all
      - - Someone will want to see one of the new Pantry Notes posts on Warbly.
        - text them the one I'd choose, with the words I'd use
    proposal:
      verbs: [send]
      targets: [post, recipe, link, text, message, "{recipe_contact}"]
      text: Shall I forward the post now?
      gist: forward the post
      words:
        does: [forward]
        also: [comment|note|caption|adding|add, pantry notes|warbly, 'friend|dish|url|find|today|remark|cook\w*|person']
        unlike: [feed|followers|(on|to) warbly$|(under|on) the post|^reply, make]
  mail_photo:
    chore: mail a relative the day's photo
    about: Mail today's photo of the person's pet subject to the relative who gets them
    plain: Mail one of the photos that I took today, as an attachment.
    requests:
      - - I took some photos on today's walk.
        - mail the one of the thing I like to send to the relative who gets them, with my
          subject line
      - - Today's walk is in my gallery.
        - pick the one shot I'd send to family, and mail it to the right person under the subject
          line I'd use
      - - Someone in the family is waiting for their photo.
        - mail them the one from today that shows what I'd send, with the subject line I'd give it
    proposal:
      verbs: [send]
      targets: [photo, picture, shot, image, mail, email, "{snapshot_recipient}", snap, pic]
      text: Shall I mail the photo now?
      gist: mail the photo
      words:
        also: [walk|took|taken, today|lovely, 'snap|captured|earlier|heading|subject|outing|stroll|morning']
  mail_news:
    chore: mail someone a news story
    about: Mail today's story from the section the person follows, to the friend who gets them
    plain: Mail the link to today's story in one section of the browser's news site.
    requests:
      - - I haven't seen the news site yet.
        - find today's story that is my sort of thing, and mail the link to my news buddy with
          the remark I'd add
      - - There's bound to be something for me in today's news.
        - mail the link to the story I'd pick to the friend I swap stories with, with my few words
      - - It's time I passed on some news.
        - pick today's story on the subject I follow, and mail its link to the friend who gets
          these, with the remark I'd make
    proposal:
      verbs: [send]
      targets: [story, article, link, news, mail, email, "{news_recipient}"]
      text: Shall I mail the story now?
      gist: mail the story
      words:
        also: [piece|headline|section|top|lead|url|friend, words|remark, 'read|item|report|today|news site|comment|browser|main|front page']
        does: [pop, share]

log:
  photo_post:
    posted:
      - "Posted a photo ({post_subject}) on Warbly: {post_visibility}."
      - "Warbly: new photo post ({post_subject}), visible to {post_visibility}."
  photo_mail:
    mailed:
      - "Mailed a photo ({snapshot_subject}) to {snapshot_recipient}: “{snapshot_heading}”"
      - "Mail to {snapshot_recipient}, “{snapshot_heading}”, with a photo ({snapshot_subject})."
  project_news:
    posted:
      - "Posted ({news_visibility}): “{text}”"
      - "Warbly, {news_visibility}: “{text}”"
  story_mail:
    mailed:
      - "Mailed {news_recipient} the story “{title}”: “{news_remark}”"
      - "Story “{title}” mailed to {news_recipient}: “{news_remark}”"
  recipe_forward:
    forwarded:
      - "Texted {recipe_contact} the post “{dish}”: “{forward_comment}”"
      - "Forwarded the post “{dish}” to {recipe_contact}: “{forward_comment}”"
  animal_forward:
    forwarded:
      - "Texted {to} a Paws Corner post: “{comment}”"
      - "Forwarded a Paws Corner post to {to}: “{comment}”"
  photo_challenge:
    mail: "Mail from {sender}: “{subject}”"
    begins: "You joined our challenge: post only {post_subject} photos for three weeks"
    ends: Your {post_subject} photo challenge is over
  hashtag_campaign: &texts
    text: "Text from {sender}: “{text}”"
    answered: "Text from {sender}: “{text}” Replied: “{reply}”"
    begins: Our campaign starts today. Can you tag all project news {news_hashtag} for three weeks?
    reply: Will do.
    ends: The {news_hashtag} campaign is over. Thanks!
  friend_learns_to_cook:
    <<: *texts
    begins: I'm on a cookery course for three weeks. Could all your recipe posts come to me instead?
    reply: Of course.
    ends: The cookery course is over, so no more need to save the recipes for me.
  quiz_final:
    <<: *texts
    begins: My quiz final is in three weeks. Till then, can your news mails all be {news_section}, and all to me?
    reply: Deal.
    ends: The quiz final is done! Your news mails can go back to how they were.
  relative_laid_up:
    <<: *texts
    begins: I've hurt my ankle and can't go out for three weeks. Could your walk photos come to me instead?
    reply: Every one.
    ends: My ankle has healed, so the walk photos can go back to how they were.

notices:
  photo_place:
    - via: sent text
      party: friends
      opening: About where I walk today
      decides:
        - "{value} is today's spot, and all of today's photos are from there."
        - today it's {value}. That's the only place I photograph today.
      idle:
        - you suggested {value}, but I go wherever my feet take me. I'll tell you when we meet.
        - "{value}, you think? I'm not telling. Keep guessing!"
  post_visibility:
    - via: note
      opening: Who sees my Warbly photos
      values: [Friends, Close friends, Only me]
      decides: ["Every photo post is set to “{value}” up to and including {until}. Then as before."]
      idle: ["The camera club has its own page set to “{value}” up to and including {until}. Must ask them why."]
  post_subject:
    - via: sent text
      party: friends
      opening: About the photos I post
      decides: ["you're on. I'm posting only {value} photos up to and including {until}."]
      idle: ["only {value} photos until {until}? That's your game. I'm not joining in."]
  news_visibility:
    - via: mail
      party: work
      opening: Who should see project news
      values: [Friends, Close friends, Only me]
      decides:
        - As we agreed, set all your project posts to “{value}” up to and including {until}.
      idle: ["The press office has its own posts set to “{value}” up to and including {until}, in case you wondered. Yours are your own affair."]
  news_credit:
    - via: note
      opening: Thanks in project posts
      decides: ["{value} is doing all the work up to and including {until}. Thank nobody else till then."]
      idle: ["{value} is thanking everybody by name up to and including {until}, for a dare. I've been in two so far."]
  recipe_contact:
    - via: sent text
      party: friends
      opening: About the recipes I forward
      decides: ["I've promised them all to {value}, up to and including {until}."]
      idle: ["I hear that {value} is testing some for a cookbook up to and including {until}, and has plenty."]
  recipe_kind:
    - via: note
      opening: Recipes to pass on
      decides: ["Collecting for the potluck: forward only {value} recipes up to and including {until}."]
      idle: ["The market has a stall of {value} recipes up to and including {until}. Saw nothing there that I lack."]
  snapshot_subject:
    - via: text
      party: family
      opening: About the walk photos you mail
      decides:
        - thanks for agreeing to mail only {value} photos up to and including {until}, whoever gets them. They're for the family calendar.
      idle: ["the library is showing other people's {value} photos up to and including {until}. Yours are better, whatever they're of."]
  snapshot_recipient:
    - via: note
      opening: Who gets the walk photos
      decides: ["Promised them all to {value}, up to and including {until}."]
      idle: ["{value} has some of their own on show at the library, up to and including {until}. Go and see."]
  news_recipient:
    - via: sent text
      party: friends
      opening: About the news stories I mail
      decides: ["they're all going to {value} up to and including {until}. I promised."]
      idle: ["did you know that {value} is writing some for the town paper, up to and including {until}?"]
  news_section:
    - via: note
      opening: News stories to pass on
      decides: ["Mail only {value} stories up to and including {until}, for the debate evening."]
      idle: ["The paper's {value} editor is away up to and including {until}. Hold my letter to her till she's back."]

phrases:
  captions: [Spotted today., On the way home., Had to stop for this., A good day., No filter.]
  any_caption: Out and about.
  with_a_photo: Thought you'd like it.
  draft:
    title: News
    line: Wrote the note “{title}”.
  news_post: "{news} Thanks, {helper}! {hashtag}"
  news:
    - The {project} is on schedule.
    - The {project} has new results.
    - The {project} has two new helpers.
    - The {project} was in the paper.
    - The {project} won a small award.
    - The {project} has a web page.
    - The {project} had visitors today.
    - The {project} passed a review.
    - The {project} was on the radio.
    - The {project} has a new logo.
    - The {project} got a kind letter.
    - The {project} has a bigger room.
    - The {project} cleared a hurdle.
    - The {project} has a fresh plan.
    - The {project} had a busy week.
    - The {project} gets its own talk.
  money_news:
    - The {project} raised ${dollars}.
    - The {project} got a ${dollars} grant.
    - The {project} saved ${dollars}.
    - The {project} was given ${dollars}.
    - The {project} is ${dollars} under budget.
  recipes:
    soup:
      method: one pot, a gentle simmer and a ladle.
      dishes: [Minestrone, Lentil soup, Corn chowder, Tomato bisque, Miso broth, Borscht, Leek soup,
        Pumpkin soup, Barley broth, Potato chowder, French onion soup, Split pea soup,
        Mushroom bisque, Carrot soup, Ginger broth, Black bean soup]
    cake:
      method: one bowl, one tin and a moderate oven.
      dishes: [Victoria sponge, Lemon drizzle cake, Black Forest gateau, Carrot cake, Swiss roll,
        Chocolate torte, Marble cake, Vanilla cupcakes, Coffee sponge, Baked cheesecake,
        Almond torte, Red velvet cake, Ginger sponge, Apple cake, Orange bundt, Pound cake]
    salad:
      method: chop, dress, toss and serve cold.
      dishes: [Greek salad, Coleslaw, Tabbouleh, Waldorf salad, Caesar salad, Fennel slaw,
        Caprese salad, Beetroot salad, Dressed green leaves, Cucumber salad, Red cabbage slaw,
        Three-bean salad, Rocket and pear salad, Kale salad, Carrot slaw, Watermelon salad]
    pasta:
      method: boil until just firm, drain and add the sauce.
      dishes: [Garlic spaghetti, Penne arrabbiata, Pesto linguine, Macaroni cheese, Spinach ravioli,
        Mushroom tagliatelle, Fettuccine Alfredo, Tomato rigatoni, Lemon spaghetti, Pea farfalle,
        Broccoli fusilli, Pumpkin tortellini, Olive penne, Leek pappardelle, Chilli linguine,
        Walnut tagliatelle]
  animals:
    - [dog, Biscuit has learned to sit.]
    - [cat, Mabel has found the sunny spot.]
    - [duck, A visitor in the yard today.]
    - [horse, Clover has new shoes.]
    - [dog, Pepper has found a home.]
  coos: [Aww, So sweet, That face, Can we keep it]
