"""From a destination to a booked ride. No class is chosen in advance: that would show a habit."""

from knowu_env.i18n import joined, phrase
from knowu_env.phone import BackToStart, Context, Open, Prompt, Put, Snackbar, choose
from knowu_env.screens.maps.directions import Waypoint, between
from knowu_env.screens.maps.finding import PickPlace
from knowu_env.screens.maps.town_map import RouteMap
from knowu_env.screens.rides.trips import trip_page
from knowu_env.ui import (
    Box,
    Button,
    Chip,
    Column,
    Dialog,
    DialogButton,
    Emoji,
    Expanded,
    Handler,
    Into,
    ListTile,
    Row,
    Scaffold,
    Scroll,
    Set,
    Text,
    Widget,
)
from knowu_env.world.formats import money
from knowu_env.world.ledger import refusal
from knowu_env.world.records.food import PAYMENT_METHODS
from knowu_env.world.records.hitches import surge_of, why_not
from knowu_env.world.records.travel import Ride, here
from knowu_env.world.routes import RIDE_CLASSES, Route, route
from knowu_env.world.town import Place

_PAYMENTS = {each: each for each in (*PAYMENT_METHODS[:-1], "Cash")}


def start_booking(destination: Place) -> Handler:
    return Open(book_ride, destination)


def book_ride(ctx: Context, destination: Place) -> Widget:
    pickup, destination = ctx.get("pickup", here(ctx.world)), ctx.get("destination", destination)
    chosen, note = ctx.get("ride_class", ""), ctx.get("note", "")
    payment = ctx.get("payment", PAYMENT_METHODS[0])
    way = route(pickup, destination)
    ends = Column(
        Waypoint("trip_origin", "Pick-up", pickup, PickPlace("Pick up at", Into("pickup"))),
        Waypoint("place", "Destination", destination, PickPlace("Where to?", Into("destination"))),
        gap=6,
    )
    rows = [
        RouteMap(way, 170),
        Box(ends, padding=(16, 10)),
        *(
            _class_tile(way, name, name == chosen, surge_of(ctx.world, name))
            for name in RIDE_CLASSES
        ),
    ]
    book: Handler = Snackbar("Choose a ride" if way.metres else "You are already there")
    if chosen and way.metres:
        ride = Ride(
            pickup=pickup,
            destination=destination,
            ride_class=chosen,
            payment=payment,
            note=note,
            time=ctx.now,
            surge=surge_of(ctx.world, chosen),
        )
        declined = refusal(ctx.world, payment, ride.fare) or why_not(ctx.world, payment)
        book = Snackbar(declined) if declined else Open(_confirmation, ride)
    pay = Open(choose, "Pay with", _PAYMENTS, payment, Into("payment"))
    write = Prompt("Note for the driver", "Note", note, Into("note"))
    extras = Row(
        Expanded(Chip(payment, pay, icon="credit_card"), 3, hug=True),
        Expanded(Chip(note or "Add note", write, icon="edit_note"), 3, hug=True),
        gap=8,
    )
    footer = Box(Column(extras, Button("Book ride", book, wide=True), gap=10), padding=(16, 10))
    return Scaffold("Choose a ride", Scroll(rows), bottom=footer)


def _class_tile(way: Route, name: str, chosen: bool, surge: int) -> Widget:
    kind = RIDE_CLASSES[name]
    dearer = phrase("High demand: {surge} times the usual fare", surge=surge)
    facts = phrase(
        "{minutes} min away • {seats} seats", minutes=kind.minutes_away, seats=kind.seats
    )
    return ListTile(
        name,
        joined("\n", (facts, dearer if surge > 1 else kind.about)),
        leading=Emoji(kind.emoji, 40),
        trailing=Text(money(surge * way.fare(name)), "subtitle"),
        on_tap=Set(ride_class=name),
        selected=chosen,
    )


def _confirmation(ctx: Context, ride: Ride) -> Widget:
    body = [
        Text(money(ride.fare), "display", shrink=True),
        Text(joined(" • ", (ride.ride_class, ride.payment)), "detail", "muted"),
        Text(between(ride.pickup, ride.destination), "detail", "muted", lines=3),
    ]
    # Opened from another app, this screen is the first of its own, so the trip goes on top of it.
    book = Put(ride), BackToStart(), Set(ride_class=""), Open(trip_page, ctx.world.next_id)
    return Dialog("Book this ride?", body, DialogButton("Cancel"), DialogButton("Confirm", book))
