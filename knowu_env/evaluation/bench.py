"""Measures speed and memory. Times also come in frame copies, which compare across machines."""

import multiprocessing
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import cycle, islice
from time import perf_counter
from typing import Any, NamedTuple, TypeVar

import numpy as np
import psutil

from knowu_env.agents.solver import oracle
from knowu_env.env import KnowUEnv
from knowu_env.people.personas import GROUPS
from knowu_env.tasks import templates_of

T = TypeVar("T")

_UNSEEN = 900_000  # Personas from here on are in no subset, so nothing of theirs is cached.
_FURTHER_ENVS = 8
_MEGABYTE = 1e6


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    frame_copies: float | None = None


def run(episodes: int) -> list[Figure]:
    """Over oracle episodes of every template in turn, at 1080 × 2400, in a process of its own."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(_measure, episodes).result()


def _measure(episodes: int) -> list[Figure]:
    env = KnowUEnv("general")
    copies: list[float] = []
    steps: list[float] = []
    resets: list[float] = []
    for number, task in enumerate(islice(cycle(templates_of("general")), episodes)):
        _timed(partial(env.reset, options=_episode(task, number)), resets)
        for action in oracle(env):
            observation, *_ = _timed(partial(env.step, action), steps)
            _timed(observation["screenshot"].copy, copies)
    copy = float(np.median(copies))

    def timing(name: str, seconds: list[float], percentile: int) -> Figure:
        value = float(np.percentile(seconds, percentile))
        return Figure(name, value * 1000, "ms", value / copy)

    return [
        timing("Frame copy, median", copies, 50),
        timing("Step, median", steps, 50),
        timing("Step, 95th percentile", steps, 95),
        timing("Reset with a new persona, median", resets, 50),
        *_memory(),
    ]


def _episode(task: str, number: int) -> dict[str, Any]:
    persona = f"{GROUPS[number % len(GROUPS)]}:{_UNSEEN + number}"
    return {"task": task, "persona": persona, "seed": number}


def _timed(call: Callable[[], T], seconds: list[float]) -> T:
    start = perf_counter()
    result = call()
    seconds.append(perf_counter() - start)
    return result


def _memory() -> list[Figure]:
    process = psutil.Process()
    one = process.memory_info().rss
    others = [KnowUEnv("general") for _ in range(_FURTHER_ENVS)]
    for seed, env in enumerate(others):
        env.reset(seed=seed)
    further = (process.memory_info().rss - one) / _FURTHER_ENVS
    return [
        Figure("Memory of a process with one env", one / _MEGABYTE, "MB"),
        Figure("Memory for each further env, with its frame", further / _MEGABYTE, "MB"),
    ]
