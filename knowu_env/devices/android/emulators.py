"""Where a device comes from: an emulator that is borrowed, or one that we start and stop."""

import os
import re
import shutil
import socket
import subprocess
import tempfile
import weakref
from contextlib import suppress
from pathlib import Path
from typing import IO

import psutil
from filelock import FileLock

from knowu_env.devices.android.adb import Adb, Disconnected
from knowu_env.devices.android.changes import claim
from knowu_env.devices.android.waiting import Timeouts, attempts
from knowu_env.errors import DeviceError, InvalidInput, unknown

_HEADLESS = ("-no-window", "-no-audio", "-no-boot-anim", "-no-snapshot")
_GRACE = 20  # Seconds for an emulator to quit before it is killed.


class Borrowed:
    """``adb:SERIAL``."""

    lasting = True

    def __init__(self, serial: str, timeouts: Timeouts) -> None:
        self._adb = Adb(serial, timeouts)
        self._claim: FileLock | None = claim(serial)
        self._has_answered = False

    def reach(self) -> Adb:
        self._claim = self._claim or claim(self._adb.serial)
        # A serial that has never answered is more likely mistyped than lost.
        self._adb.connect(self._adb.timeouts.reconnect if self._has_answered else 0)
        self._has_answered = True
        return self._adb

    def give_up(self) -> None:
        """It isn't ours to restart."""

    def close(self) -> None:
        if self._claim:
            self._claim.release()
        self._claim = None


class Owned:
    """``avd:NAME``. It runs read-only, so the AVD keeps nothing and several can run at once."""

    lasting = False

    def __init__(self, name: str, timeouts: Timeouts) -> None:
        self._program = _find_emulator()
        self._name, self._timeouts = name, timeouts
        self._running: _Running | None = None
        self._require_avd()

    def reach(self) -> Adb:
        if not self._running or self._running.process.poll() is not None:
            self.close()
            self._running = _Running(self._program, self._name, self._timeouts)
        running = self._running
        for _ in attempts(self._timeouts.boot):
            if running.process.poll() is not None:
                raise DeviceError(f"The emulator of {self._name} quit. {running.last_words()}")
            with suppress(Disconnected):
                running.adb.connect()
                return running.adb
        raise DeviceError(
            f"The emulator of {self._name} has not reached adb within {self._timeouts.boot:g} s."
            f" {running.last_words()}"
        )

    def give_up(self) -> None:
        """The next ``reach`` starts it afresh."""
        self.close()

    def close(self) -> None:
        if self._running:
            self._running.stop()
        self._running = None

    def _require_avd(self) -> None:
        try:
            listed = subprocess.check_output(
                [self._program, "-list-avds"], text=True, timeout=self._timeouts.call
            )
        except (OSError, subprocess.SubprocessError) as fault:
            raise DeviceError(f"{self._program} can't list its AVDs: {fault}") from fault
        names = re.findall(r"^[\w.-]+$", listed, re.MULTILINE)  # Lines of its log are mixed in.
        if not names:
            raise InvalidInput("The emulator has no AVD. `emulator/avd.sh create` makes one.")
        if self._name not in names:
            raise unknown("AVD", self._name, names)


class _Running:
    def __init__(self, program: str, name: str, timeouts: Timeouts) -> None:
        console_port, adb_port = _two_free_ports()
        # The emulator announces itself, under this serial, to an adb server that is already up.
        self.adb = Adb(f"emulator-{adb_port - 1}", timeouts)
        self.adb.start_server()
        gpu = os.environ.get("KNOWU_GPU", "swiftshader_indirect")
        options = ("-read-only", "-ports", f"{console_port},{adb_port}", "-gpu", gpu, *_HEADLESS)
        lock = claim(self.adb.serial)
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 (it lives as long as the emulator)
        self.process = subprocess.Popen(
            [program, "-avd", name, *options],
            stdin=subprocess.DEVNULL,
            stdout=self._log,
            stderr=subprocess.STDOUT,
        )
        self.stop = weakref.finalize(self, _stop, self.process, self._log, lock)

    def last_words(self) -> str:
        self._log.seek(0)
        return " ".join(self._log.read().decode(errors="replace").splitlines()[-5:])


def _stop(process: "subprocess.Popen[bytes]", log: IO[bytes], lock: FileLock) -> None:
    if process.poll() is None:
        helpers = psutil.Process(process.pid).children(recursive=True)
        process.terminate()
        with suppress(subprocess.TimeoutExpired):
            process.wait(_GRACE)
        process.kill()
        process.wait()
        for helper in helpers:
            with suppress(psutil.NoSuchProcess):
                helper.terminate()
    log.close()
    lock.release()
    Path(lock.lock_file).unlink(missing_ok=True)


def _find_emulator() -> str:
    """The SDK's own comes first: an old ``tools/emulator`` on PATH can't start current images."""
    roots = filter(None, map(os.environ.get, ("ANDROID_HOME", "ANDROID_SDK_ROOT")))
    for folder in (*(Path(root, "emulator") for root in roots), None):
        if program := shutil.which("emulator", path=folder):
            return program
    raise InvalidInput(
        "There is no `emulator` on PATH or in $ANDROID_HOME. Install Android's command-line tools,"
        " set ANDROID_HOME, and run `emulator/avd.sh create`."
    )


def _two_free_ports() -> tuple[int, int]:
    with socket.socket() as one, socket.socket() as other:
        one.bind(("127.0.0.1", 0))
        other.bind(("127.0.0.1", 0))
        return one.getsockname()[1], other.getsockname()[1]
