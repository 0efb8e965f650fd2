"""Starting up, with and without what the game needs."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from game import paths
from game.lab.batch import Batch, run_race
from game.lab.policy_file import policy_file
from game.modes import RaceSetup, Session
from game.track import load_track
from tests.sweeps import swept
from tests.window.harness import PATIENCE_SECONDS, ROOT, Game, fixed_clock

TINY = ("--size", "320x240", "--quality", "low")


def run(*arguments, **environment):
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"} | environment
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, env=environment, cwd=ROOT, capture_output=True, text=True, timeout=PATIENCE_SECONDS)


def assert_points_to_the_headless_commands(done, cause):
    assert done.returncode != 0
    assert len(done.stderr.splitlines()) <= 2, done.stderr
    assert cause in done.stderr and "shot" in done.stderr and "simulate" in done.stderr


def test_with_no_display_it_says_so():
    assert_points_to_the_headless_commands(run("main.py"), "no display")


def test_with_an_old_opengl_it_says_so(display):
    done = run("main.py", DISPLAY=display.name, MESA_GL_VERSION_OVERRIDE="2.1")
    assert_points_to_the_headless_commands(done, "OpenGL 3.2")


def test_a_crash_is_logged_and_says_where_then_and_at_the_next_start(display, user_home, launch):
    program = "import game.app.stack, game.cli; game.app.stack.ScreenStack.update = lambda *_: 1 / 0; game.cli.main()"
    done = run("-c", program, *TINY, DISPLAY=display.name)
    log = user_home / "elfzero.log"
    assert done.returncode != 0
    assert str(log) in done.stderr and "Traceback" not in done.stderr
    assert "Traceback" in log.read_text() and "ZeroDivisionError" in log.read_text()
    assert f"notice: elF-Zero crashed last time. The details are in {log}" in launch(*TINY).log_lines()


@pytest.mark.parametrize("name", ["ui_shape.vert", "ui_text.frag"])
def test_a_broken_interface_shader_stops_the_game_with_its_name(display, tmp_path, name):
    shaders = shutil.copytree(paths.SHADERS, tmp_path / "shaders")
    (shaders / name).write_text("#version 150\nvoid main() { undeclared = 1; }")
    program = f"import pathlib, game.paths, game.cli; game.paths.SHADERS = pathlib.Path('{shaders}'); game.cli.main()"
    done = run("-c", program, *TINY, DISPLAY=display.name)
    message = done.stderr.splitlines()[-1]
    assert done.returncode != 0 and name in message and "does not compile" in message


def test_it_runs_from_a_folder_whose_name_looks_like_a_pattern(display, tmp_path, sprint):
    folder = tmp_path / "Games [new] #1 {a,b} 100% $HOME *? é"
    for source in (ROOT / "game", paths.LEVELS, paths.MODELS, paths.SHADERS, paths.SOUNDS):
        shutil.copytree(source, folder / source.name)
    shutil.copytree(paths.font_file().parents[1], folder / "font_fredoka_one")
    shutil.copy(ROOT / "main.py", folder)
    shutil.copytree(sprint.parent, folder / "home" / "tracks")
    game = Game(display, folder / "home", "play", "sprint", *TINY, program=(sys.executable, folder / "main.py"))
    try:
        game.wait_for("screen: race")
        game.focus()
        game.press("F3", "Escape", then="settled: pause")  # the rivals' plans load the font a second time
        assert game.output == ""
    finally:
        game.close()


@pytest.mark.parametrize("frames_a_second", [7, 65, swept(85)])
def test_the_window_gives_the_headless_checksum_at_any_frame_rate(display, user_home, sprint, frames_a_second):
    session = Session(RaceSetup(load_track(sprint), seed=3, player="expert"))
    while session.player.finish_time is None:
        session.step()

    arguments = ("play", "sprint", "--autopilot", "--seed", 3, *TINY)
    game = Game(display, user_home, *arguments, environment=fixed_clock(user_home, frames_a_second))
    try:
        finish = game.wait_for("finish:")
    finally:
        game.close()
    assert f"tick {session.race.tick}, checksum {session.checksum}" in finish
    frames = int(finish.rpartition("frame ")[2])
    assert frames == pytest.approx((session.race.time + 3) * frames_a_second, abs=5)


def test_bench_prints_its_figures_as_json_alone(display, sprint):
    done = run("main.py", "bench", "sprint", "--seconds", 1, "--json", *TINY, DISPLAY=display.name)
    figures = json.loads(done.stdout)
    assert all(figures[name] > 0 for name in ("fps", "frame_ms_p99", "python_ms_per_frame", "startup_s", "peak_mb"))
    assert figures["python_ms_per_frame"] < figures["frame_ms_p99"]
    assert figures["renderer"]


def test_a_bot_rides_in_the_window_as_it_does_headless_and_sets_no_record(display, user_home, sprint):
    bot = user_home / "bot.py"
    bot.write_text("def ride(observation):\n    return [0.2, 0, 1, 1] + [0] * 5")
    setup = RaceSetup(load_track(sprint), mode="trial", player="bot", make_policy=policy_file(f"{bot}:ride"))
    headless = run_race(Batch(setup))

    arguments = ("play", "sprint", "--mode", "trial", "--player", f"{bot}:ride", *TINY)
    game = Game(display, user_home, *arguments, environment=fixed_clock(user_home, 7))
    try:
        assert f"tick {headless.ticks}, checksum {headless.checksum}" in game.wait_for("finish:")
        game.wait_for("screen:")
    finally:
        game.close()
    assert not [*user_home.glob("records*"), *user_home.rglob("*.elfreplay")]
