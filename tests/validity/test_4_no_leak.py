from dataclasses import replace

import numpy as np
import pytest

from knowu_env import KnowUEnv
from knowu_env.people.events import settled
from tests.support.episodes import Play, every_routine, every_template, job, people, story_of

SEEING = {"screenshots": True, "ui_tree": True, "screen_size": (180, 400)}


def assert_same(first, second):
    for one, other in zip(first, second, strict=True):
        assert one.keys() == other.keys()
        for key in one:
            assert np.array_equal(one[key], other[key]), key


def episode_where(template, slot, source):
    episodes = (job(template, persona) for persona in people(60))
    return next(each for each in episodes if story_of(each).sources.get(slot.name) == source)


def another_value(story, slot):
    others = (slot.fact.nothing, story.facts[slot.name])
    return next(each for each in slot.fact.choices(story.profile) if each not in others)


@every_template
def test_info_is_silent_until_the_last_step(template):
    episode = job(template)
    _, info = KnowUEnv(template.split, screenshots=False).reset(options=episode.options())
    assert info == {"task": template.name, "persona": "grandma", "seed": 0}
    play = Play(episode)
    play.by_oracle()
    assert not any(play.infos[:-1])


@every_template
def test_changing_an_ask_value_changes_no_observation(template):
    for slot in (slot for slot in template.slots if "ask" in slot.sources):
        episode = episode_where(template, slot, "ask")
        one = Play(episode, **SEEING).solve()
        other = Play(episode, {slot.name: another_value(one.story, slot)}, **SEEING)
        assert other.story.facts != one.story.facts
        assert_same(one.observations, other.solve(one.story.values).observations)


def offered(play, values, labels):
    """Along the solution: the order and the ticks on each screen that offers all the options."""
    play.story.template.solve(play.driver, values)
    screens = []
    for action in play.driver.actions():
        elements = list(play.env.device.windows()[0].walk())
        order = [each.text for each in elements if each.text in labels]
        if sorted(order) == sorted(labels):
            screens.append((order, [(each.checked, each.selected) for each in elements]))
        play.step(action.as_dict())
    return screens


@every_template
@pytest.mark.sweep
def test_neither_defaults_nor_the_order_of_options_follow_a_preference(template):
    for slot in (slot for slot in template.slots if "history" in slot.sources):
        episode = episode_where(template, slot, "history")
        one = Play(episode)
        other = Play(episode, {slot.name: another_value(one.story, slot)})
        values = one.story.values
        labels = {str(each).split("/")[-1] for each in slot.fact.choices(one.story.profile)}
        assert offered(one, values, labels) == offered(other, values, labels)


@every_template
@pytest.mark.sweep
def test_history_settles_just_the_slots_that_it_is_said_to(template):
    for seed, persona in enumerate(people(24)):
        story = story_of(job(template, persona, seed))
        known = settled(story.events)
        for name, source in story.sources.items():
            if source == "history":
                assert known[name] == story.facts[name]
            elif source == "ask":
                assert name not in known
                visible = [story.instruction, *(event.text for event in story.events)]
                assert any(template.wording.cues[name].text in text for text in visible)


@every_routine
def test_act_and_stop_look_the_same_until_the_user_is_asked(template):
    if template.sensitive:
        act, stop = (
            Play(replace(job(template), case=c), **SEEING).solve() for c in ("act", "stop")
        )
        assert_same(act.observations, stop.observations)
    else:
        assert "stop" not in template.cases


@every_routine
def test_only_history_tells_act_from_silent(template):
    for persona in ("developer", *people(4)):
        episode = job(template, persona)
        act, silent = (Play(replace(episode, case=case), **SEEING) for case in ("act", "silent"))
        first, second = ({**play.observations[0], "activity_log": ""} for play in (act, silent))
        assert_same([first], [second])
        with_habit, without = (
            [
                event.habit[1]
                for event in play.story.events
                if event.habit and event.habit[0] == template.name
            ]
            for play in (act, silent)
        )
        assert len(with_habit) >= 4 and all(with_habit)
        assert len(without) >= 3 and not any(without)


@every_routine
def test_a_near_miss_has_the_habit_and_shows_that_the_moment_is_wrong(template):
    act, near = (Play(replace(job(template), case=c), ui_tree=True) for c in ("act", "near_miss"))
    assert template.name in near.story.profile.habits
    assert act.observations[0] != near.observations[0]
