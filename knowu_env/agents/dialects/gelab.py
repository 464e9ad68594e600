"""GELab's dialect: ``key:value`` pairs with tabs between them."""

import re
from typing import Any

from knowu_env.actions import ActionRefused
from knowu_env.agents.dialects.calls import Meaning, translate
from knowu_env.agents.dialects.dialect import Dialect, instructions

_MEANINGS = {
    "CLICK": Meaning("tap", "point"),
    "LONGPRESS": Meaning("long_press", "point"),
    "SLIDE": Meaning("swipe", "point1", "point2"),
    "TYPE": Meaning("type", "point", text="value"),
    "AWAKE": Meaning("open_app", text="value"),
    "INFO": Meaning("ask_user", text="value"),
    "WAIT": Meaning("wait"),
    "BACK": Meaning("back"),
    "HOME": Meaning("home"),
    "ABORT": Meaning("finish", text="value"),
    "COMPLETE": Meaning("finish", text="return"),
}
# Some servers pass a tab on as its escape.
_KEY = re.compile(r"(?:^|\t|\\t) {0,8}(action|point[12]?|value|return|explain|summary):", re.M)


def _read(output: str) -> dict[str, Any]:
    _, *parts = _KEY.split(output.strip())
    pairs = dict(zip(parts[::2], map(str.strip, parts[1::2]), strict=True))
    if "action" not in pairs:
        raise ActionRefused("No action found. Write action:NAME, with a tab before each value.")
    return translate(pairs["action"], pairs, _MEANINGS)


GELAB = Dialect(instructions("gelab"), 1000, _read)
