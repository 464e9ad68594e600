"""What the host and the WebView APK agree on."""

from pathlib import Path

from knowu_env.world.apps import AppInfo, installed_apps

PACKAGE = "org.knowu.hosted"
APK = Path(__file__).with_name("hosted.apk")
DEVICE_PORT = 18642
"""Where the APK looks for the host, on the device's own loopback."""


def hosted_apps() -> tuple[AppInfo, ...]:
    """All but Settings, for which Android's own is used."""
    return tuple(app for app in installed_apps() if app.kind != "settings")


def activity_of(app: AppInfo) -> str:
    return f"{app.package}.Hosted"


def component_of(app: AppInfo) -> str:
    """As ``am start -n`` takes it."""
    return f"{PACKAGE}/{activity_of(app)}"
