"""Through adbutils and uiautomator2."""

import adbutils
import pytest
import uiautomator2
from uiautomator2.exceptions import RPCUnknownError, UiObjectNotFoundError

from knowu_env.devices.hosted import APK, PACKAGE
from knowu_env.world import settings
from tests.serve.adb.terminal import AWKWARD, middle_of, playing, typed

SETTINGS = "com.android.settings"


@pytest.fixture
def device_of(adb, connect, monkeypatch):
    for name, value in adb.environment.items():
        monkeypatch.setenv(name, value)
    client = adbutils.AdbClient("127.0.0.1", adb.port, socket_timeout=20)
    return lambda phone: client.device(connect(phone).serial)


@pytest.fixture
def automator_of(device_of):
    started = []

    def start(phone):
        started.append(uiautomator2.connect(device_of(phone)))
        return started[-1]

    yield start
    for automator in started:
        automator.stop_uiautomator(wait=False)


def test_adbutils(bare, device_of):
    device = device_of(bare)
    assert tuple(device.window_size()) == device.screenshot(error_ok=False).size == (1080, 2400)
    assert device.is_screen_on() and device.battery().level == 100
    assert device.shell(["echo", AWKWARD]) == AWKWARD
    assert (
        device.shell2("nothing").returncode == device.shell2("nothing", v2=True).returncode == 127
    )
    device.click(*map(int, middle_of(bare, "Settings").split()))
    assert device.app_current().package == SETTINGS
    assert 'text="Battery"' in device.dump_hierarchy()
    device.sync.push(AWKWARD.encode(), "/sdcard/Download/a")
    assert [each.path for each in device.sync.list("/sdcard/Download")] == ["a"]
    assert device.sync.read_text("/sdcard/Download/a") == AWKWARD
    device.install(str(APK), nolaunch=True, silent=True)
    assert PACKAGE in device.list_packages()


def test_uiautomator2_finds_and_touches(bare, automator_of):
    automator = automator_of(bare)
    assert automator.screenshot().size == (1080, 2400)
    automator.app_start(SETTINGS)
    assert automator.info["currentPackageName"] == SETTINGS
    assert not automator(text="About phone").exists
    assert automator(scrollable=True).scroll.to(text="About phone")
    automator(textStartsWith="Displ").click()
    automator.xpath('//*[@text="Dark theme"]').click()
    assert settings.DARK_THEME.get(bare.handset.world)
    assert automator(packageName=SETTINGS).child(checked=True).count == 1
    automator.press("home")
    assert automator(text="Dark theme").wait_gone(timeout=1)
    with pytest.raises(UiObjectNotFoundError):
        automator(text="Dark theme").info  # noqa: B018
    for method, parameters in [("nothing", []), ("click", ["x"]), ("exist", [{"instance": "a"}])]:
        with pytest.raises(RPCUnknownError, match="method"):
            automator.jsonrpc_call(method, parameters)
    with pytest.raises(RPCUnknownError, match="have no names"):
        automator.jsonrpc.pressKey(home=True)


def test_uiautomator2_types_and_each_change_is_one_step(automator_of):
    phone, env = playing(task="low_battery", case="silent")
    automator = automator_of(phone)
    automator(text="Search apps").click()
    automator.send_keys(AWKWARD)
    assert typed(phone) == AWKWARD
    automator(focused=True).set_text(AWKWARD[::-1])
    assert automator(className="android.widget.EditText").get_text() == AWKWARD[::-1]
    assert env.world.step == 3
    automator.shell("knowu finish")
    with pytest.raises(RPCUnknownError, match="has ended"):
        automator.press("home")


def test_uiautomator2s_own_keyboard_installs_types_hides_and_submits(automator_of):
    phone, env = playing(task="low_battery", case="silent")
    automator = automator_of(phone)
    assert not automator.is_input_ime_installed()
    automator(text="Search apps").click()
    automator.set_input_ime()
    assert automator.current_ime().startswith("com.github.uiautomator/")
    automator.shell(
        ["am", "broadcast", "-a", "ADB_KEYBOARD_INPUT_TEXT", "--es", "text", "Q2xvY2s="]
    )
    assert typed(phone) == "Clock" and env.device.phone.state.keyboard
    automator.hide_keyboard()
    assert not env.device.phone.state.keyboard
    automator.send_action("search")
    assert phone.handset.front_component.startswith("com.android.deskclock/")
