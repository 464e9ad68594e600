"""The overview of running apps."""

from typing import NamedTuple

from knowu_env.phone.app import LAUNCHER, Context
from knowu_env.phone.commands import Launch, Quit
from knowu_env.phone.launcher import app_icon
from knowu_env.phone.scene import Viewport
from knowu_env.ui import (
    CENTER,
    FILL,
    Box,
    Button,
    Column,
    EmptyState,
    Row,
    Scaffold,
    Scroll,
    Set,
    Text,
    Touch,
    Widget,
)
from knowu_env.ui.display import Operation, Thumbnail
from knowu_env.ui.text import Painted

_SCALE = 0.64


class Task(NamedTuple):
    package: str
    snapshot: tuple[Operation, ...]


def recents(ctx: Context, tasks: tuple[Task, ...], viewport: Viewport) -> Widget:
    closed: tuple[str, ...] = ctx.get("closed", ())
    running = [task for task in tasks if task.package not in closed]
    home = Launch(LAUNCHER.package)
    content = EmptyState("layers_clear", "No recent items")
    if running:
        cards = (_card(ctx, task, viewport, closed) for task in running)
        clear = Button("Clear all", (home, *(Quit(task.package) for task in running)))
        carousel = Scroll(cards, horizontal=True, gap=16, padding=32)
        content = Column(carousel, clear, gap=24, align=CENTER)
    body = Touch(Box(content, width=FILL, height=FILL), home)
    return Scaffold(None, body, color="surface_highest")


def _card(ctx: Context, task: Task, viewport: Viewport, closed: tuple[str, ...]) -> Widget:
    app = next(app for app in ctx.installed if app.package == task.package)
    picture = Box(
        Painted(Thumbnail(task.snapshot, viewport.width, radius=20)),
        width=round(viewport.width * _SCALE),
        height=round(viewport.height * _SCALE),
    )
    card = Column(Row(app_icon(app, 32), Text(app.label, "label"), gap=8), picture, gap=10)
    close = Quit(app.package), Set(closed=(*closed, app.package))
    return Touch(card, Launch(app.package), on_swipe={"up": close})
