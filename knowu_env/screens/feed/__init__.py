"""A social feed: posts, comments, profiles and notifications."""

from knowu_env.phone import Screens
from knowu_env.screens.feed.composing import receive_share
from knowu_env.screens.feed.discussion import view_post
from knowu_env.screens.feed.profiles import view_account
from knowu_env.screens.feed.timeline import home

SCREENS = Screens(
    home, {"view_post": view_post, "view_account": view_account, "receive_share": receive_share}
)
