"""The templates, by domain. Each module's words are in the YAML file of the same name."""

from knowu_env.content import import_all
from knowu_env.tasks.registry import TEMPLATES, register, templates_of

__all__ = ["TEMPLATES", "register", "templates_of"]

import_all(__name__)
