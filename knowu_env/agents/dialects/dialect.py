"""What all dialects share: points on a grid become pixels, and the action is checked."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from knowu_env.actions import Action, ActionRefused, parse_action

_AXES = {"x": 0, "y": 1, "x2": 0, "y2": 1}


@dataclass(frozen=True)
class Unreadable:
    """A reply that holds no usable action."""

    problem: str
    """Worded for the model."""


@dataclass(frozen=True)
class Dialect:
    instructions: str
    """The part of the system prompt that gives the actions and the form of a reply."""
    grid: int
    """The coordinate of the screen's right and bottom edges."""
    read: Callable[[str], dict[str, Any]]
    """A reply's action fields, with coordinates still on the grid. Raises ``ActionRefused``."""

    def parse(self, output: str, screen_size: tuple[int, int]) -> Action | Unreadable:
        """The reply's action, in pixels. Never raises, whatever the reply."""
        try:
            fields = self.read(output.rpartition("</think>")[2])
            pixels = {
                name: self._pixel(fields[name], screen_size[axis])
                for name, axis in _AXES.items()
                if fields.get(name) is not None
            }
            return parse_action(fields | pixels, screen_size)
        except ActionRefused as refusal:
            return Unreadable(str(refusal))

    def _pixel(self, value: Any, length: int) -> int:
        if type(value) not in (int, float) or not 0 <= value <= self.grid:
            raise ActionRefused(f"Each coordinate must be a number from 0 to {self.grid}.")
        return min(int(value * length / self.grid), length - 1)
