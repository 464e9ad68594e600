"""The Phone app."""

from knowu_env.phone import Context, Open, Screens
from knowu_env.screens.dialer.calls import call
from knowu_env.screens.dialer.keypad import keypad
from knowu_env.screens.dialer.people import SEARCH_HINT, contacts_tab, favorites_tab, search
from knowu_env.screens.dialer.recents import recents_tab, voicemail_tab
from knowu_env.ui import Fab, Focus, NavigationBar, Scaffold, Scroll, SearchButton, Widget

_TABS = {
    "Favorites": ("star", favorites_tab),
    "Recents": ("schedule", recents_tab),
    "Contacts": ("people", contacts_tab),
    "Voicemail": ("voicemail", voicemail_tab),
}


def home(ctx: Context) -> Widget:
    tab = ctx.get("tab", "Recents")
    return Scaffold(
        SearchButton(SEARCH_HINT, (Open(search), Focus("query"))),
        Scroll(_TABS[tab][1](ctx), key=tab),
        fab=Fab("dialpad", "Keypad", Open(keypad)),
        bottom=NavigationBar([(icon, label) for label, (icon, _) in _TABS.items()], tab),
    )


SCREENS = Screens(home, {"call": call, "dial": keypad})
