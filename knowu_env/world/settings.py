"""The system's settings: one typed key each, stored as ``Setting`` records."""

from dataclasses import dataclass
from typing import Generic, TypeVar, cast

from knowu_env.world.record import Record
from knowu_env.world.world import World

V = TypeVar("V", bool, int, str)


@dataclass(frozen=True, kw_only=True)
class Setting(Record):
    label: str
    value: bool | int | str

    def describe(self) -> str:
        shown = ("on" if self.value else "off") if isinstance(self.value, bool) else self.value
        return f"the setting {self.label} ({shown})"


DEFAULTS: list[Setting] = []
"""Every setting as a new phone has it. Declaring a ``Key`` adds to this."""


class Key(Generic[V]):
    def __init__(self, name: str, label: str, default: V) -> None:
        self.name = name
        self.label = label
        DEFAULTS.append(self.to(default))

    def get(self, world: World) -> V:
        return cast(V, world.get(Setting, self.name).value)

    def to(self, value: V) -> Setting:
        """The record to put."""
        return Setting(id=self.name, label=self.label, value=value)


WIFI = Key("wifi", "Wi-Fi", True)
BLUETOOTH = Key("bluetooth", "Bluetooth", True)
MOBILE_DATA = Key("mobile_data", "Mobile data", True)
AIRPLANE_MODE = Key("airplane_mode", "Airplane mode", False)
LOCATION = Key("location", "Location", True)
BATTERY_SAVER = Key("battery_saver", "Battery Saver", False)
DO_NOT_DISTURB = Key("do_not_disturb", "Do Not Disturb", False)
DARK_THEME = Key("dark_theme", "Dark theme", False)
FLASHLIGHT = Key("flashlight", "Flashlight", False)

# Levels are percentages in steps of ten.
BRIGHTNESS = Key("brightness", "Brightness", 80)
MEDIA_VOLUME = Key("media_volume", "Media volume", 70)
RING_VOLUME = Key("ring_volume", "Ring volume", 70)
ALARM_VOLUME = Key("alarm_volume", "Alarm volume", 80)

FONT_SCALES = {"Small": 85, "Default": 100, "Large": 115, "Largest": 130}
FONT_SCALE = Key("font_scale", "Font size", 100)
