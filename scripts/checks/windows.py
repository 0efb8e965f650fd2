"""Builds the Windows bundle, and uses it under Wine as a player would."""

import argparse
import contextlib
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path, PureWindowsPath

import numpy as np
import soundfile
from PIL import ImageGrab

from scripts.checks.bundled import (
    FOLDER_NAME,
    SMALL,
    host_from_the_menu,
    newest_bundle,
    prepare_home,
    race_online,
    race_with_bots,
    ride_to_a_record,
    use_the_commands,
    use_the_editor,
)
from scripts.checks.wine import DRIVE_C, Wine
from tests.window.harness import PATIENCE_SECONDS, ROOT, Display, Game

PICTURES = ROOT / "build" / "windows-pictures"
SOUND = DRIVE_C / "sound.wav"
HELD_SECONDS = 0.3
ROW_4, KEYPAD_4 = 13, 83  # X's key codes


def _on_windows(path: Path) -> str:
    return str(PureWindowsPath("Z:", path))


class Desktop:
    """The unpacked bundle, on a screen of its own."""

    def __init__(self, display: Display, wine: Wine, folder: Path) -> None:
        self.display, self.wine, self.folder = display, wine, folder
        self.home = folder / "home"

    def command(self, *arguments: str | Path, **environment: str) -> list[str]:
        return self.wine.command(
            *arguments, ELFZERO_HOME=_on_windows(self.home), ELFZERO_ADDRESS="127.0.0.1", **environment
        )

    @contextlib.contextmanager
    def open_game(self, *arguments: str, **environment: str) -> Iterator[Game]:
        """With no console and no streams, as from its icon. Its sound goes to a file."""
        settings = self.folder / "sound.ini"
        settings.write_text(f"[general]\ndrivers=wave\n[wave]\nfile=C:/{SOUND.name}\n")
        SOUND.unlink(missing_ok=True)
        start = ("start", "/wait", "/unix", self.folder / "elF-Zero" / "elF-Zero.exe")
        program = self.command(*start, ALSOFT_CONF=_on_windows(settings), **environment)
        with contextlib.closing(Game(self.display, self.home, *arguments, program=program)) as game:
            try:
                yield game
            finally:
                self.wine.restart()  # the game is Wine's child, and not ours

    def photograph(self, name: str) -> None:
        time.sleep(1)  # for it to be drawn
        ImageGrab.grab(xdisplay=self.display.name).save(PICTURES / f"{name}.png")


def ride_while_the_records_are_held(desktop: Desktop) -> None:
    records = shutil.copy(ROOT / "tests" / "samples" / "records-v1.json", desktop.home / "records.json")
    hold = desktop.command("cmd", "/c", "pause 2>>records.json")  # as a virus scanner might, until its input ends
    with (
        subprocess.Popen(hold, cwd=desktop.home, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder,
        ThreadPoolExecutor(1) as thread,
        desktop.open_game() as game,
    ):
        kept_waiting = thread.submit(let_go_during_a_save, holder, Path(records), game)
        try:
            ride_to_a_record(game, desktop.home, desktop.photograph)
        finally:
            game.process.kill()
        assert kept_waiting.result(), "The records were not really held."
        assert not any(line.startswith("notice:") for line in game.log_lines()), game.log_lines()
    print("A save while another program held the file: fine", flush=True)
    assert (peak := np.abs(soundfile.read(SOUND)[0]).max()) > 0.1, f"The sound peaked at {peak}."
    print("Sound was mixed: fine", flush=True)


def let_go_during_a_save(holder: subprocess.Popen[bytes], path: Path, game: Game) -> bool:
    """Returns whether the save was kept waiting."""
    while not (drafts := list(path.parent.glob(f".{path.name}.*.draft"))) and game.process.poll() is None:
        time.sleep(0.01)
    time.sleep(HELD_SECONDS)
    waiting = any(draft.exists() for draft in drafts)
    holder.communicate(b"\r\n")
    return waiting


def use_a_zoomed_desktop_and_the_keypad(desktop: Desktop) -> None:
    desktop.wine.restart(zoom=2)
    prepare_home(desktop.home, size=[480, 270])
    with desktop.open_game("play", "sprint", "--riders", "1") as game:
        assert (window := game.wait_for("window:")) == "window: 960x540", window
        game.focus()
        game.press("Escape", then="screen: pause")
        game.choose("Options", then="screen: options")
        game.press("Right", "Down", "Right", then="window: 1280x720")
        desktop.photograph("full-screen")
        game.press("Right", then="window: 960x540")
        game.focus()
        game.press("Escape", then="screen: pause")
        game.choose("Controls", then="screen: controls")
        game.press("Down", "Right", "Right", "Return", then="screen: key capture")
        assert "throttle to keypad_4" in game.press(KEYPAD_4, then="bound:")
        game.press("Down", "Down", "Return", then="screen: key capture")
        assert "brake to row_4" in game.press(ROW_4, then="bound:")
        desktop.photograph("controls")
        game.press("Escape", "Escape", then="resumed:")
        game.hold(KEYPAD_4)
        game.wait_for("finish:")
    print("A desktop zoomed to 200%, full screen and the keypad: fine", flush=True)


def fail_to_start(desktop: Desktop, cause: str, **environment: str) -> None:
    with desktop.open_game(**environment) as game:
        box = desktop.display.xdotool("search", "--sync", "--onlyvisible", "--name", "elF-Zero has stopped").split()[0]
        desktop.photograph(cause.replace(" ", "-"))
        desktop.display.xdotool("windowfocus", "--sync", box, "key", "Return")
        assert game.process.wait(PATIENCE_SECONDS) == 1
    print(f"A message box for {cause}: fine", flush=True)


def play_online(desktop: Desktop, unpacked: Path) -> None:
    race_with_bots(desktop.command(unpacked / "elfzero.exe"), desktop.folder)
    race_online(desktop.open_game, desktop.folder, desktop.photograph)
    with desktop.open_game(*SMALL) as game:
        host_from_the_menu(game, desktop.home, desktop.photograph)


def play_alone(desktop: Desktop, unpacked: Path) -> None:
    shutil.rmtree(desktop.home)
    prepare_home(desktop.home, size=[960, 540])
    use_the_commands(desktop.command(unpacked / "elfzero.exe"), desktop.folder)
    ride_while_the_records_are_held(desktop)
    with desktop.open_game("edit", "sprint", *SMALL) as game:
        use_the_editor(game)
        desktop.photograph("editor")
    use_a_zoomed_desktop_and_the_keypad(desktop)
    fail_to_start(desktop, "an old OpenGL", MESA_GL_VERSION_OVERRIDE="2.1")
    (unpacked / "packages").rename(unpacked / "mislaid")
    fail_to_start(desktop, "a missing folder")


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/acceptance windows", description=__doc__)
    parser.add_argument("--no-build", action="store_true", help="use the bundle that is in dist/")
    parser.add_argument("--online", action="store_true", help="try online play alone")
    given = parser.parse_args()
    shutil.rmtree(PICTURES, ignore_errors=True)
    PICTURES.mkdir(parents=True)
    with (
        tempfile.TemporaryDirectory(prefix=FOLDER_NAME) as name,
        contextlib.closing(Display()) as display,
        contextlib.closing(Wine(display)) as wine,
    ):
        if not given.no_build:
            subprocess.run([sys.executable, "-m", "bundle", "windows"], cwd=ROOT, check=True)
        desktop = Desktop(display, wine, Path(name))
        unpacked = desktop.folder / "elF-Zero"
        with zipfile.ZipFile(newest_bundle("windows")) as archive:
            archive.extractall(desktop.folder)
        prepare_home(desktop.home)
        play_online(desktop, unpacked)
        if not given.online:
            play_alone(desktop, unpacked)
    print(f"The pictures are in {PICTURES}.")


if __name__ == "__main__":
    main()
