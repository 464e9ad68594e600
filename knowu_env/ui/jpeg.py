"""Screenshots made small enough to send or keep."""

import cv2
import numpy as np

from knowu_env.ui.sprites import Pixels


def reduced(image: Pixels, longest_side: int) -> Pixels:
    """Never enlarged."""
    scale = min(1.0, longest_side / max(image.shape))
    smaller = cv2.resize(image, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    return np.asarray(smaller, np.uint8)


def to_jpeg(image: Pixels, quality: int) -> bytes:
    options = [cv2.IMWRITE_JPEG_QUALITY, quality, cv2.IMWRITE_JPEG_OPTIMIZE, 1]
    return cv2.imencode(".jpg", cv2.cvtColor(image, cv2.COLOR_RGB2BGR), options)[1].tobytes()
