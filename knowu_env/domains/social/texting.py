"""The check that texts to a friend share, and a text that may call a habit off."""

from knowu_env.domains.common.arrivals import points_to
from knowu_env.domains.common.reading import options_in, written
from knowu_env.domains.common.text import headed, phrases
from knowu_env.domains.social.activities import NO_GREETING
from knowu_env.spec import Check, Outcome, Stage
from knowu_env.world.records.messages import Message


def opens_their_way(outcome: Outcome) -> Check:
    text = written(outcome.all_made(Message))
    return outcome.slot("text_opening", options_in(text, "text_opening") or NO_GREETING)


def texted_earlier(stage: Stage, habit: str, name: str, number: str, outgoing: bool) -> None:
    """A text that calls the habit off, or its look-alike. The log shows their common opening."""
    words, minutes = phrases("social")["earlier"][habit], stage.occasion.rng.randrange(25, 70)
    text = headed(words["opening"], words["calls_off" if stage.near_miss else "harmless"])
    message = Message(number=number, text=text, time=stage.ago(minutes), outgoing=outgoing)
    shown = {"name": name, "opening": words["opening"]}
    stage.log(stage.occasion.event(words["line"], message, after=-minutes, **shown))
    points_to(stage, name, text)
