"""Gymnasium spaces for text, screenshots and actions that survive the vector envs."""

import multiprocessing
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, cast

import numpy as np
from gymnasium import Space, spaces
from gymnasium.vector import utils

from knowu_env.actions import DEFINITIONS, DIRECTIONS, MAX_TEXT

_LENGTH_BYTES = 4
_UTF8_BYTES = 4


class UnicodeText(Space[str]):
    """Any string up to a length. Gymnasium's ``Text`` garbles strings in shared memory."""

    def __init__(self, max_length: int) -> None:
        super().__init__()
        self.max_length = max_length

    @property
    def is_np_flattenable(self) -> bool:
        return False

    @property
    def slot_size(self) -> int:
        return _LENGTH_BYTES + _UTF8_BYTES * self.max_length

    def sample(self, mask: Any = None, probability: Any = None) -> str:
        letters = self.np_random.integers(ord("a"), ord("z") + 1, min(8, self.max_length))
        return "".join(map(chr, letters))

    def contains(self, x: Any) -> bool:
        return isinstance(x, str) and len(x) <= self.max_length

    def __eq__(self, other: object) -> bool:
        return isinstance(other, UnicodeText) and other.max_length == self.max_length

    def __repr__(self) -> str:
        return f"UnicodeText({self.max_length})"


class _SharedTexts(Sequence[str]):
    """A live view of the workers' strings, since the vector env asks for its reader only once."""

    def __init__(self, memory: Any, slot_size: int) -> None:
        self._slots = np.frombuffer(memory, np.uint8).reshape(-1, slot_size)

    def __len__(self) -> int:
        return len(self._slots)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return tuple(self)[index]
        slot = self._slots[index]
        length = int.from_bytes(slot[:_LENGTH_BYTES].tobytes())
        return slot[_LENGTH_BYTES : _LENGTH_BYTES + length].tobytes().decode()

    def __deepcopy__(self, memo: object) -> tuple[str, ...]:
        return tuple(self)


@utils.create_shared_memory.register(UnicodeText)
def _create_texts(space: UnicodeText, n: int = 1, ctx: Any = multiprocessing) -> Any:
    return ctx.RawArray("B", n * space.slot_size)


@utils.read_from_shared_memory.register(UnicodeText)
def _read_texts(space: UnicodeText, shared_memory: Any, n: int = 1) -> _SharedTexts:
    return _SharedTexts(shared_memory, space.slot_size)


@utils.write_to_shared_memory.register(UnicodeText)
def _write_text(space: UnicodeText, index: int, value: str, shared_memory: Any) -> None:
    if value not in space:
        raise ValueError(f"A text of {len(value):,} characters doesn't fit {space}")
    encoded = value.encode()
    data = len(encoded).to_bytes(_LENGTH_BYTES) + encoded
    start = index * space.slot_size
    np.frombuffer(shared_memory, np.uint8)[start : start + len(data)] = np.frombuffer(
        data, np.uint8
    )


class Image(spaces.Box):
    """A ``Box`` of bytes whose bounds take no memory. A plain one holds 31 MB for a screenshot."""

    def __init__(self, shape: tuple[int, ...]) -> None:
        super().__init__(0, 255, (1,) * len(shape), np.uint8)
        self._shape = shape
        for bound in ("low", "high", "bounded_below", "bounded_above"):
            setattr(self, bound, np.broadcast_to(getattr(self, bound), shape))

    def sample(self, mask: None = None, probability: None = None) -> Any:
        return self.np_random.integers(0, 256, self.shape, np.uint8)

    def contains(self, x: Any) -> bool:
        return isinstance(x, np.ndarray) and x.dtype == np.uint8 and x.shape == self.shape

    def __eq__(self, other: object) -> bool:
        return other.shape == self.shape if isinstance(other, Image) else super().__eq__(other)

    def __reduce__(self) -> tuple[Any, ...]:
        return Image, (self.shape,), {"_np_random": self._np_random}


@utils.batch_space.register(Image)
def _batch_images(space: Image, n: int = 1) -> Image:
    return Image((n, *space.shape))


class Messages(Space[list[dict[str, Any]]]):
    """A chat, in OpenAI's format."""

    def sample(self, mask: Any = None, probability: Any = None) -> list[dict[str, Any]]:
        return [{"role": "user", "content": ""}]

    def contains(self, x: Any) -> bool:
        return isinstance(x, list) and all(isinstance(m, dict) and "role" in m for m in x)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Messages)


class Actions(spaces.Dict):
    """A flat ``Dict``. A vector env also takes a plain list with one action for each env."""


@utils.batch_space.register(Actions)
def _batch_actions(space: Actions, n: int = 1) -> Actions:
    return Actions({name: utils.batch_space(field, n) for name, field in space.items()})


def _iterate_actions(space: Actions, items: Any) -> Iterator[Any]:
    batched = isinstance(items, Mapping)
    yield from utils.iterate(spaces.Dict(space.spaces), items) if batched else items


cast(Any, utils.iterate).register(Actions, _iterate_actions)


def action_space(width: int, height: int) -> Actions:
    """``type`` and ``direction`` are positions in ``DEFINITIONS`` and ``DIRECTIONS``."""
    sizes = {"type": len(DEFINITIONS), "direction": len(DIRECTIONS), "clear": 2}
    sizes |= {"x": width, "y": height, "x2": width, "y2": height}
    fields: dict[str, Space[Any]] = {name: spaces.Discrete(size) for name, size in sizes.items()}
    return Actions({**fields, "text": UnicodeText(MAX_TEXT)})


def observation_space(
    width: int, height: int, screenshot: bool, ui_tree: bool, log: int = 500_000
) -> spaces.Dict:
    lengths = {"instruction": 40_000, "activity_log": log, "user_reply": 8000, "feedback": 2000}
    parts: dict[str, Space[Any]] = {name: UnicodeText(length) for name, length in lengths.items()}
    if screenshot:
        parts["screenshot"] = Image((height, width, 3))
    if ui_tree:
        parts["ui_tree"] = UnicodeText(1_000_000)
    return spaces.Dict(parts)
