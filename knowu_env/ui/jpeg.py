"""Screenshots made small enough to send or keep."""

from typing import cast

import cv2

from knowu_env.ui.buffers import ImagePool
from knowu_env.ui.sprites import Pixels

_pool = ImagePool(spares=3)  # A half, the reduced image, and that in OpenCV's order of colours.


def reduced(image: Pixels, longest_side: int) -> Pixels:
    """Never enlarged. Every pixel counts towards the result, so no thin line is lost."""
    scale = min(1.0, longest_side / max(image.shape))
    height, width = (max(1, round(side * scale)) for side in image.shape[:2])
    # OpenCV averages areas some ten times faster by halves than by any other ratio.
    while image.shape[0] >= 2 * height and image.shape[1] >= 2 * width:
        half = _pool.blank(round(image.shape[1] / 2), round(image.shape[0] / 2))
        image = cast(Pixels, cv2.resize(image, None, half, 0.5, 0.5, cv2.INTER_AREA))
    smaller = _pool.blank(width, height)
    return cast(Pixels, cv2.resize(image, (width, height), smaller, interpolation=cv2.INTER_LINEAR))


def to_jpeg(image: Pixels, quality: int) -> bytes:
    bgr = cv2.cvtColor(image, cv2.COLOR_RGB2BGR, _pool.blank(image.shape[1], image.shape[0]))
    return cv2.imencode(".jpg", bgr, [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()
