"""The amounts, times and days that a text gives for something, among others that it mentions."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import lru_cache
from typing import Any, Self, TypeVar

from knowu_env.i18n import SOURCE, Language, languages
from knowu_env.language.claims import Leeway, Text
from knowu_env.language.grammar import forms, spelt_out
from knowu_env.language.plain import Phrases, Span
from knowu_env.world.formats import MONTHS, WEEKDAYS

T = TypeVar("T")

_NUMBER = r"(?<![\w:])(\d{1,6})(?![\w:])"
_CLOCK = re.compile(r"(quarter to |(\d\d?) (?:minutes )?to (?=\d\d?(?![\d:]) ?(?:[ap]m|[,.?])))?"
                    r"(?<![\w:])(\d\d?)(?::([0-5]\d))?(?![\w:])(?: ([ap])m\b)?")  # fmt: skip
_REACH = 45
"""Characters between a value and the words that say what it is for."""
_HALF_DAY = 12 * 60
_LISTS = ("before", "after", "never_before", "never_after", "always_before")


@dataclass(frozen=True)
class Role:
    """What a value is for, by the words before and after it."""

    before: Phrases
    after: Phrases
    never_before: Phrases
    never_after: Phrases
    always_before: Phrases
    """These outweigh a negation and the two above: "not free before five"."""
    allows: tuple[Leeway, ...] = ()
    any_week: bool = False
    """Whether a weekday counts when it is plainly that of a later week."""

    @classmethod
    def of(cls, entry: Mapping[str, Any]) -> Self:
        """A phrase that comes before must end at the value, unless it ends in `` ~ ``."""
        lists = {name: Phrases(_patterns(entry, name, languages()[SOURCE])) for name in _LISTS}
        return cls(**lists, allows=tuple(entry.get("allows", ())), any_week=False)

    def translated(self, entry: Mapping[str, Any], language: Language) -> "Role":
        """With a language's phrases beside its own."""
        lists = {
            name: Phrases([*getattr(self, name).patterns, *_patterns(entry, name, language)])
            for name in _LISTS
        }
        return Role(**lists, allows=self.allows, any_week=entry.get("any_week", False))


def _patterns(entry: Mapping[str, Any], name: str, language: Language) -> list[str]:
    def leading(pattern: str) -> str:
        between = forms(language)["reach" if pattern.endswith(" ~") else "filler"]
        return f"(?:{pattern.removesuffix(' ~')}){between}$"

    patterns = spelt_out(entry.get(name, ()), language)
    return [leading(each) for each in patterns] if name.endswith("before") else patterns


def amounts(text: Text, role: Role) -> set[int]:
    """In dollars. A figure without a unit counts only beside the role's words."""
    return _meant(text, role, _with_unit(text, role, {"dollars": 1}))


def numbers(text: Text, role: Role) -> set[int]:
    return _meant(text, role, [(x.span(), int(x[1])) for x in re.finditer(_NUMBER, text.plain)])


def times(text: Text, role: Role, near: datetime) -> set[datetime]:
    """Without am or pm, the one of its two meanings that is closer to ``near``."""
    return _meant(text, role, list(_clock_times(text, near)))


def delays(text: Text, delay: Role, arrival: Role, due: datetime) -> set[int]:
    """The minutes after ``due`` that it names, as a length of time or as a time of arrival."""
    clocks = [(span, at) for span, at in _clock_times(text, due) if at != due]
    arrivals = {(each - due) // timedelta(minutes=1) for each in _meant(text, arrival, clocks)}
    units = {"minutes": 1, "hours": 60}
    return arrivals | _meant(text, delay, _with_unit(text, delay, units))


def weekdays(text: Text, role: Role, today: date) -> set[str]:
    """Those of the next seven days that it names, by weekday or by date."""
    found = [
        (span, WEEKDAYS[day.weekday()])
        for day in (today + timedelta(ahead) for ahead in range(1, 8))
        for span in _names_of(day, today, role.any_week, text.language).spans(text.plain)
    ]
    return _meant(text, role, found)


@lru_cache(maxsize=256)
def _names_of(day: date, today: date, any_week: bool, language: Language) -> Phrases:
    return Phrases(
        [*_source_names_of(day, today), *_other_names_of(day, today, any_week, language)]
    )


def _source_names_of(day: date, today: date) -> list[str]:
    weekday, month = WEEKDAYS[day.weekday()].lower(), MONTHS[day.month - 1].lower()
    month, number = f"({month}|{month[:3]})", f"{day.day}(st|nd|rd|th)"
    names = [f"{weekday}s?|{weekday[:5]}|{weekday[:4]}|{weekday[:3]}"]
    names += [f"{month} {number}?|{number}? (of )?{month}|the {number}"]
    return [*names, "tomorrow" if (day - today).days == 1 else ""]


def _other_names_of(day: date, today: date, any_week: bool, language: Language) -> list[str]:
    if language.is_source:
        return []
    days, ahead = forms(language)["days"], (day - today).days
    is_this_week = day.weekday() > today.weekday() and not any_week
    names = [days["this_week" if is_this_week else "next_week"], days["date"]]
    fields = {"weekday": days["weekdays"][day.weekday()], "month": day.month, "day": day.day}
    return [*(each.format_map(fields) for each in names), *days["ahead"][ahead - 1 : ahead]]


def _with_unit(text: Text, role: Role, units: Mapping[str, int]) -> list[tuple[Span, int]]:
    found = []
    for figure in re.finditer(rf"{_NUMBER}( {text.grammar('unit').either})?", text.plain):
        unit = (figure[2] or "").strip()
        rest = text.plain[figure.end() :].lstrip()
        is_first_of_two = re.match(rf"(or|to) \d+ ({'|'.join(units)})", rest)
        is_second = re.search(
            rf"({'|'.join(units)}) (, )?or (\w+ )?$", text.plain[: figure.start()]
        )
        is_one_of_two = is_first_of_two or is_second
        is_bare = not unit and (is_one_of_two or _is_marked(text, role, figure.span(), close=True))
        if unit in units or is_bare:
            found.append((figure.span(), int(figure[1]) * units.get(unit, 1)))
    return found


def _clock_times(text: Text, near: datetime) -> Iterator[tuple[Span, datetime]]:
    for found in _CLOCK.finditer(text.plain):
        to, early, hour, minute, half = found.groups()
        has_unit = text.grammar("unit").opening(text.plain[found.end() :].lstrip())
        if int(hour) > 23 or not (minute or half or (to and not has_unit)):
            continue
        minutes = int(hour) * 60 + int(minute or 0) - (int(early or 15) if to else 0)
        am = minutes % _HALF_DAY
        unmarked = [minutes] if int(hour) > 12 else [am, am + _HALF_DAY]
        meanings = {"a": [am], "p": [am + _HALF_DAY]}.get(half, unmarked)
        midnight = near.replace(hour=0, minute=0, second=0)
        moments = [midnight + timedelta(minutes=each) for each in meanings]
        yield found.span(), min(moments, key=lambda each: abs(each - near))


def _meant(text: Text, role: Role, found: Iterable[tuple[Span, T]]) -> set[T]:
    """Those beside the role's words, with any offered in their place; or else all that stand."""
    standing = [(span, value) for span, value in found if _stands(text, role, span)]
    marked = [span for span, _ in standing if _is_marked(text, role, span, others=standing)]
    return {
        value
        for span, value in standing
        if not marked or span in marked or any(_is_either(text, span, x) for x in marked)
    }


def _stands(text: Text, role: Role, span: Span) -> bool:
    before, after = _lead(text, span), text.plain[span[1] :].lstrip()
    if role.always_before.search(before):
        return True
    if role.never_before.search(before) or role.never_after.opening(after):
        return False
    return text.standing(span, role.allows) == "claimed"


def _is_marked(
    text: Text, role: Role, span: Span, close: bool = False, others: Iterable[Any] = ()
) -> bool:
    """The role's words belong to the first value after them."""
    since = max((end for (_, end), _ in others if end < span[0]), default=0)
    before = _lead(text, span, since)
    before = " ".join(before.split()[-2:]) if close else before
    is_led = role.before.search(before) or role.always_before.search(before)
    return bool(is_led or role.after.opening(text.plain[span[1] :].lstrip()))


def _lead(text: Text, span: Span, since: int = 0) -> str:
    """What comes just before it in its sentence."""
    return re.split(r"[.?]", text.plain[max(since, span[0] - _REACH) : span[0]])[-1].strip()


def _is_either(text: Text, one: Span, other: Span) -> bool:
    first, second = sorted((one, other))
    return bool(text.grammar("alternative").fullmatch(text.plain[first[1] : second[0]].strip()))
