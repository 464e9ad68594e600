"""What changes someone's nights and mornings for a few weeks."""

from collections.abc import Iterator

from knowu_env.domains.common.changes import Draw, anyone_with, as_drawn, unusual
from knowu_env.domains.phone_care.activities import bedtime
from knowu_env.domains.phone_care.waking import appointment_alarm, weekend_alarm
from knowu_env.life import Activity, Cause, Occasion
from knowu_env.people.events import Event


def _spell(id: str, draw: Draw, *activities: Activity) -> Cause:
    who = anyone_with(*activities)
    return Cause(id, _lines, every=100, lasts=16, who=who, draw=draw, moves=as_drawn)


def _lines(event: Occasion) -> Iterator[Event]:
    yield event.event("ended" if event["ended"] else "began")


sleep_plan = _spell("sleep_plan", unusual(weekend_wake_time=None), weekend_alarm)
waking_study = _spell("waking_study", unusual(alarm_sound=None), weekend_alarm, appointment_alarm)
morning_exercises = _spell(
    "morning_exercises", unusual(alarm_lead=(75, 90, 120)), appointment_alarm
)
night_contact = _spell("night_contact", unusual(night_ring_volume=(30, 40)), bedtime)
