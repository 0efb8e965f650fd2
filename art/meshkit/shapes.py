"""Surfaces made by skinning a row of outlines. All come out white, smooth and facing outward."""

import numpy as np
from numpy.typing import ArrayLike

from art.meshkit.curves import oval
from art.meshkit.mesh import Array, Mesh, unit


def loft(rings: ArrayLike, *, caps: bool = True, closed: bool = True) -> Mesh:
    """Skin (rings, sides, 3) points. With `closed` off the rings are open curves and the result is a sheet."""
    grid = np.asarray(rings, dtype=float)
    count, sides = grid.shape[:2]
    index = np.arange(count * sides).reshape(count, sides)
    if closed:
        index = np.column_stack([index, index[:, 0]])
    a, b, c, d = index[:-1, :-1], index[:-1, 1:], index[1:, 1:], index[1:, :-1]
    faces = np.stack([a, b, c, a, c, d], -1).reshape(-1, 3)
    points = grid.reshape(-1, 3)
    if not closed:
        return Mesh.from_faces(points, faces)
    points = np.concatenate([points, [grid[0].mean(axis=0), grid[-1].mean(axis=0)]])
    first = np.column_stack([np.full(sides, count * sides), index[0, 1:], index[0, :-1]])
    last = np.column_stack([np.full(sides, count * sides + 1), index[-1, :-1], index[-1, 1:]])
    solid = np.concatenate([faces, first, last])
    faces = solid if caps else faces
    return Mesh.from_faces(points, faces if np.linalg.det(points[solid]).sum() >= 0 else faces[:, ::-1])


def lathe(profile: ArrayLike, sides: int = 12, *, squareness: float = 2.0, caps: bool = True) -> Mesh:
    """Spin (radius, z) rows round the Z axis."""
    outline = oval(sides, squareness=squareness)
    rows = np.asarray(profile, dtype=float)
    return loft([np.column_stack([outline * radius, np.full(sides, z)]) for radius, z in rows], caps=caps)


def ball(radius: ArrayLike, sides: int = 10, *, squareness: float = 2.0) -> Mesh:
    """A ball at the origin, with one radius or one for each axis."""
    profile = _half_circle(max(3, round(sides * 0.6))) ** [2 / squareness, 1]
    profile[:, 1] = np.sign(profile[:, 1]) * np.abs(profile[:, 1]) ** (2 / squareness)
    return lathe(profile, sides, squareness=squareness).scaled(*np.broadcast_to(np.asarray(radius, dtype=float), 3))


def sweep(
    path: ArrayLike,
    radius: ArrayLike,
    sides: int = 8,
    *,
    section: Array | None = None,
    across: ArrayLike = (1, 0, 0),
    ends: str = "round",
) -> Mesh:
    """Carry a circle, or a (sides, 2) `section`, along a path.

    `radius` is one number or one for each point, and scales the section, whose first axis starts out
    nearest to `across`. `ends` is "round", "flat" or "open".
    """
    centres = np.asarray(path, dtype=float)
    radii = np.broadcast_to(np.asarray(radius, dtype=float), len(centres))
    outline = oval(sides) if section is None else section
    tangents = unit(np.gradient(centres, axis=0))
    if np.allclose(centres[0], centres[-1]):
        tangents[0] = tangents[-1] = unit(centres[1] - centres[-2])
    side = np.asarray(across, dtype=float)
    if abs(unit(side) @ tangents[0]) > 0.99:
        side = np.roll(side, 1)
    rings = []
    for centre, size, tangent in zip(centres, radii, tangents, strict=True):
        side = unit(side - tangent * (side @ tangent))
        rings.append(centre + size * outline @ np.array([side, np.cross(side, tangent)]))
    if ends == "round":
        depth = np.abs(outline).max(axis=0).min()
        dome = [(0.0, 1.0)] if len(outline) < 8 else [(0.7, 0.7), (0.0, 1.0)]
        start, end = (
            [centres[i] + (rings[i] - centres[i]) * w + way * tangents[i] * radii[i] * depth * h for w, h in dome]
            for i, way in ((0, -1), (-1, 1))
        )
        rings = [*start[::-1], *rings, *end]
    return loft(rings, caps=ends != "open")


def rounded_box(size: ArrayLike, bevel: float, steps: int = 1) -> Mesh:
    """A box centred on the origin, its edges rounded off in `steps` facets. The faces shade flat."""
    core = np.asarray(size, dtype=float) / 2 - bevel
    arc = np.linspace(0, np.pi / 2, steps + 1)
    around = np.concatenate([arc + quarter * np.pi / 2 for quarter in range(4)])
    quadrants = np.repeat([(1, 1), (-1, 1), (-1, -1), (1, -1)], steps + 1, axis=0)
    rings = []
    for level, tilts in ((-1, arc - np.pi / 2), (1, arc)):
        for tilt in tilts:
            flat = quadrants * core[:2] + bevel * np.cos(tilt) * np.column_stack([np.cos(around), np.sin(around)])
            rings.append(np.column_stack([flat, np.full(len(flat), level * core[2] + bevel * np.sin(tilt))]))
    box = loft(rings)
    box.normals[:] = unit(box.points - np.clip(box.points, -core, core))
    return box


def slab(outline: ArrayLike, thickness: float, bevel: float = 0.0) -> Mesh:
    """Thicken an XY outline along Z, with a bevelled edge. All of the outline must be in sight of its middle."""
    edge = np.asarray(outline, dtype=float)
    inset = edge - unit(edge - edge.mean(axis=0)) * bevel
    half = thickness / 2
    levels = [(inset, -half), (edge, min(0.0, bevel - half)), (edge, max(0.0, half - bevel)), (inset, half)]
    return loft([np.column_stack([ring, np.full(len(ring), z)]) for ring, z in levels]).smoothed(crease=40)


def _half_circle(steps: int) -> Array:
    angles = np.linspace(0, np.pi, steps + 1)
    return np.column_stack([np.sin(angles).round(12), -np.cos(angles)])
