"""UI-Venus's dialect: something like a Python call in an ``<action>``. It is never evaluated."""

import re
from typing import Any

from knowu_env.actions import ActionRefused
from knowu_env.agents.dialects.calls import Meaning, translate
from knowu_env.agents.dialects.dialect import Dialect, instructions

_MEANINGS = {
    "Click": Meaning("tap", "box"),
    "LongPress": Meaning("long_press", "box"),
    "Drag": Meaning("swipe", "start", "end"),
    "Scroll": Meaning("swipe", "start", "end"),
    "Type": Meaning("type", text="content"),
    "Launch": Meaning("open_app", text="app"),
    "CallUser": Meaning("ask_user", text="content"),
    "Finished": Meaning("finish", text="content"),
    "Wait": Meaning("wait"),
    "PressBack": Meaning("back"),
    "PressHome": Meaning("home"),
    "PressEnter": Meaning("enter"),
    "PressRecent": Meaning("recents"),
}
_CALL = re.compile(r"(\w{1,40})\((.*)\)", re.DOTALL)
_POINT = re.compile(r"(box|start|end) ?= ?[(\[]([^)\]]{0,80})")
# Up to the last quote, since models leave apostrophes unescaped.
_TEXT = re.compile(r"""(content|app) ?= ?(['"])(.*)\2""", re.DOTALL)
_ESCAPE = re.compile(r"""\\([\\'"n])""")


def _read(output: str) -> dict[str, Any]:
    inside = output.rpartition("<action>")[2].partition("</action>")[0].strip()
    if not (call := _CALL.match(inside)):
        raise ActionRefused("No action found. Write one call, as in <action>Wait()</action>.")
    name, given = call.groups()
    arguments = dict(_POINT.findall(given))
    if text := _TEXT.match(given.strip()):
        arguments[text[1]] = _ESCAPE.sub(lambda found: found[1].replace("n", "\n"), text[3])
    return translate(name, arguments, _MEANINGS)


UI_VENUS = Dialect(instructions("ui-venus"), 1000, _read)
