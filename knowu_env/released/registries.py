"""The released globals, as read-only views of the default catalog."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from knowu_env.catalog import default_catalog


class _Table(Mapping[str, Any]):
    def __init__(self, part: str) -> None:
        self._part = part

    def __getitem__(self, name: str) -> Any:
        return getattr(default_catalog(), self._part)[name]

    def __iter__(self) -> Iterator[str]:
        yield from getattr(default_catalog(), self._part)

    def __len__(self) -> int:
        return len(getattr(default_catalog(), self._part))


class _Habits(Sequence[str]):
    def __getitem__(self, index: Any) -> Any:
        return list(default_catalog().habits)[index]

    def __len__(self) -> int:
        return len(default_catalog().habits)


FACTS, TEMPLATES, HABITS = _Table("facts"), _Table("templates"), _Habits()
