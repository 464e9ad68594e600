"""Mailboxes, reading and writing mail."""

from knowu_env.phone import Screens
from knowu_env.screens.mail.composing import compose_mail, receive_share
from knowu_env.screens.mail.mailboxes import home
from knowu_env.screens.mail.reading import view_mail

SCREENS = Screens(
    home, {"view_mail": view_mail, "compose_mail": compose_mail, "receive_share": receive_share}
)
