from contextlib import closing

import pytest

from knowu_env.devices.hosted import HostedApps
from tests.support.adb import adb  # noqa: F401
from tests.support.browser import browser  # noqa: F401
from tests.support.phones import bare_world


@pytest.fixture
def world():
    return bare_world()


@pytest.fixture
def hosted(world):
    with closing(HostedApps()) as apps:
        apps.reset(world)
        yield apps
