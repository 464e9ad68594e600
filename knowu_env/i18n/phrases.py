"""Source text that remembers how it was made, so that it can be made again in another language."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache, wraps
from string import Formatter
from typing import Any, ParamSpec, Self

from knowu_env.i18n.languages import SOURCE, SPOKEN, Language, speaking

P = ParamSpec("P")

Recipe = tuple[Any, ...]
"""A module-level function and its arguments. Called, it gives the text in the current language."""

_plain = str.__str__
_FIELD = re.compile(r"(\{[^{}]*\})")
_LETTER = re.compile("[A-Za-z]")


class Phrase(str):
    """It is its source text in every comparison, hash and check.

    Formatting, joining, adding, stripping and changing case give another phrase. Anything else,
    an f-string included, gives a plain ``str``, which can be said only if a catalogue has it whole.
    """

    __slots__ = ("recipe", "said")
    recipe: Recipe
    said: tuple[tuple[Language, str], str] | None
    """Where it was last translated, and how. Logs and screens say the same phrases many times."""

    def format(self, /, *args: object, **fields: object) -> "Phrase":
        return _made(str.format(self, *args, **fields), _filled, self, args, fields)

    def format_map(self, fields: Any, /) -> "Phrase":
        used = {name: fields[name] for name in _roots(self)}
        return _made(str.format_map(self, used), _filled, self, (), used)

    def join(self, parts: Iterable[str], /) -> "Phrase":
        return joined(self, parts)

    def __add__(self, other: str, /) -> "Phrase":
        return joined("", (self, other))

    def __radd__(self, other: str, /) -> "Phrase":
        return joined("", (other, self))

    def strip(self, characters: str | None = None, /) -> "Phrase":
        return self._after(str.strip, characters)

    def lower(self) -> "Phrase":
        return self._after(str.lower)

    def upper(self) -> "Phrase":
        return self._after(str.upper)

    def capitalize(self) -> "Phrase":
        return self._after(str.capitalize)

    def _after(self, change: Callable[..., str], *args: object) -> "Phrase":
        return _made(change(self, *args), _changed, self, change, args)

    def __str__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return _made, (_plain(self), *self.recipe)


def say(text: str) -> str:
    """In the current language, as a plain ``str``. What has no translation stays as it is."""
    language, app = spoken = SPOKEN.get()
    if language.is_source:
        return _plain(text)
    if not isinstance(text, Phrase):
        return _translation(language, text, "", app)
    said = text.said
    if said is None or said[0] != spoken:
        make, *parts = text.recipe
        said = text.said = spoken, _plain(make(*parts))
    return said[1]


def say_in(language: str, text: str) -> str:
    with speaking(language):
        return say(text)


def sayings(text: str) -> set[str]:
    """Every way in which the current app, or with none any app, may show a label."""
    language, app = SPOKEN.get()
    if language.is_source:
        return {text}
    if isinstance(text, Phrase) and text.recipe[0] is _filled:
        _, template, args, fields = text.recipe
        forms = language.translations.find_all(template, app)
        return {say(text), *(_SAYING.vformat(each, args, fields) for each in forms)}
    return {say(text), *language.translations.find_all(text, app)}


def phrase(text: str, /, **fields: object) -> Phrase:
    """Marks a text for its catalogue, and fills it: ``phrase("Pay {name}", name=name)``.

    One with no words of its own needs no entry, and takes the language's punctuation.
    """
    template = text if isinstance(text, Phrase) else _entry(text, "", "")
    return template.format(**fields) if fields else template


def phrase_in(sense: str, text: str, /, **fields: object) -> Phrase:
    """For a text that has several translations. The sense is gettext's context."""
    return phrase(_entry(_plain(text), sense, ""), **fields)


def phrased(tree: Any, catalogue: str, unsaid: tuple[str, ...] = ()) -> Any:
    """A data file's content, with each text as a phrase of this catalogue, but under some keys."""
    if isinstance(tree, dict):
        return {x: y if x in unsaid else phrased(y, catalogue, unsaid) for x, y in tree.items()}
    if isinstance(tree, list):
        return [phrased(each, catalogue, unsaid) for each in tree]
    return _made(tree, _looked_up, tree, "", catalogue) if isinstance(tree, str) else tree


def joined(joint: str, parts: Iterable[str]) -> Phrase:
    """``", "`` makes a list, and ``" "`` runs sentences together."""
    parts = tuple(parts)
    return _made(str.join(joint, parts), _joined, _plain(joint), parts)


def verbatim(text: str) -> Phrase:
    """What somebody typed, or a code. It is the same in every language."""
    return _made(text, _plain, _plain(text))


def per_language(function: Callable[P, str]) -> Callable[P, Phrase]:
    """For a module-level function that takes text apart. It runs again for each language.

    So it should ``say`` what it is given, and may read the current language's settings.
    """

    @wraps(function)
    def in_source(*args: P.args, **fields: P.kwargs) -> Phrase:
        with speaking(SOURCE):
            return _made(function(*args, **fields), _again, in_source, args, fields)

    return in_source


def without_phrases(data: Any) -> Any:
    """A copy of JSON data with plain strings, which any library can store."""
    if isinstance(data, Mapping):
        return {without_phrases(key): without_phrases(each) for key, each in data.items()}
    if isinstance(data, list):
        return [without_phrases(each) for each in data]
    return _plain(data) if isinstance(data, str) else data


def _made(source: str, *recipe: Any) -> Phrase:
    made = Phrase(_plain(source))
    made.recipe, made.said = recipe, None
    return made


@lru_cache(maxsize=4096)
def _entry(text: str, sense: str, catalogue: str) -> Phrase:
    return _made(text, _looked_up, text, sense, catalogue)


@lru_cache(maxsize=4096)
def _roots(template: str) -> frozenset[str]:
    names = (name for _, name, _, _ in Formatter().parse(template) if name)
    return frozenset(re.split(r"[.\[]", name)[0] for name in names)


@lru_cache(maxsize=8192)
def _translation(language: Language, text: str, sense: str, catalogue: str) -> str:
    return language.translations.find(text, sense, catalogue) or text


def _looked_up(text: str, sense: str, catalogue: str) -> str:
    language, app = SPOKEN.get()
    return _translation(language, text, sense, catalogue or app)


class _Saying(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        return format(say(value) if isinstance(value, str) else value, format_spec)


_SAYING = _Saying()


def _filled(template: Phrase, args: tuple[object, ...], fields: Mapping[str, object]) -> str:
    said = say(template)
    return _SAYING.vformat(
        _punctuated(SPOKEN.get()[0], said) if said == template else said, args, fields
    )


@lru_cache(maxsize=1024)
def _punctuated(language: Language, template: str) -> str:
    """A template with no words of its own, in the language's marks."""
    pieces = _FIELD.split(template)
    if any(map(_LETTER.search, pieces[::2])):
        return template
    for source, mark in language.settings["marks"].items():
        pieces[::2] = [each.replace(source, mark) for each in pieces[::2]]
    return "".join(pieces)


def _joined(joint: str, parts: tuple[str, ...]) -> str:
    language = SPOKEN.get()[0]
    said = language.settings["joints"].get(joint, _punctuated(language, joint))
    between, last = (said, said) if isinstance(said, str) else said
    *others, final = [say(each) for each in parts] or [""]
    return f"{between.join(others)}{last}{final}" if others else final


def _changed(text: Phrase, change: Callable[..., str], args: tuple[object, ...]) -> str:
    """Case is the source language's grammar, so a translation keeps its own."""
    return change(say(text), *args) if change is str.strip else say(text)


def _again(function: Any, args: tuple[object, ...], fields: Mapping[str, object]) -> str:
    made: str = function.__wrapped__(*args, **fields)
    return say(made)
