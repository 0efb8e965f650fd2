"""Orchard trees that the frost has caught with their leaves and apples still on."""

import numpy as np

from art.meshkit import Mesh, join, lathe, loft
from art.scenery.kit import DARK_WOOD, Model, ring
from art.scenery.places.toy_parts import rod

APPLE = "#E31E33"
# The middle and the radius of each clump of leaves.
_CLUMPS = (((0.0, -0.2, 4.5), 1.95), ((-1.55, 0.45, 3.2), 1.45), ((1.6, 0.3, 3.4), 1.4))


def _clump(leaf: str, shadow: str, close: bool) -> Mesh:
    if close:
        leaves = lathe([(0, -0.78), (0.72, -0.58), (1.02, -0.05), (0.8, 0.45)], 8, caps=False)
        wave = 0.12 * (-1) ** np.arange(8)
        hem = ring(0.97 + wave / 2, 0.36 - wave, 8, 0.5)
        frost = loft([hem, ring(0.72, 0.76, 8, 0.5), ring(0, 0.96, 8)], caps=False)
    else:
        leaves = lathe([(0, -0.85), (1.02, -0.35), (0.95, 0.42)], 6, caps=False)
        frost = lathe([(0.95, 0.42), (0, 1.02)], 6, caps=False)
    return leaves.painted(leaf).blended(shadow, lambda x, y, z: 0.1 - 1.2 * z) + frost


def apple_tree(leaf: str, shadow: str) -> Model:
    near, far = (
        join(_clump(leaf, shadow, close).scaled(size).turned(z=40 * size).moved(*at) for at, size in _CLUMPS)
        for close in (True, False)
    )
    trunk = rod([(0, 0, -0.8), (0.1, 0, 0.5), (-0.1, 0, 1.9), (0, -0.1, 3.6)], [0.6, 0.36, 0.3, 0.2], DARK_WOOD, 5)
    limbs = join(rod([(-0.05, 0, 1.4), at], [0.24, 0.12], DARK_WOOD, 3) for at, _ in _CLUMPS[1:])
    apple = lathe([(0, -0.27), (0.3, 0), (0, 0.24)], 4).painted(APPLE)
    apples = join(
        apple.moved(*(place * size + at))
        for at, size in _CLUMPS
        for place in ring(0.97, [-0.3, 0.05, -0.2, 0.0], 4, size)
    )
    return {
        "tree": near + trunk + limbs + apples,
        "far": far + rod([(0, 0, -0.8), (0, 0, 4)], [0.6, 0.2], DARK_WOOD, 3),
    }
