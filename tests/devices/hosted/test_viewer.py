"""The stand-in viewer, reached through a real adb server and its reverse tunnel."""

import cv2
import numpy as np
import pytest

from knowu_env.devices.hosted import APK, DEVICE_PORT, PACKAGE, component_of, hosted_apps
from knowu_env.serve.adb import AdbPhone
from knowu_env.world import settings
from knowu_env.world.apps import app_named

SIZE = (360, 800)


class Rig:
    def __init__(self, adb, phone, hosted):
        self._adb, self._serial = adb, adb.connect(phone.port)
        self.phone, self.hosted = phone, hosted

    def adb(self, *args):
        done = self._adb.run("-s", self._serial, *args)
        assert done.returncode == 0, done
        return done.stdout

    def tunnel(self):
        self.adb("reverse", f"tcp:{DEVICE_PORT}", f"tcp:{self.hosted.port}")

    def shell(self, *args, expected=True):
        self.adb("shell", *args)
        assert self.hosted.settle(30, expected)

    def open(self, app):
        self.shell("am", "start", "-W", "-n", component_of(app_named(app)))

    def elements(self):
        with self.phone.handset.lock:
            return list(self.phone.handset.display.windows()[0].walk())

    def web_view(self):
        return next(each for each in self.elements() if each.class_name.endswith("WebView"))

    def tap(self, label):
        left, top, right, bottom = next(e.bounds for e in self.elements() if e.text == label)
        self.shell("input", "tap", (left + right) // 2, (top + bottom) // 2)

    def on_host(self):
        windows = self.hosted.elements((0, 0, *SIZE))
        return [each.text or each.description for window in windows for each in window.walk()]


@pytest.fixture
def rig(adb, hosted):
    with AdbPhone.bare(screen_size=SIZE) as phone:
        rig = Rig(adb, phone, hosted)
        rig.adb("install", APK)
        rig.tunnel()
        yield rig


def test_installing_the_apk_adds_every_hosted_app(rig):
    activities = rig.phone.handset.packages[PACKAGE].activities
    assert [each.component for each in activities] == [component_of(a) for a in hosted_apps()]


def test_it_shows_the_hosts_world_and_not_its_own(rig, world):
    world.put(settings.DARK_THEME.to(True))
    rig.open("Mail")
    png = np.frombuffer(rig.adb("exec-out", "screencap", "-p"), np.uint8)
    assert cv2.imdecode(png, cv2.IMREAD_GRAYSCALE)[100:700].mean() < 80
    assert not settings.DARK_THEME.get(rig.phone.handset.world)


def test_touches_text_and_back_reach_the_host(rig):
    rig.open("Mail")
    whole = rig.web_view().bounds
    rig.tap("Search in mail")
    assert rig.web_view().bounds[3] < whole[3], "The keyboard takes room."
    rig.shell("input", "text", "lun")
    rig.shell("input", "text", "ch")
    assert [each.text for each in rig.elements() if each.editable and each.focused] == ["lunch"]

    rig.shell("input", "keyevent", "KEYCODE_BACK")
    assert rig.web_view().bounds == whole
    assert "lunch" in rig.on_host()
    rig.shell("input", "keyevent", "KEYCODE_BACK")
    assert "Inbox" in rig.on_host()
    rig.shell("input", "keyevent", "KEYCODE_BACK", expected=False)
    assert rig.on_host() == []
    assert rig.elements()[0].package == "com.android.launcher3"


def test_an_app_keeps_its_place_until_it_is_stopped(rig):
    rig.open("Mail")
    rig.tap("Compose")
    rig.open("Clock")
    assert "Subject" not in rig.on_host()
    rig.open("Mail")
    assert "Subject" in rig.on_host()
    rig.shell("am", "force-stop", PACKAGE, expected=False)
    assert not rig.hosted.showing
    rig.open("Mail")
    assert "Inbox" in rig.on_host()


def test_it_waits_for_the_tunnel(rig):
    rig.adb("reverse", "--remove-all")
    rig.adb("shell", "am", "start", "-n", component_of(app_named("Mail")))
    assert not rig.hosted.settle(0.2, expected=True)
    rig.tunnel()
    assert rig.hosted.settle(30, expected=True)
