"""What the town is built of: brick courses, tiled slopes and lit windows."""

from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from art.meshkit import Finish, Mesh, join, loft, rgb, sweep
from art.scenery.kit import GLOWING, oblong, panel

BRICK, SLATE, TERRACOTTA, COPPER, DRESSED = "#C8604A", "#5C6FB8", "#D9674A", "#4FC4AE", "#E9D9C4"
MOONLIT = Finish("moonlit", gloss=0.25, glow=0.42)
FROST = Finish("frost", glow=0.45)
_GLASS = "#FFD27A", "#FFB85C", "#FFE6A6", "#34407A"


def storeys(rows: ArrayLike, colour: str) -> Mesh:
    """A block through rows of half width, half depth and height."""
    corners = np.array([(1, -1), (1, 1), (-1, 1), (-1, -1)])
    rings = [np.insert(corners * (x, y), 2, z, axis=1) for x, y, z in np.asarray(rows, dtype=float)]
    return loft(rings, caps=False).flat().painted(colour, MOONLIT)


def coursed(mesh: Mesh, each: int, seed: int = 0) -> Mesh:
    """Shades every run of `each` triangles a little differently, as courses of brick or tile."""
    runs = np.arange(len(mesh)) // each
    shades = 0.95 - 0.16 * (runs % 2) + np.random.default_rng(seed).uniform(-0.05, 0.05, runs[-1] + 1)[runs]
    mesh.colours[:] *= shades[:, None, None]
    return mesh


def tiled(rows: ArrayLike, colour: str, courses: int) -> Mesh:
    """A roof through `storeys` rows, in courses that are dark under each lap."""
    given = np.asarray(rows, dtype=float)
    steps = np.column_stack(
        [np.interp(np.linspace(0, len(given) - 1, courses + 1), range(len(given)), c) for c in given.T]
    )
    laps = [storeys([np.add(low, (0.1, 0.1, 0.05)), high], colour) for low, high in pairwise(steps)]
    dark = rgb(colour) * 0.55
    return join(lap.blended(dark, lambda x, y, z: (z - z.min()) / np.ptp(z)) for lap in laps)


def snow_ridge(start: ArrayLike, end: ArrayLike, radius: float) -> Mesh:
    path = np.linspace(np.asarray(start, dtype=float), np.asarray(end, dtype=float), 5)
    return sweep(path, radius * np.array([0.8, 1.1, 0.85, 1.15, 0.8]), 6).painted("#FFFFFF", FROST)


def pane(width: float, height: float, number: int, near: bool = True) -> Mesh:
    """A window that faces +Y. One in four is dark."""
    glass = oblong(width, height).moved(y=0.1).painted(_GLASS[number % 4], GLOWING)
    if not near:
        return glass
    bars = (oblong(0.1, height) + oblong(width, 0.1).moved(z=0.12 * height)).moved(y=0.14).painted("#5A3A40")
    return glass + bars + oblong(width + 0.4, height + 0.4).moved(y=0.05).painted(DRESSED, MOONLIT)


def glazed(half_width: float, half_depth: float, heights: ArrayLike, near: bool) -> Mesh:
    """Rows of windows round all four walls."""
    walls = [
        (turn, *((half_depth, half_width) if turn % 180 else (half_width, half_depth))) for turn in range(0, 360, 90)
    ]
    return join(
        pane(1.05, 1.55, int(3 * column + 1.7 * z + turn / 90), near).moved(x, out, z).turned(z=turn)
        for turn, half, out in walls
        for z in np.asarray(heights, dtype=float)
        for column, x in enumerate(np.linspace(-half, half, round(half / 1.4) * 2 + 1)[1::2])
    )


def dormer(number: int, colour: str, near: bool) -> Mesh:
    """Its window stands on the origin, and it runs back into a roof."""
    if not near:
        return pane(1.0, 1.2, number, near=False).moved(z=0.9)
    gable = np.array([(-0.85, 0), (0.85, 0), (0.85, 1.6), (0, 2.3), (-0.85, 1.6)])
    cheeks = loft([np.insert(gable, 1, y, axis=1) for y in (0, -2.6)], caps=False).flat() + panel(gable)
    quilt = np.array([(-1.2, 1.35), (0, 2.3), (1.2, 1.35), (1.15, 1.7), (0, 2.75), (-1.15, 1.7)])
    cap = loft([np.insert(quilt, 1, y, axis=1) for y in (0.35, -2.6)]).painted("#FFFFFF", FROST)
    return cheeks.painted(colour, MOONLIT) + cap + pane(0.95, 1.15, number).moved(z=0.9)
