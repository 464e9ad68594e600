"""Runs an agent over many episodes, keeps what happened, and reports on it."""

from knowu_env.evaluation.comparison import Comparison
from knowu_env.evaluation.folder import Run
from knowu_env.evaluation.publishing import publish
from knowu_env.evaluation.rescoring import rescore
from knowu_env.evaluation.runner import evaluate
from knowu_env.evaluation.summary import summarize

__all__ = ["Comparison", "Run", "evaluate", "publish", "rescore", "summarize"]
