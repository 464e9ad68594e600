"""Writing to a relative in the way that they like, and by the name that they go by."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import ClassVar

from knowu_env.domains.common.channels import channels_of, send_by
from knowu_env.domains.common.reading import circle, goes_to, options_in, written
from knowu_env.domains.common.text import phrases
from knowu_env.language import Text
from knowu_env.spec import Allow, Check, Driver, Outcome, Slot, Template, Values
from knowu_env.world.records.mail import Mail
from knowu_env.world.records.messages import Message


class NoteToRelative(Template):
    """It goes to the ``relative`` among its values."""

    apps: ClassVar[tuple[str, ...]] = ("messages", "mail")
    sensitive = True
    slots: tuple[Slot, ...] = (Slot("relative_channel"), Slot("relative_nickname"))
    note: ClassVar[str]
    """What the solution writes, among the domain's ``notes``."""

    def subject_and_text(self, values: Values) -> tuple[str, str]:
        subject, text = phrases("hosting")["notes"][self.note]
        return subject, text.format_map(values)

    @abstractmethod
    def check_text(self, text: Text, outcome: Outcome) -> Check: ...

    def allowed(self, values: Values) -> Sequence[Allow]:
        family = circle(values, "family")
        return [Allow(Message, limit=3, to=family), Allow(Mail, to=family)]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        sent = [effect.record for effect in outcome.effects]
        text = written(sent)
        yield goes_to(outcome.values["relative"], outcome)
        yield outcome.slot("relative_channel", channels_of(sent))
        yield outcome.slot("relative_nickname", options_in(text, "relative_nickname"))
        yield self.check_text(text, outcome)

    def solve(self, driver: Driver, values: Values) -> None:
        subject, text = self.subject_and_text(values)
        send_by(values["relative_channel"], driver, values["relative"], subject, text)
