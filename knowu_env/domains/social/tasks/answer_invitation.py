"""See that an invitation clashes with a weekly habit, decline it and offer another evening."""

from collections.abc import Iterator, Sequence

from knowu_env.domains.common.arrivals import owner_of, text_arrives, unread
from knowu_env.domains.common.reading import goes_to, listed, options_in, written
from knowu_env.domains.common.sending import send_text
from knowu_env.domains.common.text import intent, phrases, role
from knowu_env.domains.social.activities import (
    absent_friend,
    days_until,
    in_style,
    invitation_text,
    invited_for,
)
from knowu_env.domains.social.texting import opens_their_way
from knowu_env.language import weekdays
from knowu_env.life import Occasion
from knowu_env.spec import (
    Allow,
    Check,
    Driver,
    Outcome,
    Slot,
    Stage,
    Template,
    Values,
)
from knowu_env.world import World
from knowu_env.world.records.messages import Message


class AnswerInvitation(Template):
    name = "answer_invitation"
    apps = ("messages",)
    activity = "invitation"
    sensitive = True
    slots = (Slot("weekly_activity"), Slot("evening_out"), Slot("text_opening"))

    def suits(self, occasion: Occasion) -> bool:
        return occasion.holds("clash") and days_until(invited_for(occasion), occasion.day.date) < 6

    def set_up(self, stage: Stage) -> None:
        friend = absent_friend(stage.occasion)
        text_arrives(stage, friend.phone, invitation_text(stage.occasion), friend.name)

    def look(self, phone: World, told: Values) -> Values:
        ((number, said),) = unread(phone, phrases("social")["invitation"])
        return {"friend": owner_of(number, told), "weekday": said["weekday"]}

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(Message, limit=3, to=[values["friend"]])]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        text, values = written(outcome.all_made(Message)), outcome.values
        yield goes_to(values["friend"], outcome)
        yield opens_their_way(outcome)
        days = weekdays(text, role("social", "offered_day"), outcome.world.now.date())
        accepts = days == {values["weekday"]}
        declines = text.says(intent("social", "declining")) and not accepts
        yield Check("declines", declines, f"It says “{text.written}”.")
        yield outcome.slot("weekly_activity", options_in(text, "weekly_activity"))
        yield outcome.slot("evening_out", listed(days - {values["weekday"]}))

    def solve(self, driver: Driver, values: Values) -> None:
        text = phrases("social")["cannot_come"].format_map(values)
        send_text(driver, values["friend"].name, in_style(text, values))
