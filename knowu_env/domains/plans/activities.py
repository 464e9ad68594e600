"""Getting ready for what is in the calendar, whatever the weather."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from knowu_env.domains.common.correspondence import sent_text
from knowu_env.domains.common.health import is_well
from knowu_env.domains.common.text import phrases
from knowu_env.domains.plans.alerts import early_meeting, gale_ends, outdoor_session
from knowu_env.domains.plans.errands import errand, leaving_alarm, way_there
from knowu_env.domains.plans.rescheduling import starting_at
from knowu_env.domains.plans.walks import WALK_LENGTH, walk_day, walk_title
from knowu_env.i18n import joined
from knowu_env.life import MONDAY, SUNDAY, TUESDAY, WEDNESDAY, Choice, Day, Occasion, When, activity
from knowu_env.people.events import Event
from knowu_env.people.profile import Profile
from knowu_env.seeding import chance
from knowu_env.world import Record
from knowu_env.world.formats import WEEKDAYS, clock
from knowu_env.world.records.calendar import CalendarEvent
from knowu_env.world.records.notes import ListItem, Note

_NOON = 12 * 60
_SHARE = 0.55
"""Of the half of people whom an activity suits. No log has both halves' lines."""


def _plans_ahead(profile: Profile) -> bool:
    return chance("plans ahead", profile.name) < 0.5


def _goes_by_the_day(profile: Profile) -> bool:
    return not _plans_ahead(profile)


def _is_a_day_off(day: Day) -> bool:
    return not (day.at_work or day.ill)


def _is_free_at_midday(day: Day) -> bool:
    return _is_a_day_off(day) and not day.company_at(_NOON)


@activity(
    "town_errand",
    When(4, "09:00", "12:30", "home", only=_is_a_day_off),
    ("errand_mode", "errand_margin", "alarm_sound"),
    who=_plans_ahead,
    share=_SHARE,
    coins=("medical",),
    takes_afternoons_off=True,
)
def town_errand(morning: Occasion) -> Iterator[Event | Record]:
    event, mode = errand(morning), morning["errand_mode"]
    way = way_there(morning.profile, morning.day.home, event.location)
    alarm = leaving_alarm(event.start, way, morning.chosen)
    yield event
    yield morning.event(
        "set",
        title=event.title,
        start=clock(event.start),
        minutes=way.minutes(mode),
        rings=clock(alarm.time),
        label=alarm.label,
    )


@activity(
    "walk_plan",
    When(7, "12:00", "20:30", days=(TUESDAY, WEDNESDAY)),
    ("walk_time", "walk_place", "walk_companion"),
    who=_plans_ahead,
    share=_SHARE,
    coins=("walk_at_weekend", "brisk"),
)
def walk_plan(plan: Occasion) -> Iterator[Event]:
    """Each walk is over before the next is planned."""
    start = datetime.fromisoformat(f"{walk_day(plan)} {plan['walk_time']}")
    walk = CalendarEvent(
        title=walk_title(plan),
        start=start,
        end=start + WALK_LENGTH,
        location=plan["walk_place"],
        guests=(plan.profile.contact(plan["walk_companion"]).email,),
    )
    yield plan.event("added", walk, title=walk.title, weekday=WEEKDAYS[start.weekday()][:3])


def bag_of(morning: Occasion) -> str:
    return str(phrases("plans")["bags"]["large" if morning.holds("rucksack") else "small"])


@activity(
    "bag_list",
    When(4, "06:50", "07:45", "home", only=is_well),
    ("bag_snack", "bag_pastime", Choice("bag_rain_gear", only="rain")),
    who=_goes_by_the_day,
    share=_SHARE,
    coins=("rucksack",),
)
def bag_list(morning: Occasion) -> Iterator[Event]:
    things, is_over = list(morning.chosen.values()), morning.age.days > 0
    note = Note(
        title=bag_of(morning),
        items=tuple(ListItem(each, done=is_over) for each in things),
        edited=morning.time,
        archived=is_over,
    )
    yield morning.event("listed", note, title=note.title, things=joined(", ", things))


@activity(
    "gale_warning",
    When(7, "08:00", "11:00", "home", only=_is_free_at_midday),
    ("gale_wait",),
    who=_goes_by_the_day,
    share=_SHARE,
    habit=True,
    swayed_by=("weekend",),
)
def gale_warning(morning: Occasion) -> Iterator[Event | Record]:
    session, ends = outdoor_session(morning), gale_ends(morning)
    yield morning.event("trigger", until=clock(ends), title=session.title, at=clock(session.start))
    if morning.acts:
        session = starting_at(session, ends + timedelta(minutes=morning["gale_wait"]))
        yield morning.event("moved", after=2, title=session.title, at=clock(session.start))
    yield session


@activity(
    "fog_warning",
    When(7, "18:45", "21:30", "home", (SUNDAY, MONDAY, TUESDAY), is_well),
    ("fog_delay",),
    who=_goes_by_the_day,
    share=_SHARE,
    habit=True,
    swayed_by=("company",),
)
def fog_warning(evening: Occasion) -> Iterator[Event | Record]:
    colleague, meeting = early_meeting(evening)
    yield meeting
    yield evening.event("trigger")
    if evening.acts:
        words = phrases("plans")["fog"]["text"].format_map(evening.chosen)
        text = sent_text(colleague.phone, words, evening.time + timedelta(minutes=2))
        shown = {"title": meeting.title, "name": colleague.name, "text": words}
        yield evening.event("texted", text, after=2, **shown)
