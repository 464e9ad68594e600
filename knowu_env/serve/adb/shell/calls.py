"""What a command is, and what it is given."""

import io
import math
import re
import threading
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import wraps
from typing import TypeVar

from knowu_env.serve.adb.files import MAX_FILE
from knowu_env.serve.adb.handset import Handset

T = TypeVar("T")

_INTEGER = re.compile(r"[+-]?[0-9]{1,18}")

_LETTERS = {"--count": "c", "--ignore-case": "i", "--invert-match": "v", "--recursive": "r"}


class Failed(Exception):
    """Ends a command with this status. The message goes to standard error."""

    def __init__(self, message: str = "", status: int = 1, output: str = "") -> None:
        super().__init__(message)
        self.status, self.output = status, output


class Thrown(Failed):
    """A Java exception in one of Android's services."""

    def __init__(self, exception: str, reason: str) -> None:
        super().__init__(f"java.lang.{exception}: {reason}", 255)


@dataclass
class Call:
    handset: Handset
    name: str
    args: list[str]
    """The words after the command's name."""
    stdin: io.BufferedIOBase
    hung_up: threading.Event
    as_root: bool = False

    def word(self, index: int) -> str:
        if not -len(self.args) <= index < len(self.args):
            raise bad_argument(f'Argument expected after "{[self.name, *self.args][-1]}"')
        return self.args[index]

    def choice(self, index: int, meanings: Mapping[str, T]) -> T:
        if self.word(index) not in meanings:
            raise bad_argument(f"Expected {' | '.join(meanings)}, not {self.word(index)}")
        return meanings[self.word(index)]

    def options(self, valued: Collection[str] = ()) -> dict[str, str]:
        """Takes them out of ``args``. One that is not ``valued`` maps to an empty string."""
        found: dict[str, str] = {}
        words, self.args = iter(self.args), []
        for word in words:
            if word == "--":
                self.args.extend(words)
            elif word in valued:
                found[word] = next(words, "")
            elif word.startswith("-") and word != "-":
                found[word] = ""
            else:
                self.args.append(word)
        return found

    def letters(self) -> set[str]:
        """Takes out the options of a tool that lets them run together, as in ``-rf``."""
        return letters_of(self.options())

    def read(self, path: str = "-") -> bytes:
        return self.stdin.read(MAX_FILE) if path == "-" else self.handset.files.read(path)

    def contents(self) -> bytes:
        """Of the files in ``args``, or else of standard input."""
        content = bytearray()
        for path in self.args or ["-"]:
            content += self.read(path)
            if len(content) > MAX_FILE:
                raise Failed(f"{self.name}: File too large")
        return bytes(content)


Command = Callable[[Call], str | bytes | None]
"""Gives its output. Text gets a final newline, and bytes go as they are."""

COMMANDS: dict[str, Command] = {}


def command(*names: str, locked: bool = True) -> Callable[[Command], Command]:
    """A command that may wait for its client must not be ``locked``, or all others would too."""

    def register(function: Command) -> Command:
        @wraps(function)
        def holding_lock(call: Call) -> str | bytes | None:
            with call.handset.lock:
                return function(call)

        COMMANDS.update(dict.fromkeys(names, holding_lock if locked else function))
        return function

    return register


def bad_argument(reason: str) -> Failed:
    return Thrown("IllegalArgumentException", reason)


def integer(text: str) -> int:
    if not _INTEGER.fullmatch(text):
        raise Thrown("NumberFormatException", f'For input string: "{text}"')
    return int(text)


def number(text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not abs(value) < 1e18:
        raise Thrown("NumberFormatException", f'For input string: "{text}"')
    return value


def letters_of(options: Iterable[str]) -> set[str]:
    """A long option counts only if it stands for a letter."""
    short = (_LETTERS.get(each, "") if each.startswith("--") else each[1:] for each in options)
    return set("".join(short))
