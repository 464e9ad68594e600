"""A model that understands and speaks for the user. Code still decides."""

from knowu_env.user.model.listening import prompts, understand
from knowu_env.user.model.speaking import rate, reword_reply, reword_request

__all__ = ["prompts", "rate", "reword_reply", "reword_request", "understand"]
