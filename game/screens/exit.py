"""Asks before leaving."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.input.bindings import Command
from game.screens.screen import Screen
from game.screens.showroom import Showroom
from game.ui.canvas import group
from game.ui.drawing import Drawing
from game.ui.menu import Button, Menu
from game.ui.palette import ICE
from game.ui.parts import panel

if TYPE_CHECKING:
    from game.app.application import App


class ExitScreen(Screen):
    name = "exit"

    def __init__(self, app: App) -> None:
        super().__init__(app.shell)
        self.app = app
        art = Drawing()
        panel(art, 0, 0, 620, 360, "Exit")
        art.text("Leave the snow", 90, 72, 40)
        art.text("already?", 90, 26, 40)
        art.text("The elves will miss you.", 90, -26, 22, ICE)
        art.attach(self.centre)
        self.showroom = Showroom(app, group(self.centre, -190, -56), 200, 256, metre=84)
        self.showroom.add_plinth(0, 0.75, 0.16)
        self.showroom.add_figure(0, 0.16, None, "player", 0, "sulk")
        self.menu = Menu(
            [
                Button(self.centre, -140, -124, "Stay", self.back, 240),
                Button(self.centre, 140, -124, "Exit", app.quit, 240),
            ]
        )
        self.add_hints(
            ((Command.LEFT, Command.RIGHT), "Choose"), ((Command.CONFIRM,), "Select"), ((Command.BACK,), "Stay")
        )
