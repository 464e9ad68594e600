"""Serves an episode to the world outside this process."""
