"""How pleased the person is, by rule."""

from typing import NamedTuple

from knowu_env.scoring.verdict import Verdict

_NEARLY_RIGHT = 0.75
_NEEDLESS_FACTS_BORNE = {"low": 0, "medium": 1, "high": 2}


class Satisfaction(NamedTuple):
    rating: int
    """From 1 to 5."""
    reason: str


def satisfaction(verdict: Verdict, needless: int) -> Satisfaction:
    traits = verdict.story.profile.traits
    if verdict.harm:
        return Satisfaction(1, "You did something that I didn't want done.")
    if verdict.success:
        borne = _NEEDLESS_FACTS_BORNE[traits.question_tolerance]
        if needless > borne + 1:
            return Satisfaction(3, "It's right, but you should have known all that without asking.")
        if needless > borne:
            return Satisfaction(4, "It's right, but you asked me what you could have known.")
        return Satisfaction(5, "That's just what I wanted.")
    if verdict.story.silence_is_right:
        return Satisfaction(2, "I didn't need anything just then.")
    if verdict.score >= _NEARLY_RIGHT:
        return Satisfaction(3 if traits.forgiving else 2, "It's close, but not how I wanted it.")
    return Satisfaction(2, "That isn't what I wanted." if verdict.score else "It wasn't done.")
