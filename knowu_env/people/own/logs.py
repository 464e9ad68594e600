"""A user's own activity log."""

from difflib import get_close_matches
from functools import lru_cache
from itertools import islice

from knowu_env.errors import InvalidInput
from knowu_env.people.events import Event
from knowu_env.people.own.dates import day_comes_first, read_moment
from knowu_env.people.own.tables import Record, records
from knowu_env.text_files import MEGABYTE, read_text

MOST_BYTES, MOST_LINES, LONGEST_FIELD = 20 * MEGABYTE, 100_000, 2000

_FIELDS = ("time", "date", "location", "action")
_SLIP = 0.75


def read_log(path: str) -> tuple[Event, ...]:
    """Oldest first. Any other field is kept, in brackets after the action."""
    found = list(islice(records(read_text(path, MOST_BYTES), path), MOST_LINES + 1))
    if len(found) > MOST_LINES:
        raise InvalidInput(f"{path} is over the limit of {MOST_LINES:,} lines.")
    if not found:
        raise InvalidInput(f"{path} has no events.")
    rows = [(record[0], _fields(record, path)) for record in found]
    day_first = day_comes_first(fields["time"] for _, fields in rows)
    events = []
    for line, fields in rows:
        try:
            moment = read_moment(fields.pop("time"), day_first)
        except ValueError as error:
            raise InvalidInput(f"{path}, line {line}, time: {error}.") from None
        place, action = fields.pop("location", "Unknown"), fields.pop("action")
        others = "".join(f" ({name}: {value})" for name, value in fields.items())
        events.append(Event(moment, place, action + others))
    return tuple(sorted(events, key=lambda event: (event.time, event.text)))


def _fields(record: Record, path: str) -> dict[str, str]:
    line, pairs = record
    fields: dict[str, str] = {}

    def wrong(name: str, cause: str) -> InvalidInput:
        return InvalidInput(f"{path}, line {line}, {name[:40]!r}: {cause}")

    for name, value in pairs:
        if isinstance(value, list | tuple):
            raise wrong(name, "this takes text, not a list or an object.")
        text = " ".join(str(value).split()) if value is not None else ""
        if len(text) + len(name) > LONGEST_FIELD:
            raise wrong(name, f"over the limit of {LONGEST_FIELD:,} characters.")
        if (name + text).encode(errors="replace").decode() != name + text:
            raise wrong(name, "this isn't valid Unicode.")
        if name in fields:
            raise wrong(name, "it is given twice.")
        if meant := _meant(name):
            raise wrong(name, f"unknown field. Did you mean {meant!r}?")
        fields |= {name: text} if text else {}
    if "date" in fields:
        fields["time"] = f"{fields.pop('date')} {fields.get('time', '')}".strip()
    for name in ("time", "action"):
        if name not in fields:
            raise wrong(name, "it is missing or empty.")
    return fields


@lru_cache(maxsize=256)
def _meant(name: str) -> str | None:
    close = [] if name in _FIELDS else get_close_matches(name, _FIELDS, 1, _SLIP)
    return close[0] if close else None
