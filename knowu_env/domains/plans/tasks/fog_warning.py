"""Fog is due tomorrow: warn the guest of the first meeting of the usual delay."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from knowu_env.domains.common.reading import circle, goes_to, listed, written
from knowu_env.domains.common.sending import send_text
from knowu_env.domains.common.text import phrases, role
from knowu_env.domains.plans.alerts import early_meeting, put_on_show
from knowu_env.domains.plans.rescheduling import guest_of, upcoming
from knowu_env.language import Role, delays
from knowu_env.spec import Allow, Check, Driver, Outcome, Routine, Slot, Stage, Values
from knowu_env.world import World
from knowu_env.world.records.messages import Message


class FogWarning(Routine):
    name = activity = "fog_warning"
    apps = ("weather", "calendar", "messages")
    sensitive = True
    slots = (Slot("fog_delay"),)
    stages_near_miss = True

    def set_up(self, stage: Stage) -> None:
        """In a near miss, tomorrow's meeting needs no journey."""
        put_on_show(stage, "fog", stage.life.day(1, "10:00"), early_meeting(stage.occasion)[1])

    def look(self, phone: World, told: Values) -> Values:
        meeting = upcoming(phone, *phrases("plans")["fog"]["meetings"])
        return {"event": meeting, "colleague": guest_of(meeting, told)}

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(Message, limit=3, to=circle(values, "work"))]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        sent, values = outcome.all_made(Message), outcome.values
        yield goes_to(values["colleague"], outcome)
        roles = _of_tomorrow("delay"), _of_tomorrow("arrival")
        named = delays(written(sent), *roles, values["event"].start)
        yield outcome.slot("fog_delay", listed(named), named == {values["fog_delay"]})

    def solve(self, driver: Driver, values: Values) -> None:
        text = phrases("plans")["fog"]["text"].format_map(values)
        driver.open("Calendar")
        driver.tap(values["event"].title)
        send_text(driver, values["colleague"].name, text)


def _of_tomorrow(name: str) -> Role:
    return replace(role("common", name), allows=("condition", "hedge", "other_time"))
