"""Seed's dialect: a function and its parameters as tags, which it may leave unclosed."""

import re
from typing import Any

from knowu_env.actions import ActionRefused
from knowu_env.agents.dialects.calls import Meaning, translate
from knowu_env.agents.dialects.dialect import Dialect, instructions

_MEANINGS = {
    "click": Meaning("tap", "point"),
    "left_double": Meaning("double_tap", "point"),
    "long_press": Meaning("long_press", "point"),
    "drag": Meaning("swipe", "start_point", "end_point"),
    "scroll": Meaning("scroll", "point", direction="direction"),
    "type": Meaning("type", text="content"),
    "open_app": Meaning("open_app", text="content"),
    "call_user": Meaning("ask_user", text="content"),
    "finished": Meaning("finish", text="content"),
    "press_home": Meaning("home"),
    "press_back": Meaning("back"),
    "press_enter": Meaning("enter"),
    "wait": Meaning("wait"),
}
_FUNCTION = re.compile(r"<function=(\w{1,40})>")
_PARAMETER = re.compile(r"<parameter=(\w{1,40})>")
_CLOSING = re.compile(r"</(?:parameter|function|(?:\w{1,20}:)?tool_call)>")


def _read(output: str) -> dict[str, Any]:
    _, *calls = _FUNCTION.split(output, maxsplit=2)
    if not calls:
        raise ActionRefused("No action found. Write <function=NAME> inside a <tool_call>.")
    _, *parts = _PARAMETER.split(calls[1])
    values = (_CLOSING.split(each, maxsplit=1)[0].strip() for each in parts[1::2])
    return translate(calls[0], dict(zip(parts[::2], values, strict=True)), _MEANINGS)


SEED = Dialect(instructions("seed"), 1000, _read)
