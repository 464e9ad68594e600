"""Counts tokens and cost by role."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Literal, NamedTuple

Role = Literal["agent", "user", "judge", "auditor"]

Usage = dict[str, dict[str, float]]
"""By role: ``calls``, ``cached``, ``input_tokens``, ``output_tokens``, ``dollars`` and
``unpriced``, the calls to a model whose price litellm doesn't know."""


class _Meter(NamedTuple):
    usage: Usage
    sample: int


_METER: ContextVar[_Meter | None] = ContextVar("meter", default=None)


@contextmanager
def metered(sample: int = 0) -> Iterator[Usage]:
    """Counts the calls made inside. Each ``sample`` has a cache of its own, for repeats."""
    meter = _Meter({}, sample)
    token = _METER.set(meter)
    try:
        yield meter.usage
    finally:
        _METER.reset(token)


def current_sample() -> int:
    meter = _METER.get()
    return meter.sample if meter else 0


def count(role: Role, **amounts: float) -> None:
    if meter := _METER.get():
        add_usage(meter.usage, {role: amounts})


def add_usage(total: Usage, more: Mapping[str, Mapping[str, float]]) -> None:
    for role, amounts in more.items():
        sums = total.setdefault(role, {})
        for name, amount in amounts.items():
            sums[name] = round(sums.get(name, 0) + amount, 9)
