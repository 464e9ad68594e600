"""The Albums tab, and the lists that it leads to."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from knowu_env.phone import Context, Item, MenuButton, Open, Put, Remove, confirm
from knowu_env.screens.files.actions import erase
from knowu_env.screens.files.storage import folder_name
from knowu_env.screens.gallery.actions import albums, entries, photos_in
from knowu_env.screens.gallery.grid import dated_rows, photo_page, tile
from knowu_env.screens.gallery.viewer import view_photo
from knowu_env.screens.naming import AskName
from knowu_env.screens.pictures import Photo
from knowu_env.ui import (
    CENTER,
    FAB_CLEARANCE,
    FILL,
    Back,
    Box,
    Button,
    Column,
    EmptyState,
    Gap,
    Grid,
    Handler,
    Icon,
    Scaffold,
    Scroll,
    Section,
    Text,
    TopBar,
    Touch,
    Widget,
)
from knowu_env.world.formats import count
from knowu_env.world.photos import CAMERA, photos
from knowu_env.world.records.files import IMAGES, File
from knowu_env.world.records.media import Album

_COVER = 140


def shelves(ctx: Context) -> Iterator[Widget]:
    shortcuts = (
        Button("Favourites", Open(favourites), "tonal", icon="favorite_border", wide=True),
        Button("Bin", Open(photo_bin), "tonal", icon="delete", wide=True),
    )
    yield Box(Grid(shortcuts, 2, gap=12), padding=(16, 4))
    everything = photos(ctx.world)
    own = [
        (each.name, photos_in(ctx.world, each.id), Open(album, each.id))
        for each in albums(ctx.world)
    ]
    on_device = [
        (_title(path), [file for file in everything if file.folder == path], Open(folder, path))
        for path in sorted({file.folder for file in everything})
    ]
    for heading, shelf in (("Your albums", own), ("On this device", on_device)):
        if shelf:
            yield Section(heading)
        for start in range(0, len(shelf), 2):
            covers = (_cover(*each) for each in shelf[start : start + 2])
            yield Box(Grid(covers, 2, gap=12), padding=(16, 6))
    yield Gap(FAB_CLEARANCE)


def album(ctx: Context, album_id: str) -> Widget:
    world = ctx.world
    shown = world.get(Album, album_id)
    names = (each.name for each in world.all(Album))
    rename = AskName("Rename album", names, partial(_rename, shown), shown.name)
    gone = Back(), Remove(*entries(world, album_id), shown)
    ask = Open(confirm, "Delete this album?", "Its photos stay in Gallery.", "Delete", gone)
    menu = MenuButton(Item("Rename album", rename, "edit"), Item("Delete album", ask, "delete"))
    empty = EmptyState("photo_album", "Open a photo to add it to this album")
    files = photos_in(world, album_id)
    return photo_page(ctx, TopBar(shown.name, menu), files, empty, album_id=album_id)


def folder(ctx: Context, path: str) -> Widget:
    files = [file for file in photos(ctx.world) if file.folder == path]
    return photo_page(ctx, TopBar(_title(path)), files, EmptyState("image", "No photos here"))


def favourites(ctx: Context) -> Widget:
    files = [file for file in photos(ctx.world) if file.starred]
    empty = EmptyState("favorite_border", "No favourites yet")
    return photo_page(ctx, TopBar("Favourites"), files, empty)


def photo_bin(ctx: Context) -> Widget:
    files = [file for file in ctx.world.all(File) if file.in_trash and file.category == IMAGES]
    if not files:
        return Scaffold("Bin", EmptyState("delete", "The bin is empty"))
    files.sort(key=lambda file: file.modified, reverse=True)
    rows = dated_rows(ctx, files, lambda file: tile(file, Open(view_photo, file.id)))
    return Scaffold(TopBar("Bin", Button("Empty bin", erase(files).on_tap, "text")), Scroll(rows))


def _title(path: str) -> str:
    return "Camera" if path == CAMERA else folder_name(path)


def _rename(album: Album, name: str) -> Handler:
    return Put(replace(album, name=name))


def _cover(name: str, files: Sequence[File], on_tap: Handler) -> Widget:
    face: Widget = Box(
        Icon("photo_album", size=40),
        width=FILL,
        height=_COVER,
        align=(CENTER, CENTER),
        color="surface_high",
        radius=16,
    )
    if files:
        face = Photo(files[0], height=_COVER, radius=16)
    amount = Text(count(len(files), "photo"), "caption", "muted")
    return Touch(Column(face, Gap(6), Text(name, "label", shrink=True), amount), on_tap)
