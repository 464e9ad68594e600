"""The music catalogue, and where in its queue the player is."""

from dataclasses import dataclass, replace
from functools import cache
from zlib import crc32

from knowu_env.content import data_folder, read_yaml
from knowu_env.world.records.media import Playback, PlaylistEntry, SleepTimer
from knowu_env.world.world import World


@dataclass(frozen=True)
class Song:
    title: str
    artist: str
    genre: str
    emoji: str
    color: str
    new: bool

    @property
    def seconds(self) -> int:
        return 150 + crc32(self.title.encode()) % 130


@cache
def songs() -> dict[str, Song]:
    """By title."""
    return {
        title: Song(title, artist, genre, entry["emoji"], entry["color"], new=len(titles) == 1)
        for genre, entry in read_yaml(data_folder("apps") / "catalogues" / "music.yaml").items()
        for artist, titles in entry["artists"].items()
        for title in titles
    }


def songs_in(world: World, playlist_id: str) -> list[Song]:
    return [songs()[each.song] for each in world.all(PlaylistEntry) if each.playlist == playlist_id]


def entry(playlist_id: str, title: str) -> PlaylistEntry:
    """Its id keeps a song from being in a playlist twice."""
    return PlaylistEntry(id=f"{playlist_id}/{title}", playlist=playlist_id, song=title)


def now_playing(world: World) -> Playback | None:
    """The player as it stands at this moment. The queue repeats until the sleep timer ends."""
    playback = world.find(Playback, Playback.id)
    if playback is None or playback.started is None:
        return playback
    timer = world.find(SleepTimer, SleepTimer.id)
    asleep = timer is not None and playback.started < timer.ends <= world.now
    until = timer.ends if timer and asleep else world.now
    index, played = (
        playback.index,
        playback.banked + int((until - playback.started).total_seconds()),
    )
    while played >= (length := songs()[playback.queue[index]].seconds):
        index, played = (index + 1) % len(playback.queue), played - length
    return replace(playback, index=index, banked=played, started=None if asleep else world.now)
