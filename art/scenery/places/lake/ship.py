"""A three-master caught by the ice, still under sail and dressed with lights. She lies along X."""

import numpy as np

from art.meshkit import Mesh, join, loft
from art.scenery.kit import BULBS, DARK_WOOD, GLOWING, LAMPLIGHT, SNOW, WOOD, Makers, Model, bulb, lamp, star
from art.scenery.landmarks.trimmings import icicles
from art.scenery.places.lake.boats import planked_hull
from art.scenery.places.lake.on_the_ice import floes
from art.scenery.places.whittling import (
    BRASS,
    INK,
    IVORY,
    SCARLET,
    TEAL,
    block,
    disc,
    dyed,
    lit,
    pane,
    pennant,
    rod,
    spindle,
    swag,
    two_sided,
)

_STATIONS = [
    (-11, 0.05, 5.4),
    (-10.6, 2.6, 5.3),
    (-6, 3.5, 4.2),
    (0, 3.7, 3.7),
    (6, 3.1, 4.2),
    (10, 1.4, 5.2),
    (12, 0.05, 6),
]
_STRAKES = [
    (0.55, -0.6, INK),
    (0.82, 0.16, "#3A2A3A"),
    (0.93, 0.34, "#9A5630"),
    (0.99, 0.5, "#B86C38"),
    (1.04, 0.56, BRASS),
    (1.0, 0.86, "#B82C38"),
    (1.03, 0.93, BRASS),
    (0.98, 1.04, SNOW),
    (0.85, 1.0, SNOW),
    (0, 0.92, SNOW),
]
_MASTS = ((-5.6, 13.0, 0.8), (0.2, 17.0, 1.1), (6.2, 14.5, 0.9))  # x, height and the size of its sails
_BRACED = -32  # degrees that the yards are swung, so that the sails show from abeam


def _square_sail(width: float, drop: float) -> Mesh:
    """It hangs from a yard along X, and bellies toward +Y."""
    across = np.linspace(-1, 1, 8)
    rows = [
        np.column_stack(
            [
                across * width * (0.45 + 0.07 * down),
                belly * (1.2 - 0.6 * across**2),
                -drop * down * (0.88 + 0.12 * across**2),
            ]
        )
        for down, belly in ((0, 0), (0.3, 0.8), (0.65, 1.1), (1, 0.6))
    ]
    cloth = loft(rows, closed=False).painted(IVORY)
    cloth = two_sided(dyed(cloth, np.arange(len(cloth)) // 2 % 7 % 2 == 1, "#E8524E"))
    yard = rod((-0.55 * width, 0, 0), (0.55 * width, 0, 0), 0.14, DARK_WOOD, 5)
    return cloth + yard + rod((-0.5 * width, 0, 0.16), (0.5 * width, 0, 0.16), 0.15, SNOW, 5) + icicles(rows[-1], 0.8)


def _mast(height: float, size: float) -> Mesh:
    nest = [
        (0.2, 0.66 * height - 0.3, WOOD),
        (0.8, 0.66 * height, WOOD),
        (0.85, 0.66 * height + 0.5, BRASS),
        (0, 0.66 * height + 0.6, SNOW),
    ]
    sails = _square_sail(6.6 * size, 0.26 * height).moved(0, 0.3, 0.63 * height)
    sails += _square_sail(4.6 * size, 0.2 * height).moved(0, 0.3, 0.92 * height)
    shrouds = join(rod((x, y, 4), (0, 0, 0.66 * height), 0.04, INK, 3) for x in (-1.6, -0.8) for y in (-3.1, 3.1))
    pole = spindle([(0.32, 3, WOOD), (0.12, height, WOOD)], 6) + pennant(1.2, 2.4, TEAL).moved(z=height)
    return pole + spindle(nest) + sails.turned(z=_BRACED) + shrouds


def _broadside() -> Mesh:
    port = disc(0.48, BRASS, 10) + lit(disc(0.34, IVORY)).moved(y=0.04)
    places = (-6, 3.58, 3.0), (-3.6, 3.76, 2.75), (-1.2, 3.8, 2.65), (1.2, 3.76, 2.65), (3.6, 3.56, 2.75), (6, 3.2, 3.0)
    windows = join(pane(0.9, 1.1, BRASS).moved(x, 2.5, 6.0) for x in (-10, -8.6, -7.2))
    eaves = icicles([(x, 2.75, 7.0) for x in np.linspace(-10.8, -6.4, 9)], 0.9)
    return join(port.moved(*place) for place in places) + windows + eaves


def frozen_ship() -> Model:
    cabin = block(4.8, 5, 3, TEAL, 0.2).moved(-8.6, 0, 4.1) + block(5.4, 5.6, 0.6, SNOW, 0.28).moved(-8.6, 0, 7)
    stern = join(pane(0.9, 1.1, BRASS).moved(x, 11, 6).turned(z=90) for x in (-1.4, 0, 1.4))
    bowsprit = rod((10, 0, 5), (15.5, 0, 7.6), 0.2, WOOD, 5) + star(0.8).moved(15.7, 0, 7.8).painted(BRASS, GLOWING)
    tops = [(-11, 0, 8), *((x, 0, height) for x, height, _ in _MASTS), (15.5, 0, 7.6)]
    spots = np.vstack([swag(tops[n], tops[n + 1], 0.7, 9)[1:-1] for n in range(4)])
    lights = join(bulb(0.22).moved(*spot).painted(BULBS[n % 5], GLOWING) for n, spot in enumerate(spots))
    ship = (
        planked_hull(_STATIONS, _STRAKES, 19) + cabin + stern + bowsprit + _broadside() + _broadside().scaled(1, -1, 1)
    )
    ship += join(_mast(height, size).moved(x) for x, height, size in _MASTS) + lights
    beacon = spindle([(0, 7.4, IVORY), (0.45, 7.8, IVORY), (0.55, 8.6, IVORY), (0, 9.1, SCARLET)], 6).moved(-11)
    return {
        "ship": ship.turned(x=-6, y=-3),
        "lamp-stern": lamp(beacon.turned(x=-6, y=-3), LAMPLIGHT),
        "ice": floes(4.4, 20, 1.3).scaled(2.6, 1, 1),
    }


MODELS: Makers = {"frozen-ship": frozen_ship}
