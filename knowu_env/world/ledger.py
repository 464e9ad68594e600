"""The wallet's books: transfers, bills, rides, and the orders of the food apps and the shops."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from knowu_env.i18n import phrase
from knowu_env.world.apps import installed_apps
from knowu_env.world.records.food import Order
from knowu_env.world.records.shop import Purchase
from knowu_env.world.records.travel import Ride
from knowu_env.world.records.wallet import BALANCE, BankCard, Bill, Statement, Transfer
from knowu_env.world.world import World

_CASH = ("Cash", "Cash on delivery")


class LedgerLine(NamedTuple):
    time: datetime
    kind: str
    party: str
    amount: int
    """In cents. Money going out is negative."""
    method: str
    note: str


def entries(world: World) -> list[LedgerLine]:
    """Newest first."""
    return sorted(_entries(world), reverse=True)


def balance(world: World) -> int:
    statement = world.find(Statement, Statement.id) or Statement(balance=0, time=datetime.min)
    return statement.balance + sum(
        entry.amount
        for entry in _entries(world)
        if entry.time >= statement.time and (entry.method == BALANCE or entry.kind == "Top-up")
    )


def refusal(world: World, method: str, cents: int) -> str:
    """Why this can't be paid that way, or nothing if it can."""
    if method == BALANCE and balance(world) < cents:
        return "Your Wallet balance is too low"
    card = world.find(BankCard, method)
    frozen = card and card.frozen
    return phrase("Your {card} is frozen", card=phrase(method).lower()) if frozen else ""


def _entries(world: World) -> Iterator[LedgerLine]:
    for each in world.all(Transfer):
        amount = -each.amount if each.kind in ("Sent", "Paid") else each.amount
        yield LedgerLine(each.time, each.kind, each.party, amount, each.method, each.note)
    for bill in world.all(Bill):
        if bill.paid:
            yield LedgerLine(bill.paid, "Bill", bill.payee, -bill.amount, bill.method, bill.subject)
    orders: list[Order | Purchase] = [*world.all(Order), *world.all(Purchase)]
    for order in orders:
        if order.status != "Cancelled" and order.payment not in _CASH:
            yield LedgerLine(order.time, "Paid", order.app, -order.total, order.payment, "")
    cabs = next(app.label for app in installed_apps() if app.kind == "rides")
    for ride in world.all(Ride):
        if not ride.withdrawn and ride.payment not in _CASH:
            yield LedgerLine(ride.time, "Paid", cabs, -ride.fare, ride.payment, "")
