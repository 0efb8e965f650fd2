"""How each group and each kind of problem is marked. Shape and dash say it as well as colour."""

from typing import NamedTuple

import numpy as np

from game.ui.drawing import Drawing
from game.ui.palette import GOLD, GREEN, INK, RED, WHITE, Colour
from game.view.marks import Style


class GroupStyle(NamedTuple):
    colour: Colour
    line: Style
    dot: Style


GROUP_STYLES = {
    "best": GroupStyle(GREEN, Style.SOLID, Style.DISC),
    "medium": GroupStyle(GOLD, Style.DASHED, Style.DIAMOND),
    "worst": GroupStyle((0.86, 0.36, 1.0, 1.0), Style.DOTTED, Style.TRIANGLE),
}
_OUTLINES = {
    Style.DIAMOND: np.array([(1.15, 0), (0, 1.15), (-1.15, 0), (0, -1.15)]),
    Style.TRIANGLE: np.array([(-1.1, 0.75), (0, -1.15), (1.1, 0.75)]),
}


def dot_mark(art: Drawing, x: float, y: float, dot: Style, colour: Colour, radius: float) -> None:
    if dot in _OUTLINES:
        art.polygon(_OUTLINES[dot] * radius + (x, y), colour)
    else:
        art.disc(x, y, radius, colour)


def group_mark(art: Drawing, x: float, y: float, group: str, radius: float = 5.5) -> None:
    dot_mark(art, x, y, GROUP_STYLES[group].dot, GROUP_STYLES[group].colour, radius)


def severity_mark(art: Drawing, x: float, y: float, severity: str) -> None:
    """A round cross for an error, and a three-sided exclamation for a warning."""
    if severity == "error":
        art.disc(x, y, 10, INK)
        art.disc(x, y, 8.5, RED)
        for side in (-1, 1):
            art.stroke([(x - 3, y - 3 * side), (x + 3, y + 3 * side)], 2.2, WHITE)
    else:
        outline = np.array([(-9, -7), (9, -7), (0, 9)])
        art.polygon(outline * 1.28 + (x, y + 0.4), INK)
        art.polygon(outline + np.array([x, y]), GOLD)
        art.text("!", x, y - 1.5, 13, INK)


def tick(art: Drawing, x: float, y: float, size: float = 6.0) -> None:
    art.stroke(np.array([(-1, 0), (-0.3, -0.7), (1, 0.8)]) * size + (x, y), size * 0.45, GREEN)
