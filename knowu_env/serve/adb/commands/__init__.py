"""The shell's commands. Each module registers its own."""

from knowu_env.content import import_all
from knowu_env.serve.adb.shell import COMMANDS

import_all(__name__)

__all__ = ["COMMANDS"]
