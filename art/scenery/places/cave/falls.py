"""A waterfall that froze as it fell, down three steps of rock."""

import numpy as np

from art.meshkit import Mesh, ball, join, lathe, rgb, spline, sweep
from art.scenery.kit import Model, lamp
from art.scenery.places.cave.crystals import AMETHYST, GLACIAL, ROSE, boulder, cluster
from art.scenery.places.cave.dripstone import ICE, fringe


def _curtain(half_width: float, y: float, top: float, foot: float) -> Mesh:
    """Ropes of ice that pour over a lip, with foam where they land."""
    random, pieces = np.random.default_rng(int(top)), []
    across = np.linspace(-half_width, half_width, round(1.7 * half_width))
    for x in across:
        out, lip = y - 2.2 * (x / half_width) ** 2 + random.uniform(-0.3, 0.3), top + random.uniform(-0.3, 0.3)
        path = [(0.8 * x, out - 4, lip), (0.92 * x, out - 1, lip - 0.2), (x, out, lip - 2), (1.04 * x, out + 0.4, foot)]
        rope = sweep(spline(path, 7), random.uniform(0.6, 0.95, 7), 6, ends="open")
        rope = rope.painted(rgb(GLACIAL[0]) + random.uniform(0, 0.2), ICE)
        rope.colours[:] += (rgb("#E4FFFF") - rope.colours) * (
            0.55 * rope.normals[..., 1:2].clip(0) ** 2 + 0.75 * rope.normals[..., 2:].clip(0)
        ).clip(0, 1)
        foam = ball(random.uniform(0.8, 1.3), 6).moved(1.05 * x, out + 0.9, foot + 0.2).painted("#FFFFFF", ICE)
        pieces += [rope, foam.blended("#6CC4F8", lambda x, y, z: foot + 0.9 - z)]
    return join(pieces) + fringe(
        [(x, y + 0.9 - 2.2 * (x / half_width) ** 2, top - 1.4) for x in across], 0.55 * (top - foot)
    )


def frozen_falls() -> Model:
    cliff = boulder((13, 5, 26), 1, 14).moved(0, -9, 6)
    cliff += boulder((4.6, 5, 12), 2, 10).moved(11, -3, 2) + boulder((5, 5, 15), 3, 10).moved(-10.5, -4, 2)
    pool = lathe([(13, -2), (12, 0.15), (0, 0.2)], 18).scaled(1, 0.62, 1).moved(y=3).painted("#2E8CE8", ICE)
    gems = cluster(5, AMETHYST, 6, 2).turned(x=-14).moved(11.5, 2.5) + cluster(4, ROSE, 6, 5).turned(x=-14).moved(
        -11.5, 2
    )
    return {
        "cliff": cliff + gems,
        "ice": _curtain(8.5, 3, 5.5, 0) + _curtain(6.5, 0, 12, 5.5) + _curtain(4.2, -2.6, 24, 12),
        "pool": pool.blended("#C8F6FF", lambda x, y, z: 1 - np.hypot(x, y - 3) / 11),
        "lamp-ice": lamp(ball(1.3, 4).moved(0, 1.5, 2), GLACIAL[1]),
    }
