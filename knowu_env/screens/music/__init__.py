"""Songs, playlists and the player."""

from knowu_env.phone import Screens
from knowu_env.screens.music.browsing import home
from knowu_env.screens.music.lists import view_artist

SCREENS = Screens(home, {"view_artist": view_artist})
