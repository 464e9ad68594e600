"""Screenshots as they are kept: small JPEGs, named by their content."""

import hashlib
from typing import Literal, get_args

import cv2

from knowu_env.ui.sprites import Pixels

Frames = Literal["all", "last", "none"]
FRAME_CHOICES: tuple[Frames, ...] = get_args(Frames)

_LONGEST_SIDE = 800
_QUALITY = 80


def encode_frame(screenshot: Pixels) -> tuple[str, bytes]:
    """The file's name and its bytes."""
    scale = min(1.0, _LONGEST_SIDE / max(screenshot.shape))
    reduced = cv2.resize(screenshot, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    options = [cv2.IMWRITE_JPEG_QUALITY, _QUALITY, cv2.IMWRITE_JPEG_OPTIMIZE, 1]
    jpeg = cv2.imencode(".jpg", cv2.cvtColor(reduced, cv2.COLOR_RGB2BGR), options)[1].tobytes()
    return f"{hashlib.sha256(jpeg).hexdigest()[:20]}.jpg", jpeg
