"""What a run records about how it was made. Never a key."""

import platform
from collections.abc import Mapping
from dataclasses import asdict
from importlib.metadata import version
from typing import Any

from knowu_env.config import Config
from knowu_env.evaluation.plan import Selection
from knowu_env.extending import LOADED
from knowu_env.llm import without_secrets
from knowu_env.version import SUITE_VERSION, VERSION


def versions() -> dict[str, str]:
    own = {"knowu_env": VERSION, "suite": SUITE_VERSION, "python": platform.python_version()}
    return own | {name: version(name) for name in ("gymnasium", "numpy")}


def agent_settings(name: str, model: str | None, api_base: str | None) -> dict[str, Any]:
    return {"agent": name, "model": model, "api_base": api_base and without_secrets(api_base)}


def episode_settings(selection: Selection, env_arguments: Mapping[str, Any]) -> dict[str, Any]:
    """The env's defaults are written out too, since a later release may change them."""
    arguments = {"device": "embedded", **env_arguments}
    device = arguments.pop("device")
    env = {"device": device, **Config.of(arguments).model_dump(exclude={"subset"})}
    named = {name: _by_name(value) for name, value in env.items()}
    return {**asdict(selection), "load": list(LOADED), "env": named}


def _by_name(value: object) -> object:
    """A function or a device can only be named."""
    if isinstance(value, str | int | float | tuple | None):
        return value
    return getattr(value, "__qualname__", type(value).__qualname__)
