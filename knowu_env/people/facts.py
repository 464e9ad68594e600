"""The things that there are to know about a person, and the values that each can take."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, Literal

from knowu_env.errors import InvalidInput, unknown
from knowu_env.i18n import joined, phrase
from knowu_env.people.profile import HOME, Profile, Value
from knowu_env.world import menu

__all__ = ["CIRCUMSTANCES", "NO", "YES", "Fact", "FactCatalog", "Kind", "Notice", "Value"]

Kind = Literal[
    "choice", "set", "time", "weekday", "minutes", "money", "percent", "number",
    "contact", "place", "venue", "folder", "restaurant",
]  # fmt: skip

CIRCUMSTANCES = ("weekend", "rain", "company", "home", "evening")
"""Those of any moment. An activity may have more of its own."""
YES, NO = "yes", "no"
"""A habit's values."""

_UNITS = {
    "minutes": phrase("{amount} minutes"),
    "money": phrase("${amount}"),
    "percent": phrase("{amount}%"),
}


@dataclass(frozen=True)
class Notice:
    """A message that may set a fact for a few days. The log shows only how it opens."""

    via: Literal["text", "sent text", "mail", "note"]
    opening: str
    decides: tuple[str, ...]
    """How it may go on, with ``{value}`` and ``{until}``. For a habit, these suspend it."""
    idle: tuple[str, ...]
    """How it may go on and change nothing. ``{value}`` is then any value."""
    party: str = ""
    """A circle of contacts, or a name."""
    values: tuple[Value, ...] = ()
    """Those that it may set, if not all make sense."""


@dataclass(frozen=True)
class Fact:
    name: str
    question: str
    """One plain way to ask for it."""
    statement: str
    """How the person says it, with ``{value}``."""
    kind: Kind = "choice"
    options: tuple[Value, ...] = ()
    """Contacts, places and restaurants have none here; see ``choices``."""
    among: str | None = None
    """The circle of a contact, or ``private`` for a place other than the workplace."""
    nothing: Value | None = None
    """The value that constrains nothing. A person who has it gets no slot for the fact."""
    statements: Mapping[str, str] = field(default_factory=dict, hash=False)
    """For the values that ``statement`` doesn't fit."""
    lasting: bool = True
    """Otherwise it is one day's circumstance: drawn for an episode, and in no profile."""
    changes: bool = False
    """Whether ``Life.choices`` may show an older taste before the present one."""
    flexible: bool = False
    """Whether a person may ask for another value just for today. No set-up may depend on it."""
    words: Mapping[str, Any] = field(default_factory=dict, hash=False)
    """Those by which the user knows a question about it: see ``user/rules/lexicon.yaml``."""
    swayed_by: tuple[str, ...] = ()
    """The circumstances that a person's rule for it may depend on."""
    moved_by: tuple[str, ...] = ()
    """The causes that change it."""
    strict: bool = False
    """Whether everybody has a rule for it and never lapses, as with a diet or a shoe size."""
    notices: tuple[Notice, ...] = ()
    where_they_are: bool = False
    """For a place: whether everybody chooses the one that they are at, as for a meal."""
    undrawn: tuple[Value, ...] = ()
    """Values beside its options that a profile may have, and that nobody is given."""

    def choices(self, profile: Profile) -> tuple[Value, ...]:
        """The values that it can take for this person. Of a set, those with one member."""
        match self.kind:
            case "set":
                return tuple((str(option),) for option in self.options)
            case "contact":
                return tuple(each.name for each in profile.contacts if each.circle == self.among)
            case "place":
                return tuple(x for x in profile.places if not self.among or x != profile.workplace)
            case "restaurant":
                return menu.shared_meal_places()
        own = (each for each in self.undrawn if each == profile.facts.get(self.name))
        return (*self.options, *own) if self.undrawn else self.options

    def draw(self, profile: Profile, rng: Random) -> Value:
        if self.kind == "set":
            members = rng.sample(self.options, rng.choice((0, 1, 1, 1, 2)))
            return tuple(str(option) for option in self.options if option in members)
        if self.where_they_are:
            return profile.workplace if self.swayed_by else HOME
        return rng.choice(self.choices(profile))

    def show(self, value: Value) -> str:
        if isinstance(value, tuple):
            return joined(" and ", value) or phrase("nothing")
        is_an_amount = str(value)[:1].isdigit()  # A check may have found "$12.50", or a name.
        unit = _UNITS.get(self.kind) if is_an_amount else None
        return unit.format(amount=value) if unit else str(value)

    def state(self, value: Value) -> str:
        shown = self.show(value)
        return self.statements.get(shown, self.statement).format(value=shown)


@dataclass(frozen=True, eq=False)
class FactCatalog:
    """The part of a ``Catalog`` that people are made from."""

    facts: Mapping[str, Fact]
    habits: Mapping[str, Fact]
    """Each is a fact whose values are yes and no, and has a proactive template of its name."""

    def definition(self, name: str) -> Fact:
        return self.facts.get(name) or self.habits[name]

    def names_of(self, kind: str) -> list[str]:
        """The ids of its ``activities`` or its ``causes``, for a profile to name."""
        return list(getattr(self, kind, ()))

    def may_have(self, profile: Profile, habit: str) -> bool:
        """Whether the habit's occasions come up in this person's life."""
        return True

    def is_chosen(self, fact: str) -> bool:
        """Whether any activity shows the fact."""
        return False

    def fitted(self, profile: Profile) -> Profile:
        """With as many activities as their days have room for."""
        return profile

    @property
    def lasting(self) -> list[str]:
        return [name for name, fact in self.facts.items() if fact.lasting]

    def check(self, profile: Profile) -> None:
        for habit in profile.habits:
            if habit not in self.habits:
                raise unknown("habit", habit, self.habits)
        lasting = self.lasting
        for name, value in profile.facts.items():
            if name not in lasting:
                raise unknown("fact", name, lasting)
            _check_value(self.facts[name], value, profile)
        for name, rule in profile.rules.items():
            if rule.when and rule.when not in self.definition(name).swayed_by:
                raise unknown(f"circumstance of {name}", rule.when, self.definition(name).swayed_by)
            if rule.then is not None:
                _check_value(self.definition(name), rule.then, profile)


def _check_value(fact: Fact, value: Value, profile: Profile) -> None:
    if (fact.kind == "set") != isinstance(value, tuple):
        raise InvalidInput(f"{fact.name} takes {'a list' if fact.kind == 'set' else 'one value'}")
    valid = fact.options if fact.kind == "set" else fact.choices(profile)
    for member in value if isinstance(value, tuple) else (value,):
        if member not in valid:
            raise unknown(fact.name, member, [str(choice) for choice in valid])
