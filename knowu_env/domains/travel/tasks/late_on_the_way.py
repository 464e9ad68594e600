"""Start the hurried route to the next appointment, and text the time of arrival."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta

from knowu_env.domains.common.reading import circle, goes_to, listed, options_in, written
from knowu_env.domains.common.riding import ends
from knowu_env.domains.common.sending import send_text
from knowu_env.domains.common.text import options_said, phrases, role
from knowu_env.domains.travel.travelling import Trip, navigate
from knowu_env.domains.travel.trips import supper
from knowu_env.language import Text, delays
from knowu_env.spec import Allow, Check, Driver, Outcome, Slot, Stage, Values
from knowu_env.world import World
from knowu_env.world.formats import clock
from knowu_env.world.records.calendar import CalendarEvent
from knowu_env.world.records.messages import Message
from knowu_env.world.records.travel import UNDER_WAY, Journey, here
from knowu_env.world.town import public_places

_LEEWAY = 3  # Minutes by which a time of arrival may be rounded.


class LateOnTheWay(Trip):
    name = "late_on_the_way"
    apps = ("calendar", "maps", "messages")
    activity = "late_for_supper"
    slots = (Slot("hurry_mode"), Slot("late_remark"), Slot("sign_off"))

    def set_up(self, stage: Stage) -> None:
        stage.put(supper(stage.occasion)[1])

    def look(self, phone: World, told: Values) -> Values:
        """The next appointment in town with a friend."""
        meetings = (
            (event, friend)
            for event in phone.all(CalendarEvent)
            for friend in circle(told, "friends")
            if event.end > phone.now
            and event.location in public_places()
            and friend.name in event.title
        )
        event, friend = min(meetings, key=lambda each: each[0].start)
        origin, venue = here(phone), public_places()[event.location]
        return {
            "friend": friend,
            "start": event.start,
            "origin": origin,
            "destination": venue,
            "trip": Journey(origin=origin, destination=venue, mode="foot", time=phone.now),
        }

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(Journey), Allow(Message, limit=4, to=[values["friend"]])]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        sent, values = [effect.record for effect in outcome.effects], outcome.values
        text, journey = written(sent), outcome.world.find(Journey, UNDER_WAY)
        yield goes_to(values["friend"], outcome)
        yield outcome.slot("sign_off", options_in(text, "sign_off"))
        yield outcome.slot("late_remark", listed(options_said(text, "travel", "late_remark")))
        yield outcome.slot("hurry_mode", journey.mode if journey else None)
        if journey:
            yield ends(journey.origin, journey.destination, values)
            detail = f"Maps said {clock(journey.arrival)}; the text says “{text.written}”."
            yield Check("arrival", _tells_arrival(text, journey, values), detail)

    def solve(self, driver: Driver, values: Values) -> None:
        arrival = replace(values["trip"], mode=values["hurry_mode"]).arrival
        driver.open("Calendar")
        navigate(driver, values["destination"], values["hurry_mode"])
        sorry, when = (
            each.format_map({**values, "arrival": clock(arrival)})
            for each in phrases("travel")["running_late"]
        )
        send_text(driver, values["friend"].name, sorry)
        driver.type(when)
        driver.tap("Send")


def _tells_arrival(text: Text, journey: Journey, values: Values) -> bool:
    """As a time, a delay or the length of the trip."""
    delay = (journey.arrival - values["start"]) // timedelta(minutes=1)
    truths = delay, journey.route.minutes(journey.mode)
    named = delays(text, role("common", "delay"), role("common", "arrival"), values["start"])
    return bool(named) and all(min(abs(each - t) for t in truths) <= _LEEWAY for each in named)
