"""A private adb server, and on it a bare phone that shares nothing with the env."""

from contextlib import ExitStack, closing

import pytest

from knowu_env.devices.android import AndroidDevice
from knowu_env.serve.adb import AdbPhone
from tests.devices.android.rig import PHONE_SIZE, SCREEN_SIZE, Rig
from tests.support.adb import adb  # noqa: F401


@pytest.fixture
def server(adb, monkeypatch, tmp_path):  # noqa: F811
    """The only adb server that this test's clients can find, and a state folder of its own."""
    for name, value in (adb.environment | {"XDG_STATE_HOME": str(tmp_path / "state")}).items():
        monkeypatch.setenv(name, value)
    monkeypatch.delenv("ANDROID_ADB_SERVER_HOST", raising=False)
    return adb


@pytest.fixture
def rig(server):
    with ExitStack() as stack:
        phone = stack.enter_context(AdbPhone.bare(screen_size=PHONE_SIZE))
        serial = server.connect(phone.port)
        stack.callback(server.run, "disconnect", serial)

        def new_device(**arguments):
            device = AndroidDevice(f"adb:{serial}", SCREEN_SIZE, **arguments)
            return stack.enter_context(closing(device))

        yield Rig(server, phone, serial, new_device)
