"""The list of past orders that the food apps and the shops both have."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from knowu_env.phone import Context
from knowu_env.ui import Chip, ChipRow, Column, EmptyState, Expanded, Scroll, Set, Widget
from knowu_env.world.records.food import Order
from knowu_env.world.records.shop import Purchase

Placed = TypeVar("Placed", Order, Purchase)


def order_history(
    ctx: Context,
    kind: type[Placed],
    statuses: Iterable[str],
    card: Callable[[Placed], Widget],
    icon: str,
) -> Widget:
    status = ctx.get("status", "All")
    orders = [
        order
        for order in sorted(ctx.world.all(kind), key=lambda order: order.time, reverse=True)
        if order.app == ctx.app.label and status in ("All", order.status)
    ]
    chips = [Chip(name, Set(status=name), name == status) for name in ("All", *statuses)]
    cards = map(card, orders) if orders else [EmptyState(icon, "No orders")]
    return Column(ChipRow(chips, "statuses"), Expanded(Scroll(cards, key=f"orders:{status}")))
