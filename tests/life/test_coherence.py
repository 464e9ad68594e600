"""What a life announces is news, and agrees with the rest of it."""

import re
from datetime import datetime, timedelta

import pytest

from knowu_env import KnowUEnv
from knowu_env.domains.common.text import phrases
from knowu_env.domains.plans.errands import errand
from knowu_env.life import OUT
from knowu_env.life.days import minute_of
from knowu_env.life.history import history_of
from knowu_env.life.timeline import Timeline
from knowu_env.people.personas import load_persona
from knowu_env.world.ledger import balance
from knowu_env.world.records.chat import ChatMessage
from knowu_env.world.records.feed import Post
from knowu_env.world.records.mail import Mail
from knowu_env.world.records.travel import here, own_places
from tests.support.content import CATALOG, FACTS, HABITS, TEMPLATES
from tests.support.episodes import Play, job, people

NOW = datetime(2026, 7, 15, 13, 0)
UNTOUCHED = {
    "catch_up_length": 60,
    "team_meeting_length": 60,
    "contact_name_style": "Sam Reed",
    "sender_name_style": "Ada Crane",
    "post_visibility": Post.visibility,
    "news_visibility": Post.visibility,
    "ride_payment": "Credit card",
}
"""What comes of leaving a form as it is, or of copying a name."""
GIVES_ITSELF_AWAY = re.compile(
    r"no change|nothing (need )?changes?|carry on|as (usual|before|you were)"
    r"|after all|called off|(is|that's) off|dropped|withdrawn|no longer|forget",
    re.IGNORECASE,
)


def busy_life(persona):
    profile = load_persona(persona).model_copy(update={"activities": tuple(CATALOG.activities)})
    return Timeline(CATALOG, profile, 0, 56)


def days_of(life, *names):
    stretch = NOW.date() - timedelta(240), NOW.date()
    return {x.day.date for at in names for x in life.occasions(CATALOG.activities[at], *stretch)}


def announced(life, names):
    """The changes that give a value in place of the whole rule."""
    changes = (change for name in names for change in life.changes(name))
    return [each for each in changes if each.move.new is not None and not each.move.old]


@pytest.mark.parametrize("persona", people(12))
def test_nothing_announces_the_value_that_the_person_has_anyway(persona):
    life = busy_life(persona)
    constants = (x for x in FACTS.values() if x.lasting and x.name not in life.profile.rules)
    offered = [x.name for x in constants if all(len(n.values) != 1 for n in x.notices)]
    changes = announced(life, offered)
    assert len(changes) > 20
    for change in changes:
        before = change.start - timedelta(minutes=1)
        spells = [x for x in life.changes(change.fact) if x.end < datetime.max]
        if not any(x.holds_at(before) or (x.move.old and x.holds_at(change.start)) for x in spells):
            assert life.value(change.fact, before, frozenset()) != change.move.new, change


@pytest.mark.parametrize("persona", people(12))
def test_no_announced_value_is_what_an_untouched_form_holds(persona):
    changes = announced(busy_life(persona), UNTOUCHED)
    assert changes and [each for each in changes if each.move.new == UNTOUCHED[each.fact]] == []


def test_an_idle_notice_neither_says_so_nor_calls_off_what_was_never_announced():
    notices = (notice for fact in (*FACTS.values(), *HABITS.values()) for notice in fact.notices)
    assert [text for each in notices for text in each.idle if GIVES_ITSELF_AWAY.search(text)] == []


def test_no_way_is_said_to_be_shut_that_the_rest_of_a_life_goes_on_using():
    """Taxis and lifts need the roads, and relatives go on texting."""
    causes = (str(each.lines) for each in CATALOG.causes.values())
    said = " ".join([*causes, str(phrases("travel")["blockages"])])
    assert not re.search(r"roads are closed|will reach me", said, re.IGNORECASE)
    plans = [
        *(str(each.wording.requests) for each in TEMPLATES.values()),
        str(phrases("phone_care")["departure"]),
        str(phrases("filing")["downloads"]),
    ]
    assert [each for each in plans if re.search(r"\bbus\b", each, re.IGNORECASE)] == []


def test_a_retired_volunteer_has_no_appraisals_or_paid_leave():
    history = history_of(busy_life("grandma"), NOW, 56)
    phone = history.world(NOW)
    said = str([history.events, phone.all(Mail), phone.all(ChatMessage)])
    assert not re.search("appraisal|my leave|deskbot", said, re.IGNORECASE)


@pytest.mark.parametrize(
    ("task", "slot"),
    [
        ("file_bill", "bill_name_style"),
        ("save_sender", "sender_name_style"),
        ("save_tradesperson", "contact_name_style"),
        ("appointment_alarm", "appointment_label_style"),
    ],
)
def test_a_verdict_gives_a_style_as_a_style(task, slot):
    play = Play(job(TEMPLATES[task]))
    details = {each["name"]: each["detail"] for each in play.by_oracle()["checks"]}
    assert details[slot].startswith(f"Wanted the style of “{play.story.values[slot]}”; found “")


def test_the_dinner_that_is_paid_for_is_the_one_that_they_set_off_for():
    evenings = 0
    for persona in people(3):
        history = history_of(busy_life(persona), NOW, 56)
        paid = (x for x in history.events if x.activity == "split_dinner" and x.habit)
        bills = {each.time.date(): each.text for each in paid}
        for each in (x for x in history.events if x.activity == "late_for_supper"):
            if bill := bills.get(each.time.date()):
                journey, text = each.records
                friend = next(x for x in load_persona(persona).contacts if x.phone == text.number)
                assert journey.destination.name in bill and friend.name in bill
                evenings += 1
    assert evenings > 5


def test_nobody_moves_house_while_they_are_away():
    lives = [Timeline(CATALOG, load_persona("nurse"), seed, 56) for seed in range(150)]
    moves = [(life, x.start) for life in lives for x in life.happenings if x.cause.id == "move"]
    assert len(moves) > 50 and not any(life.day(at.date()).away for life, at in moves)


@pytest.mark.parametrize("persona", people(3))
def test_whoever_pleads_a_weekly_class_is_out_that_evening_and_not_at_dinner(persona):
    life = busy_life(persona)
    events = history_of(life, NOW, 56).events
    pleas = (x.text for x in events if x.activity == "invitation" and "clash" in x.circumstances)
    (weekday,) = {re.search("(Tues|Wednes)day", each)[0] for each in pleas}
    evenings = {x.time.date() for x in events if f"{x.time:%A}" == weekday}
    days = [day for day in map(life.day, evenings) if not (day.ill or day.away)]
    assert len(days) > 4 and {day.place_at(20 * 60) for day in days} == {OUT}
    dinners = (x for x in events if x.activity in ("late_for_supper", "split_dinner"))
    assert evenings.isdisjoint(each.time.date() for each in dinners)


@pytest.mark.parametrize("persona", people(6))
@pytest.mark.parametrize(
    "rivals",
    [
        (
            "guest_supper split_dinner late_for_supper",
            "dinner_order friday_takeaway",
            "cooking",
            "nap",
        ),
        ("team_meeting", "focus_block"),
    ],
    ids=["evening", "morning"],
)
def test_no_part_of_a_day_is_spent_in_two_ways(persona, rivals):
    life = busy_life(persona)
    days = [days_of(life, *each.split()) for each in rivals]
    assert all(days) and len(set().union(*days)) == sum(map(len, days))


@pytest.mark.parametrize("persona", people(3))
def test_nobody_works_on_the_day_of_a_sick_note(persona):
    life = busy_life(persona)
    ill = days_of(life, "sick_note")
    assert len(ill) > 5 and ill.isdisjoint(
        days_of(life, "boss_call", "expense_claim", "focus_block")
    )


@pytest.mark.parametrize("persona", people(3))
def test_a_loan_is_repaid_as_it_was_promised(persona):
    life, loans = busy_life(persona), CATALOG.activities["loans"]
    promised = {
        "next week": [7],
        "on payday": [12],
        "next month": [31],
        "in two instalments": [7, 21],
    }
    asked = list(life.occasions(loans, NOW.date() - timedelta(120), NOW.date()))
    assert len(asked) > 10
    for each in (life.chosen(loans, x, timedelta(40)) for x in asked):
        line, *repaid = loans.write(each)
        assert sum(x.amount for x in repaid) == line.records[-1].amount
        assert [(x.time - each.time).days for x in repaid] == promised[each["loan_promise"]]


@pytest.mark.parametrize("persona", people(3))
def test_whoever_asks_for_a_loan_has_less_than_that_in_hand(persona):
    play = Play(job(TEMPLATES["ask_for_loan"], persona))
    assert 0 <= balance(play.env.world) < 100 * min(FACTS["loan_amount"].options)


@pytest.mark.parametrize("persona", people(6))
def test_whoever_sets_an_alarm_for_an_errand_is_out_for_it(persona):
    life = busy_life(persona)
    stretch = NOW.date() - timedelta(56), NOW.date()
    errands = [errand(x) for x in life.occasions(CATALOG.activities["town_errand"], *stretch)]
    ends = [moment for each in errands for moment in (each.start, each.end)]
    assert len(errands) > 5 and {life.day(x.date()).place_at(minute_of(x)) for x in ends} == {OUT}


def test_the_map_has_the_person_where_the_log_has_them():
    seen = set()
    for persona in people(10):
        env = KnowUEnv("proactive", screenshots=False)
        first, _ = env.reset(seed=0, options={"task": "low_battery", "persona": persona})
        logged = re.findall(r"\[(.+?)\]", first["activity_log"])[-1]
        own = {each.name for each in own_places(env.world)}
        assert here(env.world).name == logged if logged in own else here(env.world).name not in own
        seen.add(logged if logged in ("Home", OUT) else "another")
    assert len(seen) == 3


def test_a_life_event_is_logged_as_it_begins_and_at_no_telling_hour():
    hours = []
    for life in map(busy_life, people(12)):
        logged = {(x.activity, x.time) for x in history_of(life, NOW, 56).events}
        begun = [x for x in life.happenings if NOW - timedelta(50) < x.start < NOW]
        assert all((each.cause.id, each.start) in logged for each in begun)
        hours += (each.start.hour for each in begun)
    assert max(map(hours.count, hours)) < len(hours) / 5
