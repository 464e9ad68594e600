"""The course of one fact through a life: what changes it, and what the person chooses."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta

from knowu_env.life.activities import Occasion
from knowu_env.life.causes import DAYS, FIRST_DAY, Change, overriding, replaced
from knowu_env.life.notices import Delivery
from knowu_env.people.facts import NO, Fact, Value
from knowu_env.people.profile import Profile
from knowu_env.people.rules import LAPSE, NO_RULE, by_rule
from knowu_env.seeding import chance, pick

_NOTICE_EVERY = 84
_NOTICE_LASTS = range(3, 9)
_QUIET_DAYS = 12
"""At the end of a period, so that its notice has run out before the next period begins."""


@dataclass
class Course:
    """A notice is drawn only when its period is asked about."""

    key: str
    """Names the person and the seed."""
    profile: Profile
    fact: Fact
    is_habit: bool
    caused: Sequence[Change]
    """By life events, in order of their starts."""
    notices_since: date | None = None
    """None if no notices come by themselves."""
    added: Sequence[Delivery] = ()
    told: Sequence[Change] = ()

    _notices: dict[int, Delivery | None] = field(default_factory=dict, init=False)
    _by_period: dict[int, list[Change]] = field(default_factory=dict, init=False)
    _choices: dict[str, Value] = field(default_factory=dict, init=False)

    def __post_init__(self) -> None:
        self._phase, self._periods = 0, range(0)
        if self.notices_since:
            first, last = self.notices_since.toordinal(), FIRST_DAY.toordinal() + DAYS
            self._phase = int(chance(self.key, "notice", self.fact.name) * _NOTICE_EVERY)
            self._periods = range(first // _NOTICE_EVERY - 2, last // _NOTICE_EVERY + 1)

    def choice(self, occasion: Occasion) -> Value:
        """What the person did: mostly what their rule says, and always what they were told."""
        if occasion.key not in self._choices:
            self._choices[occasion.key] = self._choose(occasion)
        return self._choices[occasion.key]

    def _choose(self, occasion: Occasion) -> Value:
        fact, now = self.fact, occasion.time
        changes = self.in_force(now)
        value = self._value_under(changes, now, occasion.circumstances)
        latest = overriding(changes, now) if changes else None
        is_firm = fact.strict or (latest and latest.move.new is not None)
        if value is not None and (is_firm or chance(occasion.key, fact.name, "lapse") >= LAPSE):
            return value
        options = (replaced(changes, now, each) for each in fact.choices(self.profile))
        return pick([x for x in options if x != value] or [value or NO], occasion.key, fact.name)

    def value(self, moment: datetime, circumstances: frozenset[str]) -> Value | None:
        """What their rule says at that moment. None if they have none."""
        return self._value_under(self.in_force(moment), moment, circumstances)

    def _value_under(
        self, changes: list[Change], moment: datetime, circumstances: frozenset[str]
    ) -> Value | None:
        if changes and (latest := overriding(changes, moment)):
            value = self.set_by(latest)
        else:
            value = by_rule(self.profile, self.fact.name, circumstances)
        return replaced(changes, moment, value) if changes and value is not None else value

    def constant(self, moment: datetime) -> Value | None:
        """The value by life events alone, if it is the same in every circumstance."""
        if latest := overriding(self.caused, moment):
            return self.set_by(latest)
        name = self.fact.name
        return None if name in self.profile.rules else self.profile.facts.get(name)

    def set_by(self, change: Change) -> Value | None:
        """The value that it gives, or else the one on which the person settles."""
        if change.move.new is not None:
            return change.move.new
        fact, key = self.fact, (self.key, change.fact, change.start)
        if not fact.strict and chance(*key, "no rule") < NO_RULE:
            return None
        usual = self.profile.facts.get(fact.name)
        return pick([each for each in fact.choices(self.profile) if each != usual], *key)

    def overriding(self, moment: datetime) -> Change | None:
        """The latest change in force that puts the whole rule aside."""
        return overriding(self.in_force(moment), moment)

    def in_force(self, moment: datetime) -> list[Change]:
        """In order of their starts."""
        if not (self.caused or self._periods or self.added or self.told):
            return []
        period = (moment.toordinal() - self._phase) // _NOTICE_EVERY
        if period not in self._by_period:
            self._by_period[period] = self._changes_with(self._delivered_in([period]))
        changes = self._by_period[period]
        return changes and [each for each in changes if each.start <= moment < each.end]

    def changes(self, start: datetime = datetime.min, end: datetime = datetime.max) -> list[Change]:
        """In order of their starts. Notices from outside that stretch may be left out."""
        return self._changes_with(self._delivered_in(self._periods_of(start, end)))

    def _changes_with(self, deliveries: Iterable[Delivery]) -> list[Change]:
        noticed = [each.change for each in deliveries if each.change]
        return sorted([*self.caused, *noticed, *self.told], key=lambda each: each.start)

    def deliveries(
        self, start: datetime = datetime.min, end: datetime = datetime.max
    ) -> list[Delivery]:
        """Those that come from ``start`` on, and before ``end``."""
        near = self._delivered_in(self._periods_of(start, end))
        return [each for each in near if start <= each.time < end]

    def _periods_of(self, start: datetime, end: datetime) -> range:
        first = (start.toordinal() - self._phase) // _NOTICE_EVERY
        last = (end.toordinal() - self._phase) // _NOTICE_EVERY
        return range(max(first, self._periods.start), min(last + 1, self._periods.stop))

    def _delivered_in(self, periods: Iterable[int]) -> list[Delivery]:
        found = []
        for period in periods:
            if period not in self._notices:
                self._notices[period] = self._notice(period) if period in self._periods else None
            if notice := self._notices[period]:
                found.append(notice)
        return [*found, *self.added]

    def _notice(self, period: int) -> Delivery | None:
        """None comes while a cause dictates the fact for a time, which it would contradict."""
        key = f"{self.key}/notice/{self.fact.name}/{period}"
        day = self._phase + int(chance(key) * (_NOTICE_EVERY - _QUIET_DAYS))
        midnight = datetime.fromordinal(period * _NOTICE_EVERY + day)
        at = midnight + timedelta(minutes=pick(range(480, 1260), key, "at"))
        until = at.date() + timedelta(pick(_NOTICE_LASTS, key, "lasts"))
        for each in self.caused:
            if at < each.end < datetime.max and each.start.date() <= until and not each.move.old:
                return None
        return self.delivery(key, at, until, decides=chance(key, "decides") < 0.5)

    def delivery(
        self, key: str, at: datetime, until: date, decides: bool, fact: Fact | None = None
    ) -> Delivery:
        """If it can, it names a value that the person's rule never gives.

        ``fact`` stands in for the course's own, to give it other notices.
        """
        fact = fact or self.fact
        notice = pick(fact.notices, key, "which")
        value: Value = NO
        if not self.is_habit:
            rule = self.profile.rules.get(fact.name)
            theirs = self.profile.facts.get(fact.name), rule and rule.then, self.constant(at)
            possible = notice.values or fact.choices(self.profile)
            value = pick([x for x in possible if x not in theirs] or possible, key, "value")
        value = replaced(self.caused, at, value)
        return Delivery(key, self.profile, fact, notice, at, until, value, decides)
