"""The lines that show a day's circumstances: the weather and company."""

from collections.abc import Iterator

from knowu_env.domains.common.forecasts import forecast_for
from knowu_env.life import Occasion, When, activity
from knowu_env.life.days import Visit
from knowu_env.people.events import Event
from knowu_env.world import Record
from knowu_env.world.record import altered
from knowu_env.world.records.calendar import CalendarEvent


@activity("the_day", When(1, "05:30", "05:30", "anywhere"), share=1)
def the_day(dawn: Occasion) -> Iterator[Event | Record]:
    day = dawn.day
    if not dawn.age.days:
        yield forecast_for(day)
    yield altered(dawn.event("weather", sky=day.sky.lower()), reveals="rain")
    for visit in day.visits:
        meeting = _meeting(dawn, visit)
        yield meeting
        began = dawn.event("company", after=visit.start - dawn.minute, title=meeting.title)
        yield altered(began, reveals="company")


def _meeting(dawn: Occasion, visit: Visit) -> CalendarEvent:
    day = dawn.day
    part = "midday" if visit.start < 15 * 60 else "evening"
    title = dawn.lines[part].format(name=visit.person.first_name)
    place = day.place_at(visit.start)
    return CalendarEvent(
        title=title, start=day.at(visit.start), end=day.at(visit.end), location=place
    )
