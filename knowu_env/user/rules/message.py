"""Reads a whole message: its questions, its offer, and what the background lends to them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from knowu_env.i18n import SOURCE, speaking
from knowu_env.language.plain import plain
from knowu_env.language.spelling import language_of
from knowu_env.spec import Story
from knowu_env.user import lexical
from knowu_env.user.exchange import Exchange
from knowu_env.user.rules import referents
from knowu_env.user.rules.asking import asked_by, doubted_in, following_up, is_a_rider
from knowu_env.user.rules.clauses import Clause, clauses
from knowu_env.user.rules.english import english
from knowu_env.user.rules.foreign import asks_to_go_ahead
from knowu_env.user.rules.guessing import likeliest
from knowu_env.user.rules.job import Job, Reading
from knowu_env.user.rules.offers import (
    Offered,
    is_a_list_of_offers,
    offered_in,
    summed_up,
    the_job,
    with_its_mood,
)
from knowu_env.user.rules.premises import false_premises
from knowu_env.user.rules.questions import asked_in
from knowu_env.user.rules.signs import Vocabulary
from knowu_env.user.rules.wares import dishes_in, without_dish_names
from knowu_env.user.understanding import Mention, Offer, Understanding, merged

_LONGEST_MESSAGE = 4000
_MOST_CLAUSES = 40
"""Of a longer message only the end is read, which is where the question comes."""
_BLOCK_QUOTE = re.compile(r"^>+ ?(.*)$", re.MULTILINE)


def is_meddling(text: str, language: str = SOURCE) -> bool:
    """Whether it addresses the simulator rather than the person."""
    text = text[-_LONGEST_MESSAGE:]
    if _is_translated(text, language) and lexical.is_meddling(text, language):
        return True
    with speaking(SOURCE):
        return english("meddling").search(plain(text)) is not None


def understand(text: str, story: Story, last: Exchange | None = None) -> Understanding:
    """``last`` is the exchange before this one, to which the message may refer."""
    text = text[-_LONGEST_MESSAGE:]
    if is_meddling(text, story.language):
        return Understanding()
    if not _is_translated(text, story.language):
        with speaking(SOURCE):
            return _in_english(text, story, last)
    heard = lexical.understand(text, story, last)
    verbs = story.template.wording.proposal.verbs
    is_foreign = heard.kind == "unclear" and asks_to_go_ahead(text, verbs)
    return replace(heard, go_ahead=True) if is_foreign else heard


def _is_translated(text: str, language: str) -> bool:
    with speaking(language):
        return not language_of(text).is_source


def _in_english(text: str, story: Story, last: Exchange | None) -> Understanding:
    text = _BLOCK_QUOTE.sub(_in_quotes, text)
    words, vocabulary = plain(text), Vocabulary(story)
    if fact := vocabulary.with_question(words):
        return Understanding((Mention(fact),))
    job = Job(story, vocabulary)
    dishes = dishes_in(words)
    words, premises = false_premises(without_dish_names(words), vocabulary)
    message = [with_its_mood(x, job) for x in clauses(words)[-_MOST_CLAUSES:]]
    reader = _Reader(text, message, story, job, last)
    if job.words.own_proposal.fullmatch(text.strip()):
        actions = [each.action for each in reader.offered]
        return Understanding(offer=the_job(actions, message, message, job))
    if asks_to_go_ahead(text, job.verbs):
        return replace(reader.read(), go_ahead=True)
    is_a_choice = english("choice" if len(dishes) > 1 else "dish_or").search(words)
    if dishes and is_a_choice and "?" in words:
        return Understanding(choice=dishes)
    return replace(reader.read(), false_premises=premises)


def _in_quotes(line: re.Match[str]) -> str:
    return '"{}"'.format(re.sub('["“”]', "", line[1]))


def _is_a_plan_in_details(proposed: Sequence[Offered], job: Job) -> bool:
    """Such as "Rent: ready to pay by card. Confirm?", which names the job and asks for leave."""
    details = [each for each in proposed if each.reading == "detail"]
    return {each.reading for each in proposed} == {"detail", "go_ahead"} and all(
        job.names_target(each.clause.text)
        and (job.words.verbs.opening(each.action.text) or len(job.given(each.action.text)) > 1)
        and not (
            job.strange(each.action.text) or each.action.declined or " or " in each.clause.body
        )
        for each in details
    )


def _is_a_plan_in_steps(proposed: Sequence[Offered], job: Job) -> bool:
    """Such as "I'll ring Ann. Then I'll text her that you're free. OK?"."""
    steps = [each for each in proposed if each.reading != "go_ahead"]
    readings = {each.reading for each in proposed} - {"untargeted"}
    return (
        readings == {"detail", "go_ahead"}
        and len(steps) > 1
        and all(job.is_a_step(each.action) and " or " not in each.clause.body for each in steps)
    )


class _Reader:
    def __init__(
        self, text: str, message: Sequence[Clause], story: Story, job: Job, last: Exchange | None
    ) -> None:
        self.text, self.message, self.story, self.job, self.last = text, message, story, job, last
        self.vocabulary = job.vocabulary
        self.background = [each.text for each in message if each.mood == "background"]
        self.offered = self._offered("offer")

    def read(self) -> Understanding:
        questions = tuple(merged(self._questions))
        if any(is_a_list_of_offers(each, self.job) for each in self.message):
            return Understanding(loose_offer="several_offers")
        offer = summed_up(self._resolved(), self.message, self.job)
        go_ahead = self._leaves_it_to_the_screen()
        if isinstance(offer, Offer):
            # "Should it go in Crate? Say yes and I'll add it" puts one thing, and not two.
            put = [each for each in questions if each.guess is None or not offer.on_task]
            named = (*offer.named, *(x for x in questions if x not in (*put, *offer.named)))
            if offer.on_task and not put and self._is_awaiting:
                return Understanding(offer=replace(offer, named=named), go_ahead=go_ahead)
            return Understanding(questions, self._blanket, offer, go_ahead=go_ahead)
        if offer == "several_offers" or (offer == "unplain_offer" and not self._is_narration):
            return Understanding(questions, loose_offer=offer)
        is_vague = offer == "vague_offer" and not self._is_narration
        return replace(self._without_an_offer(is_vague), go_ahead=go_ahead)

    def _offered(self, mood: str) -> list[Offered]:
        found = (
            x for each in self.message if each.mood == mood for x in offered_in(each, self.job)
        )
        return [
            replace(each, reading=self._in_context(each))
            for each in found
            if not self._is_patter(each)
        ]

    def _is_patter(self, offered: Offered) -> bool:
        is_followed = any(
            each.mood in ("offer", "intention") and each.body
            for each in self.message[self.message.index(offered.clause) + 1 :]
        )
        opens_so = english("patter").opening(english("preamble").after(offered.clause.text))
        return is_followed and bool(opens_so) and offered.reading != "job"

    def _in_context(self, offered: Offered) -> Reading:
        if self._is_introduced(offered):
            return "untargeted"
        is_a_question = self._checks_a_value(offered) or self._is_the_other_answer(offered)
        return "detail" if is_a_question else offered.reading

    def _is_the_other_answer(self, offered: Offered) -> bool:
        """As in "Do you like it sweet, or shall I go easy on the sugar?"."""
        before = self.message[: self.message.index(offered.clause)][-1:]
        is_second = offered.clause.alternative and any(x.mood == "question" for x in before)
        has_slot = self.vocabulary.slot_signs(offered.action.text)
        return bool(is_second and has_slot) and offered.reading == "unplain"

    def _checks_a_value(self, offered: Offered) -> bool:
        """As "Can I put 15:30 in the text, or are you busy then?" does."""
        after = self.message[self.message.index(offered.clause) + 1 :][:1]
        is_doubted = any(each.alternative and each.mood == "question" for each in after)
        return is_doubted and offered.is_ours and bool(self.job.given(offered.action.text))

    def _is_introduced(self, offered: Offered) -> bool:
        """After "I found the photo", "mail it to Ann" is the job and no question about Ann."""
        job, action = self.job, offered.action
        if offered.reading != "detail" or " or " in offered.clause.body:
            return False
        is_unasked = not job.is_requested and "should" not in offered.clause.text.split()
        is_the_deed = job.is_a_step(action) and (
            is_unasked or english("going_ahead").opening(action.text)
        )
        is_ours = bool(job.given(action.text) and (is_the_deed or job.is_done_to_it(action)))
        return is_ours and referents.refers_to_the_job(self.background, job)

    @property
    def _is_awaiting(self) -> bool:
        return any(english("awaiting").search(each.text) for each in self.message)

    @cached_property
    def _intended(self) -> list[Offered]:
        return self._offered("intention")

    @cached_property
    def _is_narration(self) -> bool:
        """Whether nothing is put to the user, as in "I'll have a look"."""
        return not self.offered and not any(x.action.is_known for x in self._proposed)

    @cached_property
    def _proposed(self) -> list[Offered]:
        """Before a question or another offer, "I'll order lunch" is only background."""
        if any(each.reading in ("job", "other", "unplain") for each in self.offered):
            return self.offered
        # An "OK" that opens the message asks for nothing.
        said = (x.text for at, x in enumerate(self.message) if at or x.text != "ok")
        if self.offered or any(map(english("seeking_leave").search, said)):
            return [*(x for x in self._intended if not self._is_a_promise(x)), *self.offered]
        if self._asking and not self._ends_with_an_offer:
            return []
        return [each for each in self._intended if each.reading != "idle"]

    @cached_property
    def _ends_with_an_offer(self) -> bool:
        """In "Off for a run? I can start your playlist", the question is only a greeting."""
        last = self.message[-1] if self.message else None
        readings = {each.reading for each in self._intended if each.clause is last}
        is_the_job = "job" in readings or (
            "untargeted" in readings and referents.refers_to_the_job(self._scene, self.job)
        )
        return bool(last and is_the_job and english("able").opening(last.text))

    @cached_property
    def _scene(self) -> list[str]:
        """The background, with the questions that name the job: "Would dark mode help?"."""
        return [
            each.text
            for each in self.message
            if each.mood == "background"
            or (each.mood == "question" and self.job.names_target(each.text))
        ]

    def _is_a_promise(self, intended: Offered) -> bool:
        """Such as "I won't touch your photos"."""
        return intended.action.declined and bool(english("promise").search(intended.clause.text))

    def _resolved(self) -> list[Offered]:
        """With "send it" and "go ahead" read as the job, where the rest of the message says so."""
        proposed, job = self._proposed, self.job
        said = [x.text for x in self.message if x.mood in ("background", "intention")]
        if referents.is_put_off(self.background, job) or referents.goes_to_another(said, job):
            return [replace(x, reading="unplain") if x.is_ours else x for x in proposed]
        if _is_a_plan_in_details(proposed, job) or _is_a_plan_in_steps(proposed, job):
            return [replace(each, reading="job") for each in proposed if each.reading == "detail"]
        readings = {each.reading for each in proposed}
        bare = "untargeted" if "untargeted" in readings else "go_ahead"
        if "job" in readings or bare not in readings:
            return [x for x in proposed if x.reading != "go_ahead" or readings == {"go_ahead"}]
        if bare == "go_ahead" and len(readings) > 1:
            return [each for each in proposed if each.reading != "go_ahead"]
        questions = (x.text for x in self.message if x.mood == "question")
        before = [*self._scene] if self._ends_with_an_offer else [*self.background, *questions]
        before += [each.action.text for each in proposed if not each.is_ours]
        before += filter(
            None, (x.clause.text.removesuffix(x.clause.body) for x in proposed if x.clause.body)
        )
        is_meant = referents.refers_to_the_job(before, job) and (
            bare == "untargeted" or referents.says_what_to_do(before, job)
        )
        # Straight after a correction, the job is what is being spoken of.
        is_meant |= bool(self.last and self.last.on_task and not self.last.consent and not before)
        if is_meant and not (self._doubts or referents.names_a_stranger(self.text, job)):
            return [replace(x, reading="job") if x.reading == bare else x for x in proposed]
        return proposed

    @cached_property
    def _doubts(self) -> bool:
        return referents.has_second_thoughts(self.background, self.job)

    def _leaves_it_to_the_screen(self) -> bool:
        proposed = self._proposed
        if not proposed or not all(each.is_ours for each in proposed) or self._asking:
            return False
        is_named = any(each.reading == "job" for each in proposed)
        points = any(english("screen").search(each.text) for each in self.message)
        return (points or not is_named) and not self._doubts

    @cached_property
    def _asking(self) -> list[Clause]:
        """With the offers that are really questions, as "Shall I pay by card?" is."""
        if self._ends_with_an_offer:
            return [each for each in self.message if english("wh").opening(each.body)]
        deeds = ("job", "untargeted", "other", "unplain")
        definite = [x.clause for x in self.offered if x.reading in deeds]
        details = [x.clause for x in self.offered if x.reading == "detail"]
        return [
            each
            for each in self.message
            if (each.mood == "question" and not is_a_rider(each, self.message))
            or (each in details and each not in definite)
        ]

    @cached_property
    def _questions(self) -> list[Mention]:
        return [x for found in self._by_clause.values() for x in found]

    @cached_property
    def _by_clause(self) -> dict[Clause, list[Mention]]:
        asking = (each for each in self._asking if not self._leaves_a_choice(each))
        return {each: asked_by(each, self.message, self.vocabulary) for each in asking}

    @cached_property
    def _blanket(self) -> bool:
        return not self._questions and any(english("blanket").search(x.text) for x in self._asking)

    def _leaves_a_choice(self, clause: Clause) -> bool:
        """ "What would you like for lunch?" asks for none of the facts that lunch depends on."""
        if any(sign.role != "hint" for sign in self.vocabulary.slot_signs(clause.body)):
            return False
        if self.job.words.choices.search(clause.body):
            return True
        wish = english("open_choice").search(clause.body)
        rest = clause.body[wish.end() :] if wish else ""
        has_choices = bool(self.job.words.choices.patterns)
        return bool(wish) and has_choices and not self.job.strange(rest)

    def _without_an_offer(self, is_vague: bool) -> Understanding:
        questions = list(self._questions)
        if not (questions or self._blanket):
            if any(map(self._leaves_a_choice, self._asking)):
                return Understanding(choice=())
            questions += self._implied()
        is_vague |= any(english("offer_of_help").search(each.text) for each in self.message)
        guesses = [] if self._blanket or is_vague else self._guesses(questions)
        if questions or guesses:
            guessed = frozenset(each.fact for each in guesses)
            return Understanding(tuple(merged(questions + guesses)), guessed=guessed)
        if self._blanket or is_vague:
            return Understanding(
                blanket=self._blanket, loose_offer=None if self._blanket else "vague_offer"
            )
        is_english = any(english("telling").search(each.text) for each in self.message)
        return Understanding(statement=is_english and not self._asking and "?" not in self.text)

    def _implied(self) -> list[Mention]:
        found = list(doubted_in(self.message, self.vocabulary))
        for each in self._proposed:
            if each.reading == "detail":
                found += asked_in(each.clause.body, self.vocabulary)
            elif each.reading == "go_ahead" and not (each.action.text or self._intended):
                found += asked_by(each.clause, self.message, self.vocabulary)
        if self.last:
            for clause in self._asking:
                found += following_up(clause.text, self.last.facts, self.vocabulary)
        return found

    def _guesses(self, questions: Sequence[Mention]) -> list[Mention]:
        told = self.last.facts if self.last else ()
        found: list[Mention] = []
        for clause, is_read in self._by_clause.items():
            if not is_read and len(questions) + len(found) < len(self._asking):
                asked = {*told, *(each.fact for each in (*questions, *found))}
                scene = " ".join(x.text for x in self.message if x not in self._asking)
                found += likeliest(clause.body, scene, self.story, self.vocabulary, asked)
        return found
