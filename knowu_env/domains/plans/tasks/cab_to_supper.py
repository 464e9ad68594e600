"""Book a ride to where supper now is, as on other rides alone, and text the time of arrival."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta

from knowu_env.domains.common.places import place_of, restaurants
from knowu_env.domains.common.reading import circle, goes_to, listed, options_in, written
from knowu_env.domains.common.riding import BookRide, book_ride
from knowu_env.domains.common.sending import send_text
from knowu_env.domains.common.text import options_said, phrases, role
from knowu_env.domains.plans.late_news import as_it_now_is, news_arrives
from knowu_env.domains.plans.rescheduling import upcoming
from knowu_env.language import Role, delays
from knowu_env.spec import Allow, Check, Compound, Driver, Outcome, Slot, Stage, Template, Values
from knowu_env.world import World
from knowu_env.world.formats import clock
from knowu_env.world.records.calendar import CalendarEvent
from knowu_env.world.records.messages import Message
from knowu_env.world.records.travel import Ride, here
from knowu_env.world.routes import RIDE_CLASSES, Route, route
from knowu_env.world.town import public_places

_LEEWAY = 3  # Minutes by which a time of arrival may be rounded.
_MINUTE = timedelta(minutes=1)
_NEAREST = 1500  # Metres.


def _minutes(way: Route, ride_class: str) -> int:
    """As Tuktoo reckons them: the wait and the drive."""
    return RIDE_CLASSES[ride_class].minutes_away + way.minutes("car")


class _BookTheRide(BookRide):
    apps = ("calendar", "rides")

    def solve(self, driver: Driver, values: Values) -> None:
        driver.open("Calendar")
        book_ride(driver, values["destination"].name, values["ride_class"], values["ride_payment"])


class _TextTheFriend(Template):
    apps = ("messages",)
    sensitive = True
    slots = (Slot("late_remark"), Slot("sign_off"))

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(Message, limit=4, to=circle(values, "friends"))]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        text = written(outcome.all_made(Message))
        yield goes_to(outcome.values["friend"], outcome)
        yield outcome.slot("late_remark", listed(options_said(text, "travel", "late_remark")))
        yield outcome.slot("sign_off", options_in(text, "sign_off"))

    def solve(self, driver: Driver, values: Values) -> None:
        arrival = values["arrivals"][values["ride_class"]]
        text = phrases("plans")["late_for_supper"].format_map({**values, "arrival": arrival})
        send_text(driver, values["friend"].name, text)


class CabToSupper(Compound):
    name = "cab_to_supper"
    activity = "late_for_supper"
    draws_on = ("late_ride", "late_for_a_friend")
    parts = (_BookTheRide(), _TextTheFriend())

    def set_up(self, stage: Stage) -> None:
        """It starts within five minutes, and too far away to be reached by then."""
        evening, rng = stage.occasion, stage.occasion.rng
        home = place_of(evening.profile, stage.place)
        friend = rng.choice([x for x in evening.profile.circle("friends") if x != evening.company])
        far = [each.name for each in restaurants() if route(home, each).metres > _NEAREST]
        (booked, other), start = rng.sample(far, 2), evening.day.at((evening.minute // 5 + 1) * 5)
        supper = CalendarEvent(
            title=phrases("plans")["supper"].format(friend.name),
            start=start,
            end=start + timedelta(hours=2),
            location=booked,
        )
        stage.put(supper)
        news_arrives(stage, "supper", friend.name, friend.phone, booked, other)

    def look(self, phone: World, told: Values) -> Values:
        hosts = {phrases("plans")["supper"].format(x.name): x for x in circle(told, "friends")}
        event, origin = upcoming(phone, *hosts), here(phone)
        venue = public_places()[as_it_now_is(phone, "supper", event.location)]
        way = route(origin, venue)
        return {
            "friend": hosts[event.title],
            "start": event.start,
            "origin": origin,
            "destination": venue,
            "arrivals": {x: clock(phone.now + _minutes(way, x) * _MINUTE) for x in RIDE_CLASSES},
        }

    def check(self, outcome: Outcome) -> Iterator[Check]:
        yield from super().check(outcome)
        for ride in outcome.all_made(Ride):
            yield _tells_arrival(outcome, ride)


def _tells_arrival(outcome: Outcome, ride: Ride) -> Check:
    """As a time, a delay or the length of the trip."""
    text, start = written(outcome.all_made(Message)), outcome.values["start"]
    minutes = _minutes(ride.route, ride.ride_class)
    arrival = ride.time + minutes * _MINUTE
    truths = minutes, (arrival - start) // _MINUTE
    named = delays(text, _by_the_app("delay"), _by_the_app("arrival"), start)
    is_told = bool(named) and all(min(abs(each - x) for x in truths) <= _LEEWAY for each in named)
    return Check("arrival", is_told, f"Tuktoo said {clock(arrival)}; the text, “{text.written}”.")


def _by_the_app(name: str) -> Role:
    """The text may give it as Tuktoo's word, or as the cab's."""
    return replace(role("common", name), allows=("condition", "hedge", "other_person"))
