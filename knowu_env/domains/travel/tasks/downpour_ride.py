"""Heavy rain at leaving time: book a ride home."""

from knowu_env.domains.common.correspondence import received_text, sent_text
from knowu_env.domains.common.riding import BookRide, book_ride
from knowu_env.domains.common.text import phrases, quoted
from knowu_env.domains.travel.travelling import Trip
from knowu_env.i18n import joined
from knowu_env.life import Lookup
from knowu_env.spec import Driver, Routine, Stage, Values
from knowu_env.world.records.weather import WeatherAlert


class DownpourRide(BookRide, Trip, Routine):
    name = activity = "downpour_ride"
    apps = ("rides",)
    stages_near_miss = True

    def set_up(self, stage: Stage) -> None:
        alert = WeatherAlert(**phrases("travel")["warning"], until=stage.life.day(0, "21:00"))
        stage.put(alert)
        stage.notify("Weather", alert.title, phrases("travel")["until"], "view_weather")
        _offer_a_lift(stage)

    def solve(self, driver: Driver, values: Values) -> None:
        book_ride(driver, values["home"], values["ride_class"], values["ride_payment"])


def _offer_a_lift(stage: Stage) -> None:
    """A colleague will drive them home: today, or harmlessly on another day."""
    occasion, words = stage.occasion, phrases("travel")["lift"]
    colleague = occasion.rng.choice(occasion.profile.circle("work"))
    ago = occasion.rng.randrange(20, 240)
    offer = occasion.rng.choice(words["today" if stage.near_miss else "another_day"])
    texts = (
        received_text(colleague.phone, joined(": ", (words["opening"], offer)), stage.ago(ago)),
        sent_text(colleague.phone, words["reply"], stage.ago(ago - 2)),
    )
    stage.log(
        occasion.event("lift", *texts, after=-ago, party=colleague.name, opening=words["opening"])
    )
    said = joined(" ", map(quoted, (offer, words["reply"])))
    stage.lookups.append(Lookup("Messages", (colleague.name,), said))
