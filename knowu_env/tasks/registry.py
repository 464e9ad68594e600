from typing import TypeVar

from knowu_env.errors import InvalidInput, unknown
from knowu_env.people.facts import FACTS, HABITS
from knowu_env.people.personas import forget_personas
from knowu_env.spec import Split, Template

T = TypeVar("T", bound=type[Template])

TEMPLATES: dict[str, Template] = {}


def register(template: T) -> T:
    """A class decorator. The tests of validity run over everything that is registered."""
    if template.name in TEMPLATES:
        raise InvalidInput(f"A template named {template.name!r} is already registered.")
    for slot in template.slots:
        if slot.name not in FACTS:
            raise unknown(f"fact in {template.name}", slot.name, FACTS)
        if "ask" in slot.sources and slot.name not in template.wording.cues:
            raise InvalidInput(
                f"{template.name}: the slot {slot.name!r} needs a cue in the wording."
            )
    TEMPLATES[template.name] = template()
    if template.split == "proactive" and template.name not in HABITS:
        HABITS.append(template.name)
        forget_personas()
    return template


def templates_of(split: Split) -> dict[str, Template]:
    """By name, in alphabetical order. Every template has a general twin."""
    return {
        name: template
        for name, template in sorted(TEMPLATES.items())
        if split in ("general", template.split)
    }
