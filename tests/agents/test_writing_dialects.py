"""What a dialect writes obeys its prompt, and is read back as the same action."""

import re
from dataclasses import replace

import pytest

from knowu_env.actions import DEFINITIONS, DIRECTIONS, Action
from knowu_env.agents.dialects import DIALECTS
from knowu_env.llm import Model
from tests.support.content import TEMPLATES
from tests.support.dialects import TEXT_DIALECTS, THOUGHT, play_oracle, read_back
from tests.support.episodes import Play, every_template, job

SIZE = (1080, 2400)
TEXTS = (
    "",
    "007",
    "Jo's \"tea\" (a, b='c') \\",
    "Dear Jo,\n\naction: 不要辣\nAction: x()",
    "a\\tb:c",
)
ACTIONS = [
    *(Action(kind, 541, 2399) for kind in ("tap", "double_tap", "long_press")),
    Action("swipe", 0, 2, 1079, 900),
    *(Action("scroll", *at, direction=way) for way in DIRECTIONS for at in ((), (300, 700))),
    *(Action("type", text=text, clear=clear) for text in TEXTS for clear in (None, True)),
    *(Action(kind) for kind in ("back", "home", "enter", "recents", "wait", "finish")),
    *(Action(kind, text=text) for kind in ("open_app", "ask_user", "finish") for text in TEXTS[1:]),
]
SAMPLE = ("save_tradesperson", "clean_screenshots", "bedtime_setup", "order_lunch")
USED = {"open_app", "tap", "long_press", "scroll", "type", "back", "ask_user", "finish"}

every_dialect = pytest.mark.parametrize("name", TEXT_DIALECTS)


def same(action):
    """To within the grid's fineness."""
    fields = {name: value for name, value in action.as_dict().items() if value != ""}
    return pytest.approx(fields, abs=3)


def test_the_examples_cover_every_action():
    assert {action.type for action in ACTIONS} == DEFINITIONS.keys()


@every_dialect
def test_each_action_takes_one_reply_and_is_read_back(name):
    for action in ACTIONS:
        (read,) = read_back(DIALECTS[name], action, SIZE)
        assert {key: x for key, x in read.as_dict().items() if x != ""} == same(action)


@every_dialect
def test_a_point_picks_the_field_whose_text_is_replaced(name):
    play = Play(job(TEMPLATES["weekend_alarm"]), ui_tree=True)
    play.driver.open("Mail")
    play.driver.tap("Compose")
    play.driver.fill("Subject", "Old words")
    play.run()
    field = next(x for x in play.env.device.windows()[0].walk() if x.text == "Old words")
    left, top, right, bottom = field.bounds
    play.step({"type": "enter"})  # The focus moves on.
    typing = Action("type", (left + right) // 2, (top + bottom) // 2, text="New words", clear=True)
    for action in read_back(DIALECTS[name], typing, SIZE):
        play.step(action.as_dict())
    screen = play.observations[-1]["ui_tree"]
    assert 'text="New words"' in screen and "Old words" not in screen


@pytest.mark.parametrize("name", ["seed", "ui-tars"])
@pytest.mark.parametrize("text", ["tea\n", "tea\\n"])
def test_typing_is_never_written_so_that_it_submits(name, text):
    actions = read_back(DIALECTS[name], Action("type", text=text), SIZE)
    assert [action.type for action in actions] == ["type"]


@every_dialect
def test_a_reply_has_its_prompts_form_and_no_word_that_the_prompt_lacks(name):
    dialect = DIALECTS[name]
    opening = dialect.instructions.rpartition(":\n")[2].partition("hat ")[0][:-1]
    known = set(re.findall(r"[A-Za-z]\w*", f"{dialect.instructions} {THOUGHT}"))
    known |= {"success", *DIRECTIONS}
    for action in ACTIONS:
        (reply,) = dialect.write(replace(action, text=action.text and "7"), THOUGHT, SIZE)
        assert reply.startswith(opening + THOUGHT)
        assert set(re.findall(r"[A-Za-z]\w*", reply)) <= known, reply


@every_dialect
def test_a_thought_that_quotes_actions_changes_nothing(name):
    quoted = "\n".join(
        DIALECTS[each].write(Action("home"), "No.", SIZE)[0] for each in TEXT_DIALECTS
    )
    assert read_back(DIALECTS[name], Action("back"), SIZE, thought=quoted) == [Action("back")]


@every_dialect
def test_a_makers_sampling_is_valid_and_gives_way_to_the_users(name):
    sampling = DIALECTS[name].sampling
    model = Model.of({"model": "openai/any", "temperature": 0.9}, "agent").with_defaults(sampling)
    assert model.sampling == {**sampling, "temperature": 0.9}


def played(name, template):
    result, meant = play_oracle(DIALECTS[name], Play(job(template)).env)
    assert result["success"], (name, template.name)
    return {action.type for action in meant}


@every_dialect
def test_the_oracle_succeeds_through_a_dialect(name):
    used = set().union(*(played(name, TEMPLATES[task]) for task in SAMPLE))
    assert used >= USED


@pytest.mark.sweep
@every_template
def test_the_oracle_succeeds_at_every_task_through_every_dialect(template):
    for name in TEXT_DIALECTS:
        played(name, template)
