"""Lays out and paints one widget, with no phone around it."""

from typing import NamedTuple

from knowu_env.ui import FILL, START, Box
from knowu_env.ui.display import Glyphs, Rect
from knowu_env.ui.layout import Node, Pass, lay_out
from knowu_env.ui.painter import paint
from knowu_env.ui.theme import Theme


class Frame(NamedTuple):
    operations: list
    root: Node
    overflows: list

    def lines(self):
        return [each.ink.text for each in self.operations if isinstance(each.ink, Glyphs)]

    def rect(self, label):
        return next(
            node.rect
            for node in self.root.walk()
            if label in (node.meaning.text, node.meaning.description)
        )

    def pixels(self, scale=1):
        rect = self.root.rect
        return paint(self.operations, round(rect.width * scale), round(rect.height * scale), scale)


def frame(widget, width=360, height=200, theme=None, **known):
    """On white. ``known`` is what else the layout pass knows, such as the offsets."""
    pass_ = Pass(theme or Theme(), **known)
    page = Box(widget, width=FILL, height=FILL, align=(START, START), color="#ffffff")
    return Frame(*lay_out(page, pass_, Rect(0, 0, width, height)), pass_.overflows)
