"""Turns a template, a person and a seed into one episode's story and world."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import lru_cache
from typing import Any

from knowu_env.catalog.catalog import Catalog
from knowu_env.catalog.fixed_moments import drawn_sources, fixed_moment
from knowu_env.catalog.grounds import grounds_of_habit, grounds_of_slots
from knowu_env.catalog.moments import LIVES_KEPT, OPEN_SHARE, Moment, choose_moment
from knowu_env.catalog.requests import word
from knowu_env.catalog.surprising import changes_of, draw_twist, twisted
from knowu_env.defaults import default_catalog
from knowu_env.garbage import collecting_afterwards
from knowu_env.i18n import phrase
from knowu_env.life import Life, Lookup, Move
from knowu_env.life.causes import TOLD, Change
from knowu_env.life.history import History, history_of
from knowu_env.life.notices import Delivery
from knowu_env.life.timeline import Timeline
from knowu_env.people.events import Event
from knowu_env.people.facts import NO, Value
from knowu_env.people.generator import with_other_tastes
from knowu_env.people.profile import HOME, Profile
from knowu_env.seeding import chance, pick, stream
from knowu_env.spec import ASK, Episode, Source, Stage, Story, Template
from knowu_env.spec.conditions import Conditions
from knowu_env.spec.episode import SILENT_CASES
from knowu_env.spec.surprise import Twist
from knowu_env.world import World
from knowu_env.world.records.travel import Whereabouts
from knowu_env.world.town import Place, plan

Facts = Mapping[str, Value]

_USUAL = Conditions()
_UNLOCKED = phrase("Unlocked the phone.")
"""The line that gives every episode its time and place."""
_history_of = lru_cache(maxsize=LIVES_KEPT)(history_of)


@collecting_afterwards()
def build_episode(
    template: Template,
    episode: Episode,
    profile: Profile,
    today: Facts | None = None,
    conditions: Conditions = _USUAL,
    catalog: Catalog | None = None,
) -> tuple[Story, World]:
    """``today`` fixes values that would otherwise be drawn for the day."""
    catalog, days = catalog or default_catalog(), conditions.history_days
    template, profile = catalog.bound(template), template.cast(profile)
    if template.activity:
        moments = choose_moment(catalog, template, profile, episode.seed, episode.key, days)
        due = moments["act" if template.cases else None]
        moment = moments[episode.case] if episode.case else due
    else:
        due = moment = fixed_moment(catalog, template, episode, profile, days)
    return _Building(catalog, template, episode, conditions, moment, due).build(today or {})


@collecting_afterwards()
def build_moment(
    catalog: Catalog,
    template: Template,
    episode: Episode,
    conditions: Conditions,
    moment: Moment,
    today: Facts,
    furnish: Callable[[World], None],
) -> tuple[Story, World]:
    """At a moment that is chosen already. ``furnish`` has the phone before the scene is set."""
    return _Building(catalog, template, episode, conditions, moment, moment, furnish).build(today)


def is_open_today(key: str) -> bool:
    """Whether the episode's facts of the day are left without a notice that gives them."""
    return chance(key, "open") < OPEN_SHARE


@dataclass
class _Building:
    catalog: Catalog
    template: Template
    episode: Episode
    conditions: Conditions
    moment: Moment
    due: Moment
    """The same, in the case in which the job is to be done."""
    furnish: Callable[[World], None] | None = None

    def __post_init__(self) -> None:
        self.key, self.occasion = self.episode.key, self.moment.occasion
        self.profile = self.moment.timeline.profile_on(self.occasion.day.date)

    def build(self, today: Facts) -> tuple[Story, World]:
        template, moment = self.template, self.moment
        facts = {**self._facts(), **today}
        notices = list(self._notices_of_the_day(facts))
        every_source = self._sources(notices)
        sources = {
            slot.name: every_source[slot.name]
            for slot in template.slots
            if facts[slot.name] != slot.fact.nothing
        }
        asked = frozenset(name for name, source in sources.items() if source == "ask")
        history = self._history(frozenset() if template.activity else asked)
        stage = self._stage(history, asked, notices)
        events = tuple(sorted((*history.events, *stage.events), key=lambda each: each.time))
        grounds = grounds_of_slots(template, moment, sources, facts, events, notices)
        if template.cases:
            grounds[template.name] = grounds_of_habit(template.name, moment, events, stage)
        if twist := self._twist(stage, facts, sources):
            stage.put(*twist.records)
            facts |= {**twist.values, **today}
            sources |= dict.fromkeys(twist.opened, "ask")
            grounds |= {x: twisted(grounds[x], x, twist) for x in twist.values if x in grounds}
        told = {**surroundings(self.profile, self.occasion.day.home, stage.place), **stage.details}
        scene = {**told, **template.look(stage.world, told)}

        worded = word(
            template, self.episode, self.conditions, stage, scene, facts, sources, grounds, twist
        )
        facts |= worded.wish
        is_own = self.conditions.history == "own"
        seen = (x for each in moment.known.values() for x in each.observed.changes)
        changes = [each for each in seen if is_own and each.source != TOLD]
        lookups = [*(moment.lookups if is_own else ()), *(each.lookup for each in notices)]
        if stage.near_miss:
            changes.append(_called_off(template.name, stage))
        if twist:
            changes += changes_of(twist, stage)
        story = Story(
            self.episode,
            template,
            self.profile,
            facts,
            sources | dict.fromkeys(worded.stated, "stated"),
            {**scene, **{slot.name: facts[slot.name] for slot in template.slots}},
            () if self.conditions.history == "none" else events,
            worded.request,
            stage.now,
            self.conditions,
            worded.approval,
            self.catalog,
            self.catalog.suite_version,
            {name: each for name, each in grounds.items() if name not in worded.stated},
            () if self.episode.split == "general" else (*stage.lookups, *lookups),
            (*changes, *filter(None, (each.change for each in notices))),
            self.occasion.circumstances,
            twist,
        )
        stage.world.language = self.conditions.language
        return story, stage.world

    def _twist(self, stage: Stage, facts: Facts, sources: Mapping[str, Source]) -> Twist | None:
        if not (self.conditions.surprises and self.template.activity):
            return None
        known = (x for x, each in self.due.known.items() if each.kind not in ("open", None))
        settled = {name: facts[name] for name in known if name in sources}
        surprises = self.catalog.surprises.values()
        return draw_twist(surprises, self.template, stage, self.due, settled, self.key)

    def _facts(self) -> dict[str, Value]:
        """All that the user can tell. What is open is drawn for the day, and so shows nowhere."""
        timeline, occasion, profile = self.moment.timeline, self.occasion, self.profile
        facts = dict(profile.facts)
        for name in facts.keys() & {*timeline.facts_in_use, *self.moment.known}:
            value = timeline.value(name, occasion.time, occasion.circumstances)
            facts[name] = facts[name] if value is None else value
        for slot in self.template.slots:
            rng, known = stream(self.key, "today", slot.name), self.moment.known.get(slot.name)
            is_of_the_day = self.template.activity and slot.sources == ASK
            if not slot.fact.lasting or (is_of_the_day and slot.name not in profile.steady):
                facts[slot.name] = slot.fact.draw(profile, rng)
            elif known and known.kind in ("open", None):
                odds = {x: p for x, p in known.reading.odds.items() if x != slot.fact.nothing}
                (facts[slot.name],) = rng.choices(list(odds), list(odds.values()))
        return facts

    def _notices_of_the_day(self, facts: Facts) -> Iterator[Delivery]:
        """One comes whether it gives the fact or is idle, so the log is the same either way."""
        for slot in self.template.slots if self.template.activity else ():
            if slot.sources == ASK and slot.fact.notices:
                key, now = f"{self.key}/{slot.name}", self.occasion.time
                earlier = timedelta(minutes=pick(range(15, 15 + self.occasion.minute // 5), key))
                idle = self.moment.timeline.delivery(
                    key, slot.fact, now - earlier, now.date(), False
                )
                decides = not is_open_today(self.key) or bool(self.template.cases)
                yield replace(idle, value=facts[slot.name], decides=True) if decides else idle

    def _sources(self, notices: list[Delivery]) -> dict[str, Source]:
        if not self.template.activity:
            return drawn_sources(self.template, self.key)
        known = self.moment.known
        settled = {name for name, each in known.items() if each.kind not in ("open", None)}
        settled |= {each.fact.name for each in notices if each.decides}
        if self.episode.case in SILENT_CASES:  # Its slots weren't judged, as nothing is to be done.
            settled = {slot.name for slot in self.template.slots}
        return {x.name: "history" if x.name in settled else "ask" for x in self.template.slots}

    def _history(self, hidden: frozenset[str]) -> History:
        """A stranger's is lived in the same days among the same people, or no job could be done."""
        timeline, whose = self.moment.timeline, self.conditions.history
        if whose != "own":
            timeline = _strangers(self.catalog, timeline, self.episode.seed)
        history = _history_of(timeline, self.occasion.time, self.conditions.history_days, hidden)
        return replace(history, events=()) if whose == "none" else history

    def _stage(self, history: History, asked: frozenset[str], notices: list[Delivery]) -> Stage:
        template, occasion, now = self.template, self.occasion, self.occasion.time
        hidden = frozenset(x.name for x in template.slots) if template.activity else asked
        profile = self.profile.without(hidden)
        rng, rains_on = stream(self.key, "stage"), self.moment.timeline.rains_on
        life = Life(profile, now.date(), history.key, rng, self.catalog, rains_on)
        place = occasion.place if template.activity else HOME
        stage = Stage(life, history.world(now), self.moment.stages_near_miss, place)
        stage.occasion = replace(occasion, profile=profile)
        if self.furnish:
            self.furnish(stage.world)
        for each in notices:
            stage.log(each.event(occasion.day, now))
        if template.activity:
            stage.log(Event(now, place, _UNLOCKED))
            stage.put(Whereabouts(place=_position(profile, place, occasion.key)))
        template.set_up(stage)
        cues = [template.wording.cues[x] for x in sorted(asked) if x in template.wording.cues]
        for minutes, cue in enumerate(cue for cue in cues if cue.shown_in == "log"):
            stage.log(Event(life.day(0, "07:40") + timedelta(minutes=7 * minutes), HOME, cue.text))
        return stage


def _position(profile: Profile, place: str, key: str) -> Place:
    """Somebody who is at none of their own places is in some street of the town."""
    if place in profile.places:
        return Place(place, profile.places[place])
    street = pick(list(plan()["streets"]), key, "street")
    return Place(street, street)


def _called_off(habit: str, stage: Stage) -> Change:
    """A staged near miss, in the form in which the reader takes what the phone shows."""
    move = Move(NO, lookup=next(iter(stage.lookups), Lookup("", (), "")))
    return Change(habit, stage.ago(1), datetime.max, move, "")


def surroundings(profile: Profile, home: str, place: str) -> dict[str, Any]:
    """What is in plain view in every episode."""
    people = {person.name: person for person in profile.contacts}
    blank: dict[str, Any] = {
        "facts": {},
        "habits": (),
        "rules": {},
        "steady": (),
        "life_events": (),
    }
    return {"people": people, "me": profile.model_copy(update=blank), "home": home, "place": place}


@lru_cache(maxsize=4)
def _strangers(catalog: Catalog, timeline: Timeline, seed: int) -> Timeline:
    profile = timeline.profile
    return timeline.varied(with_other_tastes(catalog, profile, "stranger", profile.name, seed))
