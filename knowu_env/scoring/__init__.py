"""Scores an episode from the world's journal and the dialogue."""

from knowu_env.scoring.judge import judged
from knowu_env.scoring.opinions import with_opinions
from knowu_env.scoring.report import result_of
from knowu_env.scoring.result import Result
from knowu_env.scoring.reward import reward_of
from knowu_env.scoring.verdict import Ending, Failure, Verdict

__all__ = [
    "Ending",
    "Failure",
    "Result",
    "Verdict",
    "judged",
    "result_of",
    "reward_of",
    "with_opinions",
]
