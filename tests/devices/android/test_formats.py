"""What Android prints, in the formats of its source and of published transcripts."""

import numpy as np
import pytest

from knowu_env.actions import Action
from knowu_env.devices import Element
from knowu_env.devices.android import gestures
from knowu_env.devices.android.apps import parse_components, parse_focus
from knowu_env.devices.android.camera import look_alike
from knowu_env.devices.android.tree import graft, parse_windows

ACTIVITIES = """\
3 activities found:
  Activity #0:
    priority=0 preferredOrder=0 match=0x108000 specificIndex=-1 isDefault=true
    com.android.settings/.Settings
  Activity #1:
    priority=0 preferredOrder=0 match=0x108000 specificIndex=-1 isDefault=false
    org.example.two/org.example.Shell$First
  Activity #2:
    priority=0 preferredOrder=0 match=0x108000 specificIndex=-1 isDefault=false
    org.example.two/.Second
"""


def node(name, package, bounds, inside="", **attributes):
    """With every attribute that uiautomator2's dumper writes."""
    flags = ("checkable", "checked", "clickable", "focusable", "focused", "scrollable", "selected")
    every = {"index": 0, "text": "", "resource-id": "", "class": name, "package": package}
    every |= {"content-desc": "", **dict.fromkeys(flags, "false"), "enabled": "true"}
    every |= {"long-clickable": "false", "password": "false", "visible-to-user": "true"}
    every |= {"bounds": bounds, "drawing-order": 0, "hint": "", "display-id": 0, **attributes}
    written = " ".join(f'{key}="{value}"' for key, value in every.items())
    return f"<node {written}>{inside}</node>\r\n"


def dump(*windows):
    head = "<?xml version='1.0' encoding='UTF-8' standalone='yes' ?>\r\n"
    return f'{head}<hierarchy rotation="0">\r\n{"".join(windows)}</hierarchy>'


def test_launchable_activities():
    assert parse_components(ACTIVITIES) == {
        "com.android.settings": "com.android.settings/.Settings",
        "org.example.two": "org.example.two/org.example.Shell$First",
    }
    assert parse_components("No activities found") == {}


@pytest.mark.parametrize(
    ("focus", "package"),
    [
        (
            "Window{5f1c2ab u0 com.android.settings/com.android.settings.Settings}",
            "com.android.settings",
        ),
        ("Window{9d03e41 u0 NotificationShade}", ""),
        ("Window{77aa310 u0 Application Not Responding: org.knowu.hosted}", ""),
        ("null", ""),
    ],
)
def test_the_focus(focus, package):
    app = "ActivityRecord{2c9021e u0 org.knowu.hosted/com.android.contacts.Hosted t12}"
    assert parse_focus(f"  mCurrentFocus={focus}\n  mFocusedApp={app}\n") == package


def test_a_dump_is_ordered_and_scaled_and_a_hint_is_not_text():
    frame, settings = "android.widget.FrameLayout", "com.android.settings"
    field = node(
        "android.widget.EditText", settings, "[100,150][900,250]", text="Find", hint="Find"
    )
    xml = dump(
        node(frame, "com.android.systemui", "[0,0][1080,128]"),
        node(frame, "com.android.inputmethod.latin", "[0,1500][1080,2400]"),
        node(frame, settings, "[0,0][1080,2400]", field),
    )
    app, keyboard, bar = parse_windows(xml, (0.5, 0.25))
    assert (keyboard.bounds, bar.package) == ((0, 375, 540, 600), "com.android.systemui")
    (empty,) = app.children
    assert (empty.text, empty.description, empty.checked) == ("", "Find", None)


def test_only_our_own_web_view_is_replaced():
    def window(package):
        view = node("android.webkit.WebView", package, "[0,128][1080,2337]")
        return node("android.widget.FrameLayout", package, "[0,0][1080,2400]", view)

    windows = parse_windows(dump(window("org.knowu.hosted"), window("org.example.web")), (1, 1))
    ours, theirs = graft(windows, lambda bounds: (Element("View", "hosted.app", bounds),))
    assert (ours.package, ours.bounds, theirs) == ("hosted.app", (0, 128, 1080, 2337), windows[1])


@pytest.mark.parametrize(
    ("action", "lines"),
    [
        (Action("tap", 0, 1199), ["input tap 1 2399"]),
        (Action("double_tap", 5, 5), ["input tap 11 11"] * 2),
        (Action("long_press", 5, 5), ["input swipe 11 11 11 11 800"]),
        (Action("enter"), ["input keyevent KEYCODE_ENTER"]),
        (Action("wait"), []),
    ],
)
def test_gestures_in_the_devices_pixels(action, lines):
    assert [" ".join(each) for each in gestures.commands_for(action, (0.5, 0.5))] == lines


def test_a_sideways_scroll_swipes_only_a_row_that_scrolls():
    row = Element("android.widget.HorizontalScrollView", "", (0, 100, 500, 140), scrollable=True)
    page = Element("android.widget.ScrollView", "", (0, 0, 500, 900), scrollable=True)
    right = Action("scroll", direction="right")
    assert gestures.scroll(right, [page], (1, 1)) == []
    assert gestures.scroll(right, [page, row], (1, 1))[0][2:6] == ("400", "120", "100", "120")


def test_a_caret_is_no_movement_but_a_checkbox_is():
    screen = np.full((2400, 1080, 3), 250, np.uint8)
    caret, checkbox = screen.copy(), screen.copy()
    caret[300:360, 100:106] = checkbox[300:348, 100:148] = 0
    assert look_alike(screen, caret)
    assert not look_alike(screen, checkbox)
