"""Pieces of sentences."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

Result = Mapping[str, Any]
"""With its ``task``. One of an earlier release lacks some keys."""

_LONGEST_QUOTE = 160
_AS_A_SUBJECT = r"['’]s\b| (?:[A-Z]\w+ )?(?:was|is|has|had|got|must)\b"
_OPENING = re.compile(
    rf"^(\w+ed(?!{_AS_A_SUBJECT})|Sent|Found|Left|Not|The|There|They|It|Its|One)\b"
)


def words(name: str) -> str:
    return name.replace("_", " ")


def clause(sentence: str) -> str:
    """To go within another sentence. A name at its start keeps its capital."""
    return _OPENING.sub(lambda word: word[0].lower(), sentence).removesuffix(".")


def deeds(effects: Iterable[str]) -> str:
    return "; ".join(map(clause, dict.fromkeys(effects)))


def quoted(text: str) -> str:
    return f"“{text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + '…'}”"


def steps_of(result: Result) -> str:
    return f"{result['steps']:,.0f} step{'' if result['steps'] == 1 else 's'}"


def answered(result: Result, consent: str) -> list[str]:
    """The agent's proposals that were ``granted``, or ``refused``."""
    return [each["text"] for each in result["questions"] if each["consent"] == consent]
