"""Finds what is ready on the screen, by trying its buttons on forks of the phone."""

from collections.abc import Iterator

from knowu_env.phone import gestures
from knowu_env.phone.commands import Open, Put, Remove
from knowu_env.phone.phone import Phone
from knowu_env.ui import Handler
from knowu_env.ui.display import Scrim
from knowu_env.world import World

_PAGES = 4
"""How far down the screen the last button may be."""


def confirmations(phone: Phone) -> list[World]:
    """Each world that is one button away, or one button and the dialog that it opens."""
    view = _fork(phone)
    view.state.keyboard = None
    view.run()
    worlds: list[World] = []
    for _ in range(_PAGES):
        worlds += _pressed(view, dialogs=1)
        offsets = dict(view.state.top.offsets)
        gestures.scroll(view, "down", None)
        if view.state.top.offsets == offsets:
            break
    return worlds


def _pressed(phone: Phone, dialogs: int) -> Iterator[World]:
    for node in phone.scene.nodes():
        handler = node.meaning.on_tap
        if handler is None or not _may_commit(handler):
            continue
        twin = _fork(phone)
        twin.run(handler)
        if len(twin.world.journal) > len(phone.world.journal):
            yield twin.world
        if dialogs and _opened_a_dialog(phone, twin):
            yield from _pressed(twin, dialogs - 1)


def _may_commit(handler: Handler) -> bool:
    if isinstance(handler, tuple):
        return any(map(_may_commit, handler))
    return isinstance(handler, Put | Remove | Open)


def _opened_a_dialog(before: Phone, after: Phone) -> bool:
    deeper = len(after.state.stack) > len(before.state.stack)
    return deeper and any(isinstance(each.ink, Scrim) for each in after.scene.operations)


def _fork(phone: Phone) -> Phone:
    twin = phone.fork(phone.world.fork())
    twin.on_refresh = None
    return twin
