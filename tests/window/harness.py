"""Runs the real game on a virtual display, and works it as a player would."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
from PIL import ImageGrab

ROOT = Path(__file__).resolve().parents[2]
PATIENCE_SECONDS = 120  # reached only by a failing test, however busy the machine

SPRINT = """
version = 1
title = "Sprint"
shape = "point-to-point"
line = [{x = 0, y = 0}, {x = 0, y = 55}, {x = 6, y = 110}]
"""


def screen_names():
    """What every screen of the game calls itself in the log."""
    files = (path for package in ("screens", "editor") for path in (ROOT / "game" / package).rglob("*.py"))
    sources = "".join(path.read_text(encoding="utf-8") for path in files)
    return set(re.findall(r'^    name = "([a-z0-9 ]+)"$', sources, re.MULTILINE))


def fixed_clock(folder, frames_a_second, rest=0.0):
    """The environment in which Panda3D's clock reports this frame rate, however long the frames really take.

    With no `rest`, in seconds after each frame, the game draws flat out even while it waits for a key.
    """
    settings = f"notify-level warning\nclock-mode non-real-time\nclock-frame-rate {frames_a_second}\n"
    (folder / "clock.prc").write_text(f"{settings}client-sleep {rest}\n")
    return {"PANDA_PRC_PATH": str(folder)}


def limited_clock(folder, frames_a_second):
    """The environment for real time, at few enough frames to leave the processor to other tests."""
    # This stands in for Panda3D's own settings file, which is what keeps it quiet.
    settings = f"notify-level warning\nclock-mode limited\nclock-frame-rate {frames_a_second}\nsleep-precision 0\n"
    (folder / "limited.prc").write_text(settings)
    return {"PANDA_PRC_PATH": str(folder)}


class Display:
    def __init__(self, size="1280x720"):
        ready, writer = os.pipe()
        command = ["Xvfb", "-displayfd", str(writer), "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"]
        self._server = subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL)
        os.close(writer)
        with os.fdopen(ready) as numbers:
            number = numbers.readline().strip()
        assert number, "Xvfb did not start"
        self.name = f":{number}"

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        environment = os.environ | {"DISPLAY": self.name}
        done = subprocess.run(
            command, env=environment, capture_output=True, text=True, check=True, timeout=PATIENCE_SECONDS
        )
        return done.stdout

    def close(self):
        self._server.terminate()
        self._server.wait()


class Game:
    """One run of the game. Its log is how a test knows what the game is showing."""

    def __init__(self, display, home, *arguments, environment=None, program=(sys.executable, ROOT / "main.py")):
        self.display = display
        self._log = home / "elfzero.log"
        self._lines_read = len(self.log_lines())
        self._held = set()
        home.mkdir(parents=True, exist_ok=True)
        self._output = home / "output.txt"
        with self._output.open("w") as output:
            self.process = subprocess.Popen(
                [*map(str, (*program, *arguments))],
                env=os.environ | {"DISPLAY": display.name, "ELFZERO_HOME": str(home)} | (environment or {}),
                stdout=output,
                stderr=subprocess.STDOUT,
            )

    @property
    def output(self):
        return self._output.read_text()

    def log_lines(self):
        """Each whole line, without its time."""
        text = self._log.read_text(encoding="utf-8") if self._log.exists() else ""
        return [line.split(" ", 2)[-1] for line in text.split("\n")[:-1]]

    def wait_for(self, start):
        """The next log line that starts so."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            running = self.process.poll() is None
            lines = self.log_lines()
            for number in range(self._lines_read, len(lines)):
                if lines[number].startswith(start):
                    self._lines_read = number + 1
                    return lines[number]
            assert running and time.monotonic() < deadline, "\n".join([f"No {start!r} in:", *lines, self.output])
            time.sleep(0.03)

    def focus(self):
        self.window = self.display.xdotool("search", "--sync", "--name", "elF-Zero").split()[0]
        self.display.xdotool("windowfocus", "--sync", self.window)

    def press(self, *keys, then=None):
        self.display.xdotool("key", *keys)
        return self.wait_for(then) if then else None

    def choose(self, title, then=None):
        """Moves down a menu to the item of that title, and confirms it."""
        for _ in range(20):
            self.press("Down")
            if self.wait_for("highlight:") == f"highlight: {title}":
                return self.press("Return", then=then)
        raise AssertionError(f"{title} is not in the menu")

    def hold(self, key):
        self._held.add(key)
        self.display.xdotool("keydown", key)

    def let_go(self, key):
        self._held.discard(key)
        self.display.xdotool("keyup", key)

    def click(self, x, y):
        """At a pixel of the window."""
        self.display.xdotool("mousemove", "--window", self.window, round(x), round(y), "click", 1)

    def picture(self):
        """The window's pixels as the screen shows them, in rows from the top."""
        geometry = self.display.xdotool("getwindowgeometry", "--shell", self.window)
        x, y, width, height = (int(re.search(rf"\b{key}=(\d+)", geometry)[1]) for key in ("X", "Y", "WIDTH", "HEIGHT"))
        return np.asarray(ImageGrab.grab((x, y, x + width, y + height), xdisplay=self.display.name), float)

    def wait_for_exit(self):
        return self.process.wait(PATIENCE_SECONDS)

    def close(self):
        self.process.kill()
        self.process.wait()
        for key in list(self._held):
            self.let_go(key)
