"""A verdict's evidence bears out its rule."""

import pytest

from knowu_env import KnowUEnv
from tests.support.content import TEMPLATES
from tests.support.episodes import Play, job, people


@pytest.fixture(scope="module")
def stories():
    return [Play(job(TEMPLATES["cooking_music"], each)).story for each in people(16)]


def slots_of(stories, *kinds):
    return [(x, name, y) for x in stories for name, y in x.grounds.items() if y.knowing in kinds]


def test_a_settled_value_is_shown_unless_a_cause_names_it(stories):
    settled = slots_of(stories, "usual", "conditional")
    assert len(settled) > 20
    for story, name, grounds in settled:
        shown = [x.shows.get(name) for x in story.events if x.line in grounds.evidence]
        assert story.facts[name] in shown


def test_an_open_slot_shows_choices_that_differ_and_none_that_a_spell_dictated(stories):
    unsettled = slots_of(stories, "open")
    assert unsettled
    for story, name, grounds in unsettled:
        shown = [x for x in story.events if name in x.shows and x.line in grounds.evidence]
        spells = [x for x in story.changes if x.fact == name and x.move.new is not None]
        assert len({each.shows[name] for each in shown}) > 1
        assert not any(spell.holds_at(each.time) for spell in spells for each in shown)


@pytest.mark.parametrize("circumstance", ["rain", "company"])
def test_each_choice_comes_with_the_line_that_shows_its_circumstance(stories, circumstance):
    swayed = [
        (story, name, grounds)
        for story, name, grounds in slots_of(stories, "conditional")
        if story.profile.rules[name].when == circumstance
    ]
    assert swayed
    for story, name, grounds in swayed:
        shown = [each for each in story.events if each.line in grounds.evidence]
        holding = {
            x.time.date() for x in shown if name in x.shows and circumstance in x.circumstances
        }
        assert holding and holding <= {x.time.date() for x in shown if x.reveals == circumstance}


def test_a_choice_of_a_stand_in_comes_with_the_line_of_its_cause():
    stories = [Play(job(TEMPLATES["late_way_home"], each)).story for each in people(10)]
    swapped = [
        (change.source, shown)
        for story, name, grounds in slots_of(stories, "usual")
        if (shown := [each for each in story.events if each.line in grounds.evidence])
        for change in story.changes
        if change.fact == name and change.move.old and any(change.holds_at(x.time) for x in shown)
    ]
    assert swapped and all(cause in {x.activity for x in shown} for cause, shown in swapped)


@pytest.mark.parametrize(
    ("name", "persona", "seed", "slot", "head"),
    [
        ("rainy_commute", "expert:8", 44, "rain_mode", "rain mode: subway."),
        ("sick_note_on_chat", "young:8", 46, "absence_contact", "absence contact: Helen Park."),
    ],
)
def test_a_rule_is_told_as_it_stood_when_the_log_began(name, persona, seed, slot, head):
    env = KnowUEnv(split="personal", screenshots=False)
    env.reset(options={"task": name, "persona": persona, "seed": seed})
    story = env.story
    earliest = next(each.shows[slot] for each in story.events if slot in each.shows)
    assert story.profile.facts[slot] != earliest and earliest in head
    assert story.grounds[slot].rule.startswith(f"{head} Since")


def test_only_a_habit_that_the_person_has_is_conditional():
    env = KnowUEnv(split="proactive", screenshots=False)
    env.reset(
        options={"task": "scam_message", "persona": "expert:17", "seed": 80, "case": "silent"}
    )
    result = env.step({"type": "finish"})[-1]["result"]
    assert env.story.profile.rules["scam_message"].when
    assert (result["rule"], result["knowing"]) == ("scam message: never.", "usual")


def test_a_rule_that_has_been_changed_names_the_value_that_now_holds(stories):
    changed = [x for x in slots_of(stories, "changed", "on_phone") if "ended" not in x[2].rule]
    assert changed
    for story, name, grounds in changed:
        assert f", and is now {story.facts[name]}" in grounds.rule
