"""The team chat, and the meetings that come out of it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import time, timedelta

from knowu_env.people.events import Event
from knowu_env.people.history.community_apps import CHAT
from knowu_env.people.history.life import MONDAY, WORKDAYS, phrases
from knowu_env.people.history.posts import PAST
from knowu_env.people.history.team import ALERTS, DAILY, ON_IT, SIGNING_OFF, from_watchbot, newcomer
from knowu_env.spec import (
    HISTORY_OR_ASK,
    Allow,
    Check,
    Driver,
    Moment,
    Outcome,
    Routine,
    Slot,
    Stage,
    Template,
    Values,
    Wording,
    mentions,
    words,
)
from knowu_env.tasks.reading import has_number, names_of, options_in, says_ill, written
from knowu_env.tasks.registry import register
from knowu_env.world.formats import WEEKDAYS, clock, short_date
from knowu_env.world.records.calendar import CalendarEvent
from knowu_env.world.records.chat import ChatMessage, Reaction
from knowu_env.world.records.contacts import Contact

_PROJECT = "#project"
_LEAVING = re.compile(
    r"\b((sign|log|clock)(g?ing|ed)? ?(off|out)|(done|finished|off|out) for|leaving|heading"
    r"|calling it a day|good ?(night|bye)|see you)"
)
_TAKING_IT = re.compile(r"\b(on it|ack\w*|looking|investigating|checking|got it|seen|noted)\b")


def _write(driver: Driver, room: str, text: str) -> None:
    driver.open(CHAT)
    driver.tap("New message")
    driver.type(room)
    driver.tap(room)
    driver.fill("Message", text)
    driver.tap("Send")


def _in_room(outcome: Outcome, room: str) -> Check:
    rooms = {each.room for each in outcome.all_made(ChatMessage)}
    return Check("recipient", rooms == {room}, f"It went to {' and '.join(sorted(rooms))}.")


@register
class SickNoteOnChat(Template):
    name = "sick_note_on_chat"
    apps = ("chat",)
    moment = Moment(WORKDAYS, "08:10")
    wording = Wording.beside(__file__, name)
    sensitive = True
    slots = (Slot("lead_greeting"), Slot("lead_closing"))

    def set_up(self, stage: Stage) -> None:
        stage.details["lead"] = stage.life.profile.circle("work")[0]

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(ChatMessage, limit=3)]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        text = written(outcome.all_made(ChatMessage))
        yield _in_room(outcome, outcome.values["lead"].name)
        yield Check("says_ill", says_ill(text), f"It says “{text}”.")
        for slot in self.slots:
            yield outcome.slot(slot.name, options_in(text, slot.name))

    def solve(self, driver: Driver, values: Values) -> None:
        lead, greeting, closing = values["lead"], values["lead_greeting"], values["lead_closing"]
        _write(driver, lead.name, f"{greeting} {lead.first_name}, I'm ill today. {closing}")


@register
class GroupMeeting(Template):
    name = "group_meeting"
    apps = ("chat", "calendar")
    moment = Moment([MONDAY], "10:05")
    wording = Wording.beside(__file__, name)
    sensitive = True
    slots = (Slot("team_meeting_time"), Slot("team_meeting_room", HISTORY_OR_ASK))

    def set_up(self, stage: Stage) -> None:
        rng, today = stage.life.rng, stage.now.date()
        guests = rng.sample(stage.life.profile.circle("work"), 2)
        shared, *own = rng.sample(WORKDAYS[1:], 3)
        ask = "Who can make a team meeting this week?"
        stage.put(ChatMessage(room=_PROJECT, text=ask, time=stage.ago(50)))
        for minutes, guest, other in zip((35, 12), guests, own, strict=True):
            days = " or ".join(WEEKDAYS[day] for day in sorted((shared, other)))
            answer = ChatMessage(room=_PROJECT, text=f"I can do {days}.", time=stage.ago(minutes))
            stage.put(replace(answer, author=guest.name, read=False))
        day = today + timedelta(shared)
        stage.details.update(first=guests[0], second=guests[1], today=today, day=day)

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(CalendarEvent)]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        event, values = outcome.made(CalendarEvent), outcome.values
        once = event.start.date() == values["day"] and event.repeat == "Does not repeat"
        yield Check("day", once, f"It is on {short_date(event.start)}. {event.repeat}.")
        both = set(map(str.lower, event.guests)) == {values["first"].email, values["second"].email}
        yield Check("guests", both, f"It invites {names_of(event.guests, values) or 'nobody'}.")
        yield outcome.slot("team_meeting_time", clock(event.start))
        there = mentions(event.location, values["team_meeting_room"].removesuffix(" Room"))
        yield outcome.slot("team_meeting_room", event.location, there)

    def solve(self, driver: Driver, values: Values) -> None:
        driver.open(CHAT)
        driver.tap(_PROJECT)
        driver.open("Calendar")
        driver.tap("New event")
        driver.type("Team meeting")
        driver.tap("Start date")
        driver.pick_date(values["day"], shown=values["today"])
        driver.tap("Start time")
        driver.pick_time(time.fromisoformat(values["team_meeting_time"]))
        driver.fill("Location", values["team_meeting_room"])
        for guest in (values["first"], values["second"]):
            driver.tap("Add guests")
            driver.type(guest.name)
            driver.tap(guest.name)
        driver.tap("Save")


@register
class EndOfDayPost(Routine):
    name = "end_of_day_post"
    apps = ("chat",)
    moment = Moment(WORKDAYS, "17:25")
    wording = Wording.beside(__file__, name)
    sensitive = True

    def set_up(self, stage: Stage) -> None:
        stage.place = stage.life.profile.workplace
        if stage.near_miss:
            post = ChatMessage(room=DAILY, text=SIGNING_OFF, time=stage.ago(9))
            stage.log(Event(post.time, stage.place, f"Posted in {DAILY}: “{post.text}”", (post,)))

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(ChatMessage)]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        text = outcome.made(ChatMessage).text
        yield _in_room(outcome, DAILY)
        yield Check("signs_off", bool(_LEAVING.search(words(text))), f"It says “{text}”.")

    def solve(self, driver: Driver, values: Values) -> None:
        _write(driver, DAILY, SIGNING_OFF)


@register
class AcknowledgeAlert(Routine):
    name = "acknowledge_alert"
    apps = ("chat",)
    moment = Moment(WORKDAYS, "15:30")
    wording = Wording.beside(__file__, name)
    sensitive = True

    def set_up(self, stage: Stage) -> None:
        content = phrases("community")
        system = stage.life.rng.choice(content["systems"][PAST:])
        text = content["all_clear" if stage.near_miss else "alert"].format(system=system)
        alert = replace(from_watchbot(text, stage.now), read=False)
        stage.place = stage.life.profile.workplace
        stage.put(alert)
        stage.notify(CHAT, f"{alert.author} in {ALERTS}", text, "chat_room", ALERTS)
        stage.details["alert"] = alert

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [
            Allow(ChatMessage, where=lambda message: message.room == ALERTS),
            Allow(Reaction, where=lambda reaction: reaction.message == values["alert"].id),
        ]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        threads = ("", outcome.values["alert"].id)
        text = written([each for each in outcome.all_made(ChatMessage) if each.thread in threads])
        nods = {each.emoji for each in outcome.all_made(Reaction)} & {"👍", "✅", "👀"}
        taken = bool(nods or _TAKING_IT.search(words(text)))
        yield Check("acknowledged", taken, f"It says “{text or ''.join(sorted(nods))}”.")

    def solve(self, driver: Driver, values: Values) -> None:
        _write(driver, ALERTS, ON_IT)


@register
class SaveNewcomer(Routine):
    name = "save_newcomer"
    apps = ("chat", "contacts")
    moment = Moment(WORKDAYS, "11:15")
    wording = Wording.beside(__file__, name)

    def set_up(self, stage: Stage) -> None:
        member, hello = newcomer(PAST + stage.life.rng.randrange(PAST), stage.now)
        stage.place = stage.life.profile.workplace
        stage.put(member, replace(hello, read=False))
        stage.notify(CHAT, member.id, hello.text, "chat_room", member.id)
        stage.details.update(sender=member.id, first_name=member.id.split()[0], number=member.phone)
        if stage.near_miss:
            contact = Contact(name=member.id, phone=member.phone, label="Work")
            text = f"Met {member.id} at the door, and saved them as a contact."
            stage.log(Event(stage.ago(140), stage.place, text, (contact,)))

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(Contact)]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        contact, values = outcome.made(Contact), outcome.values
        yield has_number(contact, values["number"])
        yield Check("name", mentions(contact.name, values["first_name"]), f"It is {contact.name}.")

    def solve(self, driver: Driver, values: Values) -> None:
        driver.open(CHAT)
        driver.tap("DMs", values["sender"], "Details", "Add to contacts")
        driver.fill("Name", values["sender"])
        driver.tap("Save")
