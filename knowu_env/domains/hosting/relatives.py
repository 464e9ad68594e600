"""The two relatives whom the person has most to do with, and one more who passes things on."""

from knowu_env.life import Occasion
from knowu_env.people.profile import Person, Profile

FOR_SIBLING = "for_sibling"


def family_of(profile: Profile) -> list[Person]:
    """A sibling comes first, and a partner, to whom nobody posts a parcel, last."""
    order = {"sibling": 0, "partner": 2}
    return sorted(profile.circle("family"), key=lambda each: order.get(each.relation, 1))


def relative_of(occasion: Occasion) -> Person:
    sibling, other, *_ = family_of(occasion.profile)
    return sibling if occasion.holds(FOR_SIBLING) else other
