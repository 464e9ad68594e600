from itertools import count

import pytest

from knowu_env.ui import FILL, Box, Column, Editable, Scroll, Text
from tests.ui.frames import frame


def rows(numbers):
    return (Box(Text(str(number)), width=100, height=50) for number in numbers)


def scrolling(shown):
    return shown.root.children[0].meaning.scrolling


def test_rows_past_the_window_are_never_built():
    numbers = count()
    assert frame(Scroll(rows(numbers)), offsets={"list": 100}).lines() == ["2", "3", "4", "5"]
    assert next(numbers) < 10


def test_the_offset_stops_at_the_end():
    shown = frame(Scroll(rows(range(10))), offsets={"list": 9999})
    assert shown.lines() == ["6", "7", "8", "9"]
    assert scrolling(shown).offset == 300


def test_a_short_list_does_not_scroll():
    shown = frame(Scroll(rows(range(4))), offsets={"list": 80})
    assert shown.lines() == ["0", "1", "2", "3"]
    assert scrolling(shown) is None


def test_a_reversed_list_starts_at_the_bottom():
    assert frame(Scroll(rows(range(10)), reverse=True)).lines() == ["3", "2", "1", "0"]


def test_a_horizontal_list_scrolls_sideways():
    shown = frame(Scroll(rows(range(10)), horizontal=True, start=200))
    assert shown.lines() == ["2", "3", "4", "5"]
    assert shown.rect("2").left == 0


def test_a_hugging_list_leaves_room_below():
    assert frame(Column(Scroll(rows(range(2)), hug=True), Text("End"))).rect("End").top == 100


def test_a_row_is_clipped_to_the_window():
    black = Box(width=FILL, height=500, color="#000000")
    window = Box(Scroll([black], start=30), height=100, padding=(0, 20))
    column = frame(window).pixels()[:, 10, 0]
    assert [y for y, level in enumerate(column) if level == 0] == list(range(20, 80))


@pytest.mark.parametrize("offset", [0, 450, 510, 900])
def test_a_focused_field_is_brought_into_view(offset):
    form = Scroll([*rows(range(10)), Editable("name", "", "Name", min_height=30), *rows(range(20))])
    shown = frame(form, offsets={"list": offset}, focus="name", seeking_focus=True)
    assert shown.rect("Name").height == 30


def test_a_field_that_is_in_view_stays_where_it_is():
    form = Scroll([*rows(range(10)), Editable("name", "", "Name"), *rows(range(20))])
    shown = frame(form, offsets={"list": 420}, focus="name", seeking_focus=True)
    assert scrolling(shown).offset == 420
