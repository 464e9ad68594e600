import pytest

from knowu_env.phone import Open
from tests.support.phones import Hands, bare_world


@pytest.fixture
def hands():
    """On the home screen, with one pixel to a dp."""
    return Hands(bare_world(), (360, 800))


@pytest.fixture
def show(hands):
    """Opens a screen of the test's own, and returns its state."""

    def show(screen, *args):
        hands.open("Clock")
        hands.device.phone.run(Open(screen, *args))
        return hands.device.phone.state.top.state

    return show
