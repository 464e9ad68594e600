"""The morning forecast arrives: text it to a relative."""

from collections.abc import Iterator, Sequence

from knowu_env.domains.common.reading import circle, recipients, written
from knowu_env.domains.common.relatives import sees_no_relative
from knowu_env.domains.common.sending import send_text
from knowu_env.domains.common.text import intent, phrases, role
from knowu_env.domains.social.family import in_brief
from knowu_env.domains.social.texting import texted_earlier
from knowu_env.language import numbers
from knowu_env.life import Occasion
from knowu_env.spec import (
    Allow,
    Check,
    Driver,
    Outcome,
    Routine,
    Slot,
    Stage,
    Values,
)
from knowu_env.world import World
from knowu_env.world.records.messages import Message
from knowu_env.world.records.weather import forecast


class MorningForecast(Routine):
    name = activity = "morning_forecast"
    apps = ("weather", "messages")
    sensitive = True
    slots = (Slot("forecast_contact"),)
    stages_near_miss = True

    def suits(self, occasion: Occasion) -> bool:
        return sees_no_relative(occasion.day)

    def set_up(self, stage: Stage) -> None:
        """The family flies abroad: today, or harmlessly next year."""
        relative = stage.occasion.pick(stage.occasion.profile.circle("family"))
        texted_earlier(stage, self.name, relative.name, relative.phone, outgoing=False)
        title, text = phrases("social")["forecast"]["notification"]
        stage.notify("Weather", title, text, "view_weather")

    def look(self, phone: World, told: Values) -> Values:
        return {"today": forecast(phone, phone.now.date())}

    def allowed(self, values: Values) -> Sequence[Allow]:
        return [Allow(Message, limit=3, to=circle(values, "family"))]

    def check(self, outcome: Outcome) -> Iterator[Check]:
        sent, today = [effect.record for effect in outcome.effects], outcome.values["today"]
        text = written(sent)
        yield outcome.slot("forecast_contact", recipients(sent, outcome.values))
        named = numbers(text, role("social", "high"))
        highs = {abs(today.high), round(today.high * 1.8 + 32)}
        right = text.says(intent("social", today.sky)) and bool(named) and named <= highs
        yield Check("forecast", right, f"Wanted “{in_brief(today)}”; found “{text.written}”.")

    def solve(self, driver: Driver, values: Values) -> None:
        driver.open("Weather")
        send_text(driver, values["forecast_contact"], in_brief(values["today"]))
