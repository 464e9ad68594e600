import json
from http.client import HTTPConnection

import pytest

from knowu_env.actions import Action
from knowu_env.devices import EmbeddedDevice, to_xml
from knowu_env.devices.hosted import DEVICE_PORT, hosted_apps
from knowu_env.errors import DeviceError
from knowu_env.phone.scene import Viewport
from knowu_env.world.apps import app_named, installed_apps
from knowu_env.world.records.clock import Alarm
from tests.support.phones import lived_in_world

MAIL = app_named("Mail").package
BACK = {"type": "back"}


def ask(hosted, path, body=None, headers=()):
    connection = HTTPConnection("127.0.0.1", hosted.port, timeout=30)
    headers = {"Content-Type": "application/json", **dict(headers)}
    connection.request("GET" if body is None else "POST", path, body, headers)
    with connection.getresponse() as response:
        return response.status, response.read().decode()


class Page:
    def __init__(self, hosted, app=MAIL, name=None):
        name = name or app
        self.hosted = hosted
        viewport = {"width": 360, "height": 720, "scale": 0.5}
        self.state = {"page": name, "app": app, "visible": True, "viewport": viewport, "sent": 0}
        connection = HTTPConnection("127.0.0.1", hosted.port, timeout=30)
        body = json.dumps({"page": name})
        connection.request("POST", "/watch", body, {"Content-Type": "application/json"})
        self.watch = connection.getresponse()
        assert self.watch.readline()

    def send(self, *events, **changes):
        self.state |= changes
        return ask(self.hosted, "/sync", json.dumps({**self.state, "events": events}))

    def report(self, *events, **changes):
        status, text = self.send(*events, **changes)
        assert status == 200, text
        self.answer = json.loads(text)
        self.state["sent"] += len(events)
        self.state["episode"] = self.answer["episode"]
        return self

    def tap_on(self, label):
        box = next(e["box"] for e in self.answer["frame"]["elements"] if e["label"] == label)
        return {"type": "tap", "x": box[0] + 5, "y": box[1] + 5}

    @property
    def labels(self):
        frame = self.answer["frame"]
        return [each["label"] for each in frame["elements"] + frame["fields"]]


def composing(hosted):
    page = Page(hosted).report()
    assert "Subject" in page.report(page.tap_on("Compose")).labels
    return page


def test_every_app_but_settings_is_hosted(hosted):
    assert set(installed_apps()) - set(hosted_apps()) == {app_named("Settings")}
    hosted.reset(lived_in_world())
    for app in hosted_apps():
        page = Page(hosted, app.package)
        assert page.report().labels
        assert hosted.elements((0, 0, 360, 720))[0].package == app.package


def test_elements_are_those_of_the_embedded_phone_moved_into_the_web_view(hosted, world):
    device = EmbeddedDevice((720, 1600))
    device.reset(world)
    device.phone.viewport = Viewport(360, 720, system_ui=False)
    device.perform(Action("open_app", text="Mail"))
    page = Page(hosted)
    page.report()
    assert to_xml(hosted.elements((0, 0, 720, 1440))) == to_xml(device.windows())
    assert hosted.elements((0, 60, 1080, 2220))[0].bounds == (0, 60, 1080, 2220)


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "evil.example"},
        {"Host": "127.0.0.1.evil.example"},
        {"Host": "evil.example", "Origin": "http://evil.example"},
        {"Origin": "http://evil.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
def test_other_sites_are_refused(hosted, headers):
    assert ask(hosted, "/", headers=headers)[0] == 403
    assert ask(hosted, "/sync", json.dumps(Page(hosted).state), headers)[0] == 403
    assert hosted.elements((0, 0, 9, 9)) == ()


def test_the_devices_end_of_the_tunnel_is_admitted_but_a_form_is_not(hosted):
    host = f"127.0.0.1:{DEVICE_PORT}"
    body = json.dumps(Page(hosted).state)
    assert ask(hosted, "/sync", body, {"Host": host, "Origin": f"http://{host}"})[0] == 200
    assert ask(hosted, "/sync", body, {"Content-Type": "text/plain"})[0] == 415


@pytest.mark.parametrize("path", ["/../server.py", "/%2e%2e/hosted.apk", "/page/", "/sync"])
def test_only_the_pages_own_files_are_served(hosted, path):
    assert ask(hosted, path)[0] == 404


@pytest.mark.parametrize(
    ("events", "changes", "cause"),
    [
        ([], {"app": "com.android.settings"}, "Unknown app"),
        ([], {"app": "com.android.launcher3"}, "Unknown app"),
        ([], {"viewport": {"width": 1e9, "height": 9, "scale": 1}}, "viewport.width"),
        ([{"type": "tap", "x": float("nan"), "y": 1}], {}, "tap.x"),
        ([{"type": "home"}], {}, "'home'"),
        ([{"type": "edit", "field": "to", "text": "\ud83d"}], {}, "Invalid JSON"),
    ],
)
def test_a_bad_report_is_told_why_and_is_no_fault(hosted, events, changes, cause):
    status, text = Page(hosted).send(*events, **changes)
    assert status == 400
    assert cause in text
    assert hosted.settle(0)


def test_odd_but_possible_input_is_taken(hosted):
    gone = {"type": "edit", "field": "gone", "text": "x"}
    page = Page(hosted).report().report({"type": "enter"}, gone)
    assert "Inbox" in page.report(viewport={"width": 0, "height": 0, "scale": 1}).labels


def test_settling_needs_a_page_to_acknowledge_the_latest_frame(hosted):
    assert hosted.settle(0)
    assert not hosted.settle(0, expected=True)
    page = Page(hosted).report()
    assert not hosted.showing
    page.report(turn=page.answer["turn"])
    assert hosted.showing
    assert not hosted.settle(0.01), "The page may have input that it has yet to send."


def test_a_page_that_is_killed_is_not_waited_for(hosted):
    page = Page(hosted).report()
    page.watch.close()
    assert hosted.settle(30)
    assert hosted.elements((0, 0, 9, 9)) == ()
    page.report()  # Its last report may still have been on the way.
    assert hosted.settle(0)


def test_a_picture_is_sent_once(hosted):
    page = Page(hosted).report()
    assert page.answer["frame"]["png"]
    assert page.report(picture=page.answer["frame"]["picture"]).answer["frame"]["png"] is None


def test_a_repeated_report_repeats_no_event(hosted):
    page = composing(hosted)
    page.send(BACK)
    assert not page.report(BACK).answer["leave"]
    assert page.report(BACK).answer["leave"]


def test_input_from_an_earlier_episode_is_dropped(hosted, world):
    page = Page(hosted).report()
    hosted.reset(world)
    assert "Inbox" in page.report(page.tap_on("Compose")).labels


def test_an_app_keeps_its_place_until_its_page_is_loaded_again(hosted):
    mail = composing(hosted)
    clock = Page(hosted, app_named("Clock").package)
    assert "Subject" not in clock.report().labels
    assert mail.report(visible=False).answer["frame"] is None
    assert "Subject" in mail.report(visible=True).labels
    reloaded = Page(hosted, name="reloaded")
    assert "Inbox" in reloaded.report().labels


def test_a_fault_in_the_servers_thread_is_a_device_error_until_reset(hosted, world):
    broken = world.fork()
    broken.put(Alarm(time="not a time"))
    hosted.reset(broken)
    page = Page(hosted, app_named("Clock").package)
    assert page.send()[0] == 500
    with pytest.raises(DeviceError, match="hosted app failed"):
        hosted.settle(0)
    hosted.reset(world)
    assert hosted.settle(0)
