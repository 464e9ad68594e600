"""Reading documents page by page."""

from knowu_env.phone import Screens
from knowu_env.screens.reader.document import view_document
from knowu_env.screens.reader.library import home

SCREENS = Screens(home, {"view_document": view_document})
