"""Settings: those for the night, and those that something on the phone prompts."""

from collections.abc import Iterator
from datetime import timedelta

from knowu_env.domains.common.health import is_well
from knowu_env.i18n import joined
from knowu_env.life import WORKDAYS, Occasion, When, activity
from knowu_env.people.events import Event
from knowu_env.world import Record, settings
from knowu_env.world.formats import clock
from knowu_env.world.records.calendar import CalendarEvent
from knowu_env.world.records.system import Battery

_NIGHT_COINS = ("charging", "earbuds")


@activity(
    "bedtime",
    When(4, "23:15", "23:40", "home"),
    ("night_brightness", "night_ring_volume", "night_alarm_volume"),
    coins=_NIGHT_COINS,
)
def bedtime(night: Occasion) -> Iterator[Event]:
    yield night.event("levels", connections=connections(night))


def connections(night: Occasion) -> str:
    """A sentence for each thing that was just connected, with a space after it."""
    return joined(" ", (*(night.lines[coin] for coin in _NIGHT_COINS if night.holds(coin)), ""))


@activity(
    "low_battery", When(4, "13:00", "20:30", "anywhere"), habit=True, swayed_by=("home", "evening")
)
def low_battery(warning: Occasion) -> Iterator[Event]:
    battery = Battery(level=warning.rng.randint(9, 18))
    yield warning.event("trigger", *_lasting(warning, 45, battery), level=battery.level)
    yield from _response(warning, 45, settings.BATTERY_SAVER.to(True))


@activity(
    "headphones_drop",
    When(4, "11:45", "19:45", "anywhere"),
    habit=True,
    swayed_by=("home", "company"),
)
def headphones_drop(drop: Occasion) -> Iterator[Event]:
    yield drop.event("trigger")
    yield from _response(drop, 20, settings.MEDIA_VOLUME.to(0))


@activity(
    "late_reading",
    When(4, "22:00", "22:50", "home"),
    who=lambda profile: not profile.traits.dark_theme,
    share=0.45,
    habit=True,
    coins=("long",),
    swayed_by=("long", "weekend"),
)
def late_reading(night: Occasion) -> Iterator[Event]:
    yield night.event("trigger", minutes=reading_time(night))
    yield from _response(night, 420, settings.DARK_THEME.to(True))


def reading_time(night: Occasion) -> int:
    return night.rng.randint(20, 40) if night.holds("long") else night.rng.randint(2, 6)


@activity(
    "focus_block",
    When(4, "09:30", "09:58", days=WORKDAYS, only=is_well),
    who=lambda profile: profile.group != "senior",
    share=0.45,
    habit=True,
    coins=("long",),
    swayed_by=("long",),
    gives_way_to=("team_meeting",),
)
def focus_block(reminder: Occasion) -> Iterator[Event]:
    block = focus_event(reminder)
    yield reminder.event(
        "trigger", block, title=block.title, start=clock(block.start), end=clock(block.end)
    )
    minutes = (block.end - reminder.time) // timedelta(minutes=1)
    yield from _response(reminder, minutes, settings.DO_NOT_DISTURB.to(True))


def focus_event(reminder: Occasion) -> CalendarEvent:
    """It starts on the next fifth minute."""
    start = reminder.time + timedelta(minutes=-reminder.minute % 5)
    end = start + timedelta(minutes=90 if reminder.holds("long") else 30)
    title = reminder.lines["title"].format(project=reminder.profile.project)
    return CalendarEvent(title=title, start=start, end=end, reminder=5)


def _response(trigger: Occasion, minutes: int, setting: Record) -> Iterator[Event]:
    if trigger.acts:
        yield trigger.event("acted", *_lasting(trigger, minutes, setting), after=1)


def _lasting(occasion: Occasion, minutes: int, record: Record) -> list[Record]:
    """The record, if the episode falls within so many minutes."""
    return [record] if occasion.age < timedelta(minutes=minutes) else []
