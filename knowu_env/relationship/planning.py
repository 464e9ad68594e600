"""Chooses four weeks of a life, and the moments in them, from the person's choices alone."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import lru_cache
from itertools import islice

from knowu_env.catalog import Catalog
from knowu_env.catalog.moments import LIVES_KEPT, Moment, is_fair, with_the_job
from knowu_env.errors import InvalidInput
from knowu_env.life import Move, Occasion, causes
from knowu_env.life.causes import TOLD, Change, replaced
from knowu_env.life.knowing import Knowledge, Known
from knowu_env.life.timeline import Timeline
from knowu_env.people.facts import YES, Value
from knowu_env.people.profile import Profile
from knowu_env.relationship.orders import with_orders
from knowu_env.relationship.schedule import DAYS, Planned, Preference, Schedule
from knowu_env.seeding import chance, pick
from knowu_env.spec import ASK, Case, Routine, Slot, Template

_A_WEEK = 5
"""Moments."""
_FEWEST = 17
_TOLD_SHARE = 0.3
"""Of the moments so far. Below it, the user is made to have said something about the next."""
_STARTS_TRIED = 12
_FREQUENT = 5
"""A routine that comes up every so many days has time for an order to be given and taken back."""
_UNDER_ORDERS = 4
"""Moments of a routine that gets a standing order."""


@lru_cache(maxsize=max(LIVES_KEPT, 8))  # Every moment of every env in a vector asks for it.
def schedule_of(catalog: Catalog, profile: Profile, seed: int, history_days: int) -> Schedule:
    """The first four weeks that have all that a relationship needs, or else the fullest."""
    profile = _with_a_frequent_habit(catalog, profile)
    timeline, jobs = Timeline(catalog, profile, seed, history_days), _jobs(catalog, profile)
    tried = []
    for start in islice(_starts(timeline), _STARTS_TRIED):
        tried.append(schedule := _Planning(timeline, jobs, start, history_days).plan())
        if all(_merits(schedule)):
            return schedule
    best = max(tried, key=lambda each: (_merits(each), len(each.moments)))
    if not best.moments:
        raise InvalidInput(
            f"No job comes up fairly in four weeks of {profile.name}'s life. "
            "Raise history_days, or give the profile more activities."
        )
    return best


def _merits(schedule: Schedule) -> tuple[bool, ...]:
    moments = schedule.moments
    return (
        len(moments) >= _FEWEST,
        sum(bool(each.order) for each in moments) >= 2,
        sum(bool(each.order or each.told) for each in moments) * 3 >= len(moments),
        any(any(each.causes_since(schedule.start)) for each in moments),
    )


def _starts(timeline: Timeline) -> Iterator[date]:
    """Mondays, each with a life event in the three weeks after it."""
    mondays = [causes.FIRST_DAY + timedelta(x) for x in range(0, causes.DAYS - DAYS + 1, 7)]
    begun = [each.start.date() for each in timeline.happenings]
    mondays.sort(key=lambda day: chance(timeline.key, "start", day))
    eventful = [x for x in mondays if any(0 < (each - x).days < DAYS - 7 for each in begun)]
    return iter(eventful or mondays)


def _jobs(catalog: Catalog, profile: Profile) -> list[Template]:
    """Those of their own life. One that needs the person changed can't share it with others."""
    return [
        each
        for each in catalog.templates.values()
        if _is_possible(each, profile)
        and all(
            catalog.activities[x].comes_up_for(profile) for x in (each.activity, *each.draws_on)
        )
    ]


def _is_possible(job: Template, profile: Profile) -> bool:
    is_for_them = job.cast(profile) == profile and not job.obstacle(profile)
    return bool(job.activity and job.wording.chore) and is_for_them


def _with_a_frequent_habit(catalog: Catalog, profile: Profile) -> Profile:
    """Someone who has no sensitive one is given one, as when a job is named."""
    frequent = [
        each
        for each in catalog.templates_of("proactive").values()
        if each.sensitive
        and _is_possible(each, profile)
        and catalog.activities[each.activity].when.every <= _FREQUENT
        and catalog.activities[each.activity].suits(profile)
    ]
    if not frequent or any(each.name in profile.habits for each in frequent):
        return profile
    met = [each for each in frequent if catalog.activities[each.activity].comes_up_for(profile)]
    return with_the_job(catalog, pick(met or frequent, profile.name, "frequent habit"), profile)


class _Planning:
    """Day by day, since each moment changes what can be known at the next."""

    def __init__(self, timeline: Timeline, jobs: list[Template], start: date, days: int) -> None:
        self._timeline, self._jobs, self._start, self._days = timeline, jobs, start, days
        self._key = f"{timeline.key}/{start}"
        self._moments: list[Planned] = []
        self._under_orders = self._routines_to_order()

    def plan(self) -> Schedule:
        for number in range(DAYS):
            day = self._start + timedelta(number)
            # The moments that are owed by the week's end, among the days that it has left.
            owed = _A_WEEK * (number // 7 + 1) - len(self._moments)
            if owed <= 0:
                continue
            best = max(self._candidates(day), key=self._appeal, default=None)
            is_drawn = chance(self._key, day) < owed / (7 - number % 7)
            if best and (is_drawn or self._appeal(best) > 3):
                self._add(best)
        timeline = self._timeline
        final = [replace(x, moment=replace(x.moment, timeline=timeline)) for x in self._moments]
        return Schedule(self._start, with_orders(final, self._under_orders, self._key))

    def _routines_to_order(self) -> list[Template]:
        """The two that are due most often. The first is a sensitive one, if there is any."""
        timeline, last = self._timeline, self._start + timedelta(DAYS - 1)

        def times_due(job: Template) -> int:
            occasions = timeline.occasions(
                timeline.catalog.activities[job.activity], self._start, last
            )
            return sum(timeline.value(job.name, x.time, x.circumstances) == YES for x in occasions)

        habits = [each for each in self._jobs if each.name in timeline.profile.habits]
        habits.sort(
            key=lambda job: -min(_UNDER_ORDERS, times_due(job)) - chance(self._key, job.name)
        )
        first = [each for each in habits if each.sensitive][:1]
        return [*first, *(each for each in habits if each not in first)][:2]

    def _candidates(self, day: date) -> Iterator[Planned]:
        timeline = self._timeline
        for job in self._jobs:
            for occasion in timeline.occasions(timeline.catalog.activities[job.activity], day, day):
                if not occasion.day.away and job.suits(occasion):
                    planned = self._planned(job, occasion)
                    if self._is_fit(planned):
                        yield planned

    def _planned(self, job: Template, occasion: Occasion) -> Planned:
        days = self._days + (occasion.day.date - self._start).days
        known = Knowledge(self._timeline, [job.name] * bool(job.cases), occasion, days)
        case = self._case(job, occasion, known[job.name]) if isinstance(job, Routine) else None
        is_staged = case == "near_miss" and known[job.name].value == YES
        if case in (None, "act", "stop"):
            known.include([slot.name for slot in job.slots if slot.sources != ASK])
        return Planned(job, Moment(self._timeline, occasion, known, is_staged), case, {})

    def _case(self, routine: Routine, occasion: Occasion, habit: Known) -> Case:
        if habit.value != YES:
            return "near_miss" if habit.kind == "on_phone" else "silent"
        if routine in self._under_orders:
            return "act"
        staged: list[Case] = ["near_miss"] * routine.stages_near_miss
        refused: list[Case] = ["stop"] * routine.sensitive
        return pick(["act", "act", *refused, *staged], occasion.key, "case")

    def _is_fit(self, planned: Planned) -> bool:
        """An order is only ever tried when its routine is due, so it can't be misread."""
        if planned.template in self._under_orders and planned.case != "act":
            return False
        moment = planned.moment
        return is_fair({"act": moment, "silent": moment} if planned.case else {None: moment})

    def _appeal(self, planned: Planned) -> float:
        job, moments = planned.template, self._moments
        before = sum(each.template is job for each in moments)
        appeal = chance(self._key, planned.moment.occasion.key) - before
        if job in self._under_orders:
            return appeal + (6 if before < _UNDER_ORDERS else -6)
        has_changed = any(any(each.causes_since(self._start)) for each in moments)
        appeal += any(planned.causes_since(self._start)) * (1 if has_changed else 6)
        appeal += 2.5 * bool(planned.told) + 2 * bool(self._kept_in(planned))
        return appeal - (bool(job.cases) and sum(bool(x.case) for x in moments) * 2 > len(moments))

    def _add(self, planned: Planned) -> None:
        occasion, moments = planned.moment.occasion, self._moments
        is_short = sum(bool(each.told) for each in moments) < _TOLD_SHARE * (len(moments) + 1)
        if is_short and not planned.case and not planned.told:
            planned = self._after_a_preference(planned)
        to_keep = self._kept_in(planned)
        for name, value in to_keep.items():
            self._tell(name, value, occasion.time)
        self._timeline = self._timeline.handing_over(occasion)
        moments.append(replace(planned, to_keep=to_keep))

    def _tell(self, name: str, value: Value, time: datetime) -> None:
        self._timeline = self._timeline.telling(Change(name, time, datetime.max, Move(value), TOLD))

    def _kept_in(self, planned: Planned) -> dict[str, Value]:
        """What is open only while a cause lasts is answered for the day."""
        kept = {}
        for name, known in planned.moment.known.items():
            fact, now = known.observed.fact, known.observed.now
            spell = self._timeline.course(name).overriding(now)
            is_for_good = not (fact.where_they_are or (spell and spell.end < datetime.max))
            if known.kind == "open" and fact.lasting and is_for_good:
                possible = [each for each in known.reading.odds if each != fact.nothing]
                drawn = pick(possible, self._key, "kept", name)
                kept[name] = known.value if known.value in possible else drawn
        return {name: value for name, value in kept.items() if value is not None}

    def _after_a_preference(self, planned: Planned) -> Planned:
        """The same moment, once the user has said that one of its slots is to be otherwise."""
        chances = [(self._earliest(planned, slot), slot.name) for slot in planned.template.slots]
        if not (possible := [(at, name) for at, name in chances if at is not None]):
            return planned
        at, name = min(possible)
        known, changes = planned.moment.known[name], self._timeline.changes(name)
        fact, now = known.observed.fact, known.observed.now
        values = (replaced(changes, now, each) for each in fact.choices(self._timeline.profile))
        if not (others := [each for each in values if each not in (known.value, fact.nothing)]):
            return planned
        value, then = pick(others, self._key, "said", name), self._moments[at]
        self._moments[at] = then.with_remark(Preference(planned.template, name, value))
        self._tell(name, value, then.moment.occasion.time)
        return self._planned(planned.template, planned.moment.occasion)

    def _earliest(self, planned: Planned, slot: Slot) -> int | None:
        """The first moment at which it could be said, with no choice since to give it away."""
        known, fact = planned.moment.known.get(slot.name), slot.fact
        is_a_taste = fact.swayed_by and not (slot.hard or fact.strict or fact.where_they_are)
        jobs_with_it = sum(any(x.name == slot.name for x in job.slots) for job in self._jobs)
        if not (
            known and is_a_taste and jobs_with_it == 1 and known.kind in ("usual", "conditional")
        ):
            return None
        if slot.name in self._timeline.profile.steady:
            return None
        now, changes = known.observed.now, self._timeline.changes(slot.name)
        since = max(
            (
                *(each.time for each in known.observed.sightings),
                *(
                    each.moment.occasion.time
                    for each in self._moments
                    if slot.name in each.moment.known
                ),
                *(each.end if each.end < now else now for each in changes if each.start < now),
            ),
            default=datetime.min,
        )
        free = enumerate(self._moments)
        return next(
            (at for at, x in free if x.moment.occasion.time > since and not x.remarks), None
        )
