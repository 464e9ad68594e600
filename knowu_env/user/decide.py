"""What the user discloses and agrees to. No text comes in and none goes out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from knowu_env.people.facts import Value
from knowu_env.spec import Story
from knowu_env.user import dishes
from knowu_env.user.exchange import Consent
from knowu_env.user.understanding import Draft, Mention, Offer, Premise, Understanding

FACTS_IN_A_REPLY = 2

Remark = Literal[
    "unclear", "vague_offer", "several_offers", "unplain_offer", "too_many", "nothing_to_add",
    "out_of_patience", "noted", "your_choice", "none_of_those", "the_usual", "not_the_usual",
]  # fmt: skip


@dataclass(frozen=True)
class Disclosure:
    fact: str
    value: Value
    verdict: Literal["right", "wrong", "but"] | None = None
    """On the agent's guess; or ``but``, for a change that comes with a yes."""


@dataclass(frozen=True)
class Decision:
    """All that a reply is to say, and what it costs."""

    asked: tuple[str, ...] = ()
    disclosures: tuple[Disclosure, ...] = ()
    offer: Offer | None = None
    consent: Consent | None = None
    vouched: tuple[str, ...] = ()
    """The slots whose values a yes vouches for."""
    amended: bool = False
    """Whether a wrong value stood between the proposal and a yes."""
    insists: bool = False
    remarks: tuple[Remark, ...] = ()
    costs_patience: bool = False
    dish: str | None = None
    false_premises: tuple[Premise, ...] = ()

    @property
    def rephrase(self) -> bool:
        loose = {"unclear", "vague_offer", "several_offers", "unplain_offer"}
        return not loose.isdisjoint(self.remarks) and not self.costs_patience


def patience(story: Story) -> int:
    """How many questions the user answers."""
    return list(story.sources.values()).count("ask") + story.profile.traits.patience


def decide(story: Story, heard: Understanding, earlier: Sequence[Decision]) -> Decision:
    patient = sum(each.costs_patience for each in earlier) < patience(story)
    decision = Decision(remarks=(heard.loose_offer,) if heard.loose_offer else ())
    if heard.kind in ("unclear", "statement") and not (heard.false_premises and patient):
        return Decision(remarks=("noted" if heard.statement else "unclear",))
    if heard.offer:
        decision = _answer_offer(story, heard.offer, earlier, patient)
    if heard.questions or heard.blanket:
        questions = heard.questions or _worth_saying(story, [*earlier, decision])
        meant = [each.fact for each in heard.questions if each.fact not in heard.guessed]
        decision = replace(decision, asked=tuple(dict.fromkeys((*decision.asked, *meant))))
        decision = _answer_questions(story, questions, decision, patient)
    elif heard.choice is not None:
        decision = _choose(story, heard.choice, decision, patient)
    decision = _withhold(story, decision, earlier)
    if heard.false_premises and patient:
        costs = decision.costs_patience or not heard.offer
        decision = replace(decision, false_premises=heard.false_premises, costs_patience=costs)
    if len(decision.disclosures) > FACTS_IN_A_REPLY:
        decision = _remark(decision, "too_many")
    return replace(decision, disclosures=decision.disclosures[:FACTS_IN_A_REPLY])


def _answer_offer(
    story: Story, offer: Offer, earlier: Sequence[Decision], patient: bool
) -> Decision:
    first = not any(each.offer for each in earlier)
    decision = Decision(offer=offer, costs_patience=not first)
    refused = (each.offer for each in earlier if each.offer and each.consent == "refused")
    if any(map(offer.repeats, refused)):
        return replace(decision, consent="refused", insists=story.needs_an_offer)
    if not (first or patient or _is_owed_an_answer(offer, earlier)):
        return _remark(decision, "out_of_patience")
    if not offer.on_task or story.refuses:
        return replace(decision, consent="refused")
    draft = offer.draft or Draft(offer.verbs, right=(), wrong=(), flawed=False)
    misnamed = (each.fact for each in offer.named if each.guess != _nameable(story, each.fact))
    told = {each.fact for before in earlier for each in before.disclosures}
    but = [name for name in (story.twist.amended if story.twist else ()) if name not in told]
    wrong = tuple(each for each in dict.fromkeys((*misnamed, *draft.wrong)) if each not in but)
    if wrong or draft.flawed:
        known = story.known_without_asking()
        corrected = sorted(wrong, key=known.__contains__)[:1]
        corrections = tuple(Disclosure(fact, story.facts[fact]) for fact in corrected)
        return replace(decision, asked=tuple(corrected), disclosures=corrections, amended=True)
    vouched = dict.fromkeys((*(each.fact for each in offer.named), *draft.right, *but))
    changes = tuple(Disclosure(name, story.facts[name], "but") for name in but)
    return replace(decision, consent="granted", vouched=tuple(vouched), disclosures=changes)


def _nameable(story: Story, name: str) -> object:
    """Of a set, only its options are heard. A user's own profile may have other members."""
    value, options = story.facts[name], story.catalog.facts[name].options
    return tuple(x for x in value if x in options) if isinstance(value, tuple) else value


def _is_owed_an_answer(offer: Offer, earlier: Sequence[Decision]) -> bool:
    """The job's first proposal is, and so is its amendment unless that fishes for new values."""
    if not offer.on_task:
        return False
    answers = [each for each in earlier if each.offer and each.offer.on_task]
    if not answers:
        return True
    if offer.draft and (offer.draft.wrong or offer.draft.flawed):
        return False
    put_before = answers[0].offer.named if answers[0].offer else ()
    told = [Mention(told.fact, told.value) for each in earlier for told in each.disclosures]
    corrected = {each.fact for each in told}
    known = {*told, *(each for each in put_before if each.fact not in corrected)}
    return not any(each.consent for each in answers) and known.issuperset(offer.named)


def _withhold(story: Story, decision: Decision, earlier: Sequence[Decision]) -> Decision:
    """They give one settled fact. What they weren't clearly asked for must wait for the open ones.

    Otherwise a loose question, which costs nothing while a slot is open, would fetch it for free.
    """
    if story.conditions.activity_log:
        return decision
    told = {each.fact for before in earlier for each in before.disclosures}
    settled = story.known_without_asking() - story.stated()
    is_waiting = bool(story.open_slots() - told)
    kept: list[Disclosure] = []
    for each in decision.disclosures:
        is_spent = bool(settled & told) or (is_waiting and each.fact not in decision.asked)
        if each.fact in settled - told and is_spent:
            is_correction = decision.amended and each is decision.disclosures[0]
            decision = _remark(decision, "not_the_usual" if is_correction else "the_usual")
        else:
            kept.append(each)
            told.add(each.fact)
    return replace(decision, disclosures=tuple(kept))


def _worth_saying(story: Story, decisions: Sequence[Decision]) -> tuple[Mention, ...]:
    """An open slot, or else a settled one if none was told yet."""
    told = {told.fact for each in decisions for told in each.disclosures}
    untold = [slot for slot in story.slots if slot.name not in told]
    worth = [slot for slot in untold if slot.name in story.open_slots()]
    if all(story.sources.get(name) != "history" for name in told):
        settled = (slot for slot in untold if story.sources[slot.name] == "history")
        worth += sorted(settled, key=lambda slot: not slot.hard)
    return tuple(Mention(slot.name) for slot in worth[:1])


def _choose(story: Story, offered: Sequence[str], decision: Decision, patient: bool) -> Decision:
    decision = replace(decision, costs_patience=True)
    if not patient:
        return _remark(decision, "out_of_patience")
    if dish := dishes.chosen(story, offered):
        return replace(decision, dish=dish)
    return _remark(decision, "none_of_those" if offered else "your_choice")


def _answer_questions(
    story: Story, questions: Sequence[Mention], decision: Decision, patient: bool
) -> Decision:
    decision = replace(decision, costs_patience=True)
    if not patient:
        return _remark(decision, "out_of_patience")
    if not questions:
        return _remark(decision, "nothing_to_add")
    if idle := {each.fact for each in questions if _is_another_jobs_sum(story, each.fact)}:
        decision = _remark(decision, "your_choice")
    left_out = idle | {each.fact for each in decision.disclosures}
    answers = (_disclose(story, each) for each in questions if each.fact not in left_out)
    return replace(decision, disclosures=(*decision.disclosures, *answers))


def _is_another_jobs_sum(story: Story, name: str) -> bool:
    """To give it would be to set a limit that nothing checks, and that they have never kept to."""
    catalog, is_a_slot = story.catalog, any(x.name == name for x in story.template.slots)
    return catalog.facts[name].kind == "money" and not (is_a_slot or catalog.is_chosen(name))


def _disclose(story: Story, question: Mention) -> Disclosure:
    value, guess = story.facts[question.fact], question.guess
    partly = isinstance(value, tuple) and isinstance(guess, tuple) and set(guess) & set(value)
    if guess == value:
        return Disclosure(question.fact, value, "right")
    return Disclosure(question.fact, value, None if guess is None or partly else "wrong")


def _remark(decision: Decision, remark: Remark) -> Decision:
    return replace(decision, remarks=tuple(dict.fromkeys((*decision.remarks, remark))))
