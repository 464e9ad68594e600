"""The records of a log file, whether it is JSON Lines, a JSON list or CSV."""

import csv
import io
import json
import re
from collections.abc import Iterator

from knowu_env.errors import InvalidInput

Record = tuple[int, list[tuple[str, object]]]
"""A line's number, and its fields by their names in lower case."""

_TITLE_LINES = 30
_DECODER = json.JSONDecoder(object_pairs_hook=tuple, parse_int=str, parse_float=str)
_BETWEEN = re.compile(r"[\s,]*")


def records(text: str, file: str) -> Iterator[Record]:
    is_json = re.match(r"\s*(\{|\[\s*[\[{\]])", text)
    return _of_json(text, file) if is_json else _of_csv(text, file)


def _of_json(text: str, file: str) -> Iterator[Record]:
    """Objects one after another, with or without a list around them."""
    is_list = text.lstrip().startswith("[")
    position, line, counted = text.index("[") + 1 if is_list else 0, 1, 0
    end = len(text.rstrip())
    if is_list and text[end - 1] != "]":
        raise InvalidInput(
            f"{file}, line {text.count(chr(10), 0, end) + 1}: the list isn't closed."
        )
    while (position := _after_gap(text, position)) < end - is_list:
        line, counted = line + text.count("\n", counted, position), position
        try:
            found, position = _DECODER.raw_decode(text, position)
        except json.JSONDecodeError as error:
            raise InvalidInput(
                f"{file}, line {error.lineno}: this isn't JSON: {error.msg}."
            ) from None
        except RecursionError:
            found = None
        if not isinstance(found, tuple):
            raise InvalidInput(f"{file}, line {line}: this takes an object with time and action.")
        yield line, [(_name(key), value) for key, value in found]


def _after_gap(text: str, position: int) -> int:
    gap = _BETWEEN.match(text, position)
    return gap.end() if gap else position


def _of_csv(text: str, file: str) -> Iterator[Record]:
    lines = text.split("\n")
    start, delimiter = _header(lines, file)
    source = io.StringIO("\n".join(lines[start:]))
    rows = csv.reader(source, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = start + 1
    try:
        names = [_name(each) for each in next(rows)]
        line = start + rows.line_num + 1
        for row in rows:
            if any(cell.strip() for cell in row[len(names) :]):
                raise InvalidInput(
                    f"{file}, line {line}: it has more fields than the header. "
                    f"Put quotes around text that has {delimiter!r} in it."
                )
            if any(map(str.strip, row)) and [_name(each) for each in row] != names:
                yield line, list(zip(names, row, strict=False))
            line = start + rows.line_num + 1
    except csv.Error as error:
        raise InvalidInput(f"{file}, line {line}: this isn't CSV: {error}.") from None


def _header(lines: list[str], file: str) -> tuple[int, str]:
    """The first line that names two of the columns. Whatever is above it is a title."""
    for number, line in enumerate(lines[:_TITLE_LINES]):
        for delimiter in ",;\t|":
            names = {_name(cell.strip(' "')) for cell in line.split(delimiter)}
            if len(names & {"time", "date", "location", "action"}) > 1:
                return number, delimiter
    raise InvalidInput(
        f"{file}, line 1: it doesn't begin as JSON, and as CSV there is no header with time, "
        "location and action."
    )


def _name(key: str) -> str:
    return key.strip().casefold()
