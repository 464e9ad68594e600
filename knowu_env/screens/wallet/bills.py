from collections.abc import Iterator
from dataclasses import replace
from operator import attrgetter

from knowu_env.i18n import phrase
from knowu_env.phone import Context, Open, Put, Snackbar
from knowu_env.screens.food.parts import Footer
from knowu_env.screens.wallet.parts import Headline, MethodField, pay
from knowu_env.ui import (
    Avatar,
    Button,
    EmptyState,
    Expanded,
    ListTile,
    Scaffold,
    Scroll,
    Section,
    Text,
    Widget,
)
from knowu_env.world.formats import money, month_day
from knowu_env.world.records.wallet import Bill


def bills_tab(ctx: Context) -> Widget:
    return Scroll(_rows(sorted(ctx.world.all(Bill), key=lambda bill: bill.due)), key="bills")


def _rows(bills: list[Bill]) -> Iterator[Widget]:
    unpaid = [bill for bill in bills if not bill.paid]
    yield Section("To pay") if unpaid else EmptyState("task_alt", "Nothing to pay")
    yield from map(_tile, unpaid)
    if paid := [bill for bill in bills if bill.paid]:
        yield Section("Paid")
        yield from map(_tile, sorted(paid, key=attrgetter("paid"), reverse=True))


def _standing(bill: Bill) -> str:
    if bill.paid:
        return phrase("{subject} • Paid {day}", subject=bill.subject, day=month_day(bill.paid))
    return phrase("{subject} • Due {day}", subject=bill.subject, day=month_day(bill.due))


def _tile(bill: Bill) -> Widget:
    return ListTile(
        bill.payee,
        _standing(bill),
        leading=Avatar(bill.payee, 40),
        trailing=Text(money(bill.amount), "label"),
        on_tap=Open(bill_page, bill.id),
    )


def bill_page(ctx: Context, id: str) -> Widget:
    bill = ctx.world.get(Bill, id)
    headline = Headline(bill.payee, money(bill.amount), _standing(bill))
    if bill.paid:
        method = ListTile("Paid from", bill.method, leading="credit_card")
        return Scaffold("Bill", Scroll([headline, method]))
    paid = Put(replace(bill, paid=ctx.now, method=ctx.get("method", ""))), Snackbar("Bill paid")
    button = Button("Pay bill", pay(ctx, bill.payee, bill.amount, paid), wide=True)
    return Scaffold("Bill", Scroll([headline, MethodField(ctx)]), bottom=Footer(Expanded(button)))
