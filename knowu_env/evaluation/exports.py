"""Tables as Markdown and CSV. No text becomes markup or a formula."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence

from knowu_env.evaluation.metrics import Row
from knowu_env.evaluation.tables import Table

_EPISODE_KEYS = (
    "id", "split", "task", "persona", "seed", "case", "repeat", "group", "difficulty", "success",
    "score", "reward", "steps", "satisfaction", "failure", "exception",
)  # fmt: skip


def as_markdown(tables: Iterable[Table], notes: Iterable[str] = ()) -> bytes:
    blocks = [*map(_escaped, notes), *map(_markdown, tables)]
    return ("\n\n".join(blocks) + "\n").encode(errors="backslashreplace")


def as_csv(tables: Iterable[Table]) -> bytes:
    """One line for each cell, with its figures unrounded."""
    heading = ["table", "row", "column", "text", "value", "low", "high", "count", "errors"]
    lines: list[list[object]] = [[*heading]]
    for table in tables:
        for label, cells in table.rows.items():
            for column, cell in zip(table.columns, cells, strict=True):
                figures: list[object] = [None] * 5
                if measure := cell.measure:
                    interval = measure["interval"] or (None, None)
                    figures = [measure["value"], *interval, measure["count"], measure["errors"]]
                lines.append([table.title, label, column, cell.text, *figures])
    return b"".join(_csv(lines))


def episodes_as_csv(rows: Iterable[Row]) -> Iterator[bytes]:
    yield from _csv([[*_EPISODE_KEYS, "error", "questions"]])
    for row in rows:
        asked = "\n".join(each["text"] for each in row["questions"])
        own = (row.get(key) for key in _EPISODE_KEYS)
        yield from _csv([[*own, row["error"] and row["error"]["source"], asked]])


def _csv(lines: Iterable[Sequence[object]]) -> Iterator[bytes]:
    for line in lines:
        text = io.StringIO()
        csv.writer(text).writerow(map(_inert, line))
        yield text.getvalue().encode(errors="backslashreplace")


def _inert(cell: object) -> object:
    """A spreadsheet shows what follows an apostrophe as text."""
    is_formula = isinstance(cell, str) and re.match(r"\s*[=+\-@＝＋－＠]|[\t\r]", cell)
    return f"'{cell}" if is_formula else cell


def _markdown(table: Table) -> str:
    lines = [[table.title, *table.columns]]
    lines += [[label, *(cell.in_full for cell in cells)] for label, cells in table.rows.items()]
    heading, *body = (f"| {' | '.join(map(_escaped, line))} |" for line in lines)
    return "\n".join([heading, "|---" * len(lines[0]) + "|", *body])


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*|<>\[\]&]|(?<!\w)_", r"\\\g<0>", " ".join(text.split()))
