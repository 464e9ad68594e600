"""Breaking text into lines. Widths are in ems."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from knowu_env.ui.typeface import WIDE, has_wide, pieces, shape

_SLACK = 1e-6  # Text must fit the width that it was measured to have.
_NARROW = 2.5  # Characters to an em. A text with more is hardly worth measuring whole.
_UNBROKEN = re.compile(
    r"((?:\(\d{3}\) )?\d{3}-\d{4}[.,?]?"  # A phone number.
    r"|(?<![!-~])[!-~]+[@.][a-z][!-~]+)"  # An address or a file's name.
)
_JOINED = re.compile(  # Where a line of Chinese may not break.
    r"(?=[，。、；：！？）》〉】」』”’…—～·％℃°%,.;:!?)\]])"  # Before a closing mark.
    r"|(?<=[（《〈【「『“‘￥¥$(\[#@])"  # After an opening mark or a sign.
    rf"|(?<=\d)(?={WIDE})|(?<=\d[分小公毫千厘])(?=[钟时里斤升克米])"  # At a number's unit.
    r"|(?<=第)(?=\d)|(?<=\d月)(?=\d)"  # In an ordinal or a date.
)
_AFTER_A_MARK = re.compile(r"(?<=[—…”])(?=\w)")
_SEAM = re.compile(r"(?=@)|(?<=[-_/ ])")


class Line(NamedTuple):
    text: str
    width: float
    start: int = 0
    """Where it begins in the whole text."""


@lru_cache(maxsize=256)
def wrap(text: str, face: str, width: float, limit: int | None = None) -> tuple[Line, ...]:
    """At most ``limit`` lines; the last ends in an ellipsis if there was more."""
    is_short = len(text) < _NARROW * width and "\n" not in text and not _UNBROKEN.search(text)
    if is_short and (whole := measure(text, face)) <= width + _SLACK:
        return (Line(text, whole),)
    if limit is None:
        return tuple(_lines(text, face, width))
    lines = list(islice(_lines(text, face, width), limit + 1))
    if len(lines) > limit:
        rest = lines.pop().text
        last, _, start = lines.pop()
        joint = "" if last + rest in text else " "
        lines.append(_ellipsize(last + joint + rest, face, width)._replace(start=start))
    return tuple(lines)


@lru_cache(maxsize=1024)
def measure(text: str, face: str) -> float:
    return sum([shape(piece, face).width for piece in pieces(text)])


def _lines(text: str, face: str, width: float) -> Iterator[Line]:
    start = 0
    for paragraph in text.split("\n"):
        line, used = "", 0.0
        for piece in _fitting_pieces(paragraph, face, width):
            advance = measure(piece, face)
            if line and used + advance > width + _SLACK:
                yield _trimmed(line, used, face, start)
                line, used, start = "", 0.0, start + len(line)
                if piece.isspace():
                    start += len(piece)
                    continue
            line += piece
            used += advance
        yield Line(line, used, start)
        start += len(line) + 1


def _fitting_pieces(paragraph: str, face: str, width: float) -> Iterator[str]:
    """What is too wide for a line parts at its seams, and failing that between any characters."""
    for word in _kept_together(paragraph) if has_wide(paragraph) else _words(paragraph):
        if measure(word, face) <= width + _SLACK:
            yield word
            continue
        for part in _SEAM.split(word):
            yield from [part] if measure(part, face) <= width + _SLACK else part


def _kept_together(paragraph: str) -> Iterator[str]:
    start = end = 0
    for word in (part for each in _words(paragraph) for part in _AFTER_A_MARK.split(each)):
        end += len(word)
        if end == len(paragraph) or not _JOINED.match(paragraph, end):
            yield paragraph[start:end]
            start = end


def _words(paragraph: str) -> Iterator[str]:
    for index, stretch in enumerate(_UNBROKEN.split(paragraph)):
        yield from [stretch] if index % 2 else pieces(stretch)


def _trimmed(line: str, width: float, face: str, start: int) -> Line:
    text = line.rstrip()
    return Line(text, width - (len(line) - len(text)) * shape(" ", face).width, start)


def _ellipsize(text: str, face: str, width: float) -> Line:
    kept, used = "", shape("…", face).width
    for piece in pieces(text):
        advance = shape(piece, face).width
        if used + advance > width:
            for character in piece if piece.isascii() else "":
                used += shape(character, face).width
                if used > width:
                    break
                kept += character
            break
        kept += piece
        used += advance
    kept = kept.rstrip() + "…"
    return Line(kept, min(width, measure(kept, face)))
