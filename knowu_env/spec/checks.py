"""What a template's ``check`` is given, and what it gives back."""

import unicodedata
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TypeVar

import regex

from knowu_env.defaults import default_catalog
from knowu_env.i18n import say
from knowu_env.people.facts import FactCatalog, Value
from knowu_env.spec.effects import Effect
from knowu_env.spec.slots import Values
from knowu_env.world import Record, World

R = TypeVar("R", bound=Record)

_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}]"
_WORD = regex.compile(rf"(?V1){_UNSPACED}|[[\p{{L}}\p{{N}}]--{_UNSPACED}]+")


@dataclass(frozen=True)
class Check:
    name: str
    passed: bool
    detail: str
    actual: Value | None = None
    """For a slot's check, what was found."""


@dataclass(frozen=True)
class Outcome:
    world: World
    effects: tuple[Effect, ...]
    """Those that the task called for. There is at least one."""
    values: Values
    catalog: FactCatalog = field(default_factory=default_catalog)

    def made(self, kind: type[R]) -> R:
        return self.all_made(kind)[-1]

    def all_made(self, kind: type[R]) -> list[R]:
        return [effect.record for effect in self.effects if isinstance(effect.record, kind)]

    def slot(self, name: str, actual: Value | None, passed: bool | None = None) -> Check:
        """Unless ``passed`` says otherwise, ``actual`` must equal the slot's value."""
        expected = self.values[name]
        if passed is None:
            passed = actual == expected
        fact = self.catalog.facts[name]
        found = "nothing" if actual in (None, "") else fact.show(actual or 0)
        wanted = fact.show(expected)
        verdict = ", which will do" if passed and actual != expected and found != wanted else ""
        return Check(name, passed, f"Wanted {wanted}; found {found}{verdict}.", actual)

    def style(self, name: str, actual: str, passed: bool) -> Check:
        """For a slot whose value is an example, which ``actual`` must follow."""
        found = f"“{actual}”" if actual else "nothing"
        detail = f"Wanted the style of “{self.values[name]}”; found {found}."
        return Check(name, passed, detail, actual)


def words(text: str) -> str:
    """In the current language and lower case, with one space between words and no punctuation.

    In a script without spaces, each character is a word.
    """
    return _words_of(say(text))


@lru_cache(maxsize=512)  # Each verdict looks for the same phrases.
def _words_of(said: str) -> str:
    folded = unicodedata.normalize("NFKC", said).casefold()
    return " ".join(_WORD.findall(folded.replace("'", "").replace("’", "")))


def mentions(text: str, *phrases: str) -> bool:
    """Whether any of the phrases is in the text as whole words, whatever the case."""
    padded = f" {words(text)} "
    return any(f" {words(phrase)} " in padded for phrase in phrases)
