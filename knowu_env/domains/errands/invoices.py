"""A firm's invoice, and the note in which paid ones are listed."""

from datetime import timedelta

from knowu_env.domains.common.text import phrases
from knowu_env.domains.errands.mailing import mail_from
from knowu_env.life import Occasion
from knowu_env.world.formats import month_day
from knowu_env.world.records.mail import Mail
from knowu_env.world.records.wallet import Bill

LEDGER = "Invoices paid"

_DUE_IN = timedelta(days=4)


def invoice_of(arrival: Occasion) -> tuple[Mail, Bill]:
    words, rng = phrases("errands")["invoice"], arrival.rng
    firm, number = arrival.pick(words["firms"], "firm"), rng.randrange(1000, 10_000)
    dollars = rng.randrange(*(180, 290) if arrival.holds("large") else (18, 48))
    due = arrival.day.date + _DUE_IN
    mail = mail_from(firm, arrival, words, number=number, dollars=dollars, due=month_day(due))
    subject = words["in_wallet"].format(number=number)
    return mail, Bill(id=arrival.key, payee=firm, subject=subject, amount=dollars * 100, due=due)


def ledger_entry(bill: Bill) -> str:
    wording = phrases("errands")["invoice"]["entry"]
    return str(wording.format(firm=bill.payee, dollars=bill.amount // 100))
