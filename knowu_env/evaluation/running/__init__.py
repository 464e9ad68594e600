"""Where episodes are played: here, in local processes, on devices or on a Ray cluster."""

from knowu_env.evaluation.running.lane import Setup
from knowu_env.evaluation.running.pool import Scale, play_all

__all__ = ["Scale", "Setup", "play_all"]
