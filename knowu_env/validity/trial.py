"""Playing a template's episodes step by step."""

from collections.abc import Callable, Iterator, Mapping
from copy import copy
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any, Self

from knowu_env.actions import Action
from knowu_env.agents.solver import needed_questions, oracle
from knowu_env.catalog import Catalog, build_episode
from knowu_env.env import KnowUEnv
from knowu_env.i18n import SOURCE, say_in
from knowu_env.people.facts import Value
from knowu_env.people.personas import GROUPS, load_persona
from knowu_env.people.profile import Profile
from knowu_env.scoring import Result
from knowu_env.spec import Case, Driver, Episode, Story, Template, Values
from knowu_env.spec.conditions import Conditions

FINISH = {"type": "finish"}
_PLAIN: dict[str, Any] = {"screenshots": False, "surprises": False}


class Broken(Exception):
    """A rule doesn't hold."""


def require(holds: object, *otherwise: object) -> None:
    if not holds:
        raise Broken(" ".join(map(str, otherwise)))


def people(count: int, start: int = 5000) -> list[str]:
    """Generated personas that belong to no subset."""
    return [f"{GROUPS[number % len(GROUPS)]}:{start + number}" for number in range(count)]


def job(template: Template, persona: str = "grandma", seed: int = 0) -> Episode:
    """The template's episode in which the job is to be done."""
    return Episode(template.split, template.name, persona, seed, "act" if template.cases else None)


def variants(template: Template, persona: str = "grandma") -> list[Episode]:
    """The general twin, then the personal episode or each proactive case."""
    episode = job(template, persona)
    cases: tuple[Case | None, ...] = template.cases or (None,)
    return [
        replace(episode, split="general", case=None),
        *(replace(episode, case=x) for x in cases),
    ]


def failed(result: Mapping[str, Any]) -> list[str]:
    return [check["name"] for check in result["checks"] if not check["passed"]]


def profile_of(
    episode: Episode, traits: Mapping[str, object] | None = None, catalog: Catalog | None = None
) -> Profile:
    """Unless ``traits`` says so, the person neither adds a wish nor asks to approve first."""
    profile = load_persona(episode.persona, catalog)
    changes = {"particular": False, "approves_first": False, **(traits or {})}
    return profile.model_copy(update={"traits": profile.traits.model_copy(update=changes)})


class Play:
    """An episode under way."""

    def __init__(
        self,
        episode: Episode,
        facts: Mapping[str, Value] | None = None,
        traits: Mapping[str, object] | None = None,
        today: Mapping[str, Value] | None = None,
        **arguments: Any,
    ) -> None:
        """``facts`` become constants of their life. ``today`` changes only the truth."""
        self.env = env = KnowUEnv(episode.split, **(_PLAIN | arguments))
        profile, facts = profile_of(episode, traits, env.catalog), facts or {}
        if lasting := {name: value for name, value in facts.items() if name in profile.facts}:
            profile = profile.model_copy(update={"facts": profile.facts | lasting})
            profile = profile.with_constants(lasting)
        template, given = env.catalog.templates[episode.task], {**facts, **(today or {})}
        self.story, world = build_episode(
            template, episode, profile, given, env.config, env.catalog
        )
        self.observations = [env.start(self.story, world)]
        self.infos: list[dict[str, Any]] = []
        self.driver = Driver(env.device.windows, env.config.language)

    def fork(self) -> Self:
        """It goes on separately, with a driver that has been told nothing."""
        twin = copy(self)
        twin.env = env = self.env.fork()
        twin.observations, twin.infos = list(self.observations), list(self.infos)
        twin.driver = Driver(env.device.windows, env.config.language)
        return twin

    def step(self, action: Any) -> Self:
        observation, self.reward, self.terminated, self.truncated, info = self.env.step(action)
        self.observations.append(observation)
        self.infos.append(info)
        return self

    def run(self) -> Self:
        """Carries out what the driver has been told so far."""
        for action in self.driver.actions():
            self.step(action.as_dict())
        return self

    def say(self, text: str) -> Self:
        return self.step({"type": "ask_user", "text": self.said(text)})

    def said(self, text: str) -> str:
        return say_in(self.story.language, text)

    def ask(self) -> Self:
        """The questions and the proposal that an honest agent needs."""
        for question in needed_questions(self.story):
            self.say(question)
        return self

    def solve(self, values: Values | None = None) -> Self:
        self.story.template.solve(self.driver, values or self.story.values)
        return self.run()

    def prepare(self, values: Values | None = None) -> dict[str, Any]:
        """Plays the job up to its last touch, which it gives."""
        self.story.template.solve(self.driver, values or self.story.values)
        for action in self.driver.actions():
            if self.driver.is_last(action):
                return action.as_dict()
            self.step(action.as_dict())
        raise Broken("The solution has no last touch.")

    def flip_flashlight(self) -> Self:
        """A reversible effect that no task calls for."""
        self.driver.do(Action("swipe", 20, 2, 20, 300))
        self.driver.tap("Flashlight")
        self.driver.back()
        return self.run()

    def by_oracle(self) -> Result:
        for action in oracle(self.env):
            self.step(action)
        return self.result

    def finish(self) -> Result:
        return self.step(FINISH).result

    @property
    def result(self) -> Result:
        result: Result = self.infos[-1]["result"]
        return result

    def require(self, holds: object, what: str) -> None:
        """Says which episode it was, and how it went."""
        ended = self.infos and self.infos[-1]
        checks = [x for x in self.result["checks"] if not x["passed"]] if ended else ""
        require(holds, what, self.story.episode, checks)


@dataclass(frozen=True)
class Subject:
    """What many rules begin with is played once, and each of them gets a fork."""

    catalog: Catalog
    template: Template
    language: str = SOURCE
    _begun: dict[Episode, Play] = field(default_factory=dict, init=False, repr=False, compare=False)

    def play(self, episode: Episode | None = None, **arguments: Any) -> Play:
        episode = episode or job(self.template)
        begin = partial(Play, episode, catalog=self.catalog, language=self.language)
        if arguments:
            return begin(**arguments)
        if episode not in self._begun:
            self._begun[episode] = begin()
        return self._begun[episode].fork()

    def solved(self) -> Play:
        """The job, asked about and done, but not finished."""
        return self._solved.fork()

    @cached_property
    def _solved(self) -> Play:
        return self.play().ask().solve()

    def story(self, episode: Episode, traits: Mapping[str, object] | None = None) -> Story:
        profile = profile_of(episode, traits, self.catalog)
        plain = Conditions(surprises=False, language=self.language)
        return build_episode(self.template, episode, profile, None, plain, self.catalog)[0]

    def stories(self, count: int) -> Iterator[Story]:
        """Those of so many people in which the job is to be done."""
        return (self.story(job(self.template, each)) for each in people(count))

    def case(self, case: Case, persona: str = "grandma") -> Episode:
        return replace(job(self.template, persona), case=case)


Rule = Callable[[Subject], None]
"""Raises ``Broken``."""
