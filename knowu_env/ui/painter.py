"""Turns a display list into a screenshot."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from knowu_env.ui import lettering, sprites
from knowu_env.ui.buffers import blank_image
from knowu_env.ui.canvas import Bounds, Canvas
from knowu_env.ui.display import (
    Dyed,
    Fill,
    Glyphs,
    Ink,
    Operation,
    Rect,
    Scrim,
    Stroke,
    Symbol,
    Thumbnail,
    Tile,
    Wallpaper,
)
from knowu_env.ui.marks import Mark, Picture, draw
from knowu_env.ui.sprites import Pixels
from knowu_env.ui.theme import Rgb

_BASELINE = 0.345  # Ems below the middle of a line: half of Roboto's capital height, near enough.
_SHADOW_BLUR = 6
_LARGEST_SPRITE = 40_000  # Pixels. Larger shapes are four corners and plain fills.


def paint(operations: Iterable[Operation], width: int, height: int, scale: float) -> Pixels:
    """A new RGB image, at ``scale`` pixels to a dp. The first operation must cover all of it."""
    marks = _marks(operations, width, height, scale)  # First, since a tile borrows a frame.
    draw(marks, image := blank_image(width, height))
    return image


def _marks(operations: Iterable[Operation], width: int, height: int, scale: float) -> list[Mark]:
    canvas = Canvas(width, height)
    clip = None
    for ink, rect, next_clip in operations:
        if next_clip is not clip:
            clip = next_clip
            left, top, right, bottom = to_pixels(clip, scale)
            canvas.clip = max(left, 0), max(top, 0), min(right, width), min(bottom, height)
        x0, y0, x1, y1 = rect
        left = round(x0 * scale)
        # Nearly all operations are of three kinds, for which ``match`` is too slow.
        if type(ink) is Glyphs:
            text, face, size, color = ink
            baseline = _baseline(y0, y1, size, scale)
            for sprite in lettering.line(text, face, size * scale):
                canvas.stamp(sprite, left, baseline, color)
        elif type(ink) is Fill:
            bounds = left, round(y0 * scale), round(x1 * scale), round(y1 * scale)
            _fill(canvas, ink, bounds, scale)
        elif type(ink) is Symbol:
            name, filled, color = ink
            sprite = lettering.icon(name, filled, round((x1 - x0) * scale))
            canvas.stamp(sprite, left, round(y1 * scale), color)
        else:
            _paint_other(canvas, ink, rect, scale)
    return canvas.marks


def _paint_other(canvas: Canvas, ink: Ink, rect: Rect, scale: float) -> None:
    left, top, right, bottom = bounds = to_pixels(rect, scale)
    match ink:
        case Dyed(emoji, size, color):
            sprite = lettering.dyed(emoji, size * scale, color)
            canvas.stamp(sprite, left, _baseline(rect.top, rect.bottom, size, scale), color)
        case Stroke(points, thickness, color):
            scaled = tuple((x * scale, y * scale) for x, y in points)
            canvas.stamp(sprites.stroke(scaled, thickness * scale), left, top, color)
        case Scrim(opacity):
            canvas.darken(*bounds, opacity)
        case Wallpaper(dark):
            canvas.paste(_wallpaper(right - left, bottom - top), left, top)
            if dark:
                canvas.darken(*bounds, 0.5)
        case Thumbnail():
            _thumbnail(canvas, ink, bounds, scale)
        case Tile():
            canvas.paste(_tile(ink, bounds, scale), left, top)


def to_pixels(rect: Rect, scale: float) -> Bounds:
    left, top, right, bottom = rect
    return round(left * scale), round(top * scale), round(right * scale), round(bottom * scale)


def _baseline(top: float, bottom: float, size: float, scale: float) -> int:
    return round(((top + bottom) / 2 + size * _BASELINE) * scale)


def _fill(canvas: Canvas, ink: Fill, bounds: Bounds, scale: float) -> None:
    left, top, right, bottom = bounds
    width, height = right - left, bottom - top
    if width <= 0 or height <= 0:
        return
    radius = min(round(ink.radius * scale), width // 2, height // 2)
    if ink.shadow:
        blur = max(1, round(_SHADOW_BLUR * scale))
        for sprite in sprites.shadow(width, height, radius, blur, bool(ink.color)):
            canvas.stamp(sprite, left, top, (0, 0, 0))
    if ink.color:
        _rounded(canvas, bounds, radius, 0, ink.color)
    if ink.border:
        _rounded(canvas, bounds, radius, max(1, round(ink.border_width * scale)), ink.border)


def _rounded(canvas: Canvas, bounds: Bounds, radius: int, border: int, color: Rgb) -> None:
    left, top, right, bottom = bounds
    width, height = right - left, bottom - top
    if not radius and not border:
        canvas.fill(*bounds, color)
        return
    if width * height <= _LARGEST_SPRITE:
        canvas.stamp(sprites.rounded(width, height, radius, border), left, top, color)
        return
    origins = [(x, y) for y in (top, bottom - radius) for x in (left, right - radius)]
    for corner, (x, y) in zip(sprites.corners(radius, border), origins, strict=True):
        canvas.stamp(corner, x, y, color)
    band = border or radius
    canvas.fill(left + radius, top, right - radius, top + band, color)
    canvas.fill(left + radius, bottom - band, right - radius, bottom, color)
    if border:
        canvas.fill(left, top + radius, left + border, bottom - radius, color)
        canvas.fill(right - border, top + radius, right, bottom - radius, color)
    else:
        canvas.fill(left, top + radius, right, bottom - radius, color)


def _thumbnail(canvas: Canvas, ink: Thumbnail, bounds: Bounds, scale: float) -> None:
    left, top, right, bottom = bounds
    width, height = right - left, bottom - top
    # Rounding changes the shape a little, and a row left unpainted would hold stray memory.
    shrink = max(width / ink.width, height / ink.operations[0].rect.height)
    image = np.empty((height, width, 3), np.uint8)
    draw(_marks(ink.operations, width, height, shrink), image)
    cover = sprites.rounded(width, height, round(ink.radius * scale)).cover
    colors = (image * cover[:, :, None].astype(np.uint16) // 255).astype(np.uint8)
    canvas.stamp(sprites.Sprite(cover, colors=colors), left, top, (0, 0, 0))


@lru_cache(maxsize=2)
def _tile(tile: Tile, bounds: Bounds, scale: float) -> Picture:
    left, top, right, bottom = bounds
    return Picture.of(paint(tile.operations, right, bottom, scale)[top:, left:])


@lru_cache(maxsize=2)
def _wallpaper(width: int, height: int) -> Picture:
    """A dusk sky over three ranges of hills."""
    sky = np.linspace((44, 58, 130), (226, 138, 140), height)
    canvas = Canvas(width, height)
    for y, color in enumerate(sky.astype(np.uint8).tolist()):
        canvas.fill(0, y, width, y + 1, tuple(color))
    across = np.linspace(0, 1, width, dtype=np.float32)
    for level, phase, hill in (
        (0.60, 0.5, (104, 80, 146)),
        (0.68, 2.9, (72, 60, 124)),
        (0.77, 4.6, (44, 42, 96)),
    ):
        ridge = (level + 0.03 * np.sin(across * 5 + phase)) * height
        top, bottom = int(ridge.min()), int(ridge.max()) + 2
        cover = np.clip(np.arange(top, bottom, dtype=np.float32)[:, None] - ridge, 0, 1)
        canvas.stamp(sprites.Sprite((cover * 255).astype(np.uint8)), 0, top, hill)
        canvas.fill(0, bottom, width, height, hill)
    draw(canvas.marks, image := blank_image(width, height))
    return Picture.of(image)
