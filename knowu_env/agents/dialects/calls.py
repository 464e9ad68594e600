"""What the GUI models' dialects share: a named call with arguments becomes an action's fields."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from knowu_env.actions import ActionRefused

_NUMBER = re.compile(r"-?[0-9]{1,9}(?:\.[0-9]{1,9})?")
_OPENING = re.compile(r'\{\s*"')
_DECODER = json.JSONDecoder(strict=False)  # Models put real line breaks in strings.
_BOX = 4  # Numbers.
_HUGE = 1e12  # A larger integer may not fit a float.


class Meaning(NamedTuple):
    """An action's type, and the argument that each of its parts comes from."""

    type: str
    point: str = ""
    end: str = ""
    text: str = ""
    direction: str = ""


def translate(
    name: object, arguments: Mapping[str, Any], meanings: Mapping[str, Meaning]
) -> dict[str, Any]:
    by_name = {each.casefold(): meaning for each, meaning in meanings.items()}
    meaning = by_name.get(name.strip().casefold()) if isinstance(name, str) else None
    if meaning is None:
        raise ActionRefused(f"That is no action. Valid: {', '.join(meanings)}.")
    fields: dict[str, Any] = {"type": meaning.type}
    fields |= {key: arguments.get(getattr(meaning, key)) for key in ("text", "direction")}
    for argument, axes in ((meaning.point, ("x", "y")), (meaning.end, ("x2", "y2"))):
        if argument and arguments.get(argument) is not None:
            fields.update(zip(axes, point(argument, arguments[argument]), strict=True))
    return fields


def point(name: str, given: object) -> tuple[Any, Any]:
    """Two numbers, in a list or in text. Four are a box, and mean its centre."""
    numbers = [float(x) for x in _NUMBER.findall(given)] if isinstance(given, str) else given
    if (
        isinstance(numbers, list)
        and len(numbers) in (2, _BOX)
        and all(type(each) in (int, float) and abs(each) < _HUGE for each in numbers)
    ):
        return (numbers[0] + numbers[-2]) / 2, (numbers[1] + numbers[-1]) / 2
    raise ActionRefused(f"{name!r} must be two numbers, such as 500 and 250.")


def json_objects(text: str, *keys: str) -> Iterator[dict[str, Any]]:
    """Each outermost object that has one of the keys."""
    position = 0
    while opening := _OPENING.search(text, position):
        position = opening.end()
        try:
            fields, end = _DECODER.raw_decode(text, opening.start())
        except (ValueError, RecursionError):
            continue
        if any(key in fields for key in keys):
            position = end
            yield fields
