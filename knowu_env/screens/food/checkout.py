"""From a cart to a paid order. Nothing is chosen in advance: a default would give away a habit."""

from knowu_env.i18n import joined, phrase
from knowu_env.phone import BackToStart, Context, Intent, Open, Put, Remove, Snackbar
from knowu_env.screens.food.addresses import AddAddressTile
from knowu_env.screens.food.parts import Receipt, TotalFooter, address_line, choose_a
from knowu_env.ui import (
    Back,
    Box,
    Button,
    Card,
    Column,
    Dialog,
    DialogButton,
    Expanded,
    Focus,
    Gap,
    Handler,
    Icon,
    ListTile,
    Radio,
    Row,
    Scaffold,
    Scroll,
    Section,
    Set,
    Sheet,
    Text,
    TextField,
    Widget,
)
from knowu_env.world.formats import money
from knowu_env.world.ledger import refusal
from knowu_env.world.menu import listings
from knowu_env.world.records.food import PAYMENT_METHODS, Address, Cart, Order, subtotal
from knowu_env.world.records.hitches import why_not

_PAYMENT_ICONS = ("credit_card", "account_balance", "account_balance_wallet", "payments")


def checkout(ctx: Context, cart_id: str) -> Widget:
    cart = ctx.world.get(Cart, cart_id)
    listing = listings(ctx.app.label)[cart.restaurant]
    address = ctx.world.find(Address, ctx.get("address", ""))
    payment, remark = ctx.get("payment", ""), ctx.get("remark", "")
    where = address_line(address) if address else ""
    pick_address = Open(address_sheet, ctx.get("address", ""))
    rows = [
        Required(ctx, "place", "Delivery address", where, pick_address),
        Required(ctx, "credit_card", "Payment method", payment, Open(payment_sheet, payment)),
        Box(TextField("remark", remark, "Remark", icon="edit_note", lines=3), padding=(16, 6)),
        Section(
            phrase("{name} • about {minutes} min", name=cart.restaurant, minutes=listing.minutes)
        ),
        *Receipt(cart.lines, listing.delivery_fee),
        Gap(12),
    ]
    total = subtotal(cart.lines) + listing.delivery_fee
    missing = "Payment method" if address else "Delivery address"
    place: Handler = Set(tried=True), Focus(None), Snackbar(choose_a(missing))
    if address and payment:
        declined = refusal(ctx.world, payment, total) or why_not(ctx.world, payment)
        confirm = Open(_confirmation, cart_id, address, payment, remark.strip())
        place = Snackbar(declined) if declined else confirm
    return Scaffold(
        "Checkout", Scroll(rows), bottom=TotalFooter("To pay", total, Button("Place order", place))
    )


def Required(ctx: Context, icon: str, label: str, value: str, on_tap: Handler) -> Widget:
    overlooked = ctx.get("tried", False) and not value
    words = Column(
        Text(label, "subtitle"),
        Text(value or "Not chosen", "detail", "error" if overlooked else "muted", lines=2),
    )
    row = Row(Icon(icon, "primary"), Expanded(words), Icon("chevron_right"), gap=12)
    return Card(row, on_tap, padding=(16, 10))


def address_sheet(ctx: Context, current: str) -> Widget:
    rows = [
        ListTile(
            address.label,
            address.street,
            leading="place",
            trailing=Radio(address.id == current),
            on_tap=(Back(), Set(address=address.id)),
        )
        for address in ctx.world.all(Address)
    ]
    return Sheet("Deliver to", [*rows, AddAddressTile()])


def payment_sheet(ctx: Context, current: str) -> Widget:
    rows = [
        ListTile(
            method,
            leading=icon,
            trailing=Radio(method == current),
            on_tap=(Back(), Set(payment=method)),
        )
        for method, icon in zip(PAYMENT_METHODS, _PAYMENT_ICONS, strict=True)
    ]
    return Sheet("Pay with", rows)


def _confirmation(
    ctx: Context, cart_id: str, address: Address, payment: str, remark: str
) -> Widget:
    cart = ctx.world.get(Cart, cart_id)
    order = Order(
        app=cart.app,
        restaurant=cart.restaurant,
        lines=cart.lines,
        delivery_fee=listings(cart.app)[cart.restaurant].delivery_fee,
        address=address,
        payment=payment,
        remark=remark,
        time=ctx.now,
    )
    pay = Put(order), Remove(cart), BackToStart(), Intent("view_order", ctx.world.next_id)
    body = [
        Text(money(order.total), "display", shrink=True),
        Text(joined(" • ", (order.restaurant, payment)), "detail", "muted"),
        Text(phrase("Deliver to {place}", place=address.label), "detail", "muted", lines=2),
    ]
    return Dialog("Confirm payment", body, DialogButton("Cancel"), DialogButton("Pay", pay))
