"""Choosing what to play, and the rival for a duel. Each choice has its scene in a showroom."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.input.bindings import Command
from game.screens.join import JoinScreen
from game.screens.screen import Screen
from game.screens.showroom import Showroom
from game.screens.stampede.circuits import CircuitChoice
from game.screens.track_choice import TrackChoice
from game.ui import font
from game.ui.canvas import group
from game.ui.drawing import Drawing
from game.ui.menu import Button, Menu
from game.ui.palette import BLUE, GOLD, ICE, NAVY, Gradient, glossy
from game.ui.parts import panel

if TYPE_CHECKING:
    from game.app.application import App

SCENE_X, SCENE_WIDTH = 166, 536
TO_THE_RIGHT = 235


class Toy(NamedTuple):
    across: float
    back: float
    vehicle: str | None
    look: str
    rider: int
    mood: str = "idle"
    heading: float | None = TO_THE_RIGHT


class Offer(NamedTuple):
    title: str
    headline: str
    blurb: str
    toys: tuple[Toy, ...]


MODES = {
    "race": Offer(
        "Race",
        "You and five rivals",
        "Mind the heat, land the jumps and dodge the rams. Switch items on for mayhem.",
        (Toy(0, -1.3, "sled", "player", 0), Toy(-1.8, 0.6, "bike", "mad", 1), Toy(1.7, 1.0, "sled", "shy", 2)),
    ),
    "stampede": Offer(
        "Stampede",
        "Sixty riders, six go on",
        "Start last and barge through the pack, circuit after circuit, all the way to the North Pole.",
        (
            Toy(0, -1.4, "sled", "player", 0, "cheer"),
            Toy(-2.0, -0.3, "bike", "shy", 1),
            Toy(1.7, 0.0, "sled", "angry", 2),
            Toy(-0.7, 1.0, "sled", "mad", 3),
            Toy(0.9, 1.6, "bike", "shy", 4),
            Toy(-2.2, 2.2, "sled", "shy", 5),
            Toy(2.5, 2.2, "sled", "shy", 6),
        ),
    ),
    "trial": Offer(
        "Time trial",
        "You and the clock",
        "Chase your own best ghost, or a friend's, for the bronze, silver and gold times.",
        (Toy(0, -0.8, "bike", "player", 0),),
    ),
    "duel": Offer(
        "Duel",
        "One on one",
        "Pick one rival. They ride faster than in any race, and there is nobody to hide behind.",
        (Toy(-1.4, 0, "sled", "player", 0), Toy(1.4, 0, "sled", "mad", 1, heading=360 - TO_THE_RIGHT)),
    ),
    "split": Offer(
        "Split screen",
        "Two to four players",
        "Share the keyboard, add gamepads, and race each other and the rivals.",
        tuple(Toy(1.25 * seat - 1.875, -0.4, None, "player", seat, "cheer", None) for seat in range(4)),
    ),
}
RIVALS = {
    name: Offer(name.capitalize(), headline, blurb, (Toy(0, -1.0, "sled", name, 1),))
    for name, headline, blurb in (
        ("mad", "Spoiling for a fight", "Spots you from a long way off, and charges nine times out of ten."),
        ("angry", "Don't come close", "Minds their own line until you are near, and then usually rams."),
        ("shy", "Just very quick", "Never attacks. Keeps to the path, and leans on the turbo half the time."),
    )
}


class Offers(Screen):
    def __init__(
        self, app: App, title: str, offers: Mapping[str, Offer], last: str, take: Callable[[str], None]
    ) -> None:
        super().__init__(app.shell)
        self.app = app
        self._offers = list(offers.values())
        art = Drawing()
        panel(art, 0, 24, 912, 540, title)
        art.box(SCENE_X, 78, SCENE_WIDTH, 330, 18, Gradient(NAVY, BLUE))
        art.attach(self.centre)
        self._words = Drawing().attach(self.centre, SCENE_X, -124)
        self._scene = self.showroom = Showroom(
            app, group(self.centre, SCENE_X, -6), SCENE_WIDTH, 330, metre=82, below=0.245
        )
        self._scene.add_plinth(0, 3.1, 0.2, NAVY)
        buttons = [
            Button(self.centre, -280, 204 - 76 * row, offer.title, partial(take, name), 290)
            for row, (name, offer) in enumerate(offers.items())
        ]
        buttons.append(Button(self.centre, -280, -192, "Back", self.back, 290))
        self.menu = Menu(buttons, list(offers).index(last) if last in offers else 0)
        self.add_hints(
            ((Command.UP, Command.DOWN), "Choose"), ((Command.CONFIRM,), "Select"), ((Command.BACK,), "Back")
        )
        self._shown: Offer | None = None
        self.update(0.0)

    def update(self, dt: float) -> None:
        if self.menu.index == len(self._offers) or self._offers[self.menu.index] is self._shown:
            return
        offer = self._shown = self._offers[self.menu.index]
        art = Drawing()
        art.text(offer.headline, 0, 0, 36, glossy(GOLD))
        for row, line in enumerate(font.wrapped(offer.blurb, 22, SCENE_WIDTH - 20, 3)):
            art.text(line, 0, -44 - 28 * row, 22, ICE)
        art.replace(self._words)
        self._scene.clear_figures()
        size = {1: 1.1, 2: 1.05}.get(len(offer.toys), 1.0)
        for across, back, vehicle, look, rider, mood, heading in offer.toys:
            self._scene.add_figure(across, 0.2, vehicle, look, rider, mood, back=back, heading=heading, size=size)


class ModeChoice(Offers):
    name = "mode choice"

    def __init__(self, app: App) -> None:
        super().__init__(app, "Play", MODES, app.settings.current.mode, self._take)

    def _take(self, mode: str) -> None:
        own_screens: dict[str, Callable[[App], Screen]] = {
            "stampede": CircuitChoice,
            "duel": RivalChoice,
            "split": JoinScreen,
        }
        self.app.settings.change(mode=mode)
        self.app.screens.push(own_screens[mode](self.app) if mode in own_screens else TrackChoice(self.app, mode))


class RivalChoice(Offers):
    name = "rival choice"

    def __init__(self, app: App) -> None:
        super().__init__(app, "Your rival", RIVALS, app.settings.current.rival, self._take)

    def _take(self, rival: str) -> None:
        self.app.settings.change(rival=rival)
        self.app.screens.push(TrackChoice(self.app, "duel", rivals=(rival,)))
