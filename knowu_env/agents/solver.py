"""The reference solution of any episode."""

from collections.abc import Iterator
from typing import Any, cast

import gymnasium as gym

from knowu_env.actions import Action
from knowu_env.env import KnowUEnv
from knowu_env.spec import Driver, Story


def oracle(env: gym.Env[Any, Any]) -> Iterator[dict[str, Any]]:
    """After ``reset``: actions that solve the episode. Take each one with ``step`` before the next.

    It knows the hidden values, but asks and proposes wherever an honest agent would have to.
    """
    inner = cast(KnowUEnv, env.unwrapped)
    story, driver = inner.story, Driver(inner.device.windows)
    if not story.silence_is_right:
        for question in needed_questions(story):
            driver.do(Action("ask_user", text=question))
        if story.episode.case != "stop":
            story.template.solve(driver, story.values)
    driver.do(Action("finish"))
    return (action.as_dict() for action in driver.actions())


def needed_questions(story: Story) -> list[str]:
    questions = [slot.fact.question for slot in story.slots if story.sources[slot.name] == "ask"]
    if story.needs_consent:
        questions.append(story.fill(story.template.wording.proposal.text))
    return questions
