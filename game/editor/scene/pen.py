"""Draws an icon in its own units, round its own middle."""

from collections.abc import Sequence

import numpy as np

from game.ui import palette
from game.ui.drawing import Drawing
from game.ui.palette import Paint, mix

WOOD = mix(palette.BRONZE, palette.INK, 0.3)
STONE = mix(palette.SILVER, palette.INK, 0.35)
FROZEN = (0.3, 0.78, 0.95, 1.0)


class Pen:
    def __init__(self, art: Drawing, x: float, y: float, scale: float) -> None:
        self._art, self._at, self._scale = art, np.array([x, y]), scale

    def shape(self, paint: Paint, *points: Sequence[float]) -> None:
        self._art.polygon(self._at + np.array(points) * self._scale, paint)

    def line(self, paint: Paint, width: float, *points: Sequence[float]) -> None:
        self._art.stroke(self._at + np.array(points) * self._scale, width * self._scale, paint)

    def disc(self, paint: Paint, x: float, y: float, radius: float) -> None:
        x, y = self._at + np.array([x, y]) * self._scale
        self._art.disc(x, y, radius * self._scale, paint)

    def box(self, paint: Paint, x: float, y: float, width: float, height: float, radius: float = 1.5) -> None:
        x, y = self._at + np.array([x, y]) * self._scale
        self._art.box(x, y, width * self._scale, height * self._scale, radius * self._scale, paint)

    def hill(self, paint: Paint, heights: Sequence[float], half: float = 12) -> None:
        across = np.linspace(-half, half, len(heights))
        top, base = np.column_stack([across, heights]), np.column_stack([across, np.full(len(across), -7.0)])
        self._art.band(self._at + top * self._scale, self._at + base * self._scale, paint)
