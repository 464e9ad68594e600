"""Dates and times as people spell them. What could mean two things is refused."""

import re
import warnings
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime

from dateutil import parser

_SHORT_FIRST = re.compile(r"(?<![\d:/.-])(\d\d?)([/.-])(\d\d?)\2(\d{4}|\d\d)(?![\d:])")
_MONTHS = 12
_DEFAULTS = datetime(2000, 1, 1, 0), datetime(2004, 3, 2, 1)


def day_comes_first(texts: Iterable[str]) -> bool | None:
    """What a file's dates say of their own order, if anything."""
    found = [each for text in texts if (each := _SHORT_FIRST.search(text))]
    days_first = any(int(each[1]) > _MONTHS or each[2] == "." for each in found)
    months_first = any(int(each[3]) > _MONTHS for each in found)
    return days_first if days_first != months_first else None


def read_moment(text: str, day_first: bool | None, timed: bool = True) -> datetime:
    """As the clock on the wall had it: a time zone is left out. Raises ``ValueError``."""
    if re.match(r"\d{4}-\d\d-\d\d[T ]\d\d:", text):
        with suppress(ValueError):
            return datetime.fromisoformat(text).replace(tzinfo=None)
    short = _SHORT_FIRST.search(text)
    if short and day_first is None and int(short[1]) != int(short[3]):
        raise ValueError(f"{text!r} may have the day or the month first. Write it as 2026-03-14")
    if short and len(short[4]) == 2 and short[2] == "-":
        raise ValueError(f"{text!r} may have the year first or last. Write it as 2026-03-14")
    order = {"dayfirst": bool(short and day_first), "ignoretz": True}
    try:
        with warnings.catch_warnings(action="ignore"):
            one, other = (parser.parse(text, default=each, **order) for each in _DEFAULTS)  # type: ignore[call-overload]
    except (ValueError, ArithmeticError):
        raise ValueError(f"{text!r} is no date. Write it as 2026-03-14 19:30") from None
    if one.date() != other.date() or (timed and one.hour != other.hour):
        lacking = "a time of day" if one.date() == other.date() else "a year, a month or a day"
        raise ValueError(f"{text!r} lacks {lacking}. Write it as 2026-03-14 19:30")
    moment: datetime = one
    return moment
