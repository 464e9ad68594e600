"""Alarms, and how the phone is set for the night."""

from collections.abc import Iterator
from datetime import datetime, time, timedelta

from knowu_env.people.events import Event
from knowu_env.people.history.life import FRIDAY, WORKDAYS, Life, phrases, strand
from knowu_env.people.profile import HOME
from knowu_env.world import Record
from knowu_env.world.formats import clock
from knowu_env.world.records.calendar import CalendarEvent
from knowu_env.world.records.clock import Alarm


@strand
def weekday_alarm(life: Life) -> Iterator[Event | Record]:
    wake = str(life.profile.facts["wake_time"])
    yield Alarm(time=time.fromisoformat(wake), label="Wake up", days=WORKDAYS)
    yield Alarm(time=time(14, 20), label="Laundry", enabled=False)
    for moment in life.moments(4, wake, WORKDAYS, spread=0):
        yield Event(
            moment, HOME, "Stopped the weekday alarm and got up.", shows={"wake_time": wake}
        )


@strand
def one_off_alarms(life: Life) -> Iterator[Event]:
    fridays = life.moments(7, "22:10", [FRIDAY])
    eves = life.moments(5, "21:40", WORKDAYS[:FRIDAY])
    nights = sorted(fridays + eves)
    sounds = dict(zip(nights, life.choices(nights, "alarm_sound"), strict=True))

    for night, shows in zip(fridays, life.choices(fridays, "weekend_wake_time"), strict=True):
        shows |= sounds[night]
        text = "Set a one-off alarm for {weekend_wake_time} on Saturday, sound {alarm_sound}."
        yield Event(night, HOME, text.format(**shows), shows=shows)

    titles = life.rng.sample(phrases("everyday")["appointments"], len(eves))
    for night, title, shows in zip(eves, titles, life.choices(eves, "alarm_lead"), strict=True):
        shows |= sounds[night]
        appointment = early_appointment(life, night, title)
        rings = appointment.start - timedelta(minutes=int(str(shows["alarm_lead"])))
        text = (
            f"Set a one-off alarm for {clock(rings)}, sound {shows['alarm_sound']}, "
            f"ahead of tomorrow's “{title}” at {clock(appointment.start)}."
        )
        yield Event(night, HOME, text, (appointment,), shows)


def early_appointment(life: Life, eve: datetime, title: str) -> CalendarEvent:
    start = eve.replace(hour=6, minute=0) + timedelta(days=1, minutes=life.rng.randrange(0, 30, 5))
    return CalendarEvent(title=title, start=start, end=start + timedelta(minutes=45))


@strand
def bedtime(life: Life) -> Iterator[Event]:
    nights = life.moments(6, "23:25", spread=10)
    names = "night_brightness", "night_ring_volume", "night_alarm_volume"
    text = (
        "Went to bed after setting brightness to {night_brightness}%, "
        "ring volume to {night_ring_volume}% and alarm volume to {night_alarm_volume}%."
    )
    for night, shows in zip(nights, life.choices(nights, *names), strict=True):
        yield Event(night, HOME, text.format(**shows), shows=shows)
