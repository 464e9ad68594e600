from collections.abc import Sequence
from typing import TYPE_CHECKING

from knowu_env.devices.device import Device
from knowu_env.devices.embedded import EmbeddedDevice
from knowu_env.errors import InvalidInput, unknown

if TYPE_CHECKING:
    from knowu_env.devices.android import Bridge


def open_device(
    device: str | Device, screen_size: tuple[int, int], bridges: "Sequence[Bridge]" = ()
) -> Device:
    """The device that ``gym.make``'s ``device`` argument names, or is."""
    if isinstance(device, str) and device.startswith(("adb:", "avd:")):
        from knowu_env.devices.android import AndroidDevice  # Its libraries are slow to import.

        return AndroidDevice(device, screen_size, bridges)
    if isinstance(device, str) and device != "embedded":
        raise unknown("device", device, ["embedded", "adb:SERIAL", "avd:NAME"])
    if bridges:
        raise InvalidInput("`bridges` need device='adb:SERIAL' or 'avd:NAME'.")
    return EmbeddedDevice(screen_size) if isinstance(device, str) else device
