import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

import knowu_env
from knowu_env.evaluation import Run, bench
from tests.support.model_server import failure


def test_eval_prints_the_table_and_report_prints_it_again(knowu):
    printed = knowu(
        "eval --agent oracle --out run --split personal --split general --task order_lunch "
        "--persona young:321 --repeats 2 --max-steps 40 --log-noise 0.1 --ui-tree --frames none "
        "--no-screenshots --subset val"
    ).out
    assert re.search(r"Success(\W+100.0%[^│]*){2}", printed)
    assert f"Report: {Path('run/report.html').absolute()}" in printed
    settings = Run("run").manifest["settings"]
    assert (settings["subset"], settings["frames"]) == ("val", "none")
    assert {"max_steps": 40, "log_noise": 0.1, "ui_tree": True}.items() <= settings["env"].items()
    assert [row["persona"] for row in Run("run").rows()] == ["young:321"] * 4
    Path("run/summary.json").unlink()
    assert knowu("report run").out == printed


def test_each_roles_key_reaches_its_model_and_no_file(knowu, server, monkeypatch):
    for role in ("", "USER_", "JUDGE_"):
        monkeypatch.setenv(f"KNOWU_{role}API_KEY", f"secret-{role}key")
    server.script('{"type": "wait"}', failure(401, "[/bold] dislikes secret-key"))
    base = server.api_base.replace("//", "//me:secret-word@")
    printed = knowu(
        "eval --agent llm --model openai/any --out run --split general --limit 1 --cache cache "
        f"--api-base {server.api_base} --user-model openai/u --user-api-base {server.api_base} "
        f"--judge-model openai/j --judge-api-base {base}"
    )
    run = Run("run")
    keys = [each.authorization for each in server.greetings[:2]]
    assert keys == ["Bearer secret-key", "Bearer secret-USER_key"]
    assert run.manifest["settings"]["env"]["judge_model"]["api_base"] == server.api_base
    assert run.manifest["prompts"].keys() == {"agent", "user", "judge"}
    assert run.trajectory(next(run.rows())["id"])["steps"][0]["output"] == '{"type": "wait"}'
    assert "0 (+ 1 error)" in printed.out and "[/bold] dislikes [key]" in printed.err
    assert len(list(Path("cache").rglob("*.json"))) == 1
    assert not [file for file in Path().rglob("*.*") if b"secret-" in file.read_bytes()]


def test_a_model_that_fails_its_check_leaves_no_run(knowu, server):
    server.greeting = failure(404, "No such model")
    line = f"eval --agent llm --model openai/any --api-base {server.api_base} --out run"
    assert "No such model" in knowu(line, status=2).err
    assert not Path("run").exists()


def test_baselines_writes_its_table(knowu):
    knowu("baselines --limit 1")
    table = Path("runs/baselines/baselines.md").read_text(encoding="utf-8")
    assert "| oracle | 100.0% | 100.0% | 1.00 | 100.0% |" in table
    assert "| always-ask | – | – | – | 0.0% | 100.0% | 100.0% | 0.0% |" in table


def test_the_demo_can_be_run_again(knowu):
    Path("runs/demo-1").mkdir(parents=True)
    printed = knowu("demo").out
    assert re.search(r" (\w+): .+\n +agent: .+\n +\1: .+", printed)
    assert re.findall(r"Set success\W+([\d.]+)%", printed) == ["0.0", "100.0"]
    assert re.search(r"Success(\W+100.0%[^│]*){3}", printed)
    assert printed.endswith(f"Report: {Run('runs/demo-2/oracle').report.absolute()}\n")


@pytest.mark.parametrize(
    ("what", "name"), [("tasks", "order_lunch"), ("personas", "grandma"), ("apps", "Tuantuan")]
)
def test_list_prints_a_table_or_json(knowu, what, name):
    assert name in knowu(f"list {what}").out
    assert name in [entry["name"] for entry in json.loads(knowu(f"list {what} --json").out)]


def test_bench_prints_its_figures(knowu, monkeypatch):
    def figures(episodes, soak):
        return [bench.Figure("Step", episodes, "ms", 4.0), bench.Figure("Memory", 90, "MB")]

    monkeypatch.setattr(bench, "run", figures)
    assert re.search(r"Step\W+124.00 ms\W+4.0\W+Memory\W+90.00 MB", knowu("bench").out)


def test_version(knowu):
    assert knowu_env.__version__ in knowu("--version").out


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("eval --agent [red]nobody --out run", "Unknown agent '[red]nobody'"),
        ("eval --agent idle --out run --log-noise 2", "log_noise=2.0 won't do"),
        ("eval --agent idle --out file/run --limit 1", "Can't use file/run"),
        ("report .", "not a run folder"),
        ("list things", "Valid: tasks, personas, apps"),
    ],
)
def test_a_mistake_is_one_line_and_status_2(knowu, line, message):
    Path("file").touch()
    printed = knowu(line, status=2)
    assert message in printed.err
    assert (printed.out, printed.err.count("\n")) == ("", 1)


def test_help_does_not_import_litellm():
    program = "from knowu_env.cli import main; main()"
    command = [sys.executable, "-X", "importtime", "-c", program, "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "demo" in done.stdout
    assert "typer" in done.stderr and "litellm" not in done.stderr
