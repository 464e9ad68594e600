"""The town as inks: blocks, roads, water and their names. It is laid out once for each zoom."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import chain, pairwise, product
from math import sin

from knowu_env.i18n import phrase, say_in
from knowu_env.seeding import stream
from knowu_env.ui import ROUND
from knowu_env.ui.display import Fill, Glyphs, Rect, Stroke
from knowu_env.ui.layout import Placed
from knowu_env.ui.theme import Theme
from knowu_env.ui.wrapping import measure
from knowu_env.world.town import plan

Layer = tuple[float, float, Placed]

_COLORS = {  # Light and dark.
    "road": ("#ffffff", "#3a4352"),
    "main_road": ("#fde293", "#6b6243"),
    "block": ("#eceef1", "#1f2630"),
    "building": ("#dfe2e7", "#28303c"),
    "centre": ("#fbf1de", "#2b2a2c"),
    "shop": ("#f1e3c6", "#383535"),
    "park": ("#c4e9cb", "#1b3a2e"),
    "tree": ("#a5dab1", "#25503d"),
    "water": ("#9fd3f5", "#12324f"),
    "road_name": ("#646b75", "#c0c7d1"),
    "district": ("#7a828e", "#8d97a5"),
    "water_name": ("#2f6f9f", "#7fb2dc"),
}
_ROAD = 12
_DETAILED = 0.75  # Below this zoom, buildings and the names of roads are left out.
_RIVER_STEP, _RIVER_PIECE = 20, 260


@lru_cache(maxsize=3)
def terrain(zoom: float, dark: bool, language: str, covered: tuple[Rect, ...] = ()) -> Placed:
    """Without the names that would be partly ``covered``."""

    def is_clear(x: float, y: float, word: Placed) -> bool:
        return not any(map(Rect(x, y, x + word.width, y + word.height).overlaps, covered))

    width, height = plan()["size"]
    names = (
        name
        for name in _names(_Pen(zoom, dark), partial(say_in, language))
        if all(is_clear(*word) for word in name)
    )
    return Placed(width * zoom, height * zoom, [*_ground(zoom, dark), *chain.from_iterable(names)])


@lru_cache(maxsize=3)
def _ground(zoom: float, dark: bool) -> tuple[Layer, ...]:
    pen = _Pen(zoom, dark)
    width, height = plan()["size"]
    return pen.box(0, 0, width, height, "road"), *_blocks(pen), *_water(pen), *_roads(pen)


class _Pen:
    """Takes map units and the names of colours."""

    def __init__(self, zoom: float, dark: bool) -> None:
        self.zoom = zoom
        self.colors = {name: Theme().rgb(pair[dark]) for name, pair in _COLORS.items()}

    def box(
        self, x: float, y: float, width: float, height: float, color: str, radius: float = 0
    ) -> Layer:
        zoom = self.zoom
        ink = Fill(self.colors[color], radius * zoom)
        return x * zoom, y * zoom, Placed(width * zoom, height * zoom, ink=ink)

    def name(self, x: float, y: float, text: str, color: str, size: float) -> Layer:
        width = measure(text, "medium") * size
        ink = Glyphs(text, "medium", size, self.colors[color])
        return x * self.zoom - width / 2, y * self.zoom - size / 2, Placed(width, size, ink=ink)


def _blocks(pen: _Pen) -> Iterator[Layer]:
    town = plan()
    columns = pairwise((-_ROAD, *town["avenues"].values(), town["size"][0] + _ROAD))
    rows = pairwise((-_ROAD, *town["streets"].values(), town["shore"] + _ROAD))
    for (left, right), (top, bottom) in product(columns, rows):
        green, central = (
            any(left < x < right and top < y < bottom for x, y in town[kind])
            for kind in ("parks", "centre")
        )
        green = green or top < town["river"]["middle"] < bottom
        x, y = left + _ROAD / 2, top + _ROAD / 2
        width, height = right - left - _ROAD, bottom - top - _ROAD
        yield pen.box(x, y, width, height, "park" if green else "centre" if central else "block", 5)
        if green:
            yield from _trees(pen, x, y, width, height)
        elif height > 60:
            yield from _lots(pen, x, y, width, height, "shop" if central else "building")


def _trees(pen: _Pen, x: float, y: float, width: float, height: float) -> Iterator[Layer]:
    rng = stream("trees", x, y)
    for _ in range(6 if pen.zoom >= _DETAILED else 0):
        left, top = x + rng.uniform(4, width - 14), y + rng.uniform(4, height - 14)
        yield pen.box(left, top, 10, 10, "tree", ROUND)


def _lots(
    pen: _Pen, x: float, y: float, width: float, height: float, color: str
) -> Iterator[Layer]:
    """Two lanes that meet in the block, and the buildings between them."""
    rng = stream("lots", x, y)
    across, down = width * rng.uniform(0.35, 0.65), height * rng.uniform(0.35, 0.65)
    yield pen.box(x, y + down - 2, width, 4, "road")
    top, length = rng.choice(((0, down), (down, height - down), (0, height)))
    yield pen.box(x + across - 2, y + top, 4, length, "road")
    if pen.zoom >= _DETAILED:
        lots = product(pairwise((0, across, width)), pairwise((0, down, height)))
        for (left, right), (top, bottom) in lots:
            size = (room * rng.uniform(0.55, 1) for room in (right - left - 14, bottom - top - 14))
            yield pen.box(x + left + 7, y + top + 7, next(size), next(size), color)


def _river_y(x: float) -> float:
    river = plan()["river"]
    return float(river["middle"] + river["swing"] * sin(x / 85))


def _water(pen: _Pen) -> Iterator[Layer]:
    town, zoom = plan(), pen.zoom
    width, height = town["size"]
    yield pen.box(0, town["shore"], width, height - town["shore"], "water")
    for x, y, across, down in town["ponds"]:
        yield pen.box(x, y, across, down, "water", ROUND)
    # In pieces, so that only those in view are painted.
    breadth = town["river"]["width"]
    top = town["river"]["middle"] - town["river"]["swing"] - breadth
    for start in range(0, width, _RIVER_PIECE):
        left = start - breadth
        xs = range(start, start + _RIVER_PIECE + 1, _RIVER_STEP)
        points = tuple(((x - left) * zoom, (_river_y(x) - top) * zoom) for x in xs)
        ink = Stroke(points, breadth * zoom, pen.colors["water"])
        size = _RIVER_PIECE + 2 * breadth, 2 * (town["river"]["middle"] - top)
        yield left * zoom, top * zoom, Placed(size[0] * zoom, size[1] * zoom, ink=ink)


def _roads(pen: _Pen) -> Iterator[Layer]:
    """The other roads are the gaps between blocks."""
    town, half = plan(), _ROAD / 2
    for x in town["avenues"].values():
        yield pen.box(x - half, town["river"]["middle"] - 65, _ROAD, 130, "road")
    for x in town["piers"]:
        yield pen.box(x - half, town["shore"] - 4, _ROAD, 64, "road", 3)
    for road in town["main_roads"]:
        if road in town["avenues"]:
            length = max(town["streets"].values()) + half
            yield pen.box(town["avenues"][road] - half, 0, _ROAD, length, "main_road")
        else:
            yield pen.box(0, town["streets"][road] - half, town["size"][0], _ROAD, "main_road")


def _names(pen: _Pen, said: Callable[[str], str]) -> Iterator[list[Layer]]:
    """Each as its lines."""
    town = plan()
    for name, (x, y) in town["districts"].items():
        yield [pen.name(x, y, said(name), "district", 12 if pen.zoom >= _DETAILED else 9)]
    yield [pen.name(500, 1140, said(phrase("{town} Bay", town=town["name"])), "water_name", 13)]
    if pen.zoom < _DETAILED:
        return
    for x in (120, 668):
        yield [pen.name(x, _river_y(x), said(town["river"]["name"]), "water_name", 10)]
    for row, (name, y) in enumerate(town["streets"].items()):
        for x in (120, 445, 880) if row % 2 else (340, 670):
            yield [pen.name(x, y, said(name), "road_name", 9)]
    for column, (name, x) in enumerate(town["avenues"].items()):
        # Down the road: word by word, or in a script without spaces character by character.
        words = said(name).split()
        for y in (160, 760) if column % 2 else (335, 870):
            lines = enumerate(words if len(words) > 1 else words[0])
            yield [pen.name(x, y + n * 10 / pen.zoom, word, "road_name", 9) for n, word in lines]
