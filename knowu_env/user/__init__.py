"""The simulated user, who holds the hidden profile."""

from knowu_env.user.exchange import Exchange
from knowu_env.user.model import rate, reword_request
from knowu_env.user.user import User

__all__ = ["Exchange", "User", "rate", "reword_request"]
