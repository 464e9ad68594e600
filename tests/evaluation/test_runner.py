import gc
import hashlib
import json
from collections import UserDict

import cv2
import numpy as np
import pytest

from knowu_env.env import KnowUEnv
from knowu_env.errors import InvalidInput, KnowUError
from knowu_env.evaluation import Run, evaluate, publish
from knowu_env.evaluation.frames import encode_frame
from knowu_env.llm import ModelError
from tests.evaluation.scripted import LUNCH, Scripted, contents, play_lunch

SETTINGS = {"type": "open_app", "text": "Settings"}


def test_the_oracle_passes_every_split(tmp_path):
    summary = evaluate("oracle", tmp_path, limit=3, screenshots=False).summary
    assert [split["success"]["value"] for split in summary["splits"].values()] == [1, 1, 1]
    assert summary["set_success"]["value"] == 1
    assert summary["personalization_gap"]["value"] == 0


def test_idle_passes_only_where_silence_is_right(tmp_path):
    summary = evaluate("idle", tmp_path, limit=3, screenshots=False).summary
    assert [summary["splits"][name]["score"]["value"] for name in ("general", "personal")] == [0, 0]
    assert [summary[name]["value"] for name in ("set_success", "act", "silent")] == [0, 0, 1]


def test_the_same_run_gives_the_same_files(tmp_path):
    for name in "ab":
        evaluate("random", tmp_path / name, **LUNCH, repeats=2, max_steps=5)
    assert contents(tmp_path / "a") == contents(tmp_path / "b")


def test_the_folder_holds_the_settings_the_result_and_each_step(tmp_path):
    agent = Scripted({"action_type": "click", "x": 5.5, "y": 900}, {"type": "fly"})
    agent.last_output = "thinking"
    run, row, trajectory = play_lunch(agent, tmp_path, log_noise=0.25, reward_fn=len)
    settings = run.manifest["settings"]
    assert (run.manifest["format"], run.manifest["episodes"]) == (1, 1)
    assert settings["agent"].endswith(":Scripted")
    assert {"log_noise": 0.25, "max_steps": 50, "reward_fn": "len"}.items() <= settings[
        "env"
    ].items()
    assert {"persona": "grandma", "group": "senior", "repeat": 0, "steps": 3}.items() <= row.items()
    assert "lunch" in trajectory["instruction"] and "Tuantuan" in trajectory["activity_log"]
    click, fly, _ = trajectory["steps"]
    assert (click["action"], click["output"]) == (agent.actions[0], "thinking")
    assert click["parsed"] == {"type": "tap", "x": 5, "y": 900}
    assert fly["parsed"] is None and "Unknown type" in fly["feedback"]


def test_each_distinct_frame_is_one_small_jpeg_named_by_its_hash(tmp_path):
    _, _, trajectory = play_lunch(Scripted(SETTINGS), tmp_path, repeats=2)
    named = {step["frame"] for step in trajectory["steps"]} | {trajectory["last_frame"]}
    files = list((tmp_path / "frames").iterdir())
    assert {file.name for file in files} == named and len(named) > 1
    for file in files:
        assert hashlib.sha256(file.read_bytes()).hexdigest().startswith(file.stem)
        assert cv2.imread(str(file)).shape == (800, 360, 3)


def test_each_frame_is_what_the_agent_was_shown_before_it_drew_on_it(tmp_path):
    class Scribbler(Scripted):
        def act(self, observation):
            shown.append(encode_frame(observation["screenshot"])[0])
            observation["screenshot"][:] = 0
            return super().act(observation)

    shown, question = [], {"type": "ask_user", "text": "Which?"}
    agent = Scribbler(question, SETTINGS, {"type": "fly"}, {"type": "home"})
    _, _, trajectory = play_lunch(agent, tmp_path)
    assert [step["frame"] for step in trajectory["steps"]] == shown
    assert trajectory["last_frame"] == shown[-1]


@pytest.mark.parametrize(("own", "during"), [(700, 50_000), (0, 0), (90_000, 90_000)])
def test_the_caller_gets_the_garbage_collectors_pace_back(tmp_path, own, during):
    usual, seen = gc.get_threshold(), []
    gc.set_threshold(own)
    try:
        evaluate(
            "idle", tmp_path, **LUNCH, on_episode=lambda *_: seen.append(gc.get_threshold()[0])
        )
        assert (seen, gc.get_threshold()[0]) == ([during], own)
    finally:
        gc.set_threshold(*usual)


@pytest.mark.parametrize(("frames", "kept"), [("last", 1), ("none", 0)])
def test_fewer_frames_can_be_kept(tmp_path, frames, kept):
    _, _, trajectory = play_lunch(Scripted(SETTINGS), tmp_path, frames=frames)
    assert [step["frame"] for step in trajectory["steps"]] == [None, None]
    assert len(list(tmp_path.glob("frames/*"))) == bool(trajectory["last_frame"]) == kept


def test_any_action_is_stored_as_a_bounded_amount_of_strict_json(tmp_path):
    loop = []
    loop += [loop] * 100
    odd = [
        {"type": "tap", "x": float("nan"), "y": np.int64(3)},
        {"type": "type", "text": "\ud800"},
        {"type": "tap", "x": 10**5000, (1, 2): {3}},
        object(),
        np.zeros((500, 500)),
        {"type": "type", "text": "x" * 2**20},
        {str(number): "x" * 10_000 for number in range(1000)},
        loop,
    ]
    _, row, trajectory = play_lunch(Scripted(*odd), tmp_path, screenshots=False)
    stored = [step["action"] for step in trajectory["steps"]]
    assert row["steps"] == len(odd) + 1
    assert stored[:5] == [
        {"type": "tap", "x": "nan", "y": 3},
        {"type": "type", "text": "\\ud800"},
        {"type": "tap", "x": "<int>", "<tuple>": "<set>"},
        "<object>",
        "<ndarray>",
    ]
    for action in stored:
        assert len(json.dumps(action, allow_nan=False, ensure_ascii=False).encode()) < 33_000


@pytest.mark.parametrize("crash", [ZeroDivisionError("oops"), SystemExit("oops")])
def test_a_crash_fails_its_own_episode_only(tmp_path, crash):
    run, row, trajectory = play_lunch(Scripted(SETTINGS, crash), tmp_path, repeats=2, frames="none")
    assert (row["failure"], row["error"], row["steps"]) == ("agent_error", None, 1)
    assert row["exception"] == f"{type(crash).__name__}: oops"
    assert "scripted.py" in trajectory["traceback"]
    assert run.summary["splits"]["personal"]["success"].items() >= {"value": 0, "count": 2}.items()


def test_an_action_that_raises_when_read_is_the_agents_crash(tmp_path):
    broken = UserDict()
    broken.data = None
    _, row, _ = play_lunch(Scripted(broken), tmp_path, screenshots=False)
    assert row["failure"] == "agent_error"


def test_a_model_fault_is_an_error_and_not_a_failure(tmp_path):
    run, row, _ = play_lunch(Scripted(ModelError("down")), tmp_path, screenshots=False)
    assert row["error"] == {"source": "model", "message": "down"}
    assert (row["success"], row["failure"], row["reward"]) == (None, None, 0)
    assert run.summary["splits"]["personal"]["success"].items() >= {"count": 0, "errors": 1}.items()


def test_an_interrupted_run_keeps_its_finished_episodes(tmp_path):
    def interrupt(row, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        evaluate("idle", tmp_path, **LUNCH, repeats=3, on_episode=interrupt)
    with (tmp_path / "results.jsonl").open("a") as results:
        results.write('{"id": "torn')
    run = Run(tmp_path)
    publish(run)
    assert "unfinished: 1 of 3 episodes" in run.report.read_text(encoding="utf-8")


def test_reading_a_run_replays_nothing(tmp_path, monkeypatch):
    run, _, _ = play_lunch("oracle", tmp_path, frames="last")
    before = contents(tmp_path)
    run.report.unlink()
    monkeypatch.delattr(KnowUEnv, "__init__")
    publish(Run(tmp_path))
    assert contents(tmp_path) == before


def test_other_settings_are_refused_with_the_difference(tmp_path):
    play_lunch("idle", tmp_path)
    before = contents(tmp_path)
    with pytest.raises(
        InvalidInput, match='agent was "idle" and is now "oracle"; max_steps was 50'
    ):
        play_lunch("oracle", tmp_path, max_steps=9)
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("manifest.json", '{"format": 2}', "has format 2"),
        ("manifest.json", "[]", "manifest.json is damaged"),
        ("results.jsonl", "{\n", "line 1, is damaged"),
        ("results.jsonl", '{"id": "../elsewhere"}\n', "line 1, has no valid 'id'"),
    ],
)
def test_a_damaged_run_is_explained(tmp_path, name, content, message):
    play_lunch("idle", tmp_path, screenshots=False)
    (tmp_path / name).write_text(content)
    with pytest.raises(KnowUError, match=message):
        publish(Run(tmp_path))


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"splits": "persnal"}, "Did you mean 'personal'"),
        ({"splits": "proactive", "tasks": "order_lunch"}, "Valid: .*low_battery"),
        ({"personas": ["nobody"]}, "Valid: .*grandma"),
        ({"subset": "dev"}, "Valid: test"),
        ({"limit": 0}, "limit must be at least 1"),
        ({"repeats": 0}, "repeats must be at least 1"),
        ({"frames": "some"}, "Valid: all, last, none"),
        ({"max_step": 3}, "Did you mean 'max_steps'"),
        ({"workers": 0}, "workers must be at least 1"),
        ({"workers": 2, "device": "adb:x"}, "one episode at a time"),
        ({"agent": "nowhere.py:Agent", "workers": 2}, "There is no file"),
        ({"dialect": "seed"}, "only for the agents"),
        ({"agent": "llm", "model": "any", "dialect": "qwen"}, "Valid: generic"),
        ({"user_model": {"modle": "any"}}, "Did you mean 'model'"),
        ({"device": "abacus"}, "Unknown device"),
        ({"agent": "llm", "model": "any", "screenshots": False}, "screenshots or the UI tree"),
    ],
)
def test_a_bad_setting_is_refused_before_anything_is_written(tmp_path, settings, message):
    with pytest.raises(InvalidInput, match=message):
        evaluate(out=tmp_path / "run", **{"agent": "idle"} | settings)
    assert not (tmp_path / "run").exists()
