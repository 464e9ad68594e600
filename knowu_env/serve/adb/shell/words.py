"""Turns the words of a command line into a command's arguments."""

import glob
import posixpath
import re
from collections.abc import Callable
from fnmatch import fnmatchcase

from knowu_env.serve.adb.files import Files
from knowu_env.serve.adb.shell.calls import Failed
from knowu_env.serve.adb.shell.syntax import Part, Word

MAX_LINE = 128 << 10
"""Characters in a command line, and in a word once it is expanded."""

_ASSIGNMENT = re.compile(r"[A-Za-z_]\w*=", re.ASCII)
_BLANKS = re.compile(r"[ \t\n]+")


def is_assignment(word: Word) -> bool:
    source, quoted = word[0]
    return isinstance(source, str) and not quoted and bool(_ASSIGNMENT.match(source))


def joined(word: Word, value_of: Callable[[Part], str]) -> str:
    """Where a word stays one word: in an assignment or a redirection."""
    text = ""
    for part in word:
        text = _bounded(text + value_of(part))
    return text


def arguments(words: list[Word], value_of: Callable[[Part], str], files: Files) -> list[str]:
    """What is expanded outside quotes is split at blanks, and patterns become file names."""
    fields: list[Word] = []
    size = 0
    for word in words:
        fields.append([])
        for part in word:
            text = value_of(part)
            if (size := size + len(text)) > MAX_LINE:
                raise _too_long()
            first, *others = [text] if part.quoted else _BLANKS.split(text)
            fields[-1].append(Part(first, part.quoted))
            fields += [[Part(other, False)] for other in others]
    kept = (field for field in fields if any(text or quoted for text, quoted in field))
    return [name for field in kept for name in _matching(field, files)]


def _matching(field: Word, files: Files) -> list[str]:
    """Only a path's last part may be a pattern."""
    text = "".join(str(part.source) for part in field)
    if not any(not quoted and set("*?") & set(str(source)) for source, quoted in field):
        return [text]
    pattern = "".join(glob.escape(str(each)) if quoted else str(each) for each, quoted in field)
    folder, pattern = posixpath.dirname(text), posixpath.basename(pattern)
    names = [name for name in files.listing(folder) if fnmatchcase(name, pattern)]
    return [posixpath.join(folder, name) for name in names] or [text]


def _bounded(text: str) -> str:
    if len(text) > MAX_LINE:
        raise _too_long()
    return text


def _too_long() -> Failed:
    return Failed("/system/bin/sh: Argument list too long", 126)
