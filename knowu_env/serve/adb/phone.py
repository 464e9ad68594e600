"""The embedded phone as a device that ``adb connect`` can reach."""

import socket
import socketserver
import threading
from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import Any, Self

import gymnasium as gym

from knowu_env.devices import EmbeddedDevice
from knowu_env.devices.hosted import PACKAGE
from knowu_env.env import KnowUEnv, Observation
from knowu_env.errors import InvalidInput
from knowu_env.scoring import Result
from knowu_env.serve.adb.commands import COMMANDS
from knowu_env.serve.adb.display import Display
from knowu_env.serve.adb.episode import Episode
from knowu_env.serve.adb.handset import Handset
from knowu_env.serve.adb.packages import Activity
from knowu_env.serve.adb.services import banner, find_service
from knowu_env.serve.adb.shell import Shell
from knowu_env.serve.adb.transport import Connection
from knowu_env.serve.adb.viewer import install_viewer
from knowu_env.world import World, settings
from knowu_env.world.apps import AppInfo
from knowu_env.world.records.system import Battery, Owner

HOST = "127.0.0.1"


class AdbPhone:
    """Listens on loopback between ``start`` and ``stop``. Port 0 picks a free one."""

    def __init__(self, handset: Handset, port: int = 0) -> None:
        self.handset = handset
        self.port = port
        self.properties = handset.properties
        self.commands = dict(COMMANDS)
        """The shell's, by their first words. Where several match, the fewest words win."""
        self._server: _Server | None = None

    @classmethod
    def playing(cls, env: gym.Env[Any, Any], observation: Observation, port: int = 0) -> Self:
        """The episode that ``reset`` has just begun with this observation."""
        inner = env.unwrapped
        if not isinstance(inner, KnowUEnv) or not isinstance(inner.device, EmbeddedDevice):
            raise InvalidInput("Only a KnowU env on the embedded device can be served over ADB.")
        display = Display(inner.device, inner.config.screen_size)
        return cls(Handset(display, Episode(inner, observation)), port)

    @classmethod
    def bare(cls, port: int = 0, screen_size: tuple[int, int] = (1080, 2400)) -> Self:
        """Like a new emulator: the launcher and Settings, on mains power, with no episode."""
        world = World(datetime(2026, 1, 5, 12))
        owner = Owner(name="Owner", phone="(555) 555-0100", email="owner@post.example")
        for record in (*settings.DEFAULTS, owner, Battery(level=100, charging=True)):
            world.put(record)
        device = EmbeddedDevice(screen_size)
        device.reset(world)
        apps = device.phone.apps
        device.phone.apps = {name: app for name, app in apps.items() if app.info.kind == "settings"}
        handset = Handset(Display(device, screen_size))
        handset.installers[PACKAGE] = install_viewer
        return cls(handset, port)

    def add_app(self, package: str, label: str) -> None:
        """A third party's app, with an icon and an empty screen."""
        looks = AppInfo(label, package, "foreign", "#607d8b", "apps")
        activity = Activity.foreign(f"{package}/{package}.MainActivity", looks)
        with self.handset.lock:
            self.handset.install(package, b"", [activity])

    def shell(self) -> Shell:
        return Shell(self.handset, self.commands)

    def start(self) -> Self:
        """After ``stop``, it comes back on the same port with all that it held."""
        try:
            self._server = _Server(self)
        except (OSError, OverflowError) as error:
            raise InvalidInput(f"Can't listen on port {self.port}: {error}.") from None
        self.port = self._server.socket.getsockname()[1]
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def stop(self) -> None:
        """Drops every connection, as a killed device would."""
        if server := self._server:
            self._server = None
            server.shutdown()
            server.server_close()
        while self.handset.connections:
            self.handset.connections.pop().drop()
        with self.handset.lock:
            self.handset.display.close()

    def wait(self) -> None:
        """Until a command has ended the episode, and has been answered."""
        self._episode.wait()

    def outcome(self) -> tuple[float, Result]:
        """The reward and the result. An episode that is still running is abandoned."""
        with self.handset.lock:
            return self._episode.outcome()

    @property
    def _episode(self) -> Episode:
        if self.handset.episode is None:
            raise InvalidInput("A bare phone has no episode.")
        return self.handset.episode

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.stop()


class _Server(socketserver.TCPServer):
    allow_reuse_address = True

    def __init__(self, phone: AdbPhone) -> None:
        self._phone = phone
        super().__init__((HOST, phone.port), socketserver.BaseRequestHandler)

    def process_request(self, request: Any, client_address: Any) -> None:
        request.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        handset, new_shell = self._phone.handset, self._phone.shell
        connection = Connection(
            request, partial(banner, handset), partial(find_service, handset, new_shell)
        )
        handset.connections.append(connection)
        threading.Thread(target=self._serve, args=(connection,), daemon=True).start()

    def _serve(self, connection: Connection) -> None:
        try:
            connection.serve()
        finally:
            with suppress(ValueError):  # ``stop`` has removed it.
                self._phone.handset.connections.remove(connection)
