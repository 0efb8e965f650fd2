"""Pads, rebinding, options and focus, in the real window."""

import json
import os
import subprocess
import time

import pytest

from game.sim import TICK_RATE
from tests.input.virtual_pad import VirtualPad, environment_with_pads
from tests.window.harness import Display, Game, fixed_clock
from tests.window.playing import paused_at

SMALL = ("--size", "320x240", "--quality", "low")


def saved(user_home, name="settings.json"):
    return json.loads((user_home / name).read_text())


def test_a_pad_alone_races_drops_out_comes_back_rumbles_and_enters_initials(launch, sprint, user_home, tmp_path):
    sprint.write_text(sprint.read_text() + 'pickups = [{kind = "cane", at = 40, offset = 0}]\n')
    folder = tmp_path / "pads"
    environment = environment_with_pads(folder) | fixed_clock(tmp_path, 10, rest=0.03)
    game = launch("play", "sprint", *SMALL, environment=environment)
    pad = VirtualPad(folder, 10)
    game.wait_for("notice: Gamepad connected")
    pad.press("Select")
    game.wait_for("view: chase")
    pad.unplug()
    paused_at(game)

    pad = VirtualPad(folder, 11)
    game.wait_for("notice: Gamepad connected")
    pad.press("Start")
    game.wait_for("resumed:")
    pad.tilt("RT", 1)
    game.wait_for("screen: results")
    assert max(pad.rumbles()) > 0 and pad.rumbles()[-1] == 0
    pad.press("A")
    game.wait_for("screen: initials")
    pad.press("Down", "A", "Up", "A", "X", "A", "A")
    assert game.wait_for("top 5:").startswith("top 5: DM 0:")
    pad.press("B")
    game.wait_for("screen: main menu")
    pad.press("B", "Right", "A")
    assert game.wait_for_exit() == 0 and game.output == ""


@pytest.fixture
def french_display():
    display = Display()
    subprocess.run(["setxkbmap", "fr"], env=os.environ | {"DISPLAY": display.name}, check=True)
    yield display
    display.close()


def test_a_rebound_key_is_the_physical_one_shows_its_local_label_rides_and_is_saved(french_display, sprint, user_home):
    clock = fixed_clock(user_home, 5, rest=0.08)
    game = Game(french_display, user_home, "play", "sprint", "--riders", 1, *SMALL, environment=clock)
    try:
        game.wait_for("screen: race")
        game.focus()
        game.press("Escape", then="screen: pause")
        game.choose("Controls", then="screen: controls")
        game.press("Down", "Right", "Right", "Return", then="screen: key capture")
        assert game.press("Tab", "a", then="bound:") == "bound: throttle to q, shown as A"
        game.press("Escape", "Escape", then="resumed:")
        assert saved(user_home)["bindings"] == {"keyboard": {"throttle": ["q", "space"]}}
        game.hold("a")
        for _ in range(200):
            game.press("Escape")
            if (distance := paused_at(game)[1]) > 0:
                break
            game.press("Escape", then="resumed:")
            time.sleep(0.2)
        assert distance > 0
    finally:
        game.close()


def test_losing_focus_pauses_and_lets_go_of_the_keys(launch, sprint, display):
    game = launch("play", "sprint", "--riders", 1, *SMALL)
    game.hold("z")
    game.press("Tab", then="view: chase")
    display.xdotool("mousemove", 0, 0)
    root = display.xdotool("search", "--maxdepth", 0, "--name", "").split()[0]
    display.xdotool("windowfocus", root)
    _, before = paused_at(game)
    game.let_go("z")  # the game can't hear this
    game.focus()
    game.press("Escape", then="go")
    game.press("Escape")
    tick, distance = paused_at(game)
    while tick < TICK_RATE:  # just after Go, a key that had stuck would not have moved the rider yet
        game.press("Escape", then="resumed:")
        time.sleep(0.5)
        game.press("Escape")
        tick, distance = paused_at(game)
    assert distance == before


def test_the_mouse_sets_the_display_options_which_act_at_once_and_at_the_next_start(launch, sprint, user_home):
    (user_home / "settings.json").write_text('{"version": 1, "size": [480, 360]}')
    (user_home / "records.json").write_text("{ damaged")
    game = launch("play", "sprint", "--riders", 1, first="window: 480x360")
    assert any(line.startswith("notice:") and "records.json is damaged" in line for line in game.log_lines())

    def click(x, y, size=(480, 360)):  # in layout units, 720 of which are the window's height
        game.click(size[0] / 2 + x * size[1] / 720, size[1] / 2 - y * size[1] / 720)

    game.press("Escape", then="screen: pause")
    game.choose("Options", then="settled: options")
    click(0, 238)
    click(316, 18)
    assert game.wait_for("option:") == "option: render_scale 50"
    click(316, -36)
    assert game.wait_for("option:") == "option: vsync False"
    click(316, 126)
    game.wait_for("window: 800x600")
    click(316, 180, (800, 600))
    game.wait_for("window: 1280x720")
    click(0, -264, (1280, 720))
    game.wait_for("screen: pause")
    game.close()
    assert any(line.endswith(f", on {saved(user_home)['quality']}") for line in game.log_lines())

    again = launch("play", "sprint", "--riders", 1, first="vsync: False")
    assert again.wait_for("window:") == "window: 1280x720"
    again.press("Escape", then="screen: pause")
    again.choose("Options", then="screen: options")
    again.press("Right", "Down", "Right", then="window: 800x600")
