"""The one door to litellm. Every role that a model plays goes through it."""

from knowu_env.llm.messages import Message, picture, quoted, tagged
from knowu_env.llm.model import Model, ModelError, key_variable, without_secrets
from knowu_env.llm.structured import Malformed, ask_for
from knowu_env.llm.usage import Role, Usage, add_usage, metered

__all__ = [
    "Malformed",
    "Message",
    "Model",
    "ModelError",
    "Role",
    "Usage",
    "add_usage",
    "ask_for",
    "key_variable",
    "metered",
    "picture",
    "quoted",
    "tagged",
    "without_secrets",
]
