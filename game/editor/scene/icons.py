"""Small pictures of the pieces, for the palette and the map. Each fits within 12 units of its middle at scale 1."""

from collections.abc import Callable

import numpy as np

from game.editor.editing.labels import label_of
from game.editor.scene.course_icons import COURSE_ICONS
from game.editor.scene.obstacle_icons import OBSTACLE_ICONS
from game.editor.scene.pen import FROZEN, STONE, WOOD, Pen
from game.editor.scene.scenery_icons import SCENERY_ICONS
from game.ui import palette
from game.ui.drawing import Drawing, arc
from game.ui.palette import Colour, glossy, mix
from game.view.surfaces import SURFACE_LOOKS

_WET = (0.52, 0.6, 0.62, 1.0)


def _ramp(height: float, half: float = 11, curve: float = 1.2) -> Callable[[Pen], None]:
    def draw(pen: Pen) -> None:
        pen.hill(palette.SNOW, (-6.5 + height * np.linspace(0, 1, 8) ** curve).tolist(), half)
        pen.line(palette.RED, 2.6, (half - 0.5, height - 6.5), (half - 0.5, -6))

    return draw


def _tabletop(pen: Pen) -> None:
    pen.hill(palette.SNOW, [-6.5, -2, 4, 4, 4, 0.5, -3, -6.5])
    pen.line(palette.RED, 2.6, (-5, 4), (1.5, 4))


def _double(pen: Pen) -> None:
    pen.hill(palette.SNOW, [-6.5, -3.5, 0, 4, -6, -6.5, -5.5, 1, 3, 1.5, -1.5, -4.5, -6.5], 13)
    pen.line(palette.RED, 2.6, (-6.5, 4), (-5.5, -6))


def _whoops(pen: Pen) -> None:
    pen.hill(palette.SNOW, (-3 + 6 * np.sin(np.linspace(0, 3 * np.pi, 25)) ** 2).tolist())


def _moguls(pen: Pen) -> None:
    for x, y in ((-4, 2), (5, 2), (-8, -5), (0, -5), (8, -5)):
        pen.shape(palette.SNOW, *arc(x, y, 4.4, 0, 180).tolist())


def _surface(pen: Pen, paint: Colour, detail: Callable[[Pen], None], band: bool) -> None:
    pen.box(glossy(paint), 0, 0, 19 if band else 23, 20 if band else 14, 1 if band else 7)
    detail(pen)
    for y in (-10, 10) if band else ():
        pen.line(palette.RED, 2.2, (-11, y), (11, y))


def _heaps(pen: Pen) -> None:
    for x, y in ((-4, -2.5), (4, -0.5)):
        pen.line(palette.BLUE, 1.4, *arc(x, y, 3.6, 20, 160).tolist())


def _gleams(pen: Pen) -> None:
    pen.line(palette.WHITE, 1.8, (-5, -3), (0, 3.5))
    pen.line(palette.WHITE, 1.4, (1, -3), (4, 1))


def _puddles(pen: Pen) -> None:
    for x, y, radius in ((-5, 0.5, 2.6), (1.5, -2, 2), (5.5, 2, 1.7)):
        pen.disc(palette.NAVY, x, y, radius)


def _log(pen: Pen) -> None:
    pen.line(WOOD, 10, (-7, -2), (7, 2))
    pen.disc(mix(palette.BRONZE, palette.WHITE, 0.45), 7, 2, 4.6)
    pen.disc(palette.BRONZE, 7, 2, 2)


def _boulder(pen: Pen) -> None:
    pen.shape(glossy(STONE), (-11, -7), (-9, 2), (-3, 8), (5, 7), (10, 1), (11, -7))
    pen.shape(palette.WHITE, (-7, 4), (-3, 8.4), (5, 7.4), (7.6, 4), (0, 3))


def _ice_block(pen: Pen) -> None:
    pen.shape(glossy(FROZEN), (-10, -8), (-10, 3), (4, 3), (4, -8))
    pen.shape(mix(FROZEN, palette.BLUE, 0.5), (4, -8), (4, 3), (10, 8), (10, -3))
    pen.shape(palette.WHITE, (-10, 3), (-4, 8), (10, 8), (4, 3))


def _snowman(pen: Pen) -> None:
    pen.disc(palette.SNOW, 0, -4.5, 7)
    pen.disc(palette.WHITE, 0, 5.5, 5)
    pen.line(palette.RED, 2.2, (-4, 1.5), (4, 1.5))
    pen.shape(palette.ORANGE, (1, 6.8), (9, 5.4), (1, 4.2))
    pen.disc(palette.INK, -0.5, 7.5, 0.9)


def _presents(pen: Pen) -> None:
    for colour, x, y in ((palette.RED, -5.3, -5), (palette.GREEN, 5.3, -5), (palette.GOLD, 0, 5)):
        pen.box(colour, x, y, 9.6, 9.4)
        pen.box(palette.WHITE, x, y, 2, 9.4, 0.3)


def _cone(pen: Pen) -> None:
    pen.shape(palette.ORANGE, (-7, -7), (-1.2, 10), (1.2, 10), (7, -7))
    pen.shape(palette.WHITE, (-4.8, -0.6), (-3.4, 3.6), (3.4, 3.6), (4.8, -0.6))
    pen.box(palette.ORANGE, 0, -8, 19, 3)


def _cane(pen: Pen) -> None:
    stick = [*arc(-0.5, 4.5, 4.6, 200, 0).tolist(), (4.1, -10)]
    pen.line(palette.WHITE, 4.6, *stick)
    for angle in (165, 95, 25):
        pen.line(palette.RED, 2.2, *(arc(-0.5, 4.5, radius, angle, angle)[0].tolist() for radius in (3.3, 5.9)))
    for y in (1, -3.6, -8.2):
        pen.line(palette.RED, 2.2, (2.8, y - 0.6), (5.4, y + 0.6))


def _wreath(pen: Pen) -> None:
    pen.line(palette.GREEN, 5.6, *arc(0, 0, 7.6, 0, 360).tolist())
    for x, y in arc(0, 0, 7.6, 20, 160)[::3].tolist():
        pen.disc(palette.DARK_GREEN, x, y, 1.3)
    for side in (-1, 1):
        pen.shape(palette.RED, (0, -7), (side * 6, -3.6), (side * 6, -10.4))


def _gift(pen: Pen) -> None:
    pen.box(glossy(palette.GOLD), 0, -2.5, 17, 15)
    pen.box(palette.RED, 0, -2.5, 3.4, 15, 0.3)
    for side in (-1, 1):
        pen.shape(palette.RED, (0, 5), (side * 4, 11), (side * 8, 7))


_ICONS: dict[str, Callable[[Pen], None]] = {
    "small-ramp": _ramp(7),
    "ramp": _ramp(11),
    "big-ramp": _ramp(17, 12),
    "side-ramp": _ramp(10, 6),
    "kicker": _ramp(16, 9, 2.4),
    "tabletop": _tabletop,
    "double": _double,
    "whoops": _whoops,
    "moguls": _moguls,
    "log": _log,
    "boulder": _boulder,
    "ice-block": _ice_block,
    "snowman": _snowman,
    "presents": _presents,
    "cone": _cone,
    "cane": _cane,
    "wreath": _wreath,
    "gift": _gift,
    **OBSTACLE_ICONS,
    **COURSE_ICONS,
    **SCENERY_ICONS,
}
_PATTERNS = {
    "heaps": (mix(palette.ICE, palette.WHITE, 0.7), _heaps),
    "gleams": (FROZEN, _gleams),
    "puddles": (_WET, _puddles),
}


def icon(art: Drawing, x: float, y: float, scale: float, name: str, *, band: bool = False) -> None:
    """A surface shows its pattern, as a band if it is from rail to rail. What has no picture shows its initial."""
    pen = Pen(art, x, y, scale)
    if name in SURFACE_LOOKS and (pattern := SURFACE_LOOKS[name].editor_pattern):
        _surface(pen, *_PATTERNS[pattern], band)
    elif name in _ICONS:
        _ICONS[name](pen)
    else:
        pen.disc(palette.SILVER, 0, 0, 11)
        art.text(label_of(name)[0], x, y, 16 * scale, palette.INK)
