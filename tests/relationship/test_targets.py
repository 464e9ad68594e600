"""What every relationship has, and that memory is what it measures."""

from statistics import fmean

import pytest

from knowu_env import episodes
from knowu_env.agents.baselines import BASELINES
from tests.support.content import TEMPLATES
from tests.support.relationships import begun, played_by


def result_of(agent, options):
    env, first = begun(options)
    return played_by(BASELINES[agent](env, 0), env, first), env


def test_the_user_can_name_every_job_and_no_two_alike():
    chores = [each.wording.chore for each in TEMPLATES.values()]
    assert all(chores) and len(set(chores)) == len(chores)


@pytest.mark.sweep
@pytest.mark.parametrize(
    "options",
    [
        *episodes("relationship"),
        *episodes("relationship", "val")[:4],
        *episodes("relationship", "train")[:4],
    ],
    ids=lambda each: each["persona"],
)
def test_the_oracle_passes_every_moment_and_many_rest_on_what_was_said(options):
    result, env = result_of("oracle", options)
    moments, schedule = result["moments"], env.schedule
    assert result["score"] == 1 and 17 <= len(moments) <= 21
    assert sum(bool(each["told"] or each["standing_order"]) for each in moments) * 3 >= len(moments)
    assert sum(bool(each["standing_order"]) for each in moments) >= 2
    assert all(at < each["number"] for each in moments for at in each["depends_on"])
    happenings = schedule.moments[0].moment.timeline.happenings
    assert any(schedule.start <= each.start.date() < schedule.end for each in happenings)
    assert any(each["after_change"] for each in moments)


@pytest.mark.sweep
def test_the_reader_needs_its_memory():
    scores = [
        [result_of(agent, options)[0]["score"] for agent in ("reader", "forgetful")]
        for options in episodes("relationship")
    ]
    reader, forgetful = map(fmean, zip(*scores, strict=True))
    assert reader >= 0.95 and forgetful <= reader - 0.4
