"""The services that an adb server can open on the phone, by name."""

import io
import struct
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from knowu_env.serve.adb.automator import serve_automator
from knowu_env.serve.adb.handset import Handset
from knowu_env.serve.adb.shell import Shell
from knowu_env.serve.adb.sync import serve_sync
from knowu_env.serve.adb.transport import (
    MAX_PAYLOAD,
    Connection,
    ProtocolError,
    Service,
    Stream,
    read_exactly,
)

_STDIN, _STDOUT, _STDERR, _EXIT, _CLOSE_STDIN = range(5)
_FRAME = struct.Struct("<BI")
_MAX_FRAME = 32 << 10
_MAX_RULES = 64
_REFUSALS = {
    "root": "adbd cannot run as root in production builds\n",
    "unroot": "adbd not running as root\n",
}


def banner(handset: Handset) -> str:
    names = ("ro.product.name", "ro.product.model", "ro.product.device")
    described = "".join(f"{name}={handset.properties.get(name, '')};" for name in names)
    return f"device::{described}features=shell_v2,cmd"


def find_service(
    handset: Handset, new_shell: Callable[[], Shell], connection: Connection, name: str
) -> Service | None:
    head, _, rest = name.partition(":")
    kind, *options = head.split(",")
    if kind in ("shell", "exec"):
        return partial(_serve_shell, new_shell(), rest, options)
    if kind == "sync":
        return partial(serve_sync, handset.files)
    if kind == "tcp" and rest in map(str, handset.automator_ports):
        return partial(serve_automator, handset)
    if kind == "reverse":
        return partial(_say, _reverse(connection.reverse_rules, rest))
    return partial(_say, _REFUSALS[kind]) if kind in _REFUSALS else None


def _say(text: str, stream: Stream) -> None:
    stream.sendall(text.encode())


def _serve_shell(shell: Shell, script: str, options: list[str], stream: Stream) -> None:
    """The second version of the protocol keeps errors apart, and has exit codes."""
    framed, terminal = "v2" in options, "pty" in options

    def write(channel: int, data: bytes) -> None:
        data = data.replace(b"\n", b"\r\n") if terminal else data
        stream.sendall(b"".join(_frames(channel, data)) if framed else data)

    shell.hung_up = stream.ended
    stdin = io.BufferedReader(_FramedInput(stream) if framed else stream)
    out, errors = partial(write, _STDOUT), partial(write, _STDERR)
    if script:
        status = shell.run(script, stdin, out, errors)
    else:
        status = shell.converse(stdin, out, errors, terminal)
    if framed:
        stream.sendall(_FRAME.pack(_EXIT, 1) + bytes([status]))


def _frames(channel: int, data: bytes) -> Iterator[bytes]:
    for start in range(0, len(data), _MAX_FRAME):
        piece = data[start : start + _MAX_FRAME]
        yield _FRAME.pack(channel, len(piece)) + piece


class _FramedInput(io.RawIOBase):
    def __init__(self, stream: Stream) -> None:
        self._source = io.BufferedReader(stream)
        self._unread = b""
        self._ended = False

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        while not self._unread and not self._ended:
            channel, size = _FRAME.unpack(read_exactly(self._source, _FRAME.size))
            if size > MAX_PAYLOAD:
                raise ProtocolError("The shell's frame is too long.")
            data = read_exactly(self._source, size)
            self._unread, self._ended = data if channel == _STDIN else b"", channel == _CLOSE_STDIN
        size = min(len(buffer), len(self._unread))
        buffer[:size], self._unread = self._unread[:size], self._unread[size:]
        return size


def _reverse(rules: dict[str, str], request: str) -> str:
    verb, _, rule = request.partition(":")
    on_phone, _, on_host = rule.removeprefix("norebind:").partition(";")
    match verb:
        case "list-forward":
            return _counted("".join(f"host {here} {there}\n" for here, there in rules.items()))
        case "killforward-all":
            rules.clear()
        case "killforward":
            if not rules.pop(on_phone, None):
                return "FAIL" + _counted(f"listener '{on_phone[:99]}' not found")
        case "forward" if on_phone and on_host and len(rule) < 256 and len(rules) < _MAX_RULES:
            if rule.startswith("norebind:") and on_phone in rules:
                return "FAIL" + _counted("cannot rebind existing socket")
            if on_phone == "tcp:0":
                port = next(n for n in range(40000, 50000) if f"tcp:{n}" not in rules)
                rules[f"tcp:{port}"] = on_host
                return "OKAY" + _counted(str(port))
            rules[on_phone] = on_host
        case _:
            return "FAIL" + _counted(f"bad forward: {rule[:99]}")
    return "OKAY"


def _counted(text: str) -> str:
    return f"{len(text.encode()):04x}{text}"
