"""Which episodes there are, and which one a ``reset`` starts."""

from collections.abc import Mapping
from functools import lru_cache
from numbers import Integral
from random import Random
from typing import Any

from knowu_env.errors import InvalidInput, unknown
from knowu_env.people.personas import GROUPS, load_persona, shipped_personas
from knowu_env.seeding import stream
from knowu_env.spec import Case, Episode, Split, Template
from knowu_env.spec.episode import SILENT_CASES, SPLITS
from knowu_env.tasks.registry import templates_of

SUBSETS = {"test": range(6), "val": range(100, 106), "train": range(1000, 1250)}
"""Each subset's generated personas, by their numbers. ``test`` also has the shipped ones."""

_OPTIONS = ("task", "persona", "seed", "case")
_TEST_PERSONAS_WITH_SETS = 12  # A matched set is three or four episodes.


def episodes(split: str, subset: str = "test") -> list[dict[str, Any]]:
    """The fixed list of a split's episodes. ``reset(options=episode)`` starts one."""
    if split not in SPLITS:
        raise unknown("split", split, SPLITS)
    templates = templates_of(split)
    cases: dict[str, tuple[Case | None, ...]] = {
        name: template.cases if split == "proactive" else (None,)
        for name, template in templates.items()
    }
    return [
        Episode(split, task, persona, seed, case).options()
        for task, persona, seed in _draws(tuple(templates.values()), subset)
        for case in cases[task]
    ]


def choose_episode(
    split: Split, subset: str, options: Mapping[str, Any], seed: int | None, rng: Random
) -> Episode:
    """What ``options`` leaves open is drawn from the subset."""
    templates = templates_of(split)
    _check_options(split, options, templates)
    pool = _draws(tuple(templates.values()), subset)
    if "task" in options:
        pool = tuple(draw for draw in pool if draw[0] == options["task"])
    elif "case" in options:
        pool = tuple(draw for draw in pool if options["case"] in templates[draw[0]].cases)
    task, persona, episode_seed = rng.choice(pool)
    if "persona" in options:
        persona, episode_seed = options["persona"], episode_seed if seed is None else seed
    episode_seed = int(options.get("seed", episode_seed))
    if split != "proactive" or "case" in options:
        return Episode(split, task, persona, episode_seed, options.get("case"))

    cases = templates[task].cases
    if "task" in options and "persona" in options:
        has_habit = task in load_persona(persona).habits
        possible = [case for case in cases if (case != "silent") == has_habit]
        rng = stream("case", task, persona, episode_seed)
    else:
        silence = rng.random() < 0.5
        possible = [case for case in cases if (case in SILENT_CASES) == silence]
    return Episode(split, task, persona, episode_seed, rng.choice(possible))


def _check_options(
    split: Split, options: Mapping[str, Any], templates: Mapping[str, Template]
) -> None:
    for name in options:
        if name not in _OPTIONS:
            raise unknown("option", name, _OPTIONS)
    if "task" in options and options["task"] not in list(templates):
        raise unknown(f"{split} task", options["task"], templates)
    if not isinstance(options.get("persona", ""), str):
        raise InvalidInput(f"The persona must be a name, not {options['persona']!r}.")
    if not isinstance(options.get("seed", 0), Integral):
        raise InvalidInput(f"The seed must be an integer, not {options['seed']!r}.")
    if "case" in options:
        if split != "proactive":
            raise InvalidInput(f"Only proactive episodes have a case, and this env is {split}.")
        named = [templates[options["task"]]] if "task" in options else templates.values()
        valid = list(dict.fromkeys(case for template in named for case in template.cases))
        if options["case"] not in valid:
            raise unknown("case", options["case"], valid)


@lru_cache(maxsize=16)
def _draws(templates: tuple[Template, ...], subset: str) -> tuple[tuple[str, str, int], ...]:
    """Task, persona and seed, ordered so that any first few cover many templates."""
    if subset not in SUBSETS:
        raise unknown("subset", subset, SUBSETS)
    personas = [f"{group}:{number}" for number in SUBSETS[subset] for group in GROUPS]
    if subset == "test":
        personas = [*shipped_personas(), *personas]
    return tuple(
        (template.name, persona, index)
        for index, persona in enumerate(personas)
        for template in templates
        if subset != "test" or template.split == "personal" or index < _TEST_PERSONAS_WITH_SETS
    )
