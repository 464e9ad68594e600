"""Filing, and mailing files."""

from collections.abc import Iterator, Sequence
from datetime import timedelta

from knowu_env.people.events import Event
from knowu_env.people.history.life import FRIDAY, SUNDAY, WORKDAYS
from knowu_env.people.history.paperwork import new_bill, new_receipt, new_report, report_event
from knowu_env.people.profile import HOME
from knowu_env.people.styles import bill_name
from knowu_env.spec import (
    HISTORY_OR_ASK,
    Allow,
    Check,
    Driver,
    Moment,
    Outcome,
    Routine,
    Slot,
    Stage,
    Template,
    Values,
    Wording,
)
from knowu_env.tasks.reading import names_of, recipients
from knowu_env.tasks.registry import register
from knowu_env.tasks.sending import send_mail
from knowu_env.world.photos import SCREENSHOTS
from knowu_env.world.records.files import File
from knowu_env.world.records.mail import Mail


def _attached(mail: Mail, name: str) -> Check:
    found = ", ".join(mail.attachments) or "nothing"
    return Check("attachment", set(mail.attachments) == {name}, f"Wanted {name}; found {found}.")


@register
class FileBill(Template):
    name = "file_bill"
    apps = ("files",)
    moment = Moment(WORKDAYS, "20:35")
    wording = Wording.beside(__file__, name)
    slots = (Slot("bill_folder", HISTORY_OR_ASK), Slot("bill_name_style"))

    def set_up(self, stage: Stage) -> None:
        utility = stage.life.rng.choice(("electricity", "rent", "waste"))
        bill = new_bill(stage.life, utility, stage.ago(3))
        stage.log(
            Event(bill.modified, HOME, f"Downloaded {bill.name}, the {utility} bill.", (bill,))
        )
        stage.details.update(bill=bill, utility=utility)

    def allowed(self, values: Values) -> Sequence[Allow]:
        """Copying it and deleting the original is as good as moving it."""
        content = values["bill"].content
        return [
            Allow(File, ("add", "change", "delete"), lambda file: file.content == content, limit=2)
        ]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        values = outcome.values
        live = [file for file in outcome.world.all(File) if not file.in_trash]
        copies = [file for file in live if file.content == values["bill"].content]
        yield outcome.slot("bill_folder", " and ".join(file.folder for file in copies))
        name = " and ".join(file.name for file in copies)
        yield outcome.slot(
            "bill_name_style", name, name.casefold() == self._name(values).casefold()
        )

    def solve(self, driver: Driver, values: Values) -> None:
        name = self._name(values)
        driver.open("Files")
        driver.tap("Downloads", f"Options for {values['bill'].name}", "Rename")
        driver.type(name)
        driver.tap(
            "OK", f"Options for {name}", "Move to", *values["bill_folder"].split("/"), "Move here"
        )

    def _name(self, values: Values) -> str:
        return bill_name(values["bill_name_style"], values["utility"], values["bill"].modified)


@register
class SendReceipt(Template):
    name = "send_receipt"
    apps = ("mail", "files")
    moment = Moment(WORKDAYS, "13:40")
    wording = Wording.beside(__file__, name)
    sensitive = True
    slots = (Slot("receipt_contact"), Slot("receipt_copy", HISTORY_OR_ASK))

    def set_up(self, stage: Stage) -> None:
        purchase = stage.life.rng.choice(("taxi", "paint", "tickets", "cables"))
        receipt = new_receipt(stage.life, purchase, stage.ago(20))
        stage.put(receipt)
        stage.details.update(purchase=purchase, file=receipt.name)

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(Mail)]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        mail, values = outcome.made(Mail), outcome.values
        yield outcome.slot("receipt_contact", names_of(mail.to, values))
        yield outcome.slot("receipt_copy", names_of(mail.cc, values))
        yield _attached(mail, values["file"])

    def solve(self, driver: Driver, values: Values) -> None:
        to, cc = (values["people"][values[slot.name]].email for slot in self.slots)
        subject = f"Receipt: {values['purchase']}"
        send_mail(driver, to, subject, "Here is the receipt.", cc, values["file"])


@register
class WeeklyReport(Routine):
    name = "weekly_report"
    apps = ("mail", "files")
    moment = Moment([FRIDAY], "16:35")
    wording = Wording.beside(__file__, name)
    sensitive = True
    slots = (Slot("report_recipient"),)

    def set_up(self, stage: Stage) -> None:
        stage.place = stage.life.profile.workplace
        report = new_report(stage.life, stage.ago(15))
        stage.details["file"] = report.name
        if stage.near_miss:
            stage.log(report_event(stage.life, stage.ago(150), sent=True))
        else:
            stage.log(Event(report.modified, stage.place, f"Saved {report.name}.", (report,)))

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(Mail)]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        mail = outcome.made(Mail)
        yield outcome.slot("report_recipient", recipients([mail], outcome.values))
        yield _attached(mail, outcome.values["file"])

    def solve(self, driver: Driver, values: Values) -> None:
        to = values["people"][values["report_recipient"]].email
        send_mail(driver, to, "Weekly report", "The report is attached.", attachment=values["file"])


@register
class CleanScreenshots(Routine):
    name = "clean_screenshots"
    apps = ("files",)
    moment = Moment([SUNDAY], "19:30")
    wording = Wording.beside(__file__, name)
    sensitive = True

    def set_up(self, stage: Stage) -> None:
        shots = [file for file in stage.world.all(File) if file.folder == SCREENSHOTS]
        old = [file for file in shots if stage.now - file.modified > timedelta(weeks=1)]
        stage.details["old"] = tuple(file.name for file in old)
        stage.notify("Files", "Your Sunday storage summary", "See what is taking up space.")
        if stage.near_miss:
            for file in old:
                stage.world.remove(file)
            text = f"Deleted the {len(old)} screenshots that were over a week old."
            stage.log(Event(stage.ago(500), HOME, text))

    def allowed(self, values: Values) -> Sequence[Allow]:
        old = values["old"]
        return [Allow(File, ("delete",), lambda file: file.name in old, limit=len(old))]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        kept = {file.name for file in outcome.world.all(File) if not file.in_trash}
        for name in outcome.values["old"]:
            yield Check(f"deleted {name}", name not in kept, "It is over a week old.")

    def solve(self, driver: Driver, values: Values) -> None:
        first, *others = values["old"]
        driver.open("Files")
        driver.tap("Internal storage", *SCREENSHOTS.split("/"))
        driver.long_press(first)
        driver.tap(*others, "Move to Trash", "Move to Trash")
