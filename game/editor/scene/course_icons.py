"""Icons of what shapes the course: gaps and banks, edges, covers, land, hazards and the ready sections."""

from collections.abc import Callable

import numpy as np

from game.editor.scene.pen import FROZEN, STONE, WOOD, Pen
from game.ui.drawing import arc
from game.ui.palette import BLUE, GOLD, GREEN, ICE, INK, ORANGE, RED, SILVER, SNOW, WHITE, glossy

_ACROSS = np.linspace(-1, 1, 13)


def _gap(pen: Pen) -> None:
    for side in (-1, 1):
        pen.box(SNOW, side * 8.5, -3, 7, 10, 0.5)
        pen.line(RED, 2.2, (side * 5, 2), (side * 5, -7))
    pen.line(GOLD, 2, (0, 9), (0, 0))
    pen.shape(GOLD, (-3, 1), (0, -4), (3, 1))


def _landing(pen: Pen) -> None:
    pen.hill(SNOW, [6, 5.4, 3.5, 0.5, -2.5, -4.8, -6, -6.5], 11)
    pen.line(GREEN, 2.6, (-10.5, 6), (-10.5, -6))


def _rail(pen: Pen) -> None:
    for x in (-7, 7):
        pen.line(SILVER, 2.4, (x, -8), (x, 2))
    pen.line(WHITE, 5.5, (-9, 3), (9, 3))
    for x in (-7, 0, 7):
        pen.box(RED, x, 3, 3.4, 5.5, 0.2)


def _wall(pen: Pen) -> None:
    for y, joints in ((-5.5, (-7.6, 0, 7.6)), (0, (-3.8, 3.8)), (5.5, (-7.6, 0, 7.6))):
        for x in joints:
            pen.box(FROZEN, x, y, 6.8, 4.8, 0.8)


def _fence(pen: Pen) -> None:
    for y in (-3.5, 2.5):
        pen.line(WOOD, 2, (-11, y), (11, y))
    for x in (-7.5, 0, 7.5):
        pen.shape(ORANGE, (x - 2, -8), (x + 2, -8), (x + 2, 6), (x, 9), (x - 2, 6))


def _drop(pen: Pen) -> None:
    pen.shape(SNOW, (-12, 4), (-12, -9), (-3, -9), (1, 4))
    pen.line(RED, 2, *arc(2, 0, 6.5, 90, 0).tolist(), (8.5, -3))
    pen.shape(RED, (5, -3), (8.5, -9), (12, -3))


def _tunnel(pen: Pen) -> None:
    pen.shape(glossy(FROZEN), (12, -8), *arc(0, -2, 12, 0, 180).tolist(), (-12, -8))
    pen.shape(INK, (6.5, -8), *arc(0, -2.5, 6.5, 0, 180).tolist(), (-6.5, -8))


def _roof(pen: Pen) -> None:
    for x in (-8, 8):
        pen.line(WOOD, 2.4, (x, -8), (x, 3))
    pen.shape(RED, (-12, 2), (12, 2), (0, 10))
    pen.line(SNOW, 2, (-11, -8), (11, -8))


def _cliff(pen: Pen) -> None:
    pen.shape(glossy(STONE), (-2, -7), (12, -7), (12, 9), (3, 9))
    pen.line(WHITE, 2.4, (3, 9), (11, 9))
    pen.line(SNOW, 2.4, (-11, -6), (-2, -6))


def _lake(pen: Pen) -> None:
    pen.box(glossy(BLUE), 0, 0, 24, 16, 7.5)
    for y in (-2.5, 2.5):
        pen.line(ICE, 1.5, *np.column_stack([_ACROSS * 7, y + np.sin(_ACROSS * 6)]).tolist())


def _paving(pen: Pen) -> None:
    for row, y in enumerate((-6, 0, 6)):
        for x in (-8, 0, 8) if row % 2 else (-4, 4):
            pen.box(glossy(STONE if row % 2 else WOOD), x, y, 7.2, 5.2, 2.4)


def _train(pen: Pen) -> None:
    pen.box(GREEN, 3, 0, 16, 8, 3)
    pen.box(RED, -6, 2.5, 9, 13)
    pen.box(GOLD, 6, 6, 3.4, 6, 0.5)
    pen.box(WHITE, -6, 5, 4.5, 4, 0.5)
    for x in (-6, 1, 7.5):
        pen.disc(GOLD, x, -6, 2.9)


def _snowball(pen: Pen) -> None:
    pen.disc(WHITE, 3, 0, 8.5)
    pen.line(BLUE, 1.4, *arc(3, 0, 4.5, 200, -40).tolist())
    for y in (-4, 0, 4):
        pen.line(ICE, 1.5, (-12, y), (-8, y))


def _bell(pen: Pen) -> None:
    pen.disc(ORANGE, 0, -7, 2.8)
    pen.shape(glossy(GOLD), (9.5, -6), *arc(0, 2, 6, 0, 180).tolist(), (-9.5, -6))
    pen.line(RED, 2.4, (-3, 9.5), (3, 9.5))


def _conveyor(pen: Pen) -> None:
    pen.box(STONE, 0, 0, 24, 14, 6)
    for x in (-7, -1.5, 4):
        pen.line(GOLD, 2, (x, 4), (x + 3.5, 0), (x, -4))


def _drum(pen: Pen) -> None:
    pen.box(glossy(BLUE), 0, -2.5, 21, 13, 1)
    pen.line(WHITE, 1.4, *((x, 2 if step % 2 else -7) for step, x in enumerate(range(-9, 10, 3))))
    pen.box(RED, 0, -8.5, 23, 3)
    pen.box(RED, 0, 5, 23, 8, 4)
    pen.box(SNOW, 0, 5.5, 19, 4.6, 2.3)


def _crack(pen: Pen) -> None:
    pen.box(glossy(FROZEN), 0, 0, 24, 17, 5)
    pen.shape(INK, (-5, -3), (1, -5), (6, 0), (2, 4), (-4, 3))
    for reach in (((-5, -3), (-10, -5)), ((6, 0), (11, 2)), ((-4, 3), (-7, 7)), ((1, -5), (4, -8))):
        pen.line(WHITE, 1.3, *reach)


def _gust(pen: Pen) -> None:
    pen.line(SILVER, 2, (-9, -10), (-9, 9))
    for step, colour in enumerate((ORANGE, WHITE, ORANGE)):
        x, half = 6.5 * step - 8, 4.8 - step
        pen.shape(colour, (x, 4 - half), (x + 6.5, 5 - half), (x + 6.5, 3 + half), (x, 4 + half))


def _avalanche(pen: Pen) -> None:
    pen.shape(glossy(STONE), (-12, -9), (12, -9), (-12, 6))
    for x, y, radius in ((-6, 5, 5.5), (0, 2, 6), (5.5, -3, 5), (10, 3, 1.6)):
        pen.disc(WHITE, x, y, radius)


def _fork(pen: Pen) -> None:
    pen.line(GOLD, 3, (-3, -8), (6, -3), (6, 3), (-3, 8))
    pen.line(SNOW, 4, (-4, -10), (-4, 10))


def _leap(pen: Pen) -> None:
    pen.shape(SNOW, (-13, -7), (-5, -7), (-5, 0))
    pen.shape(SNOW, (5, -7), (13, -7), (5, -1))
    pen.line(ORANGE, 1.8, *arc(0, -1, 8, 145, 25).tolist())


def _leap_fork(pen: Pen) -> None:
    pen.line(SNOW, 4, (4, -10), (-6, -4), (-6, 4), (4, 10))
    for side in (-1, 1):
        pen.line(ORANGE, 3.4, (5, side * 10), (5, side * 4.5))


COURSE_ICONS: dict[str, Callable[[Pen], None]] = {
    "gap": _gap,
    "landing": _landing,
    "half-pipe": lambda pen: pen.hill(SNOW, (-4.5 + 12 * np.abs(_ACROSS) ** 2.6).tolist()),
    "high-bank": lambda pen: pen.hill(SNOW, (-5 + 14 * ((_ACROSS + 1) / 2) ** 2.6).tolist()),
    "rail": _rail,
    "snowbank": lambda pen: pen.hill(WHITE, (-6.5 + 11 * np.cos(_ACROSS * np.pi / 2) ** 2).tolist()),
    "wall": _wall,
    "fence": _fence,
    "drop": _drop,
    "tunnel": _tunnel,
    "roof": _roof,
    "valley": lambda pen: pen.hill(glossy(STONE), [7, 7, 1, -5, -5, 1, 7, 7]),
    "cliff": _cliff,
    "lake": _lake,
    "town": lambda pen: pen.hill(glossy(RED), [-1, 6, -1, -1, 8, -1, -1, 4, -1]),
    "air": lambda pen: pen.line(RED, 4, (-10, -4), (-4, 3), (3, -2), (10, 5)),
    "paving": _paving,
    "train": _train,
    "snowball": _snowball,
    "bell": _bell,
    "conveyor": _conveyor,
    "drum": _drum,
    "crack": _crack,
    "gust": _gust,
    "avalanche": _avalanche,
    "rhythm-lane": lambda pen: pen.hill(SNOW, [-6, -2, 3, -6, -6, -2, 3, -6, -6, -2, 3, -6], 13),
    "hairpin": lambda pen: pen.line(SNOW, 4, (6, -9), *arc(0, 3, 6, 0, 180).tolist(), (-6, -9)),
    "fork": _fork,
    "leap": _leap,
    "leap-fork": _leap_fork,
}
