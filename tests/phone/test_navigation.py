import pickle

import pytest

from knowu_env.phone import BackToStart, Intent, Open, Remove
from knowu_env.phone.app import LAUNCHER, SYSTEM_UI
from knowu_env.ui import Button, ListTile, Scaffold, Scroll, Set, Text
from knowu_env.world.apps import app_named, installed_apps
from knowu_env.world.records.system import Owner

CLOCK, SETTINGS = app_named("Clock").package, app_named("Settings").package


def counter(ctx, depth=1):
    taps = ctx.get("taps", 0)
    rows = [
        Button("Count", Set(taps=taps + 1)),
        Button("Deeper", Open(counter, depth + 1)),
        Button("Start over", BackToStart()),
        *(ListTile(f"Row {number}") for number in range(40)),
    ]
    return Scaffold(f"Depth {depth}", Scroll(rows))


def middle(hands, label):
    left, top, right, bottom = hands.bounds(label)
    return {"x": (left + right) // 2, "y": (top + bottom) // 2}


@pytest.mark.parametrize("app", installed_apps(), ids=lambda app: app.label)
def test_every_app_has_a_shortcut(hands, app):
    hands.tap(app.label)
    assert hands.package == app.package


def test_swiping_up_and_down_opens_and_closes_the_drawer(hands):
    hands.act("swipe", x=180, y=500, x2=180, y2=200)
    assert {app.label for app in installed_apps()} <= set(hands.labels())
    assert "Wednesday, March 11" not in hands.labels()
    hands.act("swipe", x=180, y=400, x2=180, y2=700)
    assert "Wednesday, March 11" in hands.labels()


def test_the_drawer_finds_an_app_and_is_closed_afterwards(hands):
    hands.tap("Search apps")
    hands.type("zzz")
    assert "No apps found" in hands.labels()
    hands.type(" CLO")
    hands.enter()
    assert hands.package == CLOCK
    hands.back()
    assert "Wednesday, March 11" in hands.labels()


def test_back_returns_to_each_screen_as_it_was_left(hands, show):
    state = show(counter)
    hands.tap("Count", "Deeper", "Count", "Count")
    hands.back()
    assert "Depth 1" in hands.labels()
    assert state == {"taps": 1}
    for package in (CLOCK, LAUNCHER.package, LAUNCHER.package):
        hands.back()
        assert hands.package == package


def test_an_app_resumes_where_it_was_left(hands, show):
    show(counter)
    hands.act("scroll", direction="down")
    left = hands.labels()
    hands.act("home")
    hands.tap("Clock")
    assert hands.labels() == left


def test_back_to_start_closes_all_but_the_first_screen(hands, show):
    show(counter)
    hands.tap("Deeper", "Start over")
    assert "No alarms" in hands.labels()


def test_an_intent_opens_over_the_app_that_sent_it(hands):
    hands.open("Clock")
    hands.device.phone.run(Intent("battery_settings"))
    assert hands.package == SETTINGS
    hands.back()
    assert hands.package == CLOCK


def test_an_intent_that_no_app_offers_says_so(hands):
    hands.device.phone.run(Intent("teleport"))
    assert "No app can open this" in hands.labels()


def test_a_screen_closes_when_its_record_is_gone(hands, show):
    show(lambda ctx: Scaffold("Owner", Text(ctx.world.get(Owner, "owner").name)))
    hands.device.phone.run(Remove(hands.world.one(Owner)))
    assert "No alarms" in hands.labels()


@pytest.mark.parametrize(
    ("x", "y", "x2", "y2", "label"),
    [
        (2, 400, 150, 400, "Depth 1"),
        (357, 400, 200, 400, "Depth 1"),
        (40, 400, 300, 400, "Depth 2"),
        (180, 795, 180, 500, "Search apps"),
        (180, 5, 180, 400, "No notifications"),
    ],
    ids=["left edge", "right edge", "no edge", "bottom edge", "top edge"],
)
def test_swipes_from_the_edges_navigate(hands, show, x, y, x2, y2, label):
    show(counter)
    hands.tap("Deeper")
    hands.act("swipe", x=x, y=y, x2=x2, y2=y2)
    assert label in hands.labels()


def test_a_list_follows_the_finger(hands, show):
    show(counter)
    before = hands.bounds("Row 5")[1]
    hands.act("swipe", x=180, y=600, x2=180, y2=480)
    assert hands.bounds("Row 5")[1] == before - 120


def test_a_double_tap_counts_twice_but_opens_once(hands, show):
    state = show(counter)
    hands.act("double_tap", **middle(hands, "Count"))
    hands.act("double_tap", **middle(hands, "Deeper"))
    assert state == {"taps": 2}
    assert "Depth 2" in hands.labels()


def test_a_long_press_with_no_use_is_a_tap(hands, show):
    state = show(counter)
    hands.long_press("Count")
    assert state == {"taps": 1}


@pytest.fixture
def overview(hands):
    hands.open("Clock")
    hands.tap("Timer")
    hands.open("Settings")
    hands.act("recents")
    return hands


def test_recents_lists_the_latest_app_first_and_switches(overview):
    assert overview.bounds("Settings") < overview.bounds("Clock")
    overview.tap("Clock")
    assert "Digit 2" in overview.labels()


def test_back_from_recents_returns_to_the_app(overview):
    overview.back()
    assert overview.package == SETTINGS


def test_swiping_a_card_away_quits_its_app_and_keeps_recents_open(overview):
    overview.act("swipe", x=150, y=500, x2=150, y2=200)
    assert overview.package == SYSTEM_UI.package
    assert "Settings" not in overview.labels()
    overview.act("swipe", x=150, y=500, x2=150, y2=200)
    assert "No recent items" in overview.labels()
    overview.back()
    assert overview.package == LAUNCHER.package


def test_clear_all_quits_every_app(overview):
    overview.tap("Clear all")
    assert overview.package == LAUNCHER.package
    overview.open("Clock")
    assert "No alarms" in overview.labels()


def test_recents_survives_pickling(overview):
    phone = overview.device.phone
    before = overview.device.screenshot()
    phone.state = pickle.loads(pickle.dumps(phone.state))
    phone.refresh()
    assert (overview.device.screenshot() == before).all()


def test_a_fork_goes_its_own_way(hands, show):
    state = show(counter)
    twin = hands.device.phone.fork(hands.world.fork())
    twin.run((Set(taps=5), Open(counter, 2)))
    hands.tap("Count")
    assert state == {"taps": 1}
    assert "Depth 1" in hands.labels()
