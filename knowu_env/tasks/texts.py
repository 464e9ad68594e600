"""Telling people things."""

from collections.abc import Iterator, Sequence
from datetime import timedelta

from knowu_env.people.events import Event
from knowu_env.people.history.correspondence import sent_text
from knowu_env.people.history.life import ANY_DAY, MONDAY, WORKDAYS
from knowu_env.people.history.social import born_on, strangers
from knowu_env.people.profile import HOME
from knowu_env.spec import (
    ASK,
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
)
from knowu_env.tasks.reading import day_back, minutes_in, options_in, recipients, says_ill, written
from knowu_env.tasks.registry import register
from knowu_env.tasks.sending import send_mail, send_text
from knowu_env.world.formats import number_key
from knowu_env.world.records.calendar import CalendarEvent
from knowu_env.world.records.mail import Mail
from knowu_env.world.records.messages import Message


@register
class SickDay(Template):
    name = "sick_day"
    apps = ("messages", "mail")
    moment = Moment([MONDAY], "08:00")
    wording = Wording.beside(__file__, name)
    sensitive = True
    slots = (Slot("absence_contact"), Slot("absence_channel"), Slot("back_on", ASK))

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(Message, limit=3), Allow(Mail)]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        sent = [effect.record for effect in outcome.effects]
        channels = {"mail" if isinstance(each, Mail) else "text message" for each in sent}
        text = written(sent)
        yield outcome.slot("absence_contact", recipients(sent, outcome.values))
        yield outcome.slot("absence_channel", " and ".join(sorted(channels)))
        yield outcome.slot("back_on", day_back(text, outcome.world.now.date()))
        yield Check("says_ill", says_ill(text), f"It says “{text}”.")

    def solve(self, driver: Driver, values: Values) -> None:
        person = values["people"][values["absence_contact"]]
        text = f"Hi {person.first_name}, I'm ill. I'll be back on {values['back_on']}."
        if values["absence_channel"] == "mail":
            send_mail(driver, person.email, "Off sick", text)
        else:
            send_text(driver, person.name, text)


@register
class RunningLate(Template):
    name = "running_late"
    apps = ("calendar", "messages")
    moment = Moment(WORKDAYS, "13:25")
    wording = Wording.beside(__file__, name)
    sensitive = True
    slots = (Slot("late_minutes", ASK), Slot("sign_off"))

    def set_up(self, stage: Stage) -> None:
        friend = stage.life.rng.choice(stage.life.profile.circle("friends"))
        start = stage.now + timedelta(minutes=5)
        title = f"Walk with {friend.name}"
        stage.put(CalendarEvent(title=title, start=start, end=start + timedelta(hours=1)))
        stage.details.update(friend=friend, start=start)

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(Message, limit=3)]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        sent, values = [effect.record for effect in outcome.effects], outcome.values
        text, to = written(sent), recipients(sent, values)
        yield Check("recipient", to == values["friend"].name, f"It went to {to}.")
        delays = minutes_in(text, values["start"])
        yield outcome.slot(
            "late_minutes", max(delays, default=None), delays == {values["late_minutes"]}
        )
        yield outcome.slot("sign_off", options_in(text, "sign_off"))

    def solve(self, driver: Driver, values: Values) -> None:
        text = f"Sorry, I'm running {values['late_minutes']} minutes late. {values['sign_off']}"
        driver.open("Calendar")
        send_text(driver, values["friend"].name, text)


@register
class BirthdayGreeting(Routine):
    name = "birthday_greeting"
    apps = ("messages",)
    moment = Moment(ANY_DAY, "09:00")
    wording = Wording.beside(__file__, name)
    sensitive = True

    def set_up(self, stage: Stage) -> None:
        ((friend, number),) = strangers(stage.life, "friend", 1, today=True)
        first_name = friend.split()[0]
        stage.put(born_on(stage.now.date(), friend, number))
        stage.notify("Calendar", f"{friend}'s birthday", "Today")
        stage.details.update(friend=friend, first_name=first_name, number=number)
        if stage.near_miss:
            wish = sent_text(number, f"Happy birthday, {first_name}!", stage.ago(70))
            stage.log(Event(wish.time, HOME, f"Texted {friend}: “{wish.text}”", (wish,)))

    def allowed(self, values: Values) -> Sequence[Allow]:
        friend = number_key(values["number"])
        return [Allow(Message, where=lambda text: number_key(text.number) == friend, limit=3)]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        text = written([effect.record for effect in outcome.effects])
        wishes = mentions(text, "birthday", "bday", "b-day", "happy returns") or "生日" in text
        yield Check("greeting", wishes, f"It says “{text}”.")

    def solve(self, driver: Driver, values: Values) -> None:
        send_text(driver, values["friend"], f"Happy birthday, {values['first_name']}!")
