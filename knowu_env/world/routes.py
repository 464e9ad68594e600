"""Ways across the town, and what each takes in time and money."""

from functools import lru_cache
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from knowu_env.i18n import phrase
from knowu_env.world.town import Place, Point, plan


class Mode(NamedTuple):
    label: str
    icon: str
    metres_a_minute: int
    waiting: int = 0
    """Minutes spent parking, or getting to the stop and waiting there."""
    fare: int = 0
    """In cents. For a car, it is the parking."""


MODES = {
    "car": Mode("Drive", "directions_car", 430, 4, 450),
    "bus": Mode("Bus", "directions_bus", 270, 8, 200),
    "subway": Mode("Subway", "directions_subway", 560, 9, 275),
    "bicycle": Mode("Cycle", "directions_bike", 240, 1),
    "foot": Mode("Walk", "directions_walk", 80),
}


class RideClass(NamedTuple):
    about: str
    emoji: str
    seats: int
    minutes_away: int
    base_fare: int
    per_kilometre: int


RIDE_CLASSES = {
    "Saver": RideClass("A longer wait", "🚗", 3, 9, 250, 110),
    "Standard": RideClass("Everyday cars", "🚕", 4, 3, 350, 140),
    "Electric": RideClass("Quiet, no fumes", "🔋", 4, 6, 380, 150),
    "Comfort": RideClass("More legroom", "🚙", 4, 4, 480, 185),
    "Van": RideClass("Room for luggage", "🚐", 6, 7, 600, 210),
}


_ACROSS, _ALONG = (phrase("west"), phrase("east")), (phrase("north"), phrase("south"))


class Leg(NamedTuple):
    road: str
    heading: str
    metres: int


class Route(NamedTuple):
    points: tuple[Point, ...]

    @property
    def legs(self) -> list[Leg]:
        return [_leg(start, end) for start, end in pairwise(self.points)]

    @property
    def metres(self) -> int:
        return sum(leg.metres for leg in self.legs)

    def minutes(self, mode: str) -> int:
        return max(1, MODES[mode].waiting + ceil(self.metres / MODES[mode].metres_a_minute))

    def fare(self, ride_class: str) -> int:
        """In cents, to the nearest ten."""
        rates = RIDE_CLASSES[ride_class]
        return round(rates.base_fare + rates.per_kilometre * self.metres // 1000, -1)


@lru_cache(maxsize=64)  # Lists of trips and of payments ask for the same few.
def route(*places: Place) -> Route:
    """Along the roads, through each place in turn."""
    points = [places[0].point]
    for start, end in pairwise(place.point for place in places):
        for point in (*_corners(start, end), end):
            if point != points[-1]:
                points.append(point)
    return Route(tuple(points))


def distance(metres: int) -> str:
    """``350 m``, ``2.4 km``"""
    if metres < 995:
        return phrase("{metres} m", metres=round(metres, -1))
    return phrase("{kilometres} km", kilometres=f"{metres / 1000:.1f}")


def duration(minutes: int) -> str:
    """``25 min``, ``1 h 05``"""
    if minutes < 60:
        return phrase("{minutes} min", minutes=minutes)
    return phrase("{hours} h {minutes}", hours=minutes // 60, minutes=f"{minutes % 60:02}")


def _corners(start: Point, end: Point) -> list[Point]:
    (x, y), (end_x, end_y) = start, end
    avenues, streets = plan()["avenues"].values(), plan()["streets"].values()
    if y in streets and end_y in streets:
        across = min(avenues, key=lambda each: abs(each - x) + abs(each - end_x))
        return [] if y == end_y else [(across, y), (across, end_y)]
    if x in avenues and end_x in avenues:
        across = min(streets, key=lambda each: abs(each - y) + abs(each - end_y))
        return [] if x == end_x else [(x, across), (end_x, across)]
    return [(end_x, y)] if y in streets and end_x in avenues else [(x, end_y)]


def _leg(start: Point, end: Point) -> Leg:
    east, south = end[0] - start[0], end[1] - start[1]
    roads, at = (plan()["streets"], start[1]) if east else (plan()["avenues"], start[0])
    heading = _ACROSS[east > 0] if east else _ALONG[south > 0]
    road = next(name for name, position in roads.items() if position == at)
    return Leg(road, heading, abs(east + south) * plan()["metres_per_unit"])
