"""Choosing what to play. Each choice has its scene in a showroom."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.mode_kinds import MODES
from game.screens.hints import CHOOSE, GO_BACK, SELECT
from game.screens.mode_pictures import MODE_PICTURES, Toy
from game.screens.names import SPLIT_SCREEN
from game.screens.screen import Screen
from game.screens.shell import Shell
from game.storage.records import SPLIT
from game.text import Phrase, tr
from game.ui import font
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
    kind: Offer(mode.label, mode.headline, mode.blurb, MODE_PICTURES[kind].toys)
    for kind, mode in sorted(MODES.items(), key=lambda entry: entry[1].menu_order)
}
WAYS_TO_PLAY[SPLIT] = Offer(
    SPLIT_SCREEN,
    Phrase("Two to four players"),
    Phrase("Share the keyboard, add gamepads, and race each other and the rivals."),
    tuple(Toy(1.25 * seat - 1.875, -0.4, None, "player", "cheer", None) for seat in range(4)),
)
WAYS_TO_PLAY[CUP] = Offer(Phrase("Cups"), Phrase("Four races, one trophy"), Phrase("Race."), ())
WAYS_TO_PLAY[DAILY] = Offer(Phrase("Daily track"), Phrase("Track of the day"), Phrase("Race."), ())


class ModeChoice(Screen):
    name = "mode choice"

    def __init__(self, shell: Shell, last: str, chosen: Callable[[str], None]) -> None:
        """It answers with a mode, or with SPLIT."""
        super().__init__(shell)
        self._offers = list(WAYS_TO_PLAY.values())
        art = Drawing()
        panel(art, 0, 24, 912, 540, tr("Play"))
        art.box(SCENE_X, 78, SCENE_WIDTH, 330, 18, Gradient(NAVY, BLUE))
        art.attach(self.centre)
        self._words = Drawing().attach(self.centre, SCENE_X, -124)
        self._scene = self.add_showroom(SCENE_X, -6, SCENE_WIDTH, 330, metre=82, below=0.245)
        self._scene.add_plinth(0, 3.1, 0.2, NAVY)
        pitch = min(76, 320 / (len(WAYS_TO_PLAY) - 1))
        buttons = [
            Button(self.centre, -280, 204 - pitch * row, offer.title(), partial(chosen, name), 290)
            for row, (name, offer) in enumerate(WAYS_TO_PLAY.items())
        ]
        buttons.append(Button(self.centre, -280, -192, tr("Back"), self.back, 290))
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
        size = {1: 1.1, 2: 1.05}.get(len(offer.toys), 1.0)
        for rider, (across, back, vehicle, look, mood, heading, name) in enumerate(offer.toys):
            self._scene.add_figure(
                across, 0.2, vehicle, look, rider, mood, name=name, back=back, heading=heading, size=size
            )
