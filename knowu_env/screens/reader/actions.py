"""What can be done to a document, from its row or from its pages."""

from knowu_env.phone import Context, Item, Open, Put, Remove, Snackbar, action_sheet
from knowu_env.screens.files.actions import details, share, star
from knowu_env.screens.files.naming import Rename
from knowu_env.ui import Widget
from knowu_env.world import World
from knowu_env.world.records.files import File
from knowu_env.world.records.media import OfflineCopy


def keep_offline(world: World, file: File) -> Item:
    if copy := world.find(OfflineCopy, file.id):
        done = Remove(copy), Snackbar("No longer available offline")
        return Item("Remove offline copy", done, "offline_pin")
    keep = Put(OfflineCopy(id=file.id, name=file.name)), Snackbar("Available offline")
    return Item("Keep offline", keep, "download_for_offline")


def document_actions(world: World, file: File) -> list[Item]:
    return [
        keep_offline(world, file),
        star([file]),
        share([file]),
        Item("Rename", Rename(file), "edit"),
        Item("File info", Open(details, file.id), "info"),
    ]


def document_menu(ctx: Context, file_id: str) -> Widget:
    file = ctx.world.get(File, file_id)
    return action_sheet(ctx, file.name, *document_actions(ctx.world, file))
