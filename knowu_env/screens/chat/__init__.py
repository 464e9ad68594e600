"""A team's chat: channels, direct messages and threads."""

from knowu_env.phone import Screens
from knowu_env.screens.chat.conversation import room_view, thread_view
from knowu_env.screens.chat.directory import member_profile, receive_share
from knowu_env.screens.chat.workspace import workspace

SCREENS = Screens(
    workspace,
    {
        "chat_room": room_view,
        "chat_thread": thread_view,
        "chat_member": member_profile,
        "receive_share": receive_share,
    },
)
