"""The two open-source racers that elF-Zero is timed against, from Debian's extremetuxracer and supertuxkart."""

import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from scripts.speed.bench_room import Environment, bench_room

_KART_TICK_RATE = 120
_SECONDS_TIMED = 12
# From the player choice to the start of Bunny Hill: each key, and how long to wait before it.
_WAY_TO_THE_SLOPE = ((1, "Return"), (1, "Return"), (1, "Down"), (1, "Return"), (1, "Return"), (4, "Return"))


def program(name: str) -> str:
    found = shutil.which(name, path=f"{os.environ['PATH']}:/usr/games")
    if found is None:
        sys.exit(f"{name} is missing. The benchmark needs Debian's extremetuxracer, supertuxkart, xvfb and xdotool.")
    return found


def tux_racer_fps() -> float:
    """Mesa counts the frames, a figure a second."""
    with bench_room() as room:
        counting = {"GALLIUM_HUD": "fps", "GALLIUM_HUD_PERIOD": "1", "GALLIUM_HUD_DUMP_DIR": room["HOME"]}
        with subprocess.Popen(
            [program("etr")], env=room | counting, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        ) as game:
            try:
                _after(4, room, "mousemove", "640", "360")
                for seconds, key in _WAY_TO_THE_SLOPE:
                    _after(seconds, room, "key", key)
                _after(1, room, "keydown", "Up")
                time.sleep(_SECONDS_TIMED + 2)
            finally:
                game.kill()
        return median(map(float, (Path(room["HOME"]) / "fps").read_text().split()[-_SECONDS_TIMED:]))


def tux_kart_times_real_time(karts: int, room: Environment) -> float:
    options = (
        f"--no-graphics --no-sound --track=snowmountain --profile-laps=3 --difficulty=2 --seed=1 --numkarts={karts}"
    )
    printed = subprocess.check_output(
        [program("supertuxkart"), *options.split()], env=room, stderr=subprocess.STDOUT, text=True
    )
    ((ticks, seconds),) = re.findall(r"Number of frames: (\d+) time ([\d.]+)", printed)
    return int(ticks) / _KART_TICK_RATE / float(seconds)


def _after(seconds: float, room: Environment, *action: str) -> None:
    time.sleep(seconds)
    subprocess.run([program("xdotool"), *action], env=room, check=True)
