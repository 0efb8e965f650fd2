"""Santa, stuck head first in a great chimney, with his sack beside him."""

import numpy as np

from art.meshkit import Finish, Mesh, Part, ball, join, lathe, spline, sweep
from art.models.style import fur_ring
from art.scenery.kit import GOLD, Model, lamp, lump, star
from art.scenery.landmarks import trimmings as trim
from art.scenery.places.rooftops import building as b
from art.scenery.places.rooftops.chimneys import stack

_SUIT, _BOOTS = "#F0303A", "#6A4638"
_LIT = Finish("floodlit", 0.3, 0.85)
_TOP = 2.6


def _leg(lean: float, kick: float) -> Mesh:
    """From the hip upward, bent at the knee."""
    thigh = sweep([(0, 0, 0), (0, 0, 1), (0, 0, 2)], [1.15, 1.05, 0.85], 10).painted(_SUIT, _LIT)
    shin = sweep([(0, 0, 0), (0, 0, 1.1)], [0.85, 0.7], 10).painted(_SUIT, _LIT)
    shin += fur_ring(0.68, 0.32, 12, 6).moved(z=1.2).painted("#FFFFFF", _LIT)
    boot = sweep(spline([(0, 0, 1.2), (0, 0, 2.1), (0.4, 0, 2.5), (1.3, 0, 2.45)], 7), np.linspace(0.56, 0.62, 7), 8)
    shin += boot.painted(_BOOTS, Finish("polish", 0.9, 0.8))
    return (thigh + shin.turned(y=kick).moved(z=2)).turned(y=lean)


def stuck_santa() -> Model:
    seat = ball((2.3, 1.9, 1.9), 16).moved(z=1.0).painted(_SUIT, _LIT)
    hem = fur_ring(2.1, 0.45, 24, 6).scaled(1.05, 0.88, 1).moved(z=0.45).painted("#FFFFFF", _LIT)
    belt = lathe([(2.36, 0.95), (2.3, 1.5)], 16, caps=False).scaled(1, 0.84, 1).painted(_BOOTS, _LIT)
    buckle = b.pane(0.5, 0.35, 3).moved(0, 1.95, 1.22).painted(GOLD, _LIT)
    legs = _leg(24, -20).moved(0.9, 0, 2) + _leg(30, 42).scaled(-1, 1, 1).moved(-0.9, 0, 2)
    sack = lump((1.9, 1.7, 2.0), 3, 12, 0.05).moved(z=1.6) + lathe([(0.7, 3.2), (1.4, 4.2), (0, 3.9)], 9)
    gifts = trim.present((1.1, 1.1, 1.0), "#3FCB78").turned(y=20).moved(0.3, 0.2, 4.3)
    gifts += trim.cane(2.4, 0.16).turned(y=-22).moved(-0.5, 0, 3.8)
    swag = spline([(-2.7, 2.3, 2), (-1.4, 2.3, 1.1), (0, 2.3, 1.8), (1.4, 2.3, 1.1), (2.7, 2.3, 2)], 13)
    roof = b.tiled([(8.5, 6, -4.2), (7.2, 2.3, -0.2)], b.TERRACOTTA, 7)
    roof += lathe([(1, -0.5), (1.03, -0.1), (0, 0.3)], 16, squareness=6).scaled(7.5, 2.8, 1).painted("#FFFFFF", b.FROST)
    house = b.storeys([(8, 5.5, -16), (8, 5.5, -4)], "#E8B98A") + b.glazed(8, 5.5, [-5.8, -8.6], near=True)
    return {
        "house": house + roof,
        "chimney": Part(stack(2.6, 2.1, _TOP, 0.5) + trim.garland(swag, 0.25, 8), (1.9, -1.5, _TOP)),
        "santa": join([seat, hem, belt, buckle, legs]).moved(z=_TOP),
        "sack": (sack.painted("#C98F4E", _LIT) + gifts).moved(-5.1, 0.2, -0.1),
        "lamp-star": lamp(star(0.7).turned(y=20).moved(4.6, 1, 0.8), GOLD),
    }
