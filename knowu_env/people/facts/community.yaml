facts:
  post_visibility:
    options: [Public, Friends, Close friends, Only me]
    question: Who may see your posts?
    statement: My posts are set to {value}.
