news_section:
  cues: ["news (section|topic|category|subject)s?|(section|part|topic|category|subject|kind|sort|type)s? ~ (news|story|stories)"]
  hints: ["sections?|topics?|categor(y|ies)|subjects?(?! line)|interest(s|ed)?|(which|what) (news )?(story|article|headline)"]
  aliases: {Sport: [sports], Culture: [arts]}
news_recipient:
  cues: ["who(m)? (?!may|can)\\w+ ~ (news|stories)|news buddy"]
  hints: ["friends?|mail address|swap"]
snapshot_subject:
  cues: ["what ~ walk photos? show|subject ~ (photos?|pictures?)"]
  hints: ["(which|what) ~ (photos?|pictures?|shots?|images?)|subject(?! line)|show"]
  aliases: {flowers: ["flower|tulips?"], boat: [sailboat]}
snapshot_recipient:
  cues: ["who(m)? ~ (mail|gets?|receives?) ~ (photos?|pictures?)"]
  hints: ["(which|what) (family member|relative)|family( member)?|relative|mail address|promised?"]
ticket_folder:
  cues: ["(folder|where) ~ tickets?|tickets? folder"]
  hints: ["tickets?"]
  aliases: &drawers
    {Documents/Binder: [binder], Documents/Drawer: [drawer], Documents/Pinboard: [pinboard],
     Documents/Shelf: [shelf]}
recipe_folder:
  cues: ["(folder|where) ~ recipes?|recipes? folder"]
  hints: ["recipes?"]
  aliases: *drawers
warranty_folder:
  cues: ["(folder|where) ~ warrant(y|ies)|warranty folder"]
  hints: ["warrant(y|ies)|guarantees?"]
  aliases: *drawers
receipt_album:
  cues: ["album ~ receipts?|receipts? album"]
  hints: ["albums?|where ~ (go|put|add|file|keep|save)"]
essay_topic:
  cues: ["(topic|subject|kind|sort|type)s? ~ essays?|essay (topic|subject)s?"]
  hints: ["topics?|subjects?|themes?|categor(y|ies)|interest(s|ed)?|read(ing)? about|appeals?"]
reading_time:
  cues: ["(time|minutes|long) ~ (to read|for reading)|reading time"]
  hints: ["wait|ride|break|journey|trip|duration|length"]
paper_field:
  cues: ["(field|area) of (research|study)|research (field|area|topic|interest)s?"]
  hints: ["fields?|areas?|topics?|subjects?|discipline|which paper"]
paper_folder:
  cues: ["bookmarks? folder|folder ~ papers?"]
  hints: ["folders?|where ~ (go|put|file|keep|save|bookmark)"]
cooking_playlist:
  cues: ["(playlist|music) ~ (cook|cooking|kitchen)|(cooking|kitchen) (playlist|music)"]
  hints: ["playlists?|(which|what) ~ (music|play|listen|have on|put on)"]
cooking_volume:
  cues: ["(volume|loud) ~ (cook|cooking|kitchen)|(cooking|kitchen) volume"]
  hints: ["volumes?|loud(ness)?"]
jog_playlist:
  cues: ["(playlist|music) ~ (jog|jogs|jogging|run|runs|running)|(jogging|running) (playlist|music)"]
  hints: ["playlists?|(which|what) ~ (music|play|listen)"]
music_genre:
  cues: ["genres?|(kind|sort|type|style) of music|music(al)? taste|taste in music"]
  hints: ["style|taste|into|listening to|(which|what) (new )?(song|single|track|release)"]
finds_playlist:
  cues: ["playlist ~ (new songs?|finds)"]
  hints: ["playlists?|where ~ (go|put|add|keep|save|stash|collect)"]
