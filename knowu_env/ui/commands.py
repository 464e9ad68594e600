"""What a touch does, as data. These are the commands that widgets themselves need."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar


class Command:
    """Carried out by the phone."""


Handler: TypeAlias = Command | tuple["Handler", ...]
"""One command, or several to run in order. ``()`` takes the touch and does nothing."""

T = TypeVar("T")
OnValue = Callable[[T], Handler]
"""What to do with a picked value. As a screen's argument it must pickle: no lambdas there."""


@dataclass(frozen=True)
class Back(Command):
    """Close the top screen or dialog. Later commands act on the screen beneath."""


class Set(Command):
    """Store immutable values in the top screen's state."""

    def __init__(self, **values: Any) -> None:
        self.values = values


@dataclass(frozen=True)
class Into:
    """An ``OnValue`` that stores the value in the state of the screen that asked for it."""

    key: str

    def __call__(self, value: object) -> Handler:
        return Set(**{self.key: value})


@dataclass(frozen=True)
class Focus(Command):
    """Give the text field with this key the caret and raise the keyboard; None puts both away."""

    key: str | None
