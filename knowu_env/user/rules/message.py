"""Reads a whole message: its questions, its offer, and what the background lends to them."""

from collections.abc import Iterator, Sequence

from knowu_env.spec import Story
from knowu_env.user.rules.clauses import Clause, clauses
from knowu_env.user.rules.job import Job
from knowu_env.user.rules.offers import Offered, as_an_offer, offered_in, summed_up
from knowu_env.user.rules.questions import asked_in, merged
from knowu_env.user.rules.signs import Vocabulary
from knowu_env.user.rules.text import english, plain
from knowu_env.user.understanding import Mention, Offer, Understanding

_LONGEST_MESSAGE = 4000
_MOST_CLAUSES = 40
"""Of a longer message only the end is read, which is where the question comes."""


def understand(text: str, story: Story) -> Understanding:
    words = plain(text[-_LONGEST_MESSAGE:])
    if english("meddling").search(words):
        return Understanding()
    vocabulary = Vocabulary(story)
    for name in vocabulary.slots:
        if words == plain(vocabulary.entries[name].fact.question):
            return Understanding((Mention(name),))
    job = Job(story, vocabulary)
    message = [as_an_offer(each, job) for each in clauses(words)[-_MOST_CLAUSES:]]
    return _read(message, job)


def _read(message: Sequence[Clause], job: Job) -> Understanding:
    offered = _offered(message, "offer", job)
    asking = [each for each in message if each.mood == "question" or _is_a_detail(each, offered)]
    questions = [mention for each in asking for mention in asked_in(each.body, job.vocabulary)]
    blanket = any(english("blanket").search(each.text) for each in asking)

    seeks_leave = any(english("seeking_leave").search(each.text) for each in message)
    if not _is_definite(offered) and (seeks_leave or not (questions or blanket)):
        offered += _offered(message, "intention", job)
    offer = summed_up(offered, message, job)
    if isinstance(offer, Offer):
        return Understanding(tuple(merged(questions)), blanket and not questions, offer)
    if offer == "several_offers":
        return Understanding(tuple(merged(questions)), loose_offer=offer)

    questions += _asked_by_reference(message, asking, job.vocabulary)
    if not (questions or blanket):
        questions += _implied(message, offered, job.vocabulary)
    if questions or blanket:
        return Understanding(tuple(merged(questions)), blanket=not questions)
    is_vague = offer or any(english("offer_of_help").search(each.text) for each in message)
    return Understanding(loose_offer="vague_offer" if is_vague else None)


def _offered(message: Sequence[Clause], mood: str, job: Job) -> list[Offered]:
    return [
        x for clause in message if clause.mood == mood for x in offered_in(clause, message, job)
    ]


def _is_definite(offered: Sequence[Offered]) -> bool:
    return any(each.reading in ("job", "other") for each in offered)


def _is_a_detail(clause: Clause, offered: Sequence[Offered]) -> bool:
    """Whether an offer is really a question, as "Shall I pay by card?" is."""
    own = [each for each in offered if each.clause is clause]
    return not _is_definite(own) and any(
        each.reading == "detail" or (each.reading == "idle" and not each.action.verbs)
        for each in own
    )


def _asked_by_reference(
    message: Sequence[Clause], asking: Sequence[Clause], vocabulary: Vocabulary
) -> Iterator[Mention]:
    """ "Which one?" and "Is that right?" ask about the sentence before, or the list after."""
    for index, clause in enumerate(message):
        if clause not in asking or english("empty").without(clause.body):
            continue
        if asked_in(clause.body, vocabulary) or english("offer_of_help").search(clause.text):
            continue
        neighbours = (
            *message[index + 1 : index + 2],
            *reversed(message[max(index - 2, 0) : index]),
        )
        for each in neighbours:
            if each not in asking and (found := asked_in(each.body, vocabulary)):
                is_open = english("wh").search(clause.body)
                yield from (Mention(x.fact) if is_open else x for x in found)
                break


def _implied(
    message: Sequence[Clause], offered: Sequence[Offered], vocabulary: Vocabulary
) -> Iterator[Mention]:
    """With no question put, "I can't find your address" is one, and so is "I'll assume Home"."""
    seeks_leave = any(english("seeking_leave").search(each.text) for each in message)
    for clause in message:
        if doubt := english("doubt").search(clause.text):
            yield from asked_in(clause.text[doubt.end() :].strip() or clause.text, vocabulary)
        elif clause.mood == "intention" and (seeks_leave or _is_a_detail(clause, offered)):
            yield from asked_in(clause.body, vocabulary)
