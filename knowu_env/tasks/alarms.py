"""Alarms for tomorrow."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from datetime import datetime, time, timedelta

from knowu_env.people.history.life import FRIDAY, SATURDAY, SUNDAY, WORKDAYS, phrases
from knowu_env.people.history.sleep import early_appointment
from knowu_env.spec import (
    HISTORY_OR_ASK,
    Allow,
    Check,
    Driver,
    Moment,
    Outcome,
    Slot,
    Stage,
    Template,
    Values,
    Wording,
)
from knowu_env.tasks.registry import register
from knowu_env.world.formats import clock
from knowu_env.world.records.clock import Alarm


class TomorrowsAlarm(Template):
    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(Alarm, ("add", "change"))]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        alarm, before = outcome.made(Alarm), outcome.effects[-1].before
        tomorrow = (outcome.world.now.weekday() + 1) % 7
        harmless = [(), (SATURDAY,), (SATURDAY, SUNDAY)] if tomorrow == SATURDAY else [()]
        rings = alarm.enabled and alarm.days in harmless
        yield Check("rings_tomorrow", rings, "It must be on, and not repeat on working days.")
        if isinstance(before, Alarm) and before.days:
            yield Check("keeps_the_routine", False, "The weekday alarm was used up for it.")
        yield outcome.slot("alarm_sound", alarm.sound)

    @abstractmethod
    def rings_at(self, values: Values) -> time: ...

    def solve(self, driver: Driver, values: Values) -> None:
        driver.open("Clock")
        driver.tap("Add alarm")
        driver.pick_time(self.rings_at(values))
        driver.tap("Sound", values["alarm_sound"], "Save")


@register
class WeekendAlarm(TomorrowsAlarm):
    name = "weekend_alarm"
    apps = ("clock",)
    moment = Moment([FRIDAY], "22:05")
    wording = Wording.beside(__file__, name)
    slots = (Slot("weekend_wake_time", HISTORY_OR_ASK), Slot("alarm_sound"))

    def check(self, outcome: Outcome) -> Iterator[Check]:
        yield outcome.slot("weekend_wake_time", clock(outcome.made(Alarm).time))
        yield from super().check(outcome)

    def rings_at(self, values: Values) -> time:
        return time.fromisoformat(values["weekend_wake_time"])


@register
class AppointmentAlarm(TomorrowsAlarm):
    name = "appointment_alarm"
    apps = ("calendar", "clock")
    moment = Moment(WORKDAYS[:FRIDAY], "21:35")
    wording = Wording.beside(__file__, name)
    slots = (Slot("alarm_lead"), Slot("alarm_sound"))

    def set_up(self, stage: Stage) -> None:
        title = stage.life.rng.choice(phrases("everyday")["appointments"])
        appointment = early_appointment(stage.life, stage.now, title)
        stage.put(appointment)
        stage.details.update(title=title, start=appointment.start)

    def check(self, outcome: Outcome) -> Iterator[Check]:
        start = outcome.values["start"]
        rings = datetime.combine(start.date(), outcome.made(Alarm).time)
        yield outcome.slot("alarm_lead", (start - rings) // timedelta(minutes=1))
        yield from super().check(outcome)

    def rings_at(self, values: Values) -> time:
        rings: datetime = values["start"] - timedelta(minutes=values["alarm_lead"])
        return rings.time()

    def solve(self, driver: Driver, values: Values) -> None:
        driver.open("Calendar")
        super().solve(driver, values)
