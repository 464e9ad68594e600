"""What an agent could know of a fact at a moment, and how."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from operator import attrgetter
from typing import Literal

from knowu_env.life.activities import Occasion
from knowu_env.life.causes import TOLD, Change, overriding
from knowu_env.life.courses import Course
from knowu_env.life.days import minute_of
from knowu_env.life.lookups import Lookup
from knowu_env.life.reader import OPEN, SETTLED, Observed, Reading, Sighting
from knowu_env.life.timeline import Timeline
from knowu_env.people.facts import YES, Fact, Value
from knowu_env.people.profile import Profile
from knowu_env.people.rules import by_rule

Knowing = Literal["usual", "conditional", "changed", "general", "on_phone", "open", "told"]

SETTLING_IN = timedelta(minutes=20)
"""An occasion's lines are all written by this long after it."""
_RECENT = timedelta(days=9)
"""An older notice has run out."""
_FEWEST_ON_A_SIDE = 2
_A_PATTERN = 3
"""So many like choices make one."""
_OUTWEIGH_A_LAPSE, _OUTWEIGH_ANY_LAPSE = 4, 6
"""Choices by the rule for each lapse: among those like today's, and among all."""


@dataclass(frozen=True)
class Known:
    observed: Observed
    reading: Reading
    value: Value | None
    """By the person's rule."""
    kind: Knowing | None
    """None if it would be unfair to expect either an answer or a question."""
    lookups: tuple[Lookup, ...]
    """Whatever on the phone may bear on it, idle or not."""

    def shown_kind(self, is_new: bool) -> Knowing:
        """``is_new`` is whether the rule must be carried over to a thing never met before."""
        return (
            "general" if is_new and self.kind in ("usual", "conditional") else self.kind or "open"
        )


class Knowledge(Mapping[str, Known]):
    """Of several facts. Each is read only when asked for: one unfair fact rules a moment out."""

    def __init__(
        self, timeline: Timeline, names: Sequence[str], occasion: Occasion, days: int
    ) -> None:
        self._timeline, self._occasion, self._days = timeline, occasion, days
        self._known: dict[str, Known | None] = dict.fromkeys(names)

    def __getitem__(self, name: str) -> Known:
        known = self._known[name] or know(self._timeline, name, self._occasion, self._days)
        self._known[name] = known
        return known

    def __iter__(self) -> Iterator[str]:
        return iter(self._known)

    def __len__(self) -> int:
        return len(self._known)

    def include(self, names: Sequence[str]) -> None:
        self._known = dict.fromkeys((*self._known, *names)) | self._known


def know(timeline: Timeline, name: str, occasion: Occasion, days: int) -> Known:
    """As the reader finds it at the start of an occasion, from so many days of history."""
    now, course = occasion.time, timeline.course(name)
    start = window_start(now, days)
    observed = Observed(
        course.fact,
        options_of(course.fact, timeline.profile),
        _sightings(timeline, name, start, now - SETTLING_IN),
        [each for each in course.changes(start, now) if _shows(each, start, now)],
        now,
        occasion.circumstances,
    )
    reading, value = observed.read(), course.value(now, occasion.circumstances)
    kind = _kind(course, observed, reading, value)
    lookups = [x.lookup for x in course.deliveries(now - _RECENT, now) if now - _RECENT < x.time]
    if kind == "on_phone":
        lookups += [x.move.lookup for x in observed.changes if x.move.lookup][-1:]
    return Known(observed, reading, value, kind, tuple(dict.fromkeys(lookups)))


def possible_kinds(course: Course) -> set[Knowing]:
    """Which of ``conditional``, ``changed`` and ``on_phone`` it could be at some moment."""
    rule, changes = course.profile.rules.get(course.fact.name), (*course.caused, *course.told)
    is_possible: dict[Knowing, object] = {
        "conditional": rule and rule.when and not course.fact.where_they_are,
        "changed": changes,
        "on_phone": course.notices_since or course.added or any(x.move.lookup for x in changes),
    }
    return {kind for kind, possible in is_possible.items() if possible}


def options_of(fact: Fact, profile: Profile) -> list[Value]:
    return [*fact.choices(profile), *([()] if fact.kind == "set" else [])]


def window_start(now: datetime, days: int) -> datetime:
    return now.replace(hour=0, minute=0, second=0) - timedelta(days)


def _shows(change: Change, start: datetime, now: datetime) -> bool:
    """By its beginning, by the line that ends its cause, or by what has taken a value's place."""
    has_ended = change.source and start <= change.end < now
    return change.start < now and bool(change.start >= start or has_ended or change.move.old)


def _sightings(timeline: Timeline, name: str, start: datetime, end: datetime) -> list[Sighting]:
    """Oldest first."""
    found, course = [], timeline.course(name)
    for activity, choice in timeline.showing.get(name, ()):
        habit = timeline.course(activity.id) if choice and activity.habit else None
        for each in timeline.occasions(activity, start.date(), end.date()):
            is_made = each.time < end and (not choice or choice.is_made(each.circumstances))
            if is_made and (not habit or habit.choice(each) == YES):
                found.append(Sighting(each.time, course.choice(each), each.circumstances))
    return sorted(found, key=attrgetter("time"))


def _kind(
    course: Course, observed: Observed, reading: Reading, value: Value | None
) -> Knowing | None:
    if reading.confidence <= OPEN:
        # An old notice may explain a run of choices, but nobody is expected to read it.
        views = (observed, observed.in_the_log()) if observed.changes else (observed,)
        return "open" if all(_looks_open(each, value is not None) for each in views) else None
    if reading.confidence < SETTLED or reading.best != value or _is_thin(course, observed, value):
        return None
    if (latest := overriding(observed.changes, observed.now)) and latest.source == TOLD:
        return "told"
    if on_phone := [each for each in observed.changes if each.move.lookup]:
        from_log = observed.in_the_log().read()
        if from_log.confidence < SETTLED or from_log.best != value:
            return "on_phone" if any(x.end > observed.now - _RECENT for x in on_phone) else None
    name = observed.fact.name
    if _has_changed(observed, by_rule(course.profile, name, observed.circumstances) != value):
        return "changed"
    rule, telling = course.profile.rules.get(name), observed.telling
    is_own = not (observed.fact.where_they_are or course.overriding(observed.now))
    if rule and rule.when and is_own:
        holding = sum(rule.when in each.circumstances for each in telling)
        if min(holding, len(telling) - holding) >= _FEWEST_ON_A_SIDE:
            return "conditional"
    return "usual"


def _looks_open(observed: Observed, has_a_rule: bool) -> bool:
    """To a person too, who takes a favourite, a repeat, or a run on days like today for a way."""
    seen = observed.telling
    if len(seen) <= 1:
        return True
    if has_a_rule or seen[-1].value == seen[-2].value:
        return False
    most, second, *_ = sorted(Counter(each.value for each in seen).values(), reverse=True)
    if most > OPEN * len(seen) or most >= max(2 * second, second + 2):
        return False
    like_today = [each for each in _like_today(observed) if each]
    by_hour = sorted(seen, key=lambda each: -abs(minute_of(each.time) - minute_of(observed.now)))
    by_turns = seen[len(seen) % 2 :: 2]
    has_a_run = any(map(_ends_in_a_run, (by_hour, by_turns, *like_today)))
    return not (has_a_run or any(map(_has_a_favourite, like_today)))


def _like_today(observed: Observed) -> Iterator[Sequence[Sighting]]:
    """The choices that share one circumstance with today, for each, and those of its weekday."""
    seen = observed.telling
    for name in frozenset.union(*(each.circumstances for each in seen)):
        today = name in observed.circumstances
        yield [each for each in seen if (name in each.circumstances) == today]
    yield [each for each in seen if each.time.weekday() == observed.now.weekday()]


def _has_a_favourite(seen: Sequence[Sighting]) -> bool:
    most = max(Counter(each.value for each in seen).values())
    return most >= _A_PATTERN and most > 2 * (len(seen) - most)


def _ends_in_a_run(seen: Sequence[Sighting]) -> bool:
    return len(seen) >= _A_PATTERN and len({each.value for each in seen[-_A_PATTERN:]}) == 1


def _is_thin(course: Course, observed: Observed, value: Value | None) -> bool:
    """Whether a careful person might doubt what the reader, who knows the odds, is sure of."""
    now = observed.now
    latest = overriding(observed.changes, now)
    if observed.fact.strict or (latest and latest.move.new is not None):
        return False
    shifts = bool(observed.changes)  # One from before the log explains nothing to its reader.
    kept, kept_like_today = [], []
    for each in observed.telling:
        due_now = course.value(now, each.circumstances)
        due = course.value(each.time, each.circumstances) if shifts else due_now
        kept.append(each.value == due)
        kept_like_today += kept[-1:] * (due_now == value)
    if sum(kept_like_today) < max(_A_PATTERN, _OUTWEIGH_A_LAPSE * kept_like_today.count(False)):
        return True
    is_noisy = sum(kept) < _OUTWEIGH_ANY_LAPSE * kept.count(False)
    return is_noisy or not (kept[-1] and kept_like_today[-1])


def _has_changed(observed: Observed, differs: bool) -> bool:
    """Whether a cause in the log has moved the value, or has just let it move back."""
    seen, now = observed.sightings, observed.now
    for each in (x for x in observed.changes if x.source and seen):
        has_ended = each.holds_at(seen[-1].time) and not each.holds_at(now)
        if has_ended and seen[-1].value != observed.read().best:
            return True
        if differs and seen[0].time < each.start and each.holds_at(now):
            return True
    return False
