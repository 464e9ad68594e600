"""Just enough of a terminal for ``adb shell`` with no command."""

import io
from collections.abc import Callable

from knowu_env.serve.adb.shell.words import MAX_LINE


def edit_line(stdin: io.BufferedIOBase, out: Callable[[bytes], object]) -> bytes:
    """Empty at the end of input."""
    out(b"knowu:/ $ ")
    line = b""
    while (key := stdin.read(1)) not in (b"\r", b"\n", b"\x03"):
        if key in (b"", b"\x04"):
            return b""
        if key in (b"\x7f", b"\b"):
            out(b"\b \b" if line else b"")
            line = line.decode(errors="ignore")[:-1].encode()
        elif len(line) < MAX_LINE:
            out(key)
            line += key
    out(b"\n")
    return b"\n" if key == b"\x03" else line + b"\n"
