"""No cache, shortcut or reused frame changes a pixel."""

import pickle
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from knowu_env import KnowUEnv
from knowu_env.actions import Action, ActionRefused
from knowu_env.devices import EmbeddedDevice
from knowu_env.ui.buffers import blank_image
from knowu_env.ui.display import Fill, Glyphs, Operation, Rect, Scrim, Symbol
from knowu_env.ui.painter import paint
from knowu_env.world.apps import installed_apps
from knowu_env.world.settings import DARK_THEME
from tests.support.phones import lived_in_world
from tests.ui.plain_painter import paint_plainly

PAGE = Rect(0, 0, 120, 120)
TEXTS = ["Tea at 5?", "Égypt Ặ fjord", "你好，字 🎉", "ǫ̈ ﬃ _|"]

colors = st.sampled_from([(0, 0, 0), (255, 255, 255), (250, 10, 90), (9, 9, 200)])
places = st.floats(-20, 100)
rects = st.builds(
    lambda x, y, width, height: Rect(x, y, x + width, y + height),
    *(places, places, st.floats(0, 140), st.floats(0, 140)),
)
inks = st.one_of(
    st.builds(
        Fill,
        st.none() | colors,
        st.sampled_from([0, 3, 12, 1000]),
        st.none() | colors,
        st.sampled_from([1, 2]),
        st.booleans(),
    ),
    st.builds(
        Glyphs,
        st.sampled_from(TEXTS) | st.text("AVfj. ,g\u0301字", max_size=12),
        st.sampled_from(["regular", "medium"]),
        st.sampled_from([5, 14, 16.25]),
        colors,
    ),
    st.builds(Symbol, st.sampled_from(["home", "check"]), st.booleans(), colors),
)
operations = st.builds(Operation, inks, rects, st.just(PAGE) | rects)


@pytest.mark.sweep
@settings(max_examples=150, deadline=None, derandomize=True)
@given(
    st.lists(operations | st.just(Operation(Scrim(0.4), PAGE, PAGE))), st.sampled_from([0.5, 2.625])
)
@example([Operation(Fill((9, 9, 9), 0, shadow=True), Rect(20, 20, 100, 100), PAGE)], 3)
def test_any_display_list_is_painted_as_the_plain_painter_does(drawn, scale):
    drawn, side = [Operation(Fill((240, 230, 220)), PAGE, PAGE), *drawn], round(120 * scale)
    assert np.array_equal(paint(drawn, side, side, scale), paint_plainly(drawn, side, side, scale))


panels = st.builds(
    Operation,
    st.builds(Fill, colors, st.sampled_from([0, 12]), st.none(), st.just(1), st.booleans()),
    st.builds(Rect, *[st.floats(-5, 20)] * 2, *[st.floats(100, 125)] * 2),
    st.just(PAGE),
)
scrims = st.builds(Operation, st.just(Scrim(0.4)), st.just(PAGE) | rects, st.just(PAGE))


@settings(max_examples=12, deadline=None, derandomize=True)
@given(
    st.lists(st.tuples(st.lists(operations | scrims, max_size=5), panels), min_size=1, max_size=3)
)
def test_leaving_out_what_a_panel_hides_changes_no_pixel(layers):
    drawn = [Operation(Fill((240, 230, 220)), PAGE, PAGE)]
    for beneath, panel in layers:
        drawn += [*beneath, panel]
    blank_image(720, 720)[:] = 77  # What a pixel that is left out by mistake would show.
    assert np.array_equal(paint(drawn, 720, 720, 6), paint_plainly(drawn, 720, 720, 6))


def random_action(rng, device):
    touchable = [each for each in device.windows()[0].walk() if each.clickable]
    left, top, right, bottom = rng.choice(touchable).bounds if touchable else (0, 0, 9, 9)
    actions = {
        Action("tap", (left + right) // 2, (top + bottom) // 2): 10,
        Action("open_app", text=rng.choice(installed_apps()).label): 3,
        Action("scroll", direction=rng.choice(("up", "down"))): 2,
        Action("type", text=rng.choice(TEXTS)): 2,
        Action(rng.choice(("back", "home", "recents"))): 2,
    }
    return rng.choices(list(actions), list(actions.values()))[0]


def wander(world, size, steps):
    """Between forks, while some screenshots are kept and others are drawn on and dropped."""
    rng, devices, kept = Random(str(size)), [EmbeddedDevice(size)], []
    world.put(DARK_THEME.to(size[0] % 2 == 1))
    devices[0].reset(world)
    for _ in range(steps):
        device = rng.choice(devices[-2:])
        if rng.random() < 0.1:
            devices.append(device := device.fork(device.phone.world.fork()))
        with suppress(ActionRefused):
            device.perform(random_action(rng, device))
        screenshot = device.screenshot()
        expected = paint_plainly(device.phone.scene.operations, *size, device._scale)
        assert np.array_equal(screenshot, expected)
        if rng.random() < 0.3:
            kept.append((screenshot[::7], expected[::7].copy()))
        else:
            screenshot[:] = rng.randrange(256)
    assert kept and all(np.array_equal(*pair) for pair in kept)


def test_an_unpickled_env_shows_what_the_plain_painter_does():
    rng, env = Random(0), KnowUEnv("general", screen_size=(720, 1600))
    env.reset(seed=0)
    for _ in range(8):
        env.step(random_action(rng, env.device).as_dict())[0]["screenshot"][:] = 0
        env = pickle.loads(pickle.dumps(env))
        expected = paint_plainly(env.device.phone.scene.operations, 720, 1600, 2)
        assert np.array_equal(env.fork().step({"type": "finish"})[0]["screenshot"], expected)


@pytest.mark.parametrize(
    ("sizes", "steps"),
    [
        ([(180, 400), (400, 180), (333, 777), (200, 360)], 20),
        pytest.param([(1080, 2400), (720, 1280), (333, 777)], 60, marks=pytest.mark.sweep),
    ],
)
def test_phones_in_several_threads_show_what_the_plain_painter_does(sizes, steps):
    world = lived_in_world()
    with ThreadPoolExecutor(len(sizes)) as threads:
        list(threads.map(lambda size: wander(world.fork(), size, steps), sizes))
