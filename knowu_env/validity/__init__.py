"""The rules of validity, as checks that any template can be put through."""

import traceback
from collections.abc import Iterator

from knowu_env.catalog import Catalog
from knowu_env.spec import Template
from knowu_env.validity import effects, fairness, knowability, leaks, sharpness, solvability
from knowu_env.validity.trial import Broken, Rule, Subject

__all__ = ["RULES", "Broken", "Subject", "faults_of"]

RULES: dict[str, Rule] = {
    name: rule
    for module in (solvability, knowability, sharpness, leaks, effects, fairness)
    for name, rule in vars(module).items()
    if name[0] != "_" and getattr(rule, "__module__", "") == module.__name__
}
"""Each public function of those modules, by its name, which says what must hold."""


def faults_of(catalog: Catalog, template: Template) -> Iterator[str]:
    """An exception that stops many rules is told once."""
    subject, told = Subject(catalog, template), set()
    for name, rule in RULES.items():
        try:
            rule(subject)
        except Exception as error:  # A template's own code may raise anything.
            if isinstance(error, Broken) or _explained(error) not in told:
                yield f"Not so that {name.replace('_', ' ')}. {_explained(error)}"
            told.add(_explained(error))


def _explained(error: Exception) -> str:
    if isinstance(error, Broken):
        return str(error)
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {error} ({frame.filename}, line {frame.lineno})"
