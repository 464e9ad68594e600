"""Trips by Maps and by Tuktoo."""

from collections.abc import Iterator
from datetime import timedelta

from knowu_env.domains.common.correspondence import sent_text
from knowu_env.domains.common.evenings import is_free_for_dinner
from knowu_env.domains.common.places import place_of
from knowu_env.domains.travel.trips import (
    briefing_time,
    companion,
    journey_from_home,
    supper,
)
from knowu_env.life import ANY_DAY, FRIDAY, Choice, Occasion, When, activity
from knowu_env.people.events import Event
from knowu_env.people.facts import Value
from knowu_env.world import Record
from knowu_env.world.formats import clock, money
from knowu_env.world.records.travel import Ride
from knowu_env.world.routes import MODES

_MODE = (Choice("commute_mode", unless="rain"), Choice("rain_mode", only="rain"))
_NOT_FRIDAY = [day for day in ANY_DAY if day != FRIDAY]  # That evening may have a takeaway.
_RIDE_LASTS = timedelta(minutes=30)


@activity(
    "commute",
    When(3, "07:30", "09:00", "leaving home"),
    (*_MODE, "commute_stop", "commute_contact"),
    coins=("briefing",),
)
def commute(morning: Occasion) -> Iterator[Event]:
    if morning.holds("briefing"):
        yield morning.event("briefing", at=briefing_time(morning))
    mode = morning["rain_mode" if morning.holds("rain") else "commute_mode"]
    journey = journey_from_home(morning, morning.day.workplace, mode, morning["commute_stop"])
    colleague = morning.profile.contact(morning["commute_contact"])
    text = sent_text(colleague.phone, morning.lines["text"], morning.time)
    yield morning.event(
        "set_off", journey, text, way=MODES[mode].label, work=morning.day.workplace, text=text.text
    )


@activity(
    "late_for_supper",
    When(1, "18:30", "19:15", "going out", _NOT_FRIDAY, is_free_for_dinner),
    ("hurry_mode", "late_remark", "sign_off"),
)
def late_for_supper(evening: Occasion) -> Iterator[Event | Record]:
    friend, meeting = supper(evening)
    journey = journey_from_home(evening, meeting.location, evening["hurry_mode"])
    words = evening.lines["text"].format(arrival=clock(journey.arrival), **evening.chosen)
    yield meeting
    yield evening.event(
        "set_off",
        journey,
        sent_text(friend.phone, words, evening.time),
        way=MODES[journey.mode].label,
        venue=meeting.location,
        friend=friend.name,
        text=words,
    )


@activity(
    "late_ride",
    When(1, "22:00", "23:00", "leaving work"),
    ("ride_class", "ride_payment", "homeward_contact"),
    who=lambda profile: profile.group != "senior",
    share=0.45,
)
def late_ride(night: Occasion) -> Iterator[Event]:
    ride = _ride(night, night.day.home, night["ride_class"])
    relative = night.profile.contact(night["homeward_contact"])
    text = sent_text(relative.phone, night.lines["text"], night.time)
    yield night.event("booked", ride, text, ride=ride, fare=money(ride.fare), text=text.text)


@activity(
    "outing",
    When(1, "08:00", "15:00", "going out"),
    ("outing_place", "family_ride_class", "ride_payment"),
    coins=("other_relative",),
)
def outing(day_off: Occasion) -> Iterator[Event]:
    ride = _ride(day_off, day_off["outing_place"], day_off["family_ride_class"])
    relative = companion(day_off).name
    yield day_off.event("booked", ride, ride=ride, fare=money(ride.fare), relative=relative)


@activity(
    "downpour_ride",
    When(1, "16:45", "17:45", "leaving work", only=lambda day: day.sky == "Heavy rain"),
    ("ride_class", "ride_payment"),
    habit=True,
)
def downpour_ride(leaving: Occasion) -> Iterator[Event]:
    yield leaving.event("trigger")
    if leaving.acts:
        ride = _ride(leaving, leaving.day.home, leaving["ride_class"])
        yield leaving.event("booked", ride, ride=ride, fare=money(ride.fare))


def _ride(occasion: Occasion, destination: Value, ride_class: str) -> Ride:
    return Ride(
        pickup=place_of(occasion.profile, occasion.place),
        destination=place_of(occasion.profile, destination),
        ride_class=ride_class,
        payment=occasion["ride_payment"],
        time=occasion.time,
        status="Completed" if occasion.age > _RIDE_LASTS else "Booked",
    )
