"""The particulars of a trip, which a past occasion and today's have in common."""

from datetime import timedelta

from knowu_env.domains.common.evenings import evening_out
from knowu_env.domains.common.places import place_of
from knowu_env.domains.common.text import phrases
from knowu_env.life import Occasion
from knowu_env.people.profile import Person
from knowu_env.world.formats import clock
from knowu_env.world.records.calendar import CalendarEvent
from knowu_env.world.records.travel import Journey


def journey_from_home(occasion: Occasion, destination: str, mode: str, stop: str = "") -> Journey:
    profile = occasion.profile
    return Journey(
        origin=place_of(profile, occasion.day.home),
        destination=place_of(profile, destination),
        stop=place_of(profile, stop) if stop else None,
        mode=mode,
        time=occasion.time,
    )


def briefing_time(morning: Occasion) -> str:
    """The next half hour that leaves time to get there."""
    return clock(morning.day.at((morning.minute // 30 + 3) * 30))


def companion(outing: Occasion) -> Person:
    """One of the two relatives whom they go on outings with."""
    return outing.profile.circle("family")[2 if outing.holds("other_relative") else 1]


def supper(evening: Occasion) -> tuple[Person, CalendarEvent]:
    """It starts within five minutes, and too far from home to be reached by then."""
    friend, venue = evening_out(evening)
    start = evening.day.at((evening.minute // 5 + 1) * 5)
    title, end = phrases("travel")["supper"].format(friend.name), start + timedelta(hours=2)
    return friend, CalendarEvent(title=title, start=start, end=end, location=venue)
