"""The embedded phone's system: it carries out commands, and keeps the scene up to date."""

from collections.abc import Callable, Iterable
from copy import copy

from knowu_env.actions import ActionRefused
from knowu_env.garbage import collecting_afterwards
from knowu_env.i18n import phrase, say_in, verbatim
from knowu_env.phone import commands, editing, interruptions
from knowu_env.phone.app import LAUNCHER, SYSTEM_UI, App
from knowu_env.phone.commands import Open
from knowu_env.phone.compositor import Compositor
from knowu_env.phone.launcher import home_screen
from knowu_env.phone.recents import Task, recents
from knowu_env.phone.scene import Scene, Viewport
from knowu_env.phone.shade import shade
from knowu_env.phone.state import PhoneState, Route
from knowu_env.ui import Back, Focus, Handler, Set
from knowu_env.ui.layout import FieldState
from knowu_env.ui.selection import selection_in
from knowu_env.world import Record, World
from knowu_env.world.records.system import Notification

MAX_FIELD = 10_000
"""Characters in one text field."""

FIELD_IS_FULL = phrase("A field holds at most {most:,} characters.", most=MAX_FIELD)
NO_FOCUS = phrase("No text field has the focus. Tap one first.")
_RECENT_TASKS = 6


class Phone:
    on_refresh: Callable[[], None] | None = None
    """Called after each change, for views that must know when they come to the front."""

    def __init__(self, world: World, apps: Iterable[App], viewport: Viewport) -> None:
        self.world = world
        self.apps = {app.info.package: app for app in apps}
        self.viewport = viewport
        self.state = PhoneState({LAUNCHER.package: [Route(LAUNCHER.package, Open(home_screen))]})
        for notification in world.all(Notification):
            self._announce(notification)
        self.scene = self._compose()

    def fork(self, world: World) -> "Phone":
        """The same phone in the same state, on a fork of its world."""
        twin = copy(self)
        twin.world, twin.state = world, self.state.copy()
        return twin

    def run(self, handler: Handler = ()) -> None:
        """One gesture's worth of commands. Whatever was passing on the screen goes away."""
        self.state.snackbar = self.state.heads_up = None
        self.state.text_toolbar = False
        try:
            self._run(handler)
            self._interrupt()
        finally:
            self.refresh()

    def refresh(self) -> None:
        state = self.state
        with collecting_afterwards():  # By then the last scene has gone, and so has the need.
            self.scene = self._compose()
        state.seeking_focus = False
        for node in self.scene.nodes():
            if scrolling := node.meaning.scrolling:
                state.top.offsets[scrolling.key] = scrolling.offset
        if (state.top.focus or state.keyboard) and not self.scene.entry(state.top.focus):
            state.top.focus = state.keyboard = None
            self.scene = self._compose()
        if self.on_refresh:
            self.on_refresh()

    def back(self) -> None:
        if self.state.keyboard and self.viewport.system_ui:
            self.state.keyboard = None
            return self.run()
        handlers = (node.meaning.on_back for node in self.scene.nodes())
        return self.run(next((handler for handler in handlers if handler is not None), Back()))

    def home(self) -> None:
        self.run(commands.Launch(LAUNCHER.package))

    def show_recents(self) -> None:
        self._close_system_screens()
        compositor = Compositor(self.world, self.apps, self.viewport)
        packages = [package for package in reversed(self.state.tasks) if package in self.apps]
        tasks = tuple(
            Task(package, tuple(compositor.screens(self.state.tasks[package]).operations))
            for package in packages[:_RECENT_TASKS]
        )
        self._push(SYSTEM_UI.package, Open(recents, tasks, self.viewport))
        self.run()

    def _compose(self) -> Scene:
        return Compositor(self.world, self.apps, self.viewport).compose(self.state)

    def _run(self, handler: Handler) -> None:
        state = self.state
        match handler:
            case tuple():
                for part in handler:
                    self._run(part)
            case Set():
                state.top.state.update(handler.values)
            case Open():
                self._push(state.top.package, handler)
            case Back():
                self._pop()
            case commands.BackToStart():
                while len(state.stack) > 1 and state.stack[-2].package == state.top.package:
                    self._pop()
            case commands.Intent():
                self._start(handler)
            case commands.Launch(package):
                self._launch(package)
            case commands.Quit(package):
                self._quit(package)
            case commands.OpenShade():
                if state.top.opened.screen is not shade:
                    self._push(SYSTEM_UI.package, Open(shade))
            case commands.Put():
                for record in handler.records:
                    self._announce(self.world.put(record))
            case commands.Remove():
                for record in handler.records:
                    self.world.remove(record)
            case commands.Snackbar():
                state.snackbar = handler
            case Focus(key):
                if key != state.top.focus:
                    state.top.selection = None
                state.top.focus, state.keyboard = key, "lower" if key else None
                state.seeking_focus = bool(key)
            case commands.ShowKeys(layer):
                state.keyboard = layer
            case commands.TypeText(text, clear):
                self._write(text, clear)
            case commands.Press():
                self._run(editing.pressed(handler, self._entry(), state.clipboard))
            case commands.Select(selection, toolbar):
                state.top.selection, state.text_toolbar = selection, toolbar
                state.seeking_focus = True
            case commands.Copy(text):
                state.clipboard = say_in(self.world.language, text)
            case commands.Enter():
                self._enter()
            case _:
                raise TypeError(f"The phone has no command {handler!r}")

    def _push(self, package: str, opened: Open) -> None:
        self.state.keyboard = None
        self.state.stack.append(Route(package, opened))

    def _pop(self) -> None:
        state = self.state
        state.keyboard = None
        if len(state.stack) > 1:
            state.stack.pop()
        elif state.front != LAUNCHER.package:
            self._launch(LAUNCHER.package)

    def _launch(self, package: str) -> None:
        self._close_system_screens()
        tasks = self.state.tasks
        del tasks[LAUNCHER.package][1:]
        stack = tasks.pop(package, None) or [Route(package, Open(self.apps[package].screens.home))]
        tasks[package] = stack
        self.state.keyboard = None

    def _quit(self, package: str) -> None:
        """The system's screens sit on the front app's stack, and must outlive it."""
        if package == self.state.front:
            above = [route for route in self.state.stack if route.package == SYSTEM_UI.package]
            self._launch(LAUNCHER.package)
            self.state.stack.extend(above)
        self.state.tasks.pop(package, None)

    def _start(self, intent: commands.Intent) -> None:
        """Of two apps that offer the screen, the one that is asking keeps it."""
        offering = [name for name, app in self.apps.items() if intent.name in app.screens.intents]
        if not offering:
            self.state.snackbar = commands.Snackbar("No app can open this")
            return
        wanted = intent.package or self.state.top.package
        package = wanted if wanted in offering else offering[0]
        self._push(package, Open(self.apps[package].screens.intents[intent.name], *intent.args))

    def _close_system_screens(self) -> None:
        while self.state.top.package == SYSTEM_UI.package:
            self.state.stack.pop()

    def _interrupt(self) -> None:
        app = self.apps.get(self.state.front)
        front = app.info if app else None
        for record in interruptions.arrivals(self.world, front):
            self._announce(self.world.receive(record))
        if appeal := interruptions.due_appeal(self.world, front):
            self._push(self.state.front, Open(interruptions.appeal_dialog, appeal))

    def _announce(self, record: Record) -> None:
        if isinstance(record, Notification) and record.heads_up:
            self.state.heads_up = record.id

    def _entry(self) -> FieldState:
        entry = self.scene.entry(self.state.top.focus)
        if entry is None:
            raise ActionRefused(NO_FOCUS)
        return entry

    def _write(self, text: str, clear: bool = False) -> None:
        entry, top = self._entry(), self.state.top
        text = text.replace("\r\n", "\n")
        before = selection_in("" if clear else entry.value, top.selection)
        before = before._replace(scrolled=entry.text.selection.scrolled)
        after = before.replaced_by(text if entry.multiline else text.replace("\n", " "))
        if len(after.text) > MAX_FIELD:
            raise ActionRefused(FIELD_IS_FULL)
        if entry.source != entry.value:
            top.prefilled = {**top.prefilled, entry.value: entry.source}
        # An edit that is taken back must leave the record as it was.
        top.state[entry.key] = top.prefilled.get(after.text) or verbatim(after.text)
        top.selection = after
        self.state.seeking_focus = True
        if self.state.keyboard == "upper":
            self.state.keyboard = "lower"

    def _enter(self) -> None:
        entry = self._entry()
        if entry.multiline and entry.on_enter is None:
            self._write("\n")
        else:
            self.state.keyboard = None
            self._run(entry.on_enter or ())
