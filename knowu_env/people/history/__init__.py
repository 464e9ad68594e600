"""Eight weeks of a person's life. The same events give the log and the phone's contents."""

from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import cached_property
from typing import Literal

from knowu_env.content import import_all
from knowu_env.people.events import Event
from knowu_env.people.generator import with_other_tastes
from knowu_env.people.history.life import STRANDS, Life
from knowu_env.people.profile import Profile
from knowu_env.seeding import stream
from knowu_env.world import Record, World

import_all(__name__)

Whose = Literal["own", "none", "swapped"]
"""Whose history the log and the phone hold."""


@dataclass(frozen=True)
class History:
    key: str
    """Names this telling of the life; see ``Life``."""
    events: tuple[Event, ...]
    """Oldest first."""
    fixtures: tuple[Record, ...]

    def world(self, now: datetime) -> World:
        return replace(self._contents.fork(), now=now)

    @cached_property
    def _contents(self) -> World:
        world = World(datetime.min)
        for record in self.fixtures:
            world.put(record)
        for event in self.events:
            for record in event.records:
                world.put(record)
        return world


_KEPT = 4
_RECENT: dict[object, History] = {}


def live(profile: Profile, today: date, seed: int) -> History:
    """The last few are kept, since twins, matched sets and repeats share one."""
    key = profile.model_dump_json(), today, seed, len(STRANDS)
    history = _RECENT.pop(key, None) or _lived(profile, today, seed)
    _RECENT[key] = history
    for stale in list(_RECENT)[:-_KEPT]:
        _RECENT.pop(stale, None)
    return history


def _lived(profile: Profile, today: date, seed: int) -> History:
    """Each strand has its own random stream, so a habit changes its own lines and no others."""
    key = f"{profile.name}/{seed}"
    made = [
        item
        for strand in STRANDS
        for item in strand(Life(profile, today, key, stream(key, "strand", strand.__name__)))
    ]
    events = sorted((item for item in made if isinstance(item, Event)), key=lambda e: e.time)
    return History(key, tuple(events), tuple(item for item in made if isinstance(item, Record)))


def ablated(profile: Profile, today: date, seed: int, whose: Whose) -> History:
    """A stranger's history is lived among the same contacts and places, or no job could be done."""
    if whose == "own":
        return live(profile, today, seed)
    theirs = live(with_other_tastes(profile, "stranger", profile.name, seed), today, seed)
    return theirs if whose == "swapped" else replace(theirs, events=())
