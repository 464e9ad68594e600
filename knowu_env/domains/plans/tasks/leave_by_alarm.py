"""Set the alarm for leaving, from an appointment's time, the way there and the usual margin."""

from collections.abc import Iterator, Sequence
from datetime import datetime, time, timedelta

from knowu_env.domains.common.alarms import AN_ALARM, rings_once, set_alarm
from knowu_env.domains.common.reading import listed
from knowu_env.domains.common.text import options_said
from knowu_env.domains.plans.errands import errand, leaving_alarm, way_there
from knowu_env.domains.plans.late_news import as_it_now_is, news_arrives
from knowu_env.domains.plans.rescheduling import upcoming
from knowu_env.language import Text
from knowu_env.spec import Allow, Check, Driver, Outcome, Slot, Stage, Template, Values
from knowu_env.world import World
from knowu_env.world.formats import clock
from knowu_env.world.records.clock import Alarm

_ROUNDING = range(-2, 8)
"""Minutes over the margin. Past alarms were rounded down, and an agent may round either way."""


class LeaveByAlarm(Template):
    name = "leave_by_alarm"
    apps = ("calendar", "messages", "maps", "clock")
    activity = "town_errand"
    slots = (Slot("errand_mode"), Slot("errand_margin", general=True), Slot("alarm_sound"))

    def set_up(self, stage: Stage) -> None:
        """The appointment is of a sort that the log has never had."""
        event, morning = errand(stage.occasion, "new_errands"), stage.occasion
        stage.put(event)
        stage.details.update(errand=event.title)
        other = event.start + timedelta(minutes=morning.rng.choice((-45, -30, 30)))
        venue = event.location
        news_arrives(stage, "errand", venue, venue, clock(event.start), clock(other))

    def look(self, phone: World, told: Values) -> Values:
        event = upcoming(phone, told["errand"])
        at = as_it_now_is(phone, "errand", clock(event.start))
        return {
            "at": at,
            "start": datetime.combine(event.start, time.fromisoformat(at)),
            "venue": event.location,
            "way": way_there(told["me"], told["home"], event.location),
        }

    def allowed(self, values: Values) -> Sequence[Allow]:
        return AN_ALARM

    def check(self, outcome: Outcome) -> Iterator[Check]:
        """The margin is reckoned by the way that the label names: one mistake fails one check."""
        alarm, values = outcome.made(Alarm), outcome.values
        once = rings_once(alarm, outcome)
        yield Check("one_alarm", once, "One alarm must be on, and not repeat.")
        named = options_said(Text(alarm.label), "plans", "errand_mode")
        yield outcome.slot("errand_mode", listed(named))
        ahead = values["start"] - datetime.combine(values["start"], alarm.time)
        minutes = values["way"].minutes(named[0] if named else values["errand_mode"])
        spare = ahead // timedelta(minutes=1) - minutes
        yield outcome.slot("errand_margin", spare, spare - values["errand_margin"] in _ROUNDING)
        yield outcome.slot("alarm_sound", alarm.sound)

    def solve(self, driver: Driver, values: Values) -> None:
        alarm = leaving_alarm(values["start"], values["way"], values)
        driver.open("Calendar")
        driver.open("Maps")
        driver.tap("Search here")
        driver.type(values["venue"])
        driver.tap(values["venue"], "Directions")
        set_alarm(driver, alarm.time, alarm.label, alarm.sound)
