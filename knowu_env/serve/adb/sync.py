"""The service behind ``adb push``, ``pull`` and ``ls``, in its first version."""

import io
import posixpath
import stat
import struct

from knowu_env.serve.adb.files import MAX_FILE, FileError, Files, Status
from knowu_env.serve.adb.transport import Stream, read_exactly

_CHUNK = 64 << 10
_MAX_PATH = 1024
_MISSING = Status(0, 0, 0)


class _Refused(Exception):
    pass


def serve_sync(files: Files, stream: Stream) -> None:
    source = io.BufferedReader(stream)
    try:
        while (request := _read_header(source))[0] != b"QUIT":
            verb, size = request
            if size > _MAX_PATH:
                raise _Refused("path too long")
            path = read_exactly(source, size).decode(errors="replace")
            stream.sendall(_answer(files, verb, path, source))
    except _Refused as refusal:
        stream.sendall(_chunk(b"FAIL", str(refusal).encode()))


def _answer(files: Files, verb: bytes, path: str, source: io.BufferedIOBase) -> bytes:
    match verb:
        case b"STAT":
            return struct.pack("<4s3I", b"STAT", *(files.status(path) or _MISSING))
        case b"LIST":
            entries = (
                struct.pack("<4s4I", b"DENT", *status, len(name.encode())) + name.encode()
                for name, status in files.listing(path).items()
            )
            return b"".join(entries) + b"DONE" + bytes(16)
        case b"RECV":
            return _give(files, path)
        case b"SEND":
            return _take(files, path, source)
    raise _Refused(f"unknown command {int.from_bytes(verb, 'little'):08x}")


def _give(files: Files, path: str) -> bytes:
    try:
        content = files.read(path)
    except FileError as error:
        raise _Refused(f"open failed: {error.reason}") from None
    chunks = (_chunk(b"DATA", content[at : at + _CHUNK]) for at in range(0, len(content), _CHUNK))
    return b"".join(chunks) + _chunk(b"DONE")


def _take(files: Files, path_and_mode: str, source: io.BufferedIOBase) -> bytes:
    path, comma, mode = path_and_mode.rpartition(",")
    if not comma:
        raise _Refused("missing , in ID_SEND_V1")
    content = bytearray()
    while (header := _read_header(source))[0] != b"DONE":
        if header[0] != b"DATA" or header[1] > _CHUNK:
            raise _Refused("invalid data message")
        chunk = read_exactly(source, header[1])
        # A client reads our refusal only after it has sent everything.
        if len(content) <= MAX_FILE:
            content += chunk
    if mode.isdecimal() and stat.S_ISLNK(int(mode) & 0xFFFF):
        raise _Refused("symlink failed: Permission denied")
    try:
        files.make_folder(posixpath.dirname(path))
        files.write(path, bytes(content), modified=header[1])
    except FileError as error:
        raise _Refused(f"couldn't create file: {error.reason}") from None
    return _chunk(b"OKAY")


def _read_header(source: io.BufferedIOBase) -> tuple[bytes, int]:
    header = read_exactly(source, 8)
    return header[:4], int.from_bytes(header[4:], "little")


def _chunk(verb: bytes, data: bytes = b"") -> bytes:
    return struct.pack("<4sI", verb, len(data)) + data
