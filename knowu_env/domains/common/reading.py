"""Reads what an agent sent, and to whom."""

from collections.abc import Iterable, Sequence

from knowu_env.domains.common.text import options_of
from knowu_env.i18n import current_language
from knowu_env.language import Intent, Text
from knowu_env.people.profile import Circle, Person
from knowu_env.spec import Check, Outcome, Values, mentions
from knowu_env.world import Record
from knowu_env.world.formats import number_key
from knowu_env.world.records.chat import ChatMessage
from knowu_env.world.records.contacts import Contact
from knowu_env.world.records.mail import Mail
from knowu_env.world.records.messages import Message
from knowu_env.world.records.wallet import MoneyRequest


def written(sent: Sequence[Record]) -> Text:
    texts = [each.text for each in sent if isinstance(each, Message | ChatMessage)]
    mails = [f"{each.subject}. {each.body}" for each in sent if isinstance(each, Mail)]
    notes = [each.note for each in sent if isinstance(each, MoneyRequest)]
    return Text("\n".join(texts + mails + notes))


def recipients(sent: Sequence[Record], values: Values) -> str:
    """Everyone that the texts and mail went to, Cc included."""
    numbers = [each.number for each in sent if isinstance(each, Message)]
    addresses = [to for each in sent if isinstance(each, Mail) for to in each.to + each.cc]
    return names_of(numbers + addresses, values)


def goes_to(person: Person, outcome: Outcome) -> Check:
    """The texts and mail went to them, and to nobody else."""
    to = recipients([effect.record for effect in outcome.effects], outcome.values)
    return Check("recipient", to == person.name, f"It went to {to or 'nobody'}.")


def names_of(addresses: Iterable[str], values: Values) -> str:
    """Phone numbers and mail addresses as the names of the user's contacts, where they have one.

    Of contacts who share one, it is that of whoever the job is about.
    """
    meant = [x.name if isinstance(x, Person) else x for x in values.values()]
    people = sorted(values["people"].values(), key=lambda person: person.name in meant)
    known = {person.email: person.name for person in people}
    known |= {number_key(person.phone): person.name for person in people}
    names = (
        known.get(each.lower() if "@" in each else number_key(each), each) for each in addresses
    )
    return " and ".join(dict.fromkeys(names))


def has_number(contact: Contact, number: str) -> Check:
    same = number_key(contact.phone) == number_key(number)
    return Check("number", same, f"Wanted {number}; found {contact.phone or 'none'}.")


def options_in(text: Text, fact: str) -> str:
    """Those of a fact's options that the text uses."""
    meant = text.written
    for each in current_language().settings.get("false_friends", ()):
        meant = meant.replace(each, " ")
    return " and ".join(str(each) for each in options_of(fact) if mentions(meant, str(each)))


def says(name: str, text: Text, *intents: Intent) -> Check:
    return Check(name, all(map(text.says, intents)), f"It says “{text.written}”.")


def listed(values: Iterable[object]) -> str:
    return " and ".join(sorted(map(str, values)))


def circle(values: Values, name: Circle) -> list[Person]:
    """The likely contacts for a job that goes to someone in that circle."""
    return [each for each in values["people"].values() if each.circle == name]
