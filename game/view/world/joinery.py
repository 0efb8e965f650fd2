"""Flat-faced shapes, lit once for all like the scenery: panels, beams and bulbs."""

import numpy as np
from numpy.typing import ArrayLike

from game.view.themes import Theme, colour
from game.view.world.geometry import Mesh, stacked, unit
from game.view.world.models import light_colours
from game.view.world.noise import Floats

SNOW = np.ones(3)
TIMBERS = np.array([colour("#C8844A"), colour("#A96A3A")])
STRIPES = np.array([colour("#E0343A"), colour("#FFFFFF")])
STONES = np.array([colour(code) for code in ("#E3B48C", "#D19C82", "#EFC79B", "#C4958C", "#DEA97C")])
UP = np.array([0.0, 0.0, 1.0])
_BULBS = np.array([colour(code) for code in ("#FF5A4F", "#FFD45A", "#5CE88A", "#62B8FF", "#FFE9B0")])
_FULL_GLOW = 0.5
_OWN_LIGHT = 0.3  # as on the rails, so that what bounds the track keeps its colour in shade and by night


def panels(points: Floats, colours: ArrayLike, theme: Theme | None, light: ArrayLike = 1.0) -> Mesh:
    """Skin (..., rows, columns, 3) points as `sheet` does, with one colour for each square.

    They are lit by the `theme`'s sun, if there is one, and by a `light` that is given for each point.
    """

    def corners(grid: Floats) -> Floats:
        return np.stack(
            [grid[..., :-1, :-1, :], grid[..., :-1, 1:, :], grid[..., 1:, 1:, :], grid[..., 1:, :-1, :]], -2
        )

    quads = corners(points)
    colours = np.asarray(colours)
    if theme is not None:
        normals = unit(np.cross(quads[..., 2, :] - quads[..., 0, :], quads[..., 3, :] - quads[..., 1, :]))
        colours = _OWN_LIGHT * colours + (1 - _OWN_LIGHT) * light_colours(colours, normals, theme)
    lit = (colours[..., None, :] * corners(np.broadcast_to(light, points.shape))).reshape(-1, 3)
    faces = np.array([[0, 1, 2], [0, 2, 3]]) + np.arange(0, len(lit), 4)[:, None, None]
    return Mesh(quads.reshape(-1, 3), stacked(*lit.T, 0.0), faces.reshape(-1, 3))


def glowing(mesh: Mesh) -> Mesh:
    return Mesh(mesh.points, stacked(*mesh.detail[:, :3].T, _FULL_GLOW), mesh.faces)


def beams(starts: Floats, ends: Floats, thickness: float, colours: ArrayLike, theme: Theme, tips: bool = True) -> Mesh:
    """Square in section, with blunt `tips`, or open where its ends are hidden. There may be a colour for each."""
    starts, ends = starts.reshape(-1, 3), ends.reshape(-1, 3)
    along = unit(ends - starts)
    right = unit(np.cross(along, np.where(np.abs(along[:, 2:]) > 0.99, (0.6, 0.8, 0.0), UP)))
    up = np.cross(right, along)
    ring = np.stack([-right - up, up - right, right + up, right - up, -right - up], axis=1) * thickness / 2
    tip, starts, ends = along[:, None] * thickness / 3, starts[:, None], ends[:, None]
    rings = [starts - tip + 0 * ring, starts + ring, ends + ring, ends + tip + 0 * ring]
    return panels(np.stack(rings if tips else rings[1:-1], axis=1), np.reshape(colours, (-1, 1, 1, 3)), theme)


def bulbs(centres: Floats, radius: float) -> Mesh:
    """Glowing, in several colours."""
    centres = centres.reshape(-1, 3)
    shape = radius * np.array([(1, 0, 0), (0, 1, 0), (-1, 0, 0), (0, -1, 0), (0, 0, 1.3), (0, 0, -1.3)])
    sides = np.array([face for n in range(4) for face in ((n, (n + 1) % 4, 4), ((n + 1) % 4, n, 5))])
    numbers = np.arange(len(centres))
    detail = np.repeat(stacked(*_BULBS[numbers % len(_BULBS)].T, _FULL_GLOW), len(shape), axis=0)
    faces = sides + len(shape) * numbers[:, None, None]
    return Mesh((centres[:, None] + shape).reshape(-1, 3), detail, faces.reshape(-1, 3))


def icicles(roots: Floats, theme: Theme) -> Mesh:
    roots = roots.reshape(-1, 1, 1, 3)
    lengths = np.random.default_rng(len(roots)).uniform(0.5, 1.2, (len(roots), 1, 1, 1)) ** 2 + 0.3
    ring = np.array([(1, 0, 0), (-0.5, 0.87, 0), (-0.5, -0.87, 0), (1, 0, 0)]) * 0.17
    return panels(roots + lengths * np.stack([0 * ring - UP, ring + 0.2 * UP]), colour("#D4F6FF"), theme)


def masonry(rows: int, columns: int, stones: Floats = STONES) -> Floats:
    """For the squares between so many points. A stone is two rows long, and starts halfway along the one below."""
    picks = np.random.default_rng(rows).integers(len(stones), size=(rows, columns - 1))
    row, course = np.indices((rows - 1, columns - 1))
    return np.asarray(stones[picks[(row + course % 2) // 2, course]])
