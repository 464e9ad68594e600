from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knowu_env.actions import ActionRefused
from knowu_env.devices import to_xml
from knowu_env.phone.app import KEYBOARD
from knowu_env.phone.phone import MAX_FIELD
from knowu_env.ui import Focus, Gap, Scaffold, Scroll, TextField
from tests.support.phones import Hands, bare_world


def form(ctx):
    def field(label, **options):
        return TextField(label.lower(), ctx.get(label.lower(), ""), label, **options)

    rows = [
        field("Name", on_enter=Focus("city")),
        field("Number", keys="number"),
        Gap(450),
        field("Notes", lines=6),
        Gap(900),
        field("City", on_enter=Focus("name")),
    ]
    return Scaffold("Form", Scroll(rows))


def keyboard(hands):
    return next((each for each in hands.device.windows() if each.package == KEYBOARD.package), None)


def press(hands, *keys, gesture="tap"):
    for key in keys:
        cap = next(each for each in keyboard(hands).walk() if key in (each.text, each.description))
        hands.act(gesture, x=cap.bounds[0] + 2, y=cap.bounds[1] + 2)


def focused(hands):
    return next((each for each in hands.elements() if each.focused), None)


@pytest.fixture
def typed(hands, show):
    state = show(form)
    hands.tap("Name")
    return state


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("h i Space u .", "hi u."),
        ("Shift A d a", "Ada"),
        ("Shift Shift a", "a"),
        ("?123 4 @ Shift € ABC x", "4@€x"),
        ("Emoji 🎉 🍜 Delete", "🎉"),
        ("a b Delete Delete Delete c", "c"),
    ],
)
def test_the_keys_type(hands, typed, keys, text):
    press(hands, *keys.split())
    assert typed["name"] == text


@pytest.mark.parametrize("last", ["b", "字", "，", "❤️", "👍🏽", "👩‍💻"])
def test_delete_takes_one_whole_character(hands, typed, last):
    hands.type(f"a字{last}")
    press(hands, "Delete")
    assert typed["name"] == "a字"


def test_holding_delete_empties_the_field(hands, typed):
    hands.type("Ada Moss")
    press(hands, "Delete", gesture="long_press")
    assert typed["name"] == ""


def test_a_number_field_gets_a_keypad(hands, typed):
    hands.tap("Number")
    press(hands, "+", "1", "-", "5")
    assert typed["number"] == "+1-5"
    assert "q" not in hands.labels()


def test_enter_adds_a_line_or_else_puts_the_keyboard_away(hands, typed):
    hands.back()
    hands.tap("Notes")
    press(hands, "a", "Enter", "b")
    assert typed["notes"] == "a\nb"
    hands.back()
    hands.tap("Number")
    press(hands, "Enter")
    assert keyboard(hands) is None


def test_enter_moves_to_a_field_that_is_out_of_sight(hands, typed):
    for label in ("City", "Name"):
        press(hands, "Enter")
        assert focused(hands).description == label


def test_a_growing_field_stays_above_the_keyboard(hands, typed):
    hands.back()
    hands.tap("Notes")
    for lines in (1, 6):
        hands.type("\n".join("x" * lines))
        _, top, _, bottom = focused(hands).bounds
        assert bottom - top == 22 * lines
        assert bottom < keyboard(hands).bounds[1]


def test_back_hides_the_keyboard_before_it_leaves(hands, typed):
    hands.back()
    assert keyboard(hands) is None
    assert "Form" in hands.labels()
    hands.back()
    assert "Form" not in hands.labels()


def test_a_swipe_on_the_keys_does_not_scroll_the_app(hands, typed):
    before = hands.bounds("Number")
    hands.act("swipe", x=180, y=740, x2=180, y2=400)
    assert hands.bounds("Number") == before


def test_typing_adds_to_the_text_and_keeps_to_one_line(hands, typed):
    hands.act("type", text="Ada")
    hands.act("type", text="\r\nMoss")
    assert typed["name"] == "Ada Moss"


def test_typing_needs_a_focused_field(hands):
    with pytest.raises(ActionRefused, match="No text field has the focus"):
        hands.type("hello")


def test_a_full_field_refuses_more(hands, typed):
    hands.type("x" * MAX_FIELD)
    with pytest.raises(ActionRefused, match="at most 10,000"):
        press(hands, "y")
    assert typed["name"] == "x" * MAX_FIELD


def tree_after_typing(text):
    hands = Hands(bare_world(), (360, 800))
    hands.tap("Search apps")
    hands.type(text)
    hands.device.screenshot()
    tree = ElementTree.fromstring(to_xml(hands.device.windows()).encode())
    return tree.find(".//node[@focused='true']")


def test_markup_comes_back_from_the_tree_as_typed():
    text = '<a b="c">&amp; \']]>\t字😀'
    assert tree_after_typing(text).get("text") == text


@settings(deadline=None, derandomize=True, max_examples=60)
@given(st.text(st.sampled_from('<&"\0\x1b\uffff\ufe0f\u200d') | st.characters(codec="utf-8")))
def test_any_text_is_painted_and_leaves_the_tree_well_formed(text):
    assert len(tree_after_typing(text).get("text")) == len(text.replace("\r\n", "\n"))
