"""A dead oak, with a great owl on its lowest bough and her chicks in its lit hollow."""

import numpy as np

from art.meshkit import Mesh, join, oval, spline, sweep
from art.scenery.kit import SNOW, Model, lamp, panel
from art.scenery.landmarks.trimmings import drift, icicles
from art.scenery.places.outdoors import Joints
from art.scenery.places.storm_woods.creatures import owl
from art.scenery.places.storm_woods.forestry import BARK, DARK_BARK, SAPWOOD, toadstool, trunk

# Rows of x, y, z and radius.
_BOUGHS: tuple[Joints, ...] = (
    [(1.5, 0.5, 3, 1.2), (4, 1.6, 3.4, 0.8), (7, 1.8, 3.4, 0.6), (9.3, 1.2, 5, 0.15)],
    [(-1.2, 0, 5, 1.3), (-4, 0.8, 6.2, 0.85), (-6.6, 1, 6.3, 0.55), (-9, 0.5, 8.6, 0.12)],
    [(-0.6, 0, 7.5, 1.4), (-2.4, -0.5, 10, 0.9), (-2.6, 0, 12.5, 0.55), (-4.8, 0, 15, 0.12)],
    [(0.8, 0, 7.5, 1.3), (2.6, -1, 10, 0.85), (5, -1, 11.4, 0.5), (6, -1, 14.4, 0.12)],
    [(-2.4, -0.4, 10.6, 0.5), (-4.4, 0, 11, 0.35), (-5.8, 0, 11.2, 0.25), (-7, 0, 12.6, 0.08)],
    [(2.4, -1, 10, 0.5), (1.6, -0.6, 12, 0.4), (1.9, 0, 13.6, 0.25), (0.8, 0, 15.4, 0.08)],
)


def _bough(joints: Joints) -> Mesh:
    rows = spline(joints, 10)
    wood = sweep(rows[:, :3], rows[:, 3], 8).painted(BARK)
    wood = wood.blended(DARK_BARK, lambda x, y, z: 0.4 - 0.6 * wood.normals[..., 2])
    tops = rows[1:8, :3] + np.outer(0.55 * rows[1:8, 3], [0, 0, 1])
    return wood + sweep(tops, 0.72 * rows[1:8, 3], 6).painted(SNOW) + icicles(rows[3:8, :3], 1.7)


def owl_oak() -> Model:
    stem = trunk([(3.4, -3), (2.8, 0.1), (2.4, 1.2), (2.2, 3), (2.2, 5.5), (2.0, 7.6), (0.6, 9)], 9, 0.55)
    outline = oval(14, 1.25, 1.5)
    lip = np.insert(np.vstack([outline, outline[:1]]), 1, 0, axis=1)
    hollow = sweep(lip, 0.3, 6, across=(0, 1, 0), ends="open").painted(SAPWOOD).moved(0, 2.65, 3.6)
    chicks = join(owl(8).scaled(size).moved(x, 2.8, 2.35) for x, size in ((-0.48, 1.3), (0.52, 1.1)))
    caps = join(toadstool(size).moved(x, y) for x, y, size in ((3, 3.2, 1.9), (4.3, 2.4, 1.2), (-2.8, 3.6, 1.5)))
    return {
        "oak": stem + join(map(_bough, _BOUGHS)) + hollow + caps + drift(3.2, 0.4, 4),
        "owls": owl(14).scaled(4.6).turned(z=-18).moved(5.4, 1.8, 3.9)
        + owl(10).scaled(2.3).moved(-5.4, 1, 6.9)
        + chicks,
        "lamp-hollow": lamp(panel(outline).moved(0, 2.62, 3.6), "#FFA53C"),
    }
