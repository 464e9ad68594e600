"""What an activity is declared and written with."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, time, timedelta
from functools import cached_property, lru_cache
from itertools import pairwise
from random import Random
from typing import Any, Literal, NamedTuple, Self, TypeVar

from knowu_env.life.days import ANY_DAY, MINUTE, OUT, Day, minute_of
from knowu_env.people.events import Event
from knowu_env.people.facts import Notice
from knowu_env.people.profile import Person, Profile
from knowu_env.seeding import chance, stream
from knowu_env.world import Record
from knowu_env.world.record import altered

T = TypeVar("T")

Where = Literal[
    "indoors", "home", "work", "out", "anywhere", "leaving home", "leaving work", "going out"
]
"""``indoors`` is at home or at work. Only ``anywhere`` also happens while the person is away.

``leaving home`` is for work, and ``going out`` is from home to none of their own places.
"""

_MARGIN = 8
"""Minutes that an occasion keeps clear of an arrival or a departure."""


@dataclass(frozen=True)
class When:
    """One occasion in every so many days, on a day whose plan has room for it."""

    every: int
    start: str
    end: str
    where: Where = "indoors"
    days: Sequence[int] = ANY_DAY
    only: Callable[[Day], bool] | None = None
    ill: bool = False
    """Whether it happens on the days when they are ill. Such a person is ill more often."""
    spaced: bool = False
    """Whether occasions are at least half of ``every`` apart."""

    def minute_on(self, day: Day, luck: float) -> int | None:
        """None if the day has no room for it."""
        if day.date.weekday() not in self.days or (self.only and not self.only(day)):
            return None
        if (self.ill and not day.ill) or (day.away and self.where != "anywhere"):
            return None
        first, last = self._window
        free = [
            range(max(first, start), min(last + 1, stop))
            for start, stop in self._room(day)
            if start <= last and first < stop
        ]
        at = int(luck * sum(map(len, free))) if free else 0
        for minutes in free:
            if at < len(minutes):
                return minutes[at]
            at -= len(minutes)
        return None

    @cached_property
    def _window(self) -> list[int]:
        return [minute_of(time.fromisoformat(each)) for each in (self.start, self.end)]

    def _room(self, day: Day) -> list[tuple[int, int]]:
        """Each stretch's first minute, and the one after its last."""
        stays = day.stays
        match self.where:
            case "indoors":
                wanted = [day.home, day.workplace]
            case "home":
                wanted = [day.home]
            case "work":
                wanted = [day.workplace]
            case "anywhere":
                return [(0, stays[-1].end)]
            case "leaving home":
                return [(stays[0].end - 3, stays[0].end - 1)] if day.at_work else []
            case "leaving work":
                return [(work.end - 3, work.end - 1)] if (work := day.at_work) else []
            case "going out":
                left = (a for a, b in pairwise(stays) if (a.place, b.place) == (day.home, OUT))
                return [(x.end - 3, x.end - 1) for x in left]
            case "out":
                indoors = [x for x in stays if x.place in (day.home, day.workplace)]
                return [(a.end + _MARGIN, b.start - _MARGIN) for a, b in pairwise(indoors)]
        return [(start + _MARGIN, end - _MARGIN) for start, end, place in stays if place in wanted]


class Choice(NamedTuple):
    """A fact that is chosen only in one circumstance, or only outside it."""

    fact: str
    only: str = ""
    unless: str = ""

    def is_made(self, circumstances: frozenset[str]) -> bool:
        return (not self.only or self.only in circumstances) and self.unless not in circumstances


@dataclass(frozen=True)
class Occasion:
    """One time that an activity comes up, or that a cause takes effect."""

    key: str
    """Names its draws. It depends on the person, the seed and the date alone."""
    number: int
    """It goes up by one from each occasion of the activity to the next."""
    profile: Profile
    day: Day
    time: datetime
    circumstances: frozenset[str] = frozenset()
    lines: Mapping[str, Any] = field(default_factory=dict)
    chosen: Mapping[str, Any] = field(default_factory=dict)
    acts: bool = True
    """For a habit, whether the person acts on its trigger this time."""
    age: timedelta = timedelta()
    """How long before the episode it was. Records may depend on that, and log lines may not."""

    def __getitem__(self, fact: str) -> Any:
        return self.chosen[fact]

    def having(self, chosen: Mapping[str, Any], acts: bool, age: timedelta) -> Self:
        """The same occasion, with its ``rng`` back at the start."""
        twin = altered(self, chosen=chosen, acts=acts, age=age)
        vars(twin).pop("rng", None)
        return twin

    @cached_property
    def rng(self) -> Random:
        return stream(self.key)

    @property
    def minute(self) -> int:
        return minute_of(self.time)

    @property
    def place(self) -> str:
        return self.day.place_at(self.minute)

    @property
    def company(self) -> Person | None:
        return self.day.company_at(self.minute)

    def holds(self, circumstance: str) -> bool:
        return circumstance in self.circumstances

    def pick(self, options: Sequence[T], purpose: str = "") -> T:
        """Goes round the options from one occasion to the next, in an order of the person's own."""
        order = _order(self.profile.name, purpose, len(options))
        return options[order[self.number % len(options)]]

    def event(self, line: str, *records: Record, after: int = 0, **details: object) -> Event:
        """``line`` is a key of the activity's lines, or else the line itself.

        It is filled from ``details`` and the choices. Of several wordings, each person has one.
        ``after`` is in minutes.
        """
        wording = self.lines.get(line, line)
        if not isinstance(wording, str):
            wording = wording[int(_taste_in_wording(self.profile.name, line) * len(wording))]
        text = wording.format_map({**self.chosen, **details})
        if not after:
            return Event(self.time, self.place, text, records)
        place = self.day.place_at(min(self.minute + after, 24 * 60))
        return Event(self.time + MINUTE * after, place, text, records)


@lru_cache(maxsize=256)  # Each occasion of an activity asks the same.
def _order(person: str, purpose: str, count: int) -> list[int]:
    name = f"{person}/{purpose}/{count}"
    return sorted(range(count), key=lambda at: chance(name, at))


@lru_cache(maxsize=256)
def _taste_in_wording(person: str, line: str) -> float:
    return chance(person, "wording", line)


Writer = Callable[[Occasion], Iterator[Event | Record]]
"""A bare record is on the phone without a line in the log."""


@dataclass(frozen=True, eq=False)
class Activity:
    id: str
    """Keys its draws, so renaming or moving its function changes no episode."""
    write: Writer
    when: When
    chooses: tuple[Choice, ...] = ()
    who: Callable[[Profile], bool] | None = None
    share: float = 0.36
    """Of those for whom it makes sense, about the share who have it. At 1 they all do."""
    habit: bool = False
    """Whether each occasion is the trigger of the habit with this id. Its first line is that."""
    swayed_by: tuple[str, ...] = ()
    """The circumstances that such a habit may depend on."""
    notices: tuple[Notice, ...] = ()
    """The messages that may suspend it."""
    coins: tuple[str, ...] = ()
    """Circumstances of its own, each of which holds half of the time. Its lines must show them."""
    lines: Mapping[str, Any] = field(default_factory=dict)
    """A domain's activities get theirs from its ``text/`` folder."""
    engages: Callable[[Profile], int] | None = None
    """The weekday on whose evening those who have it are out, and free for nothing else."""
    takes_afternoons_off: bool = False
    """Whether those who have it are out from 15:45 to 17:30 on their days off."""
    gives_way_to: tuple[str, ...] = ()
    """The ids of activities on whose days it doesn't happen, as one dinner rules out another."""

    def comes_up_for(self, profile: Profile) -> bool:
        if self.id in profile.activities or self.id in profile.habits:
            return True
        return self.suits(profile) and (
            self.share >= 1 or self.threshold(profile) < profile.busyness
        )

    def suits(self, profile: Profile) -> bool:
        return self.who is None or self.who(profile)

    def threshold(self, profile: Profile) -> float:
        """The busyness from which this person has it."""
        return chance("activity", profile.name, self.id) / self.share

    @property
    def load(self) -> float:
        """About its occasions a day. One that may come very often is held back by days' plans."""
        return 1 / max(self.when.every, 4)


def activity(
    id: str, when: When, chooses: Sequence[str | Choice] = (), **fields: Any
) -> Callable[[Writer], Activity]:
    """A decorator. Other keywords are ``Activity``'s."""
    choices = tuple(Choice(each) if isinstance(each, str) else each for each in chooses)
    return lambda write: Activity(id, write, when, choices, **fields)
