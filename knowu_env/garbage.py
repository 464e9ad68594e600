"""The garbage collector's pace.

A reset makes tens of thousands of objects and hardly a cycle, so searching them is waste.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_RARELY = 50_000


def collect_rarely() -> None:
    """For the processes that are our own."""
    gc.set_threshold(_RARELY)


@contextmanager
def collecting_rarely() -> Iterator[None]:
    """For anybody's process, which gets its own pace back. A slower pace is left alone."""
    usual = gc.get_threshold()
    if not 0 < usual[0] < _RARELY:
        yield
        return
    collect_rarely()
    try:
        yield
    finally:
        gc.set_threshold(*usual)


@contextmanager
def collecting_afterwards() -> Iterator[None]:
    """For anybody's process: one search at the end, in place of one for every 700 objects."""
    if not gc.isenabled():  # Whoever turned it off, perhaps another thread, turns it on.
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
