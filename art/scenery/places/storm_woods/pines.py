"""Pines that have stood in the wind for centuries, and one that has not."""

from dataclasses import dataclass

import numpy as np

from art.meshkit import Array, Mesh, join, lathe, loft, sweep
from art.scenery.kit import SNOW, Model, lamp, ring
from art.scenery.landmarks.trimmings import icicles
from art.scenery.places.outdoors import limb, spar
from art.scenery.places.storm_woods.forestry import BARK, DARK_BARK, IRON, trunk

_NEEDLES, _GLOOM = "#1C5A52", "#0A2228"


@dataclass(frozen=True)
class Pine:
    height: float
    radius: float
    girth: float
    bare: float  # metres of trunk under the boughs
    tiers: int
    lean: float  # metres that the wind has pushed its top

    def blown(self, points: Array) -> Array:
        return np.asarray(points + np.outer(self.lean * (points[:, 2].clip(0) / self.height) ** 2, [1, 0, 0]))


GIANT, BENT = Pine(21, 4.8, 0.95, 5.0, 4, 1.5), Pine(10, 3.0, 0.4, 1.2, 4, 2.6)


def _bough(radius: float, rise: float, turn: float) -> Mesh:
    """A skirt of drooping points, with snow driven on to it."""
    tips = np.arange(12) % 2
    hem = ring(radius * (0.68 + 0.36 * tips), rise * (0.12 - 0.24 * tips), 12, turn)
    waist = ring(radius * (0.44 + 0.2 * tips), rise * (0.44 - 0.14 * tips), 12, turn)
    skirt = loft([hem, waist], caps=False).painted(_NEEDLES).blended(_GLOOM, lambda x, y, z: 2.2 * z / rise)
    under = loft([hem, ring(0, 0.3 * rise, 12)], caps=False).inverted().painted(_GLOOM)
    snow = loft([waist * [1.06, 1.06, 1], ring(0, rise, 12)], caps=False)
    return skirt + under + snow.blended("#2A5560", lambda x, y, z: 2.2 * z / rise - 0.9)


def pine(shape: Pine) -> Model:
    step = (shape.height - shape.bare) / (shape.tiers + 0.6)
    tiers = [(shape.radius * (1 - 0.2 * n), shape.bare + step * n) for n in range(shape.tiers)]
    boughs = join(_bough(radius, 1.6 * step, 0.7 * z).moved(z=z) for radius, z in tiers)
    girth = shape.girth
    stem = trunk([(1.4 * girth, -2), (1.15 * girth, 0.1), (girth, 1.4), (0.8 * girth, shape.bare + step)], 5)
    cones = join(lathe([(0.9 * radius, z), (0, z + 1.6 * step)], 5, caps=False) for radius, z in tiers)
    cones = cones.painted("#14403F")
    cones.colours[np.hypot(cones.points[..., 0], cones.points[..., 1]) < 0.01] = (0.62, 0.72, 0.78)
    pole = lathe([(1.5 * girth, -2), (girth, shape.bare + 1)], 4, caps=False).painted("#58352A")
    return {"tree": (boughs + stem).warped(shape.blown), "far": (cones + pole).warped(shape.blown)}


def fallen_pine() -> Model:
    """It has come down across the road, and lodged in the fork of a dead tree."""
    path = np.array([(11.8, 0, 4.6), (6, 0, 6.9), (0, 0, 8.2), (-6, 0, 9), (-12.5, 0, 9.4)])
    bole = sweep(path, [1.15, 1.0, 0.85, 0.7, 0.4], 7).painted(BARK).blended(DARK_BARK, lambda x, y, z: (9 - z) / 7)
    snow = sweep(path + np.array([0, 0, 0.55]), [0.8, 0.9, 0.8, 0.65, 0.3], 6).painted(SNOW)
    stump = trunk([(1.7, -3), (1.4, 0.1), (1.15, 1.5), (1.05, 4.6), (0, 6.6)], 5).moved(11)
    prop = trunk([(1.1, -3), (0.9, 0.1), (0.7, 1.5), (0.6, 8)], 4).moved(-10.5)
    fork = join(limb([(-10.5, 0, 7.6, 0.55), (-10.5, y, 9, 0.4), (-10.3, 1.3 * y, 11, 0.15)], 5) for y in (-1, 1))
    stubs = join(
        limb(
            [(x, 0, 8.2 - 0.15 * x, 0.3), (x - 0.8, y, 9.8 - 0.15 * x, 0.18), (x - 2, 1.4 * y, 10.6 - 0.15 * x, 0.06)],
            4,
        )
        for x, y in ((4, 1.2), (0.5, -1.4), (-3, 1.3), (-6, -1))
    )
    under = [(x, 0, float(np.interp(-x, -path[:, 0], path[:, 2])) - 0.7) for x in np.linspace(-7, 7, 9)]
    hook = spar((3, 0, 6.9), (3, 0, 6.1), 0.04, IRON) + lathe([(0.42, 6), (0, 6.35)], 5).moved(3).painted(IRON)
    return {
        "tree": bole + snow + stump + prop + (fork + stubs).painted(BARK) + icicles(under, 1.1) + hook,
        "lamp-lantern": lamp(lathe([(0.22, 5.4), (0.32, 6)], 5).moved(3), "#FFC060"),
    }
