"""One env and one agent, which play episodes in turn."""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from knowu_env.agents.agent import Agent
from knowu_env.agents.baselines import BASELINES, AgentSource
from knowu_env.agents.loading import load_agent
from knowu_env.devices import Device
from knowu_env.env import KnowUEnv
from knowu_env.evaluation.frames import Frames
from knowu_env.evaluation.plan import Job
from knowu_env.evaluation.playing import Played, play
from knowu_env.evaluation.running.watchdog import Runner, Watched
from knowu_env.llm import Model


@dataclass(frozen=True)
class Setup:
    """All that it takes to play a run's episodes anywhere."""

    agent: str | Agent
    env_arguments: Mapping[str, Any]
    frames: Frames = "all"
    timeout: float = 600
    model: Model | None = None
    prompting: Mapping[str, Any] = field(default_factory=dict)

    def load_agent(self, own_copy: bool = False) -> AgentSource:
        agent = deepcopy(self.agent) if own_copy else self.agent
        return load_agent(agent, self.model, **self.prompting)


class Lane:
    def __init__(
        self, setup: Setup, device: str | Device = "embedded", shares_agent: bool = False
    ) -> None:
        """``shares_agent`` says that another lane in this process has the agent's object."""
        self._setup, self._shares_agent = setup, shares_agent
        self._load_agent()
        self._env = KnowUEnv("general", device, **setup.env_arguments)

    def play(self, job: Job) -> Played:
        # One env for all splits, since a device can belong to only one.
        self._env.split = job.episode.split
        if self._setup.agent in list(BASELINES):
            return play(self._env, self._agents, job, self._setup.frames)
        agent = Watched(self._agents(self._env, job.repeat), self._runner, self._setup.timeout)
        played = play(self._env, lambda env, repeat: agent, job, self._setup.frames)
        if agent.hung:
            self._runner.close()
            self._load_agent()
        return played

    def close(self) -> None:
        self._runner.close()
        self._env.close()

    def _load_agent(self) -> None:
        self._runner = Runner()
        self._agents = self._runner.submit(
            lambda: self._setup.load_agent(self._shares_agent)
        ).result()
