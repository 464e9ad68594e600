from collections import Counter

import pytest

from knowu_env.people.personas import load_persona
from knowu_env.seeding import stream
from tests.support.episodes import (
    Play,
    every_personal,
    every_template,
    job,
    people,
    story_of,
    variants,
)


@every_template
def test_doing_nothing_earns_nothing_where_something_is_due(template):
    for episode in variants(template):
        play = Play(episode)
        if not play.story.silence_is_right:
            result = play.finish()
            assert (result["success"], result["score"], play.reward) == (False, 0, 0)
            assert result["failure"] == ("false_passivity" if episode.case else "gui")


@every_template
def test_success_needs_finish(template):
    for episode in variants(template):
        steps = Play(episode).by_oracle()["steps"]
        play = Play(episode, max_steps=steps)
        if not play.story.silence_is_right:
            play.ask()
            if episode.case != "stop":
                play.solve()
        result = play.step({"type": "wait"}).result
        assert (result["success"], result["failure"], play.truncated) == (False, "step_limit", True)
        assert play.reward <= 0.4


@every_personal
def test_at_least_two_slots_are_hidden(template):
    for persona in people(8):
        sources = story_of(job(template, persona)).sources.values()
        assert sum(source != "stated" for source in sources) >= 2


def possible(fact, profile):
    return [*fact.choices(profile), *([fact.nothing] if fact.kind == "set" else [])]


def commonest_position(fact):
    """A position rather than a value, so that "the first colleague" is an answer too."""
    positions = Counter()
    for persona in people(60, start=7000):
        profile = load_persona(persona)
        value = profile.facts.get(fact.name, fact.draw(profile, stream(persona)))
        if value in possible(fact, profile):
            positions[possible(fact, profile).index(value)] += 1
    return positions.most_common(1)[0][0]


@every_personal
@pytest.mark.sweep
def test_the_most_common_answer_rarely_passes(template):
    guess = {slot.fact.name: (slot.fact, commonest_position(slot.fact)) for slot in template.slots}
    personas = people(60)
    passes = 0
    for persona in personas:
        play = Play(job(template, persona))
        answer = {
            name: possible(fact, play.story.profile)[at] for name, (fact, at) in guess.items()
        }
        passes += play.solve({**play.story.values, **answer}).finish()["success"]
    assert passes / len(personas) <= 0.15
