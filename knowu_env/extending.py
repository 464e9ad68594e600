"""Adding apps, facts, history and templates from outside the package."""

from knowu_env import screens
from knowu_env.errors import InvalidInput
from knowu_env.importing import import_users_code
from knowu_env.people.facts import FACTS, Fact
from knowu_env.people.history.life import strand
from knowu_env.people.personas import forget_personas
from knowu_env.phone import App, Screens
from knowu_env.tasks import register
from knowu_env.world.apps import AppInfo

__all__ = ["LOADED", "add_app", "add_fact", "load", "register", "strand"]

LOADED: list[str] = []
"""What ``load`` has been given, for a run's manifest and its workers."""


def load(place: str) -> None:
    """Import a ``.py`` file or a module that calls the functions here, unless that was done."""
    if place not in LOADED:
        import_users_code(place)
        LOADED.append(place)


def add_app(info: AppInfo, ways_in: Screens) -> None:
    for app in screens.apps():
        if info.label == app.info.label or info.package == app.info.package:
            raise InvalidInput(f"{app.info.label} ({app.info.package}) is installed already.")
    screens.ADDED.append(App(info, ways_in))


def add_fact(fact: Fact) -> None:
    """Every person whose profile doesn't give it draws a value."""
    if fact.name in FACTS:
        raise InvalidInput(f"There is already a fact named {fact.name!r}.")
    FACTS[fact.name] = fact
    forget_personas()
