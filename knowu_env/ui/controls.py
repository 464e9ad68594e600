"""Buttons, switches, chips and sliders."""

from dataclasses import dataclass
from typing import Literal

from knowu_env.ui.boxes import CENTER, END, ROUND, START, Box, Center, Expanded, Row, Stack, Touch
from knowu_env.ui.commands import Handler, OnValue
from knowu_env.ui.layout import FILL, Pass, Placed, Widget
from knowu_env.ui.text import Icon, Text
from knowu_env.ui.theme import Color

ButtonKind = Literal["filled", "tonal", "outlined", "text", "danger"]

_BUTTONS: dict[ButtonKind, tuple[Color | None, Color]] = {  # Background and content.
    "filled": ("primary", "on_primary"),
    "tonal": ("secondary_container", "on_primary_container"),
    "outlined": (None, "primary"),
    "text": (None, "primary"),
    "danger": (None, "error"),
}


def Button(
    label: str,
    on_tap: Handler,
    kind: ButtonKind = "filled",
    *,
    icon: str | None = None,
    wide: bool = False,
    enabled: bool = True,
) -> Widget:
    background, color = _BUTTONS[kind]
    if not enabled:
        background, color = background and "surface_highest", "outline"
    text = Expanded(Text(label, "label", color, shrink=True), hug=True)
    box = Box(
        Row(Icon(icon, color, 18) if icon else None, text, gap=8),
        width=FILL if wide else None,
        min_height=48 if wide else 40,
        padding=(12 if kind in ("text", "danger") else 20, 6),
        align=(CENTER, CENTER),
        color=background,
        border="outline" if kind == "outlined" else None,
        radius=ROUND,
    )
    return Touch(box, on_tap, role="Button", enabled=enabled)


def IconButton(
    icon: str,
    description: str,
    on_tap: Handler,
    color: Color = "muted",
    *,
    filled: bool = False,
    background: Color | None = None,
    size: float = 48,
    enabled: bool = True,
) -> Widget:
    box = Center(Icon(icon, color if enabled else "disabled", filled=filled), size)
    box.color, box.radius = background, ROUND
    return Touch(box, on_tap, description=description, role="ImageButton", enabled=enabled)


def Fab(icon: str, description: str, on_tap: Handler, *, extended: bool = False) -> Widget:
    """The floating button. Extended, it shows its description."""
    label = Text(description, "label", "on_primary_container") if extended else None
    content = Row(Icon(icon, "on_primary_container"), label, gap=12)
    box = Box(
        content, height=56, padding=(16, 0), color="primary_container", radius=16, shadow=True
    )
    return Touch(box, on_tap, description="" if extended else description, role="Button")


def Switch(on: bool, on_tap: Handler, description: str = "") -> Widget:
    size = 24 if on else 16
    thumb = Box(width=size, height=size, color="on_primary" if on else "outline", radius=ROUND)
    track = Box(
        thumb,
        width=52,
        height=32,
        padding=(4 if on else 8, 0),
        align=(END if on else START, CENTER),
        color="primary" if on else "surface_highest",
        border=None if on else "outline",
        border_width=2,
        radius=ROUND,
    )
    return Touch(Box(track, height=48), on_tap, description=description, role="Switch", checked=on)


def Checkbox(on: bool, on_tap: Handler | None = None, description: str = "") -> Widget:
    name = "check_box" if on else "check_box_outline_blank"
    icon = Icon(name, "primary" if on else "muted", filled=True)
    return Touch(Center(icon, 40), on_tap, description=description, role="CheckBox", checked=on)


def Radio(on: bool, on_tap: Handler | None = None) -> Widget:
    name = "radio_button_checked" if on else "radio_button_unchecked"
    icon = Icon(name, "primary" if on else "muted")
    return Touch(Center(icon, 40), on_tap, role="RadioButton", checked=on)


def Chip(label: str, on_tap: Handler, selected: bool = False, icon: str | None = None) -> Widget:
    color = "on_primary_container" if selected else "muted"
    icon = icon or ("check" if selected else None)
    text = Expanded(Text(label, "label", color, lines=1), hug=True)
    box = Box(
        Row(Icon(icon, color, 18) if icon else None, text, gap=6),
        min_height=32,
        padding=(10 if icon else 14, 4, 14, 4),
        color="secondary_container" if selected else None,
        border=None if selected else "outline",
        radius=8,
    )
    return Touch(box, on_tap, role="CompoundButton", checked=selected)


def Progress(fraction: float, color: Color = "primary", height: float = 6) -> Widget:
    done = Box(width=FILL, height=height, color=color, radius=ROUND)
    track = Box(width=FILL, height=height, color="secondary_container", radius=ROUND)
    fraction = min(1, max(0, fraction))
    return Stack(track, Row(Expanded(done, fraction), Expanded(share=1 - fraction)))


@dataclass(slots=True)
class Slider(Widget):
    """A percentage in steps of ten, set by a tap or by where a drag ends."""

    percent: int
    description: str
    on_change: OnValue[int]

    def layout(self, pass_: Pass, width: float, height: float) -> Placed:
        thumb = Box(width=20, height=20, color="primary", radius=ROUND)
        track = Stack(
            Progress(self.percent / 100),
            Box(thumb, width=FILL, height=40, align=(self.percent / 100, CENTER)),
            align=(START, CENTER),
        )
        touch = Touch(track, description=self.description, role="SeekBar", on_slide=self._slide)
        return touch.layout(pass_, width, height)

    def _slide(self, fraction: float) -> Handler:
        return self.on_change(round(fraction * 10) * 10)
