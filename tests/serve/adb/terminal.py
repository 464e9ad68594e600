"""The phone's shell without a connection, for tests that aren't about the transport."""

import io
from typing import NamedTuple

from knowu_env import KnowUEnv
from knowu_env.serve.adb import AdbPhone

AWKWARD = "a b\"'$(x);&%s 你好🙂"


class Ran(NamedTuple):
    status: int
    out: str
    errors: str


def sh(phone, script):
    shell, out, errors = phone.shell(), bytearray(), bytearray()
    shell.hung_up.set()
    status = shell.run(script, io.BytesIO(), out.extend, errors.extend)
    return Ran(status, out.decode(errors="replace"), errors.decode())


def playing(split="proactive", max_steps=50, **options):
    env = KnowUEnv(split, screenshots=False, max_steps=max_steps)
    observation, _ = env.reset(options={"persona": "grandma", "seed": 0, **options})
    return AdbPhone.playing(env, observation), env


def elements(phone):
    return [each for window in phone.handset.display.windows() for each in window.walk()]


def middle_of(phone, label):
    found = next(each for each in elements(phone) if label in (each.text, each.description))
    left, top, right, bottom = found.bounds
    return f"{(left + right) // 2} {(top + bottom) // 2}"


def focus_a_field(phone):
    sh(phone, f"input tap {middle_of(phone, 'Search apps')}")


def typed(phone):
    return next(each.text for each in elements(phone) if each.focused)
