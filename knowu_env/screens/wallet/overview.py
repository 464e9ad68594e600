"""The first tab: the balance, what is waiting, and what has just happened."""

from collections.abc import Iterator

from knowu_env.phone import Context, Open
from knowu_env.screens.wallet.activity import EntryTile
from knowu_env.screens.wallet.moving import pick_person, top_up
from knowu_env.screens.wallet.parts import signed
from knowu_env.screens.wallet.requests import RequestTile
from knowu_env.ui import (
    CENTER,
    FILL,
    Box,
    Card,
    Column,
    EmptyState,
    Expanded,
    Focus,
    Handler,
    Icon,
    Row,
    Scroll,
    Section,
    Text,
    Touch,
    Widget,
)
from knowu_env.world.ledger import balance, entries
from knowu_env.world.records.wallet import MoneyRequest

_RECENT = 6


def overview_tab(ctx: Context) -> Widget:
    return Scroll(_rows(ctx), key="overview")


def _rows(ctx: Context) -> Iterator[Widget]:
    amount = Text(signed(balance(ctx.world), ""), "display", "on_primary", shrink=True)
    yield Card(Column(Text("Balance", "label", "on_primary"), amount), color="primary", padding=20)
    actions = Row(
        _action("north_east", "Send", (Open(pick_person, False), Focus("query"))),
        _action("south_west", "Request", (Open(pick_person, True), Focus("query"))),
        _action("add", "Top up", (Open(top_up), Focus("amount"))),
        gap=8,
    )
    yield Box(actions, padding=(16, 6))
    if pending := [each for each in ctx.world.all(MoneyRequest) if each.status == "Pending"]:
        yield Section("Waiting")
        yield from map(RequestTile, reversed(pending))
    yield Section("Recent activity")
    recent = entries(ctx.world)[:_RECENT]
    yield from (EntryTile(ctx, entry) for entry in recent)
    if not recent:
        yield EmptyState("swap_vert", "No activity")


def _action(icon: str, label: str, on_tap: Handler) -> Widget:
    color = "on_primary_container"
    content = Column(Icon(icon, color), Text(label, "label", color, shrink=True), align=CENTER)
    tile = Box(
        content,
        width=FILL,
        padding=(6, 12),
        align=(CENTER, CENTER),
        color="secondary_container",
        radius=20,
    )
    return Expanded(Touch(tile, on_tap, role="Button"))
