"""What Android's commands print, and what they do to the phone."""

import base64
import shlex

import pytest

from knowu_env.world import settings
from knowu_env.world.records.system import Battery
from tests.serve.adb.terminal import AWKWARD, elements, focus_a_field, middle_of, sh, typed

IME = "com.android.adbkeyboard/.AdbIME"
SETTINGS = "com.android.settings"
MATCH = "priority=0 preferredOrder=0 match=0x108000 specificIndex=-1 isDefault=true"
LAUNCHER = "-c android.intent.category.LAUNCHER"


@pytest.mark.parametrize(
    ("script", "output"),
    [
        ("wm size; wm density", "Physical size: 1080x2400\nPhysical density: 480"),
        ("getprop ro.kernel.qemu; getprop none; getprop | grep sys.boot_",
         "1\n\n[sys.boot_completed]: [1]"),
        ("setprop debug.a 'b c'; getprop debug.a", "b c"),
        (f"ime set {IME}; settings get secure default_input_method",
         f"Input method {IME} selected for user #0\n{IME}"),
        (f"ime disable {IME}; ime list -s | grep -c Adb; ime enable {IME}",
         f"Input method {IME}: now disabled for user #0\n0\n"
         f"Input method {IME}: now enabled for user #0"),
        ("am broadcast -a ADB_INPUT_B64 --es msg",
         "Broadcasting: Intent { act=ADB_INPUT_B64 flg=0x400000 (has extras) }\n"
         "Broadcast completed: result=0"),
        ("settings put global a b; settings list global | grep ^a=; settings delete global a;"
         "settings get global a", "a=b\nDeleted 1 rows\nnull"),
        (f"cmd package resolve-activity --brief {SETTINGS}", f"{MATCH}\n{SETTINGS}/.Settings"),
        (f"cmd package query-activities --brief -a android.intent.action.MAIN {LAUNCHER}",
         f"1 activities found:\n  Activity #0:\n    {MATCH}\n    {SETTINGS}/.Settings"),
        (f"am start -W -n {SETTINGS}/.Settings",
         f"Starting: Intent {{ cmp={SETTINGS}/.Settings }}\nStatus: ok\nLaunchState: COLD\n"
         f"Activity: {SETTINGS}/.Settings\nTotalTime: 0\nWaitTime: 0\nComplete"),
        ("su 0 cmd media_session volume --set 2 >/dev/null; cmd media_session volume --set 9"
         " --get | tail -n 1", "[V] volume is 2 in range [0..15]"),
        ("cmd alarm set-time 1773222060123; date +%s%3N", "1773222060123"),
        ("cmd alarm set-timezone ../zone; getprop persist.sys.timezone", "UTC"),
        ("su 0 cmd notification post a b >/dev/null; service call notification 1 s16"
         " com.android.shell i32 0 >/dev/null; cmd notification list", "0|root|2020|a|2000"),
        ("su 0 cmd media_session volume --stream 3 --set 4 --get",
         "[V] will control stream=3 (STREAM_MUSIC)\n[V] will set volume to index=4\n"
         "[V] will get volume\n[V] Connecting to AudioService\n[V] volume is 4 in range [0..15]"),
        ("cmd alarm set-time 1773222060000; cmd alarm set-timezone Asia/Tokyo; date; date +%s;"
         "getprop persist.sys.timezone", "Wed Mar 11 18:41:00 JST 2026\n1773222060\nAsia/Tokyo"),
        ("locksettings set-disabled true; wm dismiss-keyguard; locksettings get-disabled",
         "Lock screen disabled set to true\ntrue"),
        ("svc power stayon usb; settings get global stay_on_while_plugged_in", "2"),
        ("uiautomator dump /dev/tty | grep -o '</hierarchy>.*'",
         "</hierarchy>UI hierchary dumped to: /dev/tty"),
        ("echo aBc | grep --color=never --ignore-case b", "aBc"),
        ("(echo a; echo b; echo c; echo d) | tail -n +2", "b\nc\nd"),
        ("pm list features | grep -m1 touchscreen", "feature:android.hardware.touchscreen"),
    ],
)  # fmt: skip
def test_output(bare, script, output):
    assert sh(bare, script) == (0, f"{output}\n", "")


@pytest.mark.parametrize(
    ("script", "status", "message"),
    [
        ("input tap 1", 255, 'IllegalArgumentException: Argument expected after "1"'),
        ("input tap x 1", 255, 'NumberFormatException: For input string: "x"'),
        ("am start -n a.b/.C", 1, "Error: Activity class {a.b/a.b.C} does not exist."),
        ("am start -a android.intent.action.VIEW -d https://a.example", 1, "unable to resolve"),
        (f"monkey -p a.b {LAUNCHER} 1", 252, "** No activities found to run, monkey aborted."),
        ("cmd nothing", 20, "Can't find service: nothing"),
        ("am nothing", 255, "Unknown command: nothing"),
        (f"pm uninstall {SETTINGS}", 1, "Failure [DELETE_FAILED_INTERNAL_ERROR]"),
        (f"pm disable-user {SETTINGS}", 255, "protected"),
        ("echo a > /sdcard/a; pm install /sdcard/a", 1, "Failure [INSTALL_PARSE_FAILED_NOT_APK"),
        ("setprop ro.kernel.qemu 0", 1, "Failed to set property"),
        ("knowu task", 1, "no episode"),
    ],
)
def test_failure(bare, script, status, message):
    ran = sh(bare, script)
    assert ran.status == status
    assert message in ran.out + ran.errors


@pytest.mark.parametrize(
    ("script", "key", "value", "name", "reading"),
    [
        ("svc wifi disable", settings.WIFI, False, "global wifi_on", "0"),
        ("cmd wifi set-wifi-enabled disabled", settings.WIFI, False, "global wifi_on", "0"),
        ("cmd bluetooth_manager disable", settings.BLUETOOTH, False, "global bluetooth_on", "0"),
        ("cmd notification set_dnd alarms", settings.DO_NOT_DISTURB, True, "global zen_mode", "3"),
        ("cmd uimode night yes", settings.DARK_THEME, True, "secure ui_night_mode", "2"),
        ("cmd power set-mode 1", settings.BATTERY_SAVER, False, "global low_power", "0"),
        ("dumpsys battery unplug; cmd power set-mode 1",
         settings.BATTERY_SAVER, True, "global low_power", "1"),
        ("settings put system font_scale 1.3",
         settings.FONT_SCALE, 130, "system font_scale", "1.3"),
        ("settings put system screen_brightness 23",
         settings.BRIGHTNESS, 50, "system screen_brightness", "23"),
    ],
)  # fmt: skip
def test_settings_are_the_worlds(bare, script, key, value, name, reading):
    assert sh(bare, script).status == 0
    assert key.get(bare.handset.world) == value
    assert sh(bare, f"settings get {name}").out == f"{reading}\n"


def test_a_tap_in_the_shade_overrules_what_was_written(bare):
    sh(bare, "cmd notification set_dnd alarms; cmd statusbar expand-notifications")
    sh(bare, f"input tap {middle_of(bare, 'Do Not Disturb')}; cmd statusbar collapse")
    assert sh(bare, "settings get global zen_mode").out == "0\n"
    assert elements(bare)[0].package == "com.android.launcher3"


def test_the_battery_can_be_overridden(bare):
    shown = sh(bare, "dumpsys battery unplug; dumpsys battery set level 9; dumpsys battery").out
    assert "  AC powered: false\n" in shown and "  level: 9\n" in shown and "STOPPED" in shown
    assert bare.handset.world.one(Battery) == Battery(level=9)
    sh(bare, "dumpsys battery reset")
    assert bare.handset.world.one(Battery) == Battery(level=100, charging=True)


def test_notifications_are_posted_and_cancelled(bare):
    sh(bare, f"cmd notification post -S bigtext -t Mira tag {shlex.quote(AWKWARD)}")
    assert sh(bare, "cmd notification list").out == "0|com.android.shell|2020|tag|2000\n"
    sh(bare, "input swipe 540 5 540 1500")
    assert {"Mira", AWKWARD} <= {each.text for each in elements(bare)}
    sh(bare, "service call notification 1 s16 com.android.shell i32 0")
    assert sh(bare, "cmd notification list").out == ""


def test_apps_start_stop_and_can_be_disabled(bare):
    def front():
        return sh(bare, "dumpsys window | grep mCurrentFocus").out.split()[-1].partition("/")[0]

    bare.add_app("org.stray", "Stray")
    sh(bare, f"monkey -p org.stray {LAUNCHER} 1")
    assert front() == elements(bare)[0].package == "org.stray"
    sh(bare, "am start -a android.settings.WIFI_SETTINGS")
    assert front() == SETTINGS
    sh(bare, f"am force-stop {SETTINGS}")
    assert front() == "com.android.launcher3"
    assert "Stray" in [each.text for each in elements(bare)]
    sh(bare, "pm disable-user --user 0 org.stray")
    assert "Stray" not in [each.text for each in elements(bare)]
    assert sh(bare, "pm list packages -d; pm list packages -3 -e").out == "package:org.stray\n"


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("keyevent DPAD_LEFT 21 X", "abxcd"),
        ("keyevent MOVE_HOME FORWARD_DEL 112 DPAD_RIGHT DEL", "d"),
        ("keyevent 122 123 X", "abcdx"),
        ("keycombination SHIFT_LEFT DPAD_LEFT; input keyevent CUT MOVE_HOME PASTE", "dabc"),
        (
            "keycombination 113 29; input keycombination 113 31; input keycombination 113 50",
            "abcd" * 2,
        ),
    ],
)
def test_editing_keys(bare, keys, text):
    focus_a_field(bare)
    sh(bare, f"input text abcd; input {keys}")
    assert typed(bare) == text


def test_every_way_of_typing(bare):
    focus_a_field(bare)
    sh(bare, r"input text a%sb\&; input keyevent 29 KEYCODE_7 KEYCODE_SPACE 31 67 67")
    assert typed(bare) == "a b&a7"
    sh(bare, "input keycombination 113 29; input keyevent DEL")
    assert typed(bare) == ""
    sh(bare, f"am broadcast -a ADB_INPUT_TEXT --es msg {shlex.quote(AWKWARD)}")
    assert typed(bare) == AWKWARD
    encoded = base64.b64encode(AWKWARD.encode()).decode()
    sh(bare, f"am broadcast -a ADB_CLEAR_TEXT; am broadcast -a ADB_INPUT_B64 --es msg {encoded}")
    assert typed(bare) == AWKWARD
