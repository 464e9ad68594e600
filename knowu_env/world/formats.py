"""How times, amounts and numbers are written. Nothing here depends on the host's locale."""

import re
from datetime import date, datetime, time

from knowu_env.i18n import phrase, phrase_in

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip
SHORT_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
WEEKDAY_INITIALS = (
    phrase_in("Monday", "M"),
    phrase_in("Tuesday", "T"),
    phrase_in("Wednesday", "W"),
    phrase_in("Thursday", "T"),
    phrase_in("Friday", "F"),
    phrase_in("Saturday", "S"),
    phrase_in("Sunday", "S"),
)
SHORT_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


def clock(moment: datetime | time) -> str:
    return f"{moment.hour:02}:{moment.minute:02}"


def month_day(day: date) -> str:
    """``Mar 2``"""
    return _on_day(SHORT_MONTHS, day)


def long_month_day(day: date) -> str:
    """``March 2``"""
    return _on_day(MONTHS, day)


def short_date(day: date) -> str:
    """``Mon, Mar 2``"""
    return _with_weekday(SHORT_WEEKDAYS[day.weekday()], month_day(day))


def long_date(day: date) -> str:
    """``Monday, March 2``"""
    return _with_weekday(WEEKDAYS[day.weekday()], long_month_day(day))


def month_year(day: date) -> str:
    """``March 2026``"""
    return phrase_in("date", "{month} {year}", month=MONTHS[day.month - 1], year=day.year)


def with_year(day: str, year: int) -> str:
    """``March 2, 2026``"""
    return phrase_in("date", "{day}, {year}", day=day, year=year)


def with_time(day: str, moment: datetime | time) -> str:
    """``Mar 2, 14:05``"""
    return phrase_in("date", "{day}, {time}", day=day, time=clock(moment))


def at_time(day: str, moment: datetime | time) -> str:
    """``Mar 2 at 14:05``"""
    return phrase_in("date", "{day} at {time}", day=day, time=clock(moment))


def _on_day(months: tuple[str, ...], day: date) -> str:
    return phrase_in("date", "{month} {day}", month=months[day.month - 1], day=day.day)


def _with_weekday(weekday: str, day: str) -> str:
    return phrase_in("date", "{weekday}, {day}", weekday=weekday, day=day)


def recency(moment: datetime, now: datetime) -> str:
    """A list's time stamp: the time today, the weekday this past week, else the date."""
    days = (now.date() - moment.date()).days
    if days == 0:
        return clock(moment)
    return SHORT_WEEKDAYS[moment.weekday()] if 0 < days < 7 else month_day(moment)


def money(cents: int) -> str:
    return phrase("${amount}", amount=f"{cents // 100:,}.{cents % 100:02}")


def count(number: int, noun: str) -> str:
    """``1 file``, ``2 files``"""
    return phrase(f"{{count}} {noun}{'' if number == 1 else 's'}", count=number)


def number_key(number: str) -> str:
    """What every spelling of one phone number has in common."""
    digits = re.sub(r"[^0-9]", "", number)
    return re.sub(r"^(?:001|1)(?=[0-9]{10}$)", "", digits) or number.strip().casefold()
