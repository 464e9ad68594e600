"""A phone to test screens on, without an episode around it."""

from datetime import datetime
from functools import cache

from knowu_env.actions import Action
from knowu_env.devices import EmbeddedDevice
from knowu_env.life.history import history_of
from knowu_env.life.timeline import Timeline
from knowu_env.people.personas import load_persona
from knowu_env.spec.driver import Driver
from knowu_env.world import World, settings
from knowu_env.world.records.system import Battery, Notification, Owner
from tests.support.content import CATALOG

NOW = datetime(2026, 3, 11, 9, 41)


def bare_world(*records):
    world = World(NOW)
    owner = Owner(name="Ada Moss", phone="(415) 555-0100", email="ada@post.example")
    for record in (*settings.DEFAULTS, owner, Battery(level=76), *records):
        world.put(record)
    return world


@cache
def _busy_history(persona):
    profile = load_persona(persona).model_copy(update={"activities": tuple(CATALOG.activities)})
    return history_of(Timeline(CATALOG, profile, 0, 56), NOW, 56)


def lived_in_world(persona="researcher", language="en"):
    """Of someone who has every activity, so that every app has something in it."""
    world = _busy_history(persona).world(NOW)
    title, text = ("Mira", "Are you on your way?") if language == "en" else ("米拉", "你出发了吗？")
    world.put(Notification(app="Messages", title=title, text=text, time=NOW))
    world.language = language
    return world


class Hands:
    """A driver whose calls take effect at once: ``hands.tap("Save")``."""

    def __init__(self, world, size=(1080, 2400)):
        self.world = world
        self.device = EmbeddedDevice(size)
        self.device.reset(world)
        self._driver = Driver(self.device.windows, world.language)

    def __getattr__(self, name):
        def call(*args, **kwargs):
            getattr(self._driver, name)(*args, **kwargs)
            for action in self._driver.actions():
                self.world.tick()
                self.device.perform(action)
            assert self.device.phone.scene.overflows == []

        return call

    def act(self, kind, **fields):
        self.do(Action(kind, **fields))

    def elements(self):
        return [element for window in self.device.windows() for element in window.walk()]

    def labels(self):
        return [
            label for each in self.elements() for label in (each.text, each.description) if label
        ]

    def bounds(self, label):
        return next(
            each.bounds for each in self.elements() if label in (each.text, each.description)
        )

    @property
    def package(self):
        return self.device.windows()[0].package
