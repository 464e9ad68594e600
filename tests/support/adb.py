"""A real adb server that is private to one test run. Import the fixture into a conftest.py."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator

import pytest

_PATIENCE = 30


def find_adb() -> str:
    """Without one, the test is skipped; in CI it fails, so that it can't go unrun for long."""
    if path := shutil.which("adb"):
        return path
    reason = "This needs adb, and there is none on PATH."
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class AdbServer:
    """It looks for no USB device, emulator or mDNS service, and has keys of its own."""

    def __init__(self):
        self.executable = find_adb()
        self.port = free_port()
        self._home = tempfile.TemporaryDirectory(prefix="adb-")
        self.environment = {
            "HOME": self._home.name,
            "TMPDIR": self._home.name,
            "ANDROID_ADB_SERVER_PORT": str(self.port),
            "ADBUTILS_ADB_PATH": self.executable,
            "ADB_MDNS": "0",
            "ADB_EMU": "0",
            "ADB_USB": "0",
            "ADB_LOCAL_TRANSPORT_MAX_PORT": "5554",
        }
        """The variables to add to a client's environment."""

    def start(self):
        self._process = subprocess.Popen(
            [self.executable, "-P", str(self.port), "server", "nodaemon"],
            env=self.environment,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        deadline = time.monotonic() + _PATIENCE
        while self._process.poll() is None and time.monotonic() < deadline:
            try:
                socket.create_connection(("127.0.0.1", self.port)).close()
                return self
            except ConnectionRefusedError:
                time.sleep(0.02)
        self.stop()
        raise RuntimeError(f"The adb server did not start on port {self.port}.")

    def stop(self):
        self._process.kill()
        self._process.wait()
        self._home.cleanup()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def run(self, *args, input=b"") -> subprocess.CompletedProcess[bytes]:
        """The adb command. Its output is bytes, and its exit code is not checked."""
        command = [self.executable, "-P", str(self.port), *map(str, args)]
        return subprocess.run(
            command, env=self.environment, input=input, capture_output=True, timeout=_PATIENCE
        )

    def connect(self, port) -> str:
        """Gives the serial of the device on this loopback port."""
        serial = f"127.0.0.1:{port}"
        said = self.run("connect", serial).stdout
        assert b"connected to" in said, said
        self.run("-s", serial, "wait-for-device").check_returncode()
        return serial


@pytest.fixture(scope="session")
def adb() -> Iterator[AdbServer]:
    with AdbServer() as server:
        yield server
