"""One contact's page."""

from collections.abc import Iterator

from knowu_env.phone import (
    Context,
    Intent,
    MenuButton,
    Open,
)
from knowu_env.screens.contacts.actions import menu_items, star_item
from knowu_env.screens.contacts.birthdays import write_birthday
from knowu_env.screens.contacts.editor import edit_contact
from knowu_env.ui import (
    CENTER,
    ROUND,
    Avatar,
    Box,
    Card,
    Center,
    Column,
    Expanded,
    Focus,
    Grid,
    Handler,
    Icon,
    IconButton,
    Row,
    Scaffold,
    Scroll,
    Section,
    Tag,
    Text,
    TopBar,
    Touch,
    Widget,
)
from knowu_env.world.formats import at_time, number_key, short_date
from knowu_env.world.records.contacts import Call, Contact, block_on

_RECENT_CALLS = 10


def view_contact(ctx: Context, contact_id: str) -> Widget:
    contact = ctx.world.get(Contact, contact_id)
    star = star_item(contact)
    top = TopBar(
        "",
        IconButton("edit", "Edit contact", Open(edit_contact, contact_id=contact_id)),
        IconButton(
            "star" if contact.starred else "star_border",
            star.label,
            star.on_tap,
            "primary" if contact.starred else "muted",
            filled=True,
        ),
        MenuButton(*menu_items(ctx, contact)),
    )
    rows = [_header(ctx, contact), *_cards(ctx, contact)]
    return Scaffold(top, Scroll(rows, gap=4, padding=4))


def _header(ctx: Context, contact: Contact) -> Widget:
    blocked = block_on(ctx.world, contact.phone)
    content = Column(
        Avatar(contact.name, 96),
        Text(contact.name, "headline", align=CENTER, lines=3),
        Tag("Blocked", "#c5221f") if blocked else None,
        Grid(
            [
                _shortcut("Call", "call", Intent("call", contact.phone), bool(contact.phone)),
                _shortcut("Text", "chat", _text(contact), bool(contact.phone)),
                _shortcut(
                    "Email", "mail", Intent("compose_mail", contact.email), bool(contact.email)
                ),
            ],
            3,
        ),
        gap=14,
        align=CENTER,
    )
    return Box(content, padding=(24, 0, 24, 10))


def _text(contact: Contact) -> Handler:
    return Intent("conversation", contact.phone), Focus("text")


def _shortcut(label: str, icon: str, on_tap: Handler, enabled: bool) -> Widget:
    circle = Center(Icon(icon, "on_primary_container" if enabled else "outline"), 52)
    circle.color, circle.radius = "primary_container" if enabled else "surface_high", ROUND
    name = Text(label, "label", "on_surface" if enabled else "outline")
    return Touch(Column(circle, name, gap=4, align=CENTER), on_tap, role="Button", enabled=enabled)


def _cards(ctx: Context, contact: Contact) -> Iterator[Widget]:
    cards = {
        "Contact info": [
            _fact("call", "Phone number", contact.phone, Intent("call", contact.phone)),
            _fact("mail", "Email address", contact.email, Intent("compose_mail", contact.email)),
        ],
        "About": [
            _fact("business", "Company", contact.company),
            _fact("cake", "Birthday", write_birthday(contact.birthday)),
            _fact("label", "Label", contact.label),
            _fact("notes", "Note", contact.note),
        ],
        "Recent calls": [_call_row(each) for each in _recent_calls(ctx, contact)],
    }
    for title, rows in cards.items():
        if any(rows):
            yield Card(Column(Section(title), *rows), padding=(0, 0, 0, 8))


def _fact(icon: str, name: str, value: str, on_tap: Handler | None = None) -> Widget | None:
    """Unlike a list tile, it never cuts its value short."""
    if not value:
        return None
    words = Column(Text(value), Text(name, "caption", "muted"))
    return Touch(Box(Row(Icon(icon), Expanded(words), gap=16), padding=(16, 8)), on_tap)


def _recent_calls(ctx: Context, contact: Contact) -> list[Call]:
    key = number_key(contact.phone)
    calls = [each for each in ctx.world.all(Call) if number_key(each.number) == key]
    return sorted(calls, key=lambda each: each.time, reverse=True)[:_RECENT_CALLS]


def _call_row(past: Call) -> Widget | None:
    icon, kind = ("call_made", "Outgoing") if past.outgoing else ("call_received", "Incoming")
    if past.missed:
        icon, kind = "call_missed", "Missed"
    return _fact(icon, kind, at_time(short_date(past.time), past.time))
