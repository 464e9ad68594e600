from knowu_env.phone import Context, Intent, MenuButton
from knowu_env.screens.files.actions import (
    ActionButton,
    erase,
    organise,
    restore,
    share,
    star,
    trash,
)
from knowu_env.screens.files.rows import picture_of, summary, thumbnail
from knowu_env.screens.pictures import picture
from knowu_env.ui import (
    CENTER,
    FILL,
    START,
    Back,
    Box,
    Button,
    Card,
    Column,
    Grid,
    Picture,
    Scaffold,
    Scroll,
    Tag,
    Text,
    TopBar,
    Widget,
    tint_for,
)
from knowu_env.world.records.files import IMAGES, File


def view_file(ctx: Context, file_id: str) -> Widget:
    file = ctx.world.get(File, file_id)
    files = [file]
    if file.in_trash:
        # In words, because the two icons look alike and one can't be undone.
        items = restore(ctx, files), erase(files)
        menu, actions = None, [Button(item.label, item.on_tap, "text") for item in items]
    else:
        menu = MenuButton(*organise(files))
        actions = [*map(ActionButton, (share(files), star(files), trash(files, then=Back())))]
    read = Button("Open in Reader", Intent("view_document", file.id), "tonal", icon="menu_book")
    caption = Column(
        Text(file.name, "subtitle", align=CENTER),
        Text(summary(ctx, file, with_folder=True), "detail", "muted", align=CENTER),
        Tag("In Trash") if file.in_trash else None,
        read if file.readable and not file.in_trash else None,
        gap=4,
        align=CENTER,
    )
    body = [_preview(ctx, file), Box(caption, width=FILL, padding=16, align=(CENTER, CENTER))]
    bar = Box(Grid(actions, len(actions)), padding=(16, 6))
    return Scaffold(TopBar(file.name, menu), Scroll(body), bottom=bar, color="surface_low")


def _preview(ctx: Context, file: File) -> Widget:
    if file.category == IMAGES and file.content:
        return Box(picture(file, radius=20), padding=(16, 48, 16, 8))
    if emoji := picture_of(file):
        return Box(Picture(emoji, 360, tint_for(emoji), width=FILL), padding=(16, 48, 16, 8))
    if file.content:
        page = Box(Text(file.pages[0]), min_height=360, align=(START, START))
        return Card(page, color="surface_raised", padding=20)
    blank = Column(
        thumbnail(ctx, file, 120), Text("No preview", color="muted"), gap=16, align=CENTER
    )
    return Box(blank, width=FILL, height=360, align=(CENTER, CENTER))
