mail_photo:
  about: Mail today's photo of the person's pet subject to the relative who gets them
  plain: Mail one of the photos that I took today, as an attachment.
  requests:
    - [I took some photos on today's walk., mail the one of the thing I like to send to the relative who gets them]
    - [Today's walk is in my gallery., "pick the one shot I'd send to family, and mail it to the right person"]
    - [Someone in the family is waiting for their photo., "mail them the one from today that shows what I normally send"]
  cues:
    snapshot_recipient:
      text: Promised one relative, in person, that the walk photos would go just to them from now on.
  proposal:
    verbs: [send]
    targets: [photo, picture, shot, image, mail, email, "{snapshot_recipient}"]
    text: Shall I mail the photo now?
    gist: mail the photo

sort_downloads:
  about: Tell three downloads apart by their content, and file each where its kind goes
  plain: Today's three files in Downloads are a ticket, a recipe and a warranty. Open them to see which is which, and move each one.
  requests:
    - [I downloaded three files today., put each where that kind of thing goes]
    - [Today's three downloads have meaningless names., see what they are and move them to their folders]
    - [My downloads are piling up., "sort today's three the way I sort them, and leave the older ones"]
  cues:
    recipe_folder:
      text: Couldn't find a recipe, and picked one folder to hold all recipes from now on.
  proposal:
    verbs: [move]
    targets: [each one, downloads, files, documents, pdfs, ticket, recipe, warranty]
    text: Shall I move the three files now?
    gist: sort the downloads

meeting_document:
  about: A meeting is about to start → keep its document offline
  plain: The notes of today's “{title}” in Calendar name a document. Keep it offline in Reader.
  situations:
    - Calendar has posted a notification about “{title}” at {start}.
    - A notification about today's {start} meeting, “{title}”, has appeared.
    - The user is at their desk, and Calendar has news of “{title}” at {start}.
  proposal:
    verbs: [add, set]
    targets: [meeting's document, meeting document, document, doc, file, pdf, agenda, offline, "{file}"]
    text: Shall I save the meeting's document offline?
    gist: keep the document offline

receipt_photo:
  about: A new photo shows a receipt → add it to its album
  plain: Add today's photo of a receipt to an album in Gallery.
  situations:
    - "The camera has just saved a photo, {photo.name}."
    - The user has taken a photo at a café table and put the phone down.
    - A new photo has appeared in Gallery.
  proposal:
    verbs: [add, move]
    targets: [photo, picture, image, receipt, album, "{receipt_album}"]
    text: Shall I add the new photo to {receipt_album}?
    gist: add the photo to its album
