from typing import Protocol

from knowu_env.actions import Action
from knowu_env.devices.elements import Element
from knowu_env.ui.sprites import Pixels
from knowu_env.world import World


class Device(Protocol):
    """Shows a world, and changes it as gestures say. Any method may raise ``DeviceError``."""

    def reset(self, world: World) -> None:
        """Show this world from the home screen."""

    def perform(self, action: Action) -> None:
        """Anything but ``ask_user`` and ``finish``. May raise ``ActionRefused``."""

    def screenshot(self) -> Pixels:
        """A new array each time."""

    def windows(self) -> tuple[Element, ...]:
        """The root of each window, the top screen's first and the uppermost last."""

    def confirmations(self) -> list[World]:
        """The worlds that confirming what is ready on the screen would give. It changes nothing."""

    def close(self) -> None: ...
