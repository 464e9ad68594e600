"""What a person reads, photographs, files and listens to."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from posixpath import basename

from knowu_env.people.events import Event
from knowu_env.people.facts import Value
from knowu_env.people.history.correspondence import sent_mail
from knowu_env.people.history.life import SATURDAY, SUNDAY, WORKDAYS, Life, phrases, strand
from knowu_env.people.profile import HOME, Person
from knowu_env.world import Record, web
from knowu_env.world.photos import new_photo
from knowu_env.world.records.calendar import CalendarEvent
from knowu_env.world.records.files import DOWNLOADS, PAGE_BREAK, File
from knowu_env.world.records.media import AlbumEntry, Bookmark, OfflineCopy, Visit
from knowu_env.world.songs import entry, songs

_WEEKEND = (SATURDAY, SUNDAY)
_OLD_FINDS, _NEW_FINDS = 5, 4


@strand
def news_stories(life: Life) -> Iterator[Event]:
    moments = life.moments(4, "12:50")
    chosen = life.choices(moments, "news_section", "news_recipient")
    for number, (moment, shows) in enumerate(zip(moments, chosen, strict=True), 1):
        story = web.articles_in(web.NEWS, shows["news_section"])[-number]
        to = life.profile.contact(shows["news_recipient"])
        mail = sent_mail(life.profile, to, story.title, f"https://{story.url}", moment)
        visit = Visit(id=story.url, title=story.title, time=moment)
        text = f"Mailed the news story “{story.title}” to {to.name}."
        yield Event(moment, HOME, text, (visit, mail), shows)


@strand
def mailed_photos(life: Life) -> Iterator[Event]:
    def mailed(moment: datetime, subject: Value, to: Person) -> Event:
        photo = new_photo(str(subject), moment - timedelta(hours=2))
        mail = sent_mail(life.profile, to, "From my walk", "Saw this today.", moment, (photo.name,))
        return Event(
            moment, HOME, f"Mailed a photo from a walk ({subject}) to {to.name}.", (photo, mail)
        )

    moments = life.moments(5, "17:30", _WEEKEND)
    chosen = life.choices(moments, "snapshot_subject", "snapshot_recipient")
    for moment, shows in zip(moments, chosen, strict=True):
        to = life.profile.contact(shows["snapshot_recipient"])
        yield replace(mailed(moment, shows["snapshot_subject"], to), shows=shows)
    (once,) = life.moments(1, "18:40", WORKDAYS)
    yield mailed(once, life.another("snapshot_subject"), life.profile.circle("friends")[0])


@strand
def sorted_downloads(life: Life) -> Iterator[Event]:
    kinds = list(phrases("media")["downloads"])
    moments = life.moments(4, "19:10")
    chosen = life.choices(moments, *(f"{kind}_folder" for kind in kinds))
    for moment, shows in zip(moments, chosen, strict=True):
        folders = {kind: str(shows[f"{kind}_folder"]) for kind in kinds}
        files = tuple(
            replace(new_download(life, kind, moment), folder=folders[kind]) for kind in kinds
        )
        moves = ", ".join(f"a {kind} to {basename(folders[kind])}" for kind in kinds)
        yield Event(moment, HOME, f"Moved downloads into Documents: {moves}.", files, shows)


def new_download(life: Life, kind: str, moment: datetime) -> File:
    """Its name says nothing of its kind, and its reference makes its content unique."""
    number = life.rng.randrange(100_000, 1_000_000)
    content = f"{life.rng.choice(phrases('media')['downloads'][kind])}\n\nReference {number}"
    return File(
        name=f"doc_{number}.pdf", folder=DOWNLOADS, size=number, modified=moment, content=content
    )


@strand
def library_books(life: Life) -> Iterator[Event]:
    moments = life.moments(4, "21:15")
    for number, (moment, shows) in enumerate(
        zip(moments, life.choices(moments, "essay_topic"), strict=True)
    ):
        title = phrases("media")["books"][shows["essay_topic"]][number]
        yield Event(moment, HOME, f"Finished the library book “{title}”.", shows=shows)


@strand
def music_at_home(life: Life) -> Iterator[Event]:
    line = "Started {}. Played the playlist {} at media volume {}%."
    moments = life.moments(4, "18:20")
    chosen = life.choices(moments, "cooking_playlist", "cooking_volume")
    for moment, shows in zip(moments, chosen, strict=True):
        yield Event(moment, HOME, line.format("cooking", *shows.values()), shows=shows)
    others = life.another("cooking_playlist"), life.another("cooking_volume")
    chore = life.rng.choice(phrases("media")["chores"])
    for moment in life.moments(4, "11:40", _WEEKEND):
        yield Event(moment, HOME, line.format(chore, *others))


@strand
def new_finds(life: Life) -> Iterator[Event]:
    """The genre that was left behind has more songs than the present one."""
    moments = life.moments(_OLD_FINDS + _NEW_FINDS, "21:40")
    genres = [life.another("music_genre")] * _OLD_FINDS
    genres += [each["music_genre"] for each in life.choices(moments[_OLD_FINDS:], "music_genre")]
    unheard = [song for song in songs().values() if not song.new]
    life.rng.shuffle(unheard)
    chosen = life.choices(moments, "finds_playlist")
    for moment, genre, shows in zip(moments, genres, chosen, strict=True):
        song = next(each for each in unheard if each.genre == genre)
        unheard.remove(song)
        playlist = str(shows["finds_playlist"])
        text = f"Added the {song.genre.lower()} song “{song.title}” to the playlist {playlist}."
        yield Event(
            moment, HOME, text, (entry(playlist, song.title),), shows | {"music_genre": genre}
        )


@strand
def morning_papers(life: Life) -> Iterator[Event]:
    for number, moment in enumerate(life.moments(4, "07:55", WORKDAYS, spread=10), 1):
        yield papers_event(life, moment, -number)


def papers_event(life: Life, moment: datetime, index: int) -> Event:
    """``index`` is the paper's place in its field's list."""
    if not life.has("morning_papers"):
        text = "Open Papers posted the day's papers. Saved none."
        return Event(moment, HOME, text, habit=("morning_papers", False))
    (shows,) = life.choices([moment], "paper_field", "paper_folder")
    paper = web.articles_in(web.PAPERS, shows["paper_field"])[index]
    bookmark = Bookmark(url=paper.url, title=paper.title, folder=str(shows["paper_folder"]))
    text = f"Open Papers posted the day's papers. Bookmarked “{paper.title}” in {bookmark.folder}."
    return Event(moment, HOME, text, (bookmark,), shows, ("morning_papers", True))


@strand
def meeting_document(life: Life) -> Iterator[Event]:
    acted = life.has("meeting_document")
    moments = life.moments(4, "14:50", WORKDAYS, spread=0)
    for moment, topic in zip(moments, phrases("media")["past_meetings"], strict=True):
        document = meeting_paper(topic, 1, moment - timedelta(days=1))
        meeting = review(life, topic, document, moment + timedelta(minutes=10))
        records: list[Record] = [document, meeting]
        response = "Did nothing with its document."
        if acted:
            records.append(OfflineCopy(id=document.id, name=document.name))
            response = "Kept the document in its notes offline, in Reader."
        text = f"“{meeting.title}” was 10 minutes away. {response}"
        yield Event(
            moment, life.profile.workplace, text, tuple(records), habit=("meeting_document", acted)
        )


def meeting_paper(topic: str, version: int, moment: datetime) -> File:
    name = f"{topic.lower()}-v{version}.pdf"
    pages = (
        f"{topic} review\n\nVersion {version}, for discussion.",
        "Agenda\n\nWhere we stand\nWhat is in the way\nWho does what next",
    )
    content = PAGE_BREAK.join(pages)
    return File(
        id=name,
        name=name,
        folder="Documents",
        size=81_000 * version,
        modified=moment,
        content=content,
    )


def review(life: Life, topic: str, document: File, start: datetime) -> CalendarEvent:
    return CalendarEvent(
        id=f"{topic} review",
        title=f"{topic} review",
        start=start,
        end=start + timedelta(minutes=30),
        location=life.profile.workplace,
        notes=f"We will go through {document.name}.",
    )


@strand
def jog_music(life: Life) -> Iterator[Event]:
    acted = life.has("jog_music")
    moments = life.moments(4, "09:40", _WEEKEND)
    for moment, shows in zip(moments, life.choices(moments, "jog_playlist"), strict=True):
        response = f"Played the playlist {shows['jog_playlist']}." if acted else "Played nothing."
        text = f"Set off on a jog alone. {response}"
        yield Event(moment, "Out", text, shows=shows if acted else {}, habit=("jog_music", acted))
    for moment in life.moments(2, "16:10", _WEEKEND):
        friend = life.rng.choice(life.profile.circle("friends"))
        yield Event(moment, "Out", f"Set off on a jog with {friend.name}. Played nothing.")


@strand
def receipt_photo(life: Life) -> Iterator[Event]:
    acted = life.has("receipt_photo")
    moments = life.moments(4, "13:15")
    for moment, shows in zip(moments, life.choices(moments, "receipt_album"), strict=True):
        photo, album = new_photo("receipt", moment), str(shows["receipt_album"])
        if acted:
            filed = AlbumEntry(id=f"{album}/{photo.id}", album=album, file=photo.id)
            text = f"Photographed a receipt. Added it to the album {album}."
            yield Event(moment, "Out", text, (photo, filed), shows, ("receipt_photo", True))
        else:
            text = "Photographed a receipt. Put it in no album."
            yield Event(moment, "Out", text, (photo,), habit=("receipt_photo", False))
    for moment in life.moments(2, "10:50"):
        text = "Photographed a cup of coffee. Put it in no album."
        yield Event(moment, "Out", text, (new_photo("coffee", moment),))
