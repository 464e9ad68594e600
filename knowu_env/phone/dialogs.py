"""Ready-made dialogs, to ``Open``. Each closes itself, then acts on the screen beneath."""

from collections.abc import Mapping
from typing import NamedTuple, TypeVar

from knowu_env.phone.app import Context
from knowu_env.phone.commands import Open
from knowu_env.ui import (
    Back,
    Box,
    Dialog,
    DialogButton,
    Expanded,
    Focus,
    Handler,
    IconButton,
    ListTile,
    OnValue,
    Popup,
    Radio,
    Row,
    Sheet,
    Text,
    TextField,
    Touch,
    Widget,
)

T = TypeVar("T")


class Item(NamedTuple):
    label: str
    on_tap: Handler
    icon: str | None = None


def confirm(ctx: Context, title: str, text: str, button: str, on_confirm: Handler) -> Widget:
    body = [Text(text, "detail", "muted")]
    return Dialog(title, body, DialogButton("Cancel"), DialogButton(button, on_confirm))


def choose(
    ctx: Context, title: str, options: Mapping[str, T], current: T | None, on_pick: OnValue[T]
) -> Widget:
    """``options`` maps each label to its value."""

    def row(label: str, value: T) -> Widget:
        content = Row(Radio(value == current), Expanded(Text(label, lines=2)), gap=8)
        return Touch(Box(content, min_height=48, padding=(16, 0)), (Back(), on_pick(value)))

    rows = [row(label, value) for label, value in options.items()]
    return Dialog(title, rows, DialogButton("Cancel"), inset=0)


def Prompt(title: str, label: str, initial: str, on_done: OnValue[str]) -> Handler:
    """Opens a dialog that asks for one line of text, with the keyboard up."""
    return Open(_prompt, title, label, initial, on_done), Focus("text")


def _prompt(ctx: Context, title: str, label: str, initial: str, on_done: OnValue[str]) -> Widget:
    text = ctx.get("text", initial)
    done = on_done(text.strip())
    field = TextField("text", text, label, on_enter=(Back(), done))
    return Dialog(title, [field], DialogButton("Cancel"), DialogButton("OK", done))


def MenuButton(*items: Item | None) -> Widget:
    """The three dots at the end of a top bar."""
    return IconButton("more_vert", "More options", Open(_menu, tuple(filter(None, items))))


def _menu(ctx: Context, items: tuple[Item, ...]) -> Widget:
    return Popup(map(_item, items))


def action_sheet(ctx: Context, title: str, *items: Item | None) -> Widget:
    return Sheet(title, map(_item, filter(None, items)))


def _item(item: Item) -> Widget:
    return ListTile(item.label, leading=item.icon, on_tap=(Back(), item.on_tap))
