"""Runs an agent over many episodes, keeps what happened, and reports on it."""

from knowu_env.evaluation.folder import Run
from knowu_env.evaluation.runner import evaluate, publish
from knowu_env.evaluation.summary import summarize

__all__ = ["Run", "evaluate", "publish", "summarize"]
