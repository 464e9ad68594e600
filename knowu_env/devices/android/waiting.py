"""How long the device is given, and how it is waited for."""

import time
from collections.abc import Iterator
from dataclasses import dataclass

_FIRST_PAUSE = 0.01
_LONGEST_PAUSE = 0.5


@dataclass
class Timeouts:
    """In seconds."""

    call: float = 30
    """For any one call to the device, from its first byte to its last."""
    effect: float = 20
    """For a setting to take, a hosted page to answer, or a whole screenshot to come."""
    settle: float = 3
    """For the screen to stop moving. After that it is observed as it is."""
    reconnect: float = 15
    boot: float = 300


def attempts(seconds: float) -> Iterator[None]:
    """Yields at once, then after ever longer pauses until the time is up."""
    deadline, pause = time.monotonic() + seconds, _FIRST_PAUSE
    yield
    while time.monotonic() < deadline:
        time.sleep(pause)
        pause = min(2 * pause, _LONGEST_PAUSE)
        yield
