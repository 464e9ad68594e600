"""Evenings, and what a person does about the texts that arrive."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime

from knowu_env.people.events import Event
from knowu_env.people.facts import Value
from knowu_env.people.history.correspondence import received_text
from knowu_env.people.history.life import TUESDAY, WEDNESDAY, Life, phrases, strand
from knowu_env.people.history.posts import PAST
from knowu_env.people.profile import HOME, Profile
from knowu_env.seeding import stream
from knowu_env.world import Record
from knowu_env.world.records.contacts import Contact
from knowu_env.world.records.messages import Message
from knowu_env.world.records.notes import ListItem, Note

BOOK_LIST = "Books to read"


def activity_day(profile: Profile) -> int:
    return stream(profile.name, "activity day").choice((TUESDAY, WEDNESDAY))


@strand
def evenings(life: Life) -> Iterator[Event]:
    """The weekly activity is in no calendar: only the log shows it."""
    moments = life.moments(PAST + 1, "19:25", [activity_day(life.profile)], spread=3)
    chosen = life.choices(moments, "weekly_activity", steady=True)
    for moment, shows in zip(moments, chosen, strict=True):
        yield Event(moment, "Out", f"Went to weekly {shows['weekly_activity']}.", shows=shows)
    moments = life.moments(PAST, "12:20")
    for moment, shows in zip(moments, life.choices(moments, "evening_out"), strict=True):
        friend = life.rng.choice(life.profile.circle("friends"))
        text = f"Fixed a night out with {friend.first_name} for {shows['evening_out']}."
        yield Event(moment, "Out", text, shows=shows)


@strand
def unknown_senders(life: Life) -> Iterator[Event]:
    moments = life.moments(PAST, "16:35")
    chosen = life.choices(moments, "saved_sender", "sender_label")
    for turn, (moment, shows) in enumerate(zip(moments, chosen, strict=True)):
        kept, passed_over = shows["saved_sender"], life.another("saved_sender")
        name, hello = unknown_sender(2 * turn, kept, moment)
        _, other = unknown_sender(2 * turn + 1, passed_over, moment)
        contact = Contact(name=name, phone=hello.number, label=str(shows["sender_label"]))
        text = f"A {kept} and a {passed_over} texted. Saved only the {kept}, under {contact.label}."
        yield Event(moment, HOME, text, (hello, other, contact), shows)


def unknown_sender(turn: int, kind: Value, moment: datetime) -> tuple[str, Message]:
    senders = phrases("community")["senders"]
    name, number = senders["names"][turn], f"(707) 555-01{turn * 7 + 12}"
    return name, received_text(number, senders["texts"][kind].format(name=name), moment)


@strand
def book_tip(life: Life) -> Iterator[Event | Record]:
    acted, content = life.has("book_tip"), phrases("community")
    note = Note(id=BOOK_LIST, title=BOOK_LIST, items=(), edited=life.day(-60, "20:00"), pinned=True)
    items = [ListItem("The Glass Orchard", done=True)]
    yield replace(note, items=tuple(items))
    response = f"Added it to “{BOOK_LIST}” in Notes." if acted else "Noted it nowhere."
    for moment, book in zip(life.moments(PAST, "20:40"), content["books"], strict=False):
        friend = life.rng.choice(life.profile.circle("friends"))
        items += [ListItem(book)] if acted else []
        tip = received_text(friend.phone, content["praise"].format(book=book), moment)
        text = f"{friend.first_name} recommended a book by text. {response}"
        records = tip, replace(note, items=tuple(items))
        yield Event(moment, HOME, text, records, habit=("book_tip", acted))
