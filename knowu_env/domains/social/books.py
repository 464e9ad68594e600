"""Friends' tips, and the reading list."""

from collections.abc import Iterator
from datetime import timedelta
from itertools import product

from knowu_env.domains.common.correspondence import received_text
from knowu_env.domains.common.lists import Entered
from knowu_env.domains.common.text import phrases, up_to
from knowu_env.domains.social.activities import absent_friend
from knowu_env.i18n import joined
from knowu_env.life import Life, Occasion, When, activity, backdrop
from knowu_env.people.events import Event
from knowu_env.world import Record
from knowu_env.world.records.notes import ListItem, Note

BOOK_LIST = "Books to read"


@activity("book_tip", When(5, "18:00", "21:30"), habit=True, swayed_by=("novel",), coins=("novel",))
def book_tip(tip: Occasion) -> Iterator[Event]:
    friend, text = absent_friend(tip), about_a_book(tip, "praise")
    message = received_text(friend.phone, text, tip.time)
    yield tip.event("trigger", message, name=friend.name, opening=up_to(". ", text))
    if tip.acts:
        listed = Entered(note=BOOK_LIST, text=_title(tip), time=tip.time + timedelta(minutes=3))
        yield tip.event("listed", listed, after=3, book=listed.text, list=BOOK_LIST)


def about_a_book(tip: Occasion, verdict: str) -> str:
    words = phrases("social")["books"]
    genre = words["fiction"] if tip.holds("novel") else tip.pick(words["non_fiction"])
    return str(tip.pick(words[verdict]).format(genre=genre, book=_title(tip)))


def _title(tip: Occasion) -> str:
    return joined(" ", (tip.pick(each) for each in phrases("social")["books"]["title_parts"]))


def book_titled(title: str) -> str:
    """A title that was read off the phone, as one that can be said."""
    titles = (joined(" ", each) for each in product(*phrases("social")["books"]["title_parts"]))
    return next(each for each in titles if each == title)


@backdrop("reading_list")
def reading_list(life: Life) -> Iterator[Record]:
    if book_tip.comes_up_for(life.profile):
        items = (ListItem(life.rng.choice(phrases("social")["books"]["read"]), done=True),)
        edited = life.day(-60, "20:00")
        yield Note(id=BOOK_LIST, title=BOOK_LIST, items=items, edited=edited, pinned=True)
