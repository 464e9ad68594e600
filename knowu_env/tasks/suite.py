"""Which episodes there are, and which one a ``reset`` starts."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import zip_longest
from numbers import Integral
from os import PathLike, fspath
from random import Random
from typing import Any

from knowu_env.content import beside
from knowu_env.errors import InvalidInput, unknown
from knowu_env.people.personas import GROUPS, load_persona, shipped_personas
from knowu_env.seeding import stream
from knowu_env.spec import Episode, Split, Template
from knowu_env.spec.episode import SILENT_CASES, SPLITS
from knowu_env.tasks.registry import templates_of

SUBSETS = {"test": range(2), "val": range(100, 105), "train": range(1000, 1250)}
"""Each subset's generated personas, by their numbers. ``test`` also has the shipped ones."""

_OPTIONS = ("task", "persona", "seed", "case")
_PERSONAS_A_TEMPLATE = {"personal": 12, "proactive": 5}  # A matched set is three or four episodes.


def episodes(split: str, subset: str = "test") -> list[dict[str, Any]]:
    """The fixed list of a split's episodes. ``reset(options=episode)`` starts one."""
    if split not in SPLITS:
        raise unknown("split", split, SPLITS)
    personas, templates = personas_of(subset), _templates_in(split, subset).values()
    # Round by round, so that any first few episodes cover many templates.
    return [
        Episode(split, template.name, personas[seed], seed, case).options()
        for seeds in zip_longest(*(_seeds(template, subset) for template in templates))
        for template, seed in zip(templates, seeds, strict=True)
        if seed is not None
        for case in (template.cases if split == "proactive" else (None,))
    ]


def choose_episode(
    split: Split, subset: str, options: Mapping[str, Any], seed: int | None, rng: Random
) -> Episode:
    """What ``options`` leaves open is drawn from the subset."""
    templates = templates_of(split)
    options = {k: fspath(v) if isinstance(v, PathLike) else v for k, v in options.items()}
    _check_options(split, options, templates)
    pool = _templates_in(split, subset)
    if "case" in options:
        pool = {name: each for name, each in pool.items() if options["case"] in each.cases}
    if "persona" in options:
        pool = _suited(pool, options, templates)
    task = options.get("task") or rng.choice(list(pool))
    episode_seed = rng.choice(_seeds(templates[task], subset))
    persona = personas_of(subset)[episode_seed]
    if "persona" in options:
        persona, episode_seed = options["persona"], episode_seed if seed is None else seed % 2**63
    episode_seed = int(options.get("seed", episode_seed))
    if split != "proactive" or "case" in options:
        return Episode(split, task, persona, episode_seed, options.get("case"))

    cases = templates[task].cases
    if "task" in options and "persona" in options:
        has_habit = task in load_persona(persona).habits
        possible = [case for case in cases if (case != "silent") == has_habit]
        rng = stream("case", Episode(split, task, persona, episode_seed).key)
    else:
        silence = rng.random() < 0.5
        possible = [case for case in cases if (case in SILENT_CASES) == silence]
    return Episode(split, task, persona, episode_seed, rng.choice(possible))


def _suited(
    pool: Mapping[str, Template], options: Mapping[str, Any], templates: Mapping[str, Template]
) -> dict[str, Template]:
    profile = load_persona(options["persona"])
    if "task" in options and (reason := templates[options["task"]].obstacle(profile)):
        raise InvalidInput(f"{options['persona']} doesn't support {options['task']}: {reason}.")
    return {name: each for name, each in pool.items() if not each.obstacle(profile)}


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


def is_held_out(template: Template) -> bool:
    """Whether ``train`` leaves it out, so that a report can show seen against unseen."""
    return template.name in beside(__file__, "suite.yaml")["held_out"]


@cache
def personas_of(subset: str) -> tuple[str, ...]:
    """A persona's position here is the seed of their episodes."""
    if subset not in SUBSETS:
        raise unknown("subset", subset, SUBSETS)
    generated = (f"{group}:{number}" for number in SUBSETS[subset] for group in GROUPS)
    return (*(shipped_personas() if subset == "test" else ()), *generated)


def _templates_in(split: Split, subset: str) -> dict[str, Template]:
    every = templates_of(split).items()
    return {name: each for name, each in every if subset != "train" or not is_held_out(each)}


def _seeds(template: Template, subset: str) -> Sequence[int]:
    """Whose episodes the subset has. They depend on no other template."""
    everyone = range(len(personas_of(subset)))
    if subset == "train":
        return everyone
    return stream(subset, template.name).sample(everyone, _PERSONAS_A_TEMPLATE[template.split])
