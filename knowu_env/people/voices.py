"""Puts a request the way that a person would type it."""

import re
from collections.abc import Collection
from random import Random

from knowu_env.content import beside
from knowu_env.people.traits import Traits

_SLIPS = 2
_PLAIN_WORD = re.compile(r"(?<![\w'’“])[a-z]{5,}(?![\w'’”])")


def in_voice(traits: Traits, lead: str, do: str, exact: Collection[str], rng: Random) -> str:
    """``do`` is an imperative without its full stop. No word of ``exact`` is misspelt."""
    phrases = beside(__file__, "voices.yaml")
    if traits.rambles:
        lead = f"{rng.choice(phrases['digressions'])} {lead}"
    frame: str = rng.choice(phrases["frames"][traits.voice])
    text = " ".join(frame.format(lead=lead, do=do, Do=do[0].upper() + do[1:]).split())
    if traits.jargon:
        text += f" {rng.choice(phrases['jargon'])}"
    if traits.typos:
        text = _with_slips(text, " ".join(exact), rng)
    if not traits.capitals:
        text = re.sub(r"(?:^|(?<=[.!?] ))[A-Z]", lambda letter: letter[0].lower(), text)
    return f"{text} {rng.choice(phrases['emoji'])}" if traits.emoji else text


def _with_slips(text: str, exact: str, rng: Random) -> str:
    """Doubles a letter inside a word or two, which leaves them readable."""
    words = [word for word in _PLAIN_WORD.finditer(text) if word[0] not in exact]
    chosen = rng.sample(words, min(_SLIPS, len(words)))
    for at in sorted((rng.randrange(w.start() + 1, w.end() - 1) for w in chosen), reverse=True):
        text = text[: at + 1] + text[at:]
    return text
