"""Filling and blending pixels, fast."""

from functools import lru_cache
from typing import cast

import cv2
import numpy as np

from knowu_env.ui.sprites import Pixels, Sprite
from knowu_env.ui.theme import Rgb

Bounds = tuple[int, int, int, int]
"""Left, top, right and bottom, in pixels."""


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.pixels: Pixels = np.empty((height, width, 3), np.uint8)
        self.clip: Bounds = (0, 0, width, height)
        self._width = width
        # Assigning whole rows of bytes is some fifty times faster than broadcasting a colour.
        self._rows = self.pixels.reshape(height, width * 3)

    def fill(self, left: int, top: int, right: int, bottom: int, color: Rgb) -> None:
        if region := self._clipped(left, top, right, bottom):
            left, top, right, bottom = region
            row = _row(bytes(color), self._width)
            self._rows[top:bottom, left * 3 : right * 3] = row[: (right - left) * 3]

    def darken(self, left: int, top: int, right: int, bottom: int, opacity: float) -> None:
        if region := self._clipped(left, top, right, bottom):
            left, top, right, bottom = region
            rows = self._rows[top:bottom, left * 3 : right * 3]
            cv2.convertScaleAbs(rows, rows, 1 - opacity)

    def paste(self, image: Pixels, x: int, y: int) -> None:
        if region := self._clipped(x, y, x + image.shape[1], y + image.shape[0]):
            left, top, right, bottom = region
            self.pixels[top:bottom, left:right] = image[top - y : bottom - y, left - x : right - x]

    def stamp(self, sprite: Sprite, x: int, y: int, color: Rgb) -> None:
        x, y = x + sprite.left, y + sprite.top
        height, width = sprite.cover.shape
        region = self._clipped(x, y, x + width, y + height)
        if region is None:
            return
        left, top, right, bottom = region
        target = self._rows[top:bottom, left * 3 : right * 3]
        part = slice(top - y, bottom - y), slice((left - x) * 3, (right - x) * 3)
        beneath = target.tobytes()
        # Nearly everything lies on one flat colour, where the result can be remembered.
        if beneath[3:] == beneath[:-3]:
            target[:] = _over_flat(sprite, color, beneath[:3])[part]
        else:
            ink, clear = _layers(sprite, color)
            target[:] = _blend(target, ink[part], clear[part])

    def _clipped(self, left: int, top: int, right: int, bottom: int) -> Bounds | None:
        clip = self.clip
        left, top = max(left, clip[0]), max(top, clip[1])
        right, bottom = min(right, clip[2]), min(bottom, clip[3])
        return (left, top, right, bottom) if left < right and top < bottom else None


@lru_cache(maxsize=128)
def _row(color: bytes, width: int) -> Pixels:
    return np.frombuffer(color * width, np.uint8)


@lru_cache(maxsize=192)
def _over_flat(sprite: Sprite, color: Rgb, background: bytes) -> Pixels:
    return _blend(_flat(background, sprite), *_layers.__wrapped__(sprite, color))


@lru_cache(maxsize=32)
def _layers(sprite: Sprite, color: Rgb) -> tuple[Pixels, Pixels]:
    """The premultiplied ink, and how much shows through it, as rows of bytes."""
    height = sprite.cover.shape[0]
    cover = cast(Pixels, cv2.merge([sprite.cover] * 3)).reshape(height, -1)
    if sprite.colors is not None:
        return sprite.colors.reshape(height, -1), ~cover
    return cast(Pixels, cv2.multiply(_flat(bytes(color), sprite), cover, scale=1 / 255)), ~cover


def _flat(color: bytes, sprite: Sprite) -> Pixels:
    return np.frombuffer(color * sprite.cover.size, np.uint8).reshape(sprite.cover.shape[0], -1)


def _blend(beneath: Pixels, ink: Pixels, clear: Pixels) -> Pixels:
    return cast(Pixels, cv2.add(cv2.multiply(beneath, clear, scale=1 / 255), ink))
