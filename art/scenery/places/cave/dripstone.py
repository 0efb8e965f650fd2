"""Columns, stalagmites and ribs of rock, hung with icicles."""

import numpy as np
from numpy.typing import ArrayLike

from art.meshkit import Finish, Mesh, join, lathe, loft, oval, spline, sweep
from art.scenery.kit import Makers, Model, ring
from art.scenery.places.cave.crystals import AMETHYST, AQUA, GLACIAL, ROSE, cave_rock, cluster
from art.scenery.places.summit.crags import hewn

ICE = Finish("ice", gloss=0.9, glow=0.8)


def icicle(length: float, radius: float) -> Mesh:
    """It hangs from the origin."""
    spike = lathe([(0, -length), (0.55 * radius, -0.4 * length), (radius, 0.2)], 5, caps=False).flat()
    return spike.painted("#3C96EC", ICE).blended("#F0FFFF", lambda x, y, z: -z / length + 0.3 * x / radius)


def fringe(places: ArrayLike, longest: float) -> Mesh:
    spots = np.asarray(places, dtype=float)
    lengths = longest * np.random.default_rng(len(spots)).uniform(0.35, 1, len(spots))
    return join(
        icicle(length, 0.1 * (length + longest / 2)).moved(*at) for length, at in zip(lengths, spots, strict=True)
    )


def _fluted(profile: ArrayLike, sides: int, seed: int) -> Mesh:
    """Lit from below by the crystals."""
    flutes = 1 + 0.14 * (-1) ** np.arange(sides)
    rings = [ring(radius * flutes, z, sides) for radius, z in np.asarray(profile, dtype=float)]
    rock = cave_rock(hewn(loft(rings, caps=False), 3, 0.22, seed), 4)
    return rock.blended("#58C8F0", lambda x, y, z: 0.55 - z / 7)


def _column() -> Model:
    """It goes up out of sight, into the dark."""
    profile = [
        (4.4, -2),
        (2.9, 0.8),
        (1.9, 2.6),
        (1.7, 4.2),
        (1.15, 6),
        (1.3, 8),
        (2.1, 9.6),
        (2.3, 12),
        (3.2, 15),
        (3.6, 22),
        (4.6, 42),
    ]
    shaft = _fluted(profile, 10, 1).blended("#221C68", lambda x, y, z: (z - 10) / 26)
    drips = fringe(ring(2.2, 10.6, 7), 4.2) + fringe(ring(3.1, 15, 6, 0.5), 5)
    return {
        "far": shaft + drips,
        "gems": shaft + drips + cluster(2.6, AMETHYST, 4, 3, 5).turned(x=-20).moved(1, 2.8, 0.2),
    }


def _stalagmites() -> Model:
    profile = np.array([(1.3, -1), (0.85, 0.6), (0.72, 1.6), (0.42, 2.6), (0.33, 3.5), (0, 4.6)])
    places = (0, 0, 1), (1.4, 0.4, 0.62), (-1.2, 0.6, 0.45)
    spikes = join(_fluted(profile * size, 6, number).moved(x, y) for number, (x, y, size) in enumerate(places))
    return {"far": spikes.blended(GLACIAL[1], lambda x, y, z: z / 3 - 0.6)}


def _rib() -> Model:
    path = spline([(-12.5, 0, -3), (-11, 0, 4), (-7, 0, 9.6), (0, 0, 11.2), (7, 0, 9.8), (11, 0, 4), (12.5, 0, -3)], 17)
    radii = 1.5 + 1.7 * np.linspace(-1, 1, 17) ** 2
    arch = sweep(path, radii, section=oval(7, 1.3, 1.0), across=(0, 1, 0), ends="open")
    rock = cave_rock(hewn(arch, 3.5, 0.5, 2), 4).blended("#58C8F0", lambda x, y, z: 0.45 - z / 9)
    drips = fringe([(x, 1.2 * np.sin(3 * x), z - 1.1) for x, _, z in spline(path[4:13], 20)], 3.4)
    gems = cluster(3.4, ROSE, 4, 1, 5).turned(x=-35).moved(10.8, 2.2, 1) + cluster(3, AQUA, 4, 6, 5).turned(x=35).moved(
        10.8, -2.2, 1
    )
    return {"far": rock + drips + gems + gems.turned(z=180)}


MODELS: Makers = {"cave-column": _column, "stalagmites": _stalagmites, "icicle-rib": _rib}
