"""Send a car for the friend who is joining the evening, and tell them so."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from knowu_env.domains.common.places import place_of
from knowu_env.domains.common.reading import circle, goes_to, says, written
from knowu_env.domains.common.riding import book_ride
from knowu_env.domains.common.sending import send_text
from knowu_env.domains.common.text import intent, phrases
from knowu_env.domains.hosting.guests import joining_and_absent, load_of, regulars, visitor_of
from knowu_env.i18n import joined
from knowu_env.spec import Allow, Check, Driver, Outcome, Slot, Stage, Template, Values
from knowu_env.spec.compound import Compound
from knowu_env.world import World
from knowu_env.world.records.calendar import CalendarEvent
from knowu_env.world.records.messages import Message
from knowu_env.world.records.travel import Ride


class Fetch(Template):
    apps = ("calendar", "rides")
    sensitive = True
    slots = (Slot("guest_pickup"), Slot("guest_ride_class", general=True), Slot("ride_payment"))

    def look(self, phone: World, told: Values) -> Values:
        one, other = regulars(told["me"])
        guests = {
            wording.format(guest=guest.first_name, absent=absent.first_name): guest
            for guest, absent in ((one, other), (other, one))
            for wording in phrases("hosting")["guest_list"]
        }
        return next(
            {"guest": guest, "visit": visit.title}
            for visit in _under_way(phone)
            for notes, guest in guests.items()
            if visit.notes.startswith(notes)
        )

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(Ride)]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        ride, me = outcome.made(Ride), outcome.values["me"]
        pickup, home = (place_of(me, outcome.values[x]) for x in ("guest_pickup", "home"))
        yield outcome.slot("guest_pickup", ride.pickup.name, ride.pickup.street == pickup.street)
        is_home = ride.destination.street == home.street
        yield Check("destination", is_home, f"It goes to {ride.destination.name}.")
        yield outcome.slot("guest_ride_class", ride.ride_class)
        yield outcome.slot("ride_payment", ride.payment)

    def solve(self, driver: Driver, values: Values) -> None:
        driver.open("Calendar")
        driver.tap(values["visit"])
        ride_class, payment = values["guest_ride_class"], values["ride_payment"]
        book_ride(driver, values["home"], ride_class, payment, pickup=values["guest_pickup"])


class TellGuest(Template):
    apps = ("messages",)
    sensitive = True

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(Message, limit=3, to=circle(values, "friends"))]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        text = written(outcome.all_made(Message))
        yield goes_to(outcome.values["guest"], outcome)
        yield says("says_car", text, intent("hosting", "car_is_coming"))

    def solve(self, driver: Driver, values: Values) -> None:
        send_text(driver, values["guest"].name, phrases("hosting")["car_is_coming"])


class CarForGuest(Compound):
    name = "car_for_guest"
    held_out = True
    activity = "guest_supper"
    parts = (Fetch(), TellGuest())

    def set_up(self, stage: Stage) -> None:
        """The calendar names both friends, and what the one who is coming brings."""
        evening = stage.occasion
        guest, absent = joining_and_absent(evening)
        words, names = phrases("hosting"), {"guest": guest.first_name, "absent": absent.first_name}
        who = evening.rng.choice(words["guest_list"]).format(**names)
        # In full, since an acquaintance may have the same first name.
        what = words["brings"].format(name=guest.name, load=load_of(evening, "today"))
        visitor = visitor_of(evening).first_name
        visit = next(each for each in _under_way(stage.world) if visitor in each.title)
        stage.put(replace(visit, notes=joined(" ", (who, what))))


def _under_way(phone: World) -> list[CalendarEvent]:
    return [each for each in phone.all(CalendarEvent) if each.start <= phone.now < each.end]
