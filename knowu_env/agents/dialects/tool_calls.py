"""Dialects in which the action is JSON in a ``<tool_call>``: Qwen3-VL, GUI-Owl and MAI-UI."""

from typing import Any

from knowu_env.actions import ActionRefused
from knowu_env.agents.dialects.calls import Meaning, json_objects, translate
from knowu_env.agents.dialects.dialect import Dialect, instructions

_GRID = 999
_MEANINGS = {
    "click": Meaning("tap", "coordinate"),
    "double_click": Meaning("double_tap", "coordinate"),
    "long_press": Meaning("long_press", "coordinate"),
    "swipe": Meaning("swipe", "coordinate", "coordinate2"),
    "drag": Meaning("swipe", "start_coordinate", "end_coordinate"),
    "type": Meaning("type", text="text"),
    "open": Meaning("open_app", text="text"),
    "ask_user": Meaning("ask_user", text="text"),
    "interact": Meaning("ask_user", text="text"),
    "answer": Meaning("finish", text="text"),
    "terminate": Meaning("finish"),
    "wait": Meaning("wait"),
    "system_button": Meaning("wait"),
}
_BUTTONS = {name: Meaning(name) for name in ("back", "home", "enter")} | {
    "menu": Meaning("recents")
}
_SCROLL = {"scroll": Meaning("scroll", "coordinate", direction="direction")}
_AGAINST = {"up": "down", "down": "up", "left": "right", "right": "left"}


def _read(output: str) -> dict[str, Any]:
    _, tag, call = output.partition("<tool_call>")
    arguments = next(json_objects(call if tag else output, "action"), None)
    if arguments is None:
        raise ActionRefused(
            'No action found. Write a <tool_call> whose arguments have an "action".'
        )
    if arguments["action"] == "system_button":
        return translate(arguments.get("button"), {}, _BUTTONS)
    if arguments["action"] == "swipe" and isinstance(finger := arguments.get("direction"), str):
        scroll = {**arguments, "direction": _AGAINST.get(finger.lower(), finger)}
        return translate("scroll", scroll, _SCROLL)
    return translate(arguments["action"], arguments, _MEANINGS)


QWEN3_VL, GUI_OWL, MAI_UI = (
    Dialect(instructions(name), _GRID, _read) for name in ("qwen3-vl", "gui-owl", "mai-ui")
)
