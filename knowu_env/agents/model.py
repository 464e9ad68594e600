"""The agent that asks a model what to do. It sees only observations."""

from typing import Any

from knowu_env.agents.dialects import GENERIC, Dialect, Unreadable
from knowu_env.agents.prompting import PastStep, Prompter
from knowu_env.env import Observation
from knowu_env.llm import Model


class ModelAgent:
    last_output: str
    """The model's raw reply in the latest ``act``."""

    def __init__(self, model: Model, dialect: Dialect = GENERIC, **prompting: Any) -> None:
        """Other keywords are ``Prompter``'s fields."""
        self.model = model
        self.prompter = Prompter(dialect, **prompting)
        self.reset()

    def reset(self) -> None:
        self.last_output = ""
        self._steps: list[PastStep] = []

    def act(self, observation: Observation) -> dict[str, Any]:
        """Raises ``ModelError`` if the model can't be reached."""
        self._note_outcome(observation)
        messages, *sizes = self.prompter.prompt(observation, self._steps)
        self.last_output = ""
        self.last_output = self.model.complete(messages)
        step = PastStep(self.last_output)
        self._steps.append(step)
        action = self.prompter.dialect.parse(step.output, *sizes)
        if isinstance(action, Unreadable):
            step.feedback = action.problem
            # The env refuses this, so it costs a step like any malformed action.
            return {"type": "unreadable", "text": action.problem}
        if action.type == "ask_user":
            step.question = action.text
        return action.as_dict()

    def _note_outcome(self, observation: Observation) -> None:
        if self._steps:
            last = self._steps[-1]
            last.reply = observation["user_reply"]
            last.feedback = last.feedback or observation["feedback"]
