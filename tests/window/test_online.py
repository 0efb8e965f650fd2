import ast
import json
import os
import subprocess
import sys
from contextlib import ExitStack, closing

from tests.window.harness import ROOT, SPRINT, Display, Game, limited_clock

SIZE = "320x240"


def go_online(stack, folder, name, track, prefix=()):
    """Each has a screen and a keyboard of its own, and a tiny track behind its menus."""
    home = folder / name
    (home / "tracks").mkdir(parents=True)
    (home / "tracks" / f"{track}.toml").write_text(SPRINT.replace("Sprint", track))
    (home / "settings.json").write_text(json.dumps({"version": 1, "track": track}))
    display = stack.enter_context(closing(Display(SIZE)))
    environment = limited_clock(home, 8) | {"ELFZERO_ADDRESS": "127.0.0.1"}
    options = "--size", SIZE, "--quality", "low", "--mute"
    program = *prefix, sys.executable, ROOT / "main.py"
    game = stack.enter_context(closing(Game(display, home, *options, environment=environment, program=program)))
    game.wait_for("screen: main menu")
    game.focus()
    game.press("Right", "Return", then="screen: text entry")
    game.press(*name, "Return", then="screen: online")
    return game


def clipboard(game):
    command = sys.executable, "-c", "import copykitten; print(copykitten.paste())"
    return subprocess.check_output(command, env=os.environ | {"DISPLAY": game.display.name}, text=True).strip()


def test_two_windows_host_join_race_on_the_hosts_own_track_and_show_the_same_results_by_keys_alone(tmp_path):
    with ExitStack() as stack:
        host = go_online(stack, tmp_path, "Amy", "hosts-own")
        host.press("Return", then="screen: lobby")
        host.press("Up", "Up", "Left", "Return", then="lobby: lobby, race, 1 people, 0 ready, 1 votes")
        host.press("Down", "Down", "Right", "Right", "Right", "Return", then="screen: invite")
        host.press("Return", then="notice: The invitation is copied")
        host.press("Escape", "Left", "Left", "Left", then="screen: lobby")

        guest = go_online(stack, tmp_path, "Bo", "other")
        guest.press("Right", "Return", then="screen: invitation entry")
        guest.display.xdotool("type", clipboard(host))
        guest.press("Return", then="screen: lobby")
        for game in (host, guest):
            game.press("Return")
        for game in (host, guest):
            game.wait_for("race: hosts-own")
            game.wait_for("screen: online race")
            game.hold("x")
        guest.press("2")
        host.wait_for("cheer: 'Bo', good-luck")

        told, shown = (game.wait_for("results:") for game in (host, guest))
        assert told == shown
        times = {name: time for _, name, time, _ in ast.literal_eval(shown.partition(", ")[2])}
        assert len(times) == 6 and times["Amy"] and times["Bo"]
        for game, name in ((host, "Amy"), (guest, "Bo")):
            assert f"finish: [{times[name]}]" in game.log_lines()
            game.wait_for("settled: online results")
        assert [path.name for path in (tmp_path / "Bo" / "tracks").iterdir()] == ["other.toml"]

        host.press("Return", then="screen: lobby")
        host.press("Escape", "Right", "Return", then="online: left")
        guest.wait_for("online: left 127.0.0.1")
        guest.press("Return", then="online: failed: host-left")
        assert host.output == guest.output == ""
