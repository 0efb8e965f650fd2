"""The Stampede's front door: resume a run, or start one from any circuit reached."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from panda3d.core import NodePath

from game.input.bindings import Command
from game.modes.stampede import CIRCUITS
from game.screens.rider_choice import RiderChoice
from game.screens.screen import Screen
from game.screens.stampede.scores import ScoreTable, end_run
from game.sim import default_tuning
from game.track import Track, find_track
from game.ui import font
from game.ui.drawing import Drawing, arc
from game.ui.menu import Button, Item, Menu
from game.ui.palette import BLUE, CREAM, GOLD, ICE, INK, NAVY, Gradient
from game.ui.parts import medal, panel
from game.ui.track_map import TrackMap

if TYPE_CHECKING:
    from game.app.application import App

WIDTH, HEIGHT, ABREAST = 200, 146, 4


class CircuitCard(Item):
    def __init__(self, parent: NodePath, number: int, track: Track | None, action: Callable[[int], None]) -> None:
        """With no track, it is still locked."""
        row, column = divmod(number, ABREAST)
        help_text = "Start a new run here." if track else f"Finish circuit {number} in the top six to open this one."
        super().__init__(parent, 218 * (column - 1.5), 128 - 162 * row, WIDTH, HEIGHT, help_text)
        self._number, self._action, self._open = number, action, track is not None
        self.title = f"Circuit {number + 1}"
        glow, art = Drawing(), Drawing()
        glow.box(0, 0, WIDTH + 12, HEIGHT + 12, 21, GOLD)
        glow.attach(self._lit)
        art.box(0, 0, WIDTH, HEIGHT, 16, Gradient(BLUE, NAVY) if track else INK)
        if track is None:
            art.stroke(arc(0, 12, 14, -20, 200), 7, NAVY)
            art.box(0, -10, 48, 38, 8, BLUE)
            art.box(0, -10, 7, 16, 3, INK)
        else:
            TrackMap(track, 132, 78).draw(art, 8, 16, 5)
            art.text(font.shortened(track.title, 21, WIDTH - 14), 0, -53, 21)
        medal(art, -78, 48, 15, GOLD if track else BLUE, str(number + 1))
        art.attach(self.node)

    def activate(self) -> bool:
        if self._open:
            self._action(self._number)
        return True


class CircuitChoice(Screen):
    name = "stampede"

    def __init__(self, app: App) -> None:
        super().__init__(app.shell)
        self.app = app
        self._store = store = app.stage.stampede
        store.refresh()
        self._run = None if store.run is None or store.run.over else store.run
        art = Drawing()
        panel(art, 0, 52, 912, 490, "Stampede")
        worth = default_tuning().stampede.hit_points
        art.text(f"Sixty riders start. The top six go on. Every hit is worth {worth}.", 0, 234, 21, CREAM)
        art.attach(self.centre)
        self.add_help_line(-152)
        cards = [
            CircuitCard(self.centre, number, self._track(number) if number < store.open_circuits else None, self._begin)
            for number in range(len(CIRCUITS))
        ]
        self._lay_out(cards)
        self.add_hints(
            ((Command.UP, Command.DOWN, Command.LEFT, Command.RIGHT), "Choose"),
            ((Command.CONFIRM,), "Select"),
            ((Command.BACK,), "Back"),
        )

    def update(self, dt: float) -> None:
        if (run := self._store.run) is not None and run.over:  # the game was closed before its score was entered
            end_run(self.app, run)

    def _lay_out(self, cards: Sequence[Item]) -> None:
        run = self._run
        actions: dict[str, Callable[[], object]] = {
            "Back": self.back,
            "Scores": lambda: self.app.screens.push(ScoreTable(self.app)),
        }
        if run is not None:
            actions["Resume"] = lambda: self.app.stage.start_circuit(run)
        buttons = [
            Button(self.centre, 280 * (place - (len(actions) - 1) / 2), -256, *action, 250)
            for place, action in enumerate(actions.items())
        ]
        if run is not None:
            next_up = CIRCUITS.index(run.circuit)
            buttons[-1].help_text = f"Your run is at circuit {next_up + 1}, with {run.score:,} points."
            for card in cards[: self._store.open_circuits]:
                card.help_text = f"Start a new run here, and give up the one with {run.score:,} points."
            art = Drawing()
            art.box(0, 0, 76, 28, 12, INK)
            art.text("Next", 0, 0, 19, ICE)
            art.attach(cards[next_up].node, 56, 54)
        items = [*cards, *buttons]
        self.menu = Menu(items, 0 if run is None else len(items) - 1, keeps_column=True)

    def _track(self, number: int) -> Track | None:
        track = self.app.tracks.load(find_track(CIRCUITS[number]))
        if isinstance(track, Track):
            return track
        self.app.tell(str(track))
        return None

    def _begin(self, circuit: int) -> None:
        def start() -> None:
            self.app.stage.start_circuit(self._store.begin(CIRCUITS[circuit], giving_up=self._run))

        self.app.screens.push(RiderChoice(self.app, start))
