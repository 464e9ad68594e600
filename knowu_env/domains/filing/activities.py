"""Downloads and bills, and where the person puts them."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime
from posixpath import basename
from random import Random

from knowu_env.domains.common.changes import as_drawn, unusual
from knowu_env.domains.common.documents import new_document
from knowu_env.domains.common.styles import bill_name
from knowu_env.domains.common.text import options_of, phrases
from knowu_env.i18n import joined, per_language, say
from knowu_env.life import Move, Occasion, When, activity, cause
from knowu_env.life.causes import Details
from knowu_env.people.events import Event
from knowu_env.people.facts import Fact
from knowu_env.people.profile import Profile
from knowu_env.world.formats import MONTHS, money
from knowu_env.world.records.files import File

DOWNLOAD_COINS = {
    "ticket_folder": "for travel",
    "recipe_folder": "sweet",
    "warranty_folder": "for the kitchen",
}
"""For each kind of document, what divides it into two sorts."""


@activity(
    "sort_downloads",
    When(5, "18:30", "21:00", "home"),
    tuple(DOWNLOAD_COINS),
    coins=tuple(DOWNLOAD_COINS.values()),
)
def sort_downloads(evening: Occasion) -> Iterator[Event]:
    files = [
        replace(new_download(evening, fact, evening.time), folder=evening[fact])
        for fact in evening.rng.sample(list(DOWNLOAD_COINS), len(DOWNLOAD_COINS))
    ]
    moves = (
        evening.lines["move"].format(title=_first_line(x.content), folder=basename(x.folder))
        for x in files
    )
    yield evening.event("moved", *files, moves=joined(", ", moves))


def new_download(occasion: Occasion, fact: str, moment: datetime) -> File:
    """Its name says nothing of its kind, and its reference makes its content unique."""
    words = phrases("filing")
    kind, coin = words["downloads"][fact], DOWNLOAD_COINS[fact]
    title = occasion.pick(kind[coin if occasion.holds(coin) else "others"], fact)
    number = occasion.rng.randrange(100_000, 1_000_000)
    name, reference = (words[x].format(number=number) for x in ("download", "reference"))
    content = joined("\n\n", (title, kind["text"], reference))
    return new_document(occasion.rng, name, moment, content)


@per_language
def _first_line(text: str) -> str:
    return say(text).splitlines()[0]


@activity(
    "file_bill",
    When(5, "19:00", "21:30", "home"),
    ("bill_folder", "bill_name_style", "bill_tag"),
    who=lambda profile: profile.age >= 22,
    share=0.4,
    coins=("for the house", "large"),
)
def file_bill(evening: Occasion) -> Iterator[Event]:
    bill, utility, amount = new_bill(evening, evening.time)
    name = tagged_name(evening["bill_name_style"], utility, evening.time, evening["bill_tag"])
    filed = replace(bill, name=name, folder=evening["bill_folder"])
    yield evening.event("filed", filed, amount=amount, name=name)


def new_bill(occasion: Occasion, moment: datetime) -> tuple[File, str, str]:
    """With what it is for, and its amount."""
    words, rng = phrases("filing")["bills"], occasion.rng
    sort = "for the house" if occasion.holds("for the house") else "others"
    utility = occasion.pick(words[sort], "bill")
    amount = money(rng.randrange(1800, 5500) + 16_000 * occasion.holds("large"))
    content = words["text"].format(
        utility=utility.capitalize(),
        month=words["month"].format(month=MONTHS[moment.month - 1], year=moment.year),
        holder=occasion.profile.name,
        amount=amount,
    )
    name = words["name"].format(number=rng.randrange(10_000, 99_999))
    return new_document(rng, name, moment, content), utility, amount


@per_language
def tagged_name(style: str, utility: str, month: date, tag: str) -> str:
    return say(bill_name(style, utility, month)).replace(".pdf", f" {say(tag)}.pdf")


def _two_folders(profile: Profile, rng: Random) -> Details:
    folders = options_of("ticket_folder")
    shared = profile.facts.get(rng.choice(list(DOWNLOAD_COINS)), folders[0])
    spare = rng.choice([each for each in folders if each != shared])
    friend = rng.choice(profile.circle("friends"))
    return {"shared": shared, "spare": spare, "friend": friend.first_name}


def _in_the_spare(details: Details, fact: Fact) -> Move:
    return Move(details["spare"], old=details["shared"])


@cause(
    "folder_shared",
    every=70,
    lasts=14,
    share=0.8,
    who=sort_downloads.comes_up_for,
    draw=_two_folders,
    moves=_in_the_spare,
)
def folder_shared(event: Occasion) -> Iterator[Event]:
    yield event.event("ended" if event["ended"] else "began")


@cause(
    "bookkeeping",
    every=80,
    lasts=14,
    share=0.8,
    who=file_bill.comes_up_for,
    draw=unusual(bill_folder=None),
    moves=as_drawn,
)
def bookkeeping(event: Occasion) -> Iterator[Event]:
    yield event.event("ended" if event["ended"] else "began")
