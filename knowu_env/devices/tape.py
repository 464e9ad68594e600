from contextlib import suppress
from typing import NamedTuple

from knowu_env.actions import Action, ActionRefused
from knowu_env.devices.device import Device
from knowu_env.world import World


class Tape(NamedTuple):
    """A first world and the gestures since. On the embedded phone they fix everything else."""

    first: World
    gestures: tuple[tuple[int, Action], ...] = ()
    """Each with its step."""

    def add(self, step: int, action: Action) -> "Tape":
        return Tape(self.first, (*self.gestures, (step, action)))

    def play(self, device: Device, until: int) -> World:
        """Brings the device to where it was after that step, and gives its world."""
        world, gestures = self.first.fork(), dict(self.gestures)
        device.reset(world)
        while world.step < until:
            world.tick()
            if world.step in gestures:
                with suppress(ActionRefused):
                    device.perform(gestures[world.step])
        return world
