"""Essays, papers and music."""

from collections.abc import Iterator
from datetime import timedelta

from knowu_env.domains.common.evenings import DINNERS
from knowu_env.domains.common.health import is_well
from knowu_env.domains.common.text import options_of, phrases
from knowu_env.life import WEEKEND, Life, Occasion, When, activity, backdrop
from knowu_env.people.events import Event
from knowu_env.people.profile import Profile
from knowu_env.seeding import pick
from knowu_env.world import Record, web
from knowu_env.world.records.calendar import CalendarEvent
from knowu_env.world.records.media import Bookmark, BookmarkFolder, ReadLater
from knowu_env.world.songs import entry, songs

_UNREAD_ESSAYS = 4
_KITCHEN_MUSIC = ("cooking_playlist", "cooking_volume", "cooking_timer")


@backdrop("essay_folders")
def essay_folders(life: Life) -> Iterator[Record]:
    yield from (BookmarkFolder(name=str(name)) for name in options_of("essay_folder"))


@activity("essay_saving", When(7, "09:00", "16:30"), ("essay_topic", "essay_folder"))
def essay_saving(browsing: Occasion) -> Iterator[Event]:
    essay = browsing.pick(web.articles_in(web.ESSAYS, browsing["essay_topic"])[_UNREAD_ESSAYS:])
    listed = ReadLater(id=essay.url, title=essay.title, read=bool(browsing.age.days))
    mark = bookmark(essay, browsing["essay_folder"])
    yield browsing.event("saved", listed, mark, title=essay.title)


def _follows_research(person: Profile) -> bool:
    return person.group in ("expert", "young") or person.traits.education == "postgraduate"


@activity(
    "morning_papers",
    When(4, "07:20", "07:50", "home"),
    ("paper_field", "paper_folder"),
    who=_follows_research,
    share=0.62,
    habit=True,
    swayed_by=("weekend", "preprints"),
    coins=("preprints",),
)
def morning_papers(morning: Occasion) -> Iterator[Event]:
    yield morning.event("trigger", batch=batch_of(morning))
    if morning.acts:
        papers = web.articles_in(web.PAPERS, morning["paper_field"])
        paper = morning.pick([each for each in papers if not each.today])
        mark = bookmark(paper, morning["paper_folder"])
        yield morning.event("saved", mark, after=3, title=paper.title)


def batch_of(morning: Occasion) -> str:
    return str(phrases("media")["batches"]["preprints" if morning.holds("preprints") else "others"])


def bookmark(page: web.Page, folder: str) -> Bookmark:
    """Its id keeps a page from being bookmarked twice."""
    return Bookmark(id=page.url, url=page.url, title=page.title, folder=folder)


@activity("cooking", When(4, "18:20", "19:30", "home"), _KITCHEN_MUSIC, gives_way_to=DINNERS)
def cooking(evening: Occasion) -> Iterator[Event]:
    yield evening.event("played")


@activity("chores", When(14, "10:00", "17:00", "home", WEEKEND), who=cooking.comes_up_for, share=1)
def chores(weekend: Occasion) -> Iterator[Event]:
    name = weekend.profile.name
    playlist, volume = (pick(options_of(x), name, "chores", x) for x in _KITCHEN_MUSIC[:2])
    chore = pick(phrases("media")["chores"], name, "chore")
    yield weekend.event("played", chore=chore, playlist=playlist, volume=volume)


@activity("new_find", When(4, "12:00", "22:00"), ("music_genre", "finds_playlist", "finds_volume"))
def new_find(listening: Occasion) -> Iterator[Event]:
    genre = listening["music_genre"]
    song = listening.pick([x for x in songs().values() if x.genre == genre and not x.new])
    yield listening.event("added", entry(listening["finds_playlist"], song.title), title=song.title)


@activity(
    "jog_music",
    When(4, "06:15", "07:00", "home", only=is_well),
    ("jog_playlist",),
    who=lambda person: person.age < 66,
    share=0.45,
    habit=True,
    swayed_by=("club_run", "rain", "weekend"),
    coins=("club_run",),
)
def jog_music(morning: Occasion) -> Iterator[Event]:
    run = run_of(morning)
    yield morning.event("trigger", run, title=run.title)
    if morning.acts:
        yield morning.event("played", after=1)


def run_of(morning: Occasion) -> CalendarEvent:
    titles = phrases("media")["runs"]["club" if morning.holds("club_run") else "own"]
    title, start = pick(titles, morning.profile.name, "run"), morning.time
    return CalendarEvent(title=title, start=start, end=start + timedelta(minutes=30), reminder=0)
