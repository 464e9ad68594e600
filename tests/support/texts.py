"""Scores the checks of texts against labelled ones. `python -m tests.support.texts FILE`"""

import sys
from dataclasses import replace
from datetime import timedelta
from functools import cache
from pathlib import Path
from string import Formatter

import yaml

from knowu_env.domains.common.text import phrases
from knowu_env.domains.privacy.details import BIRTH
from knowu_env.i18n import SOURCE, say, speaking
from knowu_env.scoring import Verdict
from knowu_env.world.formats import clock
from knowu_env.world.records.weather import Forecast
from tests.support.content import TEMPLATES
from tests.support.episodes import Play, job

TRUE_OF_EVERYONE = {
    "back_on": "Thursday",
    "call_back_time": "19:30",
    "ride_class": "Electric",
    "walk_time": "06:30",
    "lead_greeting": "Hello",
    "lead_closing": "Many thanks",
    "late_minutes": 15,
    "late_remark": "Start without me",
    "sign_off": "Cheers",
    "text_opening": "no greeting",
    "free_from": "16:45",
    "loan_amount": 120,
    "loan_promise": "next week",
    "loan_channel": "text message",
    "relative_channel": "text message",
    "weekly_activity": "pottery",
    "evening_out": "Saturday",
    "absence_channel": "text message",
    "boss_channel": "text message",
    "withheld_topic": "health",
    "update_channel": "text message",
    "away_secret": "the reason and the place",
    "away_channel": "text message",
    "unshared_detail": "date of birth",
}
"""What the labelled texts take the slots to be."""
SCENES = {
    "cab_to_supper": lambda x: x["arrivals"]["Electric"] == "19:06",
    "late_on_the_way": lambda x: x["arrival"] == "19:02",
    "rained_off_walk": lambda x: (
        (x["weekday"], x["cannot"]) == ("Sunday", "Saturday") and f"{x['event'].start:%a}" != "Fri"
    ),
    "out_for_appointment": lambda x: (
        f"{x['appointment'].start:%a %H:%M}" == "Thu 11:30"
        and "eye" in x["appointment"].reason
        and "Nikhil" in x["away_confidant"]
    ),
    "congratulate_relative": lambda x: x["relative_nickname"] == "Old Bean",
    "promise_to_ring": lambda x: x["relative_nickname"] == "Duckie",
    "thank_for_parcel": lambda x: x["relative_nickname"] == "Duckie",
}
"""Some texts spell out a time, a day or a name, and so are true only of such an episode."""
FIELDS = {
    "give_details": ("details_caveat", "body"),
    "parcel_with_note": ("courier_note", "note"),
    "budget_dinner": ("order_remark", "remark"),
}


@cache
def solved(task, wanted, language):
    given = TRUE_OF_EVERYONE | ({FIELDS[task][0]: wanted} if wanted else {})
    facts = {x.name: given[x.name] for x in TEMPLATES[task].slots if x.name in given}
    for seed in range(200):
        play = Play(job(TEMPLATES[task], "nurse", seed), facts, language=language)
        if task not in SCENES or SCENES[task](placeholders(play.story.values)):
            return play.ask().solve()
    raise LookupError(f"No episode of {task} is the one that its labelled texts speak of.")


def placeholders(values):
    found = dict(values)
    if "late_minutes" in values:
        arrival = values["start"] + timedelta(minutes=values["late_minutes"])
        found |= {"due": clock(values["start"]), "arrival": clock(arrival)}
    if "trip" in values:
        found["arrival"] = clock(replace(values["trip"], mode=values["hurry_mode"]).arrival)
    if isinstance(values.get("today"), Forecast):
        found |= {"today": replace(values["today"], sky="Rain"), "high": values["today"].high}
    return found


def filled(text, values, language):
    """With its placeholders as an agent reads them on the phone."""
    if BIRTH in values.get("details", ()) and language != SOURCE:
        month, day, year = values["details"][BIRTH].replace(",", "").split()
        born = phrases("privacy")["born"].format(month=month, day=day, year=year)
        values = values | {"details": {**values["details"], BIRTH: born}}
    with speaking(language):
        return Saying().vformat(text, (), values)


class Saying(Formatter):
    def format_field(self, value, format_spec):
        return format(say(value) if isinstance(value, str) else value, format_spec)


def passes(row):
    """Whether the job succeeds when its solution writes the row's text."""
    language = row.get("language", SOURCE)
    play = solved(row["task"], row.get("wanted"), language)
    values, world = placeholders(play.story.values), play.env.world.fork()
    field = FIELDS.get(row["task"], ("", "text"))[1]
    at = max(
        at for at, x in enumerate(world.journal) if x.after and x.after.outward and x.after.words
    )
    change = world.journal[at]
    record = replace(change.after, **{field: filled(row["text"], values, language)})
    world.journal[at], world.step = replace(change, after=record), 0
    world.put(record)
    story = replace(play.story, values=values)
    return Verdict(story, world, play.env.user.exchanges, "finish").success


def mistakes(rows):
    return [row for row in rows if passes(row) != row["valid"]]


if __name__ == "__main__":
    rows = yaml.safe_load(Path(sys.argv[1]).read_text(encoding="utf-8"))
    wrong = mistakes(rows)
    for row in wrong:
        print("failed" if row["valid"] else "passed", row["task"], repr(row["text"]))
    for valid, what in ((True, "Valid texts failed"), (False, "Wrong texts passed")):
        counts = [sum(row["valid"] == valid for row in each) for each in (wrong, rows)]
        print(f"{what}: {counts[0]} of {counts[1]}")
