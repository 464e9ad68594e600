"""An env's running episode, played by commands instead of by calls to ``step``."""

import threading
from collections.abc import Callable
from typing import Any, cast

from knowu_env.actions import Action
from knowu_env.devices import Device
from knowu_env.env import KnowUEnv, Observation
from knowu_env.scoring import Result

_LAST_REPLY_TIMEOUT = 5


class Forbidden(Exception):
    """The episode doesn't allow it."""


class Episode:
    """Commands are given only what an agent would observe."""

    def __init__(self, env: KnowUEnv, observation: Observation) -> None:
        self.observation = self.first = observation
        """The second is that with which the episode, or its present moment, began."""
        self.on_next_moment: Callable[[], None] | None = None
        self.steps, self._reward = 0, 0.0
        self._outcome: tuple[float, Result] | None = None
        self._env, self.language = env, env.config.language
        self._ended = threading.Event()

    @property
    def goes_well(self) -> bool:
        """Whether it is running, and its last step wasn't refused."""
        return not (self._outcome or self.observation["feedback"])

    def step(self, action: dict[str, Any]) -> Observation:
        if self._outcome:
            raise Forbidden("The episode has ended.")
        self.observation, reward, _, _, info = self._env.step(action)
        self.steps, self._reward = self.steps + 1, round(self._reward + reward, 6)
        if "moment" in info and "result" not in info:
            self.first = self.observation
            if self.on_next_moment:
                self.on_next_moment()
        if "result" in info:
            self._outcome = self._reward, info["result"]
            self._ended_by = threading.current_thread()
            self._ended.set()
        return self.observation

    def spend_step(self, work: Callable[[], None]) -> None:
        """A change that no action spells, made inside a step so that it is scored like any."""
        device = self._env.device
        self._env.device = cast(Device, _Errand(device, work))
        try:
            self.step({"type": "wait"})
        finally:
            self._env.device = device

    def outcome(self) -> tuple[float, Result]:
        if self._outcome is None:
            _, reward, _, _, info = self._env.abandon()
            self._outcome = round(self._reward + reward, 6), info["result"]
        return self._outcome

    def wait(self) -> None:
        self._ended.wait()
        if self._ended_by is not threading.current_thread():
            self._ended_by.join(_LAST_REPLY_TIMEOUT)


class _Errand:
    """The same device, but for one step it does some work whatever the action."""

    def __init__(self, device: Device, work: Callable[[], None]) -> None:
        self._device, self._work = device, work

    def perform(self, action: Action) -> None:
        self._work()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._device, name)
