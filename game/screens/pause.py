"""Over a race that is standing still."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.input.bindings import Command
from game.screens.controls import ControlsScreen
from game.screens.options import OptionsScreen
from game.screens.screen import Screen
from game.ui.drawing import Drawing
from game.ui.menu import Button, Menu
from game.ui.parts import panel

if TYPE_CHECKING:
    from game.app.application import App


class PauseScreen(Screen):
    name = "pause"

    def __init__(self, app: App, restart: Callable[[], object] | None, leaving: str, leave: Callable[[], None]) -> None:
        super().__init__(app)
        actions: dict[str, Callable[[], object]] = {
            "Resume": self.back,
            **({} if restart is None else {"Restart": restart}),
            "Controls": lambda: app.screens.push(ControlsScreen(app)),
            "Options": lambda: app.screens.push(OptionsScreen(app)),
            leaving: leave,
        }
        art, top = Drawing(), 37.5 * len(actions) - 53.5
        panel(art, 0, 0, 440, 75 * len(actions) + 85, "Paused")
        art.attach(self.centre)
        self.menu = Menu(
            [Button(self.centre, 0, top - 75 * row, *action, 330) for row, action in enumerate(actions.items())]
        )
        self.add_hints(
            ((Command.UP, Command.DOWN), "Choose"), ((Command.CONFIRM,), "Select"), ((Command.BACK,), "Resume")
        )
