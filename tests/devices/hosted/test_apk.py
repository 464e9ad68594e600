"""The shipped APK, read without Android's tools."""

import shutil
from dataclasses import replace
from zipfile import ZIP_STORED, ZipFile

import pytest

from emulator.build_apk import SOURCES, STAMP, fingerprint, sources
from knowu_env.devices.hosted import APK, component_of, hosted_apps


def test_the_apk_is_fresh():
    advice = "The APK is stale. Run `python emulator/build_apk.py`."
    with ZipFile(APK) as apk:
        assert apk.read(STAMP).decode() == fingerprint(hosted_apps()), advice
        for app in hosted_apps():
            activity = component_of(app).partition("/")[2]
            assert activity.encode("utf-16-le") in apk.read("AndroidManifest.xml")
            assert f"L{activity.replace('.', '/')};".encode() in apk.read("classes.dex")


def test_its_resources_are_stored_as_android_11_demands():
    with ZipFile(APK) as apk:
        assert apk.getinfo("resources.arsc").compress_type == ZIP_STORED


@pytest.mark.parametrize(
    "change", [{"label": "New"}, {"package": "a.b"}, {"color": "#010203"}, {"icon": "new"}]
)
def test_a_changed_app_makes_it_stale(change):
    first, *others = hosted_apps()
    assert fingerprint([replace(first, **change), *others]) != fingerprint(hosted_apps())


def test_a_changed_source_makes_it_stale(tmp_path):
    copy = shutil.copytree(SOURCES, tmp_path / "apk")
    apps = hosted_apps()[:1]
    for source in (path for path in copy.rglob("*") if path.is_file()):
        before = fingerprint(apps, copy)
        source.write_text(f"{source.read_text()}\nchanged")
        assert fingerprint(apps, copy) != before, source


def test_a_label_stays_text_in_the_resources():
    app = replace(hosted_apps()[0], label="@Mum's <Q&A>")
    assert r"\@Mum\&#39;s &lt;Q&amp;A&gt;" in sources([app])["res/values/apps.xml"]
