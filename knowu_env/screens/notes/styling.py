"""A note's colour and labels, and the sheets that choose them for the editor beneath."""

from knowu_env.i18n import folded, phrase, say, sort_key
from knowu_env.phone import Context
from knowu_env.ui import (
    CENTER,
    ROUND,
    Back,
    Box,
    Button,
    Center,
    Checkbox,
    Column,
    Gap,
    Grid,
    Icon,
    ListTile,
    Scaffold,
    Scroll,
    Set,
    Sheet,
    Text,
    TextField,
    TopBar,
    Touch,
    Widget,
    Wrap,
)
from knowu_env.world import World
from knowu_env.world.records.contacts import matches
from knowu_env.world.records.notes import Note

_TINTS = {
    "Plain": "",
    "Red": "#c5221f",
    "Orange": "#e8710a",
    "Yellow": "#c9b400",
    "Green": "#1e8e3e",
    "Blue": "#1a73d9",
    "Purple": "#8e44c9",
}


def paper(colour: str) -> str:
    return f"{_TINTS[colour]}/secondary_container" if _TINTS[colour] else "surface"


def all_labels(world: World) -> list[str]:
    labels = {label for note in world.all(Note) if not note.in_bin for label in note.labels}
    return sorted(labels, key=lambda label: (sort_key(label), label))


def label_tags(note: Note) -> Widget | None:
    def tag(label: str) -> Widget:
        words = Text(label, "caption", "muted", lines=1)
        return Box(words, padding=(8, 2), border="outline", radius=6)

    return Wrap(map(tag, note.labels), gap=4) if note.labels else None


def pick_colour(ctx: Context, current: str) -> Widget:
    def swatch(colour: str) -> Widget:
        chosen = colour == current
        disc = Center(Icon("check", "on_surface") if chosen else Gap(0), 52)
        disc.color, disc.border, disc.radius = paper(colour), "outline", ROUND
        cell = Column(disc, Text(colour, "caption", shrink=True), gap=4, align=CENTER)
        return Touch(cell, (Back(), Set(colour=colour)), role="RadioButton", checked=chosen)

    return Sheet("Colour", [Box(Grid(map(swatch, _TINTS), 4, gap=12), padding=16)])


def pick_labels(ctx: Context, current: tuple[str, ...]) -> Widget:
    chosen, query = ctx.get("chosen", current), ctx.get("query", "")
    labels = dict.fromkeys((*all_labels(ctx.world), *current, *chosen))

    def row(label: str) -> Widget:
        toggle = Set(chosen=tuple(sorted({*chosen} ^ {label})))
        tick = Checkbox(label in chosen, toggle)
        return ListTile(label, leading="label", trailing=tick, on_tap=toggle)

    rows = [row(label) for label in labels if matches(query, "", label)]
    taken = {folded(each) for label in labels for each in (label, say(label))}
    if (name := query.strip()) and folded(name) not in taken:
        create = Set(chosen=tuple(sorted((*chosen, name))), query="")
        rows.insert(0, ListTile(phrase("Create “{name}”", name=name), leading="add", on_tap=create))
    done = Back(), Set(labels=chosen)
    top = Column(
        TopBar("Labels", Box(Button("Done", done), padding=(12, 0)), on_back=done),
        Box(TextField("query", query, "Find or create a label", icon="search"), padding=(16, 4)),
    )
    return Scaffold(top, Scroll(rows), on_back=done)
