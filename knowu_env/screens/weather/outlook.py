"""One city's weather: now, by the hour and for the week."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta

from knowu_env.i18n import phrase, phrase_in
from knowu_env.phone import Context, Open, Shared, share_sheet
from knowu_env.screens.weather.parts import NOON, SkyPicture, degrees, sky_color, sky_name
from knowu_env.ui import (
    CENTER,
    END,
    Box,
    Card,
    Column,
    Dialog,
    DialogButton,
    Expanded,
    Grid,
    Icon,
    IconButton,
    ListTile,
    Row,
    Scaffold,
    Scroll,
    Section,
    Text,
    TopBar,
    Touch,
    Widget,
)
from knowu_env.world.formats import WEEKDAYS, clock, long_date, short_date
from knowu_env.world.records.weather import RAIN_CHANCE, Forecast, Sky, WeatherAlert, forecast

_WHITE = "#ffffff"


def outlook(ctx: Context, city: str) -> Iterator[Widget]:
    week = [forecast(ctx.world, ctx.now.date() + timedelta(ahead), city) for ahead in range(7)]
    yield _now(ctx, week[0])
    for alert in ctx.world.all(WeatherAlert):
        if alert.city == city and alert.until > ctx.now:
            words = Column(Text(alert.title, "subtitle"), Text(_until(alert), "detail"))
            row = Row(Icon("warning", "error"), Expanded(words), Icon("chevron_right"), gap=12)
            yield Card(row, Open(_alert, alert), color="error_container", padding=(16, 10))
    moments = (ctx.now + timedelta(hours=ahead) for ahead in range(24))
    hours = (_hour(ctx, week[(at.date() - week[0].day).days], at) for at in moments)
    yield Card(Scroll(hours, key=f"hours in {city}", horizontal=True, padding=6), padding=(0, 12))
    yield Section("Next 7 days")
    yield Card(Column(*(_day(ctx, day) for day in week)), padding=(0, 6))
    yield _details(week[0])


def ShareButton(ctx: Context, day: Forecast) -> Widget:
    when = phrase("today")
    if day.day != ctx.now.date():
        when = phrase("on {weekday}", weekday=WEEKDAYS[day.day.weekday()])
    wording = phrase_in("forecast", "{city} {when}: {sky}, {range}.")
    text = wording.format(city=day.city, when=when, sky=day.sky, range=_range(ctx, day).lower())
    shared = Shared(text, "Forecast")
    return IconButton("share", "Share forecast", Open(share_sheet, shared))


def _range(ctx: Context, day: Forecast) -> str:
    return phrase("High {high}, low {low}", high=degrees(ctx, day.high), low=degrees(ctx, day.low))


def _now(ctx: Context, today: Forecast) -> Widget:
    hour = ctx.now.hour
    sky = today.sky_at(hour)
    words = Column(
        Text("Now", "label", _WHITE),
        Text(degrees(ctx, today.temperature_at(hour)), color=_WHITE, size=72),
        Text(sky_name(sky, hour), "title", _WHITE),
        Text(_range(ctx, today), "detail", _WHITE),
    )
    row = Row(Expanded(words), SkyPicture(sky, hour, 112))
    return Card(row, color=sky_color(sky, hour), padding=20)


def _hour(ctx: Context, day: Forecast, at: datetime) -> Widget:
    sky, label = day.sky_at(at.hour), clock(time(at.hour))
    cell = Column(
        Text(label, "caption", "muted"),
        SkyPicture(sky, at.hour, 30),
        Text(degrees(ctx, day.temperature_at(at.hour)), "subtitle"),
        Text(f"{RAIN_CHANCE[sky]}%", "caption", "primary"),
        gap=4,
        align=CENTER,
    )
    described = phrase("{sky} at {time}", sky=sky_name(sky, at.hour), time=label)
    return Touch(Box(cell, width=58, align=(CENTER, CENTER)), description=described)


def _day(ctx: Context, day: Forecast) -> Widget:
    name = "Today" if day.day == ctx.now.date() else WEEKDAYS[day.day.weekday()]
    row = Row(
        Expanded(Column(Text(name), Text(day.sky, "caption", "muted"))),
        SkyPicture(day.sky, NOON, 30),
        Box(Text(degrees(ctx, day.high), "subtitle"), min_width=44, align=(END, CENTER)),
        Box(Text(degrees(ctx, day.low), color="muted"), min_width=40, align=(END, CENTER)),
        gap=4,
    )
    return Touch(Box(row, padding=(16, 6)), Open(day_page, day.city, day.day))


def _details(day: Forecast) -> Widget:
    def tile(icon: str, name: str, value: str) -> Widget:
        label = Row(Icon(icon, "primary", 18), Text(name, "detail", "muted"), gap=6)
        return Card(Column(label, Text(value, "title"), gap=4), margin=0, padding=14)

    chance = RAIN_CHANCE[day.sky]
    tiles = (
        tile("umbrella", phrase_in("chance", "Rain"), f"{chance}%"),
        tile("air", "Wind", phrase("{speed} km/h", speed=day.wind)),
        tile("water_drop", "Humidity", f"{45 + chance // 2}%"),
        tile("wb_sunny", "UV index", str(max(0, day.high // 4 - chance // 20))),
    )
    return Box(Grid(tiles, 2, gap=8), padding=(16, 4, 16, 12))


def day_page(ctx: Context, city: str, on: date) -> Widget:
    day = forecast(ctx.world, on, city)
    hours = (
        ListTile(
            clock(time(hour)),
            _sky_and_rain(day.sky_at(hour), hour),
            leading=SkyPicture(day.sky_at(hour), hour, 32),
            trailing=Text(degrees(ctx, day.temperature_at(hour)), "title"),
        )
        for hour in range(0, 24, 3)
    )
    words = Column(
        Text(phrase("{city}, {day}", city=city, day=long_date(on)), "label", _WHITE),
        Text(day.sky, "headline", _WHITE),
        Text(_range(ctx, day), "detail", _WHITE),
    )
    summary = Row(Expanded(words), SkyPicture(day.sky, NOON, 72), gap=8)
    rows = [Card(summary, color=sky_color(day.sky, NOON)), _details(day), *hours]
    return Scaffold(TopBar(short_date(on), ShareButton(ctx, day)), Scroll(rows))


def _sky_and_rain(sky: Sky, hour: int) -> str:
    return phrase("{sky} • {chance}% rain", sky=sky_name(sky, hour), chance=RAIN_CHANCE[sky])


def _until(alert: WeatherAlert) -> str:
    weekday = WEEKDAYS[alert.until.weekday()]
    return phrase("Until {time} on {weekday}", time=clock(alert.until), weekday=weekday)


def _alert(ctx: Context, alert: WeatherAlert) -> Widget:
    body = [Text(_until(alert), "label", "error"), Text(alert.advice, "detail", "muted")]
    return Dialog(alert.title, body, DialogButton("Close"))
