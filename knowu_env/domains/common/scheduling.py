"""Putting an event in Calendar, and checking its day."""

from datetime import date, time

from knowu_env.spec import Check, Driver
from knowu_env.world.formats import short_date
from knowu_env.world.records.calendar import CalendarEvent


def begin_event(driver: Driver, title: str, day: date, at: time, today: date) -> None:
    """Leaves the form open."""
    driver.open("Calendar")
    driver.tap("New event")
    driver.type(title)
    driver.tap("Start date")
    driver.pick_date(day, shown=today)
    driver.tap("Start time")
    driver.pick_time(at)


def add_guest(driver: Driver, name: str) -> None:
    driver.tap("Add guests")
    driver.type(name)
    driver.tap(name)


def is_once_on(event: CalendarEvent, day: date) -> Check:
    once = event.start.date() == day and event.repeat == "Does not repeat"
    return Check("day", once, f"It is on {short_date(event.start)}. {event.repeat}.")
