"""A giant reindeer of straw sheaves, bound with red ribbon."""

import numpy as np
from numpy.typing import ArrayLike

from art.meshkit import Mesh, ball, join, oval, spline, sweep
from art.models.style import ENAMEL, INK, SATIN
from art.scenery.kit import GLOWING, RED, Model
from art.scenery.landmarks import trimmings as trim
from art.scenery.places.farm.yard import DARK_STRAW, PALE_STRAW, STRAW
from art.scenery.places.toy_parts import quilt


def _sheaf(line: ArrayLike, radius: float, ties: int, stalks: int = 16) -> Mesh:
    """It swells between its ties, and splays at each end."""
    path = spline(line, 2 * ties + 1)
    girths = radius * np.where(np.arange(len(path)) % 2, 0.9, 1.06)
    section = oval(stalks) * (1 + 0.06 * (-1) ** np.arange(stalks))[:, None]
    straw = sweep(path, girths, section=section, across=(0, 1, 0), ends="flat")
    stalk = np.arange(len(straw)) // 2 % stalks % 4
    straw = join(straw.kept(stalk == n).painted(c) for n, c in enumerate((STRAW, PALE_STRAW, STRAW, DARK_STRAW)))
    along = np.gradient(path, axis=0)
    along *= 0.2 * radius**0.5 / np.linalg.norm(along, axis=1, keepdims=True)
    ribbons = (
        sweep([path[n] - along[n], path[n] + along[n]], 1.03 * radius, 10, ends="flat") for n in range(1, len(path), 2)
    )
    return straw + join(ribbons).smoothed(50).painted(RED, SATIN)


def straw_reindeer() -> Model:
    body = _sheaf([(4.2, 0, 5.7), (0, 0, 5.4), (-4.0, 0, 5.7)], 1.75, 4, 24)
    neck = _sheaf([(-3.0, 0, 5.8), (-3.9, 0, 7.6), (-4.2, 0, 9.6)], 1.15, 2)
    head = _sheaf([(-3.0, 0, 9.9), (-4.8, 0, 9.8), (-6.7, 0, 9.3)], 1.05, 2)
    tail = _sheaf([(3.8, 0, 6.4), (4.8, 0, 7.1), (5.3, 0, 8.0)], 0.5, 1, 8)
    side = join(_sheaf([(x, 1.0, 5.2), (1.1 * x, 1.3, 2), (1.25 * x, 1.6, -2)], 0.8, 4, 12) for x in (-2.9, 3.0))
    side += _sheaf([(-3.8, 0.5, 10.4), (-2.7, 1.5, 12.0), (-2.9, 2.1, 14.2)], 0.33, 3, 8)
    for tine in (
        [(-3.4, 0.9, 11.0), (-4.4, 1.2, 11.7), (-5.1, 1.4, 12.6)],
        [(-2.7, 1.6, 12.3), (-3.7, 1.9, 13.0), (-4.3, 2.0, 13.8)],
        [(-2.7, 1.5, 12.0), (-1.5, 1.9, 12.5), (-0.9, 2.1, 13.4)],
        [(-3.4, 0.8, 10.2), (-2.8, 1.5, 10.4), (-2.2, 2.2, 10.5)],
    ):
        side += _sheaf(tine, 0.27, 1, 8)
    side += ball(0.25, 7).moved(-4.9, 1.02, 10.15).painted(INK, ENAMEL) + trim.bow(1.5).moved(-3.7, 1.35, 7.4)
    nose = ball(0.62, 10).moved(-6.9, 0, 9.4).painted(RED, GLOWING)
    snow = quilt([(-2.4, 7.1), (-1.6, 7.25), (0, 7.1), (2.8, 7.3), (3.7, 7.25)], 1.0, 0.6)
    figure = body + neck + head + tail + side + side.scaled(1, -1, 1) + nose + snow
    return {"reindeer": figure.moved(0.6), "ground": trim.drift(3.6, 0.4, 2, 16).scaled(1.2, 0.7, 1)}
