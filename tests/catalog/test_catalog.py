import json
import pickle
import subprocess
import sys
from dataclasses import FrozenInstanceError, replace
from datetime import datetime

import pytest

from knowu_env import SUITE_VERSION, KnowUEnv, default_catalog, episodes, extending, oracle
from knowu_env.errors import InvalidInput
from knowu_env.evaluation import evaluate
from knowu_env.life import ANY_DAY, Backdrop, When, activity
from knowu_env.life.history import history_of
from knowu_env.life.timeline import Timeline
from knowu_env.people.events import Event
from knowu_env.people.facts import Fact
from knowu_env.people.personas import load_persona
from knowu_env.spec import ASK, Cue, Moment, Proposal, Routine, Slot, Template
from tests.support.content import CATALOG, FACTS, TEMPLATES

ALARM = TEMPLATES["weekend_alarm"]
TEA = Fact("tea", "Which tea?", "I drink {value}.", options=("Assam", "Mint"))


def brewing(life):
    yield Event(life.day(-1, "16:00"), "Home", f"Brewed pot {life.rng.randrange(10**6)}.")


def alarm(base=None, **changes):
    fields = {"name": "my_alarm", "wording": ALARM.wording} | changes
    return type("MyAlarm", (type(ALARM), *filter(None, [base])), fields)


def fixed(**changes):
    """With a moment and cues, and no activity."""
    return alarm(**{"activity": "", "moment": Moment(ANY_DAY, "08:00")} | changes)


def proposing(**changes):
    return replace(ALARM.wording, proposal=replace(ALARM.wording.proposal, **changes))


def played(env, task):
    log = env.reset(options={"task": task, "persona": "nurse", "seed": 0})[0]["activity_log"]
    return log, [env.step(action) for action in oracle(env)][-1][4]["result"]


def test_two_catalogs_live_side_by_side():
    mine = CATALOG.extended(TEA, Backdrop("brewing", brewing), alarm())
    envs = [KnowUEnv("personal", screenshots=False, catalog=each) for each in (mine, CATALOG)]
    (my_log, my_result), (log, result) = (played(env, ALARM.name) for env in envs)
    assert "Brewed" in my_log and "Brewed" not in log
    assert result["suite_version"] == SUITE_VERSION
    assert my_result["suite_version"].startswith(f"{SUITE_VERSION}+")
    assert "tea" in load_persona("nurse", mine).facts and "tea" not in load_persona("nurse").facts
    assert len(episodes("personal", catalog=mine)) > len(episodes("personal"))
    assert played(envs[0], "my_alarm")[1]["success"]
    with pytest.raises(InvalidInput, match="my_alarm"):
        played(envs[1], "my_alarm")


def test_a_catalog_cannot_be_changed():
    with pytest.raises(TypeError):
        CATALOG.facts["tea"] = TEA
    with pytest.raises(FrozenInstanceError):
        CATALOG.habits = ()


def test_a_catalog_pickles_as_its_additions():
    assert pickle.loads(pickle.dumps(CATALOG)) is CATALOG
    mine = CATALOG.extended(TEA, Backdrop("brewing", lambda life: brewing(life)))
    twin = pickle.loads(pickle.dumps(mine))
    assert (twin.suite_version, twin.facts["tea"]) == (mine.suite_version, TEA)
    other = CATALOG.extended(replace(TEA, options=("Assam", "Sage")), mine.backdrops["brewing"])
    assert other.suite_version != mine.suite_version


def test_an_activitys_draws_follow_its_id_and_not_its_function_or_its_place():
    def pot(name):
        def write(occasion):
            yield occasion.event(f"Brewed pot {occasion.rng.randrange(10**6)}.")

        return activity(name, When(7, "16:00", "17:00"), share=1)(write)

    def pots(*activities):
        life = Timeline(CATALOG.extended(*activities), load_persona("nurse"), 0, 56)
        events = history_of(life, datetime(2026, 3, 9), 56).events
        return {each.line for each in events if each.text.startswith("Brewed")}

    assert pots(pot("one")) == pots(pot("one")) != pots(pot("other"))
    assert pots(pot("one"), pot("other")) == pots(pot("other"), pot("one"))


@pytest.mark.sweep
def test_a_run_with_its_own_catalog_says_so_and_reaches_workers(tmp_path):
    mine = CATALOG.extended(TEA, alarm())
    run = evaluate("oracle", tmp_path, tasks="my_alarm", limit=1, workers=2, catalog=mine)
    assert {(row["success"], row["suite_version"]) for row in run.rows()} == {
        (True, mine.suite_version)
    }
    assert run.manifest["versions"]["suite"] == mine.suite_version
    assert run.manifest["settings"]["added"] == ["fact tea", "template my_alarm"]


def test_a_file_that_was_only_imported_shows_in_the_manifest(tmp_path, request):
    program = (
        "import sys, examples.own_task; from knowu_env.evaluation import evaluate;"
        "evaluate('idle', sys.argv[1], tasks='order_lunch', limit=1)"
    )
    subprocess.run(
        [sys.executable, "-c", program, tmp_path], check=True, cwd=request.config.rootpath
    )
    manifest = json.loads((tmp_path / "manifest.json").read_text())
    assert "+" in manifest["versions"]["suite"]
    assert "template water_plant" in manifest["settings"]["added"]


def test_a_file_that_fails_adds_nothing(tmp_path):
    file = tmp_path / "half.py"
    file.write_text(
        "from knowu_env.extending import add_fact\nfrom knowu_env.people.facts import Fact\n"
        "add_fact(Fact('tea', 'Tea?', '{value}.', options=('a', 'b')))\n1 / 0\n"
    )
    with pytest.raises(InvalidInput, match="line 4"):
        extending.load(str(file))
    assert default_catalog() is CATALOG


@pytest.mark.parametrize(
    ("mistake", "told"),
    [
        (alarm(wording=proposing(verbs=("create",))), "verb in its proposal 'create'.*Valid: send"),
        (alarm(wording=proposing(verbs=())), "verb in its proposal"),
        (alarm(wording=proposing(verbs="set")), "`verbs` must be a tuple"),
        (alarm(wording=proposing(targets="alarm")), "`targets` must be a tuple"),
        (alarm(wording=proposing(targets=())), "needs a target"),
        (alarm(wording=replace(ALARM.wording, requests=("wake me",))), "is a pair"),
        (alarm(Routine), "activity has its name"),
        (alarm(Routine, activity="", moment=Moment(ANY_DAY, "08:00")), "needs situations"),
        (alarm(split="proactive"), "Leave `split` out"),
        (alarm(apps="clock"), "`apps` must be a tuple"),
        (fixed(moment=Moment([7], "08:00")), "from 0"),
        (fixed(moment=Moment(4, "08:00")), "list of weekdays"),
        (fixed(moment=Moment(ANY_DAY, "8am")), "'8am' is no time"),
        (alarm(slots=Slot("diet")), "`slots` must be a tuple"),
        (alarm(slots=(Slot("alarm_sond"),)), "Did you mean 'alarm_sound'"),
        (alarm(slots=(Slot("diet"), Slot("diet"))), "two slots"),
        (alarm(slots=(Slot("diet", ("asked",)),)), "Did you mean 'ask'"),
        (fixed(slots=(Slot("diet", ASK),)), "needs a cue"),
        (alarm(activity="brewing"), "Unknown activity"),
        (fixed(slots=(Slot("back_on"),)), "isn't lasting"),
        (alarm(name=ALARM.name), "already registered"),
        (type("Bare", (Template,), {}), "Bare needs: allowed, check, solve"),
        (Proposal, "no app, fact, activity"),
        (FACTS["diet"], "already another fact"),
        (replace(TEA, options=("Assam",)), "two options"),
        (replace(TEA, kind="colour"), "Unknown kind"),
        (replace(TEA, kind="contact"), "circle"),
        (replace(TEA, kind="time"), "'Assam' is no time"),
        (replace(TEA, statement="I drink {tea}."), "no other braces"),
        (CATALOG.activities["commute"], "already another activity"),
        (CATALOG.apps[0], "installed already"),
    ],
)
def test_a_mistake_is_refused_when_it_is_added(mistake, told):
    with pytest.raises(InvalidInput, match=told):
        CATALOG.extended(mistake)


@pytest.mark.sweep
@pytest.mark.parametrize("name", CATALOG.lasting)
def test_any_fact_can_be_an_ask_slot(name):
    wording = replace(ALARM.wording, cues={name: Cue("Today is different.", "request")})
    catalog = CATALOG.extended(fixed(slots=(Slot(name, ASK),), wording=wording))
    env = KnowUEnv("personal", screenshots=False, catalog=catalog)
    people = ("grandma", "nurse", "intern", "student", "surgeon")
    persona = next(x for x in people if load_persona(x).facts[name] != FACTS[name].nothing)
    env.reset(options={"task": "my_alarm", "persona": persona, "seed": 0})
    assert env.story.sources == {name: "ask"}
    assert name not in env.story.known_without_asking()


def test_activities_cannot_give_way_to_each_other():
    def giving_way(name, *others):
        return activity(name, When(7, "16:00", "17:00"), gives_way_to=others)(lambda _: iter(()))

    catalog = CATALOG.extended(giving_way("rowing", "sailing"))
    with pytest.raises(InvalidInput, match="since rowing gives way to it"):
        catalog.extended(giving_way("sailing", "rowing"))
    chain = catalog.extended(giving_way("sailing", "diving"))
    with pytest.raises(InvalidInput, match="since sailing gives way to it"):
        chain.extended(giving_way("diving", "rowing"))
    with pytest.raises(InvalidInput, match="since diving gives way to it"):
        CATALOG.extended(giving_way("diving", "diving"))
