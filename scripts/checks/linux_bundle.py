"""Unpacks the Linux bundle that `scripts/bundle linux` made, and uses it with no Python on the path."""

import contextlib
import json
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from tests.window.harness import PATIENCE_SECONDS, ROOT, SPRINT, Display, Game

SMALL = ("--size", "480x360", "--quality", "low")


def use_the_commands(program: list[str], folder: Path) -> None:
    def run(*arguments: str) -> str:
        done = subprocess.run(
            [*program, *arguments], cwd=folder, capture_output=True, text=True, timeout=PATIENCE_SECONDS
        )
        assert (done.returncode, done.stderr) == (0, ""), done.stderr
        print(f"elfzero {' '.join(arguments)}: fine", flush=True)
        return done.stdout

    assert "elves on snowmobiles" in run("--help")
    raced = json.loads(run("simulate", "first-frost", "--laps", "1", "--races", "2", "--jobs", "2", "--json"))
    assert [all(rider["finished"] for rider in race["riders"]) for race in raced["races"]] == [True, True]
    run("shot", "first-frost", "--at", "3", "--out", "shot.png", *SMALL)
    run("track", "map", "first-frost", "--out", "map.png")
    assert all((folder / name).stat().st_size > 20_000 for name in ("shot.png", "map.png"))


def use_the_window(program: list[str], display: Display, home: Path) -> None:
    with contextlib.closing(Game(display, home, *SMALL, program=program)) as game:
        game.wait_for("backdrop:")
        game.focus()
        game.press("Return", "Return", "Return", "Return", then="race: sprint")
        game.hold("x")
        game.wait_for("screen: results")
        game.let_go("x")
        game.press("Return", "Return", then="record:")
        game.press("Escape", "Escape", "Right", "Return", then="exit")
        assert (game.wait_for_exit(), game.output) == (0, ""), game.output
        print("The menu, a race, a record and the exit: fine", flush=True)
    with contextlib.closing(Game(display, home, "edit", "sprint", *SMALL, program=program)) as game:
        game.wait_for("checked:")
        print("The editor and its worker process: fine")


def main() -> None:
    archives = sorted((ROOT / "dist").glob("elfzero-*-linux.tar.gz"), key=lambda path: path.stat().st_mtime)
    if not archives:
        sys.exit("There is no Linux bundle in dist/. Run `scripts/bundle linux` first.")
    with tempfile.TemporaryDirectory(prefix="elf zéro ") as name, contextlib.closing(Display()) as display:
        folder, home = Path(name), Path(name, "home")
        with tarfile.open(archives[-1]) as archive:
            archive.extractall(folder, filter="tar")
        (home / "tracks").mkdir(parents=True)
        (home / "tracks" / "sprint.toml").write_text(SPRINT)
        (home / "settings.json").write_text('{"version": 1, "track": "sprint", "lesson_offered": true}')
        alone = ("PATH=/nowhere", "LANG=C.UTF-8", f"HOME={folder}", f"ELFZERO_HOME={home}", f"DISPLAY={display.name}")
        program = ["env", "-i", *alone, str(folder / "elF-Zero" / "elfzero")]
        use_the_commands(program, folder)
        use_the_window(program, display, home)


if __name__ == "__main__":
    main()
