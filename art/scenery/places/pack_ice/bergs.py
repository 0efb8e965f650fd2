"""Icebergs frozen into the pack, and the slabs that it heaves up. They hold the light of the aurora."""

import numpy as np

from art.meshkit import Finish, Mesh, join, loft, rgb
from art.scenery.kit import Model
from art.scenery.places.outdoors import crag_rings, snowed_on

SEA_ICE = Finish("sea-ice", gloss=0.7, glow=0.55)
_FLOE = Finish("floe", gloss=0.4, glow=0.06)  # it passes close to the camera, where more would bloom to white
_DEEP, _GREEN, _PALE = "#0E78C8", "#3FE0D8", "#E2FBFF"

# Each mass of a berg: where it stands, and its (radius, z) rows.
Masses = tuple[tuple[float, float, list[tuple[float, float]]], ...]
PEAKED: Masses = (
    (1.6, 0, [(5, -4), (4.4, 1.5), (3.9, 5.4), (2.4, 8.2), (0, 11)]),
    (-3.6, 1, [(4, -4), (3.6, 1.2), (3.2, 4.2), (0, 6)]),
)
TABLE: Masses = ((0, 0, [(7, -4), (6.2, 0.8), (6.8, 2.6), (6.6, 5.2), (5.6, 5.9), (0, 6.2)]),)


def _frozen(rings: list[np.ndarray], height: float, seed: int) -> Mesh:
    # Sheared, so that its top is a slanting blade.
    rings = [
        each
        + np.outer(each[:, 2].clip(0), [0.16, 0, 0])
        + np.outer(each[:, 0] * each[:, 2].clip(0), [0, 0, 0.45 / height])
        for each in rings
    ]
    ice = loft(rings, caps=False).flat().painted(_DEEP, SEA_ICE).blended(_GREEN, lambda x, y, z: 2.2 * z / height)
    ice = ice.blended(_PALE, lambda x, y, z: 1.5 * z / height - 0.45)
    shadows = np.random.default_rng(seed).uniform(0, 0.45, (len(ice), 1, 1))
    ice.colours[:] += (rgb(_DEEP) - ice.colours) * shadows
    return snowed_on(ice, 0.62)


def berg(masses: Masses) -> Model:
    return {
        "far": join(
            _frozen(crag_rings(profile, 9 if len(masses) == 1 else 7 - n, n + 3, 0.3), profile[-1][1], n).moved(x, y)
            for n, (x, y, profile) in enumerate(masses)
        )
    }


def floe(radius: float, seed: int) -> Mesh:
    rings = crag_rings([(0, -0.25), (radius, -0.25), (radius, 0.2), (0, 0.26)], 5, seed)
    return snowed_on(loft(rings, caps=False).flat().painted("#6CCBEA", _FLOE), 0.9)


def ice_hummock() -> Model:
    slabs = ((1.2, 42, 20, -0.6), (1.0, -50, -15, 0.7))
    return {
        "slabs": join(
            floe(radius, n).turned(y=tilt).turned(z=turn).moved(-x, 0, 0.45)
            for n, (radius, tilt, turn, x) in enumerate(slabs)
        )
    }
