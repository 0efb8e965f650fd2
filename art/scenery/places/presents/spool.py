"""The spool that the ribbon comes off, turning on a wooden stand."""

import numpy as np

from art.meshkit import Mesh, Part, ball, join, lathe, rgb, spline, sweep
from art.models.style import ENAMEL, METAL
from art.scenery.kit import WOOD, Model, star
from art.scenery.places.presents.ribbons import CRIMSON, GILT, SILK, band

_AXLE, _RADIUS, _HALF = 16.0, 9.5, 3.6


def _flange() -> Mesh:
    """Flat on the ground: a rim, a hub and spokes, between which the winding shows."""
    rim = lathe([(_RADIUS - 1.5, 0), (_RADIUS - 1.3, 0.6), (_RADIUS - 0.2, 0.6), (_RADIUS, 0), (_RADIUS - 1.5, 0)], 32)
    rim = rim.kept(np.hypot(*rim.points[..., :2].T).min(axis=0) > 1)
    hub = lathe([(3.0, 0), (2.8, 0.7), (0, 0.8)], 16)
    spoke = sweep([(2.5, 0, 0.2), (5.5, 0, 0.2), (_RADIUS - 1, 0, 0.2)], [0.5, 0.36, 0.6], 6, ends="open")
    stud = star(0.6).turned(x=90).moved(_RADIUS - 0.75, 0, 0.65).painted(GILT, METAL)
    return (rim + hub).painted("#FFF3DE", ENAMEL) + join(
        (spoke.painted(GILT, METAL) + stud).turned(z=turn) for turn in range(0, 360, 60)
    )


def spool() -> Model:
    layers = [(radius, _HALF - 0.1 - 0.15 * (number % 2)) for number, radius in enumerate(np.linspace(8.2, 2.6, 9))]
    winding = lathe([(8.2, 0), *layers], 28, caps=False).smoothed(40).painted(CRIMSON, SILK)
    winding = winding.blended(rgb(CRIMSON) * 0.55, lambda x, y, z: (z > 1) * (z < _HALF - 0.2))
    side = (winding + _flange().moved(z=_HALF)).turned(x=-90)
    leg = sweep([(7.5, 6.4, -4), (3.2, 5.6, 8), (0, 5.2, _AXLE)], [1.0, 0.8, 0.75], 8).paired()
    leg += sweep([(-4, 5.7, 6), (4, 5.7, 6)], 0.55, 6)
    trestle = leg.painted(WOOD) + ball(1.3, 10).moved(0, 5.4, _AXLE).painted(GILT, METAL)
    trestle += sweep([(0, 0, _AXLE), (0, 5.2, _AXLE)], 0.7, 8, ends="open").painted(WOOD)
    loose = spline([(0, 0, 24.3), (-6, 0, 23.4), (-10.5, 0, 19), (-11.5, 1, 12), (-14, 2, 6), (-13, 3, -3)], 18)
    return {
        "sails": Part((side + side.turned(z=180)).moved(z=_AXLE), (0, 0, _AXLE)),
        "stand": trestle + trestle.turned(z=180),
        "ribbon": band(loose, np.full(18, 3.0), CRIMSON, GILT, np.linspace(0, 70, 18)),
    }
