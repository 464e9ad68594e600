"""The Unix tools that output is piped through."""

import re
from base64 import b64decode, b64encode, encodebytes

from knowu_env.serve.adb.patterns import BadPattern, Pattern
from knowu_env.serve.adb.shell import Call, Failed, command
from knowu_env.serve.adb.shell.calls import integer, letters_of

_CLASSES = {"space": r"\s", "digit": "0-9", "alpha": "A-Za-z", "alnum": "0-9A-Za-z"}


@command("base64", locked=False)
def base64(call: Call) -> bytes:
    options = call.options(valued=["-w"])
    content = call.contents()
    if "-d" not in options:
        return b64encode(content) if "-w" in options or "-w0" in options else encodebytes(content)
    try:
        return b64decode(content)
    except ValueError:
        raise Failed("base64: invalid input") from None


@command("grep", "egrep", locked=False)
def grep(call: Call) -> str:
    try:
        return _grep(call)
    except BadPattern as error:
        raise Failed(f"grep: bad regex: {error}", 2) from None


def _grep(call: Call) -> str:
    call.args = [part for word in call.args for part in _split_count(word)]
    options = call.options(valued=["-e", "-m", "-A", "-B", "-C"])
    letters = letters_of(options) | ({"E"} if call.name == "egrep" else set())
    if "-e" not in options:
        options["-e"], call.args = call.word(0), call.args[1:]
    lines, pattern = _lines(call), _compiled(options["-e"], letters)
    found = [at for at, line in enumerate(lines) if pattern.is_in(line) != ("v" in letters)]
    found = found[: integer(options["-m"])] if "-m" in options else found
    before, after = (integer(options.get(side, options.get("-C", "0"))) for side in ("-B", "-A"))
    near = {n for at in found for n in range(max(0, at - before), min(len(lines), at + after + 1))}
    shown = [lines[at] for at in sorted(near)]
    if "o" in letters:
        shown = [match for line in shown for match in pattern.found_in(line)]
    output = "" if "q" in letters else str(len(found)) if "c" in letters else "\n".join(shown)
    if not found:
        raise Failed(output=output)
    return output


@command("head", "tail", locked=False)
def head_or_tail(call: Call) -> str:
    options = call.options(valued=["-n"])
    given = options.get("-n") or next(iter(options), "10").removeprefix("-n")
    count, lines = abs(integer(given)), _lines(call)
    if call.name == "head":
        return "\n".join(lines[:count])
    start = count - 1 if given.startswith("+") else len(lines) - count
    return "\n".join(lines[max(0, start) :])


@command("wc", locked=False)
def wc(call: Call) -> str:
    letters = call.letters() or set("lwc")
    content = call.contents()
    counts = {"l": content.count(b"\n"), "w": len(content.split()), "c": len(content)}
    return " ".join([*(str(n) for letter, n in counts.items() if letter in letters), *call.args])


def _lines(call: Call) -> list[str]:
    text = call.contents().decode(errors="replace")
    return text.removesuffix("\n").split("\n") if text else []


def _split_count(word: str) -> list[str]:
    """``-m1`` is ``-m 1``."""
    return [word[:2], word[2:]] if re.fullmatch(r"-[mABC][0-9]+", word) else [word]


def _compiled(pattern: str, letters: set[str]) -> Pattern:
    for name, members in _CLASSES.items() if "F" not in letters else ():
        pattern = pattern.replace(f"[:{name}:]", members)
    if "F" in letters:
        pattern = re.escape(pattern)
    elif "E" not in letters:
        # In a basic expression, these are special only after a backslash.
        pattern = re.sub(r"(\\?)([|+?(){}])", lambda m: m[2] if m[1] else f"\\{m[2]}", pattern)
    return Pattern(pattern, "i" * ("i" in letters))
