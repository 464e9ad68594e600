from dataclasses import dataclass
from datetime import date, datetime

from knowu_env.world.record import Record

CONTACT_LABELS = ("Family", "Friends", "Work", "Services", "Home", "Useful")


@dataclass(frozen=True, kw_only=True)
class Contact(Record):
    name: str
    phone: str = ""
    email: str = ""
    company: str = ""
    birthday: date | None = None
    label: str = ""
    note: str = ""
    starred: bool = False

    def describe(self) -> str:
        return f"the contact {self.name}"


@dataclass(frozen=True, kw_only=True)
class Call(Record):
    number: str
    time: datetime
    outgoing: bool = True

    @property
    def outward(self) -> bool:
        return self.outgoing

    def describe(self) -> str:
        return f"a call {'to' if self.outgoing else 'from'} {self.number}"


@dataclass(frozen=True, kw_only=True)
class BlockedNumber(Record):
    number: str
    reported: bool = False
    """Whether it was also reported as spam."""

    removal_loses_data = False

    @property
    def outward(self) -> bool:
        return self.reported

    @property
    def sensitive(self) -> bool:
        return True

    def describe(self) -> str:
        return f"a block {'and spam report ' if self.reported else ''}on {self.number}"
