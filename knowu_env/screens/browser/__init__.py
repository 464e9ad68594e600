"""A browser, on the small web of ``world/web.py``."""

from knowu_env.phone import Screens
from knowu_env.screens.browser.start import home
from knowu_env.screens.browser.window import open_url

SCREENS = Screens(home, {"open_url": open_url})
