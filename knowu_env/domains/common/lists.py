"""Lists in Notes that grow from one occasion to the next."""

from dataclasses import dataclass, replace
from datetime import datetime

from knowu_env.life.amendments import Amendment
from knowu_env.world import World
from knowu_env.world.records.notes import ListItem, Note


@dataclass(frozen=True, kw_only=True)
class Entered(Amendment):
    note: str
    """The id of the list at whose end it goes."""
    text: str
    time: datetime

    def applied(self, world: World) -> Note:
        note = world.get(Note, self.note)
        return replace(note, items=(*(note.items or ()), ListItem(self.text)), edited=self.time)
