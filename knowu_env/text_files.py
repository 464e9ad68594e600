"""Reads a user's text file, however their editor saved it."""

import codecs
import re
import unicodedata
from os import PathLike, fspath

from knowu_env.errors import InvalidInput
from knowu_env.importing import located

MEGABYTE = 1_000_000

_RUN = re.compile("[\udc80-\udcff]{4}")

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32", codecs.BOM_UTF32_BE: "utf-32", codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16", codecs.BOM_UTF16_BE: "utf-16",
}  # fmt: skip


def read_text(path: str | PathLike[str], most_bytes: int = MEGABYTE) -> str:
    """With ``\\n`` between lines. It is UTF-8, UTF-16, UTF-32 or Windows-1252."""
    name = fspath(path)
    try:
        with located(name).open("rb") as file:
            content = file.read(most_bytes + 1)
    except (OSError, ValueError) as error:
        raise InvalidInput(f"Can't read {name}: {getattr(error, 'strerror', error)}.") from None
    if len(content) > most_bytes:
        raise InvalidInput(f"{name} is over the limit of {most_bytes // MEGABYTE} MB.")
    try:
        text = content.decode(_encoding(content))
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise InvalidInput(f"{name}, line {line}: this isn't text. Save it as UTF-8.") from None
    if "\0" in text:
        raise InvalidInput(f"{name} isn't a text file. Save it as UTF-8.")
    text = unicodedata.normalize("NFC", text).replace("\N{NO-BREAK SPACE}", " ")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def version_of(path: str) -> object:
    """Changes when the file does, so that it can be part of a cache's key."""
    try:
        status = located(path).stat()
    except (OSError, ValueError):
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns


def _encoding(content: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if content.startswith(mark):
            return encoding
    if b"\0" in content[:2]:
        return "utf-16-le" if content[0] else "utf-16-be"
    # Western text has lone accented letters. Other legacy encodings have runs of high bytes, and
    # would be misread, so they are left to fail as UTF-8.
    undecoded = content.decode("utf-8", "surrogateescape")
    is_western = content.decode("utf-8", "ignore").isascii() and not _RUN.search(undecoded)
    return "cp1252" if is_western else "utf-8"
