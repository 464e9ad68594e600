from dataclasses import dataclass
from datetime import datetime

from knowu_env.world.record import Scratch


@dataclass(frozen=True, kw_only=True)
class Owner(Scratch):
    id: str = "owner"
    name: str
    phone: str
    email: str


@dataclass(frozen=True, kw_only=True)
class Battery(Scratch):
    id: str = "battery"
    level: int
    charging: bool = False


@dataclass(frozen=True, kw_only=True)
class Notification(Scratch):
    app: str
    """The label of the app that posted it."""
    title: str
    text: str
    time: datetime
    intent: tuple[str, ...] = ()
    """The name and arguments of the intent that a tap starts. Without one, the app opens."""
    heads_up: bool = False
    """Whether it floats over the first screen."""
