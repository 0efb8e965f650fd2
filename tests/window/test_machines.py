"""Other people's pads, keypads, trackpads and displays, in the real window."""

import contextlib
import json
import time

import pytest

from game.input.wheel import BURST, STEPS_A_SECOND
from tests.input.virtual_pad import DUALSENSE_AS_HID, VirtualPad, environment_with_pads
from tests.window.harness import Display, Game, fixed_clock, limited_clock

SMALL = ("--size", "320x240", "--quality", "low")
KEYPAD_4, ROW_4 = 83, 13  # X's key codes


def write_settings(home, **settings):
    (home / "settings.json").write_text(json.dumps({"version": 1, "quality": "low", **settings}))


def test_the_keyboard_rides_while_a_dualsense_lies_plugged_in(launch, sprint, tmp_path):
    environment = environment_with_pads(tmp_path / "pads") | fixed_clock(tmp_path, 5)
    pad = VirtualPad(tmp_path / "pads", DUALSENSE_AS_HID)
    game = launch("play", "sprint", "--riders", 1, *SMALL, environment=environment)
    game.hold("x")
    game.wait_for("finish:")
    assert any(line.startswith("pad:") for line in game.log_lines())
    pad.unplug()


def test_the_join_screen_passes_over_a_pad_that_nobody_has_touched(launch, sprint, user_home, tmp_path):
    write_settings(user_home, mode="split", lesson_offered=True)
    environment = environment_with_pads(tmp_path / "pads")
    pad = VirtualPad(tmp_path / "pads", 10)
    game = launch(*SMALL, environment=environment)
    game.press("Return", "Return", then="screen: join")
    assert game.press("Return", then="joined:") == "joined: left sled"
    pad.press("A")
    assert game.wait_for("joined:") == "joined: left sled, pad sled"


def test_the_keypad_and_the_top_row_are_different_keys(launch, sprint, user_home, tmp_path):
    game = launch("play", "sprint", "--riders", 1, *SMALL, environment=fixed_clock(tmp_path, 5, rest=0.05))
    game.press("Escape", then="screen: pause")
    game.choose("Controls", then="screen: controls")
    game.press("Down", "Right", "Right", "Return", then="screen: key capture")
    assert game.press(KEYPAD_4, then="bound:") == "bound: throttle to keypad_4, shown as Num 4"
    game.press("Down", "Down", "Return", then="screen: key capture")
    assert game.press(ROW_4, then="bound:") == "bound: brake to row_4, shown as 4"
    game.press("Escape", "Escape", then="resumed:")
    game.hold(KEYPAD_4)
    game.wait_for("finish:")  # which the brake would prevent


def test_a_digit_that_an_earlier_release_saved_is_still_either_key(launch, sprint, user_home, tmp_path):
    write_settings(user_home, bindings={"keyboard": {"throttle": ["4"]}})
    game = launch("play", "sprint", "--riders", 1, *SMALL, environment=fixed_clock(tmp_path, 5))
    game.hold(KEYPAD_4)
    game.wait_for("finish:")


def test_a_trackpads_stream_moves_a_menu_at_a_pace(launch, sprint, display):
    game = launch("play", "sprint", "--riders", 1, *SMALL)
    game.press("Escape", then="settled: pause")
    began = time.monotonic()
    display.xdotool("mousemove", "--window", game.window, 5, 5, "click", "--repeat", 200, "--delay", 1, 5)
    game.press("Escape", then="resumed:")
    moves = sum(line.startswith("highlight:") for line in game.log_lines())
    assert 0 < moves <= BURST + (time.monotonic() - began + 1) * STEPS_A_SECOND


@pytest.mark.parametrize(
    ("screen", "zoom", "saved", "window", "next_smaller", "stored"),
    [
        ("1024x600", 1, [1280, 720], "1024x600", "960x540", [960, 540]),
        ("1280x720", 2, [480, 270], "960x540", "800x600", [400, 300]),
    ],
)
def test_options_goes_by_the_real_window(
    user_home, sprint, tmp_path, screen, zoom, saved, window, next_smaller, stored
):
    write_settings(user_home, size=saved)
    (tmp_path / "zoom.prc").write_text(f"display-zoom {zoom}\n")
    environment = limited_clock(tmp_path, 10)  # which reads that file too
    with (
        contextlib.closing(Display(screen)) as display,
        contextlib.closing(Game(display, user_home, "play", "sprint", "--riders", 1, environment=environment)) as game,
    ):
        assert game.wait_for("window:") == f"window: {window}"
        game.focus()
        game.press("Escape", then="screen: pause")
        game.choose("Options", then="settled: options")
        game.press("Right", "Down", "Down", "Left", then=f"window: {next_smaller}")
        display.xdotool("windowsize", game.window, 1000, 500)
        game.wait_for("window: 1000x500")
        game.press("Left", then="window: 960x540")
        if next_smaller != "960x540":
            game.press("Left", then=f"window: {next_smaller}")
        game.press("Escape", then="screen: pause")
    assert json.loads((user_home / "settings.json").read_text())["size"] == stored
