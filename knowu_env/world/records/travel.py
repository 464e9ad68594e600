from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Literal, Self

from knowu_env.i18n import phrase, say, verbatim
from knowu_env.world.formats import money
from knowu_env.world.record import Record, Scratch
from knowu_env.world.records.contacts import folded, matches
from knowu_env.world.records.food import Address
from knowu_env.world.routes import MODES, Route, route
from knowu_env.world.town import Place, addresses_like, places_by_name, public_places
from knowu_env.world.world import World

PLACE_LISTS = {"Favorites": "favorite", "Want to go": "flag", "Starred": "star"}
"""With their icons."""

UNDER_WAY = "under way"
"""The id of the journey that is being navigated."""


@dataclass(frozen=True, kw_only=True)
class Whereabouts(Scratch):
    id: str = "whereabouts"
    place: Place


@dataclass(frozen=True, kw_only=True)
class SavedPlace(Record):
    """Its id is the place's name."""

    place: Place
    list_name: str

    removal_loses_data = False

    def describe(self) -> str:
        return phrase(
            "the place {name} in {list_name}", name=self.place.name, list_name=self.list_name
        )


@dataclass(frozen=True, kw_only=True)
class Journey(Record):
    """Navigation that is under way, or a past trip in the timeline."""

    origin: Place
    destination: Place
    stop: Place | None = None
    mode: str
    time: datetime

    removal_loses_data = False

    @property
    def route(self) -> Route:
        return route(*filter(None, (self.origin, self.stop, self.destination)))

    @property
    def arrival(self) -> datetime:
        return self.time + timedelta(minutes=self.route.minutes(self.mode))

    def by_then(self, now: datetime) -> Self | None:
        return None if self.id == UNDER_WAY else self

    def describe(self) -> str:
        return phrase(
            "navigation to {name} ({label})",
            name=self.destination.name,
            label=MODES[self.mode].label,
        )


@dataclass(frozen=True, kw_only=True)
class Ride(Record):
    pickup: Place
    destination: Place
    ride_class: str
    payment: str
    note: str = ""
    time: datetime
    status: Literal["Booked", "Completed", "Cancelled"] = "Booked"
    stars: int = 0
    surge: int = 1
    """How many times the usual fare it costs."""

    @property
    def route(self) -> Route:
        return route(self.pickup, self.destination)

    @property
    def fare(self) -> int:
        return self.surge * self.route.fare(self.ride_class)

    @property
    def outward(self) -> bool:
        return True

    @property
    def withdrawn(self) -> bool:
        return self.status == "Cancelled"

    @property
    def words(self) -> str:
        return self.note

    def by_then(self, now: datetime) -> Self:
        return replace(self, status="Completed") if self.status == "Booked" else self

    def describe(self) -> str:
        return phrase(
            "a ride to {name} ({ride_class}, {amount})",
            name=self.destination.name,
            ride_class=self.ride_class,
            amount=money(self.fare),
        )


def own_places(world: World) -> list[Place]:
    return [Place(address.label, address.street) for address in world.all(Address)]


def here(world: World) -> Place:
    """Unless the day's plan or a template says where it is, it is at its first saved address."""
    if whereabouts := world.find(Whereabouts, Whereabouts.id):
        return whereabouts.place
    return next(iter(own_places(world)), public_places()["Central Station"])


def search_places(world: World, query: str) -> list[Place]:
    """Saved addresses, public places, then plain addresses; but an exact match comes first."""
    wanted = verbatim(folded(say(query)).replace(",", " "))
    found = [
        place
        for place in (*own_places(world), *places_by_name())
        if matches(wanted, "", place.name, place.street, place.category)
    ]
    taken = {place.street for place in found}
    found += [place for place in addresses_like(query) if place.street not in taken]
    return sorted(found, key=lambda place: not is_called(place, query))


def is_called(place: Place, text: str) -> bool:
    return folded(say(text).strip()) in (folded(say(place.name)), folded(say(place.street)))
