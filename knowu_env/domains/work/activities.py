"""Sick notes, calls to the boss, receipts and reports."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from knowu_env.domains.common.channels import sent_by
from knowu_env.domains.common.correspondence import sent_mail
from knowu_env.domains.common.documents import new_document
from knowu_env.domains.common.health import is_well
from knowu_env.domains.common.text import phrases
from knowu_env.life import FRIDAY, WORKDAYS, Occasion, When, activity
from knowu_env.people.events import Event
from knowu_env.people.profile import Person
from knowu_env.world.formats import money, month_day
from knowu_env.world.records.contacts import Call
from knowu_env.world.records.files import File


@activity(
    "sick_note",
    When(14, "07:45", "08:30", "home", WORKDAYS, ill=True),
    ("absence_contact", "absence_channel", "lead_greeting", "lead_closing"),
)
def sick_note(morning: Occasion) -> Iterator[Event]:
    """One activity for every channel, so that nobody reports one illness in two ways."""
    words, channel = phrases("work")["sick_note"], morning["absence_channel"]
    to, reason = morning.profile.contact(morning["absence_contact"]), morning.pick(words["reasons"])
    text = sick_note_to(to, reason, morning.chosen)
    yield morning.event(channel, sent_by(channel, morning, to, words["subject"], text), text=text)


def sick_note_to(person: Person, reason: str, style: Mapping[str, Any]) -> str:
    greeting, closing = style["lead_greeting"], style["lead_closing"]
    text: str = phrases("work")["sick_note"]["text"]
    return text.format(greeting=greeting, name=person.first_name, reason=reason, closing=closing)


@activity(
    "boss_call",
    When(4, "10:00", "11:45", days=WORKDAYS, only=is_well),
    ("boss", "boss_channel"),
    coins=("urgent",),
    share=0.33,
)
def boss_call(call: Occasion) -> Iterator[Event]:
    """What they ask for is what only a boss can grant."""
    words, channel = phrases("work")["boss_call"], call["boss_channel"]
    boss, matter = call.profile.contact(call["boss"]), call.pick(words["matters"])
    text = words["urgent" if call.holds("urgent") else "calm"].format(matter)
    message = sent_by(channel, call, boss, words["subject"], text)
    yield call.event(channel, Call(number=boss.phone, time=call.time), message, text=text)


@activity(
    "expense_claim",
    When(4, "13:15", "16:00", days=WORKDAYS, only=is_well),
    ("receipt_contact", "receipt_copy", "receipt_subject"),
    coins=("big_sum", "cash"),
    share=0.4,
)
def expense_claim(claim: Occasion) -> Iterator[Event]:
    words = phrases("work")["receipt"]
    receipt, paid = new_receipt(claim, claim.pick(words["past_purchases"]), claim.time)
    to, cc = (claim.profile.contact(claim[x]) for x in ("receipt_contact", "receipt_copy"))
    body, files = words["body"].format(to.first_name), (receipt.name,)
    mail = sent_mail(claim.profile, to, claim["receipt_subject"], body, claim.time, files, cc)
    yield claim.event("mailed", replace(receipt, folder="Documents/Receipts"), mail, paid=paid)


def new_receipt(claim: Occasion, purchase: str, saved: datetime) -> tuple[File, str]:
    """With how much was paid and how, as the log gives it."""
    cents = claim.rng.randrange(*((15_000, 40_000) if claim.holds("big_sum") else (500, 3000)))
    words = phrases("work")["receipt"]
    paid = words["cash" if claim.holds("cash") else "card"].format(money(cents))
    content = words["content"].format(
        day=month_day(saved), year=saved.year, purchase=purchase.capitalize(), paid=paid
    )
    name = words["file"].format(purchase=purchase, day=f"{saved:%m%d}")
    return new_document(claim.rng, name, saved, content), paid


@activity(
    "weekly_report", When(7, "15:45", "16:45", days=(FRIDAY,)), ("report_recipient",), habit=True
)
def weekly_report(friday: Occasion) -> Iterator[Event]:
    report, words = new_report(friday), phrases("work")["report"]
    yield friday.event("trigger", report, file=report.name)
    if friday.acts:
        to, sent = friday.profile.contact(friday["report_recipient"]), later(friday, 3)
        body, files = words["body"].format(to.first_name), (report.name,)
        mail = sent_mail(friday.profile, to, words["subject"], body, sent, files)
        yield friday.event("mailed", mail, after=3)


def new_report(friday: Occasion) -> File:
    words, saved = phrases("work")["report"], later(friday, -100)
    content = words["content"].format(
        project=friday.profile.project,
        day=month_day(saved),
        progress=friday.pick(words["progress"]),
    )
    report = new_document(friday.rng, words["file"].format(day=f"{saved:%m-%d}"), saved, content)
    return replace(report, folder="Documents/Reports")


def later(occasion: Occasion, minutes: int) -> datetime:
    return occasion.time + timedelta(minutes=minutes)
