"""The weather here and in other cities."""

from knowu_env.phone import Context, Item, MenuButton, Open, Put, Remove, Screens
from knowu_env.screens.weather.cities import city_list, followed
from knowu_env.screens.weather.outlook import ShareButton, outlook
from knowu_env.ui import IconButton, Scaffold, Scroll, TopBar, Widget
from knowu_env.world.records.weather import HOME_TOWN, Fahrenheit, forecast


def home(ctx: Context) -> Widget:
    city = ctx.get("city", HOME_TOWN)
    city = city if city in followed(ctx) else HOME_TOWN
    unit = Item("Use Fahrenheit", Put(Fahrenheit()), "thermostat")
    if ctx.world.all(Fahrenheit):
        unit = Item("Use Celsius", Remove(Fahrenheit()), "thermostat")
    top = TopBar(
        city,
        ShareButton(ctx, forecast(ctx.world, ctx.now.date(), city)),
        MenuButton(unit),
        leading=IconButton("location_city", "Cities", Open(city_list), "on_surface"),
    )
    return Scaffold(top, Scroll(outlook(ctx, city), key=city))


SCREENS = Screens(home, {"view_weather": home})
