"""What the templates about getting somewhere share."""

from dataclasses import replace

from knowu_env.people.history.travel import place_of
from knowu_env.spec import Check, Driver, Stage, Values
from knowu_env.world.records.travel import Whereabouts
from knowu_env.world.records.weather import Sky, usual_forecast
from knowu_env.world.routes import MODES
from knowu_env.world.town import Place


def be_at(stage: Stage, place: str, going_to: str = "") -> None:
    """Records ``origin`` and ``destination`` among the details."""
    origin = place_of(stage.life.profile, place)
    stage.place = place
    stage.put(Whereabouts(place=origin))
    stage.details.update(origin=origin)
    if going_to:
        stage.details.update(destination=place_of(stage.life.profile, going_to))


def set_sky(stage: Stage, sky: Sky, hours: range = range(24)) -> None:
    stage.put(replace(usual_forecast(stage.now.date()), sky=sky, hours=hours))


def ends(origin: Place, destination: Place, values: Values) -> Check:
    """By address, so a place may be picked by its name or typed in."""
    wanted = values["origin"].street, values["destination"].street
    detail = f"It goes from {origin.name} to {destination.name}."
    return Check("ends", (origin.street, destination.street) == wanted, detail)


def navigate(driver: Driver, destination: Place, mode: str, stop: str = "") -> None:
    driver.open("Maps")
    _pick(driver, "Search here", destination.name)
    driver.tap("Directions")
    if stop:
        _pick(driver, "Add stop", stop)
    driver.tap(MODES[mode].label, "Start")


def book_ride(driver: Driver, destination: str, ride_class: str) -> None:
    driver.open("Tuktoo")
    _pick(driver, "Where to?", destination)
    driver.tap(ride_class, "Book ride", "Confirm")


def _pick(driver: Driver, button: str, place: str) -> None:
    driver.tap(button)
    driver.type(place)
    driver.tap(place)
