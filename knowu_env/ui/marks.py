"""Marks are rectangles of pixels with what goes into them. This fills and blends them, fast."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, pairwise
from typing import Any, Self

import cv2
import numpy as np
from numpy.typing import NDArray

from knowu_env.ui.sprites import Pixels
from knowu_env.ui.theme import Rgb

_BLACK = bytes(3)
_LARGEST_BLEND = 60_000  # Pixels at a time, or the heap keeps room for megabytes of scratch.
_LEVELS = np.arange(256, dtype=np.uint8).repeat(4).reshape(256, 4)


@dataclass(slots=True)
class Picture:
    """An opaque image that holds each run of equal rows once."""

    rows: Pixels
    order: NDArray[np.intp]
    """Which of the rows each line shows."""

    @classmethod
    def of(cls, image: Pixels) -> Self:
        rows = image.reshape(len(image), -1)
        is_new = np.array(
            [a != b for a, b in pairwise(chain([b""], map(np.ndarray.tobytes, rows)))]
        )
        return cls(rows[is_new], is_new.cumsum() - 1)


@dataclass(slots=True)
class Stamp:
    cover: Pixels
    colors: Pixels | None
    """As a sprite's, like ``cover``."""
    color: Rgb
    ground: Rgb | None
    """The one colour beneath it, where that is known."""


Mark = tuple[int, int, int, int, Rgb | float | Picture | Stamp]
"""Left, top, right and bottom in pixels, and what fills them. A number is a scrim's opacity."""


def draw(marks: Iterable[Mark], pixels: Pixels) -> None:
    height, width, _ = pixels.shape
    # Assigning whole rows of bytes is some fifty times faster than broadcasting a colour.
    rows = pixels.reshape(height, width * 3)
    for left, top, right, bottom, content in marks:
        if isinstance(content, Stamp):
            _stamp(pixels[top:bottom, left:right], content)
            continue
        target = rows[top:bottom, left * 3 : right * 3]
        if isinstance(content, Picture):
            # In its default mode, take writes to a copy first.
            content.rows.take(content.order, axis=0, out=target, mode="clip")
        elif isinstance(content, tuple):
            target[:] = _row(content, width)[: (right - left) * 3]
        else:
            cv2.convertScaleAbs(target, target, 1 - content)


def _stamp(target: Pixels, stamp: Stamp) -> None:
    cover, colors, color, ground = stamp.cover, stamp.colors, stamp.color, stamp.ground
    if cover.size > _LARGEST_BLEND and (middle := len(cover) // 2):
        for rows in (slice(middle), slice(middle, None)):
            half = Stamp(cover[rows], None if colors is None else colors[rows], color, ground)
            _stamp(target[rows], half)
        return
    if colors is None:
        # Nearly everything lies on one flat colour, where a table gives the result.
        if flat := bytes(ground) if ground else _one_color(target):
            _look_up(cover, _table(color, flat), target)
            return
        colors = _look_up(cover, _table(color, _BLACK), None)
    clear = cv2.cvtColor(~cover, cv2.COLOR_GRAY2RGB)
    cv2.add(cv2.multiply(target, clear, clear, 1 / 255), colors, target)


def _one_color(pixels: Pixels) -> bytes | None:
    run = pixels.tobytes()
    return run[:3] if run.startswith(memoryview(run)[3:]) else None


@lru_cache(maxsize=64)
def _row(color: Rgb, width: int) -> Pixels:
    return np.frombuffer(bytes(color) * width, np.uint8)


@lru_cache(maxsize=256)
def _table(color: Rgb, background: bytes) -> NDArray[np.int32]:
    """The blend at each opacity. OpenCV looks up one padded pixel far faster than three bytes."""

    def share(rgb: bytes, levels: Pixels) -> Any:
        flat = np.frombuffer((rgb + b"\0") * 256, np.uint8).reshape(256, 4)
        return cv2.multiply(flat, levels, scale=1 / 255)

    blend = cv2.add(share(background, ~_LEVELS), share(bytes(color), _LEVELS))
    return np.asarray(blend).view(np.int32)


def _look_up(cover: Pixels, table: NDArray[np.int32], target: Pixels | None) -> Any:
    padded = cv2.LUT(cover, table)[:, :, None].view(np.uint8)
    return cv2.cvtColor(padded, cv2.COLOR_RGBA2RGB, target)
