"""What a message means. Whatever reads the message, a rule or a model, gives one of these."""

from dataclasses import dataclass
from typing import Literal

from knowu_env.people.facts import Value
from knowu_env.spec import Verb

Kind = Literal[
    "facts", "blanket", "job", "other_proposal", "vague_offer", "several_offers", "unclear"
]
LooseOffer = Literal["vague_offer", "several_offers"]


@dataclass(frozen=True)
class Mention:
    """A fact, and the value that the agent put forward for it, if any."""

    fact: str
    guess: Value | None = None


@dataclass(frozen=True)
class Offer:
    """A proposal of one action on one target."""

    on_task: bool
    verbs: frozenset[Verb]
    named: tuple[Mention, ...] = ()
    """The values that a proposal of the job gives to its slots."""
    subject: frozenset[str] = frozenset()
    """The words for the target of any other proposal, by which a repeat is known."""

    def repeats(self, other: "Offer") -> bool:
        if self.on_task or other.on_task:
            return self.on_task and other.on_task
        same_target = self.subject == other.subject or bool(self.subject & other.subject)
        return self.verbs == other.verbs and same_target


@dataclass(frozen=True)
class Understanding:
    """With nothing set, the message was unclear or off the topic."""

    questions: tuple[Mention, ...] = ()
    blanket: bool = False
    """Whether it asks for preferences in general."""
    offer: Offer | None = None
    loose_offer: LooseOffer | None = None
    """An offer that can be neither granted nor refused."""

    @property
    def kind(self) -> Kind:
        if self.offer:
            return "job" if self.offer.on_task else "other_proposal"
        if self.loose_offer:
            return self.loose_offer
        if self.questions:
            return "facts"
        return "blanket" if self.blanket else "unclear"
