"""The snow bike: one ski on a fork, a narrow track and a high tail."""

import numpy as np

from art.meshkit import Mesh, Part, ball, join, lathe, rounded_box, spline, sweep
from art.models import running_gear as gear
from art.models.style import (
    CHARCOAL,
    GOLD,
    LAMP,
    LEATHER,
    METAL,
    NOTHING,
    PAINT,
    SATIN,
    STEEL,
    WHITE,
    Detail,
    Parts,
    both_sides,
    hull,
    racing_stripe,
    side_star,
)

FORK_TOP = (0.0, 0.46, 0.92)
SPINDLE = (0.0, 0.74, 0.1)


def bike(detail: Detail) -> Parts:
    return {
        "hood": Part(_tank(detail) + _mudguard(detail)),
        "tail": Part(_tail(detail)),
        "engine": Part(_engine(detail)),
        "seat": Part(_seat(detail), (0.0, -0.4, 0.84)),
        "headlamp": gear.headlamp((0.0, 0.68, 0.98), 0.15, detail),
        "windscreen": gear.windscreen((0.0, 0.58, 1.1), 0.2, 0.26, detail),
        "ski": Part(gear.ski(detail, 0.15).moved(*SPINDLE[:2]), SPINDLE),
        "strut": Part(gear.strut(FORK_TOP, SPINDLE, detail).moved(x=0.1).paired(), FORK_TOP),
        **both_sides("footrest", _peg(detail), (0.28, -0.22, 0.48)),
        **gear.handlebar((0.0, 0.36, 0.98), (0.34, 0.16, 1.2), detail),
        **gear.track(-0.98, -0.2, 0.2, 0.16, detail),
        **gear.exhaust((0.0, -1.1, 0.7), 0.17, detail),
    }


def _tank(detail: Detail) -> Mesh:
    stations = [
        (-0.18, 0.08, 0.7, 0.84),
        (-0.08, 0.19, 0.62, 0.95),
        (0.14, 0.28, 0.58, 1.05),
        (0.38, 0.27, 0.66, 1.1),
        (0.56, 0.2, 0.8, 1.14),
        (0.64, 0.1, 0.9, 1.08),
    ]
    tank = hull(stations, detail(18, 6, 4), detail(24, 10, 6), 2.4).painted(WHITE, PAINT)
    if detail.distant:
        return tank
    tank = racing_stripe(tank, 0.07)
    return tank + side_star(0.125, detail).moved(0.275, 0.24, 0.85).paired()


def _mudguard(detail: Detail) -> Mesh:
    stations = [(0.42, 0.1, 0.62, 0.7), (0.62, 0.19, 0.68, 0.8), (0.9, 0.17, 0.69, 0.8), (1.12, 0.05, 0.65, 0.69)]
    return hull(stations, detail(12, 4, 3), detail(14, 6, 4), 2.2, taper=0.2).painted(WHITE, PAINT)


def _tail(detail: Detail) -> Mesh:
    stations = [
        (-1.16, 0.06, 1.0, 1.06),
        (-1.02, 0.17, 0.84, 1.05),
        (-0.76, 0.23, 0.68, 0.96),
        (-0.46, 0.22, 0.58, 0.78),
        (-0.05, 0.16, 0.56, 0.76),
    ]
    tail = hull(stations, detail(16, 5, 4), detail(18, 10, 6), 2.6).painted(WHITE, PAINT)
    if detail.distant:
        return tail
    tail = racing_stripe(tail, 0.06)
    return tail + ball((0.1, 0.06, 0.05), detail(12, 5, 0)).moved(0, -1.16, 1.02).painted("#FF3B30", LAMP)


def _seat(detail: Detail) -> Mesh:
    stations = [(-0.8, 0.1, 0.85, 0.98), (-0.68, 0.2, 0.74, 0.95), (-0.4, 0.21, 0.7, 0.84), (-0.06, 0.13, 0.74, 0.9)]
    return hull(stations, detail(12, 4, 3), detail(14, 8, 4), 2.8).painted(LEATHER, SATIN)


def _engine(detail: Detail) -> Mesh:
    block = ball((0.2, 0.3, 0.2), detail(14, 6, 4), squareness=3).moved(0, 0.08, 0.46).painted(CHARCOAL, SATIN)
    if detail.distant:
        return block
    cover = lathe([(0.14, 0.0), (0.12, 0.05), (0.0, 0.07)], detail(14, 6, 0), caps=False).painted(STEEL, METAL)
    arm = sweep([(0.13, -0.45, 0.64), (0.2, -0.62, 0.24)], 0.04, detail(8, 4, 0), ends="open").painted(STEEL, METAL)
    block += (cover.turned(y=90).moved(0.18, 0.1, 0.44) + arm).paired()
    if detail.close:
        pipe = [(0.08, 0.34, 0.56), (0.16, 0.44, 0.44), (0.22, 0.26, 0.3), (0.23, -0.1, 0.38), (0.2, -0.5, 0.57)]
        block += sweep(spline([*pipe, (0.17, -0.74, 0.65)], 20), 0.036, 8).painted(GOLD, METAL).paired()
        fins = (rounded_box((0.36, 0.3, 0.025), 0.012).moved(0, 0.14, z) for z in np.arange(0.56, 0.66, 0.045))
        block += join(fins).painted(STEEL, METAL)
    return block


def _peg(detail: Detail) -> Mesh:
    peg = rounded_box((0.24, 0.3, 0.045), 0.02, detail(2, 1, 1)).moved(0.26, -0.18, 0.46)
    return NOTHING if detail.distant else peg.painted(CHARCOAL, SATIN)
