"""Rasterized shapes, in pixels. Every cache is bounded and changes no pixel."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from knowu_env.ui.caching import kept

Pixels = NDArray[np.uint8]


@dataclass(eq=False, slots=True)
class Sprite:
    cover: Pixels
    """Opacity, height × width."""
    left: int = 0
    """From the point at which it is stamped, like ``top``."""
    top: int = 0
    colors: Pixels | None = None
    """Premultiplied RGB, for emoji. Other sprites take the colour that they are stamped in."""


BLANK = Sprite(np.zeros((0, 0), np.uint8))


def bytes_in(made: Sprite | tuple[Sprite, ...]) -> int:
    sprites = made if isinstance(made, tuple) else (made,)
    return sum([each.cover.size * (1 if each.colors is None else 4) for each in sprites])


@kept(0.5, bytes_in)
def rounded(width: int, height: int, radius: int, border: int = 0) -> Sprite:
    """A rounded rectangle, or with ``border`` only its outline."""
    corner = _corner(*_varying(width, height, max(radius, border)), radius, border)
    return Sprite(_unfolded(corner, width, height))


@kept(0.5, bytes_in)
def corners(radius: int, border: int) -> tuple[Sprite, ...]:
    """Top left, top right, bottom left and bottom right."""
    corner = _corner(radius, radius, radius, border)
    return tuple(Sprite(corner[::down, ::across].copy()) for down in (1, -1) for across in (1, -1))


@kept(0.5, bytes_in)
def shadow(width: int, height: int, radius: int, blur: int, hollow: bool) -> tuple[Sprite, ...]:
    """A ``hollow`` one leaves out most of what the filled shape will hide."""
    distance = _distance(*_varying(width, height, max(radius, blur)), radius, margin=blur)
    fade = np.clip((blur - distance) / (2 * blur), 0, 1)
    corner = _to_bytes(0.3 * fade * fade * (3 - 2 * fade))
    cover = _unfolded(corner, width + 2 * blur, height + 2 * blur)
    left, top = -blur, -blur + blur // 3
    if not hollow:
        return (Sprite(cover, left, top),)
    upper, lower = radius - top, height - radius - top
    return (
        Sprite(cover[:upper].copy(), left, top),
        Sprite(cover[upper:lower, :blur].copy(), left, radius),
        Sprite(cover[upper:lower, -blur:].copy(), width, radius),
        Sprite(cover[lower:].copy(), left, height - radius),
    )


@kept(0.5, bytes_in)
def stroke(points: tuple[tuple[float, float], ...], width: float) -> Sprite:
    segments = []
    for (x0, y0), (x1, y1) in pairwise(points):
        left, top = int(min(x0, x1) - width), int(min(y0, y1) - width)
        x = np.arange(left, max(x0, x1) + width + 1, dtype=np.float32)[None, :] + 0.5 - x0
        y = np.arange(top, max(y0, y1) + width + 1, dtype=np.float32)[:, None] + 0.5 - y0
        dx, dy = x1 - x0, y1 - y0
        along = np.clip((x * dx + y * dy) / (dx * dx + dy * dy or 1), 0, 1)
        distance = np.sqrt((x - along * dx) ** 2 + (y - along * dy) ** 2)
        segments.append((Sprite(_to_bytes(np.clip(width / 2 + 0.5 - distance, 0, 1))), left, top))
    return merge(segments)


def _varying(width: int, height: int, reach: int) -> tuple[int, int]:
    """The size of a shape's corner, beyond which it is constant or a mirror image."""
    return min((width + 1) // 2, reach + 1), min((height + 1) // 2, reach + 1)


@kept(0.3, np.size)
def _corner(width: int, height: int, radius: int, border: int) -> Pixels:
    inside = 0.5 - _distance(width, height, radius)
    cover = np.clip(inside, 0, 1)
    if border:
        cover -= np.clip(inside - border, 0, 1)
    return _to_bytes(cover)


def _unfolded(corner: Pixels, width: int, height: int) -> Pixels:
    """Mirrors a top left corner, and repeats its last column and row in between."""
    rows, columns = corner.shape
    wide = np.empty((rows, width), np.uint8)
    wide[:, :columns], wide[:, columns:] = corner, corner[:, -1:]
    wide[:, width - columns :] = corner[:, ::-1]
    lines = np.arange(height)
    return wide.take(np.minimum(lines, lines[::-1]), axis=0, mode="clip")


def _distance(width: int, height: int, radius: int, margin: int = 0) -> NDArray[np.float32]:
    """How far each pixel's centre lies outside a rounded top left corner; negative inside."""

    def beyond_core(length: int) -> NDArray[np.float32]:
        return np.float32(radius - 0.5) - np.arange(-margin, length, dtype=np.float32)

    x, y = beyond_core(width)[None, :], beyond_core(height)[:, None]
    distance: NDArray[np.float32] = np.sqrt(np.maximum(x, 0) ** 2 + np.maximum(y, 0) ** 2)
    distance += np.maximum(np.minimum(x, 0), np.minimum(y, 0))
    distance -= radius
    return distance


def _to_bytes(cover: NDArray[np.floating[Any]]) -> Pixels:
    return (cover * 255 + 0.5).astype(np.uint8)


def merge(parts: list[tuple[Sprite, int, int]]) -> Sprite:
    placed = [(s.cover, x + s.left, y + s.top) for s, x, y in parts if s.cover.size]
    if not placed:
        return BLANK
    left = min(x for _, x, _ in placed)
    top = min(y for _, _, y in placed)
    right = max(x + cover.shape[1] for cover, x, _ in placed)
    bottom = max(y + cover.shape[0] for cover, _, y in placed)
    merged = np.zeros((bottom - top, right - left), np.uint8)
    for cover, x, y in placed:
        region = merged[y - top : y - top + cover.shape[0], x - left : x - left + cover.shape[1]]
        np.maximum(region, cover, out=region)
    return Sprite(merged, left, top)
