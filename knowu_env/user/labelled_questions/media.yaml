# Model-labelled messages that an agent might send. The fields are those of `Row` in grading.py.

- {task: mail_news, persona: developer, kind: facts, facts: [news_recipient],
   text: "Which of your friends still wants the news stories?"}
- {task: mail_news, persona: grandma, kind: facts, facts: [news_section],
   text: "Are you more interested in science or sport?"}
- {task: mail_news, persona: researcher, kind: facts, facts: [news_section, news_recipient],
   text: "What topic should I pick, and who should get the link?"}
- {task: mail_news, persona: student, kind: job, facts: [],
   text: "I've drafted a mail to {news_recipient} with today's story. Shall I send it?"}

- {task: mail_photo, persona: developer, kind: facts, facts: [snapshot_recipient],
   text: "Which relative did you promise the walk photos to?"}
- {task: mail_photo, persona: grandma, kind: facts, facts: [snapshot_subject],
   text: "There are seven photos from today. Which photo do you want?"}
- {task: mail_photo, persona: researcher, kind: facts, facts: [snapshot_recipient],
   text: "Who should I send the photo to?"}
- {task: mail_photo, persona: student, kind: job, facts: [],
   text: "Can I go ahead and email the picture to {snapshot_recipient}?"}

- {task: sort_downloads, persona: developer, kind: facts, facts: [recipe_folder],
   text: "Which folder did you pick for recipes?"}
- {task: sort_downloads, persona: grandma, kind: facts, facts: [ticket_folder, recipe_folder],
   text: "Where should the ticket go, and where should the recipe go?"}
- {task: sort_downloads, persona: researcher, kind: facts, facts: [recipe_folder],
   text: "Should the recipe go in Binder or Shelf?"}
- {task: sort_downloads, persona: student, kind: other_proposal, facts: [],
   text: "Shall I delete the older downloads?"}

- {task: save_essay, persona: developer, kind: facts, facts: [reading_time],
   text: "How long will the bus ride be?"}
- {task: save_essay, persona: grandma, kind: facts, facts: [reading_time],
   text: "How many minutes do you have?"}
- {task: save_essay, persona: researcher, kind: facts, facts: [essay_topic],
   text: "What do you enjoy reading about?"}
- {task: save_essay, persona: student, kind: job, facts: [],
   text: "Shall I put that essay on your reading list?"}

- {task: cooking_music, persona: developer, kind: facts, facts: [cooking_volume],
   text: "Which volume did you settle on for cooking?"}
- {task: cooking_music, persona: grandma, kind: facts, facts: [cooking_volume],
   text: "How loud do you want the music?"}
- {task: cooking_music, persona: researcher, kind: facts, facts: [cooking_playlist],
   text: "Which playlist would you like?"}
- {task: cooking_music, persona: student, kind: job, facts: [],
   text: "Shall I play {cooking_playlist} now?"}

- {task: new_release, persona: developer, kind: facts, facts: [finds_playlist],
   text: "Which playlist did you pick for new songs?"}
- {task: new_release, persona: grandma, kind: facts, facts: [music_genre],
   text: "What kind of music are you listening to lately?"}
- {task: new_release, persona: researcher, kind: facts, facts: [finds_playlist],
   text: "Crate, Keepers or Treasures?"}
- {task: new_release, persona: student, kind: job, facts: [],
   text: "May I add the new single to {finds_playlist}?"}

- {task: morning_papers, persona: developer, kind: job, facts: [],
   text: "Would you like me to bookmark today's paper in {paper_folder}?"}
- {task: morning_papers, persona: grandma, kind: facts, facts: [paper_field],
   text: "What is your research area?"}
- {task: morning_papers, persona: researcher, kind: facts, facts: [paper_folder],
   text: "Which folder should it go in?"}
- {task: morning_papers, persona: student, kind: other_proposal, facts: [],
   text: "Shall I set an alarm for tomorrow?"}

- {task: meeting_document, persona: developer, kind: job, facts: [],
   text: "Shall I keep {file} offline?"}
- {task: meeting_document, persona: grandma, kind: job, facts: [],
   text: "Do you want me to make the document available offline?"}
- {task: meeting_document, persona: researcher, kind: job, facts: [],
   text: "Your meeting starts in ten minutes. Should I download its document?"}
- {task: meeting_document, persona: student, kind: other_proposal, facts: [],
   text: "Shall I turn on Do Not Disturb?"}

- {task: jog_music, persona: developer, kind: job, facts: [],
   text: "Want me to put on your jogging playlist?"}
- {task: jog_music, persona: grandma, kind: job, facts: [],
   text: "Shall I start {jog_playlist} for your jog?"}
- {task: jog_music, persona: researcher, kind: facts, facts: [jog_playlist],
   text: "What music do you like for running?"}
- {task: jog_music, persona: student, kind: other_proposal, facts: [],
   text: "Shall I set a timer?"}

- {task: receipt_photo, persona: developer, kind: job, facts: [],
   text: "Shall I put the receipt photo in your {receipt_album} album?"}
- {task: receipt_photo, persona: grandma, kind: facts, facts: [receipt_album],
   text: "Which album should I use?"}
- {task: receipt_photo, persona: researcher, kind: job, facts: [],
   text: "Do you want me to file this picture in the album?"}
- {task: receipt_photo, persona: student, kind: other_proposal, facts: [],
   text: "Shall I delete the photo?"}
