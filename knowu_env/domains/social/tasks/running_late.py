"""Tell whoever the person is about to meet how late they are, in their own style."""

from collections.abc import Iterator, Sequence

from knowu_env.domains.common.reading import (
    goes_to,
    listed,
    options_in,
    written,
)
from knowu_env.domains.common.sending import send_text
from knowu_env.domains.common.text import phrases, role
from knowu_env.domains.social.activities import appointment, in_style
from knowu_env.domains.social.texting import opens_their_way
from knowu_env.language import delays
from knowu_env.spec import (
    ASK,
    Allow,
    Check,
    Driver,
    Outcome,
    Slot,
    Stage,
    Template,
    Values,
)
from knowu_env.world import World
from knowu_env.world.records.calendar import CalendarEvent
from knowu_env.world.records.messages import Message


class RunningLate(Template):
    name = "running_late"
    apps = ("calendar", "messages")
    activity = "late_for_a_friend"
    sensitive = True
    slots = (Slot("late_minutes", ASK), Slot("text_opening"), Slot("sign_off"))

    def set_up(self, stage: Stage) -> None:
        stage.put(appointment(stage.occasion))

    def look(self, phone: World, told: Values) -> Values:
        ahead = (each for each in phone.all(CalendarEvent) if each.start > phone.now)
        return next(
            {"friend": person, "start": event.start}
            for event in sorted(ahead, key=lambda each: each.start)
            for name, person in told["people"].items()
            if person.circle == "friends" and name in event.title
        )

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(Message, limit=3, to=[values["friend"]])]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        text, values = written(outcome.all_made(Message)), outcome.values
        yield goes_to(values["friend"], outcome)
        yield opens_their_way(outcome)
        named = delays(text, role("common", "delay"), role("common", "arrival"), values["start"])
        yield outcome.slot("late_minutes", listed(named), named == {values["late_minutes"]})
        yield outcome.slot("sign_off", options_in(text, "sign_off"))

    def solve(self, driver: Driver, values: Values) -> None:
        apology = phrases("social")["running_late"].format(minutes=values["late_minutes"])
        driver.open("Calendar")
        send_text(driver, values["friend"].name, in_style(apology, values))
