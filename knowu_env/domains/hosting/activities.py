"""Evenings with guests, and keeping up with two relatives."""

from collections.abc import Callable, Iterator
from datetime import timedelta
from functools import lru_cache

from knowu_env.domains.common.channels import sent_by
from knowu_env.domains.common.correspondence import received_text
from knowu_env.domains.common.places import address_of, place_of
from knowu_env.domains.common.relatives import sees_no_relative
from knowu_env.domains.common.text import options_of, phrases
from knowu_env.domains.hosting.guests import (
    AT_THE_TABLE,
    BULKY_LOAD,
    OTHER_GUEST,
    has_an_evening_visitor,
    has_room_for_a_friend,
    joining_and_absent,
    load_of,
    meals_for_all,
    visitor_of,
)
from knowu_env.domains.hosting.relatives import FOR_SIBLING, relative_of
from knowu_env.errors import InvalidInput
from knowu_env.i18n import joined, phrase
from knowu_env.life import ANY_DAY, SUNDAY, Choice, Occasion, When, activity
from knowu_env.people.events import Event
from knowu_env.people.profile import Profile
from knowu_env.seeding import pick
from knowu_env.world import Record, menu
from knowu_env.world.goods import COURIERS
from knowu_env.world.records.contacts import Call
from knowu_env.world.records.food import Order
from knowu_env.world.records.mail import Mail
from knowu_env.world.records.messages import Message
from knowu_env.world.records.travel import Ride

_RIDE = ("guest_pickup", "guest_ride_class", "ride_payment")
_NEEDS = ("diet", "allergies", "guest_diet", "guest_allergy")
_ORDER = ("food_app", "payment_method", "spice_level", "dinner_address")
_WRITING = ("relative_channel", "relative_nickname")
_NOT_SUNDAY = [day for day in ANY_DAY if day != SUNDAY]  # That evening has a call of its own.
_OVER_AFTER = timedelta(hours=1)
_ROLES = ("host", "host", "giver", "giver", "receiver")
"""A person has one, which keeps their log short. The personal jobs need more people."""
_SHARE = 0.7


def _is_a(role: str) -> Callable[[Profile], bool]:
    return lambda profile: pick(_ROLES, profile.name, "hosting") == role


def _can_feed_any_guest(profile: Profile) -> bool:
    own = profile.facts.get("allergies", ())
    assert isinstance(own, tuple)
    return _leaves_a_meal_for_any_guest(own)


@lru_cache(maxsize=64)
def _leaves_a_meal_for_any_guest(own: tuple[str, ...]) -> bool:
    strictest = (menu.DIETS[0],) * 2
    return all(meals_for_all(strictest, (*own, each)) for each in menu.ALLERGENS)


@activity(
    "guest_supper",
    When(4, "18:16", "18:19", "home", only=has_room_for_a_friend),
    (*_RIDE, *_NEEDS, *_ORDER),
    who=lambda person: _is_a("host")(person) and _can_feed_any_guest(person),
    share=_SHARE,
    coins=(OTHER_GUEST, BULKY_LOAD),
)
def guest_supper(evening: Occasion) -> Iterator[Event]:
    guest, _ = joining_and_absent(evening)
    ride = Ride(
        pickup=place_of(evening.profile, evening["guest_pickup"]),
        destination=place_of(evening.profile, evening.day.home),
        ride_class=evening["guest_ride_class"],
        payment=evening["ride_payment"],
        note=evening.lines["passenger"].format(
            guest=guest.first_name, load=load_of(evening, "past")
        ),
        time=evening.time,
        status="Completed" if evening.age > _OVER_AFTER else "Booked",
    )
    yield evening.event("fetched", ride, ride=ride)
    order = _shared_order(evening, guest.first_name)
    yield evening.event("ordered", order, order=order, meal=order.lines[0])


def _shared_order(evening: Occasion, guest: str) -> Order:
    diets = evening["diet"], evening["guest_diet"]
    meals = meals_for_all(diets, (*evening["allergies"], evening["guest_allergy"]))
    if not meals:
        raise InvalidInput(
            f"No restaurant has a meal for both {evening.profile.name} and their guest. "
            "Take an allergy out of the profile, or leave out the jobs that have a guest."
        )
    dish, app = evening.rng.choice(meals), evening["food_app"]
    own = [evening["diet"]] * (evening["diet"] != menu.DIETS[-1])
    own += map(evening.lines["allergy"].format, evening["allergies"])
    remarks = [evening.lines["mine"].format(joined(", ", own))] * bool(own)
    remarks += [evening.lines["theirs"].format(guest=guest, **evening.chosen)]
    place = evening["dinner_address"]
    return Order(
        app=app,
        restaurant=dish.restaurant,
        lines=(dish.line({menu.SPICE: evening["spice_level"]}, AT_THE_TABLE),),
        delivery_fee=menu.listings(app)[dish.restaurant].delivery_fee,
        address=address_of(evening.profile, place),
        payment=evening["payment_method"],
        remark=joined(" ", remarks),
        time=evening.time,
        status="Delivered" if evening.age > _OVER_AFTER else "Preparing",
    )


@activity(
    "music_for_visitor",
    When(3, "19:50", "20:15", "home", only=has_an_evening_visitor),
    ("visitor_volume",),
    who=_is_a("receiver"),
    share=_SHARE,
    habit=True,
    swayed_by=("weekend", "rain"),
)
def music_for_visitor(evening: Occasion) -> Iterator[Event]:
    yield evening.event("trigger")
    if evening.acts:
        yield evening.event("played", after=1, playlist=visitors_playlist(evening))


def visitors_playlist(evening: Occasion) -> str:
    names = evening.profile.name, visitor_of(evening).name
    return str(pick(options_of("cooking_playlist"), *names, "playlist"))


@activity(
    "family_parcel",
    When(7, "12:00", "21:00"),
    (Choice("sibling_size", only=FOR_SIBLING), "gift_colour"),
    who=_is_a("giver"),
    share=_SHARE,
    coins=(FOR_SIBLING,),
)
def family_parcel(posted: Occasion) -> Iterator[Event]:
    """One thing in it has a size, and the other a colour."""
    words, profile = phrases("hosting")["parcel"], posted.profile
    other_size = pick(options_of("sibling_size"), profile.name, "other relative's size")
    subject = words["subject"].format(
        name=relative_of(posted).name,
        sized=posted.pick(words["sized"]),
        size=posted.chosen.get("sibling_size", other_size),
        coloured=posted.pick(words["coloured"]),
        colour=phrase(posted["gift_colour"]).lower(),
    )
    receipt = Mail(
        sender=words["address"],
        sender_name=words["sender"],
        to=(profile.email,),
        subject=subject,
        body=words["body"].format(subject=subject),
        time=posted.time,
    )
    yield posted.event("mail", receipt, sender=words["sender"], subject=subject)


@activity(
    "missed_relative",
    When(4, "09:00", "16:30", days=_NOT_SUNDAY, only=sees_no_relative),
    (*_WRITING, "call_back_time"),
    who=_is_a("giver"),
    share=_SHARE,
    coins=(FOR_SIBLING, "celebration"),
)
def missed_relative(busy: Occasion) -> Iterator[Event]:
    subject, *texts = busy.lines["good_news" if busy.holds("celebration") else "no_news"]
    yield _wrote(busy, subject, busy.pick(texts), missed_call(busy))


def missed_call(busy: Occasion) -> Call:
    time = busy.time - timedelta(minutes=2)
    return Call(number=relative_of(busy).phone, time=time, outgoing=False, missed=True)


@activity(
    "thank_for_parcel",
    When(5, "10:00", "16:30", only=sees_no_relative),
    _WRITING,
    who=_is_a("receiver"),
    share=_SHARE,
    habit=True,
    swayed_by=(FOR_SIBLING, "weekend"),
    coins=(FOR_SIBLING,),
)
def thank_for_parcel(delivery: Occasion) -> Iterator[Event]:
    news = couriers_text(delivery)
    yield delivery.event("trigger", news, courier=news.number, text=news.text)
    if delivery.acts:
        subject, *texts = delivery.lines["thanks"]
        yield _wrote(delivery, subject, delivery.pick(texts))


def couriers_text(delivery: Occasion) -> Message:
    text = phrases("hosting")["delivered"].format(name=relative_of(delivery).name)
    return received_text(delivery.pick(list(COURIERS)), text, delivery.time)


def _wrote(occasion: Occasion, subject: str, wording: str, *records: Record) -> Event:
    relative, channel = relative_of(occasion), occasion["relative_channel"]
    text = wording.format_map(occasion.chosen)
    sent = sent_by(channel, occasion, relative, subject, text)
    return occasion.event(channel, *records, sent, name=relative.name, text=text)
