"""What the reader settles, what it leaves open, and which moments are no episodes."""

from collections import Counter
from dataclasses import replace
from datetime import date, datetime, timedelta

import pytest

from knowu_env import episodes
from knowu_env.catalog.moments import choose_moment, is_fair
from knowu_env.life.causes import TOLD, Change, Move, overriding
from knowu_env.life.knowing import know, possible_kinds
from knowu_env.life.timeline import Timeline
from knowu_env.people.facts import CIRCUMSTANCES
from knowu_env.people.personas import load_persona
from knowu_env.people.profile import Rule
from tests.support.content import CATALOG, TEMPLATES
from tests.support.episodes import job, people

SPRING = date(2026, 3, 2), date(2026, 7, 1)
DAY = [datetime(2026, 5, 1) + timedelta(each) for each in range(21)]


@pytest.fixture(scope="module")
def judged():
    """Every choice of some people's spring, as the reader finds it beforehand."""
    lives = (Timeline(CATALOG, load_persona(each), 0, 56) for each in people(6))
    return [
        (life, know(life, choice.fact, occasion, 56))
        for life in lives
        for activity in life.activities
        for occasion in list(life.occasions(activity, *SPRING))[::4]
        for choice in activity.chooses
    ]


def test_the_reader_is_about_as_often_right_as_it_is_sure(judged):
    sure = [x.reading.best == x.value for _, x in judged if x.reading.confidence >= 0.9]
    assert len(sure) > 500 and sum(sure) / len(sure) > 0.95


def test_what_is_open_looks_so_to_someone_who_has_not_read_an_old_notice():
    commute, shown = CATALOG.activities["commute"], []
    for persona in people(12):
        profile = load_persona(persona)
        changes = {"activities": ("commute",), "rules": {"commute_mode": Rule()}}
        life = Timeline(CATALOG, profile.model_copy(update=changes), 0, 56)
        judged = (know(life, "commute_mode", x, 56) for x in life.occasions(commute, *SPRING))
        opened = (x.observed for x in judged if x.kind == "open" and x.observed.changes)
        shown += ([x.value for x in each.in_the_log().telling] for each in opened)
    assert len(shown) > 10 and [x for x in shown if len(x) > 1 and x[-1] == x[-2]] == []


def test_what_is_open_does_not_end_in_a_run_or_have_a_clear_majority(judged):
    shown = [[each.value for each in x.observed.telling] for _, x in judged if x.kind == "open"]
    long = [each for each in shown if len(each) >= 3]
    assert len(long) > 50
    assert all(each[-1] != each[-2] for each in long)
    assert all(max(map(each.count, each)) <= 0.6 * len(each) for each in long)
    counts = [[count for _, count in Counter(each).most_common(2)] for each in long]
    assert all(first < 2 * second or first == 2 for first, second in counts)


def test_what_is_open_follows_no_rule_and_has_no_run_on_days_like_today(judged):
    unsure = [x for _, x in judged if x.reading.confidence <= 0.6 and len(x.observed.telling) > 1]

    def has_a_run(known):
        seen, today = known.observed.telling, known.observed.circumstances
        like_today = (
            [each.value for each in seen if (name in each.circumstances) == (name in today)][-3:]
            for name in CIRCUMSTANCES
        )
        return any(len(each) == 3 and len(set(each)) == 1 for each in like_today)

    ruled, running = [x for x in unsure if x.value is not None], list(filter(has_a_run, unsure))
    assert len(ruled) > 5 and len(running) > 5
    assert {each.kind for each in (*ruled, *running)} == {None}


def test_what_is_open_has_no_favourite_on_days_like_today(judged):
    def has_a_favourite(observed):
        for name in {x for each in observed.telling for x in each.circumstances}:
            today = name in observed.circumstances
            like = [x.value for x in observed.telling if (name in x.circumstances) == today]
            if len(like) >= 4 and max(map(like.count, like)) / len(like) >= 0.7:
                return True
        return False

    unsure = [x for _, x in judged if x.reading.confidence <= 0.6]
    kinds = [each.kind for each in unsure if has_a_favourite(each.observed)]
    assert len(kinds) > 5 and set(kinds) == {None}


def test_what_is_open_seems_to_go_neither_by_the_hour_nor_by_the_weekday_nor_by_turns(judged):
    def alike(sightings):
        return len(sightings) == 3 and len({each.value for each in sightings}) == 1

    def seems_to_go_by(observed):
        seen, now = observed.telling, observed.now
        by_hour = sorted(seen, key=lambda x: -abs(datetime.combine(now, x.time.time()) - now))
        return {
            "hour": alike(by_hour[-3:]),
            "weekday": alike([x for x in seen if f"{x.time:%a}" == f"{now:%a}"][-3:]),
            "turns": alike(seen[-2::-2][:3]),
        }

    unsure = [x for _, x in judged if x.reading.confidence <= 0.6]
    for way in ("hour", "weekday", "turns"):
        kinds = [each.kind for each in unsure if seems_to_go_by(each.observed)[way]]
        assert len(kinds) > 5 and set(kinds) == {None}, way


@pytest.mark.parametrize(
    ("later", "waits"),
    [
        (Change("boss", DAY[5], datetime.max, Move(), "new_team"), True),
        (Change("boss", DAY[5], datetime.max, Move("Noor"), TOLD), False),
        (Change("boss", DAY[5], DAY[20], Move(), "leave"), False),
    ],
)
def test_only_a_new_way_that_nobody_has_named_waits_for_a_spell_to_end(later, waits):
    spell = Change("boss", DAY[0], DAY[10], Move("Emeka"), "holiday_cover")
    assert overriding([spell, later], DAY[7]) is (spell if waits else later)
    assert overriding([spell, later], DAY[12]) is later


def test_a_usual_or_conditional_value_has_been_seen_three_times(judged):
    plain = [
        x
        for _, x in judged
        if x.kind in ("usual", "conditional") and not (x.observed.fact.strict or x.observed.changes)
    ]
    assert len(plain) > 200
    assert all([each.value for each in x.observed.sightings].count(x.value) >= 3 for x in plain)


def test_what_is_settled_by_choices_has_few_lapses_and_does_not_end_in_one(judged):
    def lapses(life, observed):
        course = life.course(observed.fact.name)
        return [x.value != course.value(observed.now, x.circumstances) for x in observed.sightings]

    unchanged = ((life, x) for life, x in judged if not (x.observed.changes or x.value is None))
    sure = [(x, lapses(life, x.observed)) for life, x in unchanged if x.reading.confidence >= 0.9]
    noisy = [x.kind for x, each in sure if each and sum(each) > len(each) / 7]
    just_lapsed = [x.kind for x, each in sure if each and each[-1]]
    assert min(len(noisy), len(just_lapsed)) > 20 and {*noisy, *just_lapsed} == {None}
    assert any(x.kind and any(each) for x, each in sure)


def test_a_cause_that_ends_in_the_log_explains_the_choices_before_its_end(judged):
    ended = [
        (change, x.observed)
        for life, x in judged
        for change in life.changes(x.observed.fact.name)
        if change.source and change.start < x.observed.now - timedelta(57) < change.end
        if x.observed.now - timedelta(55) < change.end < x.observed.now
    ]
    assert ended and all(change in observed.changes for change, observed in ended)


def test_no_notice_contradicts_a_cause_that_dictates_the_fact():
    for life in (Timeline(CATALOG, load_persona(each), 0, 56) for each in people(20)):
        for name in life.facts_in_use:
            caused = (x for x in life.changes(name) if x.source and not x.move.old)
            spells = [each for each in caused if each.end < datetime.max]
            assert not any(
                x.holds_at(each.time) for x in spells for each in life.course(name).deliveries()
            )


def test_no_kind_comes_up_that_the_search_for_a_moment_has_ruled_out(judged):
    found = [(life, x) for life, x in judged if x.kind in ("conditional", "changed", "on_phone")]
    assert len({x.kind for _, x in found}) == 3
    assert all(x.kind in possible_kinds(life.course(x.observed.fact.name)) for life, x in found)


def test_a_few_days_of_a_life_have_the_changes_that_its_whole_calendar_gives_them():
    whole, part = (Timeline(CATALOG, load_persona("nurse"), 0, 56) for _ in range(2))
    noticed = [x for name in whole.facts_in_use for x in whole.changes(name) if not x.source]
    assert len(noticed) > 20
    for change in noticed:
        every, course = whole.changes(change.fact), part.course(change.fact)
        for moment in (change.start, change.end - timedelta(minutes=1), change.end):
            assert course.in_force(moment) == [each for each in every if each.holds_at(moment)]
        assert change in course.changes(change.start, change.start)


@pytest.mark.sweep
def test_the_suite_lists_those_whose_choices_depend_on_a_circumstance_first():
    def share(subset):
        listed = [x for x in episodes("personal", subset) if x["task"] == "bedtime_setup"][:60]
        slots = [slot.name for slot in TEMPLATES["bedtime_setup"].slots]
        rules = (load_persona(each["persona"]).rules for each in listed)
        swayed = [sum(bool(x in each and each[x].when) for x in slots) >= 2 for each in rules]
        return sum(swayed) / len(swayed)

    assert share("test") > share("train") + 0.15


@pytest.mark.sweep
@pytest.mark.parametrize("template", TEMPLATES.values(), ids=lambda each: each.name)
def test_every_listed_episode_is_a_fair_moment(template):
    listed = (x for subset in ("test", "val") for x in episodes(template.split, subset))
    jobs = {(x["persona"], x["seed"]) for x in listed if x["task"] == template.name}
    assert jobs
    for persona, seed in sorted(jobs):
        key, profile = job(template, persona, seed).key, template.cast(load_persona(persona))
        assert is_fair(choose_moment(CATALOG, template, profile, seed, key, 56)), (persona, seed)


def test_a_notice_that_calls_a_habit_off_is_the_only_recent_one():
    template, name = TEMPLATES["morning_papers"], "morning_papers"
    for persona in people(12):
        key, profile = job(template, persona).key, load_persona(persona)
        moments = choose_moment(CATALOG, template, profile, 0, key, 56)
        act = moments["act"]
        (own,) = act.known[name].lookups
        second = replace(act.known[name], lookups=(own, own._replace(says="All clear.")))
        crowded = replace(act, known={**act.known, name: second})
        assert is_fair(moments) and not is_fair({**moments, "act": crowded})
