"""Divides a message into what it says, asks and offers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from knowu_env.user.lexical.tongue import Tongue, bare, unspoken
from knowu_env.user.lexical.words import Found, left_over

Mood = Literal["background", "intention", "closed", "open"]
"""A ``closed`` question can be answered with a yes, and so may be an offer."""

_SENTENCE = re.compile(r"[^?!.;\n]+(?:(?<=[a-z\d])\.(?=[a-z\d])[^?!.;\n]+)*[?!.;]*")
_CLAUSE = re.compile(r"(?:[^,:]|(?<=\d):(?=\d))+")
_ITEM = "•"


@dataclass(frozen=True, eq=False)
class Part:
    """Some clauses of one sentence, with one mood."""

    text: str
    mood: Mood
    is_item: bool = False
    """Whether it is an entry of a list."""

    @property
    def spoken(self) -> str:
        return unspoken(self.text)


def sentences_in(text: str) -> list[str]:
    return [each for each in _SENTENCE.findall(text) if bare(each)]


def clauses_in(text: str) -> list[str]:
    return [each.strip(f" {_ITEM}?!.;") for each in _CLAUSE.findall(text) if bare(each)]


def parts_of(sentence: str, tongue: Tongue) -> Iterator[Part]:
    is_item = sentence.lstrip().startswith(_ITEM)
    return (replace(x, is_item=is_item) for x in _parts(sentence, tongue) if x.text)


def _parts(sentence: str, tongue: Tongue) -> Iterator[Part]:
    clauses = clauses_in(sentence)
    spoken = [unspoken(each) for each in clauses]
    whole = ",".join(spoken)

    def first(*lists: str) -> int | None:
        return next((at for at, x in enumerate(spoken) if tongue(*lists).are_in(x)), None)

    def part(start: int | None, end: int | None, mood: Mood) -> Part:
        return Part(",".join(clauses[start:end]), mood)

    is_marked = "?" in sentence[-3:] or tongue("asking", "awaiting").are_in(whole)
    is_marked |= tongue("offering").are_in(whole) and not tongue("no_question").are_in(whole)
    requests = first("requesting")
    wh = [at for at, x in enumerate(spoken) if wh_words(x, tongue)]
    # "I'll tell her when you arrive, OK?" asks for nothing but the OK.
    is_tagged = len(clauses) > 1 and _is_a_tag(spoken[-1], tongue)
    wh = [] if is_tagged and requests is None and first("subject", "offering") is not None else wh
    # With no mark of a question, one is known by its last words.
    is_unmarked = sentence[-1] not in ".!" and not tongue("no_question").are_in(whole)
    if wh and (is_marked or requests is not None or is_unmarked):
        offers = first("offering", "intending")
        if offers is not None and offers < wh[0] and tongue("choosing_one").are_in(spoken[wh[0]]):
            yield from (part(0, offers, "background"), part(offers, wh[0], "intention"))
            yield part(wh[0], None, "open")
        else:
            yield part(None, None, "open")
    elif is_marked and not (requests is not None and tongue("urging").close(whole)):
        start = first("offering", "intending", "subject")
        start = min(x for x in (start, first("asking"), len(clauses) - 1) if x is not None)
        if is_tagged and start == len(clauses) - 1 and not tongue("ready").are_in(spoken[-2]):
            start -= 1
        if requests is not None and requests < start:
            start = requests
        while start and _leads_on(spoken[start - 1], spoken[start], tongue):
            start -= 1
        yield from (part(0, start, "background"), part(start, None, "closed"))
    elif requests is not None:
        yield from (part(0, requests, "background"), part(requests, None, "open"))
    elif (start := first("intending")) is not None:
        yield from (part(0, start, "background"), part(start, None, "intention"))
    else:
        yield part(None, None, "background")


def wh_words(clause: str, tongue: Tongue) -> list[Found]:
    """Those that ask, unlike the "what" of "whatever"."""
    idle = tongue("indefinite").places_in(clause)
    return [each for each in tongue("wh").all_in(clause) if each.start not in idle]


def _is_a_tag(clause: str, tongue: Tongue) -> bool:
    known = tongue("leave", "asking", "filler").places_in(clause)
    return tongue("leave").are_in(clause) and not left_over(clause, known)


def _leads_on(clause: str, following: str, tongue: Tongue) -> bool:
    """Whether a clause belongs to the question after it, and doesn't just set the scene."""
    if tongue("either").open(following):
        return True
    if tongue("modifying").open(clause) and not tongue("done").are_in(clause):
        return True
    if tongue("offering", "intending", "subject").are_in(following):
        return False
    return not tongue("done", "scene").are_in(clause)
