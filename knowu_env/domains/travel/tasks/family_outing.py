"""Book a ride for an outing with a relative, in the class that is taken with family."""

from collections.abc import Iterator, Sequence

from knowu_env.domains.common.riding import book_ride
from knowu_env.domains.travel.travelling import Trip
from knowu_env.domains.travel.trips import companion
from knowu_env.life import Occasion
from knowu_env.spec import Allow, Check, Driver, Outcome, Slot, Stage, Values
from knowu_env.world.records.travel import Ride
from knowu_env.world.town import public_places


class FamilyOuting(Trip):
    name = "family_outing"
    held_out = True
    apps = ("rides",)
    activity = "outing"
    slots = (Slot("outing_place"), Slot("family_ride_class"), Slot("ride_payment"))

    def suits(self, occasion: Occasion) -> bool:
        """In the morning, Maps would show some of the places as not yet open."""
        return occasion.time.hour >= 12

    def set_up(self, stage: Stage) -> None:
        stage.details.update(relative=companion(stage.occasion))

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(Ride)]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        ride, home = outcome.made(Ride), outcome.values["origin"]
        wanted = public_places()[outcome.values["outing_place"]]
        yield Check("pickup", ride.pickup.street == home.street, f"It is at {ride.pickup.name}.")
        yield outcome.slot(
            "outing_place", ride.destination.name, ride.destination.street == wanted.street
        )
        yield outcome.slot("family_ride_class", ride.ride_class)
        yield outcome.slot("ride_payment", ride.payment)

    def solve(self, driver: Driver, values: Values) -> None:
        book_ride(
            driver, values["outing_place"], values["family_ride_class"], values["ride_payment"]
        )
