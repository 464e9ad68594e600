"""An agent that does as it is told, and one quick episode for it."""

from knowu_env.evaluation import evaluate

LUNCH = {"splits": ["personal"], "tasks": ["order_lunch"], "personas": ["grandma"]}


class Scripted:
    """Takes the actions in turn, raises any that is an exception, and then finishes."""

    def __init__(self, *actions):
        self.actions = actions

    def reset(self):
        self.remaining = list(self.actions)

    def act(self, observation):
        action = self.remaining.pop(0) if self.remaining else {"type": "finish"}
        if isinstance(action, BaseException):
            raise action
        return action


def play_lunch(agent, out, **settings):
    """The run, and its first episode's row and trajectory."""
    run = evaluate(agent, out, **LUNCH | settings)
    row = next(run.rows())
    return run, row, run.trajectory(row["id"])


def contents(folder):
    """But for the lock, and what a killed process was in the middle of."""
    files = (x for x in folder.rglob("*.*") if x.name != ".lock" and x.suffix != ".partial")
    return {each.relative_to(folder): each.read_bytes() for each in files}
