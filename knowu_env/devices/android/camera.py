"""Screenshots that are whole, and of a screen that has come to rest."""

from collections.abc import Callable
from typing import cast

import cv2
import numpy as np

from knowu_env.devices.android.adb import Adb, CommandFailed
from knowu_env.devices.android.waiting import attempts
from knowu_env.errors import DeviceError
from knowu_env.ui.sprites import Pixels

_PNG_START, _PNG_END = b"\x89PNG\r\n\x1a\n", b"IEND\xaeB`\x82"
_FAINT = 16  # A difference in one channel that doesn't count.
_SPECK = 0.0003  # A share of the screen: more than a caret, and less than a checkbox.


def decode(printed: bytes) -> Pixels | None:
    """None if it is torn or all black. ``screencap`` may print warnings around its PNG."""
    start, end = printed.find(_PNG_START), printed.rfind(_PNG_END)
    if not 0 <= start < end:
        return None
    png = np.frombuffer(printed[start : end + len(_PNG_END)], np.uint8)
    pixels = cv2.imdecode(png, cv2.IMREAD_COLOR)
    if pixels is None or not pixels.any():
        return None
    return cast(Pixels, cv2.cvtColor(pixels, cv2.COLOR_BGR2RGB))


def look_alike(one: Pixels, other: Pixels) -> bool:
    if one is other or one.shape != other.shape:
        return one is other
    return int(np.count_nonzero(cv2.absdiff(one, other) > _FAINT)) <= _SPECK * one.size


def scaled(pixels: Pixels, size: tuple[int, int]) -> Pixels:
    """Always a new array."""
    return cast(Pixels, cv2.resize(pixels, size, interpolation=cv2.INTER_AREA))


class Camera:
    def __init__(self, adb: Adb) -> None:
        self._adb = adb
        self._printed = b""
        self._pixels: Pixels | None = None

    def capture(self) -> Pixels:
        """At the device's own size. The array is shared, so don't write to it."""
        for _ in attempts(self._adb.timeouts.effect):
            try:
                printed = self._adb.read_bytes("screencap", "-p")
            except CommandFailed as failure:
                reason = str(failure)
                continue
            if printed != self._printed:
                self._printed, self._pixels = printed, decode(printed)
            if self._pixels is not None:
                return self._pixels
            reason = "Each was torn or all black. Try another -gpu mode of the emulator."
        raise DeviceError(f"{self._adb.serial} gives no screenshot. {reason}")

    def settled(self, wait_for_page: Callable[[], None]) -> Pixels:
        """The second of two that look alike, or the latest if the screen never rests."""
        wait_for_page()
        latest = self.capture()
        for _ in attempts(self._adb.timeouts.settle):
            wait_for_page()
            earlier, latest = latest, self.capture()
            if look_alike(earlier, latest):
                break
        return latest
