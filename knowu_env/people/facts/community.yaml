habits: [acknowledge_alert, book_tip, end_of_day_post, save_newcomer]

facts:
  post_visibility:
    options: [Public, Friends, Close friends, Only me]
    question: Who may see your posts?
    statement: My posts are set to {value}.
  post_subject:
    options: [sunset, cake, castle, bicycle, sheep]
    question: What kind of photo do you post these days?
    statement: The photo to post is the one of the {value}.
  photo_place:
    kind: venue
    lasting: false
    options: [Beacon Hill, Lighthouse Point, Millpond Green, Old Quay, Willow Common]
    question: Where were today's photos taken?
    statement: The place to tag is {value}.
  news_visibility:
    options: [Public, Friends, Close friends, Only me]
    question: Who may see your project news?
    statement: Project news is set to {value}.
  news_hashtag:
    flexible: true
    options: ["#milestone", "#onwards", "#teamwork", "#proud", "#smallwins"]
    question: Which hashtag do you put on news?
    statement: My hashtag is {value}.
  recipe_contact:
    kind: contact
    among: friends
    question: Who do you forward recipes to?
    statement: Recipe posts go to {value}.
  forward_comment:
    options: [Thought of you, Worth a go, You'll love this, One for the weekend, Have a look]
    question: What comment do you add when you forward a post?
    statement: My comment is “{value}”.
  lead_greeting:
    options: [Good morning, Dear, Hello, Hey]
    question: Which greeting do you use on the team chat?
    statement: Open the chat message with “{value}”.
  lead_closing:
    options: [Kind regards, Many thanks, All the best, Yours, Laters]
    question: How do you close a message on the team chat?
    statement: Close the chat message with “{value}”.
  team_meeting_time:
    kind: time
    flexible: true
    options: ["09:30", "10:15", "11:00", "13:30", "14:45"]
    question: What time do your team meetings start?
    statement: The team meeting starts at {value}.
  team_meeting_room:
    kind: venue
    options: [Birch Room, Cedar Room, Maple Room, Rowan Room]
    question: Which room is the team meeting in?
    statement: The team meets in the {value}.
  weekly_activity:
    options: [choir, pottery, swimming, chess, yoga]
    question: What is your weekly evening activity?
    statement: What I have on that evening is {value}.
  evening_out:
    kind: weekday
    options: [Thursday, Friday, Saturday, Sunday]
    question: Which evening do you keep for going out?
    statement: My evening for going out is {value}.
  saved_sender:
    options: [neighbour, club member, market seller, classmate]
    question: Which kind of sender do you save?
    statement: The sender to save is the {value}.
  sender_label:
    options: [Friends, Home, Useful]
    question: Which label do saved senders get?
    statement: Saved senders get the label {value}.
