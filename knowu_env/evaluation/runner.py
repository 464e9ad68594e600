"""Plans a run, plays what is left of it, and keeps each episode as it ends."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from os import PathLike
from typing import Any

from knowu_env.activity import longest_log
from knowu_env.agents.agent import Agent, Factory
from knowu_env.agents.configuration import playing
from knowu_env.config import Config
from knowu_env.devices import Device
from knowu_env.evaluation.folder import Run
from knowu_env.evaluation.frames import Frames
from knowu_env.evaluation.manifest import manifest_of, users_files
from knowu_env.evaluation.metrics import Row
from knowu_env.evaluation.plan import Selection, listed
from knowu_env.evaluation.publishing import publish
from knowu_env.evaluation.running import Scale, Setup, play_all
from knowu_env.evaluation.settings import check_models, setup_of
from knowu_env.evaluation.writing import claimed
from knowu_env.garbage import collecting_rarely
from knowu_env.llm import Model
from knowu_env.spec.episode import SPLITS

OnEpisode = Callable[[Row, int], None]
"""Is told each result as it is saved, and how many episodes were left to play at the start."""


def evaluate(
    agent: str | Agent | Factory,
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
    screenshots_kept: int | None = None,
    memory: str | None = None,
    agent_args: Mapping[str, Any] | None = None,
    fresh_agent: bool = False,
    frame_size: int | None = None,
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

    ``agent`` is an object with ``act``, a class or a function that makes one from ``agent_args``,
    or any name that ``knowu eval --agent`` takes. Other keywords are those of ``gym.make``. A bad
    setting leaves nothing behind.
    """
    selection = Selection.of(splits, tasks, personas, subset=subset, limit=limit, repeats=repeats)
    env_arguments = selection.usual_arguments() | env_arguments
    # Workers get the catalog as it is now, however it was filled.
    catalog = env_arguments["catalog"] = (config := Config.of(env_arguments)).content
    longest_log(config)  # Reads a user's own log here, where its warnings are seen.
    jobs, scale = selection.jobs(catalog), Scale(workers, concurrency, listed(device), ray)
    setup = setup_of(
        agent,
        frames=frames,
        model=model,
        api_base=api_base,
        dialect=dialect,
        prompt=prompt,
        image_size=image_size,
        recent_steps=recent_steps,
        screenshots_kept=screenshots_kept,
        memory=memory,
        agent_args=agent_args,
        fresh_agent=fresh_agent,
        frame_size=frame_size,
        cache=cache,
        agent_timeout=agent_timeout,
        subset=subset,
        **env_arguments,
    )
    with claimed(out, manifest_of(setup, selection, scale, len(jobs))) as writer:
        finished = writer.tidy(drop_errors=retry_errors)
        if left := [job for job in jobs if job.id not in finished]:
            check_models(setup)
            files = users_files(setup, selection)
            plays = play_all(left, setup, scale, files)
            with collecting_rarely(), playing(agent), closing(plays):
                for played in plays:
                    writer.add(played)
                    if on_episode:
                        on_episode(played.row, len(left))
        writer.tidy(order=(job.id for job in jobs))
        publish(writer.run)
        return writer.run
