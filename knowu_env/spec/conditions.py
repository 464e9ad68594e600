from typing import Literal

from pydantic import BaseModel, ConfigDict

from knowu_env.people.history import Whose


class Conditions(BaseModel):
    """The arguments of ``gym.make`` that change how an episode is told."""

    model_config = ConfigDict(frozen=True)

    history: Whose = "own"
    wording: Literal["persona", "plain"] = "persona"
    reveal_profile: bool = False
    require_question: bool = False
