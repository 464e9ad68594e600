from collections.abc import Mapping

from knowu_env.content import beside
from knowu_env.phone import Context, Open
from knowu_env.screens.food.addresses import address_list
from knowu_env.ui import (
    Avatar,
    Card,
    Column,
    Expanded,
    Icon,
    ListTile,
    Row,
    Scaffold,
    Scroll,
    Set,
    Text,
    Widget,
)
from knowu_env.world.formats import count
from knowu_env.world.records.food import Address
from knowu_env.world.records.system import Owner


def OwnerCard(ctx: Context) -> Widget:
    owner = ctx.world.one(Owner)
    words = Column(Text(owner.name, "title", lines=1), Text(owner.phone, "detail", "muted"))
    return Card(Row(Avatar(owner.name, 56), Expanded(words), gap=16), color="primary_container")


def account_tab(ctx: Context) -> Widget:
    saved = count(len(ctx.world.all(Address)), "place")
    show_orders = Set(tab=ctx.app.catalogue["tabs"]["orders"])
    rows = [
        OwnerCard(ctx),
        ListTile(
            "Your orders",
            "Track, cancel or order again",
            leading="receipt_long",
            on_tap=show_orders,
        ),
        ListTile("Saved addresses", saved, leading="place", on_tap=Open(address_list)),
        ListTile(
            "Help", "Orders, refunds and allergies", leading="help_outline", on_tap=Open(help_page)
        ),
    ]
    return Scroll(rows, key="account")


def help_page(ctx: Context) -> Widget:
    return HelpPage(ctx, beside(__file__, "content.yaml")["help"])


def HelpPage(ctx: Context, topics: Mapping[str, str]) -> Widget:
    def topic(question: str, answer: str) -> Widget:
        expanded = question == ctx.get("question", "")
        return ListTile(
            question,
            answer if expanded else "",
            trailing=Icon("expand_less" if expanded else "expand_more"),
            on_tap=Set(question="" if expanded else question),
            subtitle_lines=6,
        )

    return Scaffold("Help", Scroll(topic(question, answer) for question, answer in topics.items()))
