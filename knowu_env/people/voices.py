from random import Random

from knowu_env.content import beside
from knowu_env.people.profile import Voice


def in_voice(voice: Voice, lead: str, do: str, rng: Random) -> str:
    """A request as this voice would put it. ``do`` is an imperative without its full stop."""
    frame: str = rng.choice(beside(__file__, "voices.yaml")[voice])
    return " ".join(frame.format(lead=lead, do=do, Do=do[0].upper() + do[1:]).split())
