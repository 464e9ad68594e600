"""The address book."""

from knowu_env.phone import Screens
from knowu_env.screens.contacts.details import view_contact
from knowu_env.screens.contacts.directory import directory
from knowu_env.screens.contacts.editor import edit_contact

SCREENS = Screens(directory, {"view_contact": view_contact, "add_contact": edit_contact})
