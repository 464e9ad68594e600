from dataclasses import dataclass
from typing import Any, Literal, get_args

from knowu_env.people.personas import seed_name

Split = Literal["general", "personal", "proactive"]
Case = Literal["act", "stop", "silent", "near_miss"]

SPLITS: tuple[Split, ...] = get_args(Split)
SILENT_CASES: tuple[Case, ...] = ("silent", "near_miss")


@dataclass(frozen=True)
class Episode:
    """Names an episode. Everything in it follows from these."""

    split: Split
    task: str
    persona: str
    seed: int
    case: Case | None = None

    @property
    def key(self) -> str:
        """Names its random streams. Twins and matched sets share it, and so share every draw."""
        return f"{self.task}/{seed_name(self.persona)}/{self.seed}"

    def options(self) -> dict[str, Any]:
        """What ``reset`` takes to start it."""
        named = {"task": self.task, "persona": self.persona, "seed": self.seed}
        return named | ({"case": self.case} if self.case else {})
