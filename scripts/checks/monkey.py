"""Seeded random keys, clicks, drags, pad buttons and resizes in the real window: no crash, and no dead end.

The seed fixes what is sent, but not which frame it lands on, so a failure comes with its log.
"""

import argparse
import contextlib
import math
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from tests.input.virtual_pad import BUTTONS, DPAD, VirtualPad, environment_with_pads
from tests.window.harness import PATIENCE_SECONDS, ROOT, SPRINT, Display, Game, fixed_clock, screen_names

SAMPLE_REPLAY = ROOT / "tests" / "samples" / "trial-v1.elfreplay"
# A random walk seldom gets deep into the menus, so each run is led somewhere first: by arguments, and then by keys.
STARTS = (
    ((), "Return Down Return"),
    (("edit", "sprint"), ""),
    (("play", "sprint", "--items"), ""),
    ((), "Return Up Up Return f k"),
    (("play", "sprint", "--mode", "trial"), ""),
    (("edit",), "Up Up Return"),
    ((), "Return Down Down Return"),
    ((), "Up Up Return"),
    (("play", "sprint", "--mode", "stampede"), ""),
    ((), "Return Down Down Down Down Return"),
    (("replay", str(SAMPLE_REPLAY)), ""),
    ((), "Up Up Right Return"),
    ((), "Down Down Right Return"),
    (("edit", "first-frost"), ""),
    ((), "Return Down Down Down Return"),
    ((), "Return Return"),
    ((), "Return Return Left"),
    ((), "Down Return"),
    ((), "Down Right Return"),
    ((), "Return Up Up Up Return"),
    ((), "Right Return a Return Return"),
)
SAVED = {
    "tracks/sprint.toml": SPRINT,
    "tracks/spoilt.toml": "line = [",
    "cups/tiny.toml": 'version = 1\ntitle = "Tiny"\ntracks = ["sprint", "sprint"]',
    "settings.json": '{"version": 1, "track": "sprint", "lesson_offered": true}',
    "stampede.json": '{"version": 1, "reached": 3, "run": {"first": 0, "circuit": 3, "score": 9000, "out": true}}',
}
MENU_KEYS = ("Return",) * 5 + ("Down",) * 4 + ("Up", "Left", "Right") * 2 + ("Escape", "space", "BackSpace", "Tab")
OTHER_KEYS = (
    *"abcdefghijklmnopqrstuvwxyz0123456789",
    *("Delete", "Home", "End", "Prior", "Next", "plus", "minus", "period", "eacute", "F1", "F3", "F5", "shift+Up"),
    *(f"ctrl+{letter}" for letter in "adosvzy"),
)
RIDING_KEYS = ("x", "z", "f", "k", "Left", "Right", "Up", "Down")
SIZES = ((640, 480), (640, 360), (800, 225), (300, 600), (90, 40), (960, 540))
STEP_SECONDS = 0.06
FRAMES_A_SECOND = 10  # as the game counts them, so that its races go by faster than real time


class Monkey:
    def __init__(self, game: Game, pads: Path, chance: random.Random) -> None:
        self._game, self._pads, self._chance = game, pads, chance
        self._send = game.display.xdotool
        self._size = SIZES[0]
        self._pad: VirtualPad | None = None
        self.steps = 0

    @property
    def screen(self) -> str:
        return screens_in(self._game)[-1]

    def step(self) -> None:
        moves = {
            self._menu_key: 40,
            self._other_key: 14,
            self._click: 16,
            self._drag: 6,
            self._ride: 8,
            self._use_pad: 12,
            self._resize: 2,
            self._look_away: 0.5,
        }
        (move,) = self._chance.choices(list(moves), list(moves.values()))
        move()
        self.steps += 1
        time.sleep(STEP_SECONDS)

    def let_go(self) -> None:
        for key in RIDING_KEYS:
            self._game.let_go(key)
        if self._pad is not None:
            self._pad.unplug()
            self._pad = None

    def find_the_main_menu(self) -> bool:
        """By Escape, and by a menu's items wherever Escape has been tried before."""
        tried: Counter[str] = Counter()
        deadline = time.monotonic() + PATIENCE_SECONDS
        while (screen := self.screen) != "main menu" and self._game.process.poll() is None:
            if time.monotonic() > deadline:
                return False
            tried[screen] += 1
            if tried[screen] <= 2 or screen in ("exit", "race", "lesson", "editor", "lobby"):
                self._game.press("Escape")
            elif screen == "editor menu":
                self._game.press("Right", "Up", "Return")
            else:
                self._game.press(*self._chance.choices(("Up", "Right"), k=self._chance.randrange(3)), "Return")
            self._await_change(len(screens_in(self._game)))
        return True

    def _await_change(self, count: int) -> None:
        for _ in range(20):
            time.sleep(0.05)
            if len(screens_in(self._game)) > count:
                return

    def _menu_key(self) -> None:
        self._game.press(self._chance.choice(MENU_KEYS))

    def _other_key(self) -> None:
        self._game.press(self._chance.choice(OTHER_KEYS))

    def _place(self) -> tuple[object, ...]:
        return ("mousemove", "--window", self._game.window, *(self._chance.randrange(side) for side in self._size))

    def _click(self) -> None:
        self._send(*self._place(), "click", self._chance.choice((1, 1, 1, 1, 1, 2, 3, 4, 5)))

    def _drag(self) -> None:
        button = self._chance.choice((1, 1, 1, 2, 3))
        self._send(*self._place(), "mousedown", button, "sleep", 0.08, *self._place(), "sleep", 0.08, "mouseup", button)

    def _ride(self) -> None:
        key = self._chance.choice(RIDING_KEYS)
        self._game.hold(key) if key in "xzfk" or self._chance.random() < 0.3 else self._game.let_go(key)
        if self.screen in ("race", "lesson") and self._chance.random() < 0.3:
            self._ride_on()

    def _ride_on(self) -> None:
        """Long enough to finish the sprint or the lesson, so that the screens after a race get their turn."""
        for key in "xfk":
            self._game.hold(key)
        screen = self.screen
        for _ in range(40 if screen == "lesson" else 8):
            self._await_change(len(screens_in(self._game)))
            if self.screen != screen:
                break
        for key in "xfk":
            self._game.let_go(key)

    def _use_pad(self) -> None:
        if self._pad is None:
            self._pad = VirtualPad(self._pads, self._chance.choice((10, 20)))
        elif (roll := self._chance.random()) < 0.05:
            self._pad.unplug()
            self._pad = None
        elif roll < 0.25:
            self._pad.tilt(self._chance.choice("xy"), self._chance.choice((0, 0, 0, -1, 0.5)))
        else:
            self._pad.press(self._chance.choice([*BUTTONS, *DPAD, "A", "A", "Down"]))

    def _resize(self) -> None:
        self._size = self._chance.choice(SIZES)
        self._send("windowsize", self._game.window, *self._size)

    def _look_away(self) -> None:
        self._send("windowfocus", self._send("search", "--maxdepth", 0, "--name", "").split()[0])
        time.sleep(0.1)
        self._send("windowfocus", self._game.window)


def screens_in(game: Game) -> list[str]:
    return [line.removeprefix("screen: ") for line in game.log_lines() if line.startswith("screen: ")]


def run_once(
    display: Display,
    folder: Path,
    seed: int,
    seconds: float = PATIENCE_SECONDS,
    steps: float = math.inf,
    rest: float = 0,
) -> tuple[str, list[str]]:
    """Returns what went wrong, if anything, and the screens that were seen."""
    home, pads = folder / f"home-{seed}", folder / f"pads-{seed}"
    for name in ("tracks", "replays", "cups"):
        (home / name).mkdir(parents=True)
    for name, text in SAVED.items():
        (home / name).write_text(text)
    shutil.copy(SAMPLE_REPLAY, home / "replays")
    arguments, keys = STARTS[seed % len(STARTS)]
    view = ("--size", "{}x{}".format(*SIZES[0]), "--quality", "low", "--mute")
    environment = environment_with_pads(pads) | fixed_clock(home, FRAMES_A_SECOND, rest)
    environment["ELFZERO_ADDRESS"] = "127.0.0.1"  # it may well choose to host
    game = Game(display, home, *arguments, *view, environment=environment)
    try:
        game.wait_for("screen:")
        game.focus()
        for key in keys.split():
            game.press(key)
        monkey, until = Monkey(game, pads, random.Random(seed)), time.monotonic() + seconds
        with contextlib.suppress(subprocess.CalledProcessError):  # the window has closed under xdotool
            while time.monotonic() < until and monkey.steps < steps and game.process.poll() is None:
                monkey.step()
        monkey.let_go()
        trouble = "" if monkey.find_the_main_menu() else f"a dead end at {monkey.screen}"
        if game.process.poll() or game.output:
            trouble = f"exit code {game.process.poll()}, and this output:\n{game.output}"
        return trouble and "\n".join([*game.log_lines()[-50:], trouble]), screens_in(game)
    finally:
        game.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--seed", type=int, default=0, help="run N uses this plus N, which also picks its start")
    parser.add_argument("--run-seconds", type=float, default=30)
    options = parser.parse_args()
    seen: Counter[str] = Counter()
    failures, runs = 0, math.ceil(options.minutes * 60 / options.run_seconds)
    with contextlib.closing(Display()) as display, tempfile.TemporaryDirectory() as folder:
        for seed in range(options.seed, options.seed + runs):
            trouble, screens = run_once(display, Path(folder), seed, options.run_seconds)
            print(f"Seed {seed}: {len(screens)} screens. {trouble or 'Fine.'}", flush=True)
            failures += bool(trouble)
            seen.update(screens)
    print(
        f"{failures} of {runs} runs failed. Seen: {', '.join(f'{name} {count}' for name, count in seen.most_common())}."
    )
    print(f"Never seen: {', '.join(sorted(screen_names() - set(seen))) or 'none'}.")
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
