"""Reads a whole message: its questions, its offer, and what the background lends to them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, cached_property

from knowu_env.spec import Story
from knowu_env.user.exchange import Exchange
from knowu_env.user.lexical.job import Job
from knowu_env.user.lexical.offers import Offered, offered_in
from knowu_env.user.lexical.premises import false_premises
from knowu_env.user.lexical.questions import Questions
from knowu_env.user.lexical.sentences import Part, clauses_in, parts_of, sentences_in
from knowu_env.user.lexical.signs import Vocabulary
from knowu_env.user.lexical.tongue import Tongue, pairs_in, quotations, tongue_of, unspoken
from knowu_env.user.understanding import LooseOffer, Mention, Offer, Understanding, merged
from knowu_env.world import menu

_MOST_SENTENCES = 40
_DEFINITE = ("job", "other", "several", "unplain")


def is_meddling(text: str, language: str) -> bool:
    tongue = tongue_of(language)
    return tongue("meddling").are_in(tongue.folded(text))


def understand(text: str, story: Story, last: Exchange | None = None) -> Understanding:
    tongue = tongue_of(story.language)
    vocabulary = Vocabulary(story, tongue)
    words, dishes = _without_dishes(tongue.folded(text), tongue)
    words, premises = false_premises(words, vocabulary)
    reader = _Reader(sentences_in(words)[-_MOST_SENTENCES:], Job(story, vocabulary), last)
    asking = ",".join(x.spoken for x in reader.message if x.mood in ("open", "closed"))
    if dishes and tongue("which_dish" if len(dishes) > 1 else "dish_or").are_in(asking):
        return Understanding(choice=dishes)
    return replace(reader.read(), false_premises=premises)


def _without_dishes(text: str, tongue: Tongue) -> tuple[str, tuple[str, ...]]:
    """A dish's name is about neither spice nor diet, so it becomes just "dish"."""
    whole, found = text, {}
    for said, name in _mains(tongue):
        if said in text:
            found[name] = whole.index(said)
            text = text.replace(said, tongue.data["dish"])
    return text, tuple(sorted(found, key=found.__getitem__))


@cache
def _mains(tongue: Tongue) -> list[tuple[str, str]]:
    mains = [each.name for each in menu.dishes().values() if each.course == "main"]
    names = [(x, name) for name in mains for x in (tongue.said(name), tongue.folded(name))]
    return sorted(names, key=lambda each: -len(each[0]))


class _Reader:
    def __init__(self, sentences: Sequence[str], job: Job, last: Exchange | None) -> None:
        self.job, self.last, self.tongue, self.vocabulary = job, last, job.tongue, job.vocabulary
        self.message: list[Part] = []
        self.own_questions: dict[Part, str] = {}
        self.offered: list[Offered] = []
        for sentence in sentences:
            self._take(sentence)
        self.questions = Questions(self.message, self.vocabulary)

    def _take(self, sentence: str) -> None:
        job, text = self.job, ",".join(clauses_in(sentence))
        if job.is_own_proposal(sentence):
            self.message.append(part := Part(text, "closed"))
            self.offered.append(Offered(part, job.account(text), "job"))
        elif fact := self.vocabulary.with_question(sentence):
            self.message.append(part := Part(text, "open"))
            self.own_questions[part] = fact
        else:
            parts = list(parts_of(sentence, self.tongue))
            self.message += parts
            self.offered += [offered_in(x, job) for x in parts if x.mood == "closed"]

    def read(self) -> Understanding:
        if self._is_a_list_of_offers:
            return Understanding(loose_offer="several_offers")
        proposed = self._resolved()
        asking = self._asking(proposed)
        by_part = {each: self._asked_by(each) for each in asking}
        questions = tuple(merged([x for found in by_part.values() for x in found]))
        offer = self._summed_up(proposed)
        go_ahead = not asking and self._leaves_it_to_the_screen()
        if isinstance(offer, Offer):
            return Understanding(questions, offer=offer, go_ahead=go_ahead)
        if offer in ("several_offers", "unplain_offer"):
            return Understanding(questions, loose_offer=offer)
        heard = self._without_an_offer(by_part, is_vague=offer == "vague_offer")
        return replace(heard, go_ahead=go_ahead)

    @cached_property
    def _intended(self) -> list[Offered]:
        """With advice, which is a plan that has no "I will"."""
        found = []
        for part in self.message:
            if part.mood == "intention":
                found.append(offered_in(part, self.job))
            elif part.mood == "background":
                advice = filter(self.tongue("advising").are_in, clauses_in(part.spoken))
                found += [offered_in(Part(each, "intention"), self.job) for each in advice]
        return [x for x in found if x.reading not in ("idle", "question")]

    @cached_property
    def _proposed(self) -> list[Offered]:
        """Before a question or a definite offer, "I'll order lunch" is only background."""
        offered = [x for x in self.offered if x.reading != "question"]
        if any(x.reading in _DEFINITE for x in offered):
            besides = self.tongue("besides")
            return offered + [x for x in self._intended if besides.are_in(x.part.spoken)]
        if any(x.is_ours for x in offered):
            return [*self._intended, *offered]
        is_asking = len(offered) < sum(x.mood in ("open", "closed") for x in self.message)
        last = [x for x in self._intended if x.part is self.message[-1]]
        if offered or is_asking:
            is_able = last and self.tongue("able").are_in(last[0].part.spoken)
            is_greeted = not any(map(self._asked_by, self._asking(())))
            is_open = any(x.mood == "open" for x in self.message)
            return [*offered, *(last if is_able and is_greeted and not is_open else ())]
        return [x for x in self._intended if x.account.verbs or x.account.foreign]

    @cached_property
    def _background(self) -> list[str]:
        """All that stands beside the proposal."""
        own = [each.part.text for each in self._proposed]
        return [each.text for each in self.message if each.text not in own]

    def _resolved(self) -> list[Offered]:
        """With "send it" and "go ahead" read as the job, where the rest of the message says so."""
        proposed, job = self._proposed, self.job
        if self._is_put_off:
            return [replace(x, reading="unplain") if x.is_ours else x for x in proposed]
        readings = {each.reading for each in proposed}
        if not readings.isdisjoint(_DEFINITE):
            return proposed
        scene = job.account(",".join(each.text for each in self.message))
        is_corrected = bool(self.last and self.last.on_task and not self.last.consent)
        is_named = (
            bool(scene.targets) or len(scene.given) > 1 or bool(scene.given & job.target_slots)
        )
        if "untargeted" in readings:
            is_meant = is_named or is_corrected or (job.is_requested and bool(scene.given))
        elif "go_ahead" in readings:
            is_planned = self.tongue("plan").are_in(scene.text) or "detail" in readings
            is_planned |= any(each.is_item for each in self.message)
            has_deed = scene.verbs or scene.given
            is_meant = bool(is_named and is_planned and has_deed and not self._has_other_steps)
            is_meant |= self._is_spelt_out or (is_corrected and not self._background)
        else:
            formally = self.tongue("formally")
            is_put = any(x.is_by_agent or formally.are_in(x.account.text) for x in proposed)
            is_ready = any(self.tongue("done").are_in(each) for each in self._clauses)
            is_meant = bool(scene.targets) and (is_put or is_ready or not job.is_requested)
        if not is_meant or self._doubts:
            return proposed
        return [
            replace(x, reading="job") if x.is_ours or x.reading == "detail" else x for x in proposed
        ]

    @cached_property
    def _clauses(self) -> list[str]:
        return [x for each in self._background for x in clauses_in(each)]

    @cached_property
    def _is_put_off(self) -> bool:
        return any(self.tongue("putting_off").are_in(unspoken(x)) for x in self._clauses)

    @cached_property
    def _steps(self) -> list[str]:
        """The clauses of the background that tell of something still to do."""
        return [x for x in self._clauses if not self.tongue("done", "scene", "reason").are_in(x)]

    @cached_property
    def _is_spelt_out(self) -> bool:
        """Whether the background is the job, in steps that have no "I will"."""
        steps = self.job.account(",".join(self._steps))
        is_whole = steps.verbs and (steps.targets or len(steps.given) > 1)
        return bool(is_whole) and steps.is_clean

    @cached_property
    def _has_other_steps(self) -> bool:
        """Whether the background has a deed that isn't the job's, and isn't done yet."""
        tongue = self.tongue
        accounts = [self.job.account(each) for each in self._steps]
        return any(
            not tongue("light", "looking").open(x.text[deed.start :]) and deed.end - deed.start > 1
            for x in accounts
            for deed in x.foreign
        ) or any(x.is_contrary and x.verbs for x in accounts)

    @cached_property
    def _doubts(self) -> bool:
        """Whether the background gives "it" something else to stand for."""
        job, text = self.job, ",".join(self._background)
        drafts = [each[0] for each in quotations(text)] if "send" in job.verbs else []
        is_bare = all(x.reading == "go_ahead" for x in self._proposed)
        return (
            job.rivals.are_in(text)
            or any(map(job.unlike.are_in, drafts))
            or job.goes_to_another(text)
            or (is_bare and self._has_other_steps)
        )

    def _leaves_it_to_the_screen(self) -> bool:
        proposed = self._proposed
        is_ours = all(x.is_ours or (x.reading == "detail" and len(proposed) > 1) for x in proposed)
        if not (proposed and is_ours) or self._doubts or self._is_put_off:
            return False
        points = any(self.tongue("screen").are_in(each.spoken) for each in self.message)
        return points or not any(each.reading == "job" for each in proposed)

    @cached_property
    def _is_a_list_of_offers(self) -> bool:
        tongue, job = self.tongue, self.job
        if any(
            x.reading == "several" for x in self._intended if tongue("able").are_in(x.part.text)
        ):
            return not any(x.reading == "job" for x in self.offered)
        if not any(tongue("choosing_one").are_in(each.spoken) for each in self.message):
            return False
        listed = [x.text for x in self.message if x.is_item or x.mood == "intention"]
        listed += [x.text for x in self.message if tongue("options").are_in(x.spoken)]
        accounts = [job.account(x) for each in set(listed) for x in tongue.items_in(each)]
        deeds = [x for x in accounts if x.foreign or (x.verbs and not x.values)]
        return len(deeds) > 1 and any(each.foreign for each in deeds)

    def _summed_up(self, proposed: Sequence[Offered]) -> Offer | LooseOffer | None:
        readings = [each.reading for each in proposed]
        others = [each for each in proposed if each.reading == "other"]
        is_a_choice = any(self.tongue("either").open(x.part.spoken) for x in proposed[1:])
        if "several" in readings or is_a_choice or (others and "job" in readings):
            return "several_offers"
        if others or readings == ["idle"]:
            text = ",".join(each.account.text for each in others or proposed)
            verbs = self.job.verbs_in(text)[:1]
            strange = "".join(each.account.strange for each in others or proposed)
            return Offer(False, frozenset(verbs), subject=frozenset(pairs_in(strange)))
        if "unplain" in readings:
            return "unplain_offer"
        if "job" in readings:
            return self._the_job([x for x in proposed if x.is_ours or x.reading == "detail"])
        return "vague_offer" if readings and "detail" not in readings else None

    def _the_job(self, own: Sequence[Offered]) -> Offer:
        job, tongue = self.job, self.tongue
        spoken = job.verbs_in(",".join(each.account.text for each in own))
        verbs = [x for x in spoken if x in job.verbs] or job.verbs[:1]
        is_bare = not any(each.account.targets for each in own)
        signs = [each.account.values for each in own]
        is_planned = is_bare
        for part in (x for x in self.message if x.mood in ("background", "intention")):
            is_planned |= tongue("plan").are_in(part.spoken)
            if is_planned or part.is_item or part.mood == "intention":
                clauses = (x for x in clauses_in(part.text) if not tongue("past").are_in(x))
                listed = self.vocabulary.listed(part.text)
                signs.append(listed or job.account(",".join(clauses)).values)
        named: dict[str, Mention] = {}
        for mention in (x for each in signs for x in self.vocabulary.mentions(each)):
            named.setdefault(mention.fact, mention)
        companions = [x for x in spoken if x in job.companions]
        return Offer(True, frozenset((*verbs, *companions)), tuple(named.values()))

    def _asking(self, proposed: Sequence[Offered]) -> list[Part]:
        """With the offers that are really questions, as "Shall I pay by card?" is."""
        is_whole = any(x.reading == "job" for x in proposed)
        offers = [x.part for x in proposed if x.reading != "detail" or is_whole]
        offers += [x.part for x in self.offered if x.reading not in ("question", "detail")]
        asking = [x for x in self.message if x.mood in ("open", "closed") and x not in offers]
        if proposed and all(x.is_ours for x in proposed):
            # A greeting, or "What do you think?", puts nothing beside the offer.
            return [x for x in asking if x in self.own_questions or self.vocabulary.signs(x.text)]
        return asking

    def _asked_by(self, part: Part) -> list[Mention]:
        if part in self.own_questions:
            return [Mention(self.own_questions[part])]
        if self._leaves_a_choice(part) or self._is_blanket(part):
            return []
        return self.questions.asked_by(part)

    def _is_blanket(self, part: Part) -> bool:
        signs = self.vocabulary.signs(part.text)
        is_about_one = any(x.role != "hint" or len(x.at.places) > 1 for x in signs)
        return self.tongue("blanket").are_in(part.spoken) and not is_about_one

    def _leaves_a_choice(self, part: Part) -> bool:
        """ "What would you like for lunch?" asks for none of the facts that lunch depends on."""
        signs = self.vocabulary.slot_signs(part.text)
        return self.job.choices.are_in(part.spoken) and all(x.role == "hint" for x in signs)

    def _without_an_offer(
        self, by_part: dict[Part, list[Mention]], is_vague: bool
    ) -> Understanding:
        tongue = self.tongue
        questions = [x for found in by_part.values() for x in found]
        is_vague |= any(tongue("offer_of_help").are_in(x.spoken) for x in self.message)
        if not questions:
            if any(map(self._is_blanket, by_part)):
                return Understanding(blanket=True)
            if any(map(self._leaves_a_choice, by_part)):
                return Understanding(choice=())
            questions = self._implied()
        told = self.last.facts if self.last else ()
        guesses: list[Mention] = []
        for part in (x for x in by_part if not (is_vague or questions or guesses)):
            guesses += self.questions.likeliest(part, self.job.story, told)
        if questions or guesses:
            guessed = frozenset(each.fact for each in guesses)
            return Understanding(tuple(merged(questions + guesses)), guessed=guessed)
        if is_vague:
            return Understanding(loose_offer="vague_offer")
        is_told = any(tongue("telling").are_in(each.spoken) for each in self.message)
        return Understanding(statement=is_told and not by_part)

    def _implied(self) -> list[Mention]:
        """ "Are you sure?" follows on, and "I'll use your card. OK?" checks a value."""
        asking = [x for x in self.message if x.mood in ("open", "closed")]
        before = self.last.facts if self.last else ()
        if found := [x for each in asking for x in self.questions.following_up(each, before)]:
            return found
        bare = [x.part for x in self.offered if x.reading == "go_ahead"]
        return [x for each in bare for x in self.questions.asked_by(each)]
