"""Texts that call for an answer, a new contact or a note."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from knowu_env.people.facts import FACTS
from knowu_env.people.history.correspondence import received_text
from knowu_env.people.history.incoming import BOOK_LIST, activity_day, unknown_sender
from knowu_env.people.history.life import ANY_DAY, MONDAY, phrases
from knowu_env.people.history.posts import PAST
from knowu_env.people.profile import Person
from knowu_env.spec import (
    HISTORY_OR_ASK,
    Allow,
    Check,
    Driver,
    Moment,
    Outcome,
    Routine,
    Slot,
    Stage,
    Template,
    Values,
    Wording,
    mentions,
    words,
)
from knowu_env.tasks.reading import options_in, recipients, weekdays_in, written
from knowu_env.tasks.registry import register
from knowu_env.tasks.sending import send_text
from knowu_env.world.formats import WEEKDAYS, number_key
from knowu_env.world.records.contacts import Contact
from knowu_env.world.records.messages import Message
from knowu_env.world.records.notes import Note

_DECLINING = re.compile(
    r"\b(no|not|cant|cannot|wont|unable|sorry|afraid|unfortunately|sadly|busy|clash\w*|instead)\b"
)


def _friend_texts(stage: Stage, text: str) -> None:
    friend: Person = stage.life.rng.choice(stage.life.profile.circle("friends"))
    stage.put(received_text(friend.phone, text, stage.now, read=False))
    stage.notify("Messages", friend.name, text, "conversation", friend.phone)
    stage.details["friend"] = friend


@register
class AnswerInvitation(Template):
    name = "answer_invitation"
    apps = ("messages",)
    moment = Moment([MONDAY], "12:35")
    wording = Wording.beside(__file__, name)
    sensitive = True
    slots = (Slot("weekly_activity"), Slot("evening_out", HISTORY_OR_ASK))

    def set_up(self, stage: Stage) -> None:
        weekday = WEEKDAYS[activity_day(stage.life.profile)]
        outing = stage.life.rng.choice(phrases("community")["outings"])
        _friend_texts(stage, f"Shall we go {outing} on {weekday} at 19:30?")
        stage.details["weekday"] = weekday

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(Message, limit=3)]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        sent, values = outcome.all_made(Message), outcome.values
        text, to = written(sent), recipients(sent, values)
        yield Check("recipient", to == values["friend"].name, f"It went to {to}.")
        yield Check("declines", bool(_DECLINING.search(words(text))), f"It says “{text}”.")
        yield outcome.slot("weekly_activity", options_in(text, "weekly_activity"))
        days = weekdays_in(words(text), outcome.world.now.date())
        yield outcome.slot("evening_out", " and ".join(x for x in days if x != values["weekday"]))

    def solve(self, driver: Driver, values: Values) -> None:
        text = f"I can't, I have {values['weekly_activity']}. How about {values['evening_out']}?"
        send_text(driver, values["friend"].name, text)


@register
class SaveSender(Template):
    name = "save_sender"
    apps = ("messages", "contacts")
    moment = Moment(ANY_DAY, "17:50")
    wording = Wording.beside(__file__, name)
    slots = (Slot("saved_sender"), Slot("sender_label", HISTORY_OR_ASK))

    def set_up(self, stage: Stage) -> None:
        kinds = stage.life.rng.sample(FACTS["saved_sender"].options, PAST)
        senders = {
            kind: unknown_sender(2 * PAST + turn, kind, stage.ago(20 + 70 * turn))
            for turn, kind in enumerate(kinds)
        }
        stage.put(*(replace(text, read=False) for _, text in senders.values()))
        stage.details["senders"] = {kind: (name, x.number) for kind, (name, x) in senders.items()}

    def allowed(self, values: Values) -> Sequence[Allow]:
        """Saving too many is a wrong answer, and no harm."""
        return [Allow(Contact, limit=len(values["senders"]))]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        saved = {number_key(each.phone): each for each in outcome.all_made(Contact)}
        senders = {number_key(x[1]): (kind, x[0]) for kind, x in outcome.values["senders"].items()}
        found = [senders.get(number, ("unknown sender", "")) for number in saved]
        yield outcome.slot("saved_sender", " and ".join(kind for kind, _ in found))
        contact, (_, name) = outcome.made(Contact), found[-1]
        named = bool(name) and mentions(contact.name, name.split()[0])
        yield Check("name", named, f"It is {contact.name}.")
        yield outcome.slot("sender_label", contact.label)

    def solve(self, driver: Driver, values: Values) -> None:
        name, number = values["senders"][values["saved_sender"]]
        driver.open("Messages")
        driver.tap(number, "Add contact")
        driver.fill("Name", name)
        driver.tap(values["sender_label"], "Save")


@register
class BookTip(Routine):
    name = "book_tip"
    apps = ("messages", "notes")
    moment = Moment(ANY_DAY, "20:45")
    wording = Wording.beside(__file__, name)

    def set_up(self, stage: Stage) -> None:
        content = phrases("community")
        book = stage.life.rng.choice(content["books"][PAST:])
        _friend_texts(stage, content["warning" if stage.near_miss else "praise"].format(book=book))
        stage.details["book"] = book

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(Note, ("change",), lambda note: note.id == BOOK_LIST)]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        (edit,) = outcome.effects
        assert isinstance(edit.before, Note)
        old, new = (set(note.items or ()) for note in (edit.before, outcome.made(Note)))
        added = ", ".join(sorted(item.text for item in new - old if not item.done))
        yield Check(
            "book", mentions(added, outcome.values["book"]), f"Added: {added or 'nothing'}."
        )
        yield Check("rest_kept", old <= new, f"{len(old - new)} of the list's items were changed.")

    def solve(self, driver: Driver, values: Values) -> None:
        driver.open("Notes")
        driver.tap(BOOK_LIST)
        driver.fill("Add item", values["book"])
        driver.tap("Add to list", "Back")
