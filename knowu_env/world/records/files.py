from dataclasses import dataclass
from datetime import datetime

from knowu_env.world.record import Record


@dataclass(frozen=True, kw_only=True)
class Folder(Record):
    path: str
    """From the top of the storage, with no leading slash: ``Documents/Bills``."""

    def describe(self) -> str:
        return f"the folder {self.path}"


@dataclass(frozen=True, kw_only=True)
class File(Record):
    name: str
    folder: str
    """The path of its ``Folder``."""
    size: int
    """In bytes."""
    modified: datetime
    content: str = ""
    """What a preview shows: a document's text, or an emoji that stands for a picture."""
    starred: bool = False
    in_trash: bool = False

    incidental = frozenset({"modified"})

    @property
    def trashed(self) -> bool:
        return self.in_trash

    def describe(self) -> str:
        return f"the file {self.folder}/{self.name}"
