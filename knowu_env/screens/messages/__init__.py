"""Text messages."""

from knowu_env.phone import Screens
from knowu_env.screens.messages.conversation import conversation
from knowu_env.screens.messages.inbox import inbox
from knowu_env.screens.messages.recipients import pick_recipient, receive_share

SCREENS = Screens(
    inbox,
    {
        "conversation": conversation,
        "compose_message": pick_recipient,
        "receive_share": receive_share,
    },
)
