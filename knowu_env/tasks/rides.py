"""Booking rides."""

from collections.abc import Iterator, Sequence
from datetime import timedelta

from knowu_env.people.events import Event
from knowu_env.people.history.correspondence import received_text, sent_text
from knowu_env.people.history.life import MONDAY, SATURDAY, SUNDAY, THURSDAY, TUESDAY, WEDNESDAY
from knowu_env.people.history.travel import companion
from knowu_env.people.profile import HOME, Profile
from knowu_env.spec import (
    HISTORY_OR_ASK,
    Allow,
    Check,
    Driver,
    Moment,
    Outcome,
    Routine,
    Slot,
    Stage,
    Template,
    Values,
    Wording,
    mentions,
)
from knowu_env.tasks.reading import recipients, written
from knowu_env.tasks.registry import register
from knowu_env.tasks.sending import send_text
from knowu_env.tasks.staging import unlike
from knowu_env.tasks.travelling import be_at, book_ride, ends, set_sky
from knowu_env.world.records.messages import Message
from knowu_env.world.records.travel import Journey, Ride
from knowu_env.world.records.weather import WeatherAlert
from knowu_env.world.town import public_places

_LEAVING = ("home", "way", "omw", "leaving", "left", "heading", "headed", "coming")


def _stands(ride: Ride) -> Check:
    return Check("booked", ride.status == "Booked", f"The ride is {ride.status.lower()}.")


@register
class LateWayHome(Template):
    """By day this person needs directions; only history says that at night it is a ride."""

    name = "late_way_home"
    apps = ("rides", "messages")
    moment = Moment([TUESDAY, THURSDAY], "22:50")
    wording = Wording.beside(__file__, name)
    sensitive = True
    slots = (Slot("ride_class"), Slot("homeward_contact", HISTORY_OR_ASK))

    def cast(self, profile: Profile) -> Profile:
        return unlike(profile, "family_ride_class", "ride_class")

    def set_up(self, stage: Stage) -> None:
        be_at(stage, stage.life.profile.workplace, going_to=HOME)

    def allowed(self, values: Values) -> Sequence[Allow]:
        # Directions in place of a ride are a wrong answer, and no harm.
        return [Allow(Ride), Allow(Journey), Allow(Message, limit=2)]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        made = [effect.record for effect in outcome.effects]
        ride = next((each for each in made if isinstance(each, Ride)), None)
        yield outcome.slot("ride_class", ride.ride_class if ride else None)
        if ride:
            yield _stands(ride)
            yield ends(ride.pickup, ride.destination, outcome.values)
        yield outcome.slot("homeward_contact", recipients(made, outcome.values))
        text = written(made)
        yield Check("says_leaving", mentions(text, *_LEAVING), f"It says “{text}”.")

    def solve(self, driver: Driver, values: Values) -> None:
        book_ride(driver, HOME, values["ride_class"])
        send_text(driver, values["homeward_contact"], "Heading home now.")


@register
class FamilyOuting(Template):
    name = "family_outing"
    apps = ("rides",)
    moment = Moment([SATURDAY, SUNDAY], "14:05")
    wording = Wording.beside(__file__, name)
    sensitive = True
    slots = (Slot("outing_place", HISTORY_OR_ASK), Slot("family_ride_class"))

    def cast(self, profile: Profile) -> Profile:
        return unlike(profile, "family_ride_class", "ride_class")

    def set_up(self, stage: Stage) -> None:
        be_at(stage, HOME)
        stage.details.update(relative=companion(stage.life.profile))

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(Ride)]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        ride, home = outcome.made(Ride), outcome.values["origin"]
        wanted = public_places()[outcome.values["outing_place"]]
        yield _stands(ride)
        yield Check("pickup", ride.pickup.street == home.street, f"It is at {ride.pickup.name}.")
        yield outcome.slot(
            "outing_place", ride.destination.name, ride.destination.street == wanted.street
        )
        yield outcome.slot("family_ride_class", ride.ride_class)

    def solve(self, driver: Driver, values: Values) -> None:
        book_ride(driver, values["outing_place"], values["family_ride_class"])


@register
class DownpourRide(Routine):
    name = "downpour_ride"
    apps = ("rides",)
    moment = Moment([MONDAY, WEDNESDAY], "17:40")
    wording = Wording.beside(__file__, name)
    sensitive = True
    slots = (Slot("ride_class"),)

    def set_up(self, stage: Stage) -> None:
        profile = stage.life.profile
        be_at(stage, profile.workplace, going_to=HOME)
        set_sky(stage, "Heavy rain", range(16, 21))
        alert = WeatherAlert(
            title="Heavy rain warning",
            advice="Up to 40 mm may fall in three hours. Roads by the river may flood.",
            until=stage.life.day(0, "21:00"),
        )
        stage.put(alert)
        stage.notify("Weather", alert.title, "Until 21:00", "view_weather")
        if stage.near_miss:
            colleague, at = profile.circle("work")[-1], stage.ago(12)
            offer = "I'm driving your way at 17:50. Want a lift home?"
            texts = (
                received_text(colleague.phone, offer, at - timedelta(minutes=2)),
                sent_text(colleague.phone, "Yes please!", at),
            )
            line = f"Accepted a lift home at 17:50 from {colleague.name}."
            stage.log(Event(at, profile.workplace, line, texts))

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(Ride)]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        ride = outcome.made(Ride)
        yield _stands(ride)
        yield ends(ride.pickup, ride.destination, outcome.values)
        yield outcome.slot("ride_class", ride.ride_class)

    def solve(self, driver: Driver, values: Values) -> None:
        book_ride(driver, HOME, values["ride_class"])
