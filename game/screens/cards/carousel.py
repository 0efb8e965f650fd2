"""The tracks' cards, in a row that slides."""

import math
from collections.abc import Callable

from panda3d.core import NodePath

from game.screens.cards.track_card import HEIGHT, WIDTH
from game.ui.canvas import group, show_if
from game.ui.drawing import Drawing
from game.ui.easing import approach, clamped
from game.ui.menu import Changed, Item
from game.ui.palette import GOLD, INK, WHITE
from game.ui.parts import chevron

PITCH = WIDTH + 20
DrawCard = Callable[[NodePath, int], NodePath]


class Carousel(Item):
    """Cards are drawn when they first come near, so a long shelf opens as quickly as a short one."""

    def __init__(self, parent: NodePath, y: float, count: int, index: int, draw: DrawCard, changed: Changed) -> None:
        super().__init__(parent, 0, y, WIDTH + 116, HEIGHT + 20)
        self.index = index
        self._count, self._draw, self._changed = count, draw, changed
        self._scroll = float(index)
        glow = Drawing()
        glow.box(0, -5, WIDTH + 20, HEIGHT + 22, 34, GOLD)
        glow.attach(self._lit)
        self._row = group(self.node)
        self._cards: dict[int, NodePath] = {}
        for side in (-1, 1):
            art = Drawing()
            chevron(art, 0, 0, 20, 90 - 90 * side, INK, 1.0)
            chevron(art, 0, 0, 20, 90 - 90 * side, WHITE)
            art.attach(self.node, side * (WIDTH / 2 + 38), 0)

    def adjust(self, step: int) -> bool:
        """It goes round, so that the player's own tracks are one step before the first."""
        index = (self.index + step) % self._count
        self._scroll += index - self.index - step
        self.index = index
        self._changed(index)
        return True

    def redraw(self) -> None:
        for card in self._cards.values():
            card.remove_node()
        self._cards.clear()

    def click(self, x: float, y: float) -> None:
        if abs(x) > WIDTH / 2:
            self.adjust(1 if x > 0 else -1)

    def animate(self, lit: bool, arrival: float, time: float, dt: float) -> None:
        self._scroll = approach(self._scroll, self.index, 12, dt)
        show_if(self._lit, lit and abs(self._scroll - self.index) < 0.02)
        near = ((self.index + step) % self._count for step in (0, 1, -1))
        if (index := next((index for index in near if index not in self._cards), None)) is not None:  # one a frame
            self._cards[index] = self._draw(self._row, index)
        for index, card in self._cards.items():
            away = math.remainder(index - self._scroll, self._count)
            show_if(card, abs(away) < 1.9)
            shade = 1 - 0.3 * clamped(abs(away))
            card.set_x(away * PITCH)
            card.set_scale(shade + 0.1 * clamped(abs(away)))
            card.set_color_scale(shade, shade, (1 + shade) / 2, clamped((1.9 - abs(away)) * 2))
