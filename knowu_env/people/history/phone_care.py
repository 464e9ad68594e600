"""Habits of looking after the phone itself."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from knowu_env.people.events import Event
from knowu_env.people.history.life import SUNDAY, WORKDAYS, Life, phrases, strand
from knowu_env.people.profile import HOME
from knowu_env.world import Record
from knowu_env.world.photos import SCREENSHOTS
from knowu_env.world.records.calendar import CalendarEvent
from knowu_env.world.records.files import File


def _trigger(
    life: Life, habit: str, moment: datetime, place: str, *records: Record, **details: object
) -> Event:
    lines = phrases("phone_care")[habit]
    acted = life.has(habit)
    response = life.rng.choice(lines["acted" if acted else "ignored"])
    text = f"{lines['trigger']} {response}".format(**details)
    return Event(moment, place, text, records, habit=(habit, acted))


def _wrong_moments(life: Life, habit: str, around: str, place: str) -> Iterator[Event]:
    """Shows where the habit ends. People without it have the same lines."""
    for moment in life.moments(2, around):
        yield Event(moment, place, phrases("phone_care")[habit]["wrong_moment"])


@strand
def low_battery(life: Life) -> Iterator[Event]:
    for moment in life.moments(5, "17:20", spread=90):
        yield _trigger(life, "low_battery", moment, "Out", level=life.rng.randint(9, 18))
    yield from _wrong_moments(life, "low_battery", "20:30", HOME)


@strand
def headphones_drop(life: Life) -> Iterator[Event]:
    for moment in life.moments(5, "17:50", WORKDAYS, spread=30):
        place = life.rng.choice(phrases("phone_care")["public_places"])
        yield _trigger(life, "headphones_drop", moment, place)
    yield from _wrong_moments(life, "headphones_drop", "20:10", HOME)


@strand
def late_reading(life: Life) -> Iterator[Event]:
    if life.profile.traits.dark_theme:
        return
    for moment in life.moments(5, "22:45", spread=12):
        yield _trigger(life, "late_reading", moment, HOME)
    yield from _wrong_moments(life, "late_reading", "14:10", HOME)


@strand
def focus_block(life: Life) -> Iterator[Event]:
    for moment in life.moments(5, "10:00", WORKDAYS, spread=0):
        block = focus_event(life, moment)
        yield _trigger(
            life, "focus_block", moment, life.profile.workplace, block, title=block.title
        )


def focus_event(life: Life, start: datetime) -> CalendarEvent:
    title = f"Focus: {life.profile.project}"
    return CalendarEvent(title=title, start=start, end=start + timedelta(minutes=90))


@strand
def clean_screenshots(life: Life) -> Iterator[Event]:
    for moment in life.moments(6, "19:30", [SUNDAY], spread=15):
        yield _trigger(life, "clean_screenshots", moment, HOME, count=life.rng.randint(2, 6))


@strand
def screenshots(life: Life) -> Iterator[Record]:
    """None is so near a week old that it is unclear on which side it falls."""
    ages = [1, 3, *sorted(life.rng.sample(range(9, 13), 3))]
    for age, picture in zip(ages, phrases("phone_care")["screenshots"], strict=True):
        taken = life.day(-age, "12:00") + timedelta(minutes=life.rng.randrange(480))
        name = f"Screenshot_{taken:%Y%m%d_%H%M}.png"
        size = life.rng.randrange(200_000, 900_000)
        yield File(name=name, folder=SCREENSHOTS, size=size, modified=taken, content=picture)
