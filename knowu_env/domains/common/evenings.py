from knowu_env.domains.common.places import place_of, restaurants
from knowu_env.life import Day, Occasion
from knowu_env.people.profile import Person
from knowu_env.seeding import pick
from knowu_env.world.routes import route

DINNERS_IN_COMPANY = ("guest_supper", "split_dinner", "late_for_supper")
DINNERS = (*DINNERS_IN_COMPANY, "dinner_order", "friday_takeaway")
"""The ids of the activities that provide an evening's meal."""

_TOO_FAR = 2000  # Metres that no way of travelling covers in five minutes.


def is_free_for_dinner(day: Day) -> bool:
    return not day.engaged


def evening_out(occasion: Occasion) -> tuple[Person, str]:
    """With whom and where they dine that day. Setting off and paying must agree on it."""
    profile, day = occasion.profile, occasion.day
    home = place_of(profile, day.home)
    venues = [each.name for each in restaurants() if route(home, each).metres > _TOO_FAR]
    key = profile.name, day.date, "evening out"
    return pick(profile.circle("friends"), *key, "friend"), pick(venues, *key)
