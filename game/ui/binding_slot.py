"""A place on the Controls screen that holds one key or button."""

from collections.abc import Callable

from panda3d.core import NodePath

from game.ui.drawing import Drawing
from game.ui.menu import Item
from game.ui.palette import BLUE, CANDY, INK, ORANGE, WHITE
from game.ui.parts import key_cap, key_width, medal, pill, well

WIDTH, HEIGHT = 112, 50


class BindingSlot(Item):
    def __init__(self, parent: NodePath, x: float, y: float, chosen: Callable[[], None]) -> None:
        super().__init__(parent, x, y, WIDTH, HEIGHT)
        self.action = chosen
        resting, lit = Drawing(), Drawing()
        well(resting, 0, 0, WIDTH, HEIGHT)
        pill(lit, 0, 0, WIDTH - 4, HEIGHT - 4, CANDY, 14)
        resting.attach(self._resting)
        lit.attach(self._lit)
        self._cap = Drawing().attach(self.node)
        self._warning = Drawing().attach(self.node, WIDTH / 2 - 8, HEIGHT / 2 - 10)

    def show(self, label: str | None, *, troubled: bool) -> None:
        cap, warning = Drawing(), Drawing()
        if label is None:
            cap.text("+", 0, 0, 26, BLUE if not troubled else WHITE)
        else:
            key_cap(cap, 0, 1, label)
        cap.replace(self._cap)
        self._cap.set_scale(min((WIDTH - 14) / key_width(label or "+"), 1.0))
        if troubled:
            warning.disc(0, 0, 15, INK)
            medal(warning, 0, 0, 12, ORANGE, "!")
        warning.replace(self._warning)
