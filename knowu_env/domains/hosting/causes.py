"""What changes in the lives of other people."""

from collections.abc import Iterator
from random import Random

from knowu_env.domains.common.changes import anyone_with
from knowu_env.domains.common.correspondence import received_text
from knowu_env.domains.common.text import headed, options_of, phrases, quoted
from knowu_env.domains.hosting import activities
from knowu_env.domains.hosting.relatives import family_of
from knowu_env.life import Lookup, Move, Occasion, cause
from knowu_env.life.causes import Details
from knowu_env.people.events import Event
from knowu_env.people.facts import Fact
from knowu_env.people.profile import Profile


def _one_size_off(profile: Profile, rng: Random) -> Details:
    sizes, words = options_of("sibling_size"), phrases("hosting")["new_size"]
    old = sizes.index(profile.facts.get("sibling_size", sizes[0]))
    size = rng.choice([each for at, each in enumerate(sizes) if abs(at - old) == 1])
    opening = rng.choice(words["openings"])
    text = headed(opening, rng.choice(words["texts"]).format(size=size))
    return {"sibling": family_of(profile)[0], "size": size, "opening": opening, "text": text}


def _to_that_size(details: Details, fact: Fact) -> Move:
    thread = Lookup("Messages", (details["sibling"].name,), quoted(details["text"]))
    return Move(details["size"], lookup=thread)


@cause(
    "sibling_new_size",
    share=0.9,
    who=anyone_with(activities.family_parcel),
    draw=_one_size_off,
    moves=_to_that_size,
)
def sibling_new_size(event: Occasion) -> Iterator[Event]:
    yield event.event("text", received_text(event["sibling"].phone, event["text"], event.time))
