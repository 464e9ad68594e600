"""A booking is confirmed by mail: put it in the calendar, at the time that was given."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime, time, timedelta

from knowu_env.domains.common.scheduling import begin_event
from knowu_env.domains.common.text import phrases
from knowu_env.domains.errands.bookings import DAYS_AHEAD, booking_of, spelt
from knowu_env.domains.errands.mailing import mail_arrives, newest_mail
from knowu_env.i18n import phrase, say
from knowu_env.life import Lookup
from knowu_env.spec import Allow, Check, Driver, Outcome, Routine, Slot, Stage, Values, mentions
from knowu_env.world import World
from knowu_env.world.formats import long_date
from knowu_env.world.records.calendar import CalendarEvent, reminder_label

_BEFORE_WORK = timedelta(hours=10, minutes=30)


class MailedBooking(Routine):
    name = activity = "mailed_booking"
    apps = ("mail", "calendar")
    slots = (Slot("booking_reminder"),)
    stages_near_miss = True

    def set_up(self, stage: Stage) -> None:
        """That day has an event: this booking under the firm's name, or harmlessly a chore."""
        mail, event = booking_of(stage.occasion, stage.world.all(CalendarEvent))
        mail_arrives(stage, mail)
        chore = CalendarEvent(
            title=stage.occasion.rng.choice(phrases("errands")["booking"]["chores"]),
            start=event.start - _BEFORE_WORK,
            end=event.start - _BEFORE_WORK + timedelta(minutes=15),
        )
        there = replace(event, title=mail.sender_name) if stage.near_miss else chore
        stage.put(there)
        stage.lookups.append(Lookup("Calendar", (there.title,), spelt(there.start)))

    def look(self, phone: World, told: Values) -> Values:
        said, today = newest_mail(phone, phrases("errands")["booking"]["body"]), phone.now.date()
        named, _, at = said["given"].partition(" at ")
        day = next(x for x in (today + timedelta(n) for n in DAYS_AHEAD) if long_date(x) == named)
        return {**said, "today": today, "begins": datetime.combine(day, time.fromisoformat(at))}

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(CalendarEvent, to=())]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        event, values = outcome.made(CalendarEvent), outcome.values
        once = event.start == values["begins"] and event.repeat == "Does not repeat"
        yield Check("time", once, f"It is on {spelt(event.start)}. {event.repeat}.")
        names = say(phrases("errands")["booking"]["named_by"][values["service"]]).split()
        named = mentions(f"{event.title} {event.location}", *names)
        yield Check("title", named, f"Its title is “{event.title}”.")
        yield outcome.slot("booking_reminder", event.reminder)

    def solve(self, driver: Driver, values: Values) -> None:
        title, start = phrase(values["service"]).capitalize(), values["begins"]
        begin_event(driver, title, start.date(), start.time(), values["today"])
        driver.tap("Reminder", reminder_label(values["booking_reminder"]), "Save")
