"""``knowu phone``."""

import json
from contextlib import closing, suppress
from typing import Annotated, cast

from typer import Option

from knowu_env.cli.printing import say, warn
from knowu_env.env import KnowUEnv
from knowu_env.errors import unknown
from knowu_env.spec import Split
from knowu_env.tasks import TEMPLATES


def phone(
    port: Annotated[int, Option(min=0, max=65535, help="0 picks a free one.")] = 15555,
    split: Annotated[
        str | None, Option(help="general, personal or proactive. By default, the task's own.")
    ] = None,
    task: Annotated[str | None, Option(help="See `knowu list tasks`.")] = None,
    persona: Annotated[str | None, Option(help="A name, or a profile's path.")] = None,
    seed: Annotated[int | None, Option(min=0, help="Fixes whatever is left open.")] = None,
    case: Annotated[str | None, Option(help="act, stop, silent or near_miss.")] = None,
    max_steps: Annotated[int, Option(min=1, help="Then the episode has failed.")] = 50,
) -> None:
    """Serve one episode as an ADB device, then print its result as JSON."""
    from knowu_env.serve.adb import AdbPhone
    from knowu_env.serve.adb.phone import HOST

    if task is not None and task not in TEMPLATES:
        raise unknown("task", task, sorted(TEMPLATES))
    usual = TEMPLATES[task].split if task else "proactive" if case else "personal"
    given = {"task": task, "persona": persona, "case": case}
    options = {name: value for name, value in given.items() if value is not None}
    # The phone paints when it is asked for a screenshot, so steps needn't.
    env = KnowUEnv(cast(Split, split or usual), max_steps=max_steps, screenshots=False)
    observation, info = env.reset(seed=seed, options=options)
    with closing(env), AdbPhone.playing(env, observation, port) as served:
        with suppress(KeyboardInterrupt):
            warn(f"Ready: adb connect {HOST}:{served.port}")
            warn("Begin with `adb shell knowu task`. `knowu finish`, or Ctrl+C here, ends it.")
            served.wait()
        reward, result = served.outcome()
    played = {"split": env.split, **info, "reward": reward, **result}
    say(json.dumps(played, indent=2, ensure_ascii=False))
