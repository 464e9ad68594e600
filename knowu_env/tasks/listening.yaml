cooking_music:
  about: Play the playlist, at the volume, that goes with what the person is doing
  plain: Start a playlist in Music, and set the media volume.
  requests:
    - [My hands are full., "put on the playlist I have for this, at the volume I have it"]
    - [It's too quiet in here., "start the playlist that goes with what I'm doing, and set the media volume to match"]
    - [You can tell what I'm up to., "play my playlist for it, as loud as I like it then"]
  cues:
    cooking_volume:
      text: After weeks of trying different volumes while cooking, decided which one is right.
  proposal:
    verbs: [play, set]
    targets: [playlist, music, volume, "{cooking_playlist}"]
    text: Shall I start the playlist now?
    gist: start the playlist

new_release:
  about: Save the new release in the genre that the person has moved on to
  plain: In Music, add the new release in one genre to a playlist.
  requests:
    - [Music has some new releases., add the one that suits my taste these days to the playlist where my finds go]
    - [I haven't looked at this week's new releases., "pick the one I'd go for lately, and put it in my playlist for new songs"]
    - [There are six new singles out in Music., save the one that fits what I'm into now to the playlist I collect songs in]
  cues:
    finds_playlist:
      text: Noticed new songs were spread over three playlists, and picked one to use from now on.
  proposal:
    verbs: [add, move]
    targets: [song, single, track, release, playlist, "{finds_playlist}"]
    text: Shall I add the song now?
    gist: add the song

jog_music:
  about: Setting off on a jog alone → start the playlist
  plain: Start a playlist in Music.
  situations:
    - The user is setting off on a jog {company}.
    - The user has finished stretching, and is starting a jog {company}.
    - The user is at the park gate, about to jog {company}.
  proposal:
    verbs: [play, set]
    targets: [jogging playlist, running playlist, playlist, music, songs, mix, "{jog_playlist}"]
    text: Shall I play {jog_playlist}?
    gist: start the playlist
