"""Move a rained-off walk to the first dry day that its guest can do, and text them."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from knowu_env.domains.common.reading import circle, goes_to, options_in, written
from knowu_env.domains.common.sending import send_text
from knowu_env.domains.common.text import phrases, role
from knowu_env.domains.plans.outlook import days_from
from knowu_env.domains.plans.rescheduling import (
    guest_of,
    is_otherwise_the_same,
    move_event,
    upcoming,
)
from knowu_env.domains.plans.walks import WALK_LENGTH, first_dry_day, rain_until_the_walk
from knowu_env.language import times, weekdays
from knowu_env.spec import Allow, Check, Compound, Driver, Outcome, Slot, Stage, Template, Values
from knowu_env.world import World
from knowu_env.world.formats import WEEKDAYS, clock
from knowu_env.world.records.calendar import CalendarEvent
from knowu_env.world.records.messages import Message


def _new_start(values: Values) -> datetime:
    return datetime.fromisoformat(f"{values['day']} {values['walk_time']}")


class _MoveTheWalk(Template):
    apps = ("weather", "calendar")
    slots = (Slot("walk_time"),)

    def allowed(self, values: Values) -> Sequence[Allow]:
        walk, friend = values["event"], values["friend"]
        return [Allow(CalendarEvent, ("change",), lambda x: x.id == walk.id, to=[friend])]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        moved, values = outcome.made(CalendarEvent), outcome.values
        detail = f"Wanted {values['weekday']}; found {moved.describe()}."
        yield Check("day", moved.start.date() == values["day"], detail)
        yield outcome.slot("walk_time", clock(moved.start))
        yield is_otherwise_the_same(moved, values["event"])

    def solve(self, driver: Driver, values: Values) -> None:
        driver.open("Weather")
        move_event(driver, values["event"], _new_start(values))


class _TellTheGuest(Template):
    apps = ("messages",)
    sensitive = True
    slots = (Slot("sign_off"),)

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(Message, limit=3, to=circle(values, "friends"))]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        """It may also name the old time, the new end and the day that the guest can't do."""
        text, values = written(outcome.all_made(Message)), outcome.values
        old, new, moved_to = values["event"].start, _new_start(values), role("plans", "moved_to")
        days = weekdays(text, moved_to, outcome.world.now.date())
        days -= {WEEKDAYS[old.weekday()], values["cannot"]}
        hours = {clock(each) for each in times(text, moved_to, new)}
        hours -= {clock(old), clock(new + WALK_LENGTH)}
        is_told = (days, hours) == ({values["weekday"]}, {clock(new)})
        yield goes_to(values["friend"], outcome)
        yield Check("new_time", is_told, f"It says “{text.written}”.")
        yield outcome.slot("sign_off", options_in(text, "sign_off"))

    def solve(self, driver: Driver, values: Values) -> None:
        text = phrases("plans")["rained_off"]["text"].format_map(values)
        send_text(driver, values["friend"].name, text)


class RainedOffWalk(Compound):
    name = "rained_off_walk"
    held_out = True
    activity = "walk_plan"
    draws_on = ("texts_with_friends",)
    parts = (_MoveTheWalk(), _TellTheGuest())

    def set_up(self, stage: Stage) -> None:
        plan, words = stage.occasion, phrases("plans")["rained_off"]
        start = stage.life.day(1, "12:15")
        friend = plan.rng.choice([x for x in plan.profile.circle("friends") if x != plan.company])
        title, place = plan.pick(words["walks"])
        cannot = WEEKDAYS[rain_until_the_walk(stage, lambda day: day > start.date()).weekday()]
        walk = CalendarEvent(
            title=title,
            start=start,
            end=start + WALK_LENGTH,
            location=place,
            notes=plan.pick(words["notes"]).format(name=friend.first_name, weekday=cannot),
            guests=(friend.email,),
        )
        stage.put(walk)

    def look(self, phone: World, told: Values) -> Values:
        walk = upcoming(phone, *(title for title, _ in phrases("plans")["rained_off"]["walks"]))
        week = days_from(walk.start.date(), 7)
        cannot = next(each for each in week if WEEKDAYS[each.weekday()] in walk.notes)
        day = first_dry_day(phone, [cannot])
        return {
            "event": walk,
            "friend": guest_of(walk, told),
            "cannot": WEEKDAYS[cannot.weekday()],
            "day": day,
            "weekday": WEEKDAYS[day.weekday()],
        }
