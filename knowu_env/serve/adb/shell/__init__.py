"""An interpreter over the simulated phone. It runs no host command and opens no host file."""

from knowu_env.serve.adb.shell.calls import COMMANDS, Call, Command, Failed, command
from knowu_env.serve.adb.shell.interpreter import Shell

__all__ = ["COMMANDS", "Call", "Command", "Failed", "Shell", "command"]
