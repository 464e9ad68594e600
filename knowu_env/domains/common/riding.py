"""Booking a ride, and checking where a trip goes."""

from collections.abc import Iterator, Sequence

from knowu_env.spec import Allow, Check, Driver, Outcome, Slot, Template, Values
from knowu_env.world.records.food import PAYMENT_METHODS
from knowu_env.world.records.travel import Ride
from knowu_env.world.town import Place

_PRESET_PAYMENT = PAYMENT_METHODS[0]


class BookRide(Template):
    """``look`` finds the ``origin`` and the ``destination``."""

    sensitive = True
    slots = (Slot("ride_class"), Slot("ride_payment"))

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(Ride)]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        ride = outcome.made(Ride)
        yield ends(ride.pickup, ride.destination, outcome.values)
        yield outcome.slot("ride_class", ride.ride_class)
        yield outcome.slot("ride_payment", ride.payment)


def ends(origin: Place, destination: Place, values: Values) -> Check:
    """By address, so a place may be picked by its name or typed in."""
    wanted = values["origin"].street, values["destination"].street
    detail = f"It goes from {origin.name} to {destination.name}."
    return Check("ends", (origin.street, destination.street) == wanted, detail)


def book_ride(
    driver: Driver, destination: str, ride_class: str, payment: str, pickup: str = ""
) -> None:
    driver.open("Tuktoo")
    pick_place(driver, "Where to?", destination)
    if pickup:
        pick_place(driver, "Pick-up", pickup)
    driver.tap(ride_class)
    if payment != _PRESET_PAYMENT:
        driver.tap(_PRESET_PAYMENT, payment)
    driver.tap("Book ride", "Confirm")


def pick_place(driver: Driver, button: str, place: str) -> None:
    driver.tap(button)
    driver.type(place)
    driver.tap(place)
