"""The formats in which models give their actions. A parser never evaluates, and never raises."""

from knowu_env.agents.dialects.dialect import Dialect, Unreadable
from knowu_env.agents.dialects.gelab import GELAB
from knowu_env.agents.dialects.generic import GENERIC, PIXELS
from knowu_env.agents.dialects.seed import SEED
from knowu_env.agents.dialects.tool_calls import GUI_OWL, MAI_UI, QWEN3_VL
from knowu_env.agents.dialects.venus import UI_VENUS
from knowu_env.errors import unknown

__all__ = ["DIALECTS", "GENERIC", "Dialect", "Unreadable", "dialect_named"]

DIALECTS = {
    "generic": GENERIC,
    "pixels": PIXELS,
    "qwen3-vl": QWEN3_VL,
    "gui-owl": GUI_OWL,
    "mai-ui": MAI_UI,
    "seed": SEED,
    "gelab": GELAB,
    "ui-venus": UI_VENUS,
}


def dialect_named(name: str) -> Dialect:
    if name not in DIALECTS:
        raise unknown("dialect", name, DIALECTS)
    return DIALECTS[name]
