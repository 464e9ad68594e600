"""What the team chat, the feed and Notes hold apart from what tasks are about."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from itertools import cycle
from typing import Any

from knowu_env.people.history.life import WORKDAYS, Life, phrases, strand
from knowu_env.world import Record
from knowu_env.world.photos import new_photo
from knowu_env.world.records.chat import Channel, ChatMessage, Member
from knowu_env.world.records.feed import Account, FeedNotice, Mark, Post
from knowu_env.world.records.notes import ListItem, Note

CHAT, FEED = "Teamnook", "Warbly"


def _content(app: str) -> Any:
    return phrases("community_apps")[app]


@strand
def team_chat(life: Life) -> Iterator[Record]:
    profile, content = life.profile, _content("chat")
    team = profile.circle("work")
    for person, status in zip(team, cycle(content["statuses"]), strict=False):
        title = person.relation.capitalize()
        yield Member(
            id=person.name, title=title, phone=person.phone, email=person.email, status=status
        )
    for name, title in content["bots"].items():
        yield Member(id=name, title=title, bot=True)
    for name, (topic, joined) in content["channels"].items():
        yield Channel(id=name, topic=topic.format(project=profile.project), joined=joined)

    def who(speaker: int | str) -> str:
        return team[speaker % len(team)].name if isinstance(speaker, int) else speaker

    talks = life.rng.sample(content["talks"], len(content["talks"]))
    moments = life.moments(len(talks), "12:00", WORKDAYS, spread=150)
    for number, (moment, (room, reactions, *lines)) in enumerate(zip(moments, talks, strict=True)):
        for turn, (speaker, text) in enumerate(lines):
            yield ChatMessage(
                id=f"talk{number}.{turn}",
                room=who(room),
                author=who(speaker),
                text=text.format(me=profile.first_name, project=profile.project),
                time=moment + timedelta(minutes=4 * turn),
                thread=f"talk{number}.0" if turn and isinstance(room, str) else "",
                reactions=() if turn else tuple(reactions),
                read=not speaker or moment < moments[-2],
            )


@strand
def social_feed(life: Life) -> Iterator[Record]:
    content, rng = _content("feed"), life.rng
    known = [each.name for each in life.profile.contacts if each.circle != "work"]
    for name, bio in zip(known, cycle(content["bios"]), strict=False):
        yield Account(id=name, bio=bio, followers=rng.randrange(20, 400), followed=True)
    for name, (bio, followed) in content["pages"].items():
        yield Account(id=name, bio=bio, followers=rng.randrange(900, 9000), followed=followed)
    stories = rng.sample(content["posts"], len(content["posts"]))
    for number, (moment, (page, text, subject, comment)) in enumerate(
        zip(life.moments(len(stories), "15:00", spread=360), stories, strict=True)
    ):
        author, reader = rng.sample(known, 2)
        yield Post(
            id=f"s{number}",
            author=page or author,
            text=text,
            time=moment,
            photo=new_photo(subject, moment) if subject else None,
            visibility="Public" if page or number % 2 else "Friends",
            likes=rng.randrange(2, 300 if page else 30),
        )
        if comment:
            later = moment + timedelta(minutes=25)
            yield Post(author=reader, text=comment, time=later, parent=f"s{number}")
        if number % 6 == 0:
            yield Mark(post=f"s{number}", kind="like")
    for moment, name in zip(life.moments(2, "20:00"), rng.sample(known, 2), strict=True):
        yield FeedNotice(who=name, did="followed you", time=moment)


@strand
def notebook(life: Life) -> Iterator[Record]:
    notes = _content("notes")
    shuffled = life.rng.sample(notes, len(notes))
    for moment, fields in zip(life.moments(len(notes), "19:00"), shuffled, strict=True):
        note = Note(edited=moment, **fields | {"labels": tuple(fields.get("labels", ()))})
        if "items" in fields:
            items = (ListItem(text.lstrip("+"), text[0] == "+") for text in fields["items"])
            note = replace(note, items=tuple(items))
        yield note
