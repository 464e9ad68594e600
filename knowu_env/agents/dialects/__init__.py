"""The formats in which models give their actions."""

from knowu_env.agents.dialects.dialect import Dialect, Unreadable
from knowu_env.agents.dialects.generic import GENERIC

__all__ = ["GENERIC", "Dialect", "Unreadable"]
