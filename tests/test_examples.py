import json
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from knowu_env.cli import app
from knowu_env.evaluation import Run

EXAMPLES = Path(__file__).parents[1] / "examples"


@pytest.fixture
def run(tmp_path):
    """Runs an example as a script in an empty folder, and gives the lines that it printed."""

    def printed(name):
        command = [sys.executable, EXAMPLES / name]
        return subprocess.check_output(command, cwd=tmp_path, text=True).splitlines()

    return printed


def test_the_gym_loop_talks_to_the_user_and_passes(run):
    lines = run("gym_loop.py")
    assert lines[0].startswith("Request: ")
    asked = next(at for at, line in enumerate(lines) if "'ask_user'" in line)
    assert lines[asked + 1].startswith("User: ")
    assert lines[-1] == "Success: True, reward: 1.00"


def test_the_custom_agent_passes_a_matched_set(run):
    assert run("custom_agent.py") == [
        "act: success True, steps 4",
        "silent: success True, steps 1",
        "near_miss: success True, steps 4",
    ]


@pytest.mark.sweep
def test_the_batch_compares_two_agents_and_saves_their_reports(run, tmp_path):
    assert run("batch.py") == [
        "idle: 0% of 3 matched sets. See runs/batch/idle/report.html",
        "  researcher, act: false_passivity",
        "  grandma, act: false_passivity",
        "  senior:17, act: false_passivity",
        "battery: 67% of 3 matched sets. See runs/batch/battery/report.html",
        "  senior:17, act: false_passivity",
    ]
    assert (tmp_path / "runs/batch/battery/report.html").is_file()


def test_the_command_takes_the_custom_agent(tmp_path):
    agent = f"{EXAMPLES / 'custom_agent.py'}:BatteryAgent"
    episodes = ["--split", "proactive", "--task", "low_battery", "--persona", "student"]
    app(["eval", "--agent", agent, *episodes, "--out", str(tmp_path)], standalone_mode=False)
    assert Run(tmp_path).summary["set_success"].items() >= {"value": 1, "count": 1}.items()


def test_a_task_from_outside_the_package_runs_by_itself(run):
    assert run("own_task.py")[-1] == "Success: True"


@pytest.mark.sweep
def test_the_command_loads_a_task_from_outside(tmp_path):
    load = ["--load", EXAMPLES / "own_task.py"]
    chosen = ["--task", "water_plant", "--no-screenshots", "--out", tmp_path]
    knowu = Path(sys.executable).with_name("knowu")
    subprocess.run([knowu, *load, "eval", "--agent", "oracle", *chosen], check=True)
    splits = Run(tmp_path).summary["splits"]
    assert splits["personal"]["success"].items() >= {"value": 1, "count": 12}.items()


@pytest.mark.sweep
def test_the_policy_trains_and_is_plotted(tmp_path):
    subprocess.run([sys.executable, EXAMPLES / "train_policy.py", tmp_path, "130"], check=True)
    curves = json.loads((tmp_path / "learning.json").read_text())
    assert curves['history="own"']["130"] > curves['history="own"']["0"]
    assert curves['history="none"']["130"] == 0
    assert len(ElementTree.parse(tmp_path / "learning.svg").findall("{*}polyline")) == 2


@pytest.mark.sweep
@pytest.mark.parametrize(
    "file", ["examples/own_task.py", "tests/compatibility/format1/own_task.py"]
)
def test_the_command_checks_a_file_of_templates(file):
    command = [Path(sys.executable).with_name("knowu"), "check", EXAMPLES.parent / file]
    assert "water_plant" in subprocess.check_output(command, text=True)


@pytest.mark.sweep
def test_the_command_says_which_rule_a_template_breaks(tmp_path):
    source = (EXAMPLES / "own_task.py").read_text(encoding="utf-8")
    (tmp_path / "lax.py").write_text(
        source.replace("done.flow)\n", 'outcome.values["water_flow"])\n')
    )
    command = [Path(sys.executable).with_name("knowu"), "check", tmp_path / "lax.py"]
    checked = subprocess.run(command, text=True, capture_output=True, check=False)
    assert checked.returncode and "one wrong slot fails its own check" in checked.stdout
