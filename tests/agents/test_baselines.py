import sys

import pytest

from knowu_env.actions import DEFINITIONS, parse_action
from knowu_env.agents.loading import load_agent
from knowu_env.env import KnowUEnv
from knowu_env.errors import InvalidInput
from knowu_env.llm import Model

OWN_AGENTS = """
from __future__ import annotations
from dataclasses import dataclass
from own_neighbour import WORD

@dataclass
class Mine:
    word: str = WORD

    def act(self, observation):
        return self.word

class Inert: ...

class Fragile(Mine):
    def __init__(self):
        raise OSError("no weights")
"""


def started(seed=0):
    env = KnowUEnv("personal", screenshots=False)
    env.reset(options={"task": "order_lunch", "persona": "grandma", "seed": seed})
    return env


def random_actions(seed, repeat):
    agent = load_agent("random")(started(seed), repeat)
    return [agent.act({}) for _ in range(200)]


@pytest.fixture
def own_files(tmp_path, monkeypatch):
    (tmp_path / "own_agents.py").write_text(OWN_AGENTS)
    (tmp_path / "own_neighbour.py").write_text("WORD = 'hello'")
    (tmp_path / "broken.py").write_text("import os\nimport absent_package")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])


@pytest.mark.parametrize(("name", "succeeds"), [("oracle", True), ("idle", False)])
def test_the_oracle_succeeds_and_idle_does_not(name, succeeds):
    env, info = started(), {}
    agent = load_agent(name)(env, 0)
    while not info:
        *_, info = env.step(agent.act({}))
    assert info["result"]["success"] is succeeds
    assert (info["result"]["steps"] > 1) is succeeds


def test_random_is_seeded_by_the_episode_and_the_repeat():
    assert random_actions(0, 0) == random_actions(0, 0)
    assert random_actions(1, 0) != random_actions(0, 0) != random_actions(0, 1)


def test_random_takes_well_formed_actions_of_every_type():
    types = {parse_action(action, (1080, 2400)).type for action in random_actions(0, 0)}
    assert types == set(DEFINITIONS)


@pytest.mark.parametrize("name", ["own_agents.py:Mine", "own_agents:Mine"])
def test_a_users_class_is_made_once_and_without_the_env(own_files, name):
    agents = load_agent(name)
    assert agents(started(), 0) is agents(started(1), 1)
    assert agents(started(), 0).act({}) == "hello"


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("orcale", "Did you mean 'oracle'"),
        ("own_agents.py", "FILE.py:CLASS"),
        ("absent.py:Mine", "There is no file .*absent.py"),
        ("absent_package:Mine", "No module named 'absent_package'$"),
        ("broken.py:Mine", r"No module named 'absent_package' \(.*broken.py, line 2\)"),
        ("own_agents.py:Yours", "no class 'Yours'. Its agents: Mine, Fragile"),
        ("own_agents.py:Inert", r"Inert has no method act\(observation\)"),
        ("own_agents.py:Fragile", r"Fragile\(\) could not be made. OSError: no weights"),
        ("llm", "needs a model"),
    ],
)
def test_an_agent_that_cannot_be_loaded_is_explained(own_files, name, message):
    with pytest.raises(InvalidInput, match=message):
        load_agent(name)


def test_only_llm_takes_a_model():
    with pytest.raises(InvalidInput, match="only for the agents 'llm'"):
        load_agent("idle", model=Model("any"))
