"""ADB's wire protocol, from the device's side: packets, and the streams that they carry."""

import io
import itertools
import socket
import struct
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

MAX_PAYLOAD = 1 << 20

_HEADER = struct.Struct("<4s5I")
_VERSION = 0x01000001  # The first without checksums.
_MAX_STREAMS = 256
_MAX_UNREAD = 4  # A client waits for each write to be acknowledged, so one would do.
_OPEN_TIMEOUT = 10

Service = Callable[["Stream"], None]


class ProtocolError(ConnectionError):
    """The other side broke the protocol, and is hung up on."""


def read_exactly(source: io.BufferedIOBase, size: int) -> bytes:
    data = source.read(size)
    if len(data) < size:
        raise ProtocolError("The data ended early.")
    return data


class Stream(io.RawIOBase):
    """One conversation on a connection. Reading and writing block, as on a socket."""

    def __init__(self, connection: "Connection", local: int, remote: int = 0) -> None:
        self.local, self.remote = local, remote
        self.ended = threading.Event()
        self.acknowledged = threading.Semaphore(0)
        self.inbox: SimpleQueue[bytes] = SimpleQueue()
        self._connection = connection
        self._unread = memoryview(b"")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if not self._unread:
            self._unread = memoryview(self.inbox.get())
            if not self._unread:
                self.inbox.put(b"")
            elif not self.ended.is_set():
                self._connection.send(b"OKAY", self.local, self.remote)
        size = min(len(buffer), len(self._unread))
        buffer[:size], self._unread = self._unread[:size], self._unread[size:]
        return size

    def sendall(self, data: bytes) -> None:
        size = self._connection.max_payload
        for start in range(0, len(data), size):
            if self.ended.is_set():
                raise BrokenPipeError("The stream is closed.")
            self._connection.send(b"WRTE", self.local, self.remote, data[start : start + size])
            self.acknowledged.acquire()

    def hang_up(self) -> None:
        if not self.ended.is_set():
            self.end()
            self._connection.send(b"CLSE", self.local, self.remote)

    def end(self) -> None:
        """Wakes whoever waits on it."""
        self._connection.streams.pop(self.local, None)
        self.ended.set()
        self.inbox.put(b"")
        self.acknowledged.release()


class Connection:
    """One adb server's link to the phone. Each stream is served on a thread of its own."""

    def __init__(
        self,
        link: socket.socket,
        banner: Callable[[], str],
        find_service: Callable[["Connection", str], Service | None],
    ) -> None:
        self.streams: dict[int, Stream] = {}
        self.reverse_rules: dict[str, str] = {}
        """From the phone's address to the host's. As on Android, they end with the connection."""
        self.max_payload = MAX_PAYLOAD
        self._link, self._banner, self._find_service = link, banner, find_service
        self._version = 0
        self._ids = itertools.count(1)
        self._sending = threading.Lock()

    def serve(self) -> None:
        """Until the other side leaves or sends a broken packet."""
        try:
            with self._link, self._link.makefile("rb") as source, suppress(OSError):
                while True:
                    self._receive(*_read_packet(source))
        finally:
            for stream in list(self.streams.values()):
                stream.end()

    def drop(self) -> None:
        with suppress(OSError):
            self._link.shutdown(socket.SHUT_RDWR)

    def send(self, command: bytes, first: int, second: int, payload: bytes = b"") -> None:
        checksum = sum(payload) if command == b"CNXN" or self._version < _VERSION else 0
        header = _HEADER.pack(command, first, second, len(payload), checksum, _magic(command))
        # A dead link is noticed by ``serve``, which ends every stream.
        with self._sending, suppress(OSError):
            self._link.sendall(header + payload)

    def open(self, address: str) -> Stream:
        """A stream to an address on the host."""
        stream = self._add_stream()
        self.send(b"OPEN", stream.local, 0, f"{address}\0".encode())
        if not stream.acknowledged.acquire(timeout=_OPEN_TIMEOUT) or not stream.remote:
            stream.end()
            raise ConnectionRefusedError(f"Nothing answers at the host's {address}.")
        return stream

    def _receive(self, command: bytes, remote: int, local: int, payload: bytes) -> None:
        if command == b"CNXN" and remote and local:
            self._version, self.max_payload = min(remote, _VERSION), min(local, MAX_PAYLOAD)
            self.send(b"CNXN", self._version, self.max_payload, self._banner().encode())
        elif not self._version or command not in (b"OPEN", b"OKAY", b"WRTE", b"CLSE"):
            raise ProtocolError(f"Unexpected {command!r}.")
        elif command == b"OPEN":
            self._accept(remote, payload.rstrip(b"\0").decode(errors="replace"))
        elif stream := self.streams.get(local):
            if command == b"OKAY":
                stream.remote = remote
                stream.acknowledged.release()
            elif command == b"CLSE":
                stream.end()
            elif stream.inbox.qsize() >= _MAX_UNREAD:
                raise ProtocolError("Writes came without waiting to be acknowledged.")
            elif payload:
                stream.inbox.put(payload)
            else:
                self.send(b"OKAY", local, remote)

    def _accept(self, remote: int, name: str) -> None:
        service = self._find_service(self, name) if len(self.streams) < _MAX_STREAMS else None
        if service is None:
            return self.send(b"CLSE", 0, remote)
        stream = self._add_stream(remote)
        self.send(b"OKAY", stream.local, remote)
        return threading.Thread(target=_run, args=(service, stream), daemon=True).start()

    def _add_stream(self, remote: int = 0) -> Stream:
        stream = Stream(self, next(self._ids), remote)
        self.streams[stream.local] = stream
        return stream


def as_socket(stream: Stream) -> socket.socket:
    """A real socket whose other end is the stream's, for libraries that want one."""
    ours, theirs = socket.socketpair()

    def inward(stream: Stream) -> None:
        with ours:
            try:
                while data := stream.read(MAX_PAYLOAD):
                    ours.sendall(data)
            finally:
                ours.shutdown(socket.SHUT_RDWR)

    def outward(stream: Stream) -> None:
        while data := ours.recv(MAX_PAYLOAD):
            stream.sendall(data)

    for pump in (inward, outward):
        threading.Thread(target=_run, args=(pump, stream), daemon=True).start()
    return theirs


def _run(service: Service, stream: Stream) -> None:
    try:
        with suppress(OSError):
            service(stream)
    finally:
        stream.hang_up()


def _read_packet(source: io.BufferedIOBase) -> tuple[bytes, int, int, bytes]:
    command, first, second, size, _, magic = _HEADER.unpack(read_exactly(source, _HEADER.size))
    if magic != _magic(command) or size > MAX_PAYLOAD:
        raise ProtocolError("The packet's header is broken.")
    return command, first, second, read_exactly(source, size)


def _magic(command: bytes) -> int:
    return int.from_bytes(command, "little") ^ 0xFFFFFFFF
