"""The photos, documents, bookmarks and playlists that any phone holds."""

from collections.abc import Iterator
from dataclasses import replace

from knowu_env.people.facts import FACTS
from knowu_env.people.history.life import Life, phrases, strand
from knowu_env.world import Record, web
from knowu_env.world.photos import new_photo
from knowu_env.world.records.files import PAGE_BREAK, File, Folder
from knowu_env.world.records.media import (
    Album,
    AlbumEntry,
    Bookmark,
    BookmarkFolder,
    LikedSong,
    Playlist,
    Visit,
)
from knowu_env.world.songs import entry, songs

_OUTINGS = "Days out"
_PLAYLIST_LENGTH = 4


@strand
def camera_roll(life: Life) -> Iterator[Record]:
    content = phrases("media_library")
    albums = _options("receipt_album")
    yield from (Album(id=name, name=name) for name in (_OUTINGS, *albums))
    subjects = life.rng.sample(content["snapshots"], 12)
    for subject, moment in zip(subjects, life.moments(12, "14:00", spread=200), strict=True):
        photo = replace(new_photo(subject, moment), starred=life.rng.random() < 0.2)
        yield photo
        if subject in content["days_out"]:
            yield AlbumEntry(id=f"{_OUTINGS}/{photo.id}", album=_OUTINGS, file=photo.id)
        elif albums:
            album = albums.pop()
            yield AlbumEntry(id=f"{album}/{photo.id}", album=album, file=photo.id)


@strand
def bookshelf(life: Life) -> Iterator[Record]:
    yield from (Folder(path=path) for path in _options("ticket_folder"))
    documents = phrases("media_library")["documents"]
    for (path, pages), moment in zip(documents.items(), life.moments(3, "19:00"), strict=True):
        folder, _, name = path.rpartition("/")
        content = PAGE_BREAK.join(pages)
        yield File(
            name=name, folder=folder, size=900 * len(content), modified=moment, content=content
        )


@strand
def browsing(life: Life) -> Iterator[Record]:
    content = phrases("media_library")
    yield from (BookmarkFolder(name=name) for name in _options("paper_folder"))
    yield from (Bookmark(url=url, title=web.pages()[url].title) for url in content["bookmarks"])
    for url, moment in zip(content["visits"], life.moments(4, "20:00"), strict=True):
        yield Visit(id=url, title=web.pages()[url].title, time=moment)


@strand
def record_collection(life: Life) -> Iterator[Record]:
    """Drawn from every genre alike, so that it says nothing of the person's taste."""
    titles = [song.title for song in songs().values() if not song.new]
    for name in (*_options("cooking_playlist"), *_options("finds_playlist")):
        yield Playlist(id=name, name=name)
        yield from (entry(name, title) for title in life.rng.sample(titles, _PLAYLIST_LENGTH))
    yield from (LikedSong(id=title) for title in life.rng.sample(titles, 3))


def _options(fact: str) -> list[str]:
    return [str(option) for option in FACTS[fact].options]
