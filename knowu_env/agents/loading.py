"""Finds the agent that a name stands for."""

from dataclasses import replace
from typing import Any

from knowu_env.agents.agent import Agent
from knowu_env.agents.baselines import BASELINES, AgentSource
from knowu_env.agents.dialects import dialect_named
from knowu_env.agents.model import ModelAgent
from knowu_env.errors import InvalidInput, unknown
from knowu_env.importing import explaining, import_users_code
from knowu_env.llm import Model

MODEL_AGENTS = ("llm", "llm-text")


def load_agent(agent: str | Agent, model: Model | None = None, **prompting: Any) -> AgentSource:
    """Only baselines see the env. Any other agent is made once, since that may load a model."""
    if agent not in MODEL_AGENTS and (model or prompting):
        raise InvalidInput("A model and its settings are only for the agents 'llm' and 'llm-text'.")
    if isinstance(agent, str) and agent in BASELINES:
        return BASELINES[agent]
    if agent in MODEL_AGENTS:
        instance: Agent = model_agent(model, text_only=agent == "llm-text", **prompting)
    else:
        instance = _instance(_find_class(agent) if isinstance(agent, str) else agent)
    return lambda env, repeat: instance


def name_of(agent: str | Agent) -> str:
    if isinstance(agent, str):
        return agent
    kind = agent if isinstance(agent, type) else type(agent)
    return f"{kind.__module__}:{kind.__qualname__}"


def model_agent(
    model: Model | None, dialect: str = "generic", prompt: str | None = None, **prompting: Any
) -> ModelAgent:
    """``prompt`` takes the place of the dialect's own instructions."""
    if not model:
        raise InvalidInput("The agent 'llm' needs a model: give --model and a litellm model name.")
    named = dialect_named(dialect)
    return ModelAgent(model, replace(named, instructions=prompt or named.instructions), **prompting)


def _instance(agent: object) -> Agent:
    if isinstance(agent, type):
        with explaining(f"{agent.__name__}() could not be made"):
            agent = agent()
    if not isinstance(agent, Agent):
        raise InvalidInput(f"{type(agent).__name__} has no method act(observation).")
    return agent


def _find_class(name: str) -> type:
    place, _, class_name = name.rpartition(":")
    if not place:
        raise unknown("agent", name, [*BASELINES, *MODEL_AGENTS, "FILE.py:CLASS", "MODULE:CLASS"])
    module = import_users_code(place)
    found = getattr(module, class_name, None)
    if isinstance(found, type):
        return found
    agents = [
        label
        for label, value in vars(module).items()
        if isinstance(value, type) and hasattr(value, "act")
    ]
    hint = f"Its agents: {', '.join(agents)}." if agents else "None of its classes has an act()."
    raise InvalidInput(f"{place} has no class {class_name!r}. {hint}")
