"""The patterns that a player can earn, drawn in metres with the vehicle's nose to the right.

The rider's colour shows wherever a pattern is clear. Each repeats both ways, and shaders/toy.glsl lays it on.
"""

from collections.abc import Callable, Iterator
from itertools import product
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw

from art.meshkit import Array, oval, spline
from art.models.style import CREAM, WHITE, star_outline

LONG, HIGH = 3.2, 0.8
SIZE, OVERSIZE = (1024, 256), 2
CLEAR = "#00000000"
_ALONG = np.linspace(-LONG / 2, LONG / 2, 321)


class Brush:
    """Whatever runs off one edge comes back in at the other. Paint takes the place of what is under it."""

    def __init__(self, ground: str = CLEAR) -> None:
        self.image = Image.new("RGBA", (SIZE[0] * OVERSIZE, SIZE[1] * OVERSIZE), ground)
        self._draw, self._metre = ImageDraw.Draw(self.image), self.image.width / LONG

    def fill(self, outline: ArrayLike, paint: str) -> None:
        for points in self._copies(outline):
            self._draw.polygon(points, paint)

    def dot(self, place: ArrayLike, radius: float, paint: str) -> None:
        self.fill(oval(24) * radius + np.asarray(place), paint)

    def line(self, course: ArrayLike, width: float, paint: str) -> None:
        for points in self._copies(course):
            self._draw.line(points, paint, round(width * self._metre), joint="curve")
        for end in np.asarray(course)[[0, -1]]:
            self.dot(end, width / 2, paint)

    def band(self, lower: Array, upper: Array, piping: float) -> None:
        """Of the rider's colour, with white edges."""
        self.fill(np.vstack([lower, upper[::-1]]), CLEAR)
        for edge in (lower, upper):
            self.line(edge, piping, WHITE)

    def _copies(self, points: ArrayLike) -> Iterator[list[float]]:
        for shift in product((-LONG / 2, LONG / 2, 1.5 * LONG), (-2 * HIGH, -HIGH, 0)):
            yield ((np.asarray(points) + shift) * (self._metre, -self._metre)).ravel().tolist()


def _turned(points: ArrayLike, degrees: float) -> Array:
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return np.asarray(np.asarray(points) @ np.array([(cos, sin), (-sin, cos)]))


def _lattice(pitch: float, rise: float, start: tuple[float, float] = (0, 0)) -> Iterator[tuple[int, Array]]:
    """Numbered places, in rows that are laid like bricks."""
    cells = product(range(round(HIGH / rise)), range(round(LONG / pitch)))
    for number, (row, column) in enumerate(cells):
        yield number + row, np.array([(column + row % 2 / 2) * pitch - LONG / 2, row * rise]) + start


def _wave(height: float, size: float, length: float, phase: float = 0.0) -> Array:
    return np.column_stack([_ALONG, height + size * np.sin(_ALONG * 2 * np.pi / length + phase)])


def candy_cane() -> Brush:
    brush = Brush()
    for start in np.arange(-LONG / 2, LONG / 2, 0.4):
        for offset, width in ((0.0, 0.15), (0.2, 0.03)):
            brush.fill(
                [(start + offset + x, y) for x, y in ((0, 0), (width, 0), (width + 0.4, HIGH), (0.4, HIGH))], WHITE
            )
    return brush


def snowflakes() -> Brush:
    brush = Brush()
    arm: list[ArrayLike] = [[(0, 0), (0, 1)], [(-0.26, 0.84), (0, 0.6), (0.26, 0.84)], [(-0.2, 0.35), (0.2, 0.35)]]
    for number, place in _lattice(0.4, 0.4, (0.1, 0.26)):
        for turn, stroke in product(range(0, 360, 60), arm):
            brush.line(_turned(stroke, turn + 17 * number) * 0.145 + place, 0.026, WHITE)
        brush.fill(star_outline(0.05, 6, 0.45) + place + (0.2, 0.09), WHITE)
        brush.dot(place + np.array((0.2, -0.1)), 0.02, WHITE)
    return brush


def starry() -> Brush:
    """Ribbons of the rider's colour wind across the sky."""
    brush = Brush("#1A1F6B")
    for height in (0.1, 0.5):
        brush.band(_wave(height - 0.07, 0.06, 0.8, -0.6), _wave(height + 0.07, 0.06, 0.8, 0.6), 0.012)
    for number, place in _lattice(0.4, 0.4, (0.1, 0.3)):
        if number % 4 == 1:
            turn = np.linspace(0.9, 2 * np.pi - 0.9, 24)
            rim = np.column_stack([np.cos(turn), np.sin(turn)])
            moon = np.vstack([rim, (rim * (0.5, 0.78) + (0.3, 0))[::-1]])
            brush.fill(_turned(moon, 25) * 0.105 + place, CREAM)
        else:
            brush.fill(_turned(star_outline(0.105, 5, 0.46), 23 * number) + place, "#FFD836")
        brush.fill(star_outline(0.055, 4, 0.3) + place + (0.2, 0.07), WHITE)
        for speck in ((0.17, -0.09), (0.27, -0.04), (0.05, 0.17)):
            brush.dot(place + np.array(speck), 0.012, WHITE)
    return brush


def gingerbread() -> Brush:
    """Iced in the rider's colour, with white piping and sweets."""
    brush = Brush("#B4641F")
    for _, place in _lattice(0.1, 0.1):
        brush.dot(place, 0.009, "#8A4614")
    lower = np.column_stack([_ALONG, 0.56 - 0.12 * abs(np.sin(_ALONG * np.pi / 0.32))])
    upper = _wave(0.68, 0.02, 0.32)
    brush.band(lower, upper, 0.045)
    for number, place in _lattice(0.32, HIGH, (0.0, 0.25)):
        brush.dot(place, 0.085, WHITE)
        brush.dot(place, 0.064, ("#E8232F", "#17B04C")[number % 2])
        brush.dot(place + np.array((0.018, 0.022)), 0.017, WHITE)
        brush.line(np.array([(0.11, -0.15), (0.16, -0.1), (0.21, -0.15)]) + place, 0.03, WHITE)
        brush.dot(place + np.array((0.16, -0.25)), 0.03, WHITE)
    return brush


def flames() -> Brush:
    """They lick back from the nose, and again from under the seat. A dark edge parts them from any colour."""
    brush = Brush()
    tongues = [(0.03, 0.66), (0.3, 0.9), (0.565, 0.76)]  # height and length
    for (root, back, size), (paint, share, edge) in product(
        ((0.98, LONG / 2, 1.0), (-0.42, -0.25, 0.72)),
        (("#2A1030", 1.0, 0.016), ("#FF4A12", 1.0, 0.0), ("#FFA014", 0.76, 0.0), ("#FFF06A", 0.46, 0.0)),
    ):
        for height, length in tongues:
            along, sway, width = spline(
                [(0, 0, 1), (0.3, -0.035, 0.6), (0.6, 0.0, 0.62), (0.85, 0.07, 0.28), (1, 0.06, 0)], 24
            ).T
            spine = np.column_stack([root - along * length * size * share, height + sway * share])
            side = np.outer(width * 0.135 * share**0.5, (0, 1))
            outline = np.vstack(
                [[(back, height - 0.135)], spine - side, (spine + side)[::-1], [(back, height + 0.135)]]
            )
            brush.fill(outline, paint)
            if edge:
                brush.line(outline, 2 * edge, paint)
    return brush


def gold() -> Brush:
    """Set with jewels in the rider's colour."""
    brush = Brush("#FFC22E")
    diamond = np.array([(0.2, 0), (0, 0.2), (-0.2, 0), (0, -0.2), (0.2, 0)])
    for _, place in _lattice(0.4, 0.2, (0.1, 0.1)):
        if round(place[1] / 0.2 - 0.5) % 2:
            for size, paint in ((0.8, "#8A4506"), (0.72, "#FFF6C8"), (0.6, CLEAR)):
                brush.fill(diamond * size + place, paint)
            brush.fill(diamond * (0.1, 0.1) + place + (0.02, 0.045), WHITE)
        else:
            brush.fill(star_outline(0.09, 4, 0.26) + place, "#FFFBE0")
    return brush


PAINTS: dict[str, Callable[[], Brush]] = {
    paint.__name__.replace("_", "-"): paint for paint in (candy_cane, snowflakes, starry, gingerbread, flames, gold)
}


def write_paints(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for name, paint in PAINTS.items():
        paint().image.reduce(OVERSIZE).save(folder / f"{name}.png", optimize=True)
