"""One person's life, as choices alone. Any stretch is made without living what came before."""

from collections.abc import Collection, Iterator
from copy import copy
from datetime import date, datetime, timedelta
from functools import cached_property, lru_cache
from typing import Self

from knowu_env.life.activities import Activity, Choice, Occasion
from knowu_env.life.catalog import LifeCatalog
from knowu_env.life.causes import FIRST_DAY, Change, Happening, changes_by, happenings
from knowu_env.life.courses import Course
from knowu_env.life.days import WORKDAYS, Commitments, Day, plan_day
from knowu_env.life.notices import Delivery
from knowu_env.people.facts import YES, Fact, Value
from knowu_env.people.profile import HOME, Profile
from knowu_env.seeding import chance, pick, stream

_ILL_EVERY, _OFTEN_ILL_EVERY = 91, 14
_NONE = timedelta()


class Timeline:
    """What it gives for a date depends on the person, the seed and that date alone."""

    def __init__(self, catalog: LifeCatalog, profile: Profile, seed: int, days_back: int) -> None:
        """``days_back`` is how far before the calendar's first day it will be asked about."""
        self.catalog, self.profile, self.key = catalog, profile, f"{profile.name}/{seed}"
        self.activities = [x for x in catalog.activities.values() if x.comes_up_for(profile)]
        self._engagements = {x.engages(profile) for x in self.activities if x.engages}
        self._goes_to_town = any(x.takes_afternoons_off for x in self.activities)
        self._since = FIRST_DAY - timedelta(days_back)
        self._ill_every = (
            _OFTEN_ILL_EVERY if any(x.when.ill for x in self.activities) else _ILL_EVERY
        )
        self._added: tuple[Delivery, ...] = ()
        self._told: tuple[Change, ...] = ()
        self._handed_over: frozenset[str] = frozenset()
        self.first_handed_over: date | None = None
        self._days: dict[date, Day] = {}
        self._ill_days: dict[int, int] = {}
        self._occasions: dict[str, dict[int, Occasion | None]] = {}
        self._courses: dict[str, Course] = {}
        self._moved: dict[tuple[str, ...], Profile] = {}

    def varied(self, profile: Profile, *added: Delivery) -> Self:
        """The same days and occasions, under other rules or with more notices."""
        twin = copy(self)
        twin.profile, twin._added = profile, added
        vars(twin)["happenings"] = self.happenings
        twin._courses, twin._moved = {}, {}
        return twin

    def handing_over(self, occasion: Occasion) -> Self:
        """The same life, in which the assistant stands in for the person on that occasion."""
        twin = copy(self)
        twin._handed_over |= {occasion.key}
        twin.first_handed_over = self.first_handed_over or occasion.day.date
        return twin

    def telling(self, change: Change) -> Self:
        """The same life, in which the person keeps to something that they said."""
        twin = copy(self)
        twin._told += (change,)
        twin._courses = {x: each for x, each in self._courses.items() if x != change.fact}
        return twin

    @cached_property
    def happenings(self) -> list[Happening]:
        """Nothing is drawn that would move a steady fact, or the life would contradict itself."""
        stated = {each.cause for each in self.profile.life_events}
        barred = {x for name in self.profile.steady for x in self.catalog.definition(name).moved_by}
        causes = [x for x in self.catalog.causes.values() if x.id in stated or x.id not in barred]
        found = [
            x for each in causes for x in happenings(each, self.profile, self.key, self._since)
        ]
        found.sort(key=lambda each: each.start)
        for_good = [each for each in found if each.end == datetime.max]
        return [
            x
            for x in found
            if x.cause.id in stated
            or not (_misses_a_move(x, for_good) or self._is_no_news(x, for_good))
        ]

    def _is_no_news(self, happening: Happening, for_good: list[Happening]) -> bool:
        """Whether it announces, as a fact's new value, the one that the person has anyway."""
        for fact in _moved_by(self.catalog, happening.cause.id) if happening.cause.lasts else ():
            for change in self._caused(fact, [happening]):
                if change.move.new is not None and not change.move.old:
                    before = Course(
                        self.key, self.profile, fact, False, self._caused(fact, for_good)
                    )
                    if change.move.new == before.constant(happening.start):
                        return True
        return False

    def _caused(self, fact: Fact, among: list[Happening]) -> list[Change]:
        return [] if fact.name in self.profile.steady else list(changes_by(among, fact))

    def profile_on(self, day: date) -> Profile:
        """With the homes that they have moved to by then among their places."""
        if not (homes := self._relocations("home", day)):
            return self.profile
        key = tuple([each.key for each in homes])
        if key not in self._moved:
            places = self.profile.places | {x.details["place"]: x.details["street"] for x in homes}
            self._moved[key] = self.profile.model_copy(update={"places": places})
        return self._moved[key]

    def day(self, day: date) -> Day:
        if day not in self._days:
            homes, stays = self._relocations("home", day), self._relocations("away", day)
            home = homes[0].details["place"] if homes else HOME
            away = stays[0].details["place"] if stays else ""
            rng, ill = stream(self.key, "day", day), self._is_ill(day)
            out = Commitments(day.weekday() in self._engagements, self._goes_to_town)
            self._days[day] = plan_day(self.profile, day, rng, home, away, ill, out)
        return self._days[day]

    def rains_on(self, day: date) -> bool:
        return self.day(day).rains

    @cached_property
    def _relocating(self) -> dict[str, list[tuple[date, date, Happening]]]:
        found = [(x.start.date(), x.end.date(), x) for x in self.happenings if x.cause.relocates]
        return {how: [x for x in found if x[2].cause.relocates == how] for how in ("home", "away")}

    def _relocations(self, how: str, day: date) -> list[Happening]:
        return [each for first, end, each in self._relocating[how] if first <= day < end]

    def _is_ill(self, day: date) -> bool:
        period, at = divmod(day.toordinal() - 1, self._ill_every)  # Each begins on a Monday.
        if period not in self._ill_days:
            week = pick(range(self._ill_every // 7), self.key, "ill week", period)
            self._ill_days[period] = 7 * week + pick(WORKDAYS, self.key, "ill", period)
        return at == self._ill_days[period]

    def occasions(self, activity: Activity, first: date, last: date) -> Iterator[Occasion]:
        """On those days and between them, in order. Nothing has been chosen in them yet."""
        made = self._all_occasions(activity, first, last)
        return (x for x in made if x.key not in self._handed_over) if self._handed_over else made

    def _all_occasions(self, activity: Activity, first: date, last: date) -> Iterator[Occasion]:
        every, made = activity.when.every, self._occasions.setdefault(activity.id, {})
        for period in range((first.toordinal() - 1) // every, (last.toordinal() - 1) // every + 1):
            if period not in made:
                made[period] = self._occasion(activity, period)
            if (each := made[period]) and first <= each.day.date <= last:
                yield each

    def _gives_way(self, activity: Activity, day: date) -> bool:
        rivals = (each for each in self.activities if each.id in activity.gives_way_to)
        return any(any(self._all_occasions(each, day, day)) for each in rivals)

    def _occasion(self, activity: Activity, period: int) -> Occasion | None:
        when, key = activity.when, f"{self.key}/{activity.id}/{period}"
        room = (when.every + 1) // 2 if when.spaced else when.every
        shift, luck = int(chance(key) * room) if room > 1 else 0, chance(key, "minute")
        for step in range(room):
            on = date.fromordinal(period * when.every + (shift + step) % room + 1)
            if on.weekday() not in when.days:  # Such a day needn't be planned.
                continue
            if activity.gives_way_to and self._gives_way(activity, on):
                continue
            if (minute := when.minute_on(day := self.day(on), luck)) is not None:
                holding = day.circumstances_at(minute)
                if activity.coins:
                    holding = holding.union([x for x in activity.coins if chance(key, x) < 0.5])
                profile = self.profile_on(on)
                return Occasion(key, period, profile, day, day.at(minute), holding, activity.lines)
        return None

    def chosen(self, activity: Activity, occasion: Occasion, age: timedelta = _NONE) -> Occasion:
        """With the person's choices, as it looks so long after."""
        acts = not activity.habit or self.course(activity.id).choice(occasion) == YES
        chosen = {
            each.fact: self.course(each.fact).choice(occasion)
            for each in activity.chooses
            if acts and each.is_made(occasion.circumstances)
        }
        return occasion.having(chosen, acts, age)

    def value(self, name: str, moment: datetime, circumstances: frozenset[str]) -> Value | None:
        """What their rule says at that moment. None if they have none."""
        return self.course(name).value(moment, circumstances)

    def changes(self, name: str) -> list[Change]:
        """Over the whole calendar, in order of their starts."""
        return self.course(name).changes()

    def delivery(self, key: str, fact: Fact, at: datetime, until: date, decides: bool) -> Delivery:
        """A notice beyond those that come by themselves."""
        return self.course(fact.name).delivery(key, at, until, decides, fact)

    def course(self, name: str) -> Course:
        """Of a fact or a habit."""
        if name not in self._courses:
            fact, profile = self.catalog.definition(name), self.profile
            comes = fact.notices and name in self.facts_in_use and name not in profile.steady
            self._courses[name] = Course(
                self.key,
                profile,
                fact,
                name in self.catalog.habits,
                self._caused(fact, self.happenings),
                self._since if comes else None,
                [each for each in self._added if each.fact.name == name],
                [each for each in self._told if each.fact == name],
            )
        return self._courses[name]

    @cached_property
    def showing(self) -> dict[str, list[tuple[Activity, Choice | None]]]:
        """The activities that show each fact, with their choice of it, and then each habit's."""
        found: dict[str, list[tuple[Activity, Choice | None]]] = {}
        for activity in self.activities:
            for name in dict.fromkeys(each.fact for each in activity.chooses):
                choice = next(each for each in activity.chooses if each.fact == name)
                found.setdefault(name, []).append((activity, choice))
        return found | {each.id: [(each, None)] for each in self.activities if each.habit}

    @property
    def facts_in_use(self) -> Collection[str]:
        """Those that their activities choose, and the habits whose triggers they meet."""
        return self.showing.keys()


def _misses_a_move(trip: Happening, others: list[Happening]) -> bool:
    moves = (each.start for each in others if each.cause.relocates == "home")
    return trip.cause.relocates == "away" and any(trip.start <= x <= trip.end for x in moves)


@lru_cache(maxsize=256)
def _moved_by(catalog: LifeCatalog, cause: str) -> list[Fact]:
    return [fact for fact in catalog.facts.values() if cause in fact.moved_by]
