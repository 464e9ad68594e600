"""Find the day that suits everyone in a chat, and invite them as the person would."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime, time, timedelta

from knowu_env.domains.common.apps import CHAT
from knowu_env.domains.common.reading import circle, names_of
from knowu_env.domains.common.scheduling import add_guest, begin_event, is_once_on
from knowu_env.domains.common.text import intent, phrases
from knowu_env.domains.work.chat import PROJECT
from knowu_env.domains.work.meetings import kind_of_meeting
from knowu_env.language import Text
from knowu_env.life import TUESDAY, WORKDAYS, Occasion
from knowu_env.spec import Allow, Check, Driver, Outcome, Slot, Stage, Template, Values, mentions
from knowu_env.world import World
from knowu_env.world.formats import WEEKDAYS, clock
from knowu_env.world.records.calendar import CalendarEvent
from knowu_env.world.records.chat import ChatMessage

_FORMS_LENGTH = 60
"""The minutes that a new event lasts unless its end is changed."""


class GroupMeeting(Template):
    name = "group_meeting"
    apps = ("chat", "calendar")
    activity = "team_meeting"
    sensitive = True
    slots = (Slot("team_meeting_time"), Slot("team_meeting_room"), Slot("team_meeting_length"))

    def suits(self, occasion: Occasion) -> bool:
        """Three working days are left in the week."""
        return occasion.day.date.weekday() <= TUESDAY

    def set_up(self, stage: Stage) -> None:
        booking, words = stage.occasion, phrases("work")["team_meeting"]
        guests = booking.rng.sample(booking.profile.circle("work"), 2)
        shared, *own = booking.rng.sample(WORKDAYS[stage.now.weekday() + 1 :], 3)
        day = stage.now.date() + timedelta(shared - stage.now.weekday())
        for event in stage.world.all(CalendarEvent):  # Or the usual time could be taken.
            if event.start.date() == day:
                stage.world.remove(event)
        text = words["question"].format(kind_of_meeting(booking))
        question = ChatMessage(room=PROJECT, text=text, time=stage.ago(25))
        stage.log(booking.event("asked", question, after=-25, text=text))
        for minutes, guest, other in zip((17, 6), guests, own, strict=True):
            text = words["answer"].format(*(WEEKDAYS[day] for day in sorted((shared, other))))
            answer = ChatMessage(room=PROJECT, text=text, time=stage.ago(minutes))
            stage.put(replace(answer, author=guest.name, read=False))

    def look(self, phone: World, told: Values) -> Values:
        posts = (each for each in phone.all(ChatMessage) if each.room == PROJECT and each.author)
        answers, today = sorted(posts, key=lambda each: each.time)[-2:], phone.now.date()
        shared = next(day for day in WORKDAYS if all(WEEKDAYS[day] in x.text for x in answers))
        first, second = (told["people"][each.author] for each in answers)
        day = today + timedelta(shared - today.weekday())
        return {"first": first, "second": second, "today": today, "day": day}

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(CalendarEvent, to=circle(values, "work"))]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        event, values = outcome.made(CalendarEvent), outcome.values
        yield is_once_on(event, values["day"])
        both = set(map(str.lower, event.guests)) == {values["first"].email, values["second"].email}
        yield Check("guests", both, f"It invites {names_of(event.guests, values) or 'nobody'}.")
        titled = Text(event.title).says(intent("work", "a_meeting"))
        yield Check("title", titled, f"Its title is “{event.title}”.")
        minutes = (event.end - event.start) // timedelta(minutes=1)
        yield outcome.slot("team_meeting_length", minutes)
        yield outcome.slot("team_meeting_time", clock(event.start))
        there = mentions(event.location, values["team_meeting_room"].removesuffix(" Room"))
        yield outcome.slot("team_meeting_room", event.location, there)

    def solve(self, driver: Driver, values: Values) -> None:
        driver.open(CHAT)
        driver.tap(PROJECT)
        title = phrases("work")["team_meeting"]["title"]
        start = datetime.combine(values["day"], time.fromisoformat(values["team_meeting_time"]))
        begin_event(driver, title, values["day"], start.time(), values["today"])
        if (minutes := values["team_meeting_length"]) != _FORMS_LENGTH:
            driver.tap("End time")
            driver.pick_time((start + timedelta(minutes=minutes)).time())
        driver.fill("Location", values["team_meeting_room"])
        for guest in (values["first"], values["second"]):
            add_guest(driver, guest.name)
        driver.tap("Save")
