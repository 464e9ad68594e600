import cv2
import numpy as np
import pytest

from knowu_env.ui import FILL, Avatar, Box, Button, Column, Dialog, ListTile, Text
from knowu_env.ui.display import Thumbnail
from knowu_env.ui.text import Painted
from tests.ui.frames import frame

RED, WHITE = [255, 0, 0], [255, 255, 255]


@pytest.mark.parametrize("scale", [1, 3])  # Large shapes are painted another way.
def test_a_rounded_box_is_filled_but_for_its_corners(scale):
    pixels = frame(Box(width=100, height=100, color="#ff0000", radius=20)).pixels(scale)
    area = (255 - pixels[:, :, 1].astype(int)).sum() / 255 / scale**2
    assert area == pytest.approx(100**2 - (4 - np.pi) * 20**2, rel=0.002)
    assert pixels[0, 0].tolist() == WHITE


@pytest.mark.parametrize("scale", [1, 3])
def test_a_border_leaves_the_middle_clear(scale):
    pixels = frame(Box(width=100, height=100, border="#ff0000", radius=20)).pixels(scale)
    assert [pixels[y * scale, 50 * scale].tolist() for y in (0, 50, 99)] == [RED, WHITE, RED]


def test_a_dialog_dims_what_is_beneath():
    assert frame(Dialog("Title", []), height=400).pixels()[0, 0].tolist() == [153] * 3


def test_text_stays_inside_its_bounds():
    shown = frame(Box(Text("Égypt 字 🎉"), padding=20))
    down, across = np.nonzero(shown.pixels().min(axis=2) < 255)
    left, top, right, bottom = shown.rect("Égypt 字 🎉")
    assert left - 1 <= across.min() < across.max() <= right + 1
    assert top - 1 <= down.min() < down.max() <= bottom + 1


@pytest.mark.parametrize("scale", [1.5, 2.625, 4])
def test_every_scale_paints_the_same_picture(scale):
    shown = frame(Column(ListTile("Lunch", "At noon", leading=Avatar("Bo")), Button("Save", ())))
    shrunk = cv2.resize(shown.pixels(scale), (360, 200), interpolation=cv2.INTER_AREA)
    assert cv2.absdiff(shrunk, shown.pixels()).mean() < 1.5


def test_a_thumbnail_is_painted_to_its_last_row():
    screen = frame(Box(width=FILL, height=FILL, color="#ff0000"), height=800)
    thumbnail = Painted(Thumbnail(tuple(screen.operations), 360, radius=0))
    assert (frame(thumbnail, 230, 512).pixels() == RED).all()


def test_changing_a_screenshot_does_not_change_the_next():
    shown = frame(Button("Save 🎉", ()))
    first = shown.pixels()
    kept = first.copy()
    first[:] = 0
    assert np.array_equal(shown.pixels(), kept)
