"""The widgets that draw: text, icons, emoji and lines."""

from dataclasses import KW_ONLY, dataclass
from functools import lru_cache
from typing import Literal

from knowu_env.i18n import say
from knowu_env.ui.display import Dyed, Glyphs, Ink, Stroke, Symbol
from knowu_env.ui.layout import Meaning, Pass, Placed, Widget
from knowu_env.ui.theme import Color, Rgb
from knowu_env.ui.typeface import face_for, has_wide
from knowu_env.ui.wrapping import Line, measure, wrap

Style = Literal["display", "headline", "title", "subtitle", "body", "detail", "label", "caption"]

_STYLES: dict[Style, tuple[float, bool]] = {  # Size, and whether it is bold.
    "display": (44, False),
    "headline": (26, False),
    "title": (22, False),
    "subtitle": (16, True),
    "body": (16, False),
    "detail": (14, False),
    "label": (14, True),
    "caption": (12, False),
}
_WIDEST = 10_000  # Stands in for the endless room inside a sideways scroll.


def line_pitch(size: float) -> int:
    return round(size * (1.4 if size < 22 else 1.22))


def _size_to_fill(text: str, width: float, face: str) -> float:
    return int(4 * min(width, _WIDEST) / (measure(text, face) or 1)) / 4


@dataclass(slots=True)
class Text(Widget):
    text: str
    style: Style = "body"
    color: Color = "on_surface"
    _: KW_ONLY
    lines: int | None = None
    """Cut it with an ellipsis after this many lines."""
    bold: bool | None = None
    align: float = 0
    size: float | None = None
    """A size in dp that ignores the font scale, for text inside a shape of fixed size."""
    shrink: bool = False
    """Keep to one line by getting smaller, as the label of a tab does."""

    def layout(self, pass_: Pass, width: float, height: float) -> Placed:
        text = say(self.text)
        face, size = self.font(pass_, text)
        if self.shrink:
            size = max(1, min(size, _size_to_fill(text, width, face)))
        elif "@" in text and " " not in text and not has_wide(text):
            # Large text must not break an address.
            size = min(size, max(_STYLES[self.style][0], _size_to_fill(text, width, face)))
        color = pass_.theme.rgb(self.color)
        placed = _wrapped(text, face, size, width, self.lines, color, self.align)
        if len(placed.children) > 1 and text.isalpha() and text.isascii() and len(text) < 16:
            pass_.overflows.append(f"The word {text!r}")
        return placed

    def font(self, pass_: Pass, shown: str = "") -> tuple[str, float]:
        """``shown`` is its text in the current language, where that is known already."""
        size, bold = _STYLES[self.style]
        face = face_for(shown or say(self.text), bold if self.bold is None else self.bold)
        return face, self.size or pass_.theme.text_size(size)

    def place(self, pass_: Pass, lines: tuple[Line, ...], face: str, size: float) -> Placed:
        return _place(lines, face, size, pass_.theme.rgb(self.color), self.align)


@lru_cache(maxsize=512)
def _wrapped(
    text: str, face: str, size: float, width: float, limit: int | None, color: Rgb, align: float
) -> Placed:
    placed = _place(wrap(text, face, width / size, limit), face, size, color, align)
    if len(placed.children) == 1:  # As most are, and one box is quicker to walk than two.
        _, _, placed = placed.children[0]
    placed.meaning = Meaning("TextView", text) if text else None
    return placed


def _place(lines: tuple[Line, ...], face: str, size: float, color: Rgb, align: float) -> Placed:
    pitch = line_pitch(size)
    width = max([line.width for line in lines]) * size
    children = [
        (
            (width - line.width * size) * align,
            row * pitch,
            Placed(line.width * size, pitch, (), Glyphs(line.text, face, size, color)),
        )
        for row, line in enumerate(lines)
    ]
    return Placed(width, pitch * len(lines), children)


@dataclass(slots=True)
class Icon(Widget):
    name: str
    """From Material Icons."""
    color: Color = "muted"
    size: float = 24
    filled: bool = False

    def layout(self, pass_: Pass, width: float, height: float) -> Placed:
        return _icon(self.name, self.filled, pass_.theme.rgb(self.color), self.size)


@lru_cache(maxsize=256)
def _icon(name: str, filled: bool, color: Rgb, size: float) -> Placed:
    return Placed(size, size, ink=Symbol(name, filled, color))


@dataclass(slots=True)
class Emoji(Widget):
    """An emoji as a picture: it has a fixed size, and is not text in the UI tree."""

    emoji: str
    size: float
    dye: Color | None = None
    """Takes the place of its own colours."""

    def layout(self, pass_: Pass, width: float, height: float) -> Placed:
        em = self.size / max(1.2, measure(self.emoji, "regular"))
        if self.dye:
            return Placed(self.size, self.size, ink=Dyed(self.emoji, em, pass_.theme.rgb(self.dye)))
        glyphs = Glyphs(self.emoji, "regular", em, pass_.theme.rgb("on_surface"))
        return Placed(self.size, self.size, ink=glyphs)


@dataclass(slots=True)
class Polyline(Widget):
    """A line through points measured from the widget's top left corner."""

    points: tuple[tuple[float, float], ...]
    color: Color = "primary"
    thickness: float = 2

    def layout(self, pass_: Pass, width: float, height: float) -> Placed:
        right, bottom = (max(1, *values) for values in zip(*self.points, strict=True))
        stroke = Stroke(self.points, self.thickness, pass_.theme.rgb(self.color))
        return Placed(right, bottom, ink=stroke)


@dataclass(slots=True)
class Painted(Widget):
    """Fills its room with one ink."""

    ink: Ink

    def layout(self, pass_: Pass, width: float, height: float) -> Placed:
        return Placed(width, height, ink=self.ink)
