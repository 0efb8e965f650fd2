"""Icons of the obstacles that belong to one kind of place."""

from collections.abc import Callable

from game.editor.scene.pen import STONE, WOOD, Pen
from game.ui.drawing import arc
from game.ui.palette import BLUE, BRONZE, CANDY, CREAM, GOLD, GREEN, ICE, INK, ORANGE, RED, VIOLET, WHITE, glossy


def _hay_bale(pen: Pen) -> None:
    pen.box(glossy(GOLD), 0, -1, 23, 14, 3)
    for x in (-5, 5):
        pen.line(RED, 1.6, (x, -7.5), (x, 5.5))


def _toy_block(pen: Pen) -> None:
    pen.box(RED, 0, 0, 19, 19, 2.5)
    pen.box(CREAM, 0, 0, 14, 14)
    pen.line(BLUE, 2, (-4, -4.5), (0, 4.5), (4, -4.5))
    pen.line(BLUE, 1.6, (-2.4, -1.5), (2.4, -1.5))


def _barrel(pen: Pen) -> None:
    pen.box(glossy(BRONZE), 0, 0, 17, 21, 6)
    for y in (-5, 5):
        pen.line(STONE, 2, (-7.5, y), (7.5, y))


def _crate(pen: Pen) -> None:
    pen.box(WOOD, 0, 0, 19, 19, 1)
    pen.line(BRONZE, 2.6, (-8, -8), (8, -8), (8, 8), (-8, 8), (-8, -8), (8, 8))


def _gumdrop(pen: Pen) -> None:
    pen.shape(glossy(GREEN), (10, -8), *arc(0, 2, 7.5, 10, 170).tolist(), (-10, -8))
    for x, y in ((-4, -3), (1, 4), (4, -4), (-2, 1)):
        pen.disc(WHITE, x, y, 0.9)


def _chimney_pot(pen: Pen) -> None:
    pen.box(RED, 0, -6, 21, 8, 1)
    for x in (-5, 5):
        pen.box(ORANGE, x, 3, 5.5, 11, 0.5)
        pen.box(ORANGE, x, 8, 8, 2.6)


def _crystal(pen: Pen) -> None:
    for colour, x, tip in ((RED, -6, (-10, 4)), (ICE, 6, (10, 3)), (VIOLET, 0, (0, 11))):
        pen.shape(glossy(colour), (x - 3, -9), (x + 3, -9), (tip[0] + 3.5, tip[1] - 5), tip, (tip[0] - 3.5, tip[1] - 5))


def _ornament(pen: Pen) -> None:
    pen.box(GOLD, 0, 8.5, 5, 5, 1)
    pen.disc(glossy(RED), 0, -2, 9.5)
    pen.line(WHITE, 2, (-8, -2), (8, -2))


def _churns(pen: Pen) -> None:
    for x in (-6, 6):
        pen.shape(glossy(ICE), (x - 5, -9), (x + 5, -9), (x + 5, 2), (x + 2.5, 6), (x - 2.5, 6), (x - 5, 2))
        pen.box(BLUE, x, 7.5, 8, 3)


def _skittles(pen: Pen) -> None:
    for x in (-7.5, 0, 7.5):
        pen.box(WHITE, x, -3.5, 6.4, 13, 3.2)
        pen.disc(WHITE, x, 6.5, 2.4)
        pen.box(RED, x, 3.2, 4, 2, 0.5)


def _soldiers(pen: Pen) -> None:
    for x in (-7.5, 0, 7.5):
        for colour, y, height in ((BLUE, -7, 6), (RED, -1, 6.5), (CREAM, 3.8, 3.2), (INK, 8, 5.5)):
            pen.box(colour, x, y, 5.4, height, 1)


def _cupcakes(pen: Pen) -> None:
    pen.shape(ICE, (-6, -10), (6, -10), (8.5, -1), (-8.5, -1))
    pen.shape(CANDY, *arc(0, -1.5, 9.5, 0, 180).tolist())
    pen.disc(RED, 0, 9, 2.4)


OBSTACLE_ICONS: dict[str, Callable[[Pen], None]] = {
    "hay-bale": _hay_bale,
    "toy-block": _toy_block,
    "barrel": _barrel,
    "crate": _crate,
    "gumdrop": _gumdrop,
    "chimney-pot": _chimney_pot,
    "crystal": _crystal,
    "ornament": _ornament,
    "churns": _churns,
    "skittles": _skittles,
    "soldiers": _soldiers,
    "cupcakes": _cupcakes,
}
