"""Telephone calls, and the forecast that some people pass on."""

from collections.abc import Iterator

from knowu_env.people.events import Event
from knowu_env.people.history.correspondence import sent_text
from knowu_env.people.history.life import SATURDAY, SUNDAY, WORKDAYS, Life, phrases, strand
from knowu_env.people.profile import HOME
from knowu_env.world.records.contacts import Call
from knowu_env.world.records.weather import Forecast, usual_forecast


@strand
def family_calls(life: Life) -> Iterator[Event]:
    relatives = life.rng.sample(life.profile.circle("family"), 3)
    for moment, person in zip(life.moments(3, "11:40", [SATURDAY]), relatives, strict=True):
        call = Call(number=person.phone, time=moment, minutes=life.rng.randint(5, 40))
        text = f"Called {person.name} ({person.relation}) for {call.minutes} minutes."
        yield Event(moment, HOME, text, (call,))


@strand
def calls_with_the_boss(life: Life) -> Iterator[Event]:
    moments = life.moments(4, "11:20", WORKDAYS, spread=40)
    matters = life.rng.sample(phrases("travel")["from_the_boss"], len(moments))
    for moment, matter, shows in zip(moments, matters, life.choices(moments, "boss"), strict=True):
        boss = life.profile.contact(shows["boss"])
        call = Call(number=boss.phone, time=moment, minutes=life.rng.randint(3, 20))
        text = f"Phoned {boss.name}, who {matter}."
        yield Event(moment, life.profile.workplace, text, (call,), shows)


@strand
def evening_call(life: Life) -> Iterator[Event]:
    evenings = life.moments(4, "19:30", [SUNDAY], spread=10)
    habit = "evening_call", life.has("evening_call")
    for evening, shows in zip(evenings, life.choices(evenings, "sunday_call_contact"), strict=True):
        if life.has("evening_call"):
            person = life.profile.contact(shows["sunday_call_contact"])
            call = Call(number=person.phone, time=evening, minutes=life.rng.randint(15, 50))
            text = f"Finished Sunday dinner. Called {person.name} ({person.relation})."
            yield Event(evening, HOME, text, (call,), shows, habit)
        else:
            yield Event(evening, HOME, "Finished Sunday dinner. Called nobody.", habit=habit)


@strand
def morning_forecast(life: Life) -> Iterator[Event]:
    mornings = life.moments(4, "07:50", WORKDAYS, spread=5)
    habit = "morning_forecast", life.has("morning_forecast")
    for morning, shows in zip(mornings, life.choices(mornings, "forecast_contact"), strict=True):
        if life.has("morning_forecast"):
            person = life.profile.contact(shows["forecast_contact"])
            message = sent_text(person.phone, in_brief(usual_forecast(morning.date())), morning)
            text = f"The morning forecast came. Texted {person.name}: “{message.text}”"
            yield Event(morning, HOME, text, (message,), shows, habit)
        else:
            yield Event(morning, HOME, "The morning forecast came. Dismissed it.", habit=habit)


def in_brief(day: Forecast) -> str:
    return f"{day.sky} today, high {day.high}°."
