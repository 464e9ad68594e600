"""The rows that each change one setting."""

from functools import partial
from typing import Any

from knowu_env.phone import Context, Open, Put, choose
from knowu_env.phone.commands import Toggle
from knowu_env.ui import (
    Box,
    Column,
    Expanded,
    Handler,
    Icon,
    ListTile,
    Row,
    Slider,
    SwitchTile,
    Text,
    Widget,
)
from knowu_env.world.settings import KEYS, Key, obstacle


def switch(ctx: Context, key: Key[bool], icon: str | None, note: str) -> Widget:
    on = key.get(ctx.world)
    note = note if on else obstacle(key, ctx.world) or note
    return SwitchTile(key.label, on, Toggle(key, ctx.world), note, icon)


def slider(ctx: Context, key: Key[int], icon: str | None) -> Widget:
    level = key.get(ctx.world)
    heading = Row(Expanded(Text(key.label)), Text(f"{level}%", "detail", "muted"))
    track = Slider(level, key.label, partial(_put, key.name))
    row = Row(Icon(icon) if icon else None, Expanded(Column(heading, track)), gap=16)
    return Box(row, padding=(16, 8, 24, 4))


def choice(ctx: Context, key: Key[Any]) -> Widget:
    current = key.get(ctx.world)
    shown = next((label for label, value in key.options.items() if value == current), str(current))
    pick = Open(choose, key.label, key.options, current, partial(_put, key.name))
    return ListTile(key.label, shown, on_tap=pick)


def _put(name: str, value: object) -> Handler:
    return Put(KEYS[name].to(value))
