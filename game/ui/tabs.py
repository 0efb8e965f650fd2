"""A row of tabs that holds the highlight as one item."""

from collections.abc import Sequence

from panda3d.core import NodePath

from game.ui.drawing import Drawing
from game.ui.menu import Changed, Place, Selector
from game.ui.palette import CANDY, CREAM, GOLD, ICE, INK, WHITE, faded, glossy
from game.ui.parts import chevron, pill

ARROW_ROOM = 30


class Tabs(Selector):
    title = "Tabs"

    def __init__(self, parent: NodePath, place: Place, titles: Sequence[str], index: int, changed: Changed) -> None:
        super().__init__(parent, place, titles, index, changed)
        self._pitch = (self.width - 2 * ARROW_ROOM) / len(titles)
        self._faces = Drawing().attach(self._resting), Drawing().attach(self._lit)
        self._redraw()

    def click(self, x: float, y: float) -> None:
        tab = round(x / self._pitch + (len(self._values) - 1) / 2)
        if 0 <= tab < len(self._values):
            self._choose(tab)
        else:
            self.adjust(1 if x > 0 else -1)

    def _redraw(self) -> None:
        for face, lit in zip(self._faces, (False, True), strict=True):
            art = Drawing()
            art.box(0, -1, self.width, self.height + 6, 22, faded(INK, 0.7))
            for side in (-1, 1):
                chevron(art, side * (self.width - ARROW_ROOM - 4) / 2, 0, 8, 90 - 90 * side, WHITE if lit else ICE)
            for tab, title in enumerate(self._values):
                x = (tab - (len(self._values) - 1) / 2) * self._pitch
                chosen = tab == self.index
                if chosen:
                    pill(art, x, 1, self._pitch - 8, self.height - 8, CANDY if lit else glossy(GOLD), 16)
                art.text(title, x, 1, 23, ICE if not chosen else CREAM if lit else INK, outline=chosen and lit)
            art.replace(face)
