"""The things that there are to know about a person, and the values that each can take.

Each YAML file in this folder has one domain's ``habits``, and its ``facts`` with ``Fact``'s fields.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, Literal

from knowu_env.content import each_yaml
from knowu_env.world import menu

if TYPE_CHECKING:
    from knowu_env.people.profile import Profile

Value = str | int | tuple[str, ...]

Kind = Literal[
    "choice", "set", "time", "weekday", "minutes", "money", "percent", "number",
    "contact", "place", "venue", "folder", "restaurant",
]  # fmt: skip

_UNITS = {"minutes": "{} minutes", "money": "${}", "percent": "{}%"}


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
    statements: Mapping[str, str] = field(default_factory=dict)
    """For the values that ``statement`` doesn't fit."""
    lasting: bool = True
    """Otherwise it is one day's circumstance: drawn for an episode, and in no profile."""
    changes: bool = False
    """Whether history may show an older taste before the present one."""
    flexible: bool = False
    """Whether a person may ask for another value just for today. No set-up may depend on it."""

    def choices(self, profile: "Profile") -> tuple[Value, ...]:
        """The values that it can take for this person. Of a set, those with one member."""
        match self.kind:
            case "set":
                return tuple((str(option),) for option in self.options)
            case "contact":
                return tuple(each.name for each in profile.contacts if each.circle == self.among)
            case "place":
                labels = (label for label in profile.places)
                return tuple(x for x in labels if not self.among or x != profile.workplace)
            case "restaurant":
                return menu.shared_meal_places()
        return self.options

    def draw(self, profile: "Profile", rng: Random) -> Value:
        if self.kind == "set":
            members = rng.sample(self.options, rng.choice((0, 1, 1, 1, 2)))
            return tuple(str(option) for option in self.options if option in members)
        return rng.choice(self.choices(profile))

    def show(self, value: Value) -> str:
        if isinstance(value, tuple):
            return " and ".join(value) or "nothing"
        is_an_amount = str(value)[:1].isdigit()  # A check may have found "$12.50", or a name.
        return _UNITS.get(self.kind, "{}").format(value) if is_an_amount else str(value)

    def state(self, value: Value) -> str:
        shown = self.show(value)
        return self.statements.get(shown, self.statement).format(value=shown)


def _load(name: str, fields: dict[str, Any]) -> Fact:
    frozen = {key: tuple(item) if isinstance(item, list) else item for key, item in fields.items()}
    return Fact(name=name, **frozen)  # type: ignore[arg-type]


_DOMAINS = each_yaml(Path(__file__).parent)

FACTS: dict[str, Fact] = {
    name: _load(name, fields) for domain in _DOMAINS for name, fields in domain["facts"].items()
}

HABITS: list[str] = sorted(name for domain in _DOMAINS for name in domain.get("habits", ()))
"""Each has a proactive template of the same name."""
