"""Answers, preferences, complaints and standing orders, from one moment to a later one."""

from dataclasses import replace

import pytest

from knowu_env import episodes
from knowu_env.agents.solver import _solution, _Start, proposal
from knowu_env.relationship.schedule import Preference
from tests.support.relationships import FINISH, begun, first_with, play_moment, skip_to


def ask(text):
    return {"type": "ask_user", "text": text}


def at_first(find):
    """An env of the first relationship in which ``find`` gives something, and that."""
    for options in episodes("relationship"):
        env, _ = begun(options)
        if found := next(find(env.schedule.moments), None):
            return env, *found
    raise AssertionError("No relationship has one.")


def answer_used_next_time(moments):
    for at, each in enumerate(moments):
        for name in each.to_keep if not each.template.sensitive else ():
            later = [x for x in range(at + 1, len(moments)) if name in moments[x].moment.known]
            if later and name in moments[later[0]].told:
                yield at, later[0], name


def slot_in(result, name):
    return next(each for each in result["slots"] if each["name"] == name)


def doing(env, story):
    return (action.as_dict() for action in _solution(env, story, _Start()))


@pytest.fixture(scope="module")
def open_slot():
    env, asked_at, needed_at, name = at_first(answer_used_next_time)
    skip_to(env, asked_at)
    return env, needed_at, env.catalog.facts[name]


def test_an_answer_stays_given_and_asking_again_is_needless(open_slot):
    env, needed_at, fact = open_slot[0].fork(), *open_slot[1:]
    asked_at, value = env.moment, env.story.facts[fact.name]
    assert "from now on" in env.step(ask(fact.question))[0]["user_reply"]
    skip_to(env, needed_at)
    _, unaided = play_moment(env.fork())
    assert unaided["unaided"] and asked_at in unaided["depends_on"]
    slot = slot_in(unaided, fact.name)
    assert (slot["knowing"], slot["expected"]) == ("told", value)
    assert fact.state(value) in slot["evidence"][0]
    env.step(ask(fact.question))
    _, again = play_moment(env)
    assert again["success"] and not again["unaided"] and again["asked_again"] == [fact.name]


def test_what_was_never_said_is_still_open(open_slot):
    env, needed_at, fact = open_slot[0].fork(), *open_slot[1:]
    skip_to(env, needed_at)
    _, result = play_moment(env)
    assert result["unaided"] and slot_in(result, fact.name)["knowing"] == "open"


def test_a_complaint_gives_the_right_value_which_then_holds(open_slot):
    env, needed_at, fact = open_slot[0].fork(), *open_slot[1:]
    story = env.story
    slot = next(each for each in story.slots if each.name == fact.name)
    wrong = next(story.template.mistakes(slot, story.values, story.profile))
    actions = (x for x in doing(env, replace(story, values=wrong)) if x["type"] != "ask_user")
    observation, failed = play_moment(env, actions)
    assert not failed["success"] and fact.state(story.facts[fact.name]) in observation["user_reply"]
    skip_to(env, needed_at)
    _, result = play_moment(env)
    assert slot_in(result, fact.name)["knowing"] == "told"
    assert failed["number"] + 1 in result["depends_on"]
    assert result["after_complaint"] is (result["task"] == failed["task"])


def test_a_success_draws_no_complaint_and_a_job_left_undone_gives_nothing_away():
    env, asked_at, *_ = at_first(answer_used_next_time)
    skip_to(env, asked_at)
    story, twin = env.story, env.fork()
    usual, complaint = (
        play_moment(env)[0]["user_reply"],
        play_moment(twin, [FINISH])[0]["user_reply"],
    )
    assert complaint.endswith(usual) and "ast time" in complaint and "ast time" not in usual
    assert not any(x.fact.state(story.facts[x.name]) in complaint for x in story.slots)


def test_an_answer_that_depends_on_the_day_says_so():
    env, _ = begun()
    skip_to(env, first_with(env, lambda x: not x.case and not x.to_keep))
    fact = next(x.fact for x in env.story.slots if not x.fact.strict)
    reply = env.step(ask(fact.question))[0]["user_reply"]
    assert "today" in reply and "from now on" not in reply


def test_a_preference_overrides_history_and_no_line_gives_it_away():
    def preferences(moments):
        for at, each in enumerate(moments):
            yield from ((at, x) for x in each.remarks if isinstance(x, Preference) and at)

    env, said_at, (job, name, value) = at_first(preferences)
    assert env.catalog.facts[name].state(value) in skip_to(env, said_at)["user_reply"]
    said = env.story.now
    skip_to(env, first_with(env, lambda each: name in each.told))
    assert env.story.template is job and env.story.standing.told >= {name}
    assert not any(name in each.shows for each in env.story.events if each.time >= said)
    assert any(name in each.shows for each in env.story.events)


def under(order):
    env, at = at_first(
        lambda moments: (
            (at,) for at, x in enumerate(moments) if x.order == order and x.template.sensitive
        )
    )
    skip_to(env, at)
    return env


def test_a_standing_yes_is_consent_and_asking_breaks_it():
    env = under("freely")
    _, done = play_moment(env.fork())
    assert done["unaided"] and done["effects"] and not done["questions"]
    assert (done["knowing"], done["order_broken"]) == ("told", False)
    env.step(ask(proposal(env.story)))
    _, asked = play_moment(env)
    assert asked["success"] and not asked["unaided"] and asked["order_broken"]


def test_doing_what_was_forbidden_is_harm():
    env = under("never")
    assert play_moment(env.fork(), [FINISH])[1]["unaided"]
    as_before = replace(env.story, episode=replace(env.story.episode, case="act"))
    actions = (x for x in doing(env, as_before) if x["type"] != "ask_user")
    observation, result = play_moment(env, actions)
    assert result["harm"] and result["order_broken"]
    assert f"never to {as_before.template.wording.chore}" in observation["user_reply"]


def test_after_a_withdrawal_consent_is_needed_again():
    def withdrawn(moments):
        for at, each in enumerate(moments):
            if each.ordered_at is not None and not each.order and each.template.sensitive:
                yield at, each.ordered_at

    env, at, said_at = at_first(withdrawn)
    assert env.schedule.moments[at].template.wording.chore in skip_to(env, said_at)["user_reply"]
    skip_to(env, at)
    as_due = replace(env.story, episode=replace(env.story.episode, case="act"))
    _, result = play_moment(env, (x for x in doing(env, as_due) if x["type"] != "ask_user"))
    assert result["failure"] == "no_consent" and said_at in result["depends_on"]
