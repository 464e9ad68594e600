"""Finds the profile that a persona's name stands for."""

import re
from functools import cache, lru_cache
from typing import get_args

from knowu_env.content import data_folder, read_yaml
from knowu_env.errors import unknown
from knowu_env.people.generator import generate, with_every_fact
from knowu_env.people.profile import Group, Profile

GROUPS: tuple[Group, ...] = get_args(Group)


@cache
def shipped_personas() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in data_folder("profiles").glob("*.yaml")))


@lru_cache(maxsize=64)
def load_persona(name: str) -> Profile:
    if name in shipped_personas():
        profile = Profile.model_validate(read_yaml(data_folder("profiles") / f"{name}.yaml"))
        return with_every_fact(profile, profile.name)
    group, _, number = name.partition(":")
    if group in GROUPS and re.fullmatch("0|[1-9][0-9]{0,17}", number):
        return generate(group, int(number))
    raise unknown("persona", name, [*shipped_personas(), *(f"{each}:NUMBER" for each in GROUPS)])
