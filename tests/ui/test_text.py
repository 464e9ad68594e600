import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knowu_env.ui import Box, Editable, Icon, Text
from knowu_env.ui.theme import Theme
from knowu_env.ui.wrapping import measure, wrap
from tests.ui.frames import frame

SENTENCE = "The quick brown fox jumps over the lazy dog"
MISSING = "\U000f0000"  # A private character, which no font has.

texts = st.text(st.sampled_from("aW -/\n字，😀é²") | st.characters(codec="utf-8"), max_size=80)
widths = st.floats(4, 30)


def test_lines_break_between_words():
    lines = frame(Text(SENTENCE), width=120).lines()
    assert len(lines) > 2
    assert " ".join(lines) == SENTENCE


def test_newlines_are_kept():
    assert [line.text for line in wrap("one\n\ntwo", "regular", 20)] == ["one", "", "two"]


def test_a_word_longer_than_the_line_is_split():
    lines = frame(Text("x" * 60), width=100).lines()
    assert len(lines) > 1
    assert "".join(lines) == "x" * 60


@pytest.mark.parametrize("width", range(170, 330, 16))
@pytest.mark.parametrize("whole", ["(415) 555-0138.", "refund-desk.example", "a-b@post.example"])
def test_numbers_and_addresses_stay_on_one_line(whole, width):
    assert any(whole in line for line in frame(Text(f"You may write to {whole}"), width).lines())


@pytest.mark.parametrize(
    "parts", [["maya.lindqvist", "@post.example"], ["Screenshot_", "20260310.png"]]
)
def test_a_name_longer_than_the_line_parts_at_a_seam(parts):
    assert frame(Text("".join(parts)), width=130).lines() == parts


def test_an_address_gives_up_large_text_before_it_breaks():
    address = "maya.lindqvist@post.example"
    assert frame(Text(address), width=230, theme=Theme(font_scale=1.3)).lines() == [address]


@pytest.mark.parametrize("width", range(40, 200, 16))
def test_chinese_breaks_anywhere_but_before_punctuation(width):
    text = "明天下午三点，在会议室开会。请带上报告，谢谢！"
    lines = frame(Text(text), width=width, height=800).lines()
    assert "".join(lines) == text
    assert not any(line[0] in "，。！" for line in lines)


def test_cut_text_ends_in_an_ellipsis_and_stays_whole_in_the_tree():
    cut = frame(Text(SENTENCE, lines=2), width=120)
    first, second = cut.lines()
    assert second.endswith("…")
    assert SENTENCE.startswith(f"{first} {second[:-1]}")
    assert cut.rect(SENTENCE).width <= 120


def test_text_that_just_fits_is_not_cut():
    width = frame(Text(SENTENCE)).rect(SENTENCE).width
    assert frame(Text(SENTENCE, lines=1), width=width).lines() == [SENTENCE]


def test_shrinking_keeps_one_whole_line():
    assert frame(Text(SENTENCE, shrink=True), width=120).lines() == [SENTENCE]


@settings(deadline=None, derandomize=True)
@given(texts, widths)
def test_wrapping_loses_nothing_but_spaces(text, width):
    lines = wrap(text, "regular", width)
    assert "".join("".join(line.text for line in lines).split()) == "".join(text.split())


@settings(deadline=None, derandomize=True)
@given(texts, widths, st.integers(1, 3))
def test_lines_keep_within_their_width_and_number(text, width, limit):
    lines = wrap(text, "regular", width, limit)
    assert 1 <= len(lines) <= limit
    assert all(measure(line.text, "regular") <= width + 0.5 for line in lines)


def test_large_text_grows_but_fixed_sizes_do_not():
    def growth(text):
        usual, large = (frame(text, theme=Theme(font_scale=scale)) for scale in (1, 1.3))
        return large.rect("Aa").width / usual.rect("Aa").width

    assert growth(Text("Aa")) == pytest.approx(1.3)
    assert 1 < growth(Text("Aa", "display")) < 1.3
    assert growth(Text("Aa", size=16)) == 1


def test_a_focused_field_shows_the_end_of_its_text():
    field = Editable("note", f"{SENTENCE} {SENTENCE}!", "Note")
    assert frame(field, width=160, focus="note").lines()[0].endswith("dog!")
    assert frame(field, width=160).lines()[0].startswith("The quick")


def test_the_caret_stands_clear_of_a_hint():
    field = frame(Box(Editable("note", "", "Note"), padding=16), focus="note")
    hint, caret = (each.rect for each in field.operations[-2:])
    assert caret.right < hint.left


def drawn(text):
    return frame(Text(text, color="#000000", size=32), 64, 48).pixels()


@pytest.mark.parametrize("characters", ["中文饭", "éñü", "😀🍜🎉", "€£°"])
def test_characters_have_their_own_shapes(characters):
    pictures = {drawn(each).tobytes() for each in (*characters, MISSING, " ")}
    assert len(pictures) == len(characters) + 2


@pytest.mark.parametrize(("emoji", "channel"), [("🍎", 0), ("❤️", 0), ("🥦", 1), ("💙", 2)])
def test_emoji_are_drawn_in_their_colours(emoji, channel):
    pixels = drawn(emoji).reshape(-1, 3).astype(int)
    coloured = pixels[np.ptp(pixels, axis=1) > 60]
    assert len(coloured) > 200
    assert coloured.mean(axis=0).argmax() == channel


@pytest.mark.parametrize("emoji", ["👍🏽", "👩‍💻", "❤️"])
def test_a_joined_emoji_is_one_picture(emoji):
    assert measure(emoji, "regular") == measure("😀", "regular")


def test_a_misspelt_icon_is_named():
    with pytest.raises(ValueError, match="no icon named 'serch'"):
        frame(Icon("serch")).pixels()
