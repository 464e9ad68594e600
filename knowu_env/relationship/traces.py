"""What moments leave on the phone and in the log."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from knowu_env.catalog import Catalog
from knowu_env.i18n import per_language, phrase, say
from knowu_env.people.events import Event
from knowu_env.relationship.schedule import Planned
from knowu_env.spec import Effect, Story
from knowu_env.spec.effects import essence, lasting_effects
from knowu_env.world import Record, World
from knowu_env.world.records.chat import ChatMessage
from knowu_env.world.records.contacts import Call
from knowu_env.world.records.feed import Post
from knowu_env.world.records.files import File
from knowu_env.world.records.food import Order
from knowu_env.world.records.mail import Mail
from knowu_env.world.records.messages import Message
from knowu_env.world.records.shop import Purchase
from knowu_env.world.records.travel import Ride
from knowu_env.world.records.wallet import Transfer
from knowu_env.world.settings import Setting

_BYGONES = (Message, Mail, ChatMessage, Call, Post, Order, Purchase, Ride, Transfer)
"""One of these, once sent or received, can't be taken back and is in no later job's way."""
_NEEDED_BY = {
    "calendar": {"calendar"},
    "chat": {"chat"},
    "clock": {"clock"},
    "feed": {"feed"},
    "files": {"files", "gallery", "reader", "mail", "feed"},
    "food": {"food", "shop", "maps", "rides"},
    "mail": {"mail"},
    "media": {"gallery", "reader", "browser", "music"},
    "messages": {"messages"},
    "notes": {"notes"},
    "settings": {"settings", "dialer", "music"},
    "shop": {"shop"},
    "travel": {"maps", "rides"},
    "wallet": {"wallet", "food", "shop", "rides"},
    "weather": {"weather"},
}
"""By the module of a record's class: the kinds of app that read it. Any job may need the rest."""
_LONGEST_DEED = 160


class Trace(NamedTuple):
    before: Record | None
    """The person's own record that it changes or removes."""
    after: Record | None
    for_good: bool
    """Otherwise the person puts it right before a job that it could be in the way of."""
    job: str


def traces_of(bare: World, world: World, job: str, succeeded: bool, number: int) -> Iterator[Trace]:
    """``bare`` is the phone before the moment's scene was set, and ``world`` as it was left."""
    done = {(type(x.record), x.record.id): x for x in lasting_effects(world.journal)}
    for kind, id in done:
        if before := bare.find(kind, id):
            yield Trace(before, world.find(kind, id), False, job)
    for record in world.records():
        kind, effect = type(record), done.get((type(record), record.id))
        if record.scratch or bare.find(kind, record.id) or (kind is Setting and not effect):
            continue
        is_the_jobs = succeeded and (effect is not None or kind is File) and kind is not Setting
        # An id that was given out, or is the scene's, would name something else next time.
        if record.id.startswith("#") or (isinstance(record, _BYGONES) and not effect):
            record = record.with_id(f"{number}/{record.id}")
        yield Trace(None, record, is_the_jobs or isinstance(record, _BYGONES), job)


def out_of_the_way(
    traces: Sequence[Trace], planned: Planned, catalog: Catalog
) -> tuple[Trace, ...]:
    """Those that the person leaves as they are, with this moment to come."""
    read = {each.app for each in planned.moment.lookups}
    apps = {*planned.template.apps, *(x.info.kind for x in catalog.apps if x.info.label in read)}

    def stays(trace: Trace) -> bool:
        module = type(trace.after or trace.before).__module__.rpartition(".")[2]
        if module == "media" and trace.job == planned.template.name:
            return False  # Songs and articles don't change, so the same one may be wanted again.
        return trace.for_good or apps.isdisjoint(_NEEDED_BY.get(module, apps))

    return tuple(filter(stays, traces))


def restore(traces: Sequence[Trace], world: World) -> None:
    """Puts them on a later day's phone. A change to a record that has moved on is let go."""
    for before, after, *_ in traces:
        after = after and after.by_then(world.now)
        if before is None:
            if after:
                world.put(after)
        elif same := _like(before, world):
            if after:
                world.put(after.with_id(same.id))
            else:
                world.remove(same)


def _like(record: Record, world: World) -> Record | None:
    sought = essence(record)
    return next((each for each in world.all(type(record)) if essence(each) == sought), None)


def lines_of(story: Story, world: World) -> Iterator[Event]:
    """They show no fact and no habit, as they aren't the person's doing."""
    place = story.values["place"]
    asked = phrase("Asked the assistant: “{request}”", request=_on_one_line(story.request.text))
    left = phrase("Left to the assistant: “{situation}”", situation=story.request.topic)
    yield Event(story.now, place, left if story.episode.case else asked)
    for each in lasting_effects(world.journal):
        yield Event(story.now, place, phrase("The assistant: {deed}.", deed=deed(each)))


def deed(effect: Effect) -> str:
    """On one line, so that nothing that an agent wrote can pass for another of the log's."""
    return _on_one_line(effect.describe(), _LONGEST_DEED)


@per_language
def _on_one_line(text: str, longest: int | None = None) -> str:
    line = " ".join(say(text).split())
    return line if line == line[:longest] else f"{line[:longest]}…"
