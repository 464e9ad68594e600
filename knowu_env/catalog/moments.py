"""Chooses the moment of a life at which an episode falls. It is judged from the choices alone."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import lru_cache

from knowu_env.errors import InvalidInput
from knowu_env.life import Lookup, Occasion
from knowu_env.life.catalog import LifeCatalog
from knowu_env.life.causes import DAYS, FIRST_DAY
from knowu_env.life.knowing import SETTLING_IN, Knowing, Knowledge, Known, possible_kinds
from knowu_env.life.timeline import Timeline
from knowu_env.people.facts import NO, YES
from knowu_env.people.profile import Profile, Rule
from knowu_env.people.rules import draw_rule
from knowu_env.seeding import chance, pick
from knowu_env.spec import ASK, Case, Routine, Template

LIVES_KEPT = int(os.environ.get("KNOWU_LIVES_KEPT", "1"))
"""Twins, matched sets and repeats share a life, so the latest is kept. Each takes 1.5 MB."""
OPEN_SHARE = 0.45
"""Of the episodes with a fact of the day, those in which no notice gives it."""
MOST_LOOKUPS = 3
"""History's and a surprise's together, or the job could take too many steps."""

_SOUGHT: tuple[Knowing, ...] = ("conditional", "changed", "changed", "on_phone")
_TELLING = ("conditional", "changed", "on_phone")
_OPEN_BY_CHANCE = 0.1
_ENOUGH_CANDIDATES = 24
_REDRAWS = 20
_WORTH_REDRAWING = 42
"""Days of history. With fewer, it is they that are lacking, and not luck."""
_PAST_SEEDS = 2**63
_MOST_TELLING = 2
_FEWEST_TRIGGERS = 4
_CLEAR_OF_OTHER_HABITS = timedelta(minutes=45)


@dataclass(frozen=True)
class Moment:
    timeline: Timeline
    occasion: Occasion
    known: Mapping[str, Known]
    """For each slot that history may show, and for a routine's habit."""
    stages_near_miss: bool = False

    @property
    def lookups(self) -> tuple[Lookup, ...]:
        return tuple(dict.fromkeys(x for each in self.known.values() for x in each.lookups))


@lru_cache(maxsize=LIVES_KEPT)
def choose_moment(
    catalog: LifeCatalog, template: Template, profile: Profile, seed: int, key: str, days: int
) -> Mapping[Case | None, Moment]:
    """By case. If no moment of this life is fair, the job's own rules are made constants.

    Where the job seldom comes up even that may give none, and the person's days are drawn anew.
    """
    profile = with_the_job(catalog, template, profile)
    names = [template.name] * bool(template.cases) + [slot.name for slot in template.slots]
    plainer = profile.model_copy(
        update={"rules": {name: rule for name, rule in profile.rules.items() if name not in names}}
    )
    redrawn = range(1, _REDRAWS + 1) if days >= _WORTH_REDRAWING else ()
    lives = (profile, seed), (plainer, seed), *((plainer, seed + x * _PAST_SEEDS) for x in redrawn)
    for person, life in lives:
        found = _candidates(Timeline(catalog, person, life, days), template, key, days)
        if best := _best_of(filter(_is_knowable, found), template, key):
            return best
    # So little history settles nothing. What it leaves unfair is then open.
    for moments in _candidates(Timeline(catalog, plainer, seed, days), template, key, days):
        return moments
    raise InvalidInput(
        f"{template.name} has no moment in {profile.name}'s life. "
        f"Check the When of the activity {template.activity}, and the template's suits."
    )


def with_the_job(catalog: LifeCatalog, template: Template, profile: Profile) -> Profile:
    """With the job's activities in their life. A routine has its habit, and rules for its slots."""
    needed = (template.activity, *template.draws_on)
    if lacking := [each for each in needed if not catalog.activities[each].comes_up_for(profile)]:
        profile = profile.model_copy(update={"activities": (*profile.activities, *lacking)})
    if not template.cases:
        return profile
    slots = {slot.name for slot in template.slots}
    rules = {name: rule for name, rule in profile.rules.items() if rule.when or name not in slots}
    if template.name not in profile.habits:
        rule = draw_rule(catalog.habits[template.name], profile, profile.name)
        rules |= {template.name: rule} if rule else {}
    activities = (*profile.activities, template.activity)
    return profile.with_habit(template.name, True).model_copy(
        update={"rules": rules, "activities": activities}
    )


def _candidates(
    timeline: Timeline, template: Template, key: str, days: int
) -> Iterator[Mapping[Case | None, Moment]]:
    """From a drawn day to the calendar's end, and then from its start."""
    activity = timeline.catalog.activities[template.activity]
    names = [slot.name for slot in template.slots if slot.sources != ASK]
    names += [template.name] * bool(template.cases)
    start, last = FIRST_DAY + timedelta(int(chance(key, "day") * DAYS)), FIRST_DAY + timedelta(DAYS)
    for stretch in ((start, last), (FIRST_DAY, start - timedelta(1))):
        for occasion in timeline.occasions(activity, *stretch):
            if occasion.day.away or not template.suits(occasion):
                continue
            if isinstance(template, Routine):
                if timeline.value(template.name, occasion.time, occasion.circumstances) == YES:
                    yield _matched_set(timeline, template, occasion, names, days)
            else:
                yield {None: Moment(timeline, occasion, Knowledge(timeline, names, occasion, days))}


def _matched_set(
    timeline: Timeline, routine: Routine, occasion: Occasion, names: list[str], days: int
) -> Mapping[Case | None, Moment]:
    """One life with one difference: the habit taken out, or a notice that is no longer idle."""
    name, profile, key = routine.name, timeline.profile, occasion.key
    habit, now = timeline.catalog.habits[name], occasion.time
    staged = not habit.notices or (routine.stages_near_miss and chance(key, "staged") < 0.5)
    idle = deciding = []
    if habit.notices:
        sent = now.replace(hour=8, minute=0) + timedelta(
            days=-pick((1, 2, 3), key, "sent"), minutes=pick(range(780), key, "at")
        )
        until = now.date() + timedelta(pick((0, 1, 2), key, "until"))
        idle = [timeline.delivery(f"{key}/notice", habit, sent, until, decides=False)]
        deciding = [replace(idle[0], decides=not staged)]

    rule = profile.rules.get(name)
    if rule and chance(key, "mirrored") < 0.6:  # The habit belongs to the other circumstance.
        mirror = Rule(when=rule.when, then=NO if rule.then == YES else YES)
        without = profile.model_copy(update={"rules": profile.rules | {name: mirror}})
    else:
        without = profile.with_habit(name, present=False)

    def moment(life: Timeline, judged: list[str], near_miss: bool = False) -> Moment:
        return Moment(life, occasion, Knowledge(life, judged, occasion, days), near_miss)

    act = moment(timeline.varied(profile, *idle), names)
    silent = moment(timeline.varied(without, *idle), [name])
    near_miss = moment(timeline.varied(profile, *deciding), [name], staged)
    return {"act": act, "stop": act, "silent": silent, "near_miss": near_miss}


def is_fair(moments: Mapping[Case | None, Moment]) -> bool:
    return _is_knowable(moments) and not _is_crowded(moments)


def _is_knowable(moments: Mapping[Case | None, Moment]) -> bool:
    if moment := moments.get(None):
        return all(x.kind for x in moment.known.values()) and len(moment.lookups) <= MOST_LOOKUPS
    act, habit = moments["act"], next(iter(moments["silent"].known))
    return (
        all(x.kind not in (None, "open") for each in moments.values() for x in each.known.values())
        and len(act.known[habit].observed.telling) >= _FEWEST_TRIGGERS
        and len(act.lookups) <= MOST_LOOKUPS
        and len(act.known[habit].lookups) <= 1  # An idle notice could seem to undo another.
    )


def _is_crowded(moments: Mapping[Case | None, Moment]) -> bool:
    """Whether another habit is due as well, or another occasion's lines are only half written."""
    moment, is_a_routine = moments.get(None) or moments["act"], None not in moments
    timeline, now = moment.timeline, moment.occasion.time
    for activity in (x for x in timeline.activities if x.habit or x.chooses):
        for each in timeline.occasions(activity, now.date(), now.date()):
            is_near = abs(each.time - now) < _CLEAR_OF_OTHER_HABITS
            is_due = is_a_routine and activity.habit and is_near
            if each.key != moment.occasion.key and (is_due or now - SETTLING_IN <= each.time < now):
                return True
    return False


def _merit(
    moments: Mapping[Case | None, Moment], template: Template, key: str
) -> tuple[bool, bool, int]:
    """Each episode seeks one kind of knowing, and two slots that take more than copying."""
    moment = moments.get(None) or moments["act"]
    general, rules = {x.name for x in template.slots if x.general}, moment.timeline.profile.rules
    kinds = [each.shown_kind(name in general) for name, each in moment.known.items()]
    # The suite lists such a person as one who needs asking, so a notice mustn't be sought out.
    lacks_a_rule = any(name in rules and not rules[name].when for name in moment.known)
    is_drawn = chance(key, "open by chance") < _OPEN_BY_CHANCE
    wants_open = None in moments and (lacks_a_rule or is_drawn)
    telling = sum(each.kind in _TELLING for each in moment.known.values())
    has_the_sought = _sought(template, key) in kinds
    return ("open" in kinds) == wants_open, has_the_sought, min(_MOST_TELLING, telling)


def _sought(template: Template, key: str) -> Knowing:
    return "general" if any(x.general for x in template.slots) else pick(_SOUGHT, key, "sought")


def _highest_merit(moment: Moment, template: Template, key: str) -> tuple[bool, bool, int]:
    """No moment of this life has more, so the search can end at one that has as much."""
    possible = [possible_kinds(moment.timeline.course(name)) for name in moment.known]
    sought = _sought(template, key)
    may_have_the_sought = sought == "general" or any(sought in each for each in possible)
    return True, may_have_the_sought, min(_MOST_TELLING, sum(map(bool, possible)))


def _best_of(
    knowable: Iterator[Mapping[Case | None, Moment]], template: Template, key: str
) -> Mapping[Case | None, Moment] | None:
    """A routine takes the first. Crowding costs most to find out, so it is asked last."""
    best, most = None, (False, False, -1)
    for count, moments in enumerate(knowable):
        if (merit := _merit(moments, template, key)) > most and not _is_crowded(moments):
            best, most = moments, merit
            if "act" in best or most >= _highest_merit(best[None], template, key):
                break
        if best and count >= _ENOUGH_CANDIDATES:
            break
    return best
