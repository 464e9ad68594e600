import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knowu_env.actions import Action
from knowu_env.agents.dialects import DIALECTS, Unreadable
from knowu_env.evaluation import evaluate
from tests.evaluation.scripted import LUNCH

SIZE = (1080, 2400)
ASK = Action("ask_user", text="Isn't it (a, b)?")


def call(**arguments):
    return (
        f"<tool_call>\n{json.dumps({'name': 'mobile_use', 'arguments': arguments})}\n</tool_call>"
    )


def seed(name, **parameters):
    inside = "".join(f"<parameter={key}>{value}</parameter>" for key, value in parameters.items())
    return f"<seed:tool_call><function={name}>{inside}</function></seed:tool_call>"


REPLIES = [
    ("generic", f'Action: {{"type": "ask_user", "text": "{ASK.text}"}}', ASK),
    ("pixels", f'Action: {{"type": "ask_user", "text": "{ASK.text}"}}', ASK),
    ("pixels", 'Action: {"type": "tap", "x": 540, "y": 2000}', Action("tap", 540, 2000)),
    ("qwen3-vl", call(action="click", coordinate=[999, 333]), Action("tap", 1079, 800)),
    (
        "qwen3-vl",
        call(action="long_press", coordinate=[0, 0, 666, 666]),
        Action("long_press", 360, 800),
    ),
    (
        "qwen3-vl",
        call(action="swipe", coordinate=[0, 666], coordinate2=[0, 333]),
        Action("swipe", 0, 1600, 0, 800),
    ),
    (
        "qwen3-vl",
        f"{call(action='wait')}</think>{call(action='system_button', button='Back')}",
        Action("back"),
    ),
    ("qwen3-vl", call(action="open", text="Mail"), Action("open_app", text="Mail")),
    ("qwen3-vl", call(action="terminate", status="success"), Action("finish")),
    ("qwen3-vl", call(action="ask_user", text=ASK.text), ASK),
    ("gui-owl", "Action: ask\n" + call(action="interact", text=ASK.text), ASK),
    (
        "mai-ui",
        "<thinking>x</thinking>" + call(action="swipe", direction="up"),
        Action("scroll", direction="down"),
    ),
    (
        "mai-ui",
        call(action="drag", start_coordinate=[0, 0], end_coordinate=[333, 0]),
        Action("swipe", 0, 0, 360, 0),
    ),
    ("mai-ui", call(action="double_click", coordinate=[333, 0]), Action("double_tap", 360, 0)),
    ("mai-ui", call(action="ask_user", text=ASK.text), ASK),
    ("seed", seed("click", point="<point>500 250</point>"), Action("tap", 540, 600)),
    (
        "seed",
        "<tool_call><function=drag><parameter=start_point>0 0<parameter=end_point>500 500",
        Action("swipe", 0, 0, 540, 1200),
    ),
    (
        "seed",
        seed("scroll", point="500 500", direction="down"),
        Action("scroll", 540, 1200, direction="down"),
    ),
    ("seed", seed("call_user", content=ASK.text), ASK),
    ("seed", seed("press_home"), Action("home")),
    (
        "gelab",
        "<THINK> action:WAIT </THINK>\nexplain:go\taction:CLICK\tpoint:500,250\tsummary:ok",
        Action("tap", 540, 600),
    ),
    ("gelab", r"action:SLIDE\tpoint1:0,0\tpoint2:500,500", Action("swipe", 0, 0, 540, 1200)),
    (
        "gelab",
        "action:TYPE\tvalue:at 19:30\nok\tpoint:0,0",
        Action("type", 0, 0, text="at 19:30\nok"),
    ),
    ("gelab", "action:COMPLETE\treturn:done", Action("finish", text="done")),
    ("gelab", f"action:INFO\tvalue:{ASK.text}", ASK),
    (
        "ui-venus",
        "<think>x</think><action>Click(box=(500, 250))</action><conclusion>y</conclusion>",
        Action("tap", 540, 600),
    ),
    (
        "ui-venus",
        "<action>Scroll(start=(0,500), end=(0,250), direction='down')</action>",
        Action("swipe", 0, 1200, 0, 600),
    ),
    ("ui-venus", r"<action>Type(content='it\'s\nme')</action>", Action("type", text="it's\nme")),
    ("ui-venus", "<action>Launch(app='Mail')</action>", Action("open_app", text="Mail")),
    ("ui-venus", f"<action>CallUser(content='{ASK.text}')</action>", ASK),
]


@pytest.mark.parametrize(("dialect", "reply", "action"), REPLIES)
def test_a_reply_is_read(dialect, reply, action):
    assert DIALECTS[dialect].parse(reply, SIZE) == action


def test_every_dialect_can_ask_the_user():
    assert {dialect for dialect, _, action in REPLIES if action == ASK} == DIALECTS.keys()


@pytest.mark.parametrize("name", ["qwen3-vl", "gui-owl", "mai-ui", "seed", "gelab", "ui-venus"])
def test_a_prompts_example_is_read_by_its_parser(name):
    example = DIALECTS[name].instructions.rpartition(":\n")[2]
    assert DIALECTS[name].parse(example, SIZE) == Action("tap", 540, 600)


def test_pixels_are_those_of_the_image_that_was_sent():
    reply = 'Action: {"type": "tap", "x": 270, "y": 100}'
    assert DIALECTS["pixels"].parse(reply, SIZE, (540, 1200)) == Action("tap", 540, 200)


ODD = [
    "NaN",
    "-1",
    "1e999",
    "9" * 5000,
    "[" * 5000,
    "null",
    "true",
    "{}",
    "\ud800",
    '"',
    "\t",
    "__import__('os')",
]


@settings(max_examples=600, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(REPLIES), st.data())
def test_no_reply_makes_a_parser_raise(example, data):
    parts = re.split(r"(\w+)", example[1])
    for at in data.draw(st.lists(st.integers(0, len(parts) - 1), max_size=3)):
        parts[at] = data.draw(st.sampled_from(ODD) | st.text(max_size=8))
    for dialect in DIALECTS.values():
        assert isinstance(dialect.parse("".join(parts), SIZE), Action | Unreadable)


def test_a_run_takes_a_dialect_a_prompt_and_sizes_and_feeds_back_bad_output(server, tmp_path):
    prompt = tmp_path / "official.txt"
    prompt.write_text("The official {prompt}.")
    server.script("<action>Wait()</action>", "Hmm.", "<action>Finished(content='')</action>")
    options = {"dialect": "ui-venus", "prompt": prompt, "image_size": 200, "recent_steps": 1}
    run = evaluate("llm", tmp_path / "run", model=server.model(), **options, **LUNCH)
    last = server.requests[-1]
    assert last.system.endswith("The official {prompt}.") and "A refusal is final" in last.system
    assert "Refused: No action found" in last.text and "Step 1:" not in last.text
    assert len(last.images[0]) < 10_000
    assert (next(run.rows())["steps"], run.manifest["settings"]["dialect"]) == (3, "ui-venus")
