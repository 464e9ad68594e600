"""The templates, by domain. Each module's words are in the YAML file of the same name."""

from knowu_env.tasks import alarms, calendar, contacts, food, paperwork, phone_care, texts
from knowu_env.tasks.registry import TEMPLATES, register, templates_of

__all__ = [
    "TEMPLATES",
    "alarms",
    "calendar",
    "contacts",
    "food",
    "paperwork",
    "phone_care",
    "register",
    "templates_of",
    "texts",
]
