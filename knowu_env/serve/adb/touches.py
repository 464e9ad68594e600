"""Android's touches and keys, as the env's actions."""

import itertools
import math
import string
from collections.abc import Iterable

from knowu_env.phone.commands import Backspace, OpenShade, Put
from knowu_env.serve.adb.handset import ANDROID, Handset
from knowu_env.world import settings

Point = tuple[float, float]

KEY_NAMES: dict[int, str] = {
    **dict(enumerate(string.digits, 7)),
    **dict(enumerate(string.ascii_uppercase, 29)),
    **{code: name for name, code in ANDROID["key_codes"].items()},
}

_LONG_PRESS = 400  # In milliseconds.
_TOUCH_SLOP = 8  # In dp.
_CHARACTERS = {key: key.lower() for key in string.digits + string.ascii_uppercase}
_CHARACTERS |= ANDROID["key_characters"]
_ACTIONS = {"HOME": "home", "BACK": "back", "ESCAPE": "back", "APP_SWITCH": "recents"}
_ACTIONS |= {"ENTER": "enter", "NUMPAD_ENTER": "enter"}
_IDLE = ("WAKEUP", "MOVE_END")  # The screen is always on, and the caret always at the end.


def stroke(handset: Handset, start: Point, end: Point, milliseconds: float = 0) -> None:
    """A finger that goes down at one point and up at another."""
    x, y = map(math.floor, start)
    if math.dist(start, end) < _TOUCH_SLOP * handset.display.scale:
        return handset.act("long_press" if milliseconds >= _LONG_PRESS else "tap", x=x, y=y)
    x2, y2 = (
        min(max(0, int(at)), limit - 1) for at, limit in zip(end, handset.display.size, strict=True)
    )
    return handset.act("swipe", x=x, y=y, x2=x2, y2=y2)


def press(handset: Handset, keys: Iterable[str]) -> None:
    """Each key is a step, but for a run of characters or of deletions, which is one."""
    for kind, run in itertools.groupby(keys, lambda key: "text" if key in _CHARACTERS else key):
        pressed = list(run)
        if kind == "text":
            handset.act("type", text="".join(_CHARACTERS.get(key, "") for key in pressed))
        elif kind in ("DEL", "FORWARD_DEL") and handset.all_selected:
            handset.act("type", text="")
        elif kind == "DEL":
            _delete(handset, len(pressed))
        elif kind not in _IDLE:
            for key in pressed:
                _press(handset, key)


def _delete(handset: Handset, count: int) -> None:
    if handset.display.view():
        fields = (each for each in handset.display.windows()[0].walk() if each.focused)
        kept = next((field.text for field in fields), "")[:-count]
        return handset.act("type", text=kept, clear=True)

    def backspaces() -> None:
        phone = handset.display.phone
        for _ in range(count):
            phone.run(Backspace())
            entry = phone.scene.entry(phone.state.top.focus)
            if not entry or not entry.value:
                break

    return handset.change(backspaces)


def _press(handset: Handset, key: str) -> None:
    if key in _ACTIONS:
        handset.act(_ACTIONS[key])
    elif key in ("PAGE_UP", "PAGE_DOWN"):
        handset.act("scroll", direction=key.removeprefix("PAGE_").lower())
    elif key in ("VOLUME_UP", "VOLUME_DOWN"):
        level = settings.MEDIA_VOLUME.get(handset.world) + (10 if key == "VOLUME_UP" else -10)
        handset.run(Put(settings.MEDIA_VOLUME.to(min(100, max(0, level)))))
    elif key == "NOTIFICATION":
        handset.run(OpenShade())
    elif key == "PASTE":
        handset.act("type", text=handset.clipboard)
    else:
        handset.act("wait")
