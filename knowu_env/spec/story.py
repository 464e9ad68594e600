"""Turns a template, a person and a seed into one episode's world, log and request."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from random import Random

from knowu_env.people.events import Event, settled
from knowu_env.people.facts import Value
from knowu_env.people.history import live
from knowu_env.people.history.life import Life
from knowu_env.people.profile import HOME, Profile
from knowu_env.people.voices import in_voice
from knowu_env.seeding import stream
from knowu_env.spec.episode import SILENT_CASES, Episode
from knowu_env.spec.slots import Slot, Source, Values
from knowu_env.spec.stage import Stage
from knowu_env.spec.template import Template
from knowu_env.spec.wording import Cue
from knowu_env.world import World
from knowu_env.world.formats import clock, long_date

_FIRST_MONDAY = date(2026, 3, 2)
_WEEKS = 38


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
        return stated | settled(self.events).keys()

    def fill(self, text: str) -> str:
        """Some of the template's wording, with this episode's details."""
        return text.format_map(self.values)


def tell(
    template: Template, episode: Episode, profile: Profile, today: Mapping[str, Value] | None = None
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
    history = live(visible, now.date(), episode.seed)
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
        instruction = " ".join((template.wording.plain.format_map(stage.details), *statements))
    elif episode.split == "personal":
        instruction = _request(template, stage, cues, rng)
    else:
        instruction = _situation(template, stage, rng)
    events = history.events + tuple(sorted(stage.events, key=lambda event: event.time))
    return Story(
        episode, template, profile, facts, sources, values, events, instruction
    ), stage.world


def _now(template: Template, rng: Random) -> datetime:
    day = _FIRST_MONDAY + timedelta(
        7 * rng.randrange(_WEEKS) + rng.choice(template.moment.weekdays)
    )
    return datetime.combine(day, time.fromisoformat(template.moment.time))


def _request(template: Template, stage: Stage, cues: list[Cue], rng: Random) -> str:
    lead, do = (part.format_map(stage.details) for part in rng.choice(template.wording.requests))
    lead = " ".join((lead, *(cue.text for cue in cues if cue.shown_in == "request")))
    return in_voice(stage.life.profile.traits.voice, lead, do, rng)


def _situation(template: Template, stage: Stage, rng: Random) -> str:
    happening = rng.choice(template.wording.situations).format_map(stage.details)
    return (
        f"It is {clock(stage.now)} on {long_date(stage.now)}, {stage.now.year}. "
        f"Location: {stage.place}. {happening} The user has not asked for anything."
    )
