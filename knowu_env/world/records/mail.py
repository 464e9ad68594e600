from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from knowu_env.world.record import Record

Mailbox = Literal["Inbox", "Sent", "Drafts", "Archive", "Spam", "Trash"]


@dataclass(frozen=True, kw_only=True)
class Mail(Record):
    sender: str
    """An address, like each entry of ``to`` and ``cc``."""
    sender_name: str
    to: tuple[str, ...]
    cc: tuple[str, ...] = ()
    subject: str
    body: str
    time: datetime
    mailbox: Mailbox = "Inbox"
    outgoing: bool = False
    """Whether the owner has sent it. It stays true in any mailbox; a draft's is false."""
    attachments: tuple[str, ...] = ()
    """File names."""
    read: bool = True
    starred: bool = False

    incidental = frozenset({"read"})

    @property
    def scratch(self) -> bool:
        return self.mailbox == "Drafts"

    @property
    def outward(self) -> bool:
        return self.outgoing or self.mailbox == "Spam"  # Moving mail to Spam reports its sender.

    @property
    def trashed(self) -> bool:
        return self.mailbox == "Trash"

    def describe(self) -> str:
        party = f"to {', '.join(self.to)}" if self.outgoing else f"from {self.sender}"
        return f"the mail “{self.subject}” {party}"
