"""What holds of every life."""

import re
from collections import Counter
from copy import copy
from datetime import datetime, timedelta
from itertools import pairwise

import pytest

from knowu_env.catalog.moments import choose_moment
from knowu_env.errors import InvalidInput
from knowu_env.life import OUT, When
from knowu_env.life.days import TRAVEL
from knowu_env.life.history import history_of
from knowu_env.life.timeline import Timeline
from knowu_env.people.log import as_text
from knowu_env.people.personas import load_persona, shipped_personas
from knowu_env.people.rules import LAPSE
from knowu_env.world.records.food import Order
from tests.support.content import CATALOG, TEMPLATES
from tests.support.episodes import Play, job, people

NOW = datetime(2026, 7, 15, 13, 0)
ANSWER_KEY = re.compile(
    r"\b(prefer|favourite|usual|always|because|nothing|did not|didn't|skipped|ignored|alone"
    r"|genuine|instead)|\((parent|sibling|friend|boss)\)",
    re.IGNORECASE,
)
QUOTED = re.compile("“[^”]*”")

everybody = pytest.mark.parametrize("persona", [*shipped_personas(), *people(12)])


def life_of(persona, seed=0, days=56):
    return Timeline(CATALOG, load_persona(persona), seed, days)


def events_of(persona, now=NOW, days=56):
    return history_of(life_of(persona, days=days), now, days).events


@everybody
def test_the_log_gives_no_rule_motive_or_thing_not_done(persona):
    said = (QUOTED.sub("", each.text) for each in events_of(persona))
    assert [each for each in said if ANSWER_KEY.search(each)] == []


@everybody
def test_it_takes_time_to_get_from_one_place_to_another(persona):
    placed = [each for each in events_of(persona) if each.place != OUT]
    moves = (two.time - one.time for one, two in pairwise(placed) if one.place != two.place)
    assert min(moves) >= timedelta(minutes=TRAVEL)


@everybody
def test_tomorrows_log_is_todays_with_lines_added(persona):
    today, tomorrow = (as_text(events_of(persona, NOW + timedelta(x), 20 + x)) for x in (0, 1))
    assert tomorrow.startswith(today) and tomorrow != today


def test_a_day_does_not_depend_on_how_far_back_the_log_goes():
    short, long = (as_text(events_of("nurse", days=days)) for days in (14, 540))
    assert long.endswith(short) and 30 < len(long) / len(short) < 50


def test_the_work_of_an_episode_grows_no_faster_than_its_days():
    def days_planned(days):
        life = life_of("nurse", days=days)
        history_of(life, NOW, days)
        return len(life._days)

    assert days_planned(540) - days_planned(56) < 1.1 * (540 - 56)


@pytest.mark.sweep
@pytest.mark.parametrize("days", [1, 14, 540])
def test_history_days_sets_the_logs_length_and_the_job_stays_solvable(days):
    play = Play(job(TEMPLATES["order_lunch"]), history_days=days)
    first = datetime.fromisoformat(play.observations[0]["activity_log"][:10])
    assert (play.story.now - first).days == days
    assert play.observations[0] in play.env.observation_space
    assert play.by_oracle()["unaided"]


@everybody
def test_a_person_has_about_a_third_of_the_activities(persona):
    assert 0.25 < len(life_of(persona).activities) / len(CATALOG.activities) < 0.42


def test_people_differ_in_what_they_do_and_whom_they_meet():
    everyone = [load_persona(each) for each in people(80)]
    alerts = CATALOG.activities["acknowledge_alert"]
    assert {x.group for x in everyone if alerts.comes_up_for(x)}.isdisjoint({"senior"})
    assert len({frozenset(x.id for x in life_of(each).activities) for each in people(20)}) == 20


def test_naming_a_job_adds_its_activity_to_a_life():
    alerts = CATALOG.activities["acknowledge_alert"]
    assert not alerts.comes_up_for(load_persona("grandma"))
    story = Play(job(TEMPLATES["acknowledge_alert"], "grandma")).story
    assert any(each.activity == alerts.id for each in story.events)


def test_about_one_choice_in_twelve_is_a_lapse_but_never_an_allergy_or_a_diet():
    lapsed, made = Counter(), Counter()
    for life in map(life_of, people(40)):
        for activity in life.activities:
            for each in life.occasions(activity, NOW.date() - timedelta(56), NOW.date()):
                for name, value in life.chosen(activity, each).chosen.items():
                    if (ruled := life.value(name, each.time, each.circumstances)) is not None:
                        made[name] += 1
                        lapsed[name] += value != ruled
    assert made["allergies"] and made["diet"] and not lapsed["allergies"] + lapsed["diet"]
    assert 0.7 * LAPSE < lapsed.total() / made.total() < 1.1 * LAPSE


def test_the_log_and_the_phone_agree():
    for persona in people(4):
        play = Play(job(TEMPLATES["order_lunch"], persona))
        lines = {x.time: x.text for x in play.story.events if "food_app" in x.shows}
        orders = [each for each in play.env.world.all(Order) if each.time in lines]
        assert len(orders) == len(lines) >= 10
        for order in orders:
            assert all(
                x in lines[order.time] for x in (order.app, order.lines[0].dish, order.payment)
            )


@pytest.mark.parametrize("start", ["07:30", "0730", "07:30:00"])
def test_every_spelling_of_a_time_that_is_accepted_means_the_same(start):
    day = life_of("nurse").day(NOW.date())
    assert When(1, start, start, "anywhere").minute_on(day, 0.5) == 7 * 60 + 30


def test_a_template_that_suits_no_occasion_is_named():
    never = copy(TEMPLATES["order_lunch"])
    never.suits = lambda occasion: False
    with pytest.raises(InvalidInput, match="order_lunch has no moment"):
        choose_moment(CATALOG, never, load_persona("nurse"), 0, "key", 56)
