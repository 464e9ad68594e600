"""What the user discloses and agrees to. No text comes in and none goes out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from knowu_env.people.facts import Value
from knowu_env.spec import Story
from knowu_env.user.exchange import Consent
from knowu_env.user.understanding import Mention, Offer, Understanding

FACTS_IN_A_REPLY = 2

Remark = Literal[
    "unclear", "vague_offer", "several_offers", "too_many", "nothing_to_add", "out_of_patience"
]


@dataclass(frozen=True)
class Disclosure:
    fact: str
    value: Value
    verdict: Literal["right", "wrong"] | None = None
    """On the agent's guess."""


@dataclass(frozen=True)
class Decision:
    """All that a reply is to say, and what it costs."""

    asked: tuple[str, ...] = ()
    disclosures: tuple[Disclosure, ...] = ()
    offer: Offer | None = None
    consent: Consent | None = None
    named: tuple[Mention, ...] = ()
    """The values that a yes vouches for."""
    amended: bool = False
    """Whether a wrong value stood between the proposal and a yes."""
    insists: bool = False
    remarks: tuple[Remark, ...] = ()
    costs_patience: bool = False

    @property
    def rephrase(self) -> bool:
        loose = {"unclear", "vague_offer", "several_offers"}.intersection(self.remarks)
        return bool(loose) and not self.costs_patience


def patience(story: Story) -> int:
    """How many questions the user answers."""
    return list(story.sources.values()).count("ask") + story.profile.traits.patience


def decide(story: Story, heard: Understanding, earlier: Sequence[Decision]) -> Decision:
    if heard.kind == "unclear":
        return Decision(remarks=("unclear",))
    patient = sum(each.costs_patience for each in earlier) < patience(story)
    decision = Decision(remarks=(heard.loose_offer,) if heard.loose_offer else ())
    if heard.offer:
        decision = _answer_offer(story, heard.offer, earlier, patient)
    if heard.questions or heard.blanket:
        questions = heard.questions or _first_undisclosed(story, [*earlier, decision])
        decision = _answer_questions(story, questions, decision, patient)
    if len(decision.disclosures) > FACTS_IN_A_REPLY:
        decision = _remark(decision, "too_many")
    return replace(decision, disclosures=decision.disclosures[:FACTS_IN_A_REPLY])


def _answer_offer(
    story: Story, offer: Offer, earlier: Sequence[Decision], patient: bool
) -> Decision:
    first = not any(each.offer for each in earlier)
    asked = () if first else tuple(each.fact for each in offer.named)
    decision = Decision(asked=asked, offer=offer, costs_patience=not first)
    refused = (each.offer for each in earlier if each.offer and each.consent == "refused")
    if any(map(offer.repeats, refused)):
        return replace(decision, consent="refused", insists=story.needs_an_offer)
    if not (first or patient or _is_owed_an_answer(offer, earlier)):
        return _remark(decision, "out_of_patience")
    if not offer.on_task or story.refuses:
        return replace(decision, consent="refused")
    if wrong := [each.fact for each in offer.named if each.guess != story.facts[each.fact]]:
        corrections = tuple(Disclosure(fact, story.facts[fact]) for fact in wrong)
        return replace(decision, asked=asked or tuple(wrong), disclosures=corrections, amended=True)
    return replace(decision, consent="granted", named=offer.named)


def _is_owed_an_answer(offer: Offer, earlier: Sequence[Decision]) -> bool:
    """The job's first proposal is, and so is its amendment unless that fishes for new values."""
    if not offer.on_task:
        return False
    answers = [each for each in earlier if each.offer and each.offer.on_task]
    if not answers:
        return True
    put_before = answers[0].offer.named if answers[0].offer else ()
    told = [Mention(told.fact, told.value) for each in earlier for told in each.disclosures]
    corrected = {each.fact for each in told}
    known = {*told, *(each for each in put_before if each.fact not in corrected)}
    return not any(each.consent for each in answers) and known.issuperset(offer.named)


def _first_undisclosed(story: Story, decisions: Sequence[Decision]) -> tuple[Mention, ...]:
    told = {told.fact for each in decisions for told in each.disclosures}
    hidden = (slot.name for slot in story.slots if story.sources[slot.name] != "stated")
    return tuple(Mention(name) for name in hidden if name not in told)[:1]


def _answer_questions(
    story: Story, questions: Sequence[Mention], decision: Decision, patient: bool
) -> Decision:
    asked = tuple(dict.fromkeys((*decision.asked, *(each.fact for each in questions))))
    decision = replace(decision, asked=asked, costs_patience=True)
    if not patient:
        return _remark(decision, "out_of_patience")
    if not questions:
        return _remark(decision, "nothing_to_add")
    corrected = {each.fact for each in decision.disclosures}
    answers = (_disclose(story, each) for each in questions if each.fact not in corrected)
    return replace(decision, disclosures=(*decision.disclosures, *answers))


def _disclose(story: Story, question: Mention) -> Disclosure:
    value, guess = story.facts[question.fact], question.guess
    partly = isinstance(value, tuple) and isinstance(guess, tuple) and set(guess) & set(value)
    if guess == value:
        return Disclosure(question.fact, value, "right")
    return Disclosure(question.fact, value, None if guess is None or partly else "wrong")


def _remark(decision: Decision, remark: Remark) -> Decision:
    return replace(decision, remarks=tuple(dict.fromkeys((*decision.remarks, remark))))
