from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from knowu_env.people.events import Event
from knowu_env.people.history.life import Life
from knowu_env.people.profile import HOME
from knowu_env.world import Record, World
from knowu_env.world.records.system import Notification


@dataclass
class Stage:
    """What a template sets today's scene with.

    It knows neither the ``ask`` values nor whether the user will refuse, so it can't give them
    away. The habit is in ``life.profile``, and must not change the situation or the first screen.
    """

    life: Life
    world: World
    near_miss: bool
    """Whether to make the moment wrong for the habit."""
    place: str = HOME
    details: dict[str, Any] = field(default_factory=dict)
    """Things in plain view that the wording, the checks and the solution refer to."""
    events: list[Event] = field(default_factory=list)

    @property
    def now(self) -> datetime:
        return self.world.now

    def ago(self, minutes: int) -> datetime:
        return self.now - timedelta(minutes=minutes)

    def put(self, *records: Record) -> None:
        for record in records:
            self.world.put(record)

    def log(self, event: Event) -> None:
        """Something that happened earlier today."""
        self.events.append(event)
        self.put(*event.records)

    def notify(self, app: str, title: str, text: str, *intent: str) -> None:
        """Floats over the first screen, and stays in the shade."""
        self.put(
            Notification(
                app=app, title=title, text=text, time=self.now, intent=intent, heads_up=True
            )
        )
