"""Hosted apps: the embedded phone's screens, shown by a WebView on a real Android device."""

from knowu_env.devices.hosted.package import APK, DEVICE_PORT, PACKAGE, component_of, hosted_apps
from knowu_env.devices.hosted.server import HostedApps

__all__ = ["APK", "DEVICE_PORT", "PACKAGE", "HostedApps", "component_of", "hosted_apps"]
