from dataclasses import replace
from datetime import timedelta

import pytest

from knowu_env.phone.app import LAUNCHER
from knowu_env.world import settings
from knowu_env.world.apps import app_named
from knowu_env.world.records.system import Battery, Notification
from tests.support.phones import NOW, Hands, bare_world

LOW = Notification(
    id="low", app="Settings", title="Battery low", text="9%", time=NOW, intent=("battery_settings",)
)
MISSED = Notification(
    id="missed", app="Clock", title="Missed alarm", text="07:00", time=NOW - timedelta(hours=2)
)


def pulled_down(*records):
    hands = Hands(bare_world(*records), (360, 800))
    hands.act("swipe", x=180, y=5, x2=180, y2=400)
    return hands


def announced():
    return Hands(bare_world(replace(LOW, heads_up=True)), (360, 800))


def test_the_newest_notification_is_first():
    hands = pulled_down(MISSED, LOW)
    assert hands.bounds(LOW.title)[1] < hands.bounds(MISSED.title)[1]


@pytest.mark.parametrize(
    ("notification", "label"),
    [(LOW, "Battery usage"), (MISSED, "No alarms")],
    ids=["intent", "app"],
)
def test_a_tap_opens_a_notification_and_dismisses_it(notification, label):
    hands = pulled_down(notification)
    hands.tap(notification.title)
    assert hands.package == app_named(notification.app).package
    assert label in hands.labels()
    assert hands.world.all(Notification) == []


def test_a_sideways_swipe_dismisses_one_but_a_scroll_does_not():
    hands = pulled_down(MISSED, LOW)
    y = hands.bounds(LOW.title)[1]
    hands.act("scroll", direction="left", x=100, y=y)
    assert len(hands.world.all(Notification)) == 2
    hands.act("swipe", x=100, y=y, x2=300, y2=y)
    assert hands.world.all(Notification) == [MISSED]


def test_clear_all_empties_and_closes_the_shade():
    hands = pulled_down(MISSED, LOW)
    hands.tap("Clear all")
    assert hands.world.all(Notification) == []
    assert hands.package == LAUNCHER.package


@pytest.mark.parametrize("count", [0, 20])
def test_swiping_up_closes_the_shade(count):
    hands = pulled_down(*[replace(MISSED, id="")] * count)
    hands.act("swipe", x=180, y=200, x2=180, y2=40)
    assert hands.package == LAUNCHER.package


@pytest.mark.parametrize(
    "key",
    [settings.WIFI, settings.DO_NOT_DISTURB, settings.BATTERY_SAVER],
    ids=lambda key: key.name,
)
def test_a_tile_flips_one_setting(key):
    hands = pulled_down()
    flipped = not key.get(hands.world)
    hands.tap("More quick settings")
    hands.switch(key.label, flipped)
    assert [change.after for change in hands.world.journal] == [key.to(flipped)]


def test_the_battery_saver_tile_refuses_while_charging():
    hands = pulled_down(Battery(level=9, charging=True))
    hands.tap("More quick settings", "Battery Saver")
    assert hands.world.journal == []
    assert "Battery Saver is unavailable while charging" in hands.labels()


def test_a_second_pull_shows_brightness_which_follows_a_drag():
    hands = pulled_down()
    hands.act("swipe", x=180, y=300, x2=180, y2=600)
    left, top, right, _ = hands.bounds("Brightness")
    hands.act("swipe", x=right - 20, y=top + 20, x2=left + (right - left) // 5, y2=top + 20)
    assert settings.BRIGHTNESS.get(hands.world) == 20


def test_a_heads_up_opens_on_a_tap():
    hands = announced()
    hands.tap(LOW.title)
    assert "Battery usage" in hands.labels()


def test_an_ignored_heads_up_waits_in_the_shade():
    hands = announced()
    assert LOW.title in hands.labels()
    hands.act("wait")
    assert LOW.title not in hands.labels()
    hands.act("swipe", x=180, y=5, x2=180, y2=400)
    assert LOW.title in hands.labels()
