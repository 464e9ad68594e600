"""An Android emulator over ADB. Importing this imports adbutils and uiautomator2."""

from knowu_env.devices.android.adb import Adb
from knowu_env.devices.android.bridge import Bridge
from knowu_env.devices.android.changes import Changes
from knowu_env.devices.android.device import AndroidDevice
from knowu_env.devices.android.settings import SettingsBridge
from knowu_env.devices.android.waiting import Timeouts

__all__ = ["Adb", "AndroidDevice", "Bridge", "Changes", "SettingsBridge", "Timeouts"]
