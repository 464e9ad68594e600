"""Put a catch-up in the calendar as the person always does."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta

from knowu_env.domains.common.scheduling import begin_event, is_once_on
from knowu_env.domains.common.text import phrases
from knowu_env.domains.social.activities import catch_up_plan, days_until
from knowu_env.life import Occasion
from knowu_env.spec import (
    Allow,
    Check,
    Driver,
    Outcome,
    Slot,
    Stage,
    Template,
    Values,
    mentions,
)
from knowu_env.world import World
from knowu_env.world.formats import WEEKDAYS, clock
from knowu_env.world.records.calendar import CalendarEvent, reminder_label


class ScheduleCatchUp(Template):
    name = "schedule_catch_up"
    apps = ("calendar",)
    activity = "catch_up"
    slots = (
        Slot("catch_up_time"),
        Slot("catch_up_length"),
        Slot("catch_up_place"),
        Slot("reminder_minutes"),
    )

    def suits(self, occasion: Occasion) -> bool:
        """Only if “this Friday” can mean nothing else."""
        return (catch_up_plan(occasion)[1] - occasion.day.date).days < 6

    def set_up(self, stage: Stage) -> None:
        friend, day = catch_up_plan(stage.occasion)
        stage.details.update(friend=friend, weekday=WEEKDAYS[day.weekday()])

    def look(self, phone: World, told: Values) -> Values:
        today = phone.now.date()
        ahead = days_until(WEEKDAYS.index(told["weekday"]), today)
        return {"today": today, "day": today + timedelta(ahead)}

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(CalendarEvent, to=[values["friend"]])]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        event, values = outcome.made(CalendarEvent), outcome.values
        yield is_once_on(event, values["day"])
        named = bool(event.guests) or mentions(event.title, values["friend"].first_name)
        yield Check("friend", named, f"Its title is “{event.title}”.")
        yield outcome.slot("catch_up_time", clock(event.start))
        yield outcome.slot("catch_up_length", (event.end - event.start) // timedelta(minutes=1))
        there = mentions(event.location, values["catch_up_place"].removeprefix("The "))
        yield outcome.slot("catch_up_place", event.location, there)
        yield outcome.slot("reminder_minutes", event.reminder)

    def solve(self, driver: Driver, values: Values) -> None:
        start = datetime.fromisoformat(f"{values['day']} {values['catch_up_time']}")
        title = phrases("social")["catch_up"].format(name=values["friend"].first_name)
        begin_event(driver, title, values["day"], start.time(), values["today"])
        driver.tap("End time")
        driver.pick_time((start + timedelta(minutes=values["catch_up_length"])).time())
        driver.tap("Reminder", reminder_label(values["reminder_minutes"]))
        driver.fill("Location", values["catch_up_place"])
        driver.tap("Save")
