"""Finds the agent that a name stands for."""

import os
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module, util
from pathlib import Path
from types import ModuleType

from knowu_env.agents.agent import Agent
from knowu_env.agents.baselines import BASELINES, AgentSource
from knowu_env.agents.model import ModelAgent
from knowu_env.errors import InvalidInput, unknown
from knowu_env.llm import Model

KEY_VARIABLE = "KNOWU_API_KEY"


def load_agent(
    agent: str | Agent, model: str | None = None, api_base: str | None = None
) -> AgentSource:
    """Only baselines see the env. Any other agent is made once, since that may load a model."""
    if agent != "llm" and (model or api_base):
        raise InvalidInput("A model and an API base are only for the agent 'llm'.")
    if isinstance(agent, str) and agent in BASELINES:
        return BASELINES[agent]
    if agent == "llm":
        instance = _model_agent(model, api_base)
    else:
        instance = _instance(_find_class(agent) if isinstance(agent, str) else agent)
    return lambda env, repeat: instance


def name_of(agent: str | Agent) -> str:
    if isinstance(agent, str):
        return agent
    kind = agent if isinstance(agent, type) else type(agent)
    return f"{kind.__module__}:{kind.__qualname__}"


def _model_agent(model: str | None, api_base: str | None) -> Agent:
    if not model:
        raise InvalidInput("The agent 'llm' needs a model: give --model and a litellm model name.")
    return ModelAgent(Model(model, api_base, os.environ.get(KEY_VARIABLE) or None))


def _instance(agent: object) -> Agent:
    if isinstance(agent, type):
        with _explaining(f"{agent.__name__}() could not be made"):
            agent = agent()
    if not isinstance(agent, Agent):
        raise InvalidInput(f"{type(agent).__name__} has no method act(observation).")
    return agent


def _find_class(name: str) -> type:
    place, _, class_name = name.rpartition(":")
    if not place:
        raise unknown("agent", name, [*BASELINES, "llm", "FILE.py:CLASS", "MODULE:CLASS"])
    module = _import_file(Path(place)) if place.endswith(".py") else _import_module(place)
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


def _import_file(path: Path) -> ModuleType:
    # The prefix keeps a file such as random.py from replacing the module of that name.
    spec = util.spec_from_file_location(f"knowu_agent_{path.stem}", path)
    if not path.is_file() or spec is None or spec.loader is None:
        raise InvalidInput(f"There is no file {path.absolute()}.")
    _allow_imports_from(path.resolve().parent)
    module = sys.modules[spec.name] = util.module_from_spec(spec)
    with _explaining(f"{path} could not be imported"):
        spec.loader.exec_module(module)
    return module


def _import_module(name: str) -> ModuleType:
    _allow_imports_from(Path.cwd())
    with _explaining(f"{name} could not be imported"):
        return import_module(name)


def _allow_imports_from(folder: Path) -> None:
    if str(folder) not in sys.path:
        sys.path.append(str(folder))


@contextmanager
def _explaining(problem: str) -> Iterator[None]:
    """Turns a fault in the user's code into one message that names the line."""
    try:
        yield
    except (Exception, SystemExit) as error:
        theirs = [
            f" ({frame.filename}, line {frame.lineno})"
            for frame in traceback.extract_tb(error.__traceback__)
            if frame.filename != __file__ and "importlib" not in frame.filename
        ]
        where = theirs[0] if theirs else ""
        raise InvalidInput(f"{problem}. {type(error).__name__}: {error}{where}") from error
