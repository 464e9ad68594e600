"""Causes by which a person agrees to do one of their activities another way for three weeks."""

from collections.abc import Callable
from random import Random

from knowu_env.domains.common.changes import as_drawn, unusual
from knowu_env.domains.common.correspondence import announcement, received_text, sent_text
from knowu_env.life import Activity, Cause, Occasion, cause
from knowu_env.life.activities import Writer
from knowu_env.life.causes import Details
from knowu_env.people.events import Event
from knowu_env.people.profile import Circle, Person, Profile
from knowu_env.world.records.mail import Mail


def undertaking(
    id: str, activity: Activity, *facts: str, **contacts: Circle
) -> Callable[[Writer], Cause]:
    """A decorator. Its details have a new value for each fact, and for each fact of a contact."""

    def draw(profile: Profile, rng: Random) -> Details:
        people = {name: [x.name for x in profile.circle(y)] for name, y in contacts.items()}
        return unusual(**dict.fromkeys(facts), **people)(profile, rng)

    who = activity.comes_up_for
    return cause(id, every=80, lasts=21, share=0.9, who=who, draw=draw, moves=as_drawn)


def by_text(event: Occasion, person: Person) -> Event:
    """Of the cause's lines, ``begins`` and ``ends`` are the texts, and ``reply`` is the yes."""
    text, time = _words(event), event.time
    reply, texts = event.lines["reply"], [received_text(person.phone, text, time)]
    if not event["ended"]:
        texts.append(sent_text(person.phone, reply, time))
    line = "text" if event["ended"] else "answered"
    return event.event(line, *texts, sender=person.name, text=text, reply=reply)


def by_mail(event: Occasion, sender: str, address: str) -> Event:
    """Of the cause's lines, ``begins`` and ``ends`` are the subjects."""
    subject = _words(event)
    mail = Mail(
        sender=address,
        sender_name=sender,
        to=(event.profile.email,),
        subject=subject,
        body=announcement(subject, sender),
        time=event.time,
    )
    return event.event("mail", mail, sender=sender, subject=subject)


def _words(event: Occasion) -> str:
    return str(event.lines["ends" if event["ended"] else "begins"]).format_map(event.chosen)
