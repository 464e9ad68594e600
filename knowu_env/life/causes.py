"""What changes a person's rules: a life event, for good or for a while."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from random import Random
from typing import Any, Literal, NamedTuple

from knowu_env.life.activities import Writer
from knowu_env.life.lookups import Lookup
from knowu_env.people.facts import Fact, Value
from knowu_env.people.profile import Profile
from knowu_env.seeding import chance, stream

Details = Mapping[str, Any]

FIRST_DAY = date(2026, 3, 2)
DAYS = 38 * 7
"""Episodes fall in so many days from the first."""

TOLD = "told"
"""The source of a change that the person told their assistant of."""

_DAWN = time(6, 10)
"""Before any choice of the day. A cause ends then, and one that relocates begins then."""
_BEGINS_WITHIN = 14 * 60
"""Minutes after dawn."""


class Move(NamedTuple):
    """What a cause does to one fact. With no fields, the person settles on a new value."""

    new: Value | None = None
    """The value from then on, which the cause's lines or its ``lookup`` must give."""
    old: Value | None = None
    """If given, only this value gives way to the new one."""
    lookup: Lookup | None = None


@dataclass(frozen=True, eq=False)
class Cause:
    id: str
    write: Writer
    """Its occasion's ``chosen`` are its details, and ``ended``: whether this is its last day.

    Like an activity's, it is called only for the days that the history covers.
    """
    share: float = 0.6
    """The chance that it happens: once in a life, or in each period of ``every`` days."""
    every: int | None = None
    lasts: int | None = None
    """In days. One that recurs must end."""
    who: Callable[[Profile], bool] | None = None
    draw: Callable[[Profile, Random], Details] | None = None
    moves: Callable[[Details, Fact], Move | None] | None = None
    """Asked for each fact that names it in ``moved_by``. Without it, all get ``Move()``."""
    relocates: Literal["home", "away"] | None = None
    """Whether they live, or stay, at the ``place`` in its details. A home has a ``street`` too."""
    lines: Mapping[str, Any] = field(default_factory=dict)


def cause(id: str, **fields: Any) -> Callable[[Writer], Cause]:
    """A decorator. Its keywords are ``Cause``'s."""
    return lambda write: Cause(id, write, **fields)


class Happening(NamedTuple):
    cause: Cause
    key: str
    start: datetime
    end: datetime
    details: Details


@dataclass(frozen=True)
class Change:
    """A stretch of time in which a fact doesn't follow the profile's rule."""

    fact: str
    start: datetime
    end: datetime
    move: Move
    source: str
    """The id of its cause, which the log shows; empty for a notice; or ``TOLD``."""

    def holds_at(self, moment: datetime) -> bool:
        return self.start <= moment < self.end


def overriding(changes: Sequence[Change], moment: datetime) -> Change | None:
    """The latest change in force that puts the whole rule aside.

    A new way that nobody has named waits for a spell with a named value to end.
    """
    waiting = None
    for each in reversed(changes):
        if each.start <= moment < each.end and not each.move.old:
            is_for_good, is_named = each.end == datetime.max, each.move.new is not None
            if not is_for_good:
                return each if is_named else waiting or each
            if is_named or each.move.lookup:
                return waiting or each
            waiting = waiting or each
    return waiting


def replaced(changes: Iterable[Change], moment: datetime, value: Value) -> Value:
    """What has taken a value's place, as a new home does the old one's."""
    for each in changes:
        if each.move.old == value and each.move.new is not None and each.holds_at(moment):
            value = each.move.new
    return value


def changes_by(among: Iterable[Happening], fact: Fact) -> Iterator[Change]:
    for each in among if fact.moved_by else ():
        if each.cause.id in fact.moved_by:
            move = each.cause.moves(each.details, fact) if each.cause.moves else Move()
            if move is not None:
                yield Change(fact.name, each.start, each.end, move, each.cause.id)


def happenings(each: Cause, profile: Profile, key: str, since: date) -> Iterator[Happening]:
    """All from some time before ``since`` to the end of the calendar."""
    for day in _days_of(each, profile, key, since):
        name, dawn = f"{key}/{each.id}/{day}", datetime.combine(day, _DAWN)
        later = 0 if each.relocates else int(chance(name, "minute") * _BEGINS_WITHIN)
        start = dawn + timedelta(minutes=later)
        end = dawn + timedelta(each.lasts) if each.lasts else datetime.max
        yield Happening(
            each, name, start, end, each.draw(profile, stream(name)) if each.draw else {}
        )


def _days_of(each: Cause, profile: Profile, key: str, since: date) -> Iterator[date]:
    stated = [event.day for event in profile.life_events if event.cause == each.id]
    if stated or (each.who and not each.who(profile)):
        yield from sorted(stated)
    elif not each.every:
        if chance(key, each.id) < each.share:
            yield FIRST_DAY + timedelta(int(chance(key, each.id, "day") * DAYS))
    else:
        last, phase = FIRST_DAY.toordinal() + DAYS, int(chance(key, each.id) * each.every)
        for period in range(since.toordinal() // each.every - 2, last // each.every + 1):
            if chance(key, each.id, period) < each.share:
                day = int(chance(key, each.id, period, "day") * (each.every - (each.lasts or 0)))
                yield date.fromordinal(period * each.every + phase + day)
