"""Imports users' own code, and explains its faults."""

import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module, util
from pathlib import Path
from types import ModuleType
from typing import Any

from knowu_env.errors import InvalidInput

STAND_INS: dict[str, Path] = {}
"""In a worker on another machine, the copy of each file that the user named."""


def located(name: str) -> Path:
    return STAND_INS.get(name) or Path(name).expanduser()


def extra(module: str, name: str) -> Any:
    """A library that only the extra with this name installs."""
    try:
        return import_module(module)
    except ImportError as error:
        raise InvalidInput(
            f"This needs the extra {name!r}: pip install 'knowu-env[{name}]'"
        ) from error


def import_users_code(place: str) -> ModuleType:
    """``place`` is the path of a ``.py`` file, or a module's name."""
    return _import_file(located(place)) if place.endswith(".py") else _import_module(place)


def _import_file(path: Path) -> ModuleType:
    # The prefix keeps a file such as random.py from replacing the module of that name.
    spec = util.spec_from_file_location(f"knowu_users_{path.stem}", path)
    if not path.is_file() or spec is None or spec.loader is None:
        raise InvalidInput(f"There is no file {path.absolute()}.")
    _allow_imports_from(path.resolve().parent)
    module = sys.modules[spec.name] = util.module_from_spec(spec)
    with explaining(f"{path} could not be imported"):
        spec.loader.exec_module(module)
    return module


def _import_module(name: str) -> ModuleType:
    _allow_imports_from(Path.cwd())
    with explaining(f"{name} could not be imported"):
        return import_module(name)


def _allow_imports_from(folder: Path) -> None:
    if str(folder) not in sys.path:
        sys.path.append(str(folder))


@contextmanager
def explaining(problem: str) -> Iterator[None]:
    """Turns a fault in the user's code into one message that names the line."""
    try:
        yield
    except (Exception, SystemExit) as error:
        theirs = [
            f" ({frame.filename}, line {frame.lineno})"
            for frame in traceback.extract_tb(error.__traceback__)
            if frame.filename != __file__ and "importlib" not in frame.filename
        ]
        where = theirs[0] if theirs else ""
        raise InvalidInput(f"{problem}. {type(error).__name__}: {error}{where}") from error
