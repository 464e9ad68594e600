"""The address book, as the Phone app shows it."""

from collections.abc import Iterator

from knowu_env.phone import Context, Intent, Open
from knowu_env.screens.dialer.calls import call
from knowu_env.screens.dialer.recents import CallButton
from knowu_env.ui import (
    CENTER,
    FAB_CLEARANCE,
    Avatar,
    Box,
    Column,
    EmptyState,
    Gap,
    Grid,
    ListTile,
    Scaffold,
    Scroll,
    SearchBar,
    Text,
    Touch,
    Widget,
)
from knowu_env.world.records.contacts import Contact, search_contacts

SEARCH_HINT = "Search contacts"


def favorites_tab(ctx: Context) -> Iterator[Widget]:
    def tile(contact: Contact) -> Widget:
        name = Text(contact.name, "detail", lines=2, align=CENTER)
        face = Column(Avatar(contact.name, 88), name, gap=8, align=CENTER)
        return Touch(Box(face, padding=8), Open(call, contact.phone))

    starred = [each for each in search_contacts(ctx.world) if each.starred and each.phone]
    if starred:
        yield Box(Grid(map(tile, starred), 2), padding=8)
    yield EmptyState("star_border", "Star a contact to see them here")


def contacts_tab(ctx: Context) -> Iterator[Widget]:
    yield ListTile("Create new contact", leading="person_add", on_tap=Intent("add_contact"))
    yield from (_row(ctx, contact) for contact in search_contacts(ctx.world))
    yield Gap(FAB_CLEARANCE)


def search(ctx: Context) -> Widget:
    query = ctx.get("query", "")
    found = search_contacts(ctx.world, query)
    rows = (_row(ctx, contact) for contact in found)
    body = Scroll(rows if found else [EmptyState("search_off", "No contacts found")], key=query)
    return Scaffold(SearchBar("query", query, SEARCH_HINT), body)


def _row(ctx: Context, contact: Contact) -> Widget:
    return ListTile(
        contact.name,
        contact.phone,
        leading=Avatar(contact.name),
        trailing=CallButton(ctx, contact.name, contact.phone) if contact.phone else None,
        on_tap=Intent("view_contact", contact.id),
    )
