"""What stands about a farmyard."""

import numpy as np

from art.meshkit import Mesh, ball, join, lathe, rounded_box, spline
from art.models.style import CHARCOAL, CREAM, ENAMEL, STEEL
from art.scenery.kit import DARK_WOOD, GLOWING, GOLD, LAMPLIGHT, RED, SNOW, WOOD, Model, panel
from art.scenery.landmarks import trimmings as trim
from art.scenery.places.farm.herd import head
from art.scenery.places.toy_parts import both_faces, box, quilt, rod, spun

STRAW, PALE_STRAW, DARK_STRAW = "#F0BE4C", "#FBDC82", "#C88A2C"
TRACTOR = "#2E9E54"


def bale() -> Mesh:
    """Rolled, and lying along Y."""
    rows = [(0, -0.8), (0.28, -0.78), (0.42, -0.82), (0.66, -0.76), (0.85, -0.62)]
    rows += [(r, -z) for r, z in rows[::-1]]
    coils = [DARK_STRAW, PALE_STRAW, DARK_STRAW, PALE_STRAW]
    return spun(rows, 9, [*coils, STRAW, *coils[::-1]]).turned(x=90).moved(z=0.72)


def round_bale() -> Model:
    cap = quilt(trim.arc(0.85, 40, 140, 4)[:, ::2] + [0, 0.72], 0.66, 0.3, sides=6)
    far = spun([(0, -0.8), (0.88, -0.7), (0.88, 0.7), (0, 0.8)], 6, [PALE_STRAW, STRAW]).turned(x=90).moved(z=0.72)
    return {"bale": bale() + cap, "far": far}


def haystack() -> Model:
    rows = [(1.7, -0.8), (2.1, 0.9), (1.95, 1.7), (2.15, 1.65), (1.5, 2.9)]
    stack = spun(rows, 10, [DARK_STRAW, STRAW, DARK_STRAW, PALE_STRAW])
    snow = trim.snow_cap([(1.4, 2.7), (1.62, 2.9), (0.9, 3.7), (0, 4.1)], 4, 0.4)
    pole = rod([(0, 0, 3.8), (0.1, 0, 4.9)], 0.08, DARK_WOOD, 3)
    far = spun([(1.9, -0.8), (2.15, 1.5), (1.5, 2.9), (0, 4.1)], 7, [STRAW, PALE_STRAW, SNOW])
    return {"stack": stack + snow + pole, "far": far}


def silo() -> Model:
    levels = [-2, 2.2, 2.5, 5.0, 5.3, 7.8, 8.6]
    dome = [(2.55, 8.6), (2.3, 9.6), (1.5, 10.5), (0, 11.0)]
    tower = spun([*((2.3, z) for z in levels), *dome[:2]], 12, [CREAM, RED] * 3 + [STEEL] * 2)
    snow = trim.snow_cap([(2.2, 9.4), (2.42, 9.65), (1.6, 10.6), (0, 11.15)], 5, 0.4)
    ladder = rod([(0.35, 2.4, 0), (0.35, 2.4, 8.6)], 0.07, DARK_WOOD, 3).paired()
    ladder += join(rod([(-0.35, 2.4, z), (0.35, 2.4, z)], 0.06, DARK_WOOD, 3) for z in np.arange(0.6, 8.5, 0.8))
    far = spun([(2.35, -2), (2.35, 4.9), (2.35, 5.4), (2.35, 7.8), (2.4, 9.2), (0, 11.1)], 7, [CREAM, RED] * 2 + [SNOW])
    return {"silo": tower + snow + ladder, "far": far}


def _wheel(radius: float, sides: int) -> Mesh:
    rows = np.array([(0, -0.3), (1, -0.3), (1, 0.25), (0.62, 0.36), (0, 0.2)]) * radius
    return spun(rows, sides, [CHARCOAL] * 3 + [GOLD]).turned(x=-90).moved(z=radius - 0.1)


def tractor() -> Model:
    wheels, far_wheels = (
        join(
            (_wheel(1.25, sides).moved(1.1, 1.1) + _wheel(0.7, sides).moved(-1.6, 0.9)).scaled(1, side, 1)
            for side in (1, -1)
        )
        for sides in (12, 6)
    )
    bonnet = rounded_box((2.6, 1.3, 1.2), 0.35, 2).moved(-1.1, 0, 1.5).painted(TRACTOR, ENAMEL)
    guard = quilt(trim.arc(1.42, 10, 150, 6)[:, ::2] + [1.1, 1.15], 0.45, 0.16, TRACTOR, 4).moved(y=1.1)
    seat = box(1.7, 1.5, 1.0, TRACTOR).moved(1.0, 0, 0.8) + box(0.25, 1.0, 1.0, RED).moved(1.6, 0, 1.8)
    posts = join(rod([(x, y, 1.7), (x, y, 3.6)], 0.07, CREAM, 3) for x in (0.2, 1.8) for y in (-0.7, 0.7))
    roof = box(2.1, 1.9, 0.16, RED).moved(1, 0, 3.55) + quilt([(0, 3.7), (0.4, 3.85), (1.6, 3.85), (2, 3.7)], 0.9, 0.3)
    pipe = spun([(0.1, 2), (0.1, 2.5), (0.19, 2.6), (0.19, 3.2), (0, 3.2)], 5, [CHARCOAL]).moved(-1.6)
    lights = join(ball(0.22, 5).moved(-2.35, y, 1.8) for y in (-0.45, 0.45)).painted(LAMPLIGHT, GLOWING)
    far = far_wheels + box(4.2, 1.3, 1.2, TRACTOR).moved(-0.3, 0, 0.9) + box(2.1, 1.9, 0.4, SNOW).moved(1, 0, 3.55)
    body = bonnet + guard + guard.scaled(1, -1, 1) + seat + posts + roof + pipe + lights
    return {"tractor": wheels + body, "far": far + posts}


def farm_gate() -> Model:
    """A ranch gate hung with pennants, under the farm's sign."""
    post = rod([(9.3, 0, -3), (9.3, 0, 8.2)], [0.5, 0.38], WOOD, 7) + rod([(9.3, 0, 5.2), (7, 0, 7.4)], 0.2, WOOD)
    post += lathe([(0.5, 8.1), (0.42, 8.45), (0, 8.6)], 7).moved(9.3) + trim.bow(0.9).moved(9.3, 0.5, 3.6)
    line = spline([(-10.2, 7.3), (-5, 7.6), (0, 7.8), (5, 7.6), (10.2, 7.3)], 7)
    beam = quilt(line, 0.35, 0.7, WOOD, 6) + quilt(line + np.array([0, 0.42]), 0.4, 0.3, sides=6)
    pennant = both_faces(panel([(-0.5, 0), (0, -1.2), (0.5, 0)]))
    pennants = join(
        pennant.moved(x, 0, 7.5 - 0.004 * x * x).painted((RED, CREAM, TRACTOR)[number % 3])
        for number, x in enumerate(np.linspace(-6.6, 6.6, 12))
    )
    board = spun([(1.5, 0), (1.5, 0.45), (1.25, 0.45), (0, 0.5)], 12, [CREAM, CREAM, RED]).turned(x=-90)
    sign = both_faces(board + head().scaled(1.35).turned(z=90).moved(0, 0.7, -0.2)).moved(z=8.3)
    return {"gate": post.paired() + beam + pennants + sign}
