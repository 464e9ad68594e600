"""Screens that float over the one beneath: dialogs, sheets, menus and drawers."""

from collections.abc import Iterable
from dataclasses import dataclass

from knowu_env.ui.boxes import (
    CENTER,
    END,
    ROUND,
    START,
    Box,
    Column,
    Expanded,
    Inset,
    Padding,
    Row,
    Stack,
    Touch,
)
from knowu_env.ui.commands import Back, Handler
from knowu_env.ui.controls import Button
from knowu_env.ui.display import Scrim
from knowu_env.ui.layout import FILL, Pass, Placed, Widget
from knowu_env.ui.scroll import Scroll
from knowu_env.ui.text import Painted, Text


@dataclass(slots=True)
class Overlay(Widget):
    """A screen that returns one of these is drawn over the screen that opened it."""

    panel: Widget
    align: tuple[float, float]
    margin: Padding = 0
    dims: bool = True

    def layout(self, pass_: Pass, width: float, height: float) -> Placed:
        outside = Painted(Scrim(0.4)) if self.dims else Box(width=FILL, height=FILL)
        panel = Touch(self.panel, ())  # Taps on the panel must not reach what dismisses it.
        return Stack(
            Touch(outside, Back(), description="Dismiss"),
            Box(panel, width=FILL, height=FILL, padding=self.margin, align=self.align),
        ).layout(pass_, width, height)


def Dialog(
    title: str, body: Iterable[Widget | None], *buttons: Widget, inset: float = 24
) -> Overlay:
    """``inset`` is the room on either side of the body, which scrolls if it must."""
    content = Column(
        Box(Text(title, "title", lines=3), padding=(24, 0)) if title else None,
        Expanded(Box(Scroll(body, hug=True), padding=(inset, 0)), hug=True),
        Box(Row(*buttons, gap=4), width=FILL, padding=(16, 0), align=(END, CENTER)),
        gap=14,
    )
    panel = Box(content, width=328, padding=(0, 22, 0, 16), color="surface_high", radius=28)
    return Overlay(panel, (CENTER, CENTER), margin=(16, 36, 16, 16))


def DialogButton(label: str, on_tap: Handler = (), *, enabled: bool = True) -> Widget:
    """Closes the dialog, then runs ``on_tap`` on the screen beneath."""
    return Button(label, (Back(), on_tap), "text", enabled=enabled)


def Sheet(title: str, body: Iterable[Widget | None], footer: Widget | None = None) -> Overlay:
    handle = Box(width=32, height=4, color="outline", radius=ROUND)
    content = Column(
        Box(handle, width=FILL, height=28, align=(CENTER, CENTER)),
        Box(Text(title, "title", lines=2), padding=(16, 0, 16, 8)) if title else None,
        Expanded(Scroll(body, hug=True), hug=True),
        Box(footer, padding=(16, 8)) if footer else None,
        Inset("bottom"),
    )
    square_foot = Box(width=FILL, height=28, color="surface_low")
    panel = Stack(square_foot, Box(content, color="surface_low", radius=28), align=(START, END))
    return Overlay(Touch(panel, on_swipe={"down": Back()}), (CENTER, END), margin=(0, 56, 0, 0))


def Popup(rows: Iterable[Widget | None]) -> Overlay:
    """A small panel below the top bar's right end."""
    content = Scroll(rows, hug=True, padding=8)
    panel = Box(content, width=228, color="surface_high", border="divider", radius=12, shadow=True)
    return Overlay(panel, (END, START), margin=(8, 76, 8, 16), dims=False)


def Drawer(title: str, rows: Iterable[Widget | None]) -> Overlay:
    heading = Box(Text(title, "title", "primary"), padding=(16, 20, 16, 12))
    content = Column(Inset("top"), heading, Expanded(Scroll(rows)), Inset("bottom"))
    panel = Box(content, width=296, height=FILL, color="surface_low")
    return Overlay(Touch(panel, on_swipe={"left": Back()}), (START, START))
