"""Reads uiautomator's XML, and puts a hosted app's own elements in place of its WebView."""

import re
from collections.abc import Callable, Iterable
from xml.etree import ElementTree

from knowu_env.devices.elements import Element
from knowu_env.devices.hosted import PACKAGE
from knowu_env.errors import DeviceError
from knowu_env.ui.canvas import Bounds

Scale = tuple[float, float]
"""Screenshot pixels to one of the device's, across and down."""


def parse_windows(xml: str, scale: Scale) -> tuple[Element, ...]:
    """uiautomator2 lists windows in no order. Here the app's come first, the largest foremost."""
    try:
        windows = [_element(node, scale) for node in ElementTree.fromstring(xml)]
    except (ElementTree.ParseError, ValueError) as fault:
        raise DeviceError(f"The device's UI tree can't be read: {fault}") from fault
    return tuple(sorted(windows, key=lambda window: (_layer(window), -area(window))))


def graft(
    windows: Iterable[Element], hosted: Callable[[Bounds], tuple[Element, ...]]
) -> tuple[Element, ...]:
    """The WebView's own account of the page is flatter than the host's, and may lag behind it."""
    grafted: list[Element] = []
    for window in windows:
        views = (each for each in window.walk() if each.class_name == "android.webkit.WebView")
        view = next(views, None) if window.package == PACKAGE else None
        grafted += (view and hosted(view.bounds)) or [window]
    return tuple(grafted)


def area(element: Element) -> int:
    left, top, right, bottom = element.bounds
    return (right - left) * (bottom - top)


def _layer(window: Element) -> int:
    return 2 if window.package == "com.android.systemui" else int("inputmethod" in window.package)


def _element(node: ElementTree.Element, scale: Scale) -> Element:
    def flag(name: str) -> bool:
        return node.get(name) == "true"

    left, top, right, bottom = map(int, re.findall(r"-?\d+", node.get("bounds", "")))
    across, down = scale
    text, description = node.get("text", ""), node.get("content-desc", "")
    if text and text == node.get("hint"):  # An empty field gives its hint as its text.
        text, description = "", description or text
    return Element(
        node.get("class", ""),
        node.get("package", ""),
        (round(left * across), round(top * down), round(right * across), round(bottom * down)),
        text,
        description,
        node.get("resource-id", ""),
        checked=flag("checked") if flag("checkable") else None,
        clickable=flag("clickable"),
        long_clickable=flag("long-clickable"),
        enabled=flag("enabled"),
        focused=flag("focused"),
        scrollable=flag("scrollable"),
        selected=flag("selected"),
        children=tuple(_element(child, scale) for child in node),
    )
