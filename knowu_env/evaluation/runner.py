"""Plans a run, plays what is left of it, and keeps each episode as it ends."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from os import PathLike, fspath
from typing import Any

from knowu_env.agents.agent import Agent
from knowu_env.agents.loading import MODEL_AGENTS
from knowu_env.config import MODEL_ROLES, Config
from knowu_env.devices import Device
from knowu_env.errors import InvalidInput, unknown
from knowu_env.evaluation.folder import Run
from knowu_env.evaluation.frames import FRAME_CHOICES, Frames
from knowu_env.evaluation.manifest import manifest_of, users_files
from knowu_env.evaluation.metrics import Row
from knowu_env.evaluation.plan import Selection
from knowu_env.evaluation.publishing import publish
from knowu_env.evaluation.running import Scale, Setup, play_all
from knowu_env.evaluation.writing import claimed
from knowu_env.llm import Model, Role
from knowu_env.spec.episode import SPLITS
from knowu_env.text_files import read_text

OnEpisode = Callable[[Row, int], None]
"""Is told each result as it is saved, and how many episodes were left to play at the start."""


def evaluate(
    agent: str | Agent,
    out: str | PathLike[str],
    *,
    splits: Sequence[str] = SPLITS,
    subset: str = "test",
    tasks: Sequence[str] = (),
    personas: Sequence[str] = (),
    limit: int | None = None,
    repeats: int = 1,
    frames: Frames = "all",
    model: str | Mapping[str, Any] | Model | None = None,
    api_base: str | None = None,
    dialect: str | None = None,
    prompt: str | PathLike[str] | None = None,
    image_size: int | None = None,
    recent_steps: int | None = None,
    cache: str | PathLike[str] | None = None,
    agent_timeout: float = Setup.timeout,
    retry_errors: bool = False,
    workers: int | None = None,
    concurrency: int = 1,
    device: str | Device | Sequence[str | Device] = "embedded",
    ray: str | None = None,
    on_episode: OnEpisode | None = None,
    **env_arguments: Any,
) -> Run:
    """Plays the chosen episodes and saves the run in ``out``. The same call again resumes it.

    ``agent`` is an object with ``act``, or any name that ``knowu eval --agent`` takes. Other
    keywords are those of ``gym.make``. A bad setting leaves nothing behind.
    """
    if frames not in FRAME_CHOICES:
        raise unknown("choice of frames", frames, FRAME_CHOICES)
    for name, number in (("agent_timeout", agent_timeout), ("image_size", image_size)):
        if number is not None and not number > 0:
            raise InvalidInput(f"{name} must be more than 0, not {number}.")
    if api_base and not model:
        raise InvalidInput("An API base needs a model.")
    selection = Selection(
        _many(splits) or SPLITS, subset, _many(tasks), tuple(map(fspath, _many(personas))), limit,
        repeats,
    )  # fmt: skip
    jobs, scale = selection.jobs(), Scale(workers, concurrency, _many(device), ray)
    prompting = {
        "dialect": dialect,
        "prompt": prompt and read_text(prompt),
        "image_size": image_size,
        "recent_steps": recent_steps,
    }
    arguments = {**_senses(agent, env_arguments), **env_arguments, "subset": subset}
    given = {"agent": model} | {role: arguments.get(name) for name, role in MODEL_ROLES.items()}
    models = _models(given, api_base, cache)
    arguments |= {name: models[role] for name, role in MODEL_ROLES.items() if role in models}
    prompting = {name: value for name, value in prompting.items() if value is not None}
    setup = Setup(agent, arguments, frames, agent_timeout, models.get("agent"), prompting)

    with claimed(out, manifest_of(setup, selection, scale, len(jobs))) as writer:
        finished = writer.tidy(drop_errors=retry_errors)
        if left := [job for job in jobs if job.id not in finished]:
            for role, each in models.items():
                each.check(role)
            with closing(play_all(left, setup, scale, users_files(setup, selection))) as plays:
                for played in plays:
                    writer.add(played)
                    if on_episode:
                        on_episode(played.row, len(left))
        writer.tidy(order=(job.id for job in jobs))
        publish(writer.run)
        return writer.run


def _many(given: object) -> tuple[Any, ...]:
    """One name may stand for a list of one."""
    return tuple(given) if isinstance(given, list | tuple) else (given,)


def _senses(agent: str | Agent, env_arguments: Mapping[str, Any]) -> dict[str, bool]:
    """The arguments that a model agent needs to see the screen, unless they are given."""
    needed = {"ui_tree": True} if agent == "llm-text" else {}
    config = Config.of({**needed, **env_arguments})
    if agent in MODEL_AGENTS and not (config.ui_tree or (config.screenshots and not needed)):
        raise InvalidInput(f"The agent {agent!r} needs screenshots or the UI tree to see.")
    return needed


def _models(
    given: Mapping[Any, object], api_base: str | None, cache: str | PathLike[str] | None
) -> dict[Role, Model]:
    models = {role: Model.of(each, role) for role, each in given.items() if each}
    if api_base:
        models["agent"] = replace(models["agent"], api_base=api_base)
    return {
        role: replace(each, cache=each.cache or (fspath(cache) if cache else None))
        for role, each in models.items()
    }
