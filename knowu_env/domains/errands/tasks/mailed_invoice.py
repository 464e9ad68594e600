"""An invoice comes by mail: pay it in Wallet, and list it in Notes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from knowu_env.domains.common.lists import Entered
from knowu_env.domains.common.paying import PayBill
from knowu_env.domains.common.text import phrases, quoted
from knowu_env.domains.errands.invoices import LEDGER, invoice_of, ledger_entry
from knowu_env.domains.errands.mailing import mail_arrives, newest_mail
from knowu_env.i18n import say
from knowu_env.language import Text
from knowu_env.life import Lookup
from knowu_env.spec import (
    Allow,
    Check,
    Compound,
    Driver,
    Effect,
    Outcome,
    Routine,
    Stage,
    Template,
    Values,
    mentions,
)
from knowu_env.world import World
from knowu_env.world.records.notes import Note
from knowu_env.world.records.wallet import Bill


class PayInvoice(PayBill):
    apps = ("mail", "wallet")

    def look(self, phone: World, told: Values) -> Values:
        words = phrases("errands")["invoice"]
        said = newest_mail(phone, words["body"])
        named = said["firm"], words["in_wallet"].format_map(said)
        return {"bill": next(x for x in phone.all(Bill) if (x.payee, x.subject) == named)}


class ListInvoice(Template):
    apps = ("notes",)

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(Note, ("change",), lambda note: note.id == LEDGER, keeps=_keeps_the_rest)]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        (edit,), bill = outcome.effects, outcome.values["bill"]
        assert isinstance(edit.before, Note)
        added = _said(outcome.made(Note))
        for line in _said(edit.before).splitlines():
            added = added.replace(line, "", 1)
        sums = {float(each) for each in re.findall(r"\d+(?:\.\d+)?", Text(added).with_figures)}
        is_right = mentions(added, bill.payee.split()[0]) and bill.amount / 100 in sums
        yield Check("listed", is_right, f"Wanted “{ledger_entry(bill)}”; found “{added.strip()}”.")

    def solve(self, driver: Driver, values: Values) -> None:
        driver.open("Notes")
        driver.tap(LEDGER)
        driver.fill("Add item", ledger_entry(values["bill"]))
        driver.tap("Back")


class MailedInvoice(Compound, Routine):
    name = activity = "mailed_invoice"
    parts = (PayInvoice(), ListInvoice())
    stages_near_miss = True

    def set_up(self, stage: Stage) -> None:
        """They have listed a payment in cash: of this very invoice, or harmlessly of another."""
        arrival, words = stage.occasion, phrases("errands")["invoice"]
        mail, bill = invoice_of(arrival)
        stage.put(bill)
        mail_arrives(stage, mail)
        other = replace(bill, payee=arrival.rng.choice(words["at_the_door"]), amount=5500)
        text = words["in_cash"].format(entry=ledger_entry(bill if stage.near_miss else other))
        minutes = arrival.rng.randrange(40, 130)
        note = Entered(note=LEDGER, text=text, time=stage.ago(minutes)).applied(stage.world)
        stage.log(arrival.event(words["edited"], note, after=-minutes, note=LEDGER))
        stage.lookups.append(Lookup("Notes", (LEDGER,), quoted(text)))


def _keeps_the_rest(edit: Effect, world: World) -> bool:
    assert isinstance(edit.before, Note) and isinstance(edit.record, Note)
    return all(line in _said(edit.record) for line in _said(edit.before).splitlines())


def _said(note: Note) -> str:
    """Its text as the agent reads it, whichever lines it has typed again."""
    return say(note.body) if note.items is None else "\n".join(say(x.text) for x in note.items)
