"""YAML in which every value stays the text that was written, and knows its line.

So ``no``, ``19:30`` and ``0123`` mean what their field makes of them.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass

import yaml

from knowu_env.errors import InvalidInput, unknown

DEEPEST, MOST_ALIASES, MOST_VALUES = 10, 100, 20_000


@dataclass(frozen=True)
class Field:
    node: yaml.Node
    file: str
    path: str = ""

    def wrong(self, cause: object) -> InvalidInput:
        field = f", {self.path}" if self.path else ""
        return InvalidInput(f"{self.file}, line {self.node.start_mark.line + 1}{field}: {cause}")

    @property
    def is_empty(self) -> bool:
        return self.node.value in ("", "~", "null") and not getattr(self.node, "style", None)

    def text(self, longest: int = 80) -> str:
        if not isinstance(self.node, yaml.ScalarNode):
            raise self.wrong("this takes one value, not a list or a mapping.")
        text = " ".join(self.node.value.split())
        if self.is_empty or not text:
            raise self.wrong("it has no value. Put quotes around one that starts with #.")
        if len(text) > longest or not text.replace("\u200d", "").isprintable():
            raise self.wrong(f"this takes up to {longest} printable characters.")
        return text

    def items(self) -> list["Field"]:
        """One value is a list of one."""
        if not isinstance(self.node, yaml.SequenceNode):
            return [] if self.is_empty else [self]
        return [Field(each, self.file, self.path) for each in self.node.value]

    def entries(
        self, valid: Collection[str] | None = None, what: str = "key"
    ) -> dict[str, "Field"]:
        """With ``valid``, a key may be in any case, and have spaces or hyphens for underscores."""
        if self.is_empty:
            return {}
        if not isinstance(self.node, yaml.MappingNode):
            raise self.wrong("this takes lines of the form `key: value`.")
        entries: dict[str, Field] = {}
        for key_node, value in self.node.value:
            key = Field(key_node, self.file, self.path)
            name = key.text() if valid is None else as_name(key.text())
            if valid is not None and name not in valid:
                raise key.wrong(unknown(what, key.text(), valid))
            if name.casefold() in map(str.casefold, entries):
                raise key.wrong(f"{name!r} is given twice.")
            entries[name] = Field(value, self.file, f"{self.path}.{name}".lstrip("."))
        return entries


def as_name(text: str) -> str:
    return re.sub(r"[ -]", "_", text.casefold())


def parse(text: str, file: str) -> Field:
    try:
        _check_size(text, file)
        node = yaml.compose(text, yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InvalidInput(f"{file}, line {line}: this isn't YAML: {error.problem}.") from None
    except (yaml.YAMLError, ValueError, OverflowError) as error:
        raise InvalidInput(f"{file} isn't YAML: {str(error).splitlines()[0]}.") from None
    if node is None:
        raise InvalidInput(f"{file} is empty.")
    return Field(node, file)


def _check_size(text: str, file: str) -> None:
    depth = aliases = 0
    for values, event in enumerate(yaml.parse(text, yaml.BaseLoader)):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        aliases += isinstance(event, yaml.AliasEvent)
        counts = {"levels": (depth, DEEPEST), "aliases": (aliases, MOST_ALIASES)}
        for what, (count, most) in {**counts, "values": (values, MOST_VALUES)}.items():
            if count > most:
                line = event.start_mark.line + 1 if event.start_mark else 1
                raise InvalidInput(f"{file}, line {line}: over the limit of {most:,} {what}.")
