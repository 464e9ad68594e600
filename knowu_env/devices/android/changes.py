"""What keeps a borrowed device safe: one env has it at a time, and gives it back as it was."""

import json
import logging
import os
import re
import time
from pathlib import Path
from secrets import token_hex
from urllib.parse import quote

from filelock import FileLock, Timeout

from knowu_env.devices.android.adb import Adb, Command, CommandFailed, adb_server
from knowu_env.errors import DeviceError, InvalidInput

HOST_TIME = "{host time}"
"""In a command that undoes something: the host's clock at that moment, in milliseconds."""

_MARK = ("global", "knowu_changes")
_log = logging.getLogger(__name__)


def state_folder() -> Path:
    folder = Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local/state") / "knowu-env"
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def claim(serial: str) -> FileLock:
    """Holds until it is released or this process ends, however that comes about."""
    return _lock(quote(f"{adb_server()}-{serial}", safe=""), serial)


def _lock(name: str, serial: str) -> FileLock:
    lock = FileLock(state_folder() / f"{name}.lock", thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise InvalidInput(
            f"Another env is using {serial}. Close it, or give each env its own emulator."
        ) from None
    return lock


class Changes:
    """How to undo what is done to a device. Each entry is on the host's disk before its change.

    The device keeps the file's name in a setting. So the file is found again under any serial,
    and is never applied to another emulator that has come to have this one's.
    """

    def __init__(self, adb: Adb, lasting: bool = True) -> None:
        """Nothing needs undoing on a device whose changes aren't ``lasting``."""
        self._adb = adb
        self._lasting = lasting
        self._name = ""
        self._lock: FileLock | None = None
        self._undoing: dict[str, list[Command]] = {}

    def __contains__(self, what: str) -> bool:
        return what in self._undoing

    def remember(self, what: str, *undoing: Command) -> None:
        """Call it before changing ``what``. Only the first call counts: it saw the original."""
        if what not in self:
            self._undoing[what] = list(undoing)
            if self._lasting:
                self._save()

    def remember_settings(self, *settings: tuple[str, str]) -> None:
        """Each is a namespace and a key, as ``adb shell settings`` takes them."""
        new = [setting for setting in settings if " ".join(setting) not in self]
        values = self._adb.run_each(("settings", "get", *setting) for setting in new)
        for setting, value in zip(new, values, strict=True):
            undoing = ("delete", *setting) if value == "null" else ("put", *setting, value)
            self.remember(" ".join(setting), ("settings", *undoing))

    def begin(self) -> None:
        """Before the first change. It undoes whatever a crashed run has left on the device."""
        if not self._lasting:
            return
        found = self._adb.run("settings", "get", *_MARK)
        if found == self._name:
            return
        self.release()
        if re.fullmatch("[0-9a-f]{16}", found):
            self._take(found)
            self._load()
            self.restore()
        self._take(token_hex(8))
        self._save()
        self._adb.run("settings", "put", *_MARK, self._name)

    def restore(self) -> None:
        """The latest change first. If the device is lost on the way, the file stays."""
        try:
            if self._name and self._adb.run("settings", "get", *_MARK) == self._name:
                for what in reversed(list(self._undoing)):
                    for command in self._undoing[what]:
                        self._undo(what, command)
                self._adb.run("settings", "delete", *_MARK)
                self._file.unlink(missing_ok=True)
                self._file.with_suffix(".lock").unlink(missing_ok=True)
        finally:
            self.release()

    def release(self) -> None:
        """Leaves the file for the next run."""
        if self._lock:
            self._lock.release()
        self._name, self._lock, self._undoing = "", None, {}

    @property
    def _file(self) -> Path:
        return state_folder() / f"changes-{self._name}.json"

    def _take(self, name: str) -> None:
        self._lock = _lock(f"changes-{name}", self._adb.serial)
        self._name = name

    def _save(self) -> None:
        draft = self._file.with_suffix(".part")
        draft.write_text(json.dumps(self._undoing, indent=1))
        draft.replace(self._file)

    def _load(self) -> None:
        file = self._file
        try:
            self._undoing = json.loads(file.read_text())
        except FileNotFoundError:
            _log.warning("%s was changed by a run whose %s is not here.", self._adb.serial, file)
        except ValueError as fault:
            self.release()
            raise DeviceError(f"{file} is damaged ({fault}). Mend it or delete it.") from None

    def _undo(self, what: str, command: Command) -> None:
        now = str(round(time.time() * 1000))
        try:
            self._adb.run(*(now if word == HOST_TIME else word for word in command))
        except CommandFailed as failure:
            _log.warning("Could not restore %s. %s", what, failure)
