"""What the walls and fences are built from."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

import numpy as np

from art.meshkit import Mesh, join, loft, rgb, sweep
from art.meshkit.mesh import unit
from art.scenery.kit import oblong
from game.view.world.edgings import EDGING_SPAN as SPAN

BURIED = -0.45


def both_sides(mesh: Mesh) -> Mesh:
    return mesh + mesh.scaled(1, -1, 1)


def block(start: float, end: float, half: float, low: float, high: float, bevel: float = 0.0) -> Mesh:
    """With no underside. Only its top and its upright edges are bevelled."""

    def outline(inset: float, z: float) -> list[tuple[float, float, float]]:
        a, b, y = start + inset, end - inset, half - inset
        corners = [(b - bevel, -y), (b, bevel - y), (b, y - bevel), (b - bevel, y)]
        corners += [(a + bevel, y), (a, y - bevel), (a, bevel - y), (a + bevel, -y)]
        return [(x, out, z) for x, out in corners[:: 1 if bevel else 2]]

    solid = loft([outline(0, low), outline(0, high - bevel), outline(bevel, high)]).smoothed(crease=50)
    return solid.kept(solid.points[..., 2].max(axis=1) > low + 1e-6)


def rod(start: Sequence[float], end: Sequence[float], radius: float, sides: int = 5) -> Mesh:
    return sweep([start, end], radius, sides, ends="open")


def quilt(half: float, top: float) -> Mesh:
    """Snow along a top. Its ends are alike, so that lengths meet whichever way they are turned."""
    section = np.array([(-1.1, -0.05), (-0.95, 0.12), (0, 0.22), (0.95, 0.12), (1.1, -0.05)])
    swells = zip(np.linspace(0, SPAN, 5), (1.0, 1.45, 0.75, 1.25, 1.0), strict=True)
    return loft([[(x, y * half, top + z * swell) for y, z in section] for x, swell in swells], closed=False).inverted()


def drifts(half: float) -> Mesh:
    """Blown against both sides."""
    swells = zip(np.linspace(0, SPAN, 5), (0.45, 1.0, 0.8, 0.3, 0.45), strict=True)
    rows = [
        [(x, half + y * swell, z * swell) for y, z in ((-0.1, 0.5), (0.25, 0.22), (0.65, -0.06))] for x, swell in swells
    ]
    heap = loft(rows, closed=False).inverted()
    heap.normals[:] = unit(np.add(heap.normals, (0, 0, 1.2)))
    return both_sides(heap)


def faced(half: float, top: float, courses: int, count: int, colours: Sequence[str], joint: float) -> Mesh:
    """Stones or bricks, lit from above, to lay on a wall."""
    random, rise, pieces = np.random.default_rng(courses), top / courses, []
    for course in range(courses):
        joints = np.unique(np.clip((np.arange(-1, count + 1) + course % 2 / 2) * SPAN / count, 0, SPAN))
        for start, end in pairwise(joints):
            stone = oblong(end - start - joint, rise - joint).moved(
                (start + end) / 2, half + 0.02, (course + 0.5) * rise
            )
            paint = rgb(str(random.choice(colours)))
            pieces.append(stone.painted(paint).blended(paint * 0.8, partial(_under, level=(course + 0.5) * rise)))
    return both_sides(join(pieces))


def _under(x: np.ndarray, y: np.ndarray, z: np.ndarray, level: float) -> np.ndarray:
    return np.asarray(z < level, float)


def far(half: float, top: float, side: str, cap: str) -> Mesh:
    shape = block(0, SPAN, half, BURIED, top)
    shape = shape.kept(np.abs(shape.normals[:, 0, 0]) < 0.9).painted(side)
    return shape.kept(shape.normals[:, 0, 2] < 0.9) + shape.kept(shape.normals[:, 0, 2] >= 0.9).painted(cap)
