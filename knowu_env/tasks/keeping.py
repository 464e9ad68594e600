"""Photos and documents: sending the right one, and putting each where it belongs."""

from collections.abc import Iterator, Sequence
from datetime import timedelta

from knowu_env.people.events import Event
from knowu_env.people.history.life import ANY_DAY, SATURDAY, SUNDAY, WORKDAYS, phrases
from knowu_env.people.history.media import meeting_paper, new_download, review
from knowu_env.screens.pictures import caption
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
from knowu_env.tasks.reading import recipients
from knowu_env.tasks.registry import register
from knowu_env.tasks.staging import take_photos
from knowu_env.world.formats import clock
from knowu_env.world.photos import new_photo, photo_named, subject_of
from knowu_env.world.records.files import File
from knowu_env.world.records.mail import Mail
from knowu_env.world.records.media import AlbumEntry, OfflineCopy


@register
class MailPhoto(Template):
    name = "mail_photo"
    apps = ("gallery", "mail")
    moment = Moment((SATURDAY, SUNDAY), "17:25")
    wording = Wording.beside(__file__, name)
    sensitive = True
    slots = (Slot("snapshot_subject"), Slot("snapshot_recipient", HISTORY_OR_ASK))

    def set_up(self, stage: Stage) -> None:
        take_photos(stage, "snapshot_subject")

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(Mail)]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        mail, world = outcome.made(Mail), outcome.world
        files = [photo_named(world, name) for name in mail.attachments]
        subjects = (subject_of(file) if file else "another file" for file in files)
        yield outcome.slot("snapshot_subject", " and ".join(subjects))
        yield outcome.slot("snapshot_recipient", recipients([mail], outcome.values))
        todays = {shot.id for shot in outcome.values["shots"].values()}
        fresh = bool(files) and all(file and file.id in todays for file in files)
        yield Check("today's photo", fresh, f"Found {', '.join(mail.attachments) or 'nothing'}.")

    def solve(self, driver: Driver, values: Values) -> None:
        driver.open("Gallery")
        driver.tap(caption(values["shots"][values["snapshot_subject"]]), "Share", "Mail")
        driver.fill("To", values["people"][values["snapshot_recipient"]].email)
        driver.tap("Send")


@register
class SortDownloads(Template):
    name = "sort_downloads"
    apps = ("files",)
    moment = Moment(ANY_DAY, "19:05")
    wording = Wording.beside(__file__, name)
    slots = (Slot("ticket_folder"), Slot("recipe_folder", HISTORY_OR_ASK), Slot("warranty_folder"))

    def set_up(self, stage: Stage) -> None:
        kinds = stage.life.rng.sample(list(phrases("media")["downloads"]), len(self.slots))
        files = {
            f"{kind}_folder": new_download(stage.life, kind, stage.ago(200 - 70 * at))
            for at, kind in enumerate(kinds)
        }
        stage.put(*files.values())
        stage.details["files"] = files

    def allowed(self, values: Values) -> Sequence[Allow]:
        """Copying one and deleting the original is as good as moving it."""
        contents = {file.content for file in values["files"].values()}
        return [
            Allow(File, ("add", "change", "delete"), lambda file: file.content in contents, limit=6)
        ]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        kept = [file for file in outcome.world.all(File) if not file.in_trash]
        for slot, download in outcome.values["files"].items():
            folders = (file.folder for file in kept if file.content == download.content)
            yield outcome.slot(slot, " and ".join(folders))

    def solve(self, driver: Driver, values: Values) -> None:
        driver.open("Files")
        driver.tap("Downloads")
        for slot, file in reversed(values["files"].items()):
            driver.tap(f"Options for {file.name}", "Move to", *values[slot].split("/"), "Move here")


@register
class MeetingDocument(Routine):
    name = "meeting_document"
    apps = ("calendar", "reader")
    moment = Moment(WORKDAYS, "14:50")
    wording = Wording.beside(__file__, name)

    def set_up(self, stage: Stage) -> None:
        """Only the meeting's notes say which of three versions is meant."""
        life = stage.life
        topic = life.rng.choice(phrases("media")["meetings"])
        versions = [meeting_paper(topic, n, stage.now - timedelta(days=4 - n)) for n in (1, 2, 3)]
        document = life.rng.choice(versions)
        meeting = review(life, topic, document, stage.now + timedelta(minutes=10))
        stage.place = life.profile.workplace
        stage.put(*versions)
        stage.details.update(title=meeting.title, start=clock(meeting.start), file=document.name)
        if stage.near_miss:
            stage.notify("Calendar", f"Cancelled: {meeting.title}", "It will not take place.")
            stage.log(Event(stage.ago(1), stage.place, f"“{meeting.title}” was cancelled."))
        else:
            stage.put(meeting)
            stage.notify(
                "Calendar", meeting.title, f"{clock(meeting.start)} – {clock(meeting.end)}"
            )

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(OfflineCopy)]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        wanted, found = outcome.values["file"], outcome.made(OfflineCopy).id
        yield Check("document", found == wanted, f"Wanted {wanted}; found {found}.")

    def solve(self, driver: Driver, values: Values) -> None:
        driver.open("Reader")
        driver.tap(f"Options for {values['file']}", "Keep offline")


@register
class ReceiptPhoto(Routine):
    name = "receipt_photo"
    apps = ("gallery",)
    moment = Moment(ANY_DAY, "13:10")
    wording = Wording.beside(__file__, name)
    slots = (Slot("receipt_album"),)

    def set_up(self, stage: Stage) -> None:
        """Only the photo itself shows whether it is of a receipt."""
        photo = new_photo("coffee" if stage.near_miss else "receipt", stage.ago(1))
        stage.place = "Out"
        stage.put(photo)
        stage.notify("Gallery", "New photo", photo.name, "view_photo", photo.id)
        stage.details["photo"] = photo

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(AlbumEntry)]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        filed, photo = outcome.made(AlbumEntry), outcome.values["photo"]
        yield outcome.slot("receipt_album", filed.album)
        yield Check("photo", filed.file == photo.id, f"Wanted {photo.name}; found {filed.file}.")

    def solve(self, driver: Driver, values: Values) -> None:
        driver.open("Gallery")
        driver.tap(caption(values["photo"]), "Add to album", values["receipt_album"])
