import pytest

from knowu_env.serve.adb import AdbPhone
from tests.support.adb import adb  # noqa: F401


@pytest.fixture
def connect(adb):  # noqa: F811
    """Starts a phone, and gives the real adb command aimed at it."""
    connected = []

    def connect(phone):
        serial = adb.connect(phone.start().port)
        connected.append((phone, serial))

        def run(*args, **kwargs):
            return adb.run("-s", serial, *args, **kwargs)

        run.serial = serial
        return run

    yield connect
    for phone, serial in connected:
        adb.run("disconnect", serial)
        phone.stop()


@pytest.fixture
def bare():
    return AdbPhone.bare()
