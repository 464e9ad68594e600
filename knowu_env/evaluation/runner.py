"""Plans a run, plays it, and keeps each episode as it ends."""

from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from contextlib import closing
from itertools import chain, groupby
from os import PathLike
from typing import Any

from knowu_env.agents.agent import Agent
from knowu_env.agents.baselines import AgentSource
from knowu_env.agents.loading import load_agent, name_of
from knowu_env.env import KnowUEnv
from knowu_env.errors import InvalidInput, unknown
from knowu_env.evaluation.folder import SUMMARY, Run, as_json
from knowu_env.evaluation.frames import FRAME_CHOICES, Frames
from knowu_env.evaluation.manifest import agent_settings, episode_settings, versions
from knowu_env.evaluation.metrics import Row
from knowu_env.evaluation.plan import Job, Selection
from knowu_env.evaluation.playing import Played, play
from knowu_env.evaluation.report import write_report
from knowu_env.evaluation.summary import summarize
from knowu_env.spec.episode import SPLITS

OnEpisode = Callable[[Row, int], None]
"""Is told each result as it is saved, and how many episodes the run has in all."""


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
    model: str | None = None,
    api_base: str | None = None,
    on_episode: OnEpisode | None = None,
    **env_arguments: Any,
) -> Run:
    """Plays the chosen episodes and saves the run in ``out``, which must not hold one.

    ``agent`` is an object with ``act``, or any name that ``knowu eval --agent`` takes. Other
    keywords are those of ``gym.make``. Nothing is written until every setting has been checked.
    """
    if frames not in FRAME_CHOICES:
        raise unknown("choice of frames", frames, FRAME_CHOICES)
    selection = Selection(
        _names(splits) or SPLITS, subset, _names(tasks), _names(personas), limit, repeats
    )
    jobs = selection.jobs()
    settings = agent_settings(name_of(agent), model, api_base)
    settings |= {"frames": frames, **episode_settings(selection, env_arguments)}
    if agent == "llm" and not (settings["env"]["screenshots"] or settings["env"]["ui_tree"]):
        raise InvalidInput("The agent 'llm' needs screenshots or the UI tree to see the screen.")
    Run.require_free(out)
    agents = load_agent(agent, model, api_base)
    manifest = {"versions": versions(), "settings": settings, "episodes": len(jobs)}

    with closing(_play_in_turn(jobs, agents, frames, env_arguments | {"subset": subset})) as plays:
        # The folder waits for the first episode, so a device that won't start leaves none behind.
        first = next(plays)
        run = Run.create(out, manifest)
        for played in chain([first], plays):
            run.add(played)
            if on_episode:
                on_episode(played.row, len(jobs))
    publish(run)
    return run


def publish(run: Run) -> None:
    """Writes the summary and the report afresh from what the run has saved."""
    run.write(SUMMARY, as_json(summarize(run.rows()), indent=2).encode())
    write_report(run)


def _names(given: Sequence[str]) -> tuple[str, ...]:
    return (given,) if isinstance(given, str) else tuple(given)


def _play_in_turn(
    jobs: Iterable[Job], agents: AgentSource, frames: Frames, env_arguments: Mapping[str, Any]
) -> Generator[Played, None, None]:
    for split, of_split in groupby(jobs, lambda job: job.episode.split):
        with KnowUEnv(split, **env_arguments) as env:
            for job in of_split:
                yield play(env, agents, job, frames)
