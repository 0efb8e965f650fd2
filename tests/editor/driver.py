"""Works the editor off screen, with the events that a window would send it."""

import importlib
import logging
import os
import time
from functools import cache
from logging.handlers import BufferingHandler

from game.app.application import App
from game.app.options import ViewOptions
from game.editor.editing import tasks
from game.editor.events import Event
from game.editor.screen import EditorScreen
from game.input.bindings import Command
from game.log import log

PATIENCE_SECONDS = 180


class Driver:
    def __init__(self, size=(160, 90)):
        self.app = App(ViewOptions(size=size, quality="low"), offscreen=True)

    @property
    def top(self):
        return self.app.screens.top

    def resize(self, width, height):
        """Lay out as for a window of this size, while drawing stays small."""
        self.app.canvas.fit_window = lambda: self.app.canvas.fit(width, height)
        self.app.canvas.fit_window()

    def pad(self, commands):
        for name in commands.split():
            self.app.input.command(Command[name])
            self.frame()

    def open(self, track=None):
        self.app.screens.clear()
        self.app.edit(track)
        self.frame()

    def frame(self, count=1, dt=0.1):
        for _ in range(count):
            self.app.update(dt)
        if isinstance(self.top, EditorScreen):
            self.screen, self.editor = self.top, self.top.editor

    def send(self, kind, name):
        self.screen.events.waiting.append(Event(kind, name))
        self.frame()

    def keys(self, names):
        for name in names.split():
            self.send("down", name)

    def type(self, text):
        for character in text:
            self.send("typed", character)

    def move(self, x, y):
        self.screen.events.pointer = (float(x), float(y))
        self.frame()

    def click(self, x, y, held=""):
        self.drag((x, y), held=held)

    def drag(self, start, *stops, held="", button="mouse1"):
        self.move(*start)
        self.send("down", held + button)
        for stop in stops:
            self.move(*stop)
        self.send("up", button)

    def on_screen(self, distance, offset=0.0):
        return self.screen.board.camera.project(self.editor.track.point(distance, offset))[0][0].tolist()

    def settle(self):
        """Until the jobs are done, the track is checked and the view is still."""

        def settled():
            tasks, board = self.screen.tasks, self.screen.board
            checked = tasks.review is not None and tasks.review.spec == self.editor.spec
            return checked and not tasks.job and board.camera.at_rest and board.track_view.up_to_date

        self.until(settled)

    def until(self, done):
        deadline = time.monotonic() + PATIENCE_SECONDS
        self.frame()
        while not done():
            assert time.monotonic() < deadline
            time.sleep(0.02)
            self.frame()


@cache
def _driver():
    tasks.fresh_seed = lambda: 1
    return Driver()


def _run(module, name, home):
    os.environ["ELFZERO_HOME"] = str(home)
    driver, faults = _driver(), BufferingHandler(1000)
    faults.setLevel(logging.ERROR)
    log.addHandler(faults)
    try:
        driver.resize(1280, 720)
        getattr(importlib.import_module(module), name).scenario(driver)
        assert not faults.buffer, faults.format(faults.buffer[0])
    finally:
        log.removeHandler(faults)
        driver.app.screens.clear()


def offscreen(scenario):
    """Makes a test of a function that takes a Driver. It runs in another process, which has the game's ShowBase."""

    def test(editor_process, user_home):
        editor_process.submit(_run, scenario.__module__, scenario.__name__, user_home).result()

    test.scenario = scenario
    return test
