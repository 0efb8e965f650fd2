"""The cups to choose from, and the row of emblems by which one is chosen."""

from collections.abc import Sequence
from typing import NamedTuple

from panda3d.core import NodePath

from game.screens.cups.emblems import emblem
from game.storage.cup_runs import Run
from game.track.cups import Cup
from game.ui import awards
from game.ui.drawing import Drawing
from game.ui.menu import Changed, Selector
from game.ui.palette import GOLD, ICE, INK, NIGHT, WHITE, faded
from game.ui.parts import chevron, well

MOST_SHOWN, PITCH = 9, 88


class Offer(NamedTuple):
    cup: Cup
    runs: Sequence[Run] = ()  # that are under way, the last ridden first
    lock: str | None = None  # how it is earned
    problem: str = ""  # why it can't be started, if not for a lock
    editable: bool = False


NEW_CUP = Offer(Cup("", "", ()))


class EmblemRow(Selector):
    """A long row shows the stretch round the chosen one."""

    title = "Cup"

    def __init__(self, parent: NodePath, y: float, offers: Sequence[Offer], index: int, changed: Changed) -> None:
        width = PITCH * min(len(offers), MOST_SHOWN) + 76
        super().__init__(parent, (0, y, width), [offer.cup.title for offer in offers], index, changed)
        self._offers, self.height = offers, 80
        for node, rim in ((self._resting, NIGHT), (self._lit, GOLD)):
            art = Drawing()
            art.box(0, 0, width + 8, 78, 26, rim)
            art.box(0, 0, width, 70, 22, NIGHT)
            well(art, 0, 0, width - 6, 64)
            for side in (-1, 1):
                chevron(art, side * (width / 2 - 24), 0, 11, 90 - 90 * side, WHITE)
            art.attach(node)
        self._emblems = Drawing().attach(self.node)
        self._redraw()

    def click(self, x: float, y: float) -> None:
        places = self._places()
        if abs(x) > PITCH * len(places) / 2:
            self.adjust(1 if x > 0 else -1)
        else:
            self._choose(min(places, key=lambda index: abs(places[index] - x)))

    def _places(self) -> dict[int, float]:
        shown = min(len(self._offers), MOST_SHOWN)
        first = min(max(self.index - shown // 2, 0), len(self._offers) - shown)
        return {first + column: PITCH * (column - (shown - 1) / 2) for column in range(shown)}

    def _redraw(self) -> None:
        art = Drawing()
        for index, x in self._places().items():
            offer, size = self._offers[index], 38 if index == self.index else 27
            if index == self.index:
                art.disc(x, 0, size + 6, INK)
                art.disc(x, 0, size + 3, GOLD)
            emblem(art, x, 0, size, offer.cup.name, offer.cup.title)
            if offer.lock:
                art.disc(x, 0, size, faded(NIGHT, 0.55))
                awards.padlock(art, x + size * 0.7, -size * 0.55, 14)
            elif offer.runs:
                art.disc(x + size * 0.75, -size * 0.6, 12, INK)
                chevron(art, x + size * 0.75 + 1, -size * 0.6, 6, 0, ICE)
        art.replace(self._emblems)
