"""Plays one episode. It touches no file and gives plain data, so it can run in any process."""

import sqlite3
import traceback
from collections.abc import Generator
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from knowu_env.actions import Action, ActionRefused, parse_action
from knowu_env.agents.agent import Agent
from knowu_env.agents.baselines import AgentSource
from knowu_env.agents.loading import NEEDS_A_FACTORY
from knowu_env.devices import EmbeddedDevice
from knowu_env.env import KnowUEnv, Observation, Step
from knowu_env.errors import DeviceError, InvalidInput
from knowu_env.evaluation.frames import Frames, encode_frame
from knowu_env.evaluation.moments import Part, as_one_run
from knowu_env.evaluation.narration import touched
from knowu_env.evaluation.plan import Job
from knowu_env.evaluation.storable import clipped, storable
from knowu_env.llm import Reply, metered
from knowu_env.llm.faults import is_providers_fault
from knowu_env.llm.secrets import without_keys
from knowu_env.phone.scene import Scene
from knowu_env.relationship import result_of_all
from knowu_env.scoring import Result, Verdict, result_of

_RUNNER = str(Path(__file__).parent)
_OF_A_REPLY = ("reasoning", "finish_reason", "input_tokens", "cached_tokens", "output_tokens")


@dataclass(frozen=True)
class Played:
    row: dict[str, Any]
    """The episode's line in ``results.jsonl``."""
    trajectory: dict[str, Any]
    frames: dict[str, bytes]


Taken = dict[str, Any] | None
"""An action as the env read it, or None for a malformed one."""

Playing = Generator[Taken, None, Played]
"""Gives each action as it is taken, so that what a worker did is known even if it dies."""


def played_out(episode: Playing) -> Played:
    while True:
        try:
            next(episode)
        except StopIteration as end:
            played: Played = end.value
            return played


def playing(
    env: KnowUEnv, agents: AgentSource, job: Job, frames: Frames, frame_size: int
) -> Playing:
    """``env`` is a mixed one, or that of relationships."""
    recorder = _Recorder(env, frames, frame_size)
    with metered(job.repeat) as usage:
        try:
            first, _ = env.reset(options={"split": job.episode.split, **job.episode.options()})
        except DeviceError as fault:
            result = recorder.never_began(fault)
        else:
            result = yield from recorder.follow(agents(env, job.repeat), first)
    episode = {
        "id": job.id,
        **asdict(job.episode),
        "repeat": job.repeat,
        "group": env.story.profile.group,
    }
    ending = {"exception": recorder.exception, "usage": usage}
    if job.episode.is_a_relationship:
        row, trajectory = as_one_run(episode, result, recorder.parts)
        return Played(row | ending, trajectory, recorder.images)
    ((about, trajectory),) = recorder.parts
    cases = list(env.story.template.cases) if job.episode.case else None
    row = {**episode, **about, "set_cases": cases, "reward": recorder.reward, **result, **ending}
    return Played(row, {"id": job.id, **trajectory}, recorder.images)


@dataclass
class _Recorder:
    env: KnowUEnv
    frames: Frames
    frame_size: int
    parts: list[Part] = field(default_factory=list)
    """The episode, or each moment that has begun."""
    images: dict[str, bytes] = field(default_factory=dict)
    reward: float = 0.0
    exception: str | None = None
    _kept: tuple[Scene | None, str | None] = None, None
    """The embedded phone's scene when a frame was last kept, and that frame."""

    def follow(self, agent: Agent, observation: Observation) -> Generator[Taken, None, Result]:
        """Lets the agent play to the end."""
        trajectory, is_first = self._begin(observation), True
        while True:
            # The frame comes first, because an agent may draw on its screenshot.
            frame = self._keep_latest(observation) if self.frames == "all" else None
            before = observation
            try:
                if is_first and hasattr(agent, "reset"):
                    agent.reset()
                action, is_first = agent.act(dict(observation)), False
                said = self._describe(action, agent)
            except KeyboardInterrupt:
                raise
            except BaseException as error:  # Such as SystemExit, or asyncio's CancelledError.
                observation, self.reward, _, _, info = self._abandon(error, trajectory)
                has_moved_on = "moment" in info
            else:
                yield said["parsed"]
                observation, self.reward, _, _, info = self.env.step(action)
                has_moved_on = "moment" in info and "result" not in info
                answer = {"reply": observation["user_reply"], "feedback": observation["feedback"]}
                answer = dict.fromkeys(answer, "") if has_moved_on else answer
                trajectory["steps"].append({"frame": frame, **said, **answer})
            if info and self.frames != "none":
                trajectory["last_frame"] = (
                    (frame or self.keep_frame(before))
                    if has_moved_on
                    else self._keep_latest(observation)
                )
            if "result" in info:
                result: Result = info["result"]
                return result
            if has_moved_on:
                trajectory = self._begin(observation)

    def never_began(self, fault: DeviceError) -> Result:
        """Of an episode that the device could not show. The next may fare better."""
        env, self.exception = self.env, clipped(str(fault))
        error = {"source": "device", "message": self.exception}
        self._begin({"instruction": env.story.instruction, "activity_log": ""})
        if env.story.standing:
            return result_of_all([], error, env.story.suite_version)
        return result_of(Verdict(env.story, env.world, (), "fault"), error)

    def _begin(self, first: Observation) -> dict[str, Any]:
        story = self.env.story
        about = {
            "difficulty": story.difficulty,
            "apps": list(story.template.apps),
            "template": "unseen" if story.template.held_out else "seen",
        }
        trajectory = {
            "screen_size": list(self.env.config.screen_size),
            "instruction": first["instruction"],
            "activity_log": first["activity_log"],
            **({"opening": first["user_reply"]} if "moment" in first else {}),
            "steps": [],
            "last_frame": None,
            "traceback": None,
        }
        self.parts.append(Part(about, trajectory))
        return trajectory

    def _keep_latest(self, observation: Observation) -> str | None:
        """A question or a ``finish`` leaves the scene as it was, so it isn't encoded again."""
        device = self.env.device
        scene = device.phone.scene if isinstance(device, EmbeddedDevice) else None
        if scene is None or scene is not self._kept[0]:
            self._kept = scene, self.keep_frame(observation)
        return self._kept[1]

    def keep_frame(self, observation: Observation) -> str | None:
        if "screenshot" not in observation:
            return None
        name, self.images[name] = encode_frame(observation["screenshot"], self.frame_size)
        return name

    def _describe(self, action: object, agent: Agent) -> dict[str, Any]:
        parsed = target = None
        with suppress(ActionRefused):
            read = parse_action(action, self.env.config.screen_size)
            parsed, target = read.as_dict(), self._target(read)
        output, reply = (getattr(agent, name, None) for name in ("last_output", "last_reply"))
        said = {"output": storable(output), "action": storable(action), "parsed": parsed}
        if target:
            said["target"] = clipped(target)
        if isinstance(reply, Reply):
            said |= {name: storable(getattr(reply, name)) for name in _OF_A_REPLY}
        return said

    def _target(self, action: Action) -> str | None:
        """A real device takes seconds to list its elements, so it isn't asked."""
        device = self.env.device
        if action.x is None or not isinstance(device, EmbeddedDevice):
            return None
        return touched(device.windows(), action)

    def _abandon(self, error: BaseException, trajectory: dict[str, Any]) -> Step:
        self.exception = clipped("".join(traceback.format_exception_only(error)).strip())
        if isinstance(error, sqlite3.ProgrammingError) and "same thread" in str(error):
            raise InvalidInput(f"The agent's database is tied to another thread. {NEEDS_A_FACTORY}")
        if is_providers_fault(error):
            self.exception = without_keys(self.exception)
            message = clipped(without_keys(str(error)))
            return self.env.abandon({"source": "model", "message": message})
        if isinstance(error, DeviceError):  # The oracle looks at the device for itself.
            return self.env.abandon({"source": "device", "message": clipped(str(error))})
        trajectory["traceback"] = clipped(_agents_part_of(error))
        return self.env.abandon()


def _agents_part_of(error: BaseException) -> str:
    """The traceback without the runner's frames, which differ with how a run is spread out."""
    trace = traceback.TracebackException.from_exception(error)
    ours = [at for at, frame in enumerate(trace.stack) if frame.filename.startswith(_RUNNER)]
    del trace.stack[: ours[-1] + 1]
    return "".join(trace.format())
