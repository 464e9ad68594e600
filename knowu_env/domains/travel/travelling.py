"""What the templates about getting somewhere share."""

from collections.abc import Iterator, Sequence

from knowu_env.domains.common.places import place_of
from knowu_env.domains.common.reading import circle, recipients, says, written
from knowu_env.domains.common.reminders import remind
from knowu_env.domains.common.riding import ends, pick_place
from knowu_env.domains.common.sending import send_text
from knowu_env.domains.common.text import intent, phrases
from knowu_env.domains.travel.trips import briefing_time
from knowu_env.spec import Allow, Check, Driver, Outcome, Stage, Template, Values
from knowu_env.world import World
from knowu_env.world.records.messages import Message
from knowu_env.world.records.travel import UNDER_WAY, Journey, here
from knowu_env.world.routes import MODES
from knowu_env.world.town import Place


class Trip(Template):
    """It starts from where the day's plan has the person, and by default it goes home."""

    sensitive = True

    def look(self, phone: World, told: Values) -> Values:
        return {"origin": here(phone), "destination": place_of(told["me"], told["home"])}


class Commute(Trip):
    """The request is the same in any weather. The first slot is the way of travelling."""

    apps = ("weather", "maps", "messages")
    activity = "commute"

    def set_up(self, stage: Stage) -> None:
        morning = stage.occasion
        if morning.holds("briefing"):
            at = briefing_time(morning)
            stage.log(morning.event("briefing", after=-1, at=at))
            remind(stage, phrases("travel")["briefing"].format(at=at))

    def look(self, phone: World, told: Values) -> Values:
        return {"origin": here(phone), "destination": place_of(told["me"], told["me"].workplace)}

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(Journey), Allow(Message, limit=3, to=circle(values, "work"))]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        made = [effect.record for effect in outcome.effects]
        journey = outcome.world.find(Journey, UNDER_WAY)
        yield outcome.slot(self.slots[0].name, journey.mode if journey else None)
        yield outcome.slot("commute_stop", journey.stop.name if journey and journey.stop else None)
        if journey:
            yield ends(journey.origin, journey.destination, outcome.values)
        yield outcome.slot("commute_contact", recipients(made, outcome.values))
        yield says("says_leaving", written(made), intent("travel", "heading_in"))

    def solve(self, driver: Driver, values: Values) -> None:
        navigate(driver, values["destination"], values[self.slots[0].name], values["commute_stop"])
        send_text(driver, values["commute_contact"], phrases("travel")["on_my_way"])


def navigate(driver: Driver, destination: Place, mode: str, stop: str = "") -> None:
    driver.open("Maps")
    pick_place(driver, "Search here", destination.name)
    driver.tap("Directions")
    if stop:
        pick_place(driver, "Add stop", stop)
    driver.tap(MODES[mode].label, "Start")
