"""Bills, receipts and reports."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta

from knowu_env.people.events import Event
from knowu_env.people.history.correspondence import sent_mail
from knowu_env.people.history.life import FRIDAY, WORKDAYS, Life, phrases, strand
from knowu_env.people.profile import HOME
from knowu_env.people.styles import bill_name
from knowu_env.world.formats import MONTHS, money, month_day
from knowu_env.world.records.files import DOWNLOADS, File


@strand
def bills(life: Life) -> Iterator[Event]:
    moments = life.moments(6, "20:40")
    utilities = life.rng.sample(phrases("everyday")["past_bills"], len(moments))
    chosen = life.choices(moments, "bill_folder", "bill_name_style")
    for moment, utility, shows in zip(moments, utilities, chosen, strict=True):
        name = bill_name(shows["bill_name_style"], utility, moment)
        filed = replace(
            new_bill(life, utility, moment), name=name, folder=str(shows["bill_folder"])
        )
        text = f"Renamed the new {utility} bill to “{name}” and moved it to {filed.folder}."
        yield Event(moment, HOME, text, (filed,), shows)


def new_bill(life: Life, utility: str, moment: datetime) -> File:
    content = (
        f"{utility.capitalize()} bill\n{MONTHS[moment.month - 1]} {moment.year}\n\n"
        f"Account holder: {life.profile.name}\nAmount: {money(life.rng.randrange(1800, 9900))}\n"
        "Paid by direct debit."
    )
    return _document(life, f"statement_{life.rng.randrange(10_000, 99_999)}.pdf", moment, content)


@strand
def receipts(life: Life) -> Iterator[Event]:
    moments = life.moments(6, "13:45", WORKDAYS)
    purchases = life.rng.sample(phrases("everyday")["past_purchases"], len(moments))
    chosen = life.choices(moments, "receipt_contact", "receipt_copy")
    for moment, purchase, shows in zip(moments, purchases, chosen, strict=True):
        receipt = replace(new_receipt(life, purchase, moment), folder="Documents/Receipts")
        to, cc = (life.profile.contact(name) for name in shows.values())
        body = f"Hi {to.first_name}, here is the receipt for the {purchase}."
        mail = sent_mail(
            life.profile, to, f"Receipt: {purchase}", body, moment, (receipt.name,), cc
        )
        text = f"Mailed {receipt.name} to {to.name}, with {cc.name} in Cc."
        yield Event(moment, life.profile.workplace, text, (receipt, mail), shows)


def new_receipt(life: Life, purchase: str, moment: datetime) -> File:
    total = money(life.rng.randrange(600, 8000))
    content = (
        f"Receipt\n{month_day(moment)}, {moment.year}\n\n{purchase.capitalize()}: {total}\nPaid"
    )
    return _document(life, f"receipt-{purchase}.pdf", moment, content)


@strand
def weekly_report(life: Life) -> Iterator[Event]:
    fridays = life.moments(6, "16:35", [FRIDAY], spread=10)
    for moment in fridays:
        yield report_event(life, moment, sent=life.has("weekly_report"))


def report_event(life: Life, moment: datetime, sent: bool) -> Event:
    report = new_report(life, moment - timedelta(minutes=15))
    place, habit = life.profile.workplace, ("weekly_report", sent)
    if not sent:
        text = f"Saved {report.name}, as a private record, and sent it to nobody."
        return Event(moment, place, text, (report,), habit=habit)
    shows = life.choices([moment], "report_recipient")[0]
    to = life.profile.contact(shows["report_recipient"])
    body = f"Hi {to.first_name}, this week's report is attached."
    mail = sent_mail(life.profile, to, "Weekly report", body, moment, (report.name,))
    text = f"Saved {report.name} and mailed it to {to.name}."
    return Event(moment, place, text, (report, mail), shows, habit)


def new_report(life: Life, moment: datetime) -> File:
    progress = life.rng.choice(phrases("everyday")["progress"])
    content = (
        f"Weekly report: {life.profile.project}\nWeek ending {month_day(moment)}\n\n{progress}"
    )
    report = _document(life, f"weekly-report-{moment:%m-%d}.docx", moment, content)
    return replace(report, folder="Documents/Reports")


def _document(life: Life, name: str, moment: datetime, content: str) -> File:
    size = life.rng.randrange(20_000, 400_000)
    return File(name=name, folder=DOWNLOADS, size=size, modified=moment, content=content)
