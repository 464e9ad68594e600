"""Rasterized text, icons and emoji, in pixels. Every cache is bounded and changes no pixel."""

from functools import lru_cache
from math import ceil
from typing import Any

import cv2
import numpy as np
import uharfbuzz as hb

from knowu_env.ui.caching import kept
from knowu_env.ui.sprites import BLANK, Pixels, Sprite, bytes_in, merge
from knowu_env.ui.theme import Rgb
from knowu_env.ui.typeface import font, icon_glyph, pieces, shape

_SHADING = 0.7
_ABOVE, _BELOW = 0.9, 0.24  # Ems from the baseline, between which nearly every glyph lies.


_Slug = tuple[bytes, int, int, int]
"""A glyph stored column by column, in a band of one height, so that joining bytes sets it.

Then come where it starts, in bytes from the pen, and its top and bottom in the band.
"""


@kept(1.5, bytes_in)
def line(text: str, face: str, size: float) -> tuple[Sprite, ...]:
    """The letters as one sprite, then each emoji. The origin is the start of the baseline."""
    size = round(size, 2)
    above, height = _band(size)
    places: list[int] = []
    slugs: list[_Slug] = []
    others: list[tuple[Sprite, int, int]] = []
    emoji: list[Sprite] = []
    pen = 0.0
    for piece in pieces(text):
        glyphs, width = shape(piece, face)
        start = round(pen)
        for name, id, x, y in glyphs if piece != " " else ():
            if name == "emoji":
                picture = _emoji(id, size)
                left = picture.left + round(pen + x * size)
                emoji.append(Sprite(picture.cover, left, picture.top, picture.colors))
                continue
            quarters = round(x * size * 4)
            left, quarter = start + (quarters >> 2), quarters & 3
            if not y and (slug := _slug(name, id, size, quarter)):
                places.append(left * height + slug[1])
                slugs.append(slug)
            else:
                others.append((_glyph(name, id, size, quarter), left, -round(y * size)))
        pen += width * size
    letters = _set(slugs, places, above, height) if slugs else BLANK
    return (merge([(letters, 0, 0), *others]) if others else letters, *emoji)


@kept(0.5, bytes_in)
def dyed(emoji: str, size: float, color: Rgb) -> Sprite:
    """Its middle tone becomes the colour, and its light and shade stay."""
    picture = line(emoji, "regular", size)[-1]
    if picture.colors is None:
        return picture
    cover = picture.cover[:, :, None] / 255
    light = picture.colors.mean(axis=2, keepdims=True) / np.maximum(cover, 1 / 255)
    shade = _SHADING * (light - np.median(light[cover > 0.5]))
    colors = np.clip(np.add(color, shade), 0, 255) * cover
    return Sprite(picture.cover, picture.left, picture.top, colors.astype(np.uint8))


@kept(1, bytes_in)
def icon(name: str, filled: bool, size: int) -> Sprite:
    """The origin is the lower left corner of the icon's square."""
    face, id, _, _ = icon_glyph(name, filled)
    glyph = _glyph(face, id, size, 0)
    return Sprite(glyph.cover.copy(), glyph.left, glyph.top)  # OpenCV would, at every use.


def _band(size: float) -> tuple[int, int]:
    """Its rows above the baseline, and all its rows."""
    above = ceil(size * _ABOVE)
    return above, above + ceil(size * _BELOW)


def _set(slugs: list[_Slug], places: list[int], above: int, height: int) -> Sprite:
    """Each goes on the first layer where it overlaps no other, and the most opaque layer wins."""
    glyphs, _, tops, bottoms = zip(*slugs, strict=True)
    start = min(places)
    layers = [bytearray()]
    for at, columns in zip(places, glyphs, strict=True):
        at -= start
        for layer in layers:
            if (gap := at - len(layer)) >= 0:
                break
        else:
            layers.append(layer := bytearray())
            gap = at
        if gap:
            layer += bytes(gap)
        layer += columns
    whole, *shorter = [np.frombuffer(x, np.uint8) for x in sorted(layers, key=len, reverse=True)]
    for each in shorter:
        np.maximum(beneath := whole[: each.size], each, out=beneath)
    top = min(tops)
    cover = cv2.transpose(whole.reshape(-1, height)[:, top : max(bottoms)])
    return Sprite(np.asarray(cover, np.uint8), start // height, top - above)


@lru_cache(maxsize=3072)
def _slug(face: str, id: int, size: float, quarter: int) -> _Slug | None:
    """None for a glyph that is blank, or reaches out of the band."""
    glyph, (above, height) = _glyph(face, id, size, quarter), _band(size)
    rows, columns = glyph.cover.shape
    top = above + glyph.top
    if not glyph.cover.size or top < 0 or top + rows > height:
        return None
    band = np.zeros((columns, height), np.uint8)
    band[:, top : top + rows] = glyph.cover.T
    return band.tobytes(), glyph.left * height, top, top + rows


def _glyph(face: str, id: int, size: float, quarter: int) -> Sprite:
    outlines = font(face)
    scale = size / outlines.face.upem
    pen = hb.RasterDraw()
    pen.transform = (scale, 0, 0, scale, quarter / 4, 0)
    pen.draw_glyph(outlines, id)
    image = pen.render()
    return BLANK if image is None else Sprite(*_upright(image, 1))


def _emoji(id: int, size: float) -> Sprite:
    emoji = font("emoji")
    scale = size / emoji.face.upem
    brush = hb.RasterPaint()
    brush.transform = (scale, 0, 0, scale, 0, 0)
    extents = emoji.get_glyph_extents(id)
    if extents is None or not brush.set_glyph_extents(extents):
        return BLANK
    brush.paint_glyph(emoji, id)
    rows, left, top = _upright(brush.render(), 4)
    bgra = rows.reshape(len(rows), -1, 4)
    colors = np.asarray(cv2.cvtColor(bgra, cv2.COLOR_BGRA2RGB), np.uint8)
    return Sprite(bgra[:, :, 3].copy(), left, top, colors)


def _upright(image: Any, channels: int) -> tuple[Pixels, int, int]:
    """HarfBuzz stores the bottom row first, and measures y upwards."""
    x, y, width, height, stride = image.extents
    rows = np.ndarray((height, stride), np.uint8, image.buffer)
    return rows[::-1, : width * channels], x, -y - height
