"""A day's plan: where the person is, with whom, and in what weather."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

from knowu_env.i18n import phrase
from knowu_env.people.profile import Person, Profile
from knowu_env.world.records.weather import Sky

MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY = range(7)
WORKDAYS = (MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY)
WEEKEND = (SATURDAY, SUNDAY)
ANY_DAY = tuple(range(7))

OUT = phrase("Out")
"""Between places, or at none that has a name."""
TRAVEL = 30
"""Minutes from one place to another."""
MINUTE = timedelta(minutes=1)

_NOON, _EVENING, _MIDNIGHT = 12 * 60, 17 * 60, 24 * 60
_SKIES: tuple[Sky, ...] = (
    *("Sunny",) * 3, *("Partly cloudy", "Cloudy", "Rain", "Heavy rain") * 2,
)  # fmt: skip
_ATTENDANCE = {"expert": 0.75, "senior": 0.65, "young": 0.85, "practical": 0.85}
_LATE_NIGHT, _EVENING_OUT, _OUTING, _COMPANY = 0.2, 0.15, 0.7, 0.36


class Stay(NamedTuple):
    start: int
    """In minutes after midnight, as ``end`` is."""
    end: int
    place: str


class Commitments(NamedTuple):
    """What a person's activities keep them out for, on one weekday."""

    evening: bool
    afternoon_off: bool


class Visit(NamedTuple):
    start: int
    end: int
    person: Person


@dataclass(frozen=True)
class Day:
    date: date
    sky: Sky
    home: str
    """The label of where they live at present."""
    workplace: str
    stays: tuple[Stay, ...]
    """In order. Between two of them the person is travelling."""
    visits: tuple[Visit, ...] = ()
    ill: bool = False
    away: bool = False
    engaged: bool = False
    """Whether a weekly engagement keeps them out for the evening."""

    @property
    def rains(self) -> bool:
        return self.sky in ("Rain", "Heavy rain")

    @property
    def at_work(self) -> Stay | None:
        return next((each for each in self.stays if each.place == self.workplace), None)

    def at(self, minute: int) -> datetime:
        return datetime.fromordinal(self.date.toordinal()) + MINUTE * minute

    def place_at(self, minute: int) -> str:
        for start, end, place in self.stays:
            if start <= minute <= end:
                return place
        return OUT

    def company_at(self, minute: int) -> Person | None:
        for start, end, person in self.visits:
            if start <= minute < end:
                return person
        return None

    def circumstances_at(self, minute: int) -> frozenset[str]:
        return _circumstances(
            weekend=self.date.weekday() in WEEKEND,
            rain=self.rains,
            company=self.company_at(minute) is not None,
            home=self.place_at(minute) == self.home,
            evening=minute >= _EVENING,
        )


def minute_of(moment: datetime | time) -> int:
    """From midnight."""
    return moment.hour * 60 + moment.minute


@cache
def _circumstances(**holding: bool) -> frozenset[str]:
    return frozenset(name for name, holds in holding.items() if holds)


def plan_day(
    profile: Profile, day: date, rng: Random, home: str, away: str, ill: bool, out: Commitments
) -> Day:
    """``away`` is the label of where they are staying, if they are."""
    sky, work = rng.choice(_SKIES), profile.workplace
    if away or ill:
        stay = Stay(0, _MIDNIGHT, away or home)
        return Day(day, sky, home, work, (stay,), ill=not away, away=bool(away))
    trips = _trips(profile, day, rng, out)
    edges = [Stay(0, -TRAVEL, ""), *trips, Stay(_MIDNIGHT + TRAVEL, 0, "")]
    at_home = [Stay(one.end + TRAVEL, two.start - TRAVEL, home) for one, two in pairwise(edges)]
    stays = sorted(each for each in (*trips, *at_home) if each.end - each.start >= TRAVEL)
    visits = (_visit(profile, stays, start, rng) for start in (11 * 60 + 30, 18 * 60 + 15))
    return Day(day, sky, home, work, tuple(stays), tuple(filter(None, visits)), engaged=out.evening)


def _trips(profile: Profile, day: date, rng: Random, out: Commitments) -> list[Stay]:
    def minute(hour: float, spread: int) -> int:
        return int(hour * 60) + rng.randrange(spread)

    third = rng.choice((OUT, list(profile.places)[2]))
    third = OUT if third == profile.workplace else third
    if day.weekday() in WORKDAYS and rng.random() < _ATTENDANCE[profile.group]:
        if day.weekday() != FRIDAY and rng.random() < _LATE_NIGHT and not out.evening:
            return [Stay(minute(8.5, 25), minute(22.25, 30), profile.workplace)]
        trips = [Stay(minute(8.5, 25), minute(17, 30), profile.workplace)]
    else:
        start = rng.choice((9, 14.5))
        trips = [Stay(minute(start, 20), minute(start + 1.5, 25), third)] * (rng.random() < _OUTING)
        if out.afternoon_off:
            leaves = trips.pop().start if trips and trips[0].start > _NOON else minute(15.6, 10)
            trips.append(Stay(leaves, minute(17.5, 10), OUT))
    if rng.random() < _EVENING_OUT * (2 if day.weekday() == SATURDAY else 1) or out.evening:
        trips.append(Stay(minute(19.25, 20), minute(21.25, 20), OUT))
    return trips


def _visit(profile: Profile, stays: list[Stay], start: int, rng: Random) -> Visit | None:
    """Over lunch or over dinner. It ends when either has to go."""
    person, comes = rng.choice(profile.contacts), rng.random() < _COMPANY
    stay = next((x for x in stays if x.start <= start and start + 90 <= x.end), None)
    if not (comes and stay):
        return None
    if stay.place == profile.workplace:
        person = rng.choice(profile.circle("work"))
    return Visit(start, min(start + 210, stay.end), person)
