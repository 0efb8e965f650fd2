"""Town houses, made to be seen from above: most of each is roof."""

from collections.abc import Callable
from functools import partial

import numpy as np

from art.meshkit import Mesh, Part, ball, join, lathe
from art.scenery.kit import GOLD, Makers, Model, plaque
from art.scenery.places.rooftops import building as b
from art.scenery.places.rooftops.chimneys import pots, stack

_STREETLIGHT = "#FFB060"


def _walls(half_width: float, half_depth: float, eaves: float, colour: str, near: bool) -> Mesh:
    """The street lamps warm their feet."""
    walls = b.storeys([(half_width, half_depth, z) for z in (-4, eaves)], colour)
    walls = walls.blended(_STREETLIGHT, lambda x, y, z: 0.6 * (z < 0))
    return walls + b.glazed(half_width, half_depth, np.arange(eaves - 1.5, 1, -2.7)[: 3 if near else 2], near)


def _snow(rows: list[tuple[float, float, float]]) -> Mesh:
    return b.storeys(rows, "#FFFFFF").painted("#FFFFFF", b.FROST)


def _dormered(near: bool) -> Mesh:
    roof = b.tiled([(5.6, 4.7, 6.3), (5.0, 2.2, 8.4), (4.7, 0.05, 11.2)], b.TERRACOTTA, 7 if near else 2)
    front = join(b.dormer(number, "#F3D9A8", near).moved(x, 3.9, 7.0) for number, x in enumerate((-2.3, 2.3)))
    ridge = _snow([(5.0, 1.15, 10.0), (4.7, 0, 11.6)])
    ridge += b.snow_ridge((-4.6, 0, 11.2), (4.6, 0, 11.2), 0.55) if near else join([])
    return _walls(5, 4, 6.5, "#E8B98A", near) + roof + front + front.turned(z=180) + ridge


def _stepped(near: bool) -> Mesh:
    roof = b.tiled([(4.0, 4.6, 7.2), (0.05, 4.6, 12.0)], b.SLATE, 6 if near else 1)
    steps = [(3.8 - 0.78 * step, 7.4 + 1.1 * step) for step in range(5)]
    gable = join(b.storeys([(half, 0.3, z), (half, 0.3, z + 1.1)], b.BRICK) for half, z in steps)
    if near:
        gable += join(_snow([(half + 0.15, 0.45, z + 1.05), (half - 0.1, 0, z + 1.45)]) for half, z in steps)
    else:
        gable = plaque([(-3.9, 7.4), (3.9, 7.4), (0, 13.4)], 0.6).flat().painted(b.BRICK, b.MOONLIT)
    gable = (gable + b.pane(1.1, 1.6, 0, near).moved(0, 0.3, 9.3)).moved(y=4.7)
    ridge = _snow([(1.3, 4.6, 10.7), (0, 4.6, 12.35)])
    return _walls(3.8, 5, 7.4, b.BRICK, near) + roof + gable + gable.turned(z=180) + ridge


def _mansard(near: bool) -> Mesh:
    roof = b.tiled([(5.0, 4.6, 5.8), (4.3, 3.9, 7.0), (3.9, 3.5, 9.2)], "#3FA79A", 5 if near else 1)
    quilt = lathe([(4.0, 8.9), (4.3, 9.25), (3.6, 9.8), (0, 10.3)], 16 if near else 8, squareness=7, caps=False)
    windows = join(
        b.dormer(turn // 90, b.DRESSED, near).moved(0, 4.5, 6.3).turned(z=turn) for turn in (0, 90, 180, 270)
    )
    return _walls(4.5, 4.1, 6, "#D98FA0", near) + roof + quilt.scaled(1, 0.92, 1).painted("#FFFFFF", b.FROST) + windows


def _turret(near: bool) -> Mesh:
    sides = 12 if near else 6
    shaft = lathe([(2.4, -4), (2.4, 9), (2.9, 9.7), (2.9, 12.6)], sides, caps=False).smoothed(35)
    slope = [(3.7, 12.3), (2.8, 13.2), (2.1, 14.3), (1.5, 15.5), (0.95, 16.8), (0.5, 18.1), (0.05, 19.6)]
    cone = lathe(slope[:: 1 if near else 2], sides, caps=False).painted("#8A62C8", b.MOONLIT)
    cone = b.coursed(cone, 2 * sides).painted("#FFFFFF", b.FROST, lambda x, y, z: z - 16.4 + 0.5 * x)
    windows = join(
        b.pane(0.9, 1.5, number, near).moved(0, out, z).turned(z=60 * number + 30 * (z < 9))
        for number in range(6)
        for out, z in ((2.78, 11.1), (2.3, 6.6))
    )
    return shaft.painted(b.DRESSED, b.MOONLIT) + cone + windows + ball(0.3, 4).moved(z=19.7).painted(GOLD, b.FROST)


def _house(shape: Callable[[bool], Mesh], x: float, y: float, top: float) -> Model:
    chimney = (stack(0.8, 0.5, 2.0) + pots(2, 2.0, 5)).moved(x, y, top - 2)
    far = b.storeys([(0.8, 0.5, top - 4), (0.8, 0.5, top + 0.3)], b.BRICK).moved(x, y)
    return {"house": shape(True), "chimney": Part(chimney, (x, y, top + 1)), "far": shape(False) + far}


MODELS: Makers = {
    "roof-dormered": partial(_house, _dormered, 3.6, -0.8, 12.2),
    "roof-stepped": partial(_house, _stepped, 1.7, -1.5, 12.2),
    "roof-mansard": partial(_house, _mansard, -2.2, 0.6, 11.6),
    "roof-turret": lambda: {"turret": _turret(True), "far": _turret(False)},
}
