import pytest

from knowu_env.ui import (
    CENTER,
    END,
    FILL,
    Box,
    Button,
    Chip,
    Column,
    Dialog,
    DialogButton,
    Expanded,
    Grid,
    IconButton,
    ListTile,
    Row,
    Sheet,
    Stack,
    Text,
    TextField,
    TopBar,
    Touch,
    Wrap,
)
from tests.ui.frames import frame


def block(name, width=40, height=20):
    return Touch(Box(width=width, height=height), description=name)


def test_a_row_shares_out_what_its_fixed_children_leave():
    one, two = Expanded(block("one", FILL)), Expanded(block("two", FILL), 2)
    row = frame(Row(block("fixed"), None, one, two, gap=10))
    spans = [(row.rect(name).left, row.rect(name).right) for name in ("fixed", "one", "two")]
    assert spans == [(0, 40), (50, 150), (160, 360)]


def test_a_column_aligns_its_children_across():
    column = frame(Column(block("wide", 100), block("narrow"), gap=5, align=END))
    assert column.rect("narrow") == (60, 25, 100, 45)


def test_a_box_pads_and_aligns_its_child():
    box = Box(block("a"), width=100, height=100, padding=(10, 0, 30, 20), align=(CENTER, END))
    assert frame(box).rect("a") == (20, 60, 60, 80)


def test_a_wrap_continues_on_the_next_line():
    wrapped = frame(Wrap([block(name) for name in "abc"]), width=100)
    assert [wrapped.rect(name)[:2] for name in "abc"] == [(0, 0), (48, 0), (0, 28)]


def test_a_grids_last_row_keeps_its_columns():
    grid = frame(Grid([block(name) for name in "abcd"], 3))
    assert grid.rect("d")[:2] == (grid.rect("a").left, 20)


def test_the_top_of_a_stack_is_touched_first():
    root = frame(Stack(block("beneath"), block("above"))).root
    assert [node.meaning.description for node in root.under(5, 5)][:2] == ["above", "beneath"]


@pytest.mark.parametrize(
    ("widget", "report"),
    [
        (Row(block("a", 200), block("b", 200)), "Row of 'a b'"),
        (Column(block("a", height=150), block("b", height=150)), "Column of 'a b'"),
        (Box(Text("Tall"), height=10), "Box around 'Tall'"),
        (Box(Text("Settings"), width=30), "The word 'Settings'"),
    ],
)
def test_what_does_not_fit_is_reported(widget, report):
    assert report in frame(widget).overflows


def test_an_exact_fit_is_not_reported():
    assert frame(Row(block("a", 180), block("b", 180))).overflows == []


@pytest.mark.parametrize(
    "build",
    [
        lambda text: ListTile(text, text, leading="mail", trailing="Mon"),
        lambda text: TopBar(text, IconButton("search", "Search", ())),
        lambda text: TextField("key", text, "Label"),
        lambda text: Chip(text, ()),
        lambda text: Button(text, ()),
        lambda text: Dialog(text, [Text(text)], DialogButton("OK")),
        lambda text: Sheet(text, [Text(text)]),
    ],
    ids=["ListTile", "TopBar", "TextField", "Chip", "Button", "Dialog", "Sheet"],
)
@pytest.mark.parametrize(
    "text", ["", "word " * 800, "字" * 4000, "😀\n" * 50], ids=["empty", "words", "字", "lines"]
)
def test_ready_made_widgets_hold_any_text(build, text):
    assert frame(build(text), height=800).overflows == []
