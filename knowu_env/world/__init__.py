"""What is on the phone, apart from how it is shown. Tasks set up and check a ``World``."""

from knowu_env.world.record import Record, Scratch
from knowu_env.world.world import Change, MissingRecord, World

__all__ = ["Change", "MissingRecord", "Record", "Scratch", "World"]
