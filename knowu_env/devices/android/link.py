"""The connection to a device for the length of an episode."""

from collections.abc import Callable
from secrets import token_hex
from typing import TypeVar

from knowu_env.devices.android.adb import Adb, Disconnected
from knowu_env.devices.hosted import DEVICE_PORT
from knowu_env.errors import DeviceError

T = TypeVar("T")

_STAMP = "debug.knowu.episode"  # The shell may set such a property, and a restart forgets it.


class Link:
    def __init__(self, adb: Adb, host_port: int) -> None:
        self._adb, self._host_port = adb, host_port
        self._stamp = token_hex(8)
        adb.run("setprop", _STAMP, self._stamp)
        adb.reverse(DEVICE_PORT, host_port)

    def ensure(self) -> None:
        """The adb server may have reconnected unnoticed, and then the tunnel is gone."""
        try:
            self._check()
        except Disconnected:
            self.mend()

    def mend(self) -> None:
        self._adb.connect(self._adb.timeouts.reconnect)
        self._check()

    def surely(self, work: Callable[[], T]) -> T:
        """For work that may safely be done twice, which no gesture is."""
        try:
            return work()
        except Disconnected:
            self.mend()
            return work()

    def _check(self) -> None:
        if self._adb.run("getprop", _STAMP) != self._stamp:
            raise DeviceError(f"{self._adb.serial} has restarted in the middle of the episode.")
        self._adb.reverse(DEVICE_PORT, self._host_port)
