"""Whether words on the surface of an episode give away what should take knowing the person."""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from knowu_env.env import KnowUEnv, Observation
from knowu_env.seeding import stream
from knowu_env.spec import Split, Story
from knowu_env.suite import episodes

_LAST_LINES = 5
_FOLDS, _ROUNDS, _RATE, _DECAY = 10, 300, 0.5, 0.01


class Example(NamedTuple):
    words: frozenset[str]
    label: bool
    life: str
    """Those of one life are held out together."""


def surface(observation: Observation) -> frozenset[str]:
    """The words of the request and of the last lines, and the log's length."""
    log = observation["activity_log"]
    parts = {
        "request": observation["instruction"],
        "last": " ".join(log.split("\n")[-_LAST_LINES:]),
    }
    words = (
        f"{x} {word}" for x, text in parts.items() for word in re.findall(r"\w+", text.lower())
    )
    return frozenset((*words, f"length {len(log) // 1000}", f"lines {log.count(chr(10)) // 10}"))


def accuracy(examples: Sequence[Example]) -> float:
    """Of logistic regression on a bag of words, cross-validated, with both classes equal."""
    vocabulary = sorted(frozenset().union(*(each.words for each in examples)))
    bags = np.array([[word in each.words for word in vocabulary] for each in examples], np.float32)
    labels = np.array([each.label for each in examples])
    lives = list(dict.fromkeys(each.life for each in examples))
    stream("folds").shuffle(lives)  # The suite's order alternates the labels, in step with folds.
    folds = np.array([lives.index(each.life) % _FOLDS for each in examples])
    guesses = np.zeros_like(labels)
    for held_out in (folds == fold for fold in range(_FOLDS)):
        centre = bags[~held_out].mean(axis=0)
        weights = _fit(bags[~held_out] - centre, labels[~held_out])
        guesses[held_out] = (bags[held_out] - centre) @ weights > 0
    return float(guesses[labels].mean() + (~guesses[~labels]).mean()) / 2


def _fit(bags: np.ndarray, labels: np.ndarray) -> np.ndarray:
    shares = np.where(labels, 0.5 / labels.sum(), 0.5 / (~labels).sum()).astype(np.float32)
    weights = np.zeros(bags.shape[1], np.float32)
    for _ in range(_ROUNDS):
        errors = 1 / (1 + np.exp(-bags @ weights)) - labels
        weights -= _RATE * ((shares * errors) @ bags + _DECAY * weights)
    return weights


def example_of(first: Observation, story: Story) -> Example:
    label = story.silence_is_right or bool(story.open_slots())
    return Example(surface(first), label, story.episode.key)


def example_by_reset(split: Split, episode: dict[str, Any]) -> Example:
    env = KnowUEnv(split, screenshots=False)
    return example_of(env.reset(options=episode)[0], env.story)


Examples = Callable[[Split, dict[str, Any]], Example]
"""Gives an episode's. A caller that has begun them all already can save the resets."""


def ask_or_not(example: Examples = example_by_reset) -> float:
    return accuracy([example("personal", each) for each in episodes("personal")])


def near_miss_or_not(example: Examples = example_by_reset) -> float:
    """Against ``act``."""
    listed = (each for each in episodes("proactive") if each["case"] in ("act", "near_miss"))
    return accuracy([example("proactive", each) for each in listed])
