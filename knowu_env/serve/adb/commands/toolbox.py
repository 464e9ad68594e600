"""The small Unix tools for files and scripts."""

import hashlib
import posixpath
import stat
from datetime import datetime

from knowu_env.serve.adb.files import Status, resolve
from knowu_env.serve.adb.shell import Call, Failed, command

_ALWAYS = {
    "pwd": "/",
    "whoami": "shell",
    "id": "uid=2000(shell) gid=2000(shell) groups=2000(shell) context=u:r:shell:s0",
}


# Time passes by steps alone, so there is nothing to sleep for; and nothing is logged.
@command("true", ":", "sleep", "sync", "chmod", "logcat", *_ALWAYS, locked=False)
def constant(call: Call) -> str | None:
    return _ALWAYS.get(call.name)


@command("false", locked=False)
def false(call: Call) -> None:
    raise Failed


@command("echo", locked=False)
def echo(call: Call) -> bytes:
    words, end = (call.args[1:], "") if call.args[:1] == ["-n"] else (call.args, "\n")
    return (" ".join(words) + end).encode()


@command("test", "[", locked=False)
def test(call: Call) -> None:
    words = call.args[:-1] if call.name == "[" else call.args
    negated = words[:1] == ["!"]
    match words[negated:]:
        case ["-e" | "-f" | "-d" | "-s" as question, path]:
            it = call.handset.files.status(path)
            holds = bool(it and {"-f": not it.is_folder, "-d": it.is_folder}.get(question, True))
            holds = holds and (question != "-s" or bool(it and it.size))
        case ["-z" | "-n" as question, text]:
            holds = bool(text) == (question == "-n")
        case [left, "=" | "==" | "!=" as question, right]:
            holds = (left == right) == (question != "!=")
        case [] | [_] as alone:
            holds = any(alone)
        case _:
            raise Failed("test: unexpected operator/operand", 2)
    if holds == negated:
        raise Failed


@command("cat", locked=False)
def cat(call: Call) -> bytes:
    return call.contents()


@command("ls", locked=False)
def ls(call: Call) -> str:
    letters, files = call.letters(), call.handset.files
    shown: dict[str, Status] = {}
    for path in call.args or ["/"]:
        if not (status := files.status(path)):
            raise Failed(f"ls: {path}: No such file or directory")
        shown |= files.listing(path) if status.is_folder and "d" not in letters else {path: status}
    return "\n".join(
        _in_full(call, name, status) if "l" in letters else name for name, status in shown.items()
    )


@command("mkdir", locked=False)
def mkdir(call: Call) -> None:
    letters, files = call.letters(), call.handset.files
    for path in call.args:
        if "p" not in letters and files.status(path):
            raise Failed(f"mkdir: '{path}': File exists")
        files.make_folder(path)


@command("touch", locked=False)
def touch(call: Call) -> None:
    for path in call.args:
        if not call.handset.files.status(path):
            call.handset.files.write(path, b"")


@command("rm", locked=False)
def rm(call: Call) -> None:
    letters, files = call.letters(), call.handset.files
    for path in call.args:
        status = files.status(path)
        if status and status.is_folder and not letters & {"r", "R"}:
            raise Failed(f"rm: {path}: Is a directory")
        if status or "f" not in letters:
            files.remove(path)


@command("cp", "mv", locked=False)
def copy(call: Call) -> None:
    call.options()
    files, source, target = call.handset.files, call.word(0), call.word(1)
    if (status := files.status(target)) and status.is_folder:
        target = posixpath.join(target, posixpath.basename(source))
    content = files.read(source)
    files.write(target, content)
    if call.name == "mv" and resolve(source) != resolve(target):
        files.remove(source)


@command("md5sum", "sha1sum", "sha256sum", locked=False)
def checksum(call: Call) -> str:
    algorithm = call.name.removesuffix("sum")
    return "\n".join(
        f"{hashlib.new(algorithm, call.read(path)).hexdigest()}  {path}"
        for path in call.args or ["-"]
    )


def _in_full(call: Call, name: str, status: Status) -> str:
    time = datetime.fromtimestamp(status.modified, call.handset.zone)
    return f"{stat.filemode(status.mode)} 1 shell shell {status.size} {time:%Y-%m-%d %H:%M} {name}"
