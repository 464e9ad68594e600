"""The activity log: events as prose, with irrelevant lines mixed in on request."""

import json
from collections.abc import Iterable, Sequence
from datetime import datetime, time, timedelta
from random import Random

from knowu_env.content import beside
from knowu_env.people.events import Event
from knowu_env.people.profile import HOME

MAX_NOISE = 0.9


def with_noise(events: Sequence[Event], share: float, rng: Random) -> list[Event]:
    """Adds lines until they are that share of the whole. None falls on the last event's day."""
    noise = beside(__file__, "noise.yaml")
    first, last = events[0].time.date(), events[-1].time.date()

    def irrelevant() -> Event:
        day = first + timedelta(rng.randrange((last - first).days))
        moment = datetime.combine(day, time(rng.randrange(8, 23), rng.randrange(60)))
        fillers = {name: rng.choice(words) for name, words in noise["fillers"].items()}
        place = rng.choice((HOME, "Out")) if moment.hour < 20 else HOME
        return Event(moment, place, rng.choice(noise["lines"]).format(**fillers))

    extra = [irrelevant() for _ in range(round(len(events) * share / (1 - share)))]
    return sorted([*events, *extra], key=lambda event: event.time)


def as_text(events: Iterable[Event]) -> str:
    return "\n".join(event.line for event in events)


def as_json_lines(events: Iterable[Event]) -> str:
    rows = (
        {
            "time": each.time.isoformat(timespec="minutes"),
            "location": each.place,
            "action": each.text,
        }
        for each in events
    )
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
