"""Icons of the scenery and the landmarks."""

from collections.abc import Callable

from game.editor.scene.pen import FROZEN, STONE, WOOD, Pen
from game.ui.drawing import arc
from game.ui.palette import BLUE, BRONZE, CREAM, GOLD, GREEN, ICE, INK, ORANGE, RED, SILVER, WHITE, Paint, glossy

_Draw = Callable[[Pen], None]
_FESTIVE = (RED, GOLD, GREEN, ICE)


def _tree(size: float, baubles: int = 0, star: float = 0.0) -> _Draw:
    def draw(pen: Pen) -> None:
        pen.box(WOOD, 0, -9, 3, 4, 0.3)
        for half, foot in ((9, 0), (7, 5), (5, 10)):
            y = foot * size - 7.5
            pen.shape(GREEN, (-half * size, y), (half * size, y), (0, y + 8 * size))
        for colour, x, y in ((RED, -3.5, -5.5), (WHITE, 3, -1), (RED, -1, 4), (GOLD, 4, -6))[:baubles]:
            pen.disc(colour, x * size, y * size, 1.6)
        if star:
            pen.disc(GOLD, 0, 18 * size - 8, star)

    return draw


def _house(walls: Paint, roof: Paint, half: float, eaves: float) -> _Draw:
    def draw(pen: Pen) -> None:
        pen.shape(walls, (-half, -9), (half, -9), (half, eaves), (0, eaves + 8), (-half, eaves))
        pen.line(roof, 3, (-half - 1.5, eaves - 1), (0, eaves + 8), (half + 1.5, eaves - 1))
        pen.box(GOLD, 0, -5.5, 4, 7, 0.5)

    return draw


def _lamp_post(pen: Pen) -> None:
    pen.line(SILVER, 2, (0, -10), (0, 4))
    pen.box(GOLD, 0, 5.5, 7, 7)
    pen.shape(RED, (-5, 8.5), (5, 8.5), (0, 12))


def _string(flags: bool) -> _Draw:
    def draw(pen: Pen) -> None:
        pen.line(SILVER, 1.2, *arc(0, 16, 15, 222, 318).tolist())
        for colour, x in zip(_FESTIVE, (-8.4, -2.8, 2.8, 8.4), strict=True):
            y = 1 + x * x / 28
            if flags:
                pen.shape(colour, (x - 2.6, y), (x + 2.6, y), (x, y - 8))
            else:
                pen.disc(colour, x, y - 2.4, 2.3)

    return draw


def _crag(pen: Pen) -> None:
    pen.shape(glossy(FROZEN), (-10, -9), (-7, 3), (-3, -3), (1, -9))
    pen.shape(glossy(FROZEN), (-4, -9), (2, 11), (9, -9))


def _arch(paint: Paint, stripes: bool) -> _Draw:
    def draw(pen: Pen) -> None:
        pen.line(paint, 4.4, (8.5, -8), *arc(0, 0, 8.5, 0, 180).tolist(), (-8.5, -8))
        for angle in range(10, 180, 40) if stripes else ():
            pen.line(RED, 2, *(arc(0, 0, radius, angle, angle)[0].tolist() for radius in (7.2, 9.8)))

    return draw


def _crowd(pen: Pen) -> None:
    for colour, x in ((RED, -7.5), (GREEN, 0), (GOLD, 7.5)):
        pen.box(colour, x, -4.5, 6.4, 8, 2.5)
        pen.disc(CREAM, x, 2, 2.8)
        pen.shape(colour, (x - 3, 3.5), (x + 3, 3.5), (x, 9))


def _clock_tower(pen: Pen) -> None:
    pen.box(BRONZE, 0, -3, 10, 16, 0.5)
    pen.shape(RED, (-7, 5), (7, 5), (0, 12))
    pen.disc(WHITE, 0, 0, 3.8)
    pen.line(INK, 1, (0, 2.8), (0, 0), (2, 0))


def _giant_snowman(pen: Pen) -> None:
    for y, radius in ((-6, 6), (1.5, 4.5)):
        pen.disc(WHITE, 0, y, radius)
    pen.box(BLUE, 0, 8.5, 6, 6, 0.5)
    pen.line(BLUE, 1.6, (-5, 5.5), (5, 5.5))
    pen.line(ORANGE, 1.6, (1, 2), (6, 1.5))


def _windmill(pen: Pen) -> None:
    pen.shape(RED, (-6, -11), (6, -11), (3, 3), (-3, 3))
    for side in (-1, 1):
        pen.line(CREAM, 2.6, (-7.5, 3 - side * 7.5), (7.5, 3 + side * 7.5))


def _castle(pen: Pen) -> None:
    for x, top in ((-7.5, 2), (0, 6), (7.5, 2)):
        pen.box(FROZEN, x, (top - 10) / 2, 6.6, top + 10, 0.3)
        pen.shape(WHITE, (x - 4, top), (x + 4, top), (x, top + 6))
    pen.box(INK, 0, -7, 3.4, 6)


def _model(pen: Pen) -> None:
    top, left, right = ((0, 10), (9, 5), (0, 0), (-9, 5)), (-9, -5), (9, -5)
    pen.shape(CREAM, *top)
    pen.shape(GOLD, top[3], top[2], (0, -10), left)
    pen.shape(ORANGE, top[1], top[2], (0, -10), right)


SCENERY_ICONS: dict[str, _Draw] = {
    "fir": _tree(1.0),
    "sapling": _tree(0.6),
    "christmas-tree": _tree(0.85, 3),
    "great-tree": _tree(1.05, 4, 2.6),
    "cabin": _house(WOOD, WHITE, 8, -1),
    "chalet": _house(RED, WHITE, 9.5, 2),
    "gingerbread-house": _house(BRONZE, (1.0, 0.6, 0.75, 1.0), 8.5, 1),
    "lamp-post": _lamp_post,
    "lights": _string(False),
    "bunting": _string(True),
    "rock": lambda pen: pen.shape(glossy(STONE), (-9, -6), (-6, 1), (1, 4), (7, 0), (9, -6)),
    "ice-crag": _crag,
    "ice-arch": _arch(FROZEN, False),
    "candy-arch": _arch(WHITE, True),
    "crowd": _crowd,
    "clock-tower": _clock_tower,
    "giant-snowman": _giant_snowman,
    "windmill": _windmill,
    "ice-castle": _castle,
    "model": _model,
}
