"""``knowu play``."""

import webbrowser
from contextlib import closing, suppress
from threading import Event
from typing import Annotated, cast

from typer import Option

from knowu_env.cli.printing import say
from knowu_env.errors import unknown
from knowu_env.spec import Split
from knowu_env.tasks import TEMPLATES


def play(
    split: Annotated[
        str | None, Option(help="general, personal or proactive. By default, the task's own.")
    ] = None,
    task: Annotated[str | None, Option(help="See `knowu list tasks`.")] = None,
    persona: Annotated[str | None, Option(help="A name, or a profile's path.")] = None,
    seed: Annotated[int | None, Option(min=0, help="Fixes whatever is left open.")] = None,
    case: Annotated[str | None, Option(help="act, stop, silent or near_miss.")] = None,
    port: Annotated[int, Option(min=0, max=65535, help="0 picks a free one.")] = 0,
    no_browser: Annotated[bool, Option("--no-browser", help="Only print the address.")] = False,
) -> None:
    """Play an episode yourself, in a browser."""
    from knowu_env.serve.play import PlayServer

    if task is not None and task not in TEMPLATES:
        raise unknown("task", task, sorted(TEMPLATES))
    usual = TEMPLATES[task].split if task else "proactive" if case else "personal"
    given = {"task": task, "persona": persona, "case": case}
    options = {name: value for name, value in given.items() if value is not None}
    server = PlayServer(cast(Split, split or usual), options, seed, port)
    with closing(server), suppress(KeyboardInterrupt):
        say(f"Playing at {server.address} (Ctrl+C stops it)")
        if not no_browser:
            webbrowser.open(server.address)
        Event().wait()
