"""The frame of a screen: its bars, its body and its floating button."""

from collections.abc import Sequence

from knowu_env.ui.boxes import (
    CENTER,
    END,
    ROUND,
    START,
    Box,
    Column,
    Expanded,
    Inset,
    Row,
    Stack,
    Touch,
)
from knowu_env.ui.commands import Back, Handler, Set
from knowu_env.ui.controls import IconButton
from knowu_env.ui.layout import FILL, Pass, Placed, Widget
from knowu_env.ui.text import Icon, Text
from knowu_env.ui.theme import Color

FAB_CLEARANCE = 88
"""Put a gap of this height at the end of a list, so that its last row clears the button."""

_BACK = Back()


class _SnackbarPlace(Widget):
    def layout(self, pass_: Pass, width: float, height: float) -> Placed:
        snackbar, pass_.snackbar = pass_.snackbar, None
        return snackbar.layout(pass_, width, height) if snackbar else Placed(0, 0)


def Scaffold(
    top: str | Widget | None,
    body: Widget,
    *,
    fab: Widget | None = None,
    bottom: Widget | None = None,
    bottom_color: Color | None = "surface_container",
    color: Color = "surface",
    on_back: Handler | None = None,
) -> Widget:
    """A string as ``top`` is a title with a back arrow. ``on_back`` replaces the system's Back."""
    floating = Column(Box(fab, padding=16) if fab else None, _SnackbarPlace(), align=END)
    corner = Box(floating, width=FILL, height=FILL, align=(END, END))
    foot = Column(bottom, Inset("bottom"))
    page = Column(
        Inset("top"),
        TopBar(top, on_back=on_back or _BACK) if isinstance(top, str) else top,
        Expanded(Stack(body, corner)),
        Box(foot, width=FILL, color=bottom_color if bottom else None),
    )
    surface = Box(page, width=FILL, height=FILL, align=(START, START), color=color)
    return surface if on_back is None else Touch(surface, on_back=on_back)


def TopBar(
    title: str,
    *actions: Widget | None,
    leading: Widget | None = None,
    on_back: Handler | None = _BACK,
) -> Widget:
    """``on_back=None`` leaves out the arrow, as on an app's first screen."""
    if leading is None and on_back is not None:
        leading = IconButton("arrow_back", "Back", on_back, "on_surface")
    heading = Box(Text(title, "title", lines=1), padding=(8 if leading else 12, 0, 4, 0))
    return Box(Row(leading, Expanded(heading), *actions), width=FILL, min_height=60, padding=(4, 0))


def NavigationBar(tabs: Sequence[tuple[str, str]], current: str, key: str = "tab") -> Widget:
    """Pairs of icon and label. A tap stores the label under ``key``."""

    def tab(icon: str, label: str) -> Widget:
        selected = label == current
        color = "on_primary_container" if selected else "muted"
        pill = Box(
            Icon(icon, color, filled=selected),
            width=64,
            height=32,
            align=(CENTER, CENTER),
            color="secondary_container" if selected else None,
            radius=ROUND,
        )
        name = Text(label, "caption", color, bold=True, shrink=True)
        cell = Box(
            Column(pill, name, gap=4, align=CENTER),
            width=FILL,
            padding=(2, 10, 2, 6),
            align=(CENTER, START),
        )
        return Expanded(Touch(cell, Set(**{key: label}), selected=selected))

    return Row(*(tab(icon, label) for icon, label in tabs), align=START)


def Tabs(labels: Sequence[str], current: str, key: str = "tab") -> Widget:
    """Underlined tabs below a top bar. A tap stores the label under ``key``."""

    def tab(label: str) -> Widget:
        selected = label == current
        name = Text(label, "label", "primary" if selected else "muted", shrink=True)
        cell = Stack(
            Box(name, width=FILL, min_height=47, padding=(4, 0), align=(CENTER, CENTER)),
            Box(
                width=FILL, height=3 if selected else 1, color="primary" if selected else "divider"
            ),
            align=(START, END),
        )
        return Expanded(Touch(cell, Set(**{key: label}), selected=selected))

    return Row(*map(tab, labels), align=END)
