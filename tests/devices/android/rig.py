from collections.abc import Callable
from dataclasses import dataclass, field

from knowu_env.devices.android import AndroidDevice, Timeouts
from knowu_env.serve.adb import AdbPhone
from knowu_env.spec import Episode
from tests.support.adb import AdbServer
from tests.support.episodes import Play

PHONE_SIZE = (360, 800)
SCREEN_SIZE = (450, 1000)  # Not the phone's, so that every test maps coordinates.

BATTERY_SAVER = Episode("general", "low_battery", "grandma", 0)
WAIT = {"type": "wait"}


@dataclass
class Rig:
    server: AdbServer
    phone: AdbPhone
    serial: str
    new_device: Callable[..., AndroidDevice]
    timeouts: Timeouts = field(default_factory=Timeouts)
    """Shorten one only once the fault is in place, so that a busy machine fails no test."""

    def device(self, **arguments):
        return self.new_device(timeouts=self.timeouts, **arguments)

    def shell(self, line):
        """As someone else at a terminal would."""
        done = self.server.run("-s", self.serial, "shell", line)
        assert done.returncode == 0, done
        return done.stdout.decode().strip()

    def wrap(self, name, wrapper):
        """``wrapper(call, original)`` takes the place of one of the phone's commands."""
        original = self.phone.commands[name]
        self.phone.commands[name] = lambda call: wrapper(call, original)
        return lambda: self.phone.commands.update({name: original})

    def drop_connections(self):
        for connection in self.phone.handset.connections.copy():
            connection.drop()

    def state(self):
        """All that a run changes, but the clock."""
        queries = [
            *(f"settings list {namespace}" for namespace in ("system", "secure", "global")),
            *(f"cmd media_session volume --stream {stream} --get" for stream in (2, 3, 4)),
            "pm list packages -e",
            "dumpsys battery",
            "getprop persist.sys.timezone",
            "cmd notification list",
        ]
        return self.shell(" && ".join(queries)).splitlines()


def play(device, episode=BATTERY_SAVER, **arguments):
    return Play(episode, device=device, screen_size=SCREEN_SIZE, **arguments)
