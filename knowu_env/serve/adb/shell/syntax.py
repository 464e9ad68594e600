"""Parses the part of the shell's language that one-line commands use."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

_MAX_DEPTH = 16
_SPACE = re.compile(r"(?:[ \t]|\\\n)*(?:#[^\n]*)?")
_CONNECTOR = re.compile(r"&&|\|\||[;&\n]")
_PIPE = re.compile(r"\|(?!\|)")
_REDIRECTION = re.compile(r"&>|[012]?(?:>&|>>|>|<)")
_VARIABLE = re.compile(r"\$(?:\{([A-Za-z_]\w*|[0-9?])\}|([A-Za-z_]\w*|[0-9?$!#@*]))", re.ASCII)
_SINGLY_QUOTED = re.compile(r"'([^']*)'")
_BACKQUOTED = re.compile(r"`([^`]*)`")
_PLAIN = re.compile(r"""[^ \t\n;&|<>()'"\\$`]+|\$""")
_PLAIN_IN_QUOTES = re.compile(r'[^"\\$`]+|[$\\]')
_ESCAPE = re.compile(r"\\(.?)", re.DOTALL)
_ESCAPE_IN_QUOTES = re.compile(r'\\(["\\$`\n])')


class BadSyntax(Exception):
    pass


class Variable(NamedTuple):
    name: str


class Part(NamedTuple):
    """Text as it stands, a variable's value, or a script's output."""

    source: "str | Variable | Script"
    quoted: bool


Word = list[Part]


@dataclass
class Stage:
    """One command of a pipeline: words, or a script in parentheses."""

    words: list[Word] = field(default_factory=list)
    group: "Script | None" = None
    redirections: list[tuple[str, Word]] = field(default_factory=list)


class Pipeline(NamedTuple):
    connector: str
    """What joins it to the one before."""
    stages: list[Stage]


Script = list[Pipeline]


def parse(text: str, depth: int = 0) -> Script:
    return _Parser(text, depth).script(closing="")


class _Parser:
    def __init__(self, text: str, depth: int) -> None:
        self._text, self._at, self._depth = text, 0, depth

    def script(self, closing: str) -> Script:
        self._depth += 1
        if self._depth > _MAX_DEPTH:
            raise BadSyntax("nested too deeply")
        script: Script = []
        connector = ";"
        while True:
            self._skip_blank_lines()
            if self._next == closing and connector not in ("&&", "||"):
                break
            script.append(Pipeline(connector, self._stages()))
            if found := self._take(_CONNECTOR):
                connector = found[0]
            elif self._next == closing:
                break
            else:
                raise self._unexpected()
        self._at += 1
        self._depth -= 1
        return script

    @property
    def _next(self) -> str:
        return self._text[self._at : self._at + 1]

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self._text, self._at):
            self._at = found.end()
        return found

    def _skip_blank_lines(self) -> None:
        while self._take(_SPACE) and self._next == "\n":
            self._at += 1

    def _unexpected(self) -> BadSyntax:
        return BadSyntax(f"unexpected '{self._next}'" if self._next else "unexpected EOF")

    def _stages(self) -> list[Stage]:
        stages = [self._stage()]
        while self._take(_PIPE):
            self._skip_blank_lines()
            stages.append(self._stage())
        return stages

    def _stage(self) -> Stage:
        stage = Stage()
        if self._next == "(":
            self._at += 1
            stage.group = self.script(closing=")")
        while self._take(_SPACE):
            if redirection := self._take(_REDIRECTION):
                self._take(_SPACE)
                if not (target := self._word()):
                    raise self._unexpected()
                stage.redirections.append((redirection[0], target))
            elif stage.group is None and (word := self._word()):
                stage.words.append(word)
            else:
                break
        if stage == Stage():
            raise self._unexpected()
        return stage

    def _word(self) -> Word:
        word: Word = []
        while True:
            if found := self._take(_SINGLY_QUOTED) or self._take(_ESCAPE):
                word.append(Part("" if found[0] == "\\\n" else found[1], True))
            elif self._next == '"':
                word += self._doubly_quoted()
            elif (source := self._expansion()) is not None:
                word.append(Part(source, False))
            elif found := self._take(_PLAIN):
                word.append(Part(found[0], False))
            elif self._next in ("'", "`"):
                raise BadSyntax("no closing quote")
            else:
                return word

    def _doubly_quoted(self) -> Word:
        self._at += 1
        word = [Part("", True)]
        while self._next != '"':
            if found := self._take(_ESCAPE_IN_QUOTES):
                word.append(Part(found[1].strip("\n"), True))
            elif (source := self._expansion()) is not None:
                word.append(Part(source, True))
            elif found := self._take(_PLAIN_IN_QUOTES):
                word.append(Part(found[0], True))
            else:
                raise BadSyntax("no closing quote")
        self._at += 1
        return word

    def _expansion(self) -> Variable | Script | None:
        if found := self._take(_VARIABLE):
            return Variable(found[1] or found[2])
        if found := self._take(_BACKQUOTED):
            return parse(found[1], self._depth)
        if self._text.startswith("$(", self._at):
            self._at += 2
            return self.script(closing=")")
        return None
