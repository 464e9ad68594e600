"""What happened to a person, and what can be concluded from it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from knowu_env.i18n import per_language, say
from knowu_env.people.facts import Value
from knowu_env.world import Record
from knowu_env.world.formats import SHORT_WEEKDAYS, clock

_RECENT = 5
_AGREEING = 3


@dataclass(frozen=True)
class Event:
    """One line of the activity log, and whatever it left on the phone."""

    time: datetime
    place: str
    text: str
    records: tuple[Record, ...] = ()
    shows: Mapping[str, Value] = field(default_factory=dict)
    """The facts that it is evidence of, with the value that each had that time."""
    habit: tuple[str, bool] | None = None
    """The habit whose trigger this was, and whether the person acted on it."""
    circumstances: frozenset[str] = frozenset()
    """Those that held, where it shows a fact or a habit."""
    activity: str = ""
    reveals: str = ""
    """The circumstance of its day that it is the evidence for."""

    @property
    def line(self) -> str:
        return _line(self.time, self.place, self.text)


def said_line(time: datetime, place: str, text: str) -> str:
    day = f"{time.date().isoformat()} {say(SHORT_WEEKDAYS[time.weekday()])}"
    return f"{day} {clock(time)} [{say(place)}] {say(text)}"


@per_language
def _line(time: datetime, place: str, text: str) -> str:
    return said_line(time, place, text)


def settled(events: Iterable[Event]) -> dict[str, Value]:
    """The facts that history settles: of the last five showings, three and two thirds agree."""
    showings: dict[str, list[Value]] = {}
    for event in events:
        for name, value in event.shows.items():
            showings.setdefault(name, []).append(value)
    facts = {}
    for name, values in showings.items():
        recent = values[-_RECENT:]
        value, times = Counter(recent).most_common(1)[0]
        if times >= _AGREEING and times * 3 > len(recent) * 2:
            facts[name] = value
    return facts


def evidence(events: Sequence[Event], name: str, value: Value) -> list[str]:
    """The latest log lines that show this value."""
    return [event.line for event in events if event.shows.get(name) == value][-_RECENT:]
