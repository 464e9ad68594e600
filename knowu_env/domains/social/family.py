"""Keeping in touch with relatives."""

from collections.abc import Iterator
from datetime import timedelta

from knowu_env.domains.common.correspondence import sent_text
from knowu_env.domains.common.forecasts import forecast_for
from knowu_env.domains.common.relatives import sees_no_relative
from knowu_env.domains.common.text import phrases
from knowu_env.life import SATURDAY, SUNDAY, Day, Occasion, When, activity
from knowu_env.people.events import Event
from knowu_env.people.profile import Person
from knowu_env.world.records.calendar import CalendarEvent
from knowu_env.world.records.contacts import Call
from knowu_env.world.records.weather import Forecast


def _dines_without_relatives(day: Day) -> bool:
    guest = day.company_at(20 * 60)
    return guest is None or guest.circle != "family"


@activity(
    "evening_call",
    When(7, "20:15", "20:45", "home", [SUNDAY], only=_dines_without_relatives),
    ("sunday_call_contact",),
    habit=True,
)
def evening_call(evening: Occasion) -> Iterator[Event]:
    dinner = sunday_dinner(evening)
    yield evening.event("trigger", dinner, title=dinner.title)
    if evening.acts:
        yield _call(evening, evening.profile.contact(evening["sunday_call_contact"]), after=3)


def sunday_dinner(evening: Occasion) -> CalendarEvent:
    title, end = phrases("social")["dinner"]["title"], evening.time
    return CalendarEvent(title=title, start=end - timedelta(minutes=45), end=end)


@activity(
    "family_call",
    When(14, "10:00", "17:00", "home", [SATURDAY], only=sees_no_relative),
    who=evening_call.comes_up_for,
    share=1,
)
def family_call(saturday: Occasion) -> Iterator[Event]:
    yield _call(saturday, saturday.pick(saturday.profile.circle("family")))


def _call(occasion: Occasion, person: Person, after: int = 0) -> Event:
    time = occasion.time + timedelta(minutes=after)
    call = Call(number=person.phone, time=time, minutes=occasion.rng.randint(8, 40))
    return occasion.event("called", call, after=after, name=person.name, minutes=call.minutes)


@activity(
    "morning_forecast",
    When(4, "07:10", "07:45", "home"),
    ("forecast_contact",),
    habit=True,
    swayed_by=("rain", "weekend"),
)
def morning_forecast(morning: Occasion) -> Iterator[Event]:
    yield morning.event("trigger")
    if morning.acts:
        person = morning.profile.contact(morning["forecast_contact"])
        text = in_brief(forecast_for(morning.day))
        message = sent_text(person.phone, text, morning.time + timedelta(minutes=2))
        yield morning.event("texted", message, after=2, name=person.name, text=text)


def in_brief(day: Forecast) -> str:
    return str(phrases("social")["forecast"]["text"].format(day=day))
