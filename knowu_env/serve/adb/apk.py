"""Reads an APK's package name out of its manifest, which is in Android's binary XML."""

import io
import re
import struct
import zipfile
import zlib

_MAX_MANIFEST = 4 << 20
_STRING_POOL, _START_TAG = 0x0001, 0x0102
_UTF8 = 0x100
_PACKAGE_NAME = re.compile(r"[A-Za-z]\w*(\.[A-Za-z]\w*)+", re.ASCII)
_UNREADABLE = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, OSError)


def package_of(apk: bytes) -> str | None:
    """None if this is no APK."""
    try:
        with zipfile.ZipFile(io.BytesIO(apk)) as archive:
            name = _package_in(archive.open("AndroidManifest.xml").read(_MAX_MANIFEST))
    except (*_UNREADABLE, LookupError, ValueError, RuntimeError):
        return None
    return name if _PACKAGE_NAME.fullmatch(name) else None


def _package_in(manifest: bytes) -> str:
    """The first tag is ``manifest``."""
    at, pool = 8, b""
    while True:
        kind, header, size = struct.unpack_from("<HHI", manifest, at)
        if kind == _START_TAG:
            break
        if kind == _STRING_POOL:
            pool = manifest[at : at + size]
        at += max(size, 8)
    first, stride, count = struct.unpack_from("<3H", manifest, at + header + 8)
    for index in range(count):
        name, value = struct.unpack_from("<2I", manifest, at + header + first + index * stride + 4)
        if _string(pool, name) == "package":
            return _string(pool, value)
    return ""


def _string(pool: bytes, index: int) -> str:
    header, flags, start = struct.unpack_from("<2xH12xII", pool)
    at = start + struct.unpack_from("<I", pool, header + 4 * index)[0]
    if not flags & _UTF8:
        return pool[at + 2 : at + 2 + 2 * struct.unpack_from("<H", pool, at)[0]].decode("utf-16le")
    for _ in ("characters", "bytes"):
        at += 2 if pool[at] & 0x80 else 1
    return pool[at : pool.index(0, at)].decode()
