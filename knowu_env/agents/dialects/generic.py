"""The dialect for general-purpose models: a thought, then the action as JSON."""

import re
from typing import Any

from knowu_env.actions import ActionRefused
from knowu_env.agents.dialects.calls import json_objects
from knowu_env.agents.dialects.dialect import Dialect
from knowu_env.protocol import ACTIONS

_GRID = 1000
_ON_THE_GRID = f"""\
Coordinates run from 0 to {_GRID} on both axes, whatever the screen's size: (0, 0) is its top left \
corner and ({_GRID}, {_GRID}) its bottom right."""
_IN_PIXELS = "Coordinates are pixels of the picture that you are shown, from its top left corner."
_FORM = """\
Reply in two lines:
Thought: what you see and what comes next, briefly
Action: one JSON object"""

_LABEL = re.compile(r"^[ #*]{0,8}Action\**:", re.IGNORECASE | re.MULTILINE)
_POINTS = {"coordinate": ("x", "y"), "start_coordinate": ("x", "y"), "end_coordinate": ("x2", "y2")}


def _read(output: str) -> dict[str, Any]:
    """The first action after the label, since a thought may quote others; or else the last one."""
    label = _LABEL.search(output)
    actions = list(json_objects(output[label.end() :] if label else output, "type", "action_type"))
    if not actions:
        raise ActionRefused('No action found. Write "Action:", then one JSON object with a "type".')
    return _with_plain_points(actions[0 if label else -1])


def _with_plain_points(fields: dict[str, Any]) -> dict[str, Any]:
    for name, axes in _POINTS.items():
        if (point := fields.pop(name, None)) is not None:
            if not isinstance(point, list) or len(point) != len(axes):
                raise ActionRefused(f"{name!r} must be two numbers, as in [500, 250].")
            fields.update(zip(axes, point, strict=True))
    return fields


GENERIC = Dialect(f"{ACTIONS}\n{_ON_THE_GRID}\n\n{_FORM}", _GRID, _read)
PIXELS = Dialect(f"{ACTIONS}\n{_IN_PIXELS}\n\n{_FORM}", None, _read)
