"""Builds the WebView APK, with a launcher activity for each hosted app. Run it after a change to
``emulator/apk/``, or to an app's label, package, colour or icon:

    apt-get install aapt android-framework-res apksigner libsmali-java zipalign
    python emulator/build_apk.py

Each build is signed with a new key that is thrown away, so it can't update an earlier build.
"""

import re
import shutil
import subprocess
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np
from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape

from knowu_env.devices.hosted.package import APK, DEVICE_PORT, PACKAGE, activity_of, hosted_apps
from knowu_env.ui.display import Fill, Operation, Rect, Symbol
from knowu_env.ui.painter import paint
from knowu_env.world.apps import AppInfo

SOURCES = Path(__file__).with_name("apk")
STAMP = "assets/sources.sha256"
"""The file in the APK that holds its ``fingerprint``."""

_FRAMEWORK = Path("/usr/share/android-framework-res/framework-res.apk")
_TOOLS = ("aapt", "apksigner", "keytool", "smali", "zipalign")
_ICON = Rect(0, 0, 108, 108)  # An adaptive icon, of which launchers show the middle 72 dp.
_SYMBOL = Rect(34, 34, 74, 74)
_DENSITY, _SCALE = "xxhdpi", 3


def sources(apps: Iterable[AppInfo], folder: Path = SOURCES) -> dict[str, str]:
    """The text of each file that goes into the build, by its path."""
    templates = Environment(
        loader=FileSystemLoader(folder),
        autoescape=select_autoescape(["xml"]),
        undefined=StrictUndefined,
    )
    described = [_describe(app) for app in apps]
    templates.globals.update(package=PACKAGE, port=DEVICE_PORT, apps=described)
    names = templates.list_templates(extensions=["xml", "smali"])
    files = {n: templates.get_template(n).render() for n in names if not n.startswith("each_app/")}
    for app in described:
        for template, path in (
            ("each_app/activity.smali", f"smali/{app['resource']}.smali"),
            ("each_app/icon.xml", f"res/drawable-anydpi-v26/{app['resource']}.xml"),
        ):
            files[path] = templates.get_template(template).render(app=app)
    return files


def fingerprint(apps: Iterable[AppInfo], folder: Path = SOURCES) -> str:
    """Changes whenever a new build would differ from the last."""
    apps = list(apps)
    script = Path(__file__).read_text(encoding="utf-8")
    inputs = sorted(sources(apps, folder).items()), [app.icon for app in apps], script
    return sha256(ascii(inputs).encode()).hexdigest()


def build(apps: list[AppInfo], folder: Path) -> Path:
    files = {path: text.encode() for path, text in sources(apps).items()}
    files[STAMP] = fingerprint(apps).encode()
    for app in apps:
        files[f"res/drawable-{_DENSITY}/{_resource(app)}_symbol.png"] = _symbol(app)
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)

    for command in (
        "smali assemble --api 26 --output classes.dex smali",
        # Android 11 and later refuse an APK whose resources.arsc is compressed.
        f"aapt package -M AndroidManifest.xml -S res -A assets -I {_FRAMEWORK} -0 arsc -F raw.apk",
        "aapt add raw.apk classes.dex",
        "zipalign -p 4 raw.apk hosted.apk",
        "keytool -genkeypair -keystore key.p12 -storepass throwaway -keyalg RSA -keysize 2048"
        " -alias hosted -dname CN=KnowU -startdate 2020/01/01 -validity 36500",
        "apksigner sign --ks key.p12 --ks-pass pass:throwaway hosted.apk",
        "apksigner verify hosted.apk",
    ):
        done = subprocess.run(command.split(), cwd=folder, capture_output=True, text=True)
        # smali reports a syntax error without failing, and then writes nothing.
        if done.returncode or not (folder / "classes.dex").exists():
            raise SystemExit(f"`{command}` failed:\n{done.stdout}{done.stderr}")
    return folder / "hosted.apk"


def _resource(app: AppInfo) -> str:
    return app.package.lower().replace(".", "_")


def _describe(app: AppInfo) -> dict[str, str]:
    if not re.fullmatch(r"[a-z]\w*(\.[a-z]\w*)+", app.package, re.ASCII | re.IGNORECASE):
        raise SystemExit(f"{app.label}'s package, {app.package!r}, is not one that Android takes.")
    return {
        "package": app.package,
        "activity": activity_of(app),
        "resource": _resource(app),
        "color": app.color,
        "quoted_label": re.sub(r"""[\\'"@?]""", r"\\\g<0>", app.label),
    }


def _symbol(app: AppInfo) -> bytes:
    """White on nothing, as a PNG."""
    operations = [
        Operation(Fill((0, 0, 0)), _ICON, _ICON),
        Operation(Symbol(app.icon, True, (255, 255, 255)), _SYMBOL, _ICON),
    ]
    side = round(_ICON.width * _SCALE)
    cover = paint(operations, side, side, _SCALE)
    return cv2.imencode(".png", np.dstack([np.full_like(cover, 255), cover[:, :, 0]]))[1].tobytes()


def main() -> None:
    missing = [tool for tool in _TOOLS if not shutil.which(tool)]
    if missing or not _FRAMEWORK.exists():
        raise SystemExit(f"Missing: {', '.join(missing) or _FRAMEWORK}.\n\n{__doc__}")
    apps = list(hosted_apps())
    with TemporaryDirectory() as folder:
        shutil.copyfile(build(apps, Path(folder)), APK)
    print(f"Built {APK}: {len(apps)} apps, {APK.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
