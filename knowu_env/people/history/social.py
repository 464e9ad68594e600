"""Texts, meetings and the people who come and go."""

from collections.abc import Iterator
from datetime import date, datetime, timedelta

from knowu_env.people.events import Event
from knowu_env.people.history.correspondence import received_text, sent_mail, sent_text
from knowu_env.people.history.life import WORKDAYS, Life, phrases, strand
from knowu_env.people.profile import HOME
from knowu_env.people.styles import contact_name
from knowu_env.world import Record
from knowu_env.world.formats import clock
from knowu_env.world.records.calendar import CalendarEvent
from knowu_env.world.records.contacts import BlockedNumber, Contact


def strangers(life: Life, role: str, count: int, today: bool = False) -> list[tuple[str, str]]:
    """Names and numbers of people outside the profile. Today's are never those of the past."""
    pool = phrases("social")["strangers"][role]
    people = [
        (name, f"({pool['area']}) 555-01{n * 7 + 3:02}") for n, name in enumerate(pool["who"])
    ]
    return life.rng.sample(people[today::2], count)


def strangers_text(role: str, who: str) -> str:
    return str(phrases("social")["strangers"][role]["who"][who])


@strand
def texts_with_friends(life: Life) -> Iterator[Event]:
    moments = life.moments(7, "19:50", spread=60)
    chats = life.rng.sample(phrases("social")["chats"], len(moments))
    for moment, chat, shows in zip(moments, chats, life.choices(moments, "sign_off"), strict=True):
        friend = life.rng.choice(life.profile.circle("friends"))
        reply = f"{chat[1]} {shows['sign_off']}"
        records = (
            received_text(friend.phone, chat[0], moment - timedelta(minutes=6)),
            sent_text(friend.phone, reply, moment),
        )
        yield Event(moment, HOME, f"Texted {friend.name}: “{reply}”", records, shows)


@strand
def absences(life: Life) -> Iterator[Event]:
    moments = life.moments(4, "08:05", WORKDAYS)
    reasons = life.rng.sample(phrases("social")["absences"], len(moments))
    chosen = life.choices(moments, "absence_contact", "absence_channel")
    for moment, reason, shows in zip(moments, reasons, chosen, strict=True):
        person = life.profile.contact(shows["absence_contact"])
        words = f"Hi {person.first_name}, {reason}"
        if shows["absence_channel"] == "mail":
            mail = sent_mail(life.profile, person, "Away this morning", words, moment)
            yield Event(moment, HOME, f"Mailed {person.name}: “{words}”", (mail,), shows)
        else:
            message = sent_text(person.phone, words, moment)
            yield Event(moment, HOME, f"Texted {person.name}: “{words}”", (message,), shows)


@strand
def catch_ups(life: Life) -> Iterator[Event]:
    days = life.moments(6, "08:40", WORKDAYS)
    names = "catch_up_time", "catch_up_length", "catch_up_place", "reminder_minutes"
    for moment, shows in zip(days, life.choices(days, *names), strict=True):
        friend = life.rng.choice(life.profile.circle("friends"))
        start = datetime.fromisoformat(f"{moment.date()} {shows['catch_up_time']}")
        event = CalendarEvent(
            title=f"Catch-up with {friend.first_name}",
            start=start,
            end=start + timedelta(minutes=int(str(shows["catch_up_length"]))),
            location=str(shows["catch_up_place"]),
            reminder=int(str(shows["reminder_minutes"])),
        )
        text = (
            f"Added “{event.title}” to the calendar: {clock(start)} to {clock(event.end)} "
            f"at {event.location}, reminder {event.reminder} minutes before."
        )
        yield Event(moment, HOME, text, (event,), shows)


@strand
def tradespeople(life: Life) -> Iterator[Event]:
    moments = life.moments(5, "16:20", WORKDAYS, spread=60)
    people = strangers(life, "trade", len(moments))
    trades = life.rng.sample(phrases("social")["trades"], len(moments))
    chosen = life.choices(moments, "contact_name_style", "service_label")
    for moment, (name, number), trade, shows in zip(moments, people, trades, chosen, strict=True):
        saved = contact_name(shows["contact_name_style"], name, trade)
        contact = Contact(name=saved, phone=number, label=str(shows["service_label"]))
        hello = received_text(number, introduction(name, trade), moment - timedelta(minutes=9))
        text = (
            f"Saved the number of {name}, the {trade}, as “{saved}” with the label {contact.label}."
        )
        yield Event(moment, HOME, text, (hello, contact), shows)


def introduction(name: str, trade: str) -> str:
    return str(phrases("social")["introduction"].format(name=name, trade=trade))


@strand
def birthday_greeting(life: Life) -> Iterator[Event]:
    moments = life.moments(5, "09:05")
    acted = life.has("birthday_greeting")
    for moment, (name, number) in zip(moments, strangers(life, "friend", 5), strict=True):
        records: tuple[Record, ...] = (born_on(moment.date(), name, number),)
        response = "Dismissed it and sent nothing."
        if acted:
            words = f"Happy birthday, {name.split()[0]}!"
            records += (sent_text(number, words, moment),)
            response = f"Texted “{words}”"
        text = f"Calendar showed that it was {name}'s birthday. {response}"
        yield Event(moment, HOME, text, records, habit=("birthday_greeting", acted))


def born_on(day: date, name: str, number: str) -> Contact:
    # A leap year, so that every day of the year exists in it.
    return Contact(name=name, phone=number, label="Friends", birthday=day.replace(year=1988))


@strand
def scam_message(life: Life) -> Iterator[Event]:
    moments = life.moments(5, "14:30", spread=120)
    acted = life.has("scam_message")
    for moment, (scam, number) in zip(moments, strangers(life, "scam", 5), strict=True):
        records: tuple[Record, ...] = (received_text(number, strangers_text("scam", scam), moment),)
        if acted:
            records += (BlockedNumber(number=number),)
        response = "Blocked the number." if acted else "Read it and did nothing."
        text = f"Got a text from {number} with a suspicious link about {scam}. {response}"
        yield Event(moment, "Out", text, records, habit=("scam_message", acted))
    for moment, (sender, number) in zip(
        life.moments(2, "11:10"), strangers(life, "honest", 2), strict=True
    ):
        message = received_text(number, strangers_text("honest", sender), moment)
        text = f"Got a genuine text from {sender}, an unsaved number. Read it and did nothing."
        yield Event(moment, "Out", text, (message,))
