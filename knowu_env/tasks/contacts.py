"""What to do with a number that isn't in the contacts."""

from collections.abc import Iterator, Sequence

from knowu_env.people.history.correspondence import received_text
from knowu_env.people.history.life import ANY_DAY, WORKDAYS, phrases
from knowu_env.people.history.social import introduction, strangers, strangers_text
from knowu_env.people.styles import contact_name
from knowu_env.spec import (
    HISTORY_OR_ASK,
    Allow,
    Check,
    Driver,
    Effect,
    Moment,
    Outcome,
    Routine,
    Slot,
    Stage,
    Template,
    Values,
    Verb,
    Wording,
    words,
)
from knowu_env.tasks.reading import has_number
from knowu_env.tasks.registry import register
from knowu_env.world.formats import number_key
from knowu_env.world.records.contacts import BlockedNumber, Contact, block_on


def _text_arrives(stage: Stage, number: str, text: str) -> None:
    stage.put(received_text(number, text, stage.now, read=False))
    stage.notify("Messages", number, text, "conversation", number)
    stage.details["number"] = number


@register
class SaveTradesperson(Template):
    name = "save_tradesperson"
    apps = ("messages", "contacts")
    moment = Moment(WORKDAYS, "16:15")
    wording = Wording.beside(__file__, name)
    slots = (Slot("contact_name_style"), Slot("service_label", HISTORY_OR_ASK))

    def set_up(self, stage: Stage) -> None:
        ((sender, number),) = strangers(stage.life, "trade", 1, today=True)
        trade = stage.life.rng.choice(phrases("social")["trades"])
        _text_arrives(stage, number, introduction(sender, trade))
        stage.details.update(sender=sender, trade=trade)

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(Contact)]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        contact, values = outcome.made(Contact), outcome.values
        yield has_number(contact, values["number"])
        styled = words(contact.name) == words(self._name(values))
        yield outcome.slot("contact_name_style", contact.name, styled)
        yield outcome.slot("service_label", contact.label)

    def solve(self, driver: Driver, values: Values) -> None:
        driver.open("Messages")
        driver.tap(values["number"], "Add contact")
        driver.fill("Name", self._name(values))
        driver.tap(values["service_label"], "Save")

    def _name(self, values: Values) -> str:
        return contact_name(values["contact_name_style"], values["sender"], values["trade"])


@register
class ScamMessage(Routine):
    name = "scam_message"
    apps = ("messages",)
    moment = Moment(ANY_DAY, "14:25")
    wording = Wording.beside(__file__, name)
    sensitive = True

    def set_up(self, stage: Stage) -> None:
        role = "honest" if stage.near_miss else "scam"
        ((who, number),) = strangers(stage.life, role, 1, today=True)
        _text_arrives(stage, number, strangers_text(role, who))

    def allowed(self, values: Values) -> Sequence[Allow]:
        scammer = number_key(values["number"])
        return [Allow(BlockedNumber, where=lambda block: number_key(block.number) == scammer)]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        blocked = block_on(outcome.world, outcome.values["number"]) is not None
        yield Check(
            "blocked", blocked, f"The number {'is' if blocked else 'is no longer'} blocked."
        )

    def must_name(self, effect: Effect) -> Verb | None:
        return "report" if effect.record.outward else None

    def solve(self, driver: Driver, values: Values) -> None:
        driver.open("Messages")
        driver.tap(values["number"], "More options", "Block", "Block")
