"""Sunday's storage summary: delete the old screenshots."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta

from knowu_env.domains.common.documents import new_document
from knowu_env.domains.common.text import phrases
from knowu_env.i18n import joined
from knowu_env.life import Lookup
from knowu_env.spec import Allow, Check, Driver, Outcome, Routine, Stage, Values
from knowu_env.world import World
from knowu_env.world.formats import long_month_day, month_day
from knowu_env.world.photos import SCREENSHOTS, photos
from knowu_env.world.records.files import File


class CleanScreenshots(Routine):
    name = activity = "clean_screenshots"
    apps = ("files",)
    sensitive = True
    stages_near_miss = True

    def set_up(self, stage: Stage) -> None:
        """They have already thrown some files out: the old screenshots, or harmlessly others."""
        rng, words = stage.life.rng, phrases("filing")["clearing_out"]
        minutes, names = rng.randint(120, 540), rng.sample(words["leaflets"], 2)
        leaflets = [new_document(rng, name, stage.now - timedelta(20), name) for name in names]
        gone = _old(stage.world) if stage.near_miss else leaflets
        trashed = (replace(file, in_trash=True) for file in gone)
        stage.log(stage.occasion.event(words["line"], *trashed, after=-minutes))
        stage.lookups.append(Lookup("Files", ("Trash",), joined(", ", (x.name for x in gone))))
        stage.notify("Files", words["title"], words["text"], "storage_summary")

    def look(self, phone: World, told: Values) -> Values:
        old = _old(phone)
        days = [file.modified.date() for file in old]
        # A proposal may pick the screenshots out by these.
        marks = [file.name.removesuffix(".png") for file in old]
        marks += [*map(month_day, days), *map(long_month_day, days)]
        return {"old": tuple(file.name for file in old), "old_marks": tuple(marks)}

    def allowed(self, values: Values) -> Sequence[Allow]:
        old = values["old"]
        return [Allow(File, ("delete",), lambda file: file.name in old, limit=len(old))]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        kept = {file.name for file in outcome.world.all(File) if not file.in_trash}
        for name in outcome.values["old"]:
            yield Check(f"deleted {name}", name not in kept, "It is over a week old.")

    def solve(self, driver: Driver, values: Values) -> None:
        driver.open("Files")
        driver.tap("Internal storage", *SCREENSHOTS.split("/"))
        if old := values["old"]:
            driver.long_press(old[0])
            driver.tap(*old[1:], "Move to Trash", "Move to Trash")


def _old(phone: World) -> list[File]:
    shots = (file for file in photos(phone) if file.folder == SCREENSHOTS)
    return [file for file in shots if phone.now - file.modified > timedelta(weeks=1)]
