"""Turns whatever an agent made into a bounded amount of strict JSON."""

import json
import math
from collections.abc import Mapping
from itertools import islice
from typing import Any

import numpy as np

MAX_CHARACTERS = 16_000
_MAX_ITEMS = 16
_MAX_DEPTH = 3
_LARGEST_EXACT_INTEGER = 2**53


def storable(value: object) -> Any:
    """What JSON can hold is kept as it is. The rest is cut short, or named: ``"<set>"``."""
    try:
        plain = _plain(value, _MAX_DEPTH)
    except Exception:  # An agent's own Mapping may raise anything.
        return _named(value)
    text = json.dumps(plain, ensure_ascii=False)
    return plain if isinstance(plain, str) or len(text) <= 2 * MAX_CHARACTERS else clipped(text)


def clipped(text: str) -> str:
    """Valid Unicode, without its middle if it is long: an answer or an error comes last."""
    if (excess := len(text) - MAX_CHARACTERS) > 0:
        half = MAX_CHARACTERS // 2
        text = f"{text[:half]}[… {excess:,} characters left out …]{text[-half:]}"
    return text.encode(errors="backslashreplace").decode()


def _plain(value: object, depth: int) -> Any:
    if isinstance(value, np.generic | np.ndarray) and value.size <= _MAX_ITEMS:
        value = value.tolist()
    match value:
        case None | bool():
            return value
        case str():
            return clipped(value)
        case int() if abs(value) <= _LARGEST_EXACT_INTEGER:
            return int(value)
        case float():
            return value if math.isfinite(value) else str(value)
        case Mapping() if depth:
            items = islice(value.items(), _MAX_ITEMS)
            fields = {str(_plain(key, 0)): _plain(item, depth - 1) for key, item in items}
            return fields | dict.fromkeys(_rest(len(value)))
        case list() | tuple() if depth:
            return [_plain(item, depth - 1) for item in value[:_MAX_ITEMS]] + _rest(len(value))
    return _named(value)


def _rest(length: int) -> list[str]:
    return [f"[… {length - _MAX_ITEMS:,} more]"] if length > _MAX_ITEMS else []


def _named(value: object) -> str:
    # Not its repr, which may be huge, may raise, and may hold an address that differs by process.
    return f"<{type(value).__name__}>"
