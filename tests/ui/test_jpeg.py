import cv2
import numpy as np
import pytest

from knowu_env.evaluation.frames import shown_size
from knowu_env.ui import Avatar, Button, Column, ListTile
from knowu_env.ui.jpeg import reduced, to_jpeg
from tests.ui.frames import frame


@pytest.mark.parametrize("size", [(1080, 2400), (333, 777), (1921, 1081)])
@pytest.mark.parametrize("longest", [100, 800, 1200, 1280, 5000])
def test_a_reduced_image_is_a_new_one_of_the_size_that_is_reported(size, longest):
    image = np.zeros((*size[::-1], 3), np.uint8)
    smaller = reduced(image, longest)
    assert smaller.shape[1::-1] == shown_size(size, longest)
    assert not np.shares_memory(image, smaller)


@pytest.mark.parametrize("longest", [200, 360, 576])
def test_a_reduced_image_is_close_to_the_mean_of_each_area(longest):
    shown = frame(Column(ListTile("Lunch", "At noon", leading=Avatar("Bo")), Button("Save", ())))
    smaller = reduced(shown.pixels(3), longest)
    exact = cv2.resize(shown.pixels(3), smaller.shape[1::-1], interpolation=cv2.INTER_AREA)
    assert cv2.PSNR(smaller, exact) > 35


@pytest.mark.parametrize("longest", [200, 576])
def test_later_pictures_leave_a_reduced_image_alone(longest):
    first = reduced(np.full((777, 333, 3), 7, np.uint8), longest)
    for _ in range(4):
        to_jpeg(reduced(np.zeros((777, 333, 3), np.uint8), longest), 80)
    assert (first == 7).all()
