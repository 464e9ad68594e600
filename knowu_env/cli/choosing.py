"""The options by which ``phone``, ``play`` and ``mcp`` choose their one episode."""

from typing import Annotated, Any, cast

from typer import Option

from knowu_env.catalog import default_catalog
from knowu_env.errors import unknown
from knowu_env.spec import Split

SplitOption = Annotated[
    str | None,
    Option(help="general, personal, proactive or relationship. By default, the task's own."),
]
TaskOption = Annotated[str | None, Option(help="See `knowu list tasks`.")]
PersonaOption = Annotated[str | None, Option(help="A name, or a profile's path.")]
SeedOption = Annotated[int | None, Option(min=0, help="Fixes whatever is left open.")]
CaseOption = Annotated[str | None, Option(help="act, stop, silent or near_miss.")]
LanguageOption = Annotated[str, Option(help="en or zh: of all that the agent sees and says.")]
StepsOption = Annotated[int, Option(min=1, help="Then the episode has failed.")]
PortOption = Annotated[int, Option(min=0, max=65535, help="0 picks a free one.")]


def chosen(
    split: str | None, task: str | None, persona: str | None, case: str | None
) -> tuple[Split, dict[str, Any]]:
    """The env's split, and the options for its ``reset``."""
    if task is not None and task not in default_catalog().templates:
        raise unknown("task", task, sorted(default_catalog().templates))
    usual = default_catalog().templates[task].split if task else "proactive" if case else "personal"
    given = {"task": task, "persona": persona, "case": case}
    options = {name: value for name, value in given.items() if value is not None}
    return cast(Split, split or usual), options
