import pytest

from knowu_env.ui.theme import Theme
from knowu_env.world.apps import installed_apps

SURFACES = ("surface", "surface_low", "surface_container", "surface_high", "surface_highest")
TEXT_ON_BACKGROUND = [
    *((text, surface) for text in ("on_surface", "muted") for surface in SURFACES),
    *((text, surface) for text in ("primary", "error", "hint") for surface in SURFACES[:-1]),
    ("on_surface", "keycap"),
    ("muted", "surface_raised"),
    ("on_primary", "primary"),
    ("on_primary_container", "primary_container"),
    ("on_primary_container", "secondary_container"),
    ("inverse_on_surface", "inverse_surface"),
    ("inverse_primary", "inverse_surface"),
]


def luminance(rgb):
    red, green, blue = (
        level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4
        for level in (channel / 255 for channel in rgb)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(theme, *colors):
    darker, lighter = sorted(luminance(theme.rgb(color)) for color in colors)
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("dark", [False, True])
@pytest.mark.parametrize("app", installed_apps(), ids=lambda app: app.label)
def test_text_meets_wcag_aa_contrast(app, dark):
    theme = Theme(app.color, dark)
    assert [pair for pair in TEXT_ON_BACKGROUND if contrast(theme, *pair) < 4.5] == []


def test_roles_follow_the_theme_and_fixed_colours_do_not():
    light, dark = Theme(), Theme(dark=True)
    assert luminance(light.rgb("surface")) > 0.9
    assert luminance(dark.rgb("surface")) < 0.02
    assert light.rgb("#102030") == dark.rgb("#102030") == (16, 32, 48)


def test_a_tint_borrows_another_colours_palette():
    assert Theme("#0000ff").rgb("#1e8e3e/primary") == Theme("#1e8e3e").rgb("primary")
