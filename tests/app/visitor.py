"""Works the game off screen with one device alone, and checks each screen at every shape of window."""

import argparse
import os
import random
import tempfile
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

from game.app.application import App
from game.app.options import ViewOptions
from game.input.bindings import COMMAND_KEYS, MOUSE_COMMANDS, PAD_COMMANDS, Command
from game.input.pad import Pad
from game.input.seats import Press
from tests.app import layout
from tests.pseudo_language import unmarked, untranslated_text
from tests.window.harness import SPRINT

AWKWARD_TITLE = "Sprïnt \\u0001red\\u0001 <b>雪</b> " + "W" * 14


def idle_pad():
    return Pad(SimpleNamespace(name="Pad", vendor_id=0, product_id=0, serial_number="", has_feature=lambda _: False))


class Visitor:
    def __init__(self, device, size, pictures, shapes):
        self.app = app = App(ViewOptions(size=size, quality="low"), offscreen=True)
        self.pad = idle_pad() if device == "pad" else None
        self.mouse = device == "mouse"
        self.faults, self._pictures, self._count = [], pictures, 0
        self._shapes = shapes
        app.seats.pads += [self.pad] if self.pad else []
        if pictures is None:
            app.scene.show_backdrop = lambda *_: app.scene.clear()  # each takes a second to build

    @property
    def screen(self):
        return self.app.screens.top

    def push(self, key, button):
        self.app.input.pressed(Press(button, self.pad) if self.pad else Press(key))
        self.app.update(0.0)

    def give(self, commands):
        for command in (Command[name] for name in commands.split()):
            if self.mouse:
                self.push({given: button for button, given in MOUSE_COMMANDS.items()}[command], None)
                continue
            pausing = command is Command.BACK and self.screen.riding
            self.push(COMMAND_KEYS[command][0], "start" if pausing else PAD_COMMANDS[command][0])

    def choose(self, title):
        """Steers the highlight to an item with the directions alone and confirms it, or else clicks it."""
        item = self.highlight(title)
        self.click(item) if self.mouse else self.give("CONFIRM")

    def step(self, title, times=1):
        """Moves a row's choice on, or with a negative number back."""
        item = self.highlight(title)
        for _ in range(abs(times)):
            if self.mouse:
                self.click(item, item.width / 2 - 24 - getattr(item, "_value_width", item.width - 48) * (times < 0))
            else:
                self.give("RIGHT" if times > 0 else "LEFT")

    def click(self, item, across=0, up=0):
        canvas = self.app.canvas
        for _ in range(16):
            self.screen.animate(0.05)
        x, _, y = canvas.root.get_relative_point(item.node, (across, 0, up))
        self.app.input.pointed(2 * x / canvas.width, 2 * y / canvas.height, True)
        self.app.update(0.0)

    def highlight(self, title):
        menu = self.screen.menu
        named = [item for item in menu.items if unmarked(item.title) == title]
        (item,) = named or [item for item in menu.items if unmarked(item.title).startswith(title)]
        for _ in range(2 * len(menu.items)):
            here = menu.current
            if here is item or self.mouse:
                return item
            self.give("DOWN" if here.y != item.y else "RIGHT" if here.x < item.x else "LEFT")
        raise AssertionError(f"{title} can't be reached on {self.screen.name}")

    def confirm_until_gone(self):
        screen = self.screen
        for _ in range(20):
            self.give("CONFIRM")
            if self.screen is not screen:
                return
            self.wait(0.3)
        raise AssertionError(f"{screen.name} is a dead end")

    def wait(self, seconds):
        for _ in range(round(seconds / 0.1)):
            self.app.update(0.1)

    def finish_the_race(self):
        session = self.screen.session
        race = session.race
        while race.tick < 1:
            self.wait(0.1)
        for rider in race.players:
            session.place(rider, race.laps * race.track.length - 4, 3 * rider.id - 4, speed=20)
        self.wait(0.5)
        self.give("BACK")

    def look(self, name, caption=""):
        app, screen = self.app, self.screen
        assert screen.name == name, f"expected {name}, and found {screen.name}"
        for _ in range(24):
            app.screens.update(0.05)
        for shape, size in self._shapes.items():
            app.canvas.fit(*size)
            screen.animate(0.0)
            self.faults += [f"{name} {caption} at {shape}: {fault}" for fault in layout.faults(screen, app.canvas)]
        if self._pictures is not None:
            self._count += 1
            self.wait(1.2)
            app.draw()
            app.window.save_screenshot(self._pictures / f"{self._count:02} {name} {caption}.png".replace(" .", "."))
        print(name, flush=True)


def take_tour(description, *legs):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("device", choices=("keyboard", "pad", "mouse"))
    parser.add_argument("--size", default="160x120", type=lambda text: tuple(map(int, text.split("x"))))
    parser.add_argument("--pictures", type=Path)
    parser.add_argument(
        "--marked", action="store_true", help="print the text that bypasses gettext, and check no layout"
    )
    options = parser.parse_args()
    if options.pictures:
        options.pictures.mkdir(parents=True, exist_ok=True)
    layout.note_where_text_goes()
    mock.patch("random.SystemRandom", return_value=random.Random(1)).start()  # the same races every time
    with tempfile.TemporaryDirectory() as home, untranslated_text() if options.marked else nullcontext(()) as bare:
        os.environ |= {"ELFZERO_HOME": home, "ELFZERO_ADDRESS": "127.0.0.1"}
        Path(home, "tracks").mkdir()
        Path(home, "tracks", "sprint.toml").write_text(SPRINT.replace("Sprint", AWKWARD_TITLE), encoding="utf-8")
        Path(home, "tracks", "spoilt.toml").write_text("version = 1\nline = 'oops'")
        visitor = Visitor(options.device, options.size, options.pictures, {} if options.marked else layout.SHAPES)
        visitor.app.settings.change(track="sprint")
        visitor.app.menus.show_main_menu()
        for leg in legs:
            leg(visitor)
        visitor.app.screens.clear()
    for text in sorted(bare):
        print("untranslated:", text)
    raise SystemExit("\n".join(visitor.faults) or 0)
