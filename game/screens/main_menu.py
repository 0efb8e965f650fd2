"""The first screen."""

import math
from collections.abc import Callable
from functools import partial
from typing import Literal

from game.screens.cards.next_card import Lead, NextCard
from game.screens.hints import CHOOSE_IN_GRID, SELECT
from game.screens.screen import Screen
from game.screens.shell import Shell
from game.text import Phrase, tr
from game.ui.canvas import group
from game.ui.easing import overshoot
from game.ui.logo import attach_logo
from game.ui.menu import Button, Item, Menu

MainEntry = Literal[
    "play", "online", "trophies", "players", "controls", "replays", "top-5", "editor", "options", "lesson", "exit"
]
ROWS: tuple[dict[MainEntry, Phrase], ...] = (
    {"play": Phrase("Play"), "online": Phrase("Online")},
    {"trophies": Phrase("Trophies"), "players": Phrase("Players")},
    {"controls": Phrase("Controls"), "replays": Phrase("Replays")},
    {"top-5": Phrase("Top 5"), "editor": Phrase("Editor")},
    {"options": Phrase("Options"), "lesson": Phrase("Lesson")},
    {"exit": Phrase("Exit")},
)
TOP_ROW, ROW_PITCH = 72, 66
NEXT_X = 600  # to the right of every button, for the arrow keys


class MainMenu(Screen):
    name = "main menu"

    def __init__(self, shell: Shell, chosen: Callable[[MainEntry], None], player: str, lead: Lead | None) -> None:
        super().__init__(shell)
        column = group(self.layout.pin(-1, 0), 320, 0)
        self._logo = group(column)
        attach_logo(self._logo)
        buttons: list[Item] = []
        for row, entries in enumerate(ROWS):
            for place, (entry, label) in enumerate(entries.items()):
                x, width = -10 + 248 * (place - (len(entries) - 1) / 2), 496 / len(entries) - 22
                buttons.append(Button(column, x, TOP_ROW - ROW_PITCH * row, label(), partial(chosen, entry), width))
        if lead is not None:
            heading = tr("Next for {name}", name=player) if player else tr("Next up")
            buttons.append(NextCard(group(self.layout.pin(1, 0), -200 - NEXT_X), NEXT_X, TOP_ROW, heading, lead))
        self.menu = Menu(buttons, keeps_column=True)
        self.add_hints(CHOOSE_IN_GRID, SELECT)

    def animate(self, dt: float) -> None:
        super().animate(dt)
        if self.in_sight:
            self._logo.set_z(226 + 4 * math.sin(self.age * 1.7))
            self._logo.set_r(-3 + 0.8 * math.sin(self.age * 1.1))
            self._logo.set_scale(0.56 + 0.3 * overshoot(self.age / 0.5))
