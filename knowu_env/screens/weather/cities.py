"""The cities that are followed. Picking one stores it under ``city`` on the screen beneath."""

from knowu_env.i18n import folded, phrase, sort_key, spellings
from knowu_env.phone import Context, Open, Put, Remove, Snackbar
from knowu_env.screens.weather.parts import NOON, SkyPicture, degrees, sky_color
from knowu_env.ui import (
    FAB_CLEARANCE,
    Back,
    Card,
    Column,
    EmptyState,
    Expanded,
    Fab,
    Focus,
    Gap,
    Icon,
    IconButton,
    ListTile,
    Row,
    Scaffold,
    Scroll,
    SearchBar,
    Set,
    Text,
    Widget,
)
from knowu_env.world.records.weather import CLIMATES, HOME_TOWN, WeatherCity, forecast

_WHITE = "#ffffff"


def followed(ctx: Context) -> list[str]:
    return [HOME_TOWN, *(each.city for each in ctx.world.all(WeatherCity))]


def city_list(ctx: Context) -> Widget:
    cards = [_card(ctx, each.city, each) for each in ctx.world.all(WeatherCity)]
    add = Fab("add", "Add city", (Open(add_city), Focus("query")))
    body = Scroll([_card(ctx, HOME_TOWN, None), *cards, Gap(FAB_CLEARANCE)])
    return Scaffold("Cities", body, fab=add)


def _card(ctx: Context, city: str, record: WeatherCity | None) -> Widget:
    today = forecast(ctx.world, ctx.now.date(), city)
    high, low = degrees(ctx, today.high), degrees(ctx, today.low)
    summary = phrase("{sky}, {high} / {low}", sky=today.sky, high=high, low=low)
    words = Column(Text(city, "title", _WHITE, lines=1), Text(summary, "detail", _WHITE))
    end: Widget = Icon("near_me", _WHITE)
    if record:
        remove = Remove(record), Snackbar(phrase("{city} removed", city=city), "Undo", Put(record))
        end = IconButton("close", phrase("Remove {name}", name=city), remove, _WHITE, size=32)
    row = Row(SkyPicture(today.sky, NOON, 48), Expanded(words), end, gap=12)
    return Card(row, (Back(), Set(city=city)), color=sky_color(today.sky, NOON))


def add_city(ctx: Context) -> Widget:
    query = ctx.get("query", "")
    rows = [
        ListTile(city, leading="location_city", on_tap=(Back(), Put(WeatherCity(city=city))))
        for city in sorted(CLIMATES.keys() - followed(ctx), key=sort_key)
        if folded(query.strip()) in folded(spellings(city))
    ]
    body = Scroll(rows or [EmptyState("search_off", "No cities found")], key=query)
    return Scaffold(SearchBar("query", query, "Search for a city"), body)
