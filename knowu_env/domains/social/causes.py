"""What sets one of the person's ways aside for a fortnight. A text begins it, and one ends it."""

from collections.abc import Callable, Iterator
from random import Random

from knowu_env.domains.common.correspondence import received_text
from knowu_env.domains.common.text import options_of, phrases
from knowu_env.domains.social.activities import catch_up, invitation, texts_friends
from knowu_env.domains.social.new_numbers import tradesperson, unknown_senders
from knowu_env.life import Cause, Move, Occasion
from knowu_env.life.causes import Details
from knowu_env.people.events import Event
from knowu_env.people.profile import Circle, Profile


def _tell(event: Occasion) -> Iterator[Event]:
    text = event.lines["ended" if event["ended"] else "began"].format_map(event.chosen)
    message = received_text(event["number"], text, event.time)
    yield event.event(phrases("social")["text_from"], message, text=text)


def _fortnight(id: str, fact: str, who: Callable[[Profile], bool], circle: Circle) -> Cause:
    def draw(profile: Profile, rng: Random) -> Details:
        rule, sender = profile.rules.get(fact), rng.choice(profile.circle(circle))
        own = profile.facts.get(fact), rule.then if rule else None
        value = rng.choice([each for each in options_of(fact) if each not in own])
        return {"value": value, "name": sender.name, "number": sender.phone}

    return Cause(
        id, _tell, share=0.9, every=70, lasts=14, who=who, draw=draw,
        moves=lambda details, _: Move(details["value"]),
    )  # fmt: skip


voucher_book = _fortnight("voucher_book", "catch_up_place", catch_up.comes_up_for, "family")
class_swap = _fortnight("class_swap", "weekly_activity", invitation.comes_up_for, "friends")
lost_bet = _fortnight("lost_bet", "sign_off", texts_friends, "friends")
street_fair = _fortnight("street_fair", "saved_sender", unknown_senders.comes_up_for, "friends")
shared_label = _fortnight("shared_label", "service_label", tradesperson.comes_up_for, "family")
