"""Where a world is shown and touched."""

from knowu_env.devices.choosing import open_device
from knowu_env.devices.device import Device
from knowu_env.devices.elements import Element, to_xml
from knowu_env.devices.embedded import EmbeddedDevice

__all__ = ["Device", "Element", "EmbeddedDevice", "open_device", "to_xml"]
