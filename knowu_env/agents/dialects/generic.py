"""The dialect for general-purpose models: a thought, then the action as JSON."""

import json
import re
from collections.abc import Iterator
from typing import Any

from knowu_env.actions import MAX_TEXT, ActionRefused
from knowu_env.agents.dialects.dialect import Dialect
from knowu_env.protocol import ACTIONS

_GRID = 1000
_INSTRUCTIONS = f"""\
{ACTIONS}
Coordinates run from 0 to {_GRID} on both axes, whatever the screen's size: (0, 0) is its top left \
corner and ({_GRID}, {_GRID}) its bottom right.

Reply in two lines:
Thought: what you see and what comes next, briefly
Action: one JSON object"""

_MAX_SEARCHED = 16 * MAX_TEXT  # The search is quadratic in a reply full of broken objects.
_LABEL = re.compile(r"^[ #*]{0,8}Action\**:", re.IGNORECASE | re.MULTILINE)
_OPENING = re.compile(r'\{\s*"')
_DECODER = json.JSONDecoder(strict=False)  # Models put real line breaks in strings.
_POINTS = {"coordinate": ("x", "y"), "start_coordinate": ("x", "y"), "end_coordinate": ("x2", "y2")}


def _read(output: str) -> dict[str, Any]:
    """The first action after the label, since a thought may quote others; or else the last one."""
    output = output[-_MAX_SEARCHED:]
    label = _LABEL.search(output)
    actions = list(_actions(output[label.end() :] if label else output))
    if not actions:
        raise ActionRefused('No action found. Write "Action:", then one JSON object with a "type".')
    return _with_plain_points(actions[0 if label else -1])


def _actions(text: str) -> Iterator[dict[str, Any]]:
    position = 0
    while opening := _OPENING.search(text, position):
        position = opening.end()
        try:
            fields, end = _DECODER.raw_decode(text, opening.start())
        except (ValueError, RecursionError):
            continue
        if "type" in fields or "action_type" in fields:
            position = end
            yield fields


def _with_plain_points(fields: dict[str, Any]) -> dict[str, Any]:
    for name, axes in _POINTS.items():
        if (point := fields.pop(name, None)) is not None:
            if not isinstance(point, list) or len(point) != len(axes):
                raise ActionRefused(f"{name!r} must be two numbers, as in [500, 250].")
            fields.update(zip(axes, point, strict=True))
    return fields


GENERIC = Dialect(_INSTRUCTIONS, _GRID, _read)
