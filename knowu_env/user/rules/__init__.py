"""Understands a message by rule. The words are in the YAML files, and the grammar in the code."""

from knowu_env.user.rules.message import is_meddling, understand

__all__ = ["is_meddling", "understand"]
