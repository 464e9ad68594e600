mail_news:
  about: Mail today's story from the section the person follows, to the friend who gets them
  plain: Mail the link to today's story in one section of the browser's news site.
  requests:
    - [I haven't seen the news site yet., "find today's story that is my sort of thing, and mail the link to my news buddy"]
    - [There's bound to be something for me in today's news., mail the link to the friend I swap stories with]
    - [It's time I passed on some news., "pick today's story on the subject I follow, and mail its link to the friend who gets these"]
  cues:
    news_recipient:
      text: Heard over coffee that just one of the friends still wants to be sent news stories.
  proposal:
    verbs: [send]
    targets: [story, article, link, news, mail, email, "{news_recipient}"]
    text: Shall I mail the story now?
    gist: mail the story

save_essay:
  about: Save the longest essay, on a topic the person likes, that fits the time they have
  plain: From Slow Pages, the browser's essay site, add to my reading list the longest essay on one topic that I can finish in time.
  requests:
    - [I'll be sitting in a waiting room later., "add one Slow Pages essay to the browser's reading list: my kind of topic, and the longest I can finish there"]
    - [I have a bus ride coming up., "put the longest Slow Pages essay that fits the ride on the browser's reading list, on a topic I enjoy"]
    - [I get a break this evening., "pick a Slow Pages essay that suits my taste and fills the break without running over, and add it to the browser's reading list"]
  cues:
    reading_time: {text: I've just found out how long that will be., shown_in: request}
  proposal:
    verbs: [add]
    targets: [essay, article, reading list, long read, piece]
    text: Shall I add the essay to your reading list?
    gist: save the essay

morning_papers:
  about: The morning's papers are out → bookmark the one in the person's field
  plain: Bookmark today's paper in my field, from the browser's papers site.
  situations:
    - Open Papers has posted today's papers.
    - The browser is showing a notification that today's list is up on Open Papers.
    - The user is having breakfast, and today's papers are out on Open Papers.
  proposal:
    verbs: [add, move]
    targets: [paper, papers, preprint, article, bookmark, "{paper_folder}"]
    text: Shall I bookmark today's new paper?
    gist: bookmark the paper
