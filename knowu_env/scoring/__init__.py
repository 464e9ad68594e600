"""Scores an episode from the world's journal and the dialogue."""

from knowu_env.scoring.report import result_of, reward_of
from knowu_env.scoring.result import Result
from knowu_env.scoring.verdict import Ending, Failure, Verdict

__all__ = ["Ending", "Failure", "Result", "Verdict", "result_of", "reward_of"]
