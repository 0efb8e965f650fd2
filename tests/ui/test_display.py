from types import SimpleNamespace

import pytest

from game.ui.display import USUAL_SIZES, Display, unzoomed, zoomed


def desktop(width, height, zoom):
    return SimpleNamespace(display_width=width, display_height=height, display_zoom=zoom)


@pytest.mark.parametrize(
    ("pipe", "window"),
    [
        (desktop(1920, 1080, 1), (1280, 720)),
        (desktop(1920, 1080, 1.25), (1600, 900)),
        (desktop(1920, 1080, 1.5), (1632, 918)),  # the whole zoom would push the title bar off the screen
        (desktop(3840, 2160, 2), (2560, 1440)),
        (desktop(1366, 768, 1.25), (1280, 720)),
    ],
)
def test_the_first_window_follows_the_desktops_zoom(pipe, window):
    assert zoomed(pipe, (1280, 720)) == window


@pytest.mark.parametrize("zoom", [1, 1.25, 1.5, 1.75, 2, 2.25, 3])
def test_a_chosen_size_comes_back_to_the_pixel(zoom):
    pipe = desktop(7680, 4320, zoom)
    assert [zoomed(pipe, unzoomed(pipe, size)) for size in USUAL_SIZES] == USUAL_SIZES


def test_no_size_is_shown_or_offered_that_the_display_cannot_hold():
    display = Display(SimpleNamespace(pipe=desktop(1024, 600, 1)), (1280, 720), fullscreen=True)
    assert display.size == (1024, 600)
    assert display.sizes_on_offer() == [(800, 600), (960, 540), (1024, 600)]
