"""Several rollouts of one episode, for methods that compare a rollout with its siblings."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from typing import Any, cast

import gymnasium as gym
import numpy as np
from numpy.typing import NDArray

from knowu_env.env import KnowUEnv
from knowu_env.errors import InvalidInput
from knowu_env.rl.wrappers import Wrapper
from knowu_env.scoring import Result

Env = gym.Env[Any, Any]


class Group:
    """The episode is built once and forked. ``env`` may be inside the wrappers of this package."""

    envs: list[Env]
    observations: list[Any]
    """A finished rollout keeps its last."""
    results: list[Result | None]
    rewards: NDArray[np.float64]

    def __init__(self, env: Env, size: int) -> None:
        if size < 1:
            raise InvalidInput(f"A group needs at least one rollout, not {size}.")
        self._env, self._size = env, size
        self.results = []

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> list[Any]:
        first, _ = self._env.reset(seed=seed, options=options)
        self.envs = [fork(self._env) for _ in range(self._size)]
        self.observations = [deepcopy(first) for _ in self.envs]
        self.results, self.rewards = [None] * self._size, np.zeros(self._size)
        return list(self.observations)

    @property
    def running(self) -> list[int]:
        """The rollouts that need an action."""
        return [at for at, result in enumerate(self.results) if result is None]

    def step(self, actions: Sequence[Any]) -> list[Any]:
        """Takes an action for every rollout, and ignores those of the finished ones."""
        if len(actions) != len(self.results):
            raise InvalidInput(f"{len(self.results)} rollouts can't take {len(actions)} actions.")
        for at in self.running:
            self.observations[at], reward, _, _, info = self.envs[at].step(actions[at])
            self.rewards[at] += float(reward)
            self.results[at] = info.get("result")
        return list(self.observations)

    def play(self, policy: Callable[[int, Any], Any]) -> None:
        """To the end. ``policy`` is given a rollout's position and its observation."""
        while running := self.running:
            self.step(
                [policy(at, x) if at in running else None for at, x in enumerate(self.observations)]
            )

    @property
    def mask(self) -> NDArray[np.bool_]:
        """Which rollouts have been scored. One that ended in an ``error`` hasn't."""
        return np.array([each is not None and not each["error"] for each in self.results])

    @property
    def advantages(self) -> NDArray[np.float64]:
        """Each reward less the mean of the scored ones. The others get zero."""
        mask = self.mask
        return np.where(mask, self.rewards - (self.rewards[mask].mean() if mask.any() else 0), 0.0)


def fork(env: Env) -> Env:
    """With this package's wrappers around it. Those of ``gym.make`` only check, and are dropped."""
    if isinstance(env, Wrapper):
        return env.around(fork(env.env))
    if isinstance(env, gym.wrappers.OrderEnforcing | gym.wrappers.PassiveEnvChecker):
        return fork(env.env)
    if isinstance(env, gym.Wrapper):
        raise InvalidInput(
            f"{type(env).__name__} can't be forked. Wrap each of group.envs instead."
        )
    return cast(KnowUEnv, env).fork()
