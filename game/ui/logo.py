"""The logo, in letters of its own: a candy cane for the l, a hat on the Z and a bauble for the o."""

import numpy as np
from panda3d.core import NodePath

from game.ui import palette
from game.ui.drawing import Drawing, Points, arc, stroke_edges
from game.ui.palette import CANDY, DARK_GREEN, GOLD, GREEN, ICE, INK, ORANGE, RED, SNOW, WHITE, Colour, Gradient
from game.ui.parts import star

PEN = 21.0
SLANT = 0.2
WIDTH = 560.0


def _line(*points: tuple[float, float]) -> Points:
    return np.array(points, dtype=float)


def _letter_e(x: float) -> list[Points]:
    return [arc(x, 32, 32, 0, 312), _line((x - 30, 32), (x + 32, 32))]


_CANE = np.vstack([np.linspace((102, 0), (102, 98), 22)[:-1], arc(80, 98, 22, 0, 175)])
_ELF = [*_letter_e(34), _line((142, 0), (142, 108)), _line((142, 108), (196, 108)), _line((142, 58), (182, 58))]
_DASH = [_line((192, 26), (216, 26))]
_ZERO = [
    _line((240, 108), (310, 108)),
    _line((310, 108), (246, 0)),
    _line((246, 0), (310, 0)),
    *_letter_e(370),
    _line((434, 0), (434, 64)),
    arc(464, 34, 30, 180, 88),
]
_BAUBLE = (526.0, 31.0, 42.0)
_SPEED_LINES = [_line((40, -38), (400, -38)), _line((432, -38), (470, -38)), _line((498, -38), (502, -38))]


def attach_logo(parent: NodePath) -> None:
    """About WIDTH wide and 230 high, centred on the parent."""
    art = Drawing()
    x, y, radius = _BAUBLE
    for spread, colour, drop in ((26, WHITE, 10), (26, WHITE, 0), (15, INK, 10), (15, INK, 0)):
        for line in (*_ELF, _CANE, *_DASH, *_ZERO):
            art.stroke(line - (0, drop), PEN + spread, colour)
        for line in _SPEED_LINES:
            art.stroke(line - (0, drop / 3), 8 + spread, colour)
        art.disc(x, y - drop, radius + spread / 2, colour)
        art.box(x, y + radius + 4, 26 + spread, 20 + spread, 5 + spread / 2, colour)
    for line in _SPEED_LINES:
        art.stroke(line, 8, ICE)
    _letters(art, _ELF, GREEN, DARK_GREEN)
    _letters(art, _DASH, WHITE, ICE)
    _letters(art, _ZERO, GOLD, ORANGE)
    _candy_cane(art)
    _bauble(art)
    _hat(art)

    art.attach(parent, -WIDTH / 2 - 12, -52).set_shear(0, SLANT, 0)


def _letters(art: Drawing, lines: list[Points], face: Colour, side: Colour) -> None:
    for line in lines:
        art.stroke(line - (0, 5), PEN, side)
    for line in lines:
        art.stroke(line, PEN - 1, face)
    for line in lines:
        art.stroke(line + np.array((-2, 3.5)), 4.5, palette.mix(face, WHITE, 0.6))


def _candy_cane(art: Drawing) -> None:
    art.stroke(_CANE - (0, 5), PEN, ICE)
    art.stroke(_CANE, PEN - 1, WHITE)
    right, left = stroke_edges(_CANE, PEN - 1)
    for start in range(0, len(_CANE) - 4, 5):
        art.band(left[start : start + 3], right[start + 2 : start + 5], RED)


def _bauble(art: Drawing) -> None:
    x, y, radius = _BAUBLE
    art.box(x, y + radius + 4, 26, 20, 5, Gradient(GOLD, ORANGE))
    art.disc(x, y - 2, radius + 1, palette.mix(RED, INK, 0.35))
    art.disc(x, y + 1, radius - 1, CANDY)
    star(art, x, y, 21, palette.glossy(GOLD))
    art.stroke(arc(x, y, radius - 9, 110, 160), 6, palette.faded(WHITE, 0.85))


def _hat(art: Drawing) -> None:
    def curve(start: tuple[int, int], pull: tuple[int, int], end: tuple[int, int]) -> Points:
        share = np.linspace(0, 1, 16)[:, None]
        return (1 - share) ** 2 * start + 2 * share * (1 - share) * pull + share**2 * end

    front, back = curve((310, 126), (284, 208), (204, 160)), curve((246, 126), (248, 160), (206, 152))
    brim = curve((236, 119), (276, 131), (316, 119))
    for edge in (front, back):
        art.stroke(edge, 13, INK)
    art.stroke(brim, 36, INK)
    art.disc(198, 152, 20, INK)
    art.band(front, back, CANDY)
    art.stroke(brim, 24, SNOW)
    art.disc(198, 152, 14, SNOW)
