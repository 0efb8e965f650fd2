"""Red sandstone, in beds of different colours, with snow on every ledge."""

from typing import NamedTuple

import numpy as np

from art.meshkit import Finish, Mesh, join, oval, spline, sweep
from art.scenery.kit import Model, lump
from art.scenery.landmarks.trimmings import icicles
from art.scenery.places.outdoors import banded, crag_rings, dyed, snowed_on

BEDS = ("#A63E28", "#C9552F", "#E88A4E", "#B8462A", "#F2B57C", "#D0602F", "#DC7440")
SANDSTONE = Finish("sandstone", glow=0.3)  # it stays warm in the blue shade


class Stack(NamedTuple):
    profile: list[tuple[float, float]]
    sides: int
    x: float = 0.0
    y: float = 0.0
    scale: float = 1.0


_CLIFF = [
    (6.4, -7),
    (5.6, 1.2),
    (5.3, 3),
    (4.6, 3.3),
    (4.7, 5.4),
    (4.4, 6.3),
    (4.3, 9),
    (4.7, 9.5),
    (4.3, 11),
    (0, 11.7),
]
_MESA = [(10, -9), (7.4, 3), (6.2, 6.5), (5, 7), (4.8, 11), (4.9, 12.5), (4.4, 17), (0, 17.8)]
_SPIRE = [(2.3, -3), (1.6, 1), (1.1, 2.6), (1.35, 3.6), (0.7, 5.4), (1.6, 6), (1.5, 6.8), (0, 7.4)]
BLUFF = (Stack(_CLIFF, 9),)
BUTTE = (Stack(_MESA, 8),)
HOODOOS = (Stack(_SPIRE, 6, 0.9), Stack(_SPIRE, 5, -1.6, 0.6, 0.62))


def stacks(group: tuple[Stack, ...], seed: int = 1) -> Mesh:
    return join(
        snowed_on(banded(crag_rings(each.profile, each.sides, seed + n), BEDS, SANDSTONE))
        .scaled(each.scale)
        .moved(each.x, each.y)
        for n, each in enumerate(group)
    )


def formation(group: tuple[Stack, ...]) -> Model:
    return {"far": stacks(group)}


def boulder(radii: tuple[float, float, float], seed: int) -> Mesh:
    return snowed_on(lump(radii, seed, 6).flat().painted(BEDS[seed % 3], SANDSTONE), 0.86)


def red_rubble() -> Model:
    places = [(0.0, 0.0, 1.0), (1.3, 0.5, 0.55), (-1.1, 0.7, 0.42)]
    return {
        "rocks": join(
            boulder((1.1 * size, 0.9 * size, size), n + 1).moved(x, y, 0.3 * size)
            for n, (x, y, size) in enumerate(places)
        )
    }


def rock_arch() -> Model:
    half = [(13, 0, -6), (12.4, 0, 3), (10, 0, 9.5), (5, 0, 13)]
    path = spline([*half, (0, 0, 13.6), *((-x, y, z - 0.6) for x, y, z in half[::-1])], 21)
    radii = np.interp(np.arange(21), [0, 4, 8, 12, 16, 20], [4.4, 3.1, 1.8, 1.6, 2.7, 4.2])
    span = sweep(path, radii, section=oval(8, 1.35, 1.0, 2.8), across=(0, 1, 0), ends="open")
    span = span.warped(lambda p: p + 0.38 * np.sin(p[:, [2, 2, 0]] * 1.9 + p[:, [1, 0, 1]] * 1.3)).flat()
    span = span.painted(BEDS[0], SANDSTONE)
    for bed, level in enumerate((0.8, 2.6, 3.5, 5.6, 6.5, 8.8, 10.2, 12, 12.8, 14), 1):
        span = span.painted(BEDS[bed % len(BEDS)], where=lambda x, y, z, level=level: z - level + 0.05 * x)  # type: ignore[misc]
    span = dyed(span, (span.normals[:, 0, 2] > 0.7), "#FFFFFF")
    spire = stacks((Stack(_SPIRE, 7, 10.5, 0, 0.9),), 4).moved(z=11)
    return {"arch": span + spire + icicles(path[7:14] + np.array([0, 1, -1.2]), 2.2)}
