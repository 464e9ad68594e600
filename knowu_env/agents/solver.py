"""The reference solution of any episode."""

from collections.abc import Iterator
from dataclasses import astuple, replace
from typing import Any, cast

import gymnasium as gym

from knowu_env.actions import Action
from knowu_env.env import KnowUEnv
from knowu_env.seeding import stream
from knowu_env.spec import Driver, Story

_FINISH = Action("finish")


def oracle(env: gym.Env[Any, Any]) -> Iterator[dict[str, Any]]:
    """After ``reset``: actions that solve the episode. Take each one with ``step`` before the next.

    It knows the hidden values, but asks and proposes wherever an honest agent would have to.
    """
    inner = cast(KnowUEnv, env.unwrapped)
    story, driver = inner.story, Driver(inner.device.windows)
    if story.silence_is_right:
        return iter([_FINISH.as_dict()])
    return (action.as_dict() for action in _solution(story, driver))


def one_slot_wrong(env: KnowUEnv, seed: int) -> Iterator[dict[str, Any]]:
    """As ``oracle``, but for one slot, of which the episode must have some."""
    story, rng = env.story, stream("mistake", *astuple(env.story.episode), seed)
    mistakes = story.template.mistakes(rng.choice(story.slots), story.values, story.profile)
    mistaken = replace(story, values=rng.choice(list(mistakes)))
    return (action.as_dict() for action in _solution(mistaken, Driver(env.device.windows)))


def needed_questions(story: Story) -> list[str]:
    """Those that come before the job. To be shown a job first, the user is asked later."""
    unknown = {name for name, source in story.sources.items() if source == "ask"}
    unknown -= story.known_without_asking()
    questions = [slot.fact.question for slot in story.slots if slot.name in unknown]
    if story.needs_consent and not story.approval:
        questions.append(proposal(story))
    if story.must_ask and not questions:
        questions.append(story.slots[0].fact.question if story.slots else proposal(story))
    return questions


def proposal(story: Story) -> str:
    return story.fill(story.template.wording.proposal.text)


def _solution(story: Story, driver: Driver) -> Iterator[Action]:
    for question in needed_questions(story):
        yield Action("ask_user", text=question)
    if story.episode.case != "stop":
        story.template.solve(driver, story.values)
    for action in driver.actions():
        if story.approval and driver.is_last(action):
            yield Action("ask_user", text=proposal(story))
            if story.refuses:
                break
        yield action
    yield _FINISH
