"""The embedded phone, answering as an ADB device."""

from knowu_env.serve.adb.packages import Activity, View
from knowu_env.serve.adb.phone import AdbPhone
from knowu_env.serve.adb.shell import Call, Failed

__all__ = ["Activity", "AdbPhone", "Call", "Failed", "View"]
