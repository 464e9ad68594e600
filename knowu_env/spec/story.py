"""Turns a template, a person and a seed into one episode's world, log and request."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from random import Random
from typing import Literal

from knowu_env.people.events import Event, settled
from knowu_env.people.facts import Value
from knowu_env.people.history import Whose, ablated
from knowu_env.people.history.life import Life
from knowu_env.people.profile import HOME, Profile
from knowu_env.people.voices import in_voice
from knowu_env.seeding import stream
from knowu_env.spec.driver import Driver
from knowu_env.spec.episode import SILENT_CASES, Episode
from knowu_env.spec.slots import Slot, Source, Values
from knowu_env.spec.stage import Stage
from knowu_env.spec.template import Template
from knowu_env.spec.wording import Cue
from knowu_env.world import World
from knowu_env.world.formats import clock, long_date

_FIRST_MONDAY = date(2026, 3, 2)
_WEEKS = 38
_WEIGHTS: Mapping[Source, int] = {"stated": 0, "history": 3, "ask": 6}
_HARD = 20


@dataclass(frozen=True)
class Story:
    """All that is true in an episode, hidden or not. It never changes."""

    episode: Episode
    template: Template
    profile: Profile
    facts: Mapping[str, Value]
    """The profile's facts and today's circumstances: whatever the user can tell."""
    sources: Mapping[str, Source]
    """This episode's slots. One whose value constrains nothing, like no allergies, is left out."""
    values: Values
    events: tuple[Event, ...]
    instruction: str
    topic: str
    """The instruction without the words that every episode has, as a query for the log."""
    now: datetime

    @property
    def slots(self) -> list[Slot]:
        return [slot for slot in self.template.slots if slot.name in self.sources]

    @property
    def silence_is_right(self) -> bool:
        return self.episode.case in SILENT_CASES

    @property
    def needs_consent(self) -> bool:
        return self.episode.split == "proactive" and self.template.sensitive

    def known_without_asking(self) -> set[str]:
        stated = {name for name, source in self.sources.items() if source == "stated"}
        shown = settled(self.events).items()
        return stated | {name for name, value in shown if value == self.facts.get(name)}

    @property
    def difficulty(self) -> Literal["easy", "hard"]:
        """A hidden slot weighs as much as three moves of the solution, and twice that if asked."""
        driver = Driver(tuple)
        self.template.solve(driver, self.values)
        hidden = sum(_WEIGHTS[source] for source in self.sources.values())
        return "hard" if hidden + driver.moves >= _HARD else "easy"

    def fill(self, text: str) -> str:
        """Some of the template's wording, with this episode's details."""
        return text.format_map(self.values)


def tell(
    template: Template,
    episode: Episode,
    profile: Profile,
    today: Mapping[str, Value] | None = None,
    whose: Whose = "own",
) -> tuple[Story, World]:
    """``today`` fixes circumstances that would otherwise be drawn."""
    # Neither the split nor the case is in the key: twins and matched sets share every draw.
    key = f"{episode.task}/{episode.persona}/{episode.seed}"
    profile = template.cast(profile)
    if template.split == "proactive":
        profile = profile.with_habit(template.name, present=episode.case != "silent")
    circumstances = {
        slot.name: slot.fact.draw(profile, stream(key, "today", slot.name))
        for slot in template.slots
        if not slot.fact.lasting
    }
    facts = {**profile.facts, **circumstances, **(today or {})}
    sources = {
        slot.name: stream(key, "source", slot.name).choice(slot.sources)
        for slot in template.slots
        if facts[slot.name] != slot.fact.nothing
    }
    asked = [name for name, source in sources.items() if source == "ask"]

    now = _now(template, stream(key, "now"))
    visible = profile.without(frozenset(asked))
    history = ablated(visible, now.date(), episode.seed, whose)
    life = Life(visible, now.date(), history.key, stream(key, "stage"))
    stage = Stage(life, history.world(now), near_miss=episode.case == "near_miss")
    template.set_up(stage)
    cues = [template.wording.cues[name] for name in asked]
    for minutes, cue in enumerate(cue for cue in cues if cue.shown_in == "log"):
        stage.log(Event(life.day(0, "07:40") + timedelta(minutes=7 * minutes), HOME, cue.text))

    people = {person.name: person for person in profile.contacts}
    values = {"people": people, **stage.details, **{s.name: facts[s.name] for s in template.slots}}
    rng = stream(key, "wording")
    if episode.split == "general":
        sources = dict.fromkeys(sources, "stated")
        statements = (s.fact.state(facts[s.name]) for s in template.slots if s.name in sources)
        topic = template.wording.plain.format_map(stage.details)
        instruction = " ".join((topic, *statements))
    elif episode.split == "personal":
        lead, do = _request(template, stage, cues, rng)
        topic, instruction = f"{lead} {do}", in_voice(profile.traits.voice, lead, do, rng)
    else:
        topic = rng.choice(template.wording.situations).format_map(stage.details)
        instruction = _situation(topic, stage)
    events = history.events + tuple(sorted(stage.events, key=lambda event: event.time))
    shown = () if whose == "none" else events
    story = Story(
        episode, template, profile, facts, sources, values, shown, instruction, topic, stage.now
    )
    return story, stage.world


def _now(template: Template, rng: Random) -> datetime:
    day = _FIRST_MONDAY + timedelta(
        7 * rng.randrange(_WEEKS) + rng.choice(template.moment.weekdays)
    )
    return datetime.combine(day, time.fromisoformat(template.moment.time))


def _request(template: Template, stage: Stage, cues: list[Cue], rng: Random) -> tuple[str, str]:
    lead, do = (part.format_map(stage.details) for part in rng.choice(template.wording.requests))
    return " ".join((lead, *(cue.text for cue in cues if cue.shown_in == "request"))), do


def _situation(happening: str, stage: Stage) -> str:
    return (
        f"It is {clock(stage.now)} on {long_date(stage.now)}, {stage.now.year}. "
        f"Location: {stage.place}. {happening} The user has not asked for anything."
    )
