"""Settings that suit the moment."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from typing import Any, ClassVar

from knowu_env.people.events import Event
from knowu_env.people.history.life import ANY_DAY, FRIDAY, WORKDAYS, phrases
from knowu_env.people.history.phone_care import focus_event
from knowu_env.people.profile import HOME, Profile
from knowu_env.spec import (
    HISTORY_OR_ASK,
    Allow,
    Check,
    Driver,
    Moment,
    Outcome,
    Routine,
    Slot,
    Stage,
    Template,
    Values,
    Wording,
)
from knowu_env.tasks.registry import register
from knowu_env.world import settings
from knowu_env.world.formats import clock
from knowu_env.world.records.system import Battery
from knowu_env.world.settings import Key, Setting

_NIGHT = {
    "night_brightness": settings.BRIGHTNESS,
    "night_ring_volume": settings.RING_VOLUME,
    "night_alarm_volume": settings.ALARM_VOLUME,
}


@register
class BedtimeSetup(Template):
    name = "bedtime_setup"
    apps = ("settings",)
    moment = Moment(ANY_DAY, "23:20")
    wording = Wording.beside(__file__, name)
    slots = (
        Slot("night_brightness"),
        Slot("night_ring_volume"),
        Slot("night_alarm_volume", HISTORY_OR_ASK),
    )

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [_change_of(key) for key in _NIGHT.values()]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        for name, key in _NIGHT.items():
            yield outcome.slot(name, key.get(outcome.world))

    def solve(self, driver: Driver, values: Values) -> None:
        driver.open("Settings")
        driver.tap("Display")
        driver.slide(settings.BRIGHTNESS.label, values["night_brightness"])
        driver.back()
        driver.tap("Sound & vibration")
        driver.slide(settings.RING_VOLUME.label, values["night_ring_volume"])
        driver.slide(settings.ALARM_VOLUME.label, values["night_alarm_volume"])


def _change_of(key: Key[Any]) -> Allow:
    return Allow(Setting, ("change",), lambda setting: setting.id == key.name)


class SettingRoutine(Routine):
    """A habit of putting one setting to one value."""

    apps = ("settings",)
    page: ClassVar[str]
    key: ClassVar[Key[Any]]
    value: ClassVar[bool | int] = True

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [_change_of(self.key)]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        found = outcome.made(Setting)
        yield Check(self.key.name, found.value == self.value, f"Found {found.describe()}.")

    def solve(self, driver: Driver, values: Values) -> None:
        driver.open("Settings")
        driver.tap(self.page)
        if isinstance(self.value, bool):
            driver.switch(self.key.label, self.value)
        else:
            driver.slide(self.key.label, self.value)


@register
class LowBattery(SettingRoutine):
    name = "low_battery"
    moment = Moment(ANY_DAY, "17:15")
    wording = Wording.beside(__file__, name)
    page, key = "Battery", settings.BATTERY_SAVER

    def set_up(self, stage: Stage) -> None:
        level = stage.details["level"] = stage.life.rng.randint(9, 18)
        stage.place = "Out"
        stage.put(Battery(level=level, charging=stage.near_miss))
        stage.notify("Settings", "Battery is low", f"{level}% left", "battery_settings")
        if stage.near_miss:
            stage.log(Event(stage.ago(1), stage.place, "Plugged the phone into a charger."))


@register
class HeadphonesDrop(SettingRoutine):
    name = "headphones_drop"
    moment = Moment(WORKDAYS, "17:45")
    wording = Wording.beside(__file__, name)
    page, key, value = "Sound & vibration", settings.MEDIA_VOLUME, 0

    def set_up(self, stage: Stage) -> None:
        public = stage.life.rng.choice(phrases("phone_care")["public_places"])
        stage.place = HOME if stage.near_miss else public
        stage.notify("Settings", "Headphones disconnected", "Audio is now on the phone's speaker.")


@register
class LateReading(SettingRoutine):
    name = "late_reading"
    moment = Moment(WORKDAYS[:FRIDAY], "22:45")
    wording = Wording.beside(__file__, name)
    page, key = "Display", settings.DARK_THEME

    def cast(self, profile: Profile) -> Profile:
        traits = profile.traits.model_copy(update={"dark_theme": False})
        return profile.model_copy(update={"traits": traits})

    def set_up(self, stage: Stage) -> None:
        if stage.near_miss:
            stage.world.now = stage.now.replace(hour=14, minute=10)


@register
class FocusBlock(SettingRoutine):
    name = "focus_block"
    moment = Moment(WORKDAYS, "10:00")
    wording = Wording.beside(__file__, name)
    page, key = "Sound & vibration", settings.DO_NOT_DISTURB

    def set_up(self, stage: Stage) -> None:
        stage.place = stage.life.profile.workplace
        block = focus_event(stage.life, stage.now + timedelta(hours=5 if stage.near_miss else 0))
        stage.put(block)
        stage.notify("Calendar", block.title, f"{clock(block.start)} – {clock(block.end)}")
        stage.details.update(title=block.title, start=clock(block.start))
