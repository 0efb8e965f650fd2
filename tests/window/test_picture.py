"""What reaches the screen. In software it gets there by another way than into a shot."""

import time

import pytest

from tests.window.harness import PATIENCE_SECONDS


def colour(picture, left, top, right, bottom):
    """The mean of a box, given in shares of the picture."""
    height, width, _ = picture.shape
    return picture[round(top * height) : round(bottom * height), round(left * width) : round(right * width)].mean(
        (0, 1)
    )


def faults(picture):
    sky, snow = colour(picture, 0.25, 0.0, 0.35, 0.04), colour(picture, 0.25, 0.85, 0.5, 0.95)
    minimap = colour(picture, 0.02, 0.82, 0.04, 0.86)
    seen = {"sky above": sky[2] - sky[0] > 50, "snow below": snow[0] > 190, "the HUD": minimap[0] < 70}
    return [name for name, is_seen in seen.items() if not is_seen]


def faults_once_settled(game):
    deadline = time.monotonic() + PATIENCE_SECONDS / 4
    while (found := faults(game.picture())) and time.monotonic() < deadline:
        time.sleep(0.1)
    return found


@pytest.mark.parametrize(("quality", "scale"), [("low", 100), ("low", 60), ("high", 60)])
def test_the_race_shows_upright_under_the_hud_before_and_after_a_resize(launch, display, quality, scale):
    arguments = "--quality", quality, "--render-scale", scale, "--size", "640x360", "--riders", 1
    game = launch("play", "first-frost", *arguments, first="screen: race")
    assert faults_once_settled(game) == []
    display.xdotool("windowsize", "--sync", game.window, 800, 450)
    game.wait_for("window: 800x450")
    assert faults_once_settled(game) == []
