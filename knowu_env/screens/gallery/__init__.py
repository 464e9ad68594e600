"""Photos: by date, in albums and one at a time."""

from knowu_env.phone import Screens
from knowu_env.screens.gallery.home import home, pick_photo
from knowu_env.screens.gallery.viewer import view_photo

SCREENS = Screens(home, {"pick_photo": pick_photo, "view_photo": view_photo})
