"""Puts a decision into the person's voice."""

from collections.abc import Callable, Iterator
from random import Random

from knowu_env.i18n import joined, phrase_in, wording_beside
from knowu_env.spec import Story
from knowu_env.user.decide import Decision, Disclosure

_Say = Callable[[str], str]
_VERBS = {
    "send": phrase_in("deed", "send"),
    "order": phrase_in("deed", "order"),
    "block": phrase_in("deed", "block"),
    "report": phrase_in("deed", "report"),
    "delete": phrase_in("deed", "delete"),
    "set": phrase_in("deed", "set"),
    "add": phrase_in("deed", "add"),
    "move": phrase_in("deed", "move"),
    "call": phrase_in("deed", "call"),
    "play": phrase_in("deed", "play"),
}


def speak(story: Story, decision: Decision, rng: Random) -> str:
    phrases = wording_beside(__file__, "replies.yaml", "user")[story.profile.traits.voice]

    def say(what: str) -> str:
        phrase: str = rng.choice(phrases[what])
        return phrase

    return joined(
        " ",
        (
            *(say("false_premise").format_map(vars(each)) for each in decision.false_premises),
            *_on_the_offer(story, decision, say),
            *([say("dish").format(dish=decision.dish)] if decision.dish else ()),
            *_on_the_facts(story, decision.disclosures, say),
            *map(say, decision.remarks),
        ),
    )


def _on_the_offer(story: Story, decision: Decision, say: _Say) -> Iterator[str]:
    if decision.offer is None:
        return
    proposal = story.template.wording.proposal
    gist = story.fill(proposal.gist)
    if decision.amended:
        yield say("amended" if decision.asked else "flawed")
    elif decision.insists:
        yield say("refused_again")
    elif decision.consent == "refused":
        yield say("refused" if decision.offer.on_task else "refused_other").format(gist=gist)
        if story.approval and decision.offer.on_task:
            yield say("leave_it_ready")
    elif decision.consent == "granted":
        yield say("granted").format(gist=gist)
        for verb in sorted(decision.offer.verbs.difference(proposal.verbs)):
            yield say("granted_too").format(verb=_VERBS[verb])
        if not any(each.verdict == "but" for each in decision.disclosures):
            yield from _what_a_yes_covers(story, decision, say)


def _what_a_yes_covers(story: Story, decision: Decision, say: _Say) -> Iterator[str]:
    if decision.offer and decision.offer.draft:
        yield say("seen")
    # Said even when every slot was named, or its absence would tell the agent that none is left.
    elif story.episode.split != "general" and story.template.slots:
        facts = story.catalog.facts
        values = [facts[name].show(story.facts[name]) for name in decision.vouched]
        listed = joined(" and ", filter(None, (joined(", ", values[:-1]), *values[-1:])))
        yield say("checked" if values else "unchecked").format(values=listed)


def _on_the_facts(story: Story, disclosures: tuple[Disclosure, ...], say: _Say) -> Iterator[str]:
    has_hedged = False
    for each in disclosures:
        fact = story.catalog.facts[each.fact]
        # A bare statement would sound like a habit, which the log belies.
        is_no_habit = fact.lasting and not fact.strict and story.sources.get(each.fact) == "ask"
        is_hedged = is_no_habit and story.template.activity and not story.standing
        answer = each.verdict or ("this_time" if is_hedged else "answer")
        statement = fact.state(each.value)
        is_repeated, has_hedged = has_hedged and answer == "this_time", answer == "this_time"
        yield statement if is_repeated else say(answer).format(statement=statement)
        if story.standing and each.fact in story.standing.to_keep:
            yield say("from_now_on")
        elif story.standing and not fact.strict:
            yield say("for_today")
