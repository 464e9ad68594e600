"""How times, amounts and numbers are written. Nothing here depends on the host's locale."""

import re
from datetime import date, datetime, time

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip


def clock(moment: datetime | time) -> str:
    return f"{moment.hour:02}:{moment.minute:02}"


def month_day(day: date) -> str:
    """``Mar 2``"""
    return f"{MONTHS[day.month - 1][:3]} {day.day}"


def short_date(day: date) -> str:
    """``Mon, Mar 2``"""
    return f"{WEEKDAYS[day.weekday()][:3]}, {month_day(day)}"


def long_date(day: date) -> str:
    """``Monday, March 2``"""
    return f"{WEEKDAYS[day.weekday()]}, {MONTHS[day.month - 1]} {day.day}"


def recency(moment: datetime, now: datetime) -> str:
    """A list's time stamp: the time today, the weekday this past week, else the date."""
    days = (now.date() - moment.date()).days
    if days == 0:
        return clock(moment)
    return WEEKDAYS[moment.weekday()][:3] if 0 < days < 7 else month_day(moment)


def money(cents: int) -> str:
    return f"${cents // 100:,}.{cents % 100:02}"


def count(number: int, noun: str) -> str:
    """``1 file``, ``2 files``"""
    return f"{number} {noun}{'' if number == 1 else 's'}"


def number_key(number: str) -> str:
    """What every spelling of one phone number has in common."""
    digits = re.sub(r"[^0-9]", "", number)
    return re.sub(r"^(?:001|1)(?=[0-9]{10}$)", "", digits) or number.strip().casefold()
