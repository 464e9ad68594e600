"""What the commands show. Nothing here is read as markup, since much of it is an agent's text."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from sys import maxsize
from textwrap import shorten

from rich import box, progress
from rich.console import Console, JustifyMethod
from rich.table import Column, Table

from knowu_env.errors import WARNINGS
from knowu_env.evaluation import Run, caveats, tables
from knowu_env.evaluation.metrics import Row
from knowu_env.evaluation.runner import OnEpisode

_EXCEPTIONS_SHOWN = 3


def say(text: str = "", style: str | None = None) -> None:
    _console().print(text, style=style, soft_wrap=True)


def warn(text: str) -> None:
    _console(stderr=True).print(text, style="yellow", soft_wrap=True)


class _Warnings(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self._warn_once = cache(warn)

    def emit(self, record: logging.LogRecord) -> None:
        self._warn_once(f"Warning: {record.getMessage()}")


@contextmanager
def warnings_shown() -> Iterator[None]:
    WARNINGS.addHandler(handler := _Warnings())
    try:
        yield
    finally:
        WARNINGS.removeHandler(handler)


def print_table(
    headings: Sequence[str], rows: Iterable[Sequence[str]], justify: JustifyMethod = "left"
) -> None:
    first, *others = headings
    columns = (Column(heading, justify=justify, overflow="fold") for heading in others)
    table = Table(Column(first, no_wrap=True), *columns, box=box.ROUNDED, border_style="dim")
    for row in rows:
        table.add_row(*row)
    console = _console()
    unbroken = console.measure(table, options=console.options.update_width(maxsize)).minimum
    if unbroken > console.width:
        table.padding = 0
    console.print(table)


def print_tables(shown: Iterable[tables.Table], intervals_in: Sequence[str] = ()) -> None:
    """To fit a terminal, only the rows and columns that are named show their intervals."""

    def text(cell: tables.Cell, *headings: str) -> str:
        in_full = not cell.measure or any(each in intervals_in for each in headings)
        return cell.in_full if in_full else cell.text

    for table in shown:
        rows = [
            [label, *map(text, cells, table.columns, [label] * len(cells))]
            for label, cells in table.rows.items()
        ]
        print_table([table.title, *table.columns], rows, justify="right")


def print_run(run: Run) -> None:
    summary = run.summary
    if alarm := caveats.alarm(summary):
        say(alarm, "bold red")
    episodes = tables.counted(summary["episodes"], "episode")
    say(f"{tables.title_of(run.manifest)}: {episodes}", "bold")
    print_tables(tables.headline_tables(summary), intervals_in=["Success", "value"])
    for caveat in caveats.notes_on(run.manifest, summary):
        say(caveat, "yellow")
    say(
        caveats.carry_over(run.manifest),
        "yellow" if caveats.can_carry_over(run.manifest) else "dim",
    )
    say(f"Report: {run.report.absolute()}")


@contextmanager
def progress_bar(label: str) -> Iterator[OnEpisode]:
    """The first few exceptions are shown at once: a wrong key shouldn't take a whole run to see."""
    console = _console(stderr=True)
    bar = progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        console=console,
        transient=True,
        redirect_stdout=False,
        disable=not console.is_terminal,
    )
    task = bar.add_task(label, total=None)
    shown: set[str] = set()

    def advance(row: Row, total: int) -> None:
        bar.update(task, total=total, advance=1)
        if row["exception"] and row["exception"] not in shown and len(shown) < _EXCEPTIONS_SHOWN:
            shown.add(row["exception"])
            console.print(f"{row['id']}: {shorten(row['exception'], 400)}", style="yellow")

    with bar:
        yield advance


def _console(stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)
