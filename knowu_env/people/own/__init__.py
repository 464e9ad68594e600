"""Profiles and logs that users have written."""

from knowu_env.people.own.logs import read_log
from knowu_env.people.own.profiles import read_profile

__all__ = ["read_log", "read_profile"]
