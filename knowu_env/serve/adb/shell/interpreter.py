"""Runs scripts: pipes, redirections, variables, and the look-up of commands."""

import io
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from copy import copy
from functools import partial
from typing import NamedTuple

from knowu_env.serve.adb.files import MAX_FILE, FileError
from knowu_env.serve.adb.handset import Handset
from knowu_env.serve.adb.shell import words
from knowu_env.serve.adb.shell.calls import Call, Command, Failed, integer
from knowu_env.serve.adb.shell.lookup import canonical, dispatch
from knowu_env.serve.adb.shell.syntax import (
    BadSyntax,
    Part,
    Pipeline,
    Script,
    Stage,
    Variable,
    parse,
)
from knowu_env.serve.adb.shell.terminal import edit_line

_SH = "/system/bin/sh"
_MAX_DEPTH = 24

Sink = Callable[[bytes], object]


class _Channels(NamedTuple):
    stdin: io.BufferedIOBase
    out: Sink
    errors: Sink


class _Exit(Exception):
    pass


class _TooDeep(Exception):
    """Ends the whole line, or a script that runs itself twice would go on for days."""


class _Buffer(bytearray):
    def add(self, data: bytes) -> None:
        if len(self) + len(data) > MAX_FILE:
            raise Failed(f"{_SH}: No space left on device")
        self.extend(data)


class Shell:
    def __init__(self, handset: Handset, commands: Mapping[str, Command]) -> None:
        self.hung_up = threading.Event()
        """Set when the client has gone."""
        self._handset, self._commands = handset, commands
        self._variables = {"EXTERNAL_STORAGE": "/sdcard", "TMPDIR": "/data/local/tmp"}
        self._status = self._depth = 0
        self._exited = False

    def run(self, script: str, stdin: io.BufferedIOBase, out: Sink, errors: Sink) -> int:
        """Gives the exit status."""
        try:
            if len(script) > words.MAX_LINE:
                raise BadSyntax("the line is too long")
            self._script(parse(script), _Channels(stdin, out, errors))
        except BadSyntax as error:
            errors(f"{_SH}: syntax error: {error}\n".encode())
            self._status = 1
        except _Exit:
            self._exited = True
        except _TooDeep:
            if self._depth:
                raise
            errors(f"{_SH}: can't fork - try again\n".encode())
            self._status = 254
        return self._status

    def converse(self, stdin: io.BufferedIOBase, out: Sink, errors: Sink, terminal: bool) -> int:
        """Runs the lines of standard input. On a terminal, it prompts and echoes."""
        while not self._exited:
            line = edit_line(stdin, out) if terminal else stdin.readline(words.MAX_LINE + 1)
            if not line:
                break
            self.run(line.decode(errors="replace"), io.BytesIO(), out, errors)
        return self._status

    def _script(self, script: Script, channels: _Channels) -> None:
        for connector, stages in script:
            if connector == ("&&" if self._status else "||"):
                continue
            if len(stages) == 1:
                self._stage(stages[0], channels)
            else:
                self._status = self._pipeline(stages, channels)

    def _pipeline(self, stages: Sequence[Stage], channels: _Channels) -> int:
        """As in mksh, each stage has a shell of its own, which keeps its variables and its exit."""
        stdin = channels.stdin
        for stage in stages[:-1]:
            pipe = _Buffer()
            self._apart(stage, _Channels(stdin, pipe.add, channels.errors))
            stdin = io.BytesIO(pipe)
        return self._apart(stages[-1], channels._replace(stdin=stdin))

    def _apart(self, stage: Stage, channels: _Channels) -> int:
        return self._child()._until_exit([Pipeline(";", [stage])], channels)

    def _stage(self, stage: Stage, channels: _Channels) -> None:
        files = self._handset.files
        written: dict[str, _Buffer] = {}
        try:
            redirected = self._redirect(stage, channels, written)
            try:
                self._status = self._execute(stage, redirected)
            except Failed as failure:
                redirected.out(_as_bytes(failure.output))
                redirected.errors(_as_bytes(str(failure)))
                self._status = failure.status
            finally:
                for path, content in written.items():
                    files.write(path, bytes(content))
        except (FileError, Failed) as error:
            channels.errors(f"{_SH}: {error}\n".encode())
            self._status = 1

    def _redirect(
        self, stage: Stage, channels: _Channels, written: dict[str, _Buffer]
    ) -> _Channels:
        files = self._handset.files
        stdin, sinks = channels.stdin, {"1": channels.out, "2": channels.errors}
        for operator, word in stage.redirections:
            target = words.joined(word, partial(self._value_of, channels))
            if operator.endswith("<"):
                stdin = io.BytesIO(files.read(target))
                continue
            if operator.endswith("&"):
                if target not in sinks:
                    raise Failed(f"{operator}{target}: bad file descriptor")
                sink = sinks[target]
            else:
                kept = files.read(target) if ">>" in operator and files.status(target) else b""
                files.write(target, kept)
                sink = written.setdefault(target, _Buffer(kept)).add
            sinks |= dict.fromkeys({"&": "12", "2": "2"}.get(operator[0], "1"), sink)
        return _Channels(stdin, sinks["1"], sinks["2"])

    def _execute(self, stage: Stage, channels: _Channels) -> int:
        if stage.group is not None:
            return self._child()._until_exit(stage.group, channels)
        value_of = partial(self._value_of, channels)
        line = list(stage.words)
        assigned = {}
        while line and words.is_assignment(line[0]):
            name, _, value = words.joined(line.pop(0), value_of).partition("=")
            assigned[name] = value
        arguments = canonical(words.arguments(line, value_of, self._handset.files))
        match arguments:
            case []:
                self._variables |= assigned
            case ["export", *pairs]:
                self._variables |= dict(pair.split("=", 1) for pair in pairs if "=" in pair)
            case ["exit", *status]:
                self._status = integer(status[0]) % 256 if status else self._status
                raise _Exit
            case ["sh", "-c", script, *_]:
                child = self._child()
                child._variables |= assigned
                return child.run(script, *channels)
            case ["sh", path, *_]:
                script = self._handset.files.read(path).decode(errors="replace")
                return self._child().run(script, *channels)
            case ["sh"]:
                return self._child().converse(*channels, terminal=False)
            case _:
                call = Call(self._handset, "", arguments, channels.stdin, self.hung_up)
                channels.out(_as_bytes(dispatch(call, self._commands)))
        return 0

    def _value_of(self, channels: _Channels, part: Part) -> str:
        source = part.source
        if isinstance(source, str):
            return source
        if isinstance(source, Variable):
            return str(self._status) if source.name == "?" else self._variables.get(source.name, "")
        output = _Buffer()
        self._child()._until_exit(source, channels._replace(out=output.add))
        return output.decode(errors="replace").rstrip("\n")

    def _child(self) -> "Shell":
        if self._depth >= _MAX_DEPTH:
            raise _TooDeep
        child = copy(self)
        child._variables, child._depth = dict(self._variables), self._depth + 1
        return child

    def _until_exit(self, script: Script, channels: _Channels) -> int:
        with suppress(_Exit):
            self._script(script, channels)
        return self._status


def _as_bytes(output: str | bytes | None) -> bytes:
    if isinstance(output, bytes):
        return output
    return f"{output}\n".encode() if output else b""
