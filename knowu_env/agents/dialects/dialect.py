"""What all dialects share: points on a grid become pixels, and the action is checked."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from knowu_env.actions import MAX_TEXT, Action, ActionRefused, parse_action
from knowu_env.content import beside

Size = tuple[int, int]

_AXES = {"x": 0, "y": 1, "x2": 0, "y2": 1}
_END_OF_THOUGHT = re.compile(r"</think(?:ing)?>", re.IGNORECASE)
_MAX_SEARCHED = 16 * MAX_TEXT  # Searching is quadratic in a reply full of broken calls.


@dataclass(frozen=True)
class Unreadable:
    """A reply that holds no usable action."""

    problem: str
    """Worded for the model."""


@dataclass(frozen=True)
class Dialect:
    instructions: str
    """The part of the system prompt that gives the actions and the form of a reply."""
    grid: int | None
    """The coordinate of the screen's right and bottom edges. None means the image's pixels."""
    read: Callable[[str], dict[str, Any]]
    """A reply's action fields, with coordinates still on the grid. Raises ``ActionRefused``."""

    def parse(
        self, output: str, screen_size: Size, image_size: Size | None = None
    ) -> Action | Unreadable:
        """The reply's action, in the screen's pixels. Never raises, whatever the reply.

        ``image_size`` is that of the picture that the model saw, if it wasn't the screen's.
        """
        edges = self.edges(image_size or screen_size)
        try:
            fields = self.read(_END_OF_THOUGHT.split(output[-_MAX_SEARCHED:])[-1])
            pixels = {
                name: _pixel(fields[name], edges[axis], screen_size[axis])
                for name, axis in _AXES.items()
                if fields.get(name) is not None
            }
            return parse_action(fields | pixels, screen_size)
        except ActionRefused as refusal:
            return Unreadable(str(refusal))

    def edges(self, image_size: Size) -> Size:
        return (self.grid, self.grid) if self.grid else image_size


def instructions(name: str) -> str:
    text: str = beside(__file__, "prompts.yaml")[name]
    return text.strip()


def _pixel(value: Any, edge: int, length: int) -> int:
    if type(value) not in (int, float) or not 0 <= value <= edge:
        raise ActionRefused(f"Each coordinate must be a number from 0 to {edge}.")
    return min(int(value * length / edge), length - 1)
