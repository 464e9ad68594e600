from collections.abc import Mapping
from typing import Protocol, runtime_checkable

from knowu_env.devices.android.adb import Adb
from knowu_env.devices.android.changes import Changes
from knowu_env.world import World


@runtime_checkable
class Bridge(Protocol):
    """Ties native apps to their slice of the world, so that what is done in them is scored."""

    @property
    def apps(self) -> Mapping[str, str]:
        """Packages by their labels. They stay enabled, and are stopped before ``write``."""

    def write(self, world: World, adb: Adb, changes: Changes) -> None:
        """At ``reset``: make the device agree with the world. Tell ``changes`` first."""

    def read(self, world: World, adb: Adb) -> None:
        """After each step: make the world agree with the device, by ``put`` and ``remove``.

        Straight after ``write`` it must change nothing. It may be repeated after a lost connection.
        """
