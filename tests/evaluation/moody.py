"""Agents that misbehave in the episode about the battery."""

import os
import time


class Calm:
    def act(self, observation):
        if "batter" in observation["instruction"].lower():
            self.misbehave()
        return {"type": "finish"}

    def misbehave(self):
        pass


class Raises(Calm):
    def misbehave(self):
        raise ValueError("No")


class Sleeps(Calm):
    def misbehave(self):
        time.sleep(600)


class Spins(Calm):
    def misbehave(self):
        while True:
            pass


class Dies(Calm):
    def misbehave(self):
        os._exit(3)
