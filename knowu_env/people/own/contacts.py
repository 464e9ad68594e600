"""A user's own contacts, filled out with made-up details and people."""

import re
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any, get_args

from knowu_env.errors import unknown
from knowu_env.people.own.dates import day_comes_first, read_moment
from knowu_env.people.own.documents import Field
from knowu_env.people.profile import SMALLEST_CIRCLE, Circle, Person
from knowu_env.world.formats import number_key

MOST_CONTACTS = 500

_USUAL_RELATION = {"family": "relative", "friends": "friend", "work": "colleague"}


def read_contacts(listed: Field | None, spares: Sequence[Person]) -> tuple[Person, ...]:
    """Each circle is topped up from ``spares``."""
    fields = listed.items() if listed else []
    if len(fields) > MOST_CONTACTS:
        raise fields[MOST_CONTACTS].wrong(f"over the limit of {MOST_CONTACTS} contacts.")
    entries = [each.entries(Person.model_fields) for each in fields]
    day_first = day_comes_first(x["birthday"].text() for x in entries if _has(x, "birthday"))
    people: list[Person] = []
    taken: set[str] = set()
    for number, field, given in zip(count(), fields, entries):
        person = _person(field, given, number, day_first)
        if shared := taken.intersection(_marks(person)):
            raise field.wrong(f"an earlier contact also has {min(shared)!r}.")
        people.append(person)
        taken.update(_marks(person))
    for spare in spares:
        is_short = sum(each.circle == spare.circle for each in people) < SMALLEST_CIRCLE
        if is_short and not taken.intersection(_marks(spare)):
            people.append(spare)
    return tuple(people)


def read_phone(field: Field) -> str:
    if not re.fullmatch(r"\+?[0-9 ().\-/]{3,}", field.text()) or not number_key(field.text()):
        raise field.wrong(f"{field.text()!r} is no phone number.")
    return field.text()


def read_email(field: Field) -> str:
    if not re.fullmatch(r"[^@\s,;]+@[^@\s,;]+\.[^@\s,;]+", field.text()):
        raise field.wrong(f"{field.text()!r} is no mail address.")
    return field.text().lower()


def made_up_email(name: str, tag: object = "") -> str:
    return f"{'.'.join(re.findall('[a-z]+', name.lower())) or 'person'}{tag}@post.example"


def _person(field: Field, given: dict[str, Field], number: int, day_first: bool | None) -> Person:
    for needed in ("name", "circle"):
        if needed not in given:
            raise field.wrong(f"a contact needs a {needed!r}.")
    name, circle = given["name"].text(), given["circle"].text().lower()
    circle = "friends" if circle == "friend" else circle
    if circle not in get_args(Circle):
        raise given["circle"].wrong(unknown("circle", given["circle"].text(), get_args(Circle)))
    details: dict[str, Any] = {
        "relation": _USUAL_RELATION[circle],
        "phone": f"({301 + number // 100}) 555-01{number % 100:02}",
        "email": made_up_email(name, number + 1),
    }
    for key, read in (("relation", Field.text), ("phone", read_phone), ("email", read_email)):
        details |= {key: read(given[key])} if _has(given, key) else {}
    if _has(given, "birthday"):
        text = given["birthday"].text()
        try:
            details["birthday"] = read_moment(text, day_first, timed=False).date()
        except ValueError as error:
            raise given["birthday"].wrong(f"{error}.") from None
    return Person.model_validate({"name": name, "circle": circle, **details})


def _has(given: dict[str, Field], key: str) -> bool:
    return key in given and not given[key].is_empty


def _marks(person: Person) -> Iterator[str]:
    yield from (person.name.casefold(), number_key(person.phone), person.email)
