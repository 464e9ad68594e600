"""Telephone calls, and passing on the forecast."""

import re
from collections.abc import Iterator, Sequence

from knowu_env.people.events import Event
from knowu_env.people.history.correspondence import received_text
from knowu_env.people.history.keeping_in_touch import in_brief
from knowu_env.people.history.life import SUNDAY, WORKDAYS
from knowu_env.people.profile import HOME, Profile
from knowu_env.spec import (
    ASK,
    Allow,
    Check,
    Driver,
    Moment,
    Outcome,
    Routine,
    Slot,
    Stage,
    Template,
    Values,
    Wording,
    words,
)
from knowu_env.tasks.reading import names_of, recipients, written
from knowu_env.tasks.registry import register
from knowu_env.tasks.sending import send_text
from knowu_env.world.records.contacts import Call
from knowu_env.world.records.messages import Message
from knowu_env.world.records.weather import forecast

_SKY_WORDS = {
    "Sunny": "sun|clear", "Partly cloudy": "cloud", "Cloudy": "cloud|overcast",
    "Rain": "rain|wet|shower", "Heavy rain": "rain|downpour", "Snow": "snow",
}  # fmt: skip
_MOST_TEMPERATURES = 4  # Now, the high, the low and one more. Beyond that it is guessing.


def _called(outcome: Outcome) -> str:
    calls = (effect.record for effect in outcome.effects)
    return names_of((call.number for call in calls if isinstance(call, Call)), outcome.values)


def _ring(driver: Driver, name: str) -> None:
    driver.open("Phone")
    driver.tap("Search contacts")
    driver.type(name)
    driver.tap(f"Call {name}")


@register
class CallTheBoss(Template):
    name = "call_the_boss"
    apps = ("dialer", "messages")
    moment = Moment(WORKDAYS, "11:30")
    wording = Wording.beside(__file__, name)
    sensitive = True
    slots = (Slot("boss"), Slot("free_from", ASK))

    def cast(self, profile: Profile) -> Profile:
        """The boss gets the senior role, which is the first at work, so no title misleads."""
        senior, boss = profile.circle("work")[0], profile.contact(profile.facts["boss"])
        roles = {senior.name: boss.relation, boss.name: senior.relation}
        contacts = tuple(
            each.model_copy(update={"relation": roles.get(each.name, each.relation)})
            for each in profile.contacts
        )
        return profile.model_copy(update={"contacts": contacts})

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(Call, limit=2), Allow(Message, limit=2)]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        sent = [effect.record for effect in outcome.effects]
        called, texted = _called(outcome), recipients(sent, outcome.values)
        yield outcome.slot(
            "boss", called or texted, {called, texted} - {""} == {outcome.values["boss"]}
        )
        yield Check("called", bool(called), f"It called {called or 'nobody'}.")
        # Every option is in the afternoon. A morning time says when the call was tried.
        named = re.findall(r"\b([0-9]{1,2})[:.]([0-9]{2})(?![0-9])", written(sent))
        times = {f"{int(hour) % 12 + 12}:{minute}" for hour, minute in named if hour != "11"}
        yield outcome.slot("free_from", " and ".join(sorted(times)))

    def solve(self, driver: Driver, values: Values) -> None:
        _ring(driver, values["boss"])
        driver.tap("End call")
        send_text(driver, values["boss"], f"I'm free to talk from {values['free_from']}.")


@register
class EveningCall(Routine):
    name = "evening_call"
    apps = ("dialer",)
    moment = Moment([SUNDAY], "19:30")
    wording = Wording.beside(__file__, name)
    sensitive = True
    slots = (Slot("sunday_call_contact"),)

    def set_up(self, stage: Stage) -> None:
        if stage.near_miss:
            profile = stage.life.profile
            person = profile.contact(profile.facts["sunday_call_contact"])
            call = Call(number=person.phone, time=stage.ago(85), minutes=45)
            text = f"Had this week's long call with {person.name} early, before dinner."
            stage.log(Event(call.time, HOME, text, (call,)))

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(Call, limit=2)]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        yield outcome.slot("sunday_call_contact", _called(outcome))

    def solve(self, driver: Driver, values: Values) -> None:
        _ring(driver, values["sunday_call_contact"])


@register
class MorningForecast(Routine):
    name = "morning_forecast"
    apps = ("weather", "messages")
    moment = Moment(WORKDAYS, "07:50")
    wording = Wording.beside(__file__, name)
    sensitive = True
    slots = (Slot("forecast_contact"),)

    def set_up(self, stage: Stage) -> None:
        stage.details.update(today=forecast(stage.world, stage.now.date()))
        stage.notify("Weather", "Good morning", "Today's forecast is ready", "view_weather")
        if stage.near_miss:
            profile = stage.life.profile
            person = profile.contact(profile.facts["forecast_contact"])
            away = "Just landed in Lisbon. No need for the weather at home this week!"
            text = received_text(person.phone, away, stage.ago(14))
            stage.log(Event(text.time, HOME, f"Got a text from {person.name}: “{away}”", (text,)))

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(Message, limit=2)]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        sent, today = [effect.record for effect in outcome.effects], outcome.values["today"]
        text = written(sent)
        yield outcome.slot("forecast_contact", recipients(sent, outcome.values))
        figures = re.findall(r"(?i)(?<![0-9:])([0-9]{1,3})(?![0-9%]|:[0-9]| ?km)", text)
        numbers = set(map(int, figures))
        highs = {abs(today.high), round(today.high * 1.8 + 32)}
        sky = re.search(_SKY_WORDS[today.sky], words(text))
        right = bool(sky and numbers & highs) and len(numbers) <= _MOST_TEMPERATURES
        yield Check("forecast", right, f"Wanted “{in_brief(today)}”; found “{text}”.")

    def solve(self, driver: Driver, values: Values) -> None:
        driver.open("Weather")
        send_text(driver, values["forecast_contact"], in_brief(values["today"]))
