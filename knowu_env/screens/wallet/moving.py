"""Sending money, asking for it, and topping up."""

import re

from knowu_env.i18n import current_language, phrase, sort_key, spellings
from knowu_env.phone import BackToStart, Context, Open, Put, Snackbar
from knowu_env.screens.food.parts import Footer
from knowu_env.screens.wallet.parts import MethodField, confirmation, pay
from knowu_env.ui import (
    Avatar,
    Box,
    Button,
    EmptyState,
    Expanded,
    Focus,
    Handler,
    ListTile,
    Scaffold,
    Scroll,
    SearchBar,
    Set,
    TextField,
    Widget,
)
from knowu_env.world.formats import money, number_key
from knowu_env.world.records.contacts import Contact
from knowu_env.world.records.wallet import BALANCE, MoneyRequest, Transfer

_AMOUNT = re.compile(r"\$?([0-9]{1,3}(?:,[0-9]{3})|[0-9]{0,6})(?:\.([0-9]{0,2}))?")
_WHOLE_NUMBER = re.compile(r"[0-9]{10}")
_FULL_WIDTH = str.maketrans("０１２３４５６７８９．。，", "0123456789..,")
_LIMIT = 500_000


def pick_person(ctx: Context, requesting: bool) -> Widget:
    query = ctx.get("query", "")
    sought, digits = query.strip().casefold(), number_key(query.translate(_FULL_WIDTH))
    digits = sought if any(map(str.isalpha, sought)) else digits
    people = [
        (contact.name, contact.phone)
        for contact in ctx.world.all(Contact)
        if contact.phone
        and (sought in spellings(contact.name).casefold() or digits in number_key(contact.phone))
    ]
    people.sort(key=lambda person: (sort_key(person[0]), person[1]))
    if not people and _WHOLE_NUMBER.fullmatch(digits):
        people = [(digits, digits)]
    rows = [
        ListTile(
            name,
            number,
            leading=Avatar(name, 40),
            on_tap=(Open(request if requesting else send, name, number), Focus("amount")),
        )
        for name, number in people
    ] or [EmptyState("person_search", "Enter a contact's name or a whole phone number")]
    bar = SearchBar("query", query, "Name or phone number", on_enter=Focus(None))
    return Scaffold(bar, Scroll(rows, key=sought))


def send(ctx: Context, name: str, number: str) -> Widget:
    cents, method, note = _cents(ctx), ctx.get("method", ""), ctx.get("note", "").strip()
    sent = Transfer(party=name, number=number, amount=cents, method=method, note=note, time=ctx.now)
    done = Put(sent), BackToStart(), Snackbar(phrase("Sent {amount}", amount=money(cents)))
    rows = _person(name, number), _amount(ctx), MethodField(ctx), _note(ctx)
    return _form(ctx, "Send money", pay(ctx, name, cents, done), *rows)


def request(ctx: Context, name: str, number: str) -> Widget:
    cents, note = _cents(ctx), ctx.get("note", "").strip()
    asked = MoneyRequest(party=name, number=number, amount=cents, note=note, time=ctx.now)
    done = Put(asked), BackToStart(), Snackbar(phrase("Requested {amount}", amount=money(cents)))
    proceed = Open(confirmation, "Confirm request", cents, phrase("From {name}", name=name), done)
    return _form(ctx, "Request money", proceed, _person(name, number), _amount(ctx), _note(ctx))


def top_up(ctx: Context) -> Widget:
    cents, method = _cents(ctx), ctx.get("method", "")
    added = Transfer(kind="Top-up", party=BALANCE, amount=cents, method=method, time=ctx.now)
    done = Put(added), BackToStart(), Snackbar(phrase("Added {amount}", amount=money(cents)))
    rows = _amount(ctx), MethodField(ctx, cards_only=True)
    return _form(ctx, "Top up", pay(ctx, BALANCE, cents, done), *rows)


def _form(ctx: Context, title: str, proceed: Handler, *rows: Widget) -> Widget:
    on_tap = proceed if _cents(ctx) else (Set(tried=True), Focus("amount"))
    footer = Footer(Expanded(Button("Continue", on_tap, wide=True)))
    return Scaffold(title, Scroll(rows), bottom=footer)


def _cents(ctx: Context) -> int:
    """Zero unless an amount within the limit was typed."""
    signs = current_language().settings.get("currency_signs", "")
    typed = _AMOUNT.fullmatch(
        ctx.get("amount", "").translate(_FULL_WIDTH).strip().strip(signs).strip()
    )
    if typed is None:
        return 0
    cents = int(typed[1].replace(",", "") + (typed[2] or "").ljust(2, "0"))
    return cents if cents <= _LIMIT else 0


def _person(name: str, number: str) -> Widget:
    return ListTile(name, number, leading=Avatar(name), bold=True)


def _amount(ctx: Context) -> Widget:
    wrong = ctx.get("tried", False) and not _cents(ctx)
    advice = phrase("Enter an amount from {least} to {most}", least=money(1), most=money(_LIMIT))
    icon = current_language().settings.get("currency_icon", "attach_money")
    typed = ctx.get("amount", "")
    field = TextField(
        "amount", typed, "Amount", icon=icon, error=advice if wrong else "", keys="number"
    )
    return Box(field, padding=(16, 6))


def _note(ctx: Context) -> Widget:
    field = TextField("note", ctx.get("note", ""), "Note", icon="edit_note", lines=3)
    return Box(field, padding=(16, 6))
