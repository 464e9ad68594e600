"""Keeping up with friends: texts, invitations and catch-ups."""

from collections.abc import Iterator, Mapping
from datetime import date, datetime, timedelta
from typing import Any

from knowu_env.domains.common.correspondence import received_text, sent_text
from knowu_env.domains.common.text import options_of, phrases
from knowu_env.i18n import joined, phrase
from knowu_env.life import (
    MONDAY,
    TUESDAY,
    WEDNESDAY,
    WEEKEND,
    WORKDAYS,
    Choice,
    Occasion,
    When,
    activity,
)
from knowu_env.people.events import Event
from knowu_env.people.profile import Person, Profile
from knowu_env.seeding import chance, pick
from knowu_env.world import Record
from knowu_env.world.formats import WEEKDAYS, clock
from knowu_env.world.records.calendar import CalendarEvent

NO_GREETING = "no greeting"

_STYLE = ("text_opening", "sign_off")
_REPLY = (*_STYLE, Choice("weekly_activity", only="clash"), Choice("evening_out", only="clash"))
_CATCH_UP = ("catch_up_time", "catch_up_length", "catch_up_place", "reminder_minutes")


def _is_sociable(profile: Profile) -> bool:
    return chance("sociable", profile.name) < 0.42


def absent_friend(occasion: Occasion) -> Person:
    friends = [each for each in occasion.profile.circle("friends") if each != occasion.company]
    return pick(friends, occasion.key, "friend")


def in_style(body: str, style: Mapping[str, Any]) -> str:
    greeting = style["text_opening"]
    opening = "" if greeting == NO_GREETING else phrase("{greeting}!", greeting=greeting)
    return joined(" ", filter(None, (opening, body, style.get("sign_off", ""))))


def days_until(weekday: int, today: date) -> int:
    return (weekday - today.weekday()) % 7 or 7


def _texted(occasion: Occasion, friend: Person, body: str, *records: Record) -> Event:
    message = sent_text(friend.phone, in_style(body, occasion.chosen), occasion.time)
    return occasion.event("texted", *records, message, name=friend.name, text=message.text)


def _reply(occasion: Occasion, theirs: str, body: str) -> Event:
    friend, earlier = absent_friend(occasion), occasion.time - timedelta(minutes=6)
    return _texted(occasion, friend, body, received_text(friend.phone, theirs, earlier))


@activity("late_for_a_friend", When(10, "15:10", "17:30"), _STYLE, who=_is_sociable, share=0.85)
def late_for_a_friend(late: Occasion) -> Iterator[Event]:
    minutes = late.rng.choice(options_of("late_minutes"))
    apology = late.pick(phrases("social")["apologies"]).format(minutes=minutes)
    yield _texted(late, absent_friend(late), apology, appointment(late))


def appointment(late: Occasion) -> CalendarEvent:
    start = late.time + timedelta(minutes=10 - late.time.minute % 5)
    title = late.pick(phrases("social")["appointments"]).format(name=absent_friend(late).name)
    return CalendarEvent(title=title, start=start, end=start + timedelta(minutes=30))


def _class_day(profile: Profile) -> int:
    return pick((TUESDAY, WEDNESDAY), profile.name, "activity day")


@activity(
    "invitation",
    When(4, "12:00", "21:00"),
    _REPLY,
    who=_is_sociable,
    share=0.85,
    coins=("clash",),
    engages=_class_day,
)
def invitation(asked: Occasion) -> Iterator[Event]:
    """The weekly activity is in no calendar: only these replies show it."""
    reply = asked.pick(phrases("social")["declines" if asked.holds("clash") else "accepts"])
    body = reply.format(weekday=WEEKDAYS[invited_for(asked)], **asked.chosen)
    yield _reply(asked, invitation_text(asked), body)


def invited_for(asked: Occasion) -> int:
    busy = _class_day(asked.profile)
    free = [each for each in (MONDAY, TUESDAY, WEDNESDAY) if each != busy]
    return busy if asked.holds("clash") else asked.pick(free)


def invitation_text(asked: Occasion) -> str:
    words = phrases("social")
    outing, weekday = asked.pick(words["outings"]), WEEKDAYS[invited_for(asked)]
    return str(words["invitation"].format(outing=outing, weekday=weekday))


def texts_friends(profile: Profile) -> bool:
    return late_for_a_friend.comes_up_for(profile) or invitation.comes_up_for(profile)


@activity("texts_with_friends", When(5, "12:00", "21:30"), _STYLE, who=texts_friends, share=1)
def texts_with_friends(chat: Occasion) -> Iterator[Event]:
    yield _reply(chat, *chat.pick(phrases("social")["chats"]))


@activity("catch_up", When(4, "09:00", "20:30"), _CATCH_UP, coins=("on_a_weekend", "with_family"))
def catch_up(plan: Occasion) -> Iterator[Event]:
    person, day = catch_up_plan(plan)
    start = datetime.fromisoformat(f"{day} {plan['catch_up_time']}")
    event = CalendarEvent(
        title=phrases("social")["catch_up"].format(name=person.first_name),
        start=start,
        end=start + timedelta(minutes=plan["catch_up_length"]),
        location=plan["catch_up_place"],
        reminder=plan["reminder_minutes"],
    )
    weekday = WEEKDAYS[day.weekday()][:3]
    yield plan.event("added", event, title=event.title, weekday=weekday, end=clock(event.end))


def catch_up_plan(plan: Occasion) -> tuple[Person, date]:
    circle = plan.profile.circle("family" if plan.holds("with_family") else "friends")
    person = pick([each for each in circle if each.relation != "partner"], plan.key, "person")
    weekday = plan.pick(WEEKEND if plan.holds("on_a_weekend") else WORKDAYS)
    return person, plan.day.date + timedelta(days_until(weekday, plan.day.date))
