"""The options that name models. Keys come from the environment, so that no shell logs them."""

from pathlib import Path
from typing import Annotated, Any

from typer import Option

from knowu_env.errors import InvalidInput
from knowu_env.llm import Role, key_variable


def _option(help: str) -> Any:
    return Option(help=help, rich_help_panel="Models")


def endpoint_help(role: Role) -> str:
    return f"Its endpoint. The key is read from {key_variable(role)}."


UserModel = Annotated[str | None, _option("A litellm model that plays the user.")]
UserBase = Annotated[str | None, _option(endpoint_help("user"))]
JudgeModel = Annotated[str | None, _option("A litellm model that marks soft qualities.")]
JudgeBase = Annotated[str | None, _option(endpoint_help("judge"))]
Cache = Annotated[Path | None, _option("A folder in which to keep models' replies.")]


def model_given(
    name: str | None, api_base: str | None, cache: Path | None = None
) -> dict[str, Any] | None:
    if api_base and not name:
        raise InvalidInput("An API base was given without its model.")
    return {"model": name, "api_base": api_base, "cache": cache and str(cache)} if name else None
