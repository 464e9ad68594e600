"""Messages about a fact. The log shows the same line whether one decides it or is idle."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import cached_property
from typing import get_args

from knowu_env.i18n import phrase, wording_beside
from knowu_env.life.causes import Change, Move
from knowu_env.life.days import Day, minute_of
from knowu_env.life.lookups import Lookup
from knowu_env.people.events import Event
from knowu_env.people.facts import Fact, Notice, Value
from knowu_env.people.profile import Circle, Person, Profile
from knowu_env.seeding import pick
from knowu_env.world import Record
from knowu_env.world.formats import long_date
from knowu_env.world.records.mail import Mail
from knowu_env.world.records.messages import Message
from knowu_env.world.records.notes import Note

UNREAD_FOR = timedelta(days=4)
"""Any mail is, so that its looks don't say whether it matters."""


@dataclass(frozen=True)
class Delivery:
    """One notice, as it reached one person."""

    key: str
    profile: Profile
    fact: Fact
    notice: Notice
    time: datetime
    until: date
    """Its last day."""
    value: Value
    decides: bool

    @cached_property
    def change(self) -> Change | None:
        if not self.decides:
            return None
        end = datetime.combine(self.until + timedelta(1), time())
        return Change(self.fact.name, self.time, end, Move(self.value, lookup=self.lookup), "")

    @cached_property
    def lookup(self) -> Lookup:
        via, opening = self.notice.via, self.notice.opening
        app = {"mail": "Mail", "note": "Notes"}.get(via, "Messages")
        label = self._party if app == "Messages" else opening
        return Lookup(
            app, (label,), phrase("{day} “{body}”", day=self.time.date(), body=self._body)
        )

    def event(self, day: Day, now: datetime) -> Event:
        """``day`` is the one on which it came."""
        place = day.place_at(minute_of(self.time))
        line = wording_beside(__file__, "notices.yaml", "log")[self.notice.via]
        text = line.format(party=self._party, opening=self.notice.opening)
        return Event(self.time, place, text, (self._record(now),))

    @cached_property
    def _person(self) -> Person | None:
        """Never the one whom it names. An idle one has the same sender as its deciding twin."""
        if self.notice.party not in get_args(Circle):
            return None
        circle = [x for x in self.profile.contacts if x.circle == self.notice.party]
        return pick([x for x in circle if x.name != self.value], self.key, "party")

    @property
    def _party(self) -> str:
        return self._person.name if self._person else self.notice.party

    @cached_property
    def _body(self) -> str:
        wording = pick(self.notice.decides if self.decides else self.notice.idle, self.key, "body")
        return wording.format(value=self.fact.show(self.value), until=long_date(self.until))

    def _record(self, now: datetime) -> Record:
        notice, person = self.notice, self._person
        if notice.via == "note":
            return Note(title=notice.opening, body=self._body, edited=self.time)
        if notice.via == "mail":
            domain = "".join(filter(str.isalnum, notice.party.lower()))
            return Mail(
                sender=person.email if person else f"hello@{domain}.example",
                sender_name=self._party,
                to=(self.profile.email,),
                subject=notice.opening,
                body=phrase("Hi {name},\n\n{body}", name=self.profile.first_name, body=self._body),
                time=self.time,
                read=now - self.time > UNREAD_FOR,
            )
        return Message(
            number=person.phone if person else notice.party,
            text=phrase("{opening}: {body}", opening=notice.opening, body=self._body),
            time=self.time,
            outgoing=notice.via == "sent text",
        )
