"""Finds the profile that a persona's name stands for."""

import os
import re
from functools import cache, lru_cache
from typing import get_args

from knowu_env.content import data_folder, read_yaml
from knowu_env.defaults import default_catalog
from knowu_env.errors import unknown
from knowu_env.people.facts import FactCatalog
from knowu_env.people.generator import generate, with_every_fact
from knowu_env.people.profile import Group, Profile
from knowu_env.text_files import version_of

GROUPS: tuple[Group, ...] = get_args(Group)
PROFILE_ENDINGS = (".yaml", ".yml")


@cache
def shipped_personas() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in data_folder("profiles").glob("*.yaml")))


def saved_profile(shipped: str) -> Profile:
    fields = read_yaml(data_folder("profiles") / f"{shipped}.yaml")
    return Profile.model_validate({key: each for key, each in fields.items() if key != "format"})


def is_a_path(persona: str) -> bool:
    return persona.lower().endswith(PROFILE_ENDINGS) or "/" in persona or os.sep in persona


def load_persona(name: str, catalog: FactCatalog | None = None) -> Profile:
    return _load(catalog or default_catalog(), name, version_of(name) if is_a_path(name) else None)


def seed_name(persona: str) -> str:
    """What random streams know a persona by, so that moving a profile changes no episode."""
    return _name_in(persona, version_of(persona)) if is_a_path(persona) else persona


@lru_cache(maxsize=32)
def _name_in(path: str, version: object) -> str:
    from knowu_env.people.own.profiles import name_in

    return name_in(path)


@lru_cache(maxsize=16)
def _load(catalog: FactCatalog, name: str, version: object) -> Profile:
    if is_a_path(name):
        from knowu_env.people.own import read_profile  # The readers take 4 MB.

        return read_profile(name, catalog)
    if name in shipped_personas():
        profile = saved_profile(name)
        catalog.check(profile)
        return with_every_fact(catalog, catalog.fitted(profile), profile.name)
    group, _, number = name.partition(":")
    if group in GROUPS and re.fullmatch("0|[1-9][0-9]{0,17}", number):
        return generate(catalog, group, int(number))
    generated = (f"{each}:NUMBER" for each in GROUPS)
    raise unknown("persona", name, [*shipped_personas(), *generated, "FILE.yaml"])
