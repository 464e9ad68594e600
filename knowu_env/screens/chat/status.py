"""The tab on which the owner sets their status."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from knowu_env.phone import Context, Prompt, Put, Remove
from knowu_env.ui import (
    Avatar,
    Card,
    Expanded,
    Handler,
    Icon,
    ListTile,
    Row,
    Section,
    SwitchTile,
    Text,
    Widget,
)
from knowu_env.world.records.chat import ChatStatus
from knowu_env.world.records.system import Owner


def status_tab(ctx: Context) -> Iterator[Widget]:
    owner = ctx.world.one(Owner)
    status = ctx.world.find(ChatStatus, ChatStatus.id) or ChatStatus()
    presence = "Away" if status.away else "Active"
    yield ListTile(owner.name, presence, leading=Avatar(owner.name, 64), bold=True)
    edit = Prompt("Set a status", "Status", status.text, partial(_SetStatus, status))
    words = Expanded(Text(status.text or "Update your status", lines=3))
    yield Card(Row(Icon("mood"), words, gap=12), edit)
    if status.text:
        yield ListTile("Clear status", leading="close", on_tap=_SetStatus(status, ""))
    away = _Keep(replace(status, away=not status.away))
    yield SwitchTile("Show as away", status.away, away, leading="bedtime")
    yield Section("Suggested statuses")
    for text, icon in ctx.app.catalogue["statuses"].items():
        yield ListTile(text, leading=icon, on_tap=_SetStatus(status, text))


def _SetStatus(status: ChatStatus, text: str) -> Handler:
    return _Keep(replace(status, text=text))


def _Keep(status: ChatStatus) -> Handler:
    """A blank status isn't stored, so that setting one and clearing it leaves no trace."""
    return Remove(status) if status == ChatStatus() else Put(status)
