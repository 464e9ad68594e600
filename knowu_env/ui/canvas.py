"""Takes down what is to be painted, and leaves out what won't show."""

from collections.abc import Iterator

from knowu_env.ui.marks import Mark, Picture, Stamp
from knowu_env.ui.sprites import Sprite
from knowu_env.ui.theme import Rgb

Bounds = tuple[int, int, int, int]
"""Left, top, right and bottom, in pixels."""

_PANEL = 200_000  # Pixels. A smaller fill hides too little to pay for the search.


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.marks: list[Mark] = []
        """The lowest first."""
        self.clip: Bounds = (0, 0, width, height)

    def fill(self, left: int, top: int, right: int, bottom: int, color: Rgb) -> None:
        if region := self._clipped(left, top, right, bottom):
            left, top, right, bottom = region
            if (right - left) * (bottom - top) > _PANEL:
                self.marks = list(self._not_hidden_by(*region))
            self.marks.append((left, top, right, bottom, color))

    def darken(self, left: int, top: int, right: int, bottom: int, opacity: float) -> None:
        if region := self._clipped(left, top, right, bottom):
            self.marks.append((*region, opacity))

    def paste(self, picture: Picture, x: int, y: int) -> None:
        rows, order = picture.rows, picture.order
        if region := self._clipped(x, y, x + rows.shape[1] // 3, y + len(order)):
            left, top, right, bottom = region
            shown = Picture(rows[:, (left - x) * 3 : (right - x) * 3], order[top - y : bottom - y])
            self.marks.append((*region, shown))

    def stamp(self, sprite: Sprite, x: int, y: int, color: Rgb) -> None:
        cover, colors = sprite.cover, sprite.colors
        height, width = cover.shape
        left, top = x, y = x + sprite.left, y + sprite.top
        right, bottom = x + width, y + height
        x0, y0, x1, y1 = self.clip
        if not (x0 <= left < right <= x1 and y0 <= top < bottom <= y1):
            if not (region := self._clipped(left, top, right, bottom)):
                return
            left, top, right, bottom = region
            part = slice(top - y, bottom - y), slice(left - x, right - x)
            cover, colors = cover[part], None if colors is None else colors[part]
        stamp = Stamp(cover, colors, color, self._ground(left, top, right, bottom))
        self.marks.append((left, top, right, bottom, stamp))

    def _ground(self, left: int, top: int, right: int, bottom: int) -> Rgb | None:
        """The colour of the uppermost mark here, if that is a fill of all of it."""
        for x0, y0, x1, y1, content in reversed(self.marks):
            if y1 > top and y0 < bottom and x0 < right and x1 > left:
                is_whole = x0 <= left and y0 <= top and x1 >= right and y1 >= bottom
                return content if is_whole and isinstance(content, tuple) else None
        return None

    def _not_hidden_by(self, x0: int, y0: int, x1: int, y1: int) -> Iterator[Mark]:
        """A fill or a scrim that surrounds the region is cut down to the margins."""
        for mark in self.marks:
            left, top, right, bottom, content = mark
            if top >= y0 and bottom <= y1 and left >= x0 and right <= x1:
                continue
            surrounds = top <= y0 and bottom >= y1 and left <= x0 and right >= x1
            if not surrounds or isinstance(content, Stamp | Picture):
                yield mark
                continue
            margins = (
                (left, top, right, y0, content),
                (left, y0, x0, y1, content),
                (x1, y0, right, y1, content),
                (left, y1, right, bottom, content),
            )
            yield from (each for each in margins if each[0] < each[2] and each[1] < each[3])

    def _clipped(self, left: int, top: int, right: int, bottom: int) -> Bounds | None:
        # Conditions take a third of the time of min and max.
        x0, y0, x1, y1 = self.clip
        left, top = left if left > x0 else x0, top if top > y0 else y0
        right, bottom = right if right < x1 else x1, bottom if bottom < y1 else y1
        return (left, top, right, bottom) if left < right and top < bottom else None
