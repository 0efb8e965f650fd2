"""Colours and small shapes that the scenery shares."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from art.meshkit import Array, Colour, Finish, Mesh, Part, ball, lathe, loft, slab

Model = dict[str, Mesh | Part]
Makers = dict[str, Callable[[], Model]]

SNOW = "#FFFFFF"
WOOD, DARK_WOOD = "#A9724A", "#68432F"
RED, GREEN, GOLD = "#DC3438", "#2C7F58", "#FFCB45"
BULBS = ("#FF5A4F", "#FFD45A", "#5CE88A", "#62B8FF", "#FF8FE0")
LAMPLIGHT = "#FFD27A"

GLOWING = Finish("glowing", glow=1.0)
TINTED = Finish("tinted")  # the game multiplies this by a colour for each copy


def lamp(mesh: Mesh, colour: Colour) -> Part:
    """For a part named `lamp-...`, which the game gives a halo and a pool of light."""
    x, y, z = (mesh.points.min(axis=(0, 1)) + mesh.points.max(axis=(0, 1))) / 2
    return Part(mesh.painted(colour, GLOWING), (x, y, z))


def bulb(radius: float) -> Mesh:
    return lathe([(0, -1.3 * radius), (radius, 0), (0, 1.1 * radius)], 5)


def star(radius: float) -> Mesh:
    """Upright, facing along Y."""
    angles = np.arange(10) * np.pi / 5 + np.pi / 2
    reach = np.where(np.arange(10) % 2, 0.48, 1.0) * radius
    outline = np.column_stack([reach * np.cos(angles), 0 * angles, reach * np.sin(angles)])
    depth = np.array([0, 0.3 * radius, 0])
    return loft([0 * outline - depth, outline, 0 * outline + depth]).flat()


def ring(radii: ArrayLike, heights: ArrayLike, sides: int, turn: float = 0.0) -> Array:
    angles = (np.arange(sides) + turn) * 2 * np.pi / sides
    return np.column_stack(np.broadcast_arrays(np.cos(angles) * radii, np.sin(angles) * radii, np.asarray(heights)))


def panel(outline: ArrayLike) -> Mesh:
    """A flat shape in the XZ plane, facing +Y. The outline is anticlockwise with X to the right and Z up."""
    points = np.insert(np.asarray(outline, dtype=float), 1, 0.0, axis=1)
    return Mesh.from_faces(points, [(0, index + 1, index) for index in range(1, len(points) - 1)])


def oblong(width: float, height: float) -> Mesh:
    return panel(np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * [width / 2, height / 2])


def plaque(outline: ArrayLike, thickness: float) -> Mesh:
    """Like a panel, but solid."""
    return slab(outline, thickness).turned(x=90)


def lump(radii: ArrayLike, seed: int, sides: int = 8, roughness: float = 0.14) -> Mesh:
    waves = np.random.default_rng(seed).normal(size=(3, 3)) * 2.6
    shape = ball(1.0, sides).warped(lambda p: p * (1 + roughness * np.sin(p @ waves + seed).sum(axis=1))[:, None])
    return shape.scaled(*np.asarray(radii, dtype=float))
