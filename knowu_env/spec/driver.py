"""The hands that solutions use: they find things by their labels, and tap them by coordinates."""

from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import replace
from datetime import date, time
from functools import partial

from knowu_env.actions import Action
from knowu_env.devices import Element
from knowu_env.i18n import SOURCE, phrase, say_in, speaking
from knowu_env.spec.locating import Target, locate
from knowu_env.world.apps import installed_apps
from knowu_env.world.formats import long_date
from knowu_env.world.records.hitches import DECLINING

Look = Callable[[], Sequence[Element]]
Move = Callable[[], Iterator[Action]]

_MAX_SCROLLS = 12


class NotOnScreen(LookupError):
    """A solution named something that can't be found, even by scrolling."""


def said_action(action: Action, language: str) -> Action:
    return replace(action, text=say_in(language, action.text)) if action.text else action


def _appearance(windows: Sequence[Element]) -> list[dict[str, object]]:
    """All that the UI tree says, in a form that is quicker to compare than its XML."""
    elements = (each for window in windows for each in window.walk())
    return [vars(each) | {"children": len(each.children)} for each in elements]


class Driver:
    """Calls add to a script. ``actions`` plays it, looking at the screen afresh for each move.

    A label is the id of an element's whole text or description: its source text, in whatever
    language the screen is. Where several share it, ``near`` gives a second label, and the one that
    is closest to it in the UI tree is meant.
    """

    def __init__(self, look: Look, language: str = SOURCE) -> None:
        self._look, self._language = look, language
        self._script: list[Move] = []
        self.opened: list[str] = []
        """The apps that the script opens."""

    @property
    def moves(self) -> int:
        """How many are still to be played. Scrolling to find things is not among them."""
        return len(self._script)

    def actions(self) -> Iterator[Action]:
        while self._script:
            yield from (said_action(each, self._language) for each in self._script.pop(0)())

    def skip(self, moves: int) -> None:
        """Takes the first moves of the script as made."""
        del self._script[:moves]

    def is_last(self, action: Action) -> bool:
        """Whether the action that ``actions`` has just given is the script's final touch."""
        return not self._script and action.type != "scroll"

    def do(self, action: Action) -> None:
        self._script.append(lambda: iter([action]))

    def open(self, app: str) -> None:
        """Any appeal that it opens with is turned down."""
        self.opened.append(app)
        self._script.append(partial(self._open, app))

    def back(self) -> None:
        self.do(Action("back"))

    def enter(self) -> None:
        self.do(Action("enter"))

    def type(self, text: str) -> None:
        """Replace the text of the field that has the focus."""
        self.do(Action("type", text=text, clear=True))

    def tap(self, *labels: str, near: str | None = None) -> None:
        """Tap each in turn."""
        for label in labels:
            self._script.append(partial(self._touch, "tap", label, near))

    def visit(self, *labels: str) -> None:
        """Tap each and come back, in the order in which they come into view."""
        self._script.append(partial(self._visit, list(labels)))

    def long_press(self, label: str, near: str | None = None) -> None:
        self._script.append(partial(self._touch, "long_press", label, near))

    def fill(self, field: str, text: str) -> None:
        self._script.append(partial(self._focus, field))
        self.type(text)

    def switch(self, label: str, on: bool) -> None:
        """Tap a switch or a checkbox, unless it is that way already."""
        self._script.append(partial(self._switch, label, on))

    def slide(self, label: str, percent: int) -> None:
        self._script.append(partial(self._slide, label, percent))

    def pick_time(self, at: time) -> None:
        """In the open time picker. The dial has only every fifth minute."""
        hour, minute = phrase("{hour} hours"), phrase("{minute} minutes")
        self.tap(hour.format(hour=at.hour), minute.format(minute=at.minute), "OK")

    def pick_date(self, day: date, shown: date) -> None:
        """In the open date picker, which is showing the month of ``shown``."""
        months = (day.year - shown.year) * 12 + day.month - shown.month
        self.tap(*["Next month" if months > 0 else "Previous month"] * abs(months))
        self.tap(long_date(day), "OK")

    def _open(self, app: str) -> Iterator[Action]:
        yield Action("open_app", text=app)
        yield from self.declining()

    def declining(self) -> Iterator[Action]:
        """Turns down an app's appeal, if one is showing."""
        windows = self._look()
        if target := next(filter(None, (self._locate(windows, each) for each in DECLINING)), None):
            yield Action("tap", target.x, target.y)

    def _touch(self, gesture: str, label: str, near: str | None) -> Iterator[Action]:
        target = yield from self._find(label, near)
        yield Action(gesture, target.x, target.y)

    def _visit(self, labels: list[str]) -> Iterator[Action]:
        while labels:
            label, target = yield from self._find_any(labels)
            labels.remove(label)
            yield from (Action("tap", target.x, target.y), Action("back"))

    def _focus(self, field: str) -> Iterator[Action]:
        target = yield from self._find(field, wanted=lambda element: element.editable)
        if not target.element.focused:
            yield Action("tap", target.x, target.y)

    def _switch(self, label: str, on: bool) -> Iterator[Action]:
        target = yield from self._find(label, wanted=lambda element: element.checked is not None)
        if target.element.checked != on:
            yield Action("tap", target.x, target.y)

    def _slide(self, label: str, percent: int) -> Iterator[Action]:
        target = yield from self._find(label, wanted=lambda element: element.clickable)
        left, _, right, _ = target.element.bounds
        yield Action("tap", left + 1 + (right - left - 3) * percent // 100, target.y)

    def _find(
        self, label: str, near: str | None = None, wanted: Callable[[Element], bool] = bool
    ) -> Generator[Action, None, Target]:
        return (yield from self._find_any([label], near, wanted))[1]

    def _find_any(
        self, labels: list[str], near: str | None = None, wanted: Callable[[Element], bool] = bool
    ) -> Generator[Action, None, tuple[str, Target]]:
        """Scrolls down the main list, then up it, then along any row of chips."""
        windows = self._look()
        for direction in ("down", "up", "right"):
            for _ in range(_MAX_SCROLLS):
                for label in labels:
                    if target := self._locate(windows, label, near, wanted):
                        return label, target
                before = _appearance(windows)
                yield Action("scroll", direction=direction)
                windows = self._look()
                if _appearance(windows) == before:
                    break
        shown = [each.text or each.description for each in windows[0].walk()]
        raise NotOnScreen(f"No {labels[0]!r} on a screen with {[each for each in shown if each]}")

    def _locate(
        self,
        windows: Sequence[Element],
        label: str,
        near: str | None = None,
        wanted: Callable[[Element], bool] = bool,
    ) -> Target | None:
        front = (
            app.kind for app in installed_apps() if windows and app.package == windows[0].package
        )
        with speaking(self._language, next(front, "")):
            return locate(windows, label, near, wanted)
