"""The snowmobile: 2.5 m long and 1.3 m over the skis."""

import numpy as np

from art.meshkit import Mesh, Part, ball, join, rounded_box, spline, sweep
from art.models import running_gear as gear
from art.models.style import (
    CHARCOAL,
    CREAM,
    GOLD,
    INK,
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

STRUT_TOP = (0.37, 0.64, 0.56)
SPINDLE = (0.54, 0.66, 0.1)


def sled(detail: Detail) -> Parts:
    return {
        "hood": Part(_hood(detail)),
        "tail": Part(_tail(detail)),
        "seat": Part(_seat(detail), (0.0, -0.44, 0.72)),
        "headlamp": gear.headlamp((0.0, 1.09, 0.65), 0.135, detail),
        "windscreen": gear.windscreen((0.0, 0.54, 0.84), 0.33, 0.36, detail),
        **both_sides("footrest", _running_board(detail), (0.38, -0.3, 0.43)),
        **both_sides("ski", gear.ski(detail, 0.115).moved(*SPINDLE[:2]), SPINDLE),
        **both_sides("strut", gear.strut(STRUT_TOP, SPINDLE, detail), STRUT_TOP),
        **gear.handlebar((0.0, 0.2, 0.86), (0.33, 0.08, 1.07), detail),
        **gear.track(-0.98, -0.1, 0.18, 0.29, detail),
        **gear.exhaust((0.0, -1.24, 0.58), 0.2, detail),
    }


def _hood(detail: Detail) -> Mesh:
    stations = [
        (-0.06, 0.16, 0.42, 0.74),
        (0.02, 0.34, 0.30, 0.88),
        (0.26, 0.44, 0.25, 0.94),
        (0.58, 0.42, 0.26, 0.86),
        (0.88, 0.35, 0.30, 0.72),
        (1.08, 0.24, 0.35, 0.60),
        (1.16, 0.08, 0.42, 0.51),
    ]
    hood = hull(stations, detail(22, 7, 5), detail(28, 12, 6), 2.7, taper=0.12).painted(WHITE, PAINT)
    belly, hood = hood.split(lambda x, y, z: 0.38 + 0.04 * y - z)
    hood = belly.painted(CHARCOAL, SATIN) + racing_stripe(hood, 0.1)
    hood += side_star(0.15, detail).turned(y=-8).moved(0.415, 0.29, 0.64).paired()
    if detail.close:
        bumper = spline([(0.36, 0.84, 0.41), (0.3, 1.08, 0.42), (0.15, 1.2, 0.43), (0.0, 1.23, 0.43)], 9)
        hood += sweep(np.concatenate([bumper, bumper[-2::-1] * (-1, 1, 1)]), 0.038, 8).painted(STEEL, METAL)
        vents = (ball((0.02, 0.022, 0.07), 8).turned(x=25, y=-24).moved(x, y, z) for x, y, z in _VENTS)
        hood += join(vents).painted(INK).paired()
        dial = ball((0.075, 0.03, 0.075), 12).painted(GOLD, METAL)
        dial += ball((0.056, 0.03, 0.056), 10).moved(y=-0.012).painted(CREAM, LAMP)
        hood += dial.turned(x=-40).moved(0.12, 0.33, 0.96).paired()
    return hood


_VENTS = [(0.372, 0.6, 0.7), (0.36, 0.68, 0.675), (0.345, 0.76, 0.645)]


def _tail(detail: Detail) -> Mesh:
    """The tunnel over the track, sweeping up behind the seat like the back of a sleigh."""
    stations = [
        (-1.2, 0.12, 0.78, 0.9),
        (-1.13, 0.26, 0.6, 0.95),
        (-0.97, 0.31, 0.47, 0.9),
        (-0.78, 0.32, 0.42, 0.68),
        (-0.4, 0.31, 0.4, 0.6),
        (0.1, 0.3, 0.36, 0.6),
    ]
    tail = hull(stations, detail(18, 6, 4), detail(20, 10, 6), 3.2).painted(WHITE, PAINT)
    if detail.distant:
        return tail
    tail = racing_stripe(tail, 0.09)
    tail += ball((0.17, 0.05, 0.055), detail(12, 5, 0)).moved(0, -1.2, 0.83).painted("#FF3B30", LAMP)
    if detail.close:
        scroll = [(0.325, -0.62, 0.53), (0.325, -0.84, 0.55), (0.31, -1.0, 0.66), (0.3, -1.0, 0.79)]
        scroll += [(0.31, -0.91, 0.77), (0.32, -0.93, 0.7)]
        tail += sweep(spline(scroll, 16), np.linspace(0.014, 0.028, 16), 6).painted(GOLD, METAL).paired()
    return tail


def _seat(detail: Detail) -> Mesh:
    stations = [
        (-0.95, 0.14, 0.7, 0.9),
        (-0.87, 0.24, 0.56, 0.93),
        (-0.72, 0.27, 0.53, 0.76),
        (-0.4, 0.26, 0.53, 0.72),
        (-0.12, 0.22, 0.53, 0.74),
        (0.02, 0.16, 0.55, 0.8),
    ]
    return hull(stations, detail(16, 6, 3), detail(16, 8, 4), 3.0).painted(LEATHER, SATIN)


def _running_board(detail: Detail) -> Mesh:
    if detail.distant:
        return NOTHING
    board = rounded_box((0.24, 0.72, 0.05), 0.024, detail(2, 1, 1)).moved(0.39, -0.24, 0.405).painted(CHARCOAL, SATIN)
    if detail.close:
        rail = spline(
            [(0.3, -0.68, 0.46), (0.48, -0.58, 0.42), (0.52, -0.2, 0.41), (0.5, 0.1, 0.42), (0.4, 0.22, 0.46)], 14
        )
        board += sweep(rail, 0.026, 6).painted(STEEL, METAL)
    return board
