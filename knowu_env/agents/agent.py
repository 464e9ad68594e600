from typing import Any, Protocol, runtime_checkable

from knowu_env.env import Observation


@runtime_checkable
class Agent(Protocol):
    """Anything that answers an observation with an action.

    If it has a ``reset()``, that is called before each episode. If it has a ``last_output``, that
    is read after each ``act`` and kept in the trajectory.
    """

    def act(self, observation: Observation, /) -> Any: ...
