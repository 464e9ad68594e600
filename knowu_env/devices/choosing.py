from knowu_env.devices.device import Device
from knowu_env.devices.embedded import EmbeddedDevice
from knowu_env.errors import unknown


def open_device(name: str, screen_size: tuple[int, int]) -> Device:
    """The device that ``gym.make``'s ``device`` argument names."""
    if name == "embedded":
        return EmbeddedDevice(screen_size)
    raise unknown("device", name, ["embedded"])
