"""Finds and reads the data files that ship with the package."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

_PACKAGE = Path(__file__).parent
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def data_folder(name: str) -> Path:
    """``apps``, ``profiles`` or ``activity_logs``: inside a wheel, or at the top of a checkout."""
    installed = _PACKAGE / "data" / name
    return installed if installed.is_dir() else _PACKAGE.parent / name


@cache
def read_yaml(path: Path) -> Any:
    """A shipped file's content. It is shared between callers, so don't change it."""
    return yaml.load(path.read_text(encoding="utf-8"), _LOADER)


def beside(module_file: str, name: str) -> Any:
    """The content of the YAML file ``name`` in a module's folder."""
    return read_yaml(Path(module_file).with_name(name))
