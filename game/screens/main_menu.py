"""The first screen."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.input.bindings import Command
from game.screens.controls import ControlsScreen
from game.screens.exit import ExitScreen
from game.screens.lesson import LessonOffer
from game.screens.mode_choice import ModeChoice
from game.screens.options import OptionsScreen
from game.screens.replay_browser import ReplayBrowser
from game.screens.screen import Screen
from game.screens.top_five import BrowseTopFive
from game.ui.canvas import group
from game.ui.easing import overshoot
from game.ui.logo import attach_logo
from game.ui.menu import Button, Menu

if TYPE_CHECKING:
    from game.app.application import App


class MainMenu(Screen):
    name = "main menu"

    def __init__(self, app: App) -> None:
        super().__init__(app.shell)
        self.app = app
        column = group(self.layout.pin(-1, 0), 320, 0)
        self._logo = group(column)
        attach_logo(self._logo)
        rows: list[dict[str, Callable[[], None]]] = [
            {"Play": self._play},
            {"Controls": partial(self._open, ControlsScreen), "Replays": partial(self._open, ReplayBrowser)},
            {"Top 5": partial(self._open, BrowseTopFive), "Editor": app.stage.edit},
            {"Options": partial(self._open, OptionsScreen), "Lesson": app.stage.start_lesson},
            {"Exit": self.back},
        ]
        self.menu = Menu(
            [
                Button(
                    column, -10 + 248 * (place - (len(entries) - 1) / 2), 42 - 74 * row, *entry, 496 / len(entries) - 22
                )
                for row, entries in enumerate(rows)
                for place, entry in enumerate(entries.items())
            ],
            keeps_column=True,
        )
        self.add_hints(((Command.UP, Command.DOWN), "Choose"), ((Command.CONFIRM,), "Select"))

    def animate(self, dt: float) -> None:
        super().animate(dt)
        if self.in_sight:
            self._logo.set_z(204 + 4 * math.sin(self.age * 1.7))
            self._logo.set_r(-3 + 0.8 * math.sin(self.age * 1.1))
            self._logo.set_scale(0.6 + 0.32 * overshoot(self.age / 0.5))

    def back(self) -> None:
        self._open(ExitScreen)

    def _open(self, screen: Callable[[App], Screen]) -> None:
        self.app.screens.push(screen(self.app))

    def _play(self) -> None:
        self._open(ModeChoice if self.app.settings.current.lesson_offered else LessonOffer)
