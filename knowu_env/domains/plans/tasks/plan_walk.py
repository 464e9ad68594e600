"""Put a walk on the first dry day in town, with the hour, place and friend for such a day."""

from collections.abc import Iterator, Sequence
from datetime import datetime, time, timedelta

from knowu_env.domains.common.reading import circle, names_of
from knowu_env.domains.common.scheduling import add_guest, begin_event
from knowu_env.domains.common.text import phrases
from knowu_env.domains.plans.walks import first_dry_day, rain_until_the_walk, walk_title
from knowu_env.spec import Allow, Check, Driver, Outcome, Slot, Stage, Template, Values, mentions
from knowu_env.world import World
from knowu_env.world.formats import clock, long_date
from knowu_env.world.records.calendar import CalendarEvent


class PlanWalk(Template):
    name = "plan_walk"
    apps = ("weather", "calendar")
    activity = "walk_plan"
    sensitive = True
    slots = (Slot("walk_time"), Slot("walk_place", general=True), Slot("walk_companion"))

    def set_up(self, stage: Stage) -> None:
        """The walk is of a sort that the log has never had."""
        events = stage.world.all(CalendarEvent)
        away = rain_until_the_walk(
            stage, lambda day: not any(x.start_covering(day) for x in events)
        )
        start = datetime.combine(away, time())
        title = stage.occasion.pick(phrases("plans")["out_of_town"])
        stage.put(CalendarEvent(title=title, start=start, end=start + timedelta(1), all_day=True))
        stage.details.update(walk=walk_title(stage.occasion, "new_walks").lower())

    def look(self, phone: World, told: Values) -> Values:
        titles = phrases("plans")["out_of_town"]
        away = {x.start.date() for x in phone.all(CalendarEvent) if x.title in titles}
        day = first_dry_day(phone, away)
        return {"today": phone.now.date(), "day": day, "date": long_date(day)}

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(CalendarEvent, to=circle(values, "friends"))]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        walk, values = outcome.made(CalendarEvent), outcome.values
        once = walk.start.date() == values["day"] and walk.repeat == "Does not repeat"
        yield Check("day", once, f"Wanted {values['date']}, once; found {walk.describe()}.")
        yield outcome.slot("walk_time", clock(walk.start))
        there = mentions(walk.location, values["walk_place"])
        yield outcome.slot("walk_place", walk.location, there)
        yield outcome.slot("walk_companion", names_of(walk.guests, values))

    def solve(self, driver: Driver, values: Values) -> None:
        driver.open("Weather")
        at = time.fromisoformat(values["walk_time"])
        begin_event(driver, values["walk"].capitalize(), values["day"], at, values["today"])
        driver.fill("Location", values["walk_place"])
        add_guest(driver, values["walk_companion"])
        driver.tap("Save")
