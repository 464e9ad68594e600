"""The screen as accessibility services see it, on any device."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
# Importing the escape of xml.sax would load urllib and ssl, which take 2 MB.
_ENTITIES = str.maketrans(
    {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"} | {x: f"&#{ord(x)};" for x in "\n\r\t"}
)


@dataclass(eq=False)  # Not frozen, which would make each several times as dear to create.
class Element:
    class_name: str
    package: str
    bounds: tuple[int, int, int, int]
    """Left, top, right and bottom of the visible part, in screenshot pixels."""
    text: str = ""
    description: str = ""
    resource_id: str = ""
    checked: bool | None = None
    clickable: bool = False
    long_clickable: bool = False
    enabled: bool = True
    focused: bool = False
    scrollable: bool = False
    selected: bool = False
    children: "tuple[Element, ...]" = ()

    @property
    def editable(self) -> bool:
        return self.class_name.endswith("EditText")

    @property
    def middle(self) -> tuple[int, int]:
        left, top, right, bottom = self.bounds
        return (left + right) // 2, (top + bottom) // 2

    def holds(self, x: int, y: int) -> bool:
        left, top, right, bottom = self.bounds
        return left <= x < right and top <= y < bottom

    def walk(self) -> "Iterator[Element]":
        """In drawing order."""
        yield self
        for child in self.children:
            yield from child.walk()


def to_xml(windows: Iterable[Element]) -> str:
    """In the format of ``uiautomator dump``."""
    nodes = "".join(_node(window, index) for index, window in enumerate(windows))
    return (
        "<?xml version='1.0' encoding='UTF-8' standalone='yes' ?>"
        f'<hierarchy rotation="0">{nodes}</hierarchy>'
    )


def _node(element: Element, index: int) -> str:
    attributes: dict[str, str | bool] = {
        "index": str(index),
        "text": element.text,
        "resource-id": element.resource_id,
        "class": element.class_name,
        "package": element.package,
        "content-desc": element.description,
        "checkable": element.checked is not None,
        "checked": bool(element.checked),
        "clickable": element.clickable,
        "enabled": element.enabled,
        "focusable": element.clickable,
        "focused": element.focused,
        "scrollable": element.scrollable,
        "long-clickable": element.long_clickable,
        "password": False,
        "selected": element.selected,
        "bounds": "[{},{}][{},{}]".format(*element.bounds),
    }
    opening = "<node " + " ".join(f'{name}="{_value(v)}"' for name, v in attributes.items())
    children = "".join(_node(child, at) for at, child in enumerate(element.children))
    return f"{opening}>{children}</node>" if children else f"{opening} />"


def _value(value: str | bool) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return _NOT_XML.sub(".", value).translate(_ENTITIES)
