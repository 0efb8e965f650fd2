"""What is asked of every bundle that can be run here."""

import ast
import json
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path

from scripts.checks.bot_races import Program, race_bots
from tests.net.processes import Running, Serving
from tests.window.harness import PATIENCE_SECONDS, ROOT, SPRINT, Game

SMALL = ("--size", "480x360", "--quality", "low")
OVAL = '<svg xmlns="http://www.w3.org/2000/svg"><ellipse cx="200" cy="120" rx="180" ry="100"/></svg>'
FOLDER_NAME = "Games [new] zéro 雪 #1 100% "


def newest_bundle(system: str) -> Path:
    archives = sorted((ROOT / "dist").glob(f"elfzero-*-{system}.*"), key=lambda path: path.stat().st_mtime)
    if not archives:
        sys.exit(f"There is no such bundle in dist/. Run `scripts/bundle {system}` first.")
    return archives[-1]


def prepare_home(home: Path, **settings: object) -> None:
    (home / "tracks").mkdir(parents=True, exist_ok=True)
    (home / "tracks" / "sprint.toml").write_text(SPRINT)
    (home / "settings.json").write_text(
        json.dumps({"version": 1, "mode": "race", "track": "sprint", "lesson_offered": True} | settings)
    )


def use_the_commands(program: list[str], folder: Path) -> None:
    def run(*arguments: str) -> str:
        done = subprocess.run(
            [*program, *arguments],
            cwd=folder,
            input="",
            capture_output=True,
            errors="replace",
            timeout=PATIENCE_SECONDS,
        )
        assert (done.returncode, done.stderr) == (0, ""), done.stderr
        print(f"elfzero {' '.join(arguments)}: fine", flush=True)
        return done.stdout

    assert "elves on snowmobiles" in run("--help")
    raced = json.loads(run("simulate", "first-frost", "--laps", "1", "--races", "2", "--jobs", "2", "--json"))
    assert [all(rider["finished"] for rider in race["riders"]) for race in raced["races"]] == [True, True]
    run("shot", "first-frost", "--at", "3", "--out", "shot.png", *SMALL)
    run("track", "map", "first-frost", "--out", "map.png")
    (folder / "oval.svg").write_text(OVAL)
    run("track", "import", "oval.svg", "--out", "oval.toml", "--length", "900")
    run("track", "check", "oval.toml")
    assert json.loads(run("records", "--json"))["tables"][0]["records"][0]["rival"]
    run("track", "check", "daily:2027-01-01", "--quick")
    assert all((folder / name).stat().st_size > 20_000 for name in ("shot.png", "map.png"))


def ride_to_a_record(game: Game, home: Path, photograph: Callable[[str], None] = lambda name: None) -> None:
    """By keyboard, from the main menu to the exit."""
    game.wait_for("backdrop:")
    game.focus()
    photograph("menu")
    game.press("Return", "Return", "Return", "Return", then="race: sprint")
    game.hold("x")
    game.wait_for("go")
    photograph("race")
    seconds = float(game.wait_for("finish:").split()[2].rstrip(","))
    game.wait_for("settled: results")
    game.let_go("x")
    photograph("results")
    game.press("Return", then="screen: initials")
    game.press("w", "i", "n", "Return", then="screen:")
    if game.log_lines().count("screen: prize"):  # for a first win
        game.press("Return")
    game.wait_for("settled: top 5")
    photograph("top-5")
    game.press("Escape", "Escape", "Right", "Return", then="exit")
    assert (game.wait_for_exit(), game.output) == (0, ""), game.output
    tables = json.loads((home / "records.json").read_text(encoding="utf-8"))["tables"]
    stored = [record["time_ms"] for table in tables for record in table["records"] if record["initials"] == "WIN"]
    assert len(stored) == 1 and abs(stored[0] - seconds * 1000) <= 1, (seconds, tables)
    print(f"The menu, a race, a stored record of {seconds} s and the exit: fine", flush=True)


def use_the_editor(game: Game) -> None:
    game.wait_for("checked:")
    print("The editor and its worker process: fine", flush=True)


def race_with_bots(program: Program, folder: Path) -> None:
    """Against a checkout, each way round. With two jobs, the bots' child process is tried too."""
    options = ("--track", "first-frost", "--laps", 1, "--items")
    raced = race_bots(folder, 2, options, client=program, jobs=2)
    served = race_bots(folder, 2, ("--track", "sprint"), server=program)
    for title, each in (("Its bots on a checkout's server", raced), ("A checkout's bots on its server", served)):
        assert all(figure.met for figure in each.figures()), [*map(str, each.figures())]
        print(f"{title}, with corrections of {each.correction} m: fine", flush=True)


def race_online(
    open_game: Callable[..., AbstractContextManager[Game]],
    folder: Path,
    photograph: Callable[[str], None] = lambda name: None,
) -> None:
    """By keyboard, on a checkout's server, with a track that only the server has."""
    (folder / "theirs.toml").write_text(SPRINT.replace("Sprint", "Theirs"))
    with (
        Serving(folder, "--track", "theirs.toml", "--start-at", 2, "--races", 1, "--json") as server,
        Running(folder, "join", server.invitation, "--bots", 1),
        open_game("join", str(server.invitation), "--name", "Window", *SMALL) as game,
    ):
        game.wait_for("screen: online race")
        game.focus()
        game.hold("x")
        game.wait_for("go")
        photograph("online-race")
        shown = ast.literal_eval(game.wait_for("results:").partition(", ")[2])
        photograph("online-results")
        riders = server.json()["races"][0]["riders"]
    times = {rider["name"]: rider["time"] for rider in sorted(riders, key=lambda rider: rider["place"])}
    assert [(name, time) for _, name, time, _ in shown] == list(times.items()) and times["Window"], (shown, times)
    assert not any(rider["stood_in"] for rider in riders), riders
    print(f"A race in the window on a checkout's server, in {times['Window']} s at both ends: fine", flush=True)


def host_from_the_menu(game: Game, home: Path, photograph: Callable[[str], None] = lambda name: None) -> None:
    game.wait_for("screen: main menu")
    game.focus()
    if game.press("Right", "Return", then="screen:") == "screen: text entry":
        game.press("w", "Return", then="screen: online")
    game.press("Return", then="screen: lobby")
    photograph("lobby")
    game.press("Escape", "Right", "Return", then="online: left")
    deadline = time.monotonic() + PATIENCE_SECONDS
    while "host-left" not in (told := (home / "server.log").read_text()):
        assert time.monotonic() < deadline, told
        time.sleep(0.1)
    print("Hosting from the menu, and its server's process: fine", flush=True)
