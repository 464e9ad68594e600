"""The page that the browser opens on."""

from knowu_env.phone import Context, MenuButton
from knowu_env.screens.browser.links import Go, favicon
from knowu_env.screens.browser.window import PLACES, TypeAddress
from knowu_env.ui import (
    CENTER,
    FILL,
    START,
    Box,
    Card,
    Column,
    Grid,
    Icon,
    ListTile,
    Row,
    Scaffold,
    Scroll,
    SearchButton,
    Text,
    TopBar,
    Touch,
    Widget,
)
from knowu_env.world import web


def home(ctx: Context) -> Widget:
    logo = Row(Icon("travel_explore", "primary", 44), Text("Seek", "display", "primary"), gap=8)
    shortcuts = [_shortcut(ctx, site) for site in web.sites().values()]
    places = (ListTile(label, leading=icon, on_tap=on_tap) for label, on_tap, icon in PLACES)
    rows = [
        Box(logo, width=FILL, padding=(16, 24), align=(CENTER, CENTER)),
        SearchButton("Search or type an address", TypeAddress()),
        Box(Grid(shortcuts, len(shortcuts)), padding=(8, 12)),
        Card(Column(*places), padding=(0, 6)),
    ]
    return Scaffold(TopBar(ctx.app.label, MenuButton(*PLACES), on_back=None), Scroll(rows))


def _shortcut(ctx: Context, site: web.Site) -> Widget:
    face = Column(
        favicon(site.url, 52), Text(site.kind, "caption", shrink=True), gap=6, align=CENTER
    )
    return Touch(Box(face, width=FILL, padding=(2, 8), align=(CENTER, START)), Go(ctx, site.url))
