from knowu_env.content import beside
from knowu_env.phone import Context, Open
from knowu_env.screens.food.account import HelpPage, OwnerCard
from knowu_env.screens.food.addresses import address_list
from knowu_env.screens.shop.shelves import product_rows
from knowu_env.ui import EmptyState, ListTile, Scaffold, Scroll, Set, Widget
from knowu_env.world.formats import count
from knowu_env.world.goods import Product, products
from knowu_env.world.records.food import Address
from knowu_env.world.records.shop import Wish


def account_tab(ctx: Context) -> Widget:
    wished, places = count(len(_wished(ctx)), "product"), len(ctx.world.all(Address))
    links = (
        ("Your orders", "Track, return or buy again", "local_shipping", Set(tab="Orders")),
        ("Wish list", wished, "favorite_border", Open(wish_list)),
        ("Saved addresses", count(places, "place"), "place", Open(address_list)),
        ("Help", "Shipping, returns and refunds", "help_outline", Open(help_page)),
    )
    rows = (ListTile(title, text, leading=icon, on_tap=tap) for title, text, icon, tap in links)
    return Scroll([OwnerCard(ctx), *rows], key="account")


def _wished(ctx: Context) -> list[Product]:
    wishes = reversed(ctx.world.all(Wish))
    return [products()[wish.product] for wish in wishes if wish.app == ctx.app.label]


def wish_list(ctx: Context) -> Widget:
    wished = _wished(ctx)
    nothing = EmptyState("favorite_border", "Tap the heart on a product to keep it here")
    return Scaffold("Wish list", Scroll(product_rows(ctx, wished)) if wished else nothing)


def help_page(ctx: Context) -> Widget:
    return HelpPage(ctx, beside(__file__, "content.yaml")["help"])
