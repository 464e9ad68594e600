"""The run folder. docs/evaluation.md specifies format 1: keys may be added, but never changed."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any, Self

from knowu_env.errors import InvalidInput, KnowUError
from knowu_env.evaluation.playing import Played

FORMAT = 1

_MANIFEST, _RESULTS, _TRAJECTORIES, _FRAMES = (
    "manifest.json", "results.jsonl", "trajectories", "frames"
)  # fmt: skip
SUMMARY, REPORT, REPORT_FILES = "summary.json", "report.html", "report_files"
_ENTRIES = (_MANIFEST, _RESULTS, _TRAJECTORIES, _FRAMES, SUMMARY, REPORT, REPORT_FILES)


class Run:
    """A saved run. Reading it never replays an episode."""

    def __init__(self, path: str | PathLike[str]) -> None:
        self.path = Path(path)
        if not (self.path / _MANIFEST).is_file():
            raise InvalidInput(f"{self.path} is not a run folder: it has no {_MANIFEST}.")
        if (found := self.manifest.get("format")) != FORMAT:
            raise InvalidInput(
                f"{self.path} has format {found!r}, and this release reads format {FORMAT}. "
                "A newer knowu-env may read it."
            )

    @staticmethod
    def require_free(path: str | PathLike[str]) -> None:
        with _explaining_faults(Path(path)):
            taken = [name for name in _ENTRIES if Path(path, name).exists()]
        if taken:
            raise InvalidInput(
                f"{path} already holds a run ({taken[0]}). Choose another folder, or remove it."
            )

    @classmethod
    def create(cls, path: str | PathLike[str], manifest: Mapping[str, Any]) -> Self:
        cls.require_free(path)
        folder = Path(path)
        with _explaining_faults(folder):
            folder.mkdir(parents=True, exist_ok=True)
            # Of two processes that start at once, only one can create this file.
            with (folder / _MANIFEST).open("x", encoding="utf-8") as file:
                file.write(as_json({"format": FORMAT, **manifest}, indent=2))
            (folder / _RESULTS).touch()
        return cls(folder)

    @cached_property
    def manifest(self) -> dict[str, Any]:
        return self._read(_MANIFEST)

    @property
    def summary(self) -> dict[str, Any]:
        return self._read(SUMMARY)

    @property
    def report(self) -> Path:
        return self.path / REPORT

    def rows(self) -> Iterator[dict[str, Any]]:
        """Each finished episode's result. A last line that was cut off doesn't count."""
        path = self.path / _RESULTS
        with _explaining_faults(path), path.open("rb") as lines:
            for number, line in enumerate(lines, 1):
                if line.endswith(b"\n") and line.strip():
                    row = _parse(line, f"{path}, line {number},")
                    # Files are named after it, and the run may be a stranger's.
                    if not re.fullmatch(r"[\w-]+", str(row.get("id", ""))):
                        raise InvalidInput(f"{path}, line {number}, has no valid 'id'.")
                    yield row

    def trajectory(self, episode_id: str) -> dict[str, Any]:
        return self._read(_trajectory_file(episode_id))

    def has_trajectory(self, episode_id: str) -> bool:
        return (self.path / _trajectory_file(episode_id)).exists()

    def add(self, played: Played) -> None:
        """The line is written last, so an episode that has one has everything else."""
        for name, jpeg in played.frames.items():
            if not (self.path / _FRAMES / name).exists():
                self.write(f"{_FRAMES}/{name}", jpeg)
        self.write(_trajectory_file(played.row["id"]), as_json(played.trajectory).encode())
        path = self.path / _RESULTS
        with _explaining_faults(path), path.open("ab") as file:
            file.write(as_json(played.row).encode())

    def write(self, name: str, content: bytes) -> None:
        """The file appears whole or not at all."""
        path = self.path / name
        partial = path.with_name(f"{path.name}.partial")
        with _explaining_faults(path):
            path.parent.mkdir(exist_ok=True)
            partial.write_bytes(content)
            partial.replace(path)

    def _read(self, name: str) -> dict[str, Any]:
        path = self.path / name
        with _explaining_faults(path):
            return _parse(path.read_bytes(), str(path))


def as_json(data: object, indent: int | None = None) -> str:
    # ASCII, so that no reader takes a character of an agent's text for the end of a line.
    return json.dumps(data, indent=indent, allow_nan=False) + "\n"


def _trajectory_file(episode_id: str) -> str:
    return f"{_TRAJECTORIES}/{episode_id}.json"


def _parse(content: bytes, place: str) -> dict[str, Any]:
    try:
        data = json.loads(content)
    except ValueError as error:
        raise InvalidInput(f"{place} is damaged: {error}.") from None
    if not isinstance(data, dict):
        raise InvalidInput(f"{place} is damaged: it is not a JSON object.")
    return data


@contextmanager
def _explaining_faults(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise KnowUError(f"Can't use {path}: {error.strerror}.") from error
