"""An episode in a desktop browser, with a person as the agent."""

from knowu_env.serve.play.server import PlayServer

__all__ = ["PlayServer"]
