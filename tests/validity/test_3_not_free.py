from collections import Counter
from functools import cache

import pytest

from knowu_env.people.personas import load_persona
from knowu_env.seeding import stream
from tests.support.episodes import (
    Play,
    every_personal,
    job,
    people,
)


def possible(fact, profile):
    return [*fact.choices(profile), *([fact.nothing] if fact.kind == "set" else [])]


@cache
def sample():
    return {persona: load_persona(persona) for persona in people(60, start=7000)}


def commonest_position(fact):
    """A position rather than a value, so that "the first colleague" is an answer too."""
    positions = Counter()
    for persona, profile in sample().items():
        value = profile.facts.get(fact.name, fact.draw(profile, stream(persona)))
        if value in possible(fact, profile):
            positions[possible(fact, profile).index(value)] += 1
    return positions.most_common(1)[0][0]


@every_personal
@pytest.mark.sweep
def test_the_most_common_answer_rarely_passes(template):
    guess = {slot.fact.name: (slot.fact, commonest_position(slot.fact)) for slot in template.slots}
    personas = people(40)
    passes = 0
    for persona in personas:
        play = Play(job(template, persona))
        answer = {
            name: possible(fact, play.story.profile)[at] for name, (fact, at) in guess.items()
        }
        passes += play.solve({**play.story.values, **answer}).finish()["success"]
    assert passes / len(personas) <= 0.15
