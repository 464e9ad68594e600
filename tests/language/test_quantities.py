from datetime import date, datetime

import pytest

from knowu_env.domains.common.text import role
from knowu_env.i18n import speaking
from knowu_env.language import Text, times, weekdays

MONDAY, FRIDAY = date(2026, 3, 2), date(2026, 3, 6)


@pytest.mark.parametrize(
    ("text", "today", "days"),
    [
        ("这个礼拜四回来", MONDAY, {"Thursday"}),
        ("下周四回来", MONDAY, set()),
        ("下周四回来", FRIDAY, {"Thursday"}),
        ("三月五号返岗", MONDAY, {"Thursday"}),
        ("4月5日返岗", MONDAY, set()),
        ("后天回来", MONDAY, {"Wednesday"}),
        ("大后天回来", MONDAY, {"Thursday"}),
        ("Back on Thursday", MONDAY, {"Thursday"}),
    ],
)
def test_a_day_is_named_in_chinese(text, today, days):
    with speaking("zh"):
        assert weekdays(Text(text), role("work", "day_back"), today) == days


@pytest.mark.parametrize(("said", "hour"), [("7:30", 7), ("19:30", 19), ("7:30 pm", 19)])
def test_only_a_time_that_could_be_either_half_of_the_day_is_taken_for_the_nearer(said, hour):
    morning = datetime(2026, 3, 2, 7, 30)
    found = times(Text(f"I'm free from {said}"), role("work", "free_from"), morning)
    assert found == {morning.replace(hour=hour)}
