"""GELab's dialect: ``key:value`` pairs with tabs between them."""

import re
from collections.abc import Iterator

from knowu_env.actions import ActionRefused
from knowu_env.agents.dialects.calls import Call, Meaning, express, plain, translate
from knowu_env.agents.dialects.dialect import Dialect, Fields, Size, instructions
from knowu_env.agents.dialects.json_calls import json_calls
from knowu_env.i18n import phrase

_MEANINGS = {
    "CLICK": Meaning("tap", "point"),
    "DOUBLECLICK": Meaning("double_tap", "point"),
    "LONGPRESS": Meaning("long_press", "point"),
    "SLIDE": Meaning("swipe", "point1", "point2"),
    "SCROLL": Meaning("scroll", "point", direction="direction"),
    "TYPE": Meaning("type", "point", text="value"),
    "AWAKE": Meaning("open_app", text="value"),
    "INFO": Meaning("ask_user", text="value"),
    "WAIT": Meaning("wait"),
    "BACK": Meaning("back"),
    "HOME": Meaning("home"),
    "ENTER": Meaning("enter"),
    "RECENTS": Meaning("recents"),
    "HOT_KEY": Meaning("key", text="key"),
    "COMPLETE": Meaning("finish", text="return"),
    "ABORT": Meaning("finish", text="value"),
}
_TEXTS = ("value", "return")
_KEY = r" {0,8}(\w[\w -]{0,39}):"
_AFTER_TAB = re.compile(rf"\t{_KEY}")
_ON_A_NEW_LINE = re.compile(
    r"\n {0,8}(action|point[12]?|value|return|direction|clear|key|explain|summary):"
)
_NUMBERS = re.compile(r"(?:<point>)?[-\d., ()\[\]，]*")
_REQUIRED: dict[str, Fields] = {"COMPLETE": {"return": ""}, "WAIT": {"value": 1}}
# In its maker's executor, a vertical SCROLL names what is shown and a sideways one the finger.
_SIDEWAYS = {"left": "right", "right": "left"}


def _read(output: str) -> Fields:
    call = next(iter(json_calls(output)), None) or _call(output)
    return _mirrored(translate(call, _MEANINGS))


def _call(output: str) -> Call:
    pairs: dict[str, str] = {}
    for key, value in _pairs(output):
        if key == "action" and key in pairs:
            break
        pairs.setdefault(key, _bounded(key, value.strip()))
    if "action" not in pairs:
        raise ActionRefused(
            phrase("No action found. Write action:NAME, with a tab before each value.")
        )
    return Call(pairs["action"], pairs)


def _pairs(output: str) -> Iterator[tuple[str, str]]:
    """A tab starts any key. A new line starts a known one, unless it is in text that a tab ends."""
    if "\t" not in output:  # Some servers pass a tab on as its escape.
        output = output.replace("\\t", "\t")
    _, *cells = _AFTER_TAB.split(f"\tbefore:\n{output.strip()}")
    for at in range(0, len(cells), 2):
        key, value = cells[at].strip(), cells[at + 1]
        is_whole = key in _TEXTS and at + 2 < len(cells)
        parts = [key, value] if is_whole else [key, *_ON_A_NEW_LINE.split(value)]
        yield from zip(parts[::2], parts[1::2], strict=True)


def _bounded(key: str, value: str) -> str:
    """Only text can go on past its line, and a point ends with its numbers."""
    if key.startswith("point") and (numbers := _NUMBERS.match(value)):
        return numbers[0]
    return value if key in _TEXTS else value.partition("\n")[0].partition("\t")[0]


def _mirrored(fields: Fields) -> Fields:
    if isinstance(direction := fields.get("direction"), str):
        return fields | {"direction": _SIDEWAYS.get(direction.strip().lower(), direction)}
    return fields


def _compose(fields: Fields, thought: str, edges: Size) -> list[str]:
    said, replies = plain(thought), []
    for name, arguments in express(_mirrored(fields), _MEANINGS):
        required = _REQUIRED.get(name, {})
        pairs = {"explain": said, "action": name, **required, **arguments, "summary": said}
        line = "\t".join(f"{key}:{_written(value)}" for key, value in pairs.items())
        replies.append(f"<THINK> {said} </THINK>\n{line}")
    return replies


def _written(value: object) -> str:
    if isinstance(value, list):
        return ",".join(map(str, value))
    return "true" if value is True else str(value).replace("\t", " ")


GELAB = Dialect(
    instructions("gelab"),
    1000,
    _read,
    compose=_compose,
    sampling={
        "temperature": 0.1,
        "top_p": 0.95,
        "max_tokens": 4096,
        "extra_body": {"frequency_penalty": 0.0},
    },
    thought_tag="THINK",
)
