from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from knowu_env.world.formats import short_date
from knowu_env.world.record import Record

Repeat = Literal["Does not repeat", "Every day", "Every week", "Every month", "Every year"]
Response = Literal["", "Yes", "No", "Maybe"]

REMINDER_MINUTES = (5, 10, 15, 30, 60, 120)


@dataclass(frozen=True, kw_only=True)
class CalendarEvent(Record):
    title: str
    start: datetime
    end: datetime
    all_day: bool = False
    repeat: Repeat = "Does not repeat"
    location: str = ""
    notes: str = ""
    reminder: int | None = None
    """Minutes before the start."""
    guests: tuple[str, ...] = ()
    """Mail addresses. Saving an event with guests invites them."""
    organizer: str = ""
    """The name of whoever invited the owner; empty for the owner's own events."""
    response: Response = ""

    @property
    def outward(self) -> bool:
        return bool(self.response) if self.organizer else bool(self.guests)

    def describe(self) -> str:
        return f"the event “{self.title}” on {short_date(self.start)}"
