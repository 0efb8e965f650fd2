"""The scissors that cut the ribbon, open, with a handle sunk in a present."""

import numpy as np

from art.meshkit import Finish, Mesh, ball, loft, oval, spline, sweep
from art.scenery.kit import Model
from art.scenery.places.presents.gifts import TREES, WHITE, Gift
from art.scenery.places.presents.ribbons import CRIMSON, GILT, band

_BRASS, _STEEL = Finish("brass", 0.95, 0.7), Finish("steel", 1.0, 0.7)


def _half() -> Mesh:
    """Its pivot is the origin, and its blade points along +X with the edge downward."""
    stations = spline([(-2.2, 0.5), (-0.6, 1.9), (3, 2.1), (8, 1.6), (12, 0.8), (14, 0.05)], 12)
    section = np.array([(0, -0.25), (0.3, 0.15), (0.36, 0.75), (0, 0.8)])
    blade = loft([np.insert(section * (min(wide, 1), wide), 0, x, axis=1) for x, wide in stations]).smoothed(25)
    blade = blade.painted("#4F68B0", _STEEL).blended("#FFFFFF", lambda x, y, z: 0.45 - 0.8 * z)
    rim = oval(20, 3.2, 2.2)
    eye = sweep(np.insert(np.vstack([rim, rim[0]]), 1, 0.0, axis=1), 0.62, 8, across=(0, 1, 0), ends="open")
    shank = sweep(spline([(-1.2, 0.2, 0.3), (-3.4, 0.1, -0.1), (-6.0, 0, -0.9)], 6), np.linspace(0.85, 0.62, 6))
    return blade + (eye.turned(y=-12).moved(-8.9, 0, -1.8) + shank).painted(GILT, _BRASS)


def scissors() -> Model:
    half = _half().turned(y=-17)
    screw = ball((0.75, 0.7, 0.75), 12).painted(GILT, _BRASS)
    pair = (half + half.turned(x=180) + screw).turned(y=-16).moved(-1, 0, 19.8)
    snipped = spline([(4, 1, 21), (7, 2, 20.6), (8.5, 3, 17), (7.5, 4, 13), (9.5, 5, 9), (8.5, 6, 3), (11, 6, -2)], 22)
    return {
        "scissors": pair,
        "present": Gift(12, 12, "#7B3FD4", WHITE, TREES, GILT).box(near=True).moved(-6),
        "ribbon": band(snipped, np.full(22, 1.3), CRIMSON, GILT, np.linspace(20, 150, 22)),
    }
