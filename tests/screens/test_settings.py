import pytest

from knowu_env.phone import Intent
from knowu_env.world import settings
from knowu_env.world.apps import app_named
from knowu_env.world.records.files import File
from knowu_env.world.records.system import Battery
from tests.support.phones import NOW, Hands, bare_world

PAGES = app_named("Settings").catalogue["pages"]


def declared(kind):
    names = dict.fromkeys(row[kind] for rows in PAGES.values() for row in rows if kind in row)
    return pytest.mark.parametrize("key", [settings.KEYS[name] for name in names], ids=list(names))


def opened(*records):
    hands = Hands(bare_world(*records))
    hands.open("Settings")
    return hands


def found(label, *records):
    hands = opened(*records)
    hands.tap("Search settings")
    hands.type(label)
    hands.tap(label)
    return hands


def changes(hands):
    return [change.after for change in hands.world.journal]


@pytest.mark.parametrize("title", [title for title in PAGES if title != "Settings"])
def test_every_page_can_be_found_and_fits_in_large_text(title):
    hands = found(title, settings.FONT_SCALE.to(130))
    hands.act("scroll", direction="down")
    assert hands.labels()[:2] == ["Back", title]
    assert changes(hands) == []


@declared("switch")
def test_a_switch_puts_only_its_own_setting(key):
    hands = found(key.label)
    flipped = not key.get(hands.world)
    hands.switch(key.label, flipped)
    assert changes(hands) == [key.to(flipped)]


@declared("slider")
@pytest.mark.parametrize("percent", [0, 30, 100])
def test_a_slider_puts_only_its_own_setting(key, percent):
    hands = found(key.label)
    hands.slide(key.label, percent)
    assert changes(hands) == [key.to(percent)]


@declared("choice")
def test_a_choice_puts_only_its_own_setting(key):
    hands = found(key.label)
    label, value = list(key.options.items())[-1]
    hands.tap(key.label, label)
    assert changes(hands) == [key.to(value)]
    assert label in hands.labels()


def test_search_forgives_case_and_hyphens():
    hands = opened()
    hands.tap("Search settings")
    hands.type("WIFI hot")
    assert "Wi-Fi hotspot" in hands.labels()
    hands.type("teleport")
    assert "No results" in hands.labels()


def test_battery_saver_cannot_be_turned_on_while_charging():
    hands = opened(Battery(level=12, charging=True))
    hands.tap("Battery")
    hands.switch("Battery Saver", True)
    assert changes(hands) == []
    assert {"12%", "Battery Saver is unavailable while charging"} <= set(hands.labels())


def test_battery_saver_can_be_turned_off_while_charging():
    hands = found("Battery", Battery(level=12, charging=True), settings.BATTERY_SAVER.to(True))
    hands.switch("Battery Saver", False)
    assert changes(hands) == [settings.BATTERY_SAVER.to(False)]


def test_the_hotspot_cannot_be_turned_on_in_airplane_mode():
    hands = found("Wi-Fi hotspot", settings.AIRPLANE_MODE.to(True))
    hands.switch("Wi-Fi hotspot", True)
    assert changes(hands) == []


def test_other_apps_can_open_the_battery_page():
    hands = Hands(bare_world())
    hands.device.phone.run(Intent("battery_settings"))
    assert "About 15 hr 12 min left" in hands.labels()


def test_an_open_network_connects_and_a_strangers_does_not():
    hands = found("Internet")
    hands.tap("Apartment 4B")
    hands.type("let me in")
    hands.tap("Connect")
    assert "Wrong password for Apartment 4B" in hands.labels()
    hands.tap("Library Public")
    assert changes(hands) == [settings.WIFI_NETWORK.to("Library Public")]


def test_a_paired_device_connects_only_over_bluetooth():
    hands = found("Bluetooth", settings.BLUETOOTH.to(False))
    hands.tap("Earbuds")
    assert changes(hands) == []
    hands.tap("Bluetooth", "Earbuds", "Earbuds", "Disconnect")
    assert [setting.value for setting in changes(hands)] == [True, "Earbuds", ""]


def test_muting_apps_and_unmuting_them_leaves_nothing_behind():
    hands = found("App notifications")
    hands.tap("Mail", "Clock")
    assert settings.MUTED_APPS.get(hands.world) == "Clock,Mail"
    hands.tap("Mail", "Clock")
    assert hands.world.all(settings.Setting) == settings.DEFAULTS


def test_a_stopped_app_starts_afresh():
    hands = opened()
    hands.open("Clock")
    hands.tap("Timer")
    hands.open("Settings")
    hands.tap("Apps", "Clock", "Force stop", "OK", "Open")
    assert "No alarms" in hands.labels()


def test_storage_counts_the_files():
    film = File(name="trip.mp4", folder="DCIM", size=2 * 10**9, modified=NOW)
    assert {"23.4 GB", "2 GB"} <= set(found("Storage", film).labels())


@pytest.mark.parametrize(
    ("typed", "name"), [("Ada’s 手机", "Ada’s 手机"), (" ", "My phone"), ("x" * 41, "My phone")]
)
def test_the_device_takes_only_a_usable_name(typed, name):
    hands = found("About phone")
    hands.tap("Device name")
    hands.type(typed)
    hands.tap("OK")
    assert settings.DEVICE_NAME.get(hands.world) == name
