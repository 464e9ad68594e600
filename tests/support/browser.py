"""Fixtures for pages in real Chromium. Import both into a conftest.py."""

import os
import shutil
from collections.abc import Iterator

import pytest
from playwright.sync_api import Browser, Page, sync_playwright

_EXECUTABLES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "Google Chrome",
)


def find_chromium() -> str:
    """Without one, the test is skipped; in CI it fails, so that it can't go unrun for long."""
    if path := next(filter(None, map(shutil.which, _EXECUTABLES)), None):
        return path
    reason = f"This needs a browser, and none of {', '.join(_EXECUTABLES)} is on PATH."
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


@pytest.fixture(scope="module")
def browser() -> Iterator[Browser]:
    executable = find_chromium()
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable)


@pytest.fixture
def page(browser: Browser) -> Iterator[Page]:
    """An offline page. The test fails if a script throws, or if the page asks for the network."""
    faults: list[str] = []
    with browser.new_context(offline=True, viewport={"width": 1440, "height": 900}) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("request", lambda sent: sent.url.startswith("http") and faults.append(sent.url))
        yield page
    assert not faults
