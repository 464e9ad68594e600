"""The activity log, as an observation and as a file."""

import json
from collections.abc import Iterable

from knowu_env.people.events import Event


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
