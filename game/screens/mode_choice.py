"""Choosing what to play. Each choice has its scene in a showroom."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.mode_kinds import MODES
from game.screens.hints import CHOOSE, GO_BACK, SELECT
from game.screens.mode_pictures import CUP_TOYS, DAILY_TOYS, MODE_PICTURES, Toy
from game.screens.names import SPLIT_SCREEN
from game.screens.screen import Screen
from game.screens.shell import Answer, Shell
from game.storage.records import SPLIT
from game.text import Phrase, tr
from game.ui import font
from game.ui.canvas import show_if
from game.ui.drawing import Drawing
from game.ui.menu import Button, Menu
from game.ui.palette import BLUE, GOLD, ICE, NAVY, Gradient, glossy
from game.ui.parts import panel

SCENE_X, SCENE_WIDTH = 166, 536
CUP, DAILY = "cup", "daily"  # like SPLIT, each stands where a mode's name does


class Offer(NamedTuple):
    title: Phrase
    headline: Phrase
    blurb: Phrase
    toys: tuple[Toy, ...]


WAYS_TO_PLAY = {
    CUP: Offer(
        Phrase("Cups"),
        Phrase("Four races, one trophy"),
        Phrase("Outscore the same rivals four times over, and earn new tracks, vehicles and hats."),
        CUP_TOYS,
    ),
    **{
        kind: Offer(mode.label, mode.headline, mode.blurb, MODE_PICTURES[kind].toys)
        for kind, mode in sorted(MODES.items(), key=lambda entry: entry[1].menu_order)
    },
    DAILY: Offer(
        Phrase("Daily track"),
        Phrase("New every day"),
        Phrase("A track that nobody has ridden before, and the same one for everybody today."),
        DAILY_TOYS,
    ),
    SPLIT: Offer(
        SPLIT_SCREEN,
        Phrase("Two to four players"),
        Phrase("Share the keyboard, add gamepads, and race each other and the rivals."),
        tuple(Toy(1.25 * seat - 1.875, -0.4, None, "player", "cheer", None) for seat in range(4)),
    ),
}


class ModeChoice(Screen):
    name = "mode choice"

    def __init__(self, shell: Shell, last: str, chosen: Callable[[str], None]) -> None:
        """It answers with a mode, or with CUP, DAILY or SPLIT."""
        super().__init__(shell)
        self._offers = list(WAYS_TO_PLAY.values())
        art = Drawing()
        panel(art, 0, 16, 912, 568, tr("Play"))
        art.box(SCENE_X, 78, SCENE_WIDTH, 330, 18, Gradient(NAVY, BLUE))
        art.attach(self.centre)
        self._words = Drawing().attach(self.centre, SCENE_X, -124)
        self._scene = self.add_showroom(SCENE_X, -6, SCENE_WIDTH, 330, metre=82, below=0.245)
        self._scene.add_plinth(0, 3.1, 0.2, NAVY)
        self._trophy = self._scene.add_trophy(0, 0.2)
        answers: list[Answer] = [(offer.title(), partial(chosen, name)) for name, offer in WAYS_TO_PLAY.items()]
        answers.append((tr("Back"), self.back))
        buttons = [Button(self.centre, -280, 226 - 64 * row, *answer, 290) for row, answer in enumerate(answers)]
        self.menu = Menu(buttons, list(WAYS_TO_PLAY).index(last) if last in WAYS_TO_PLAY else 0)
        self.add_hints(CHOOSE, SELECT, GO_BACK)
        self._shown: Offer | None = None
        self.update(0.0)

    def update(self, dt: float) -> None:
        if self.menu.index == len(self._offers) or self._offers[self.menu.index] is self._shown:
            return
        offer = self._shown = self._offers[self.menu.index]
        art = Drawing()
        art.text(offer.headline(), 0, 0, 36, glossy(GOLD))
        art.lines(font.wrapped(offer.blurb(), 22, SCENE_WIDTH - 20, 3), 0, -44, 22, ICE, pitch=28)
        art.replace(self._words)
        self._scene.clear_figures()
        show_if(self._trophy, offer.toys is CUP_TOYS)
        size = {1: 1.1, 2: 1.05}.get(len(offer.toys), 1.0)
        for rider, (across, back, vehicle, look, mood, heading, name) in enumerate(offer.toys):
            self._scene.add_figure(
                across, 0.2, vehicle, look, rider, mood, name=name, back=back, heading=heading, size=size
            )
