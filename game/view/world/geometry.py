"""Triangle meshes as arrays, and their way into Panda3D."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from panda3d.core import GeomNode

from game.mesh import mesh_geom
from game.track.ground import grid_triangles
from game.view.world.noise import Floats

Indices = NDArray[np.integer]
Flags = NDArray[np.bool_]

Cell = tuple[int, int]

TILE = 96.0  # metres; the world is built, drawn and dropped a square at a time


@dataclass(frozen=True)
class Mesh:
    """Each vertex has a point and four more numbers, `detail`, whose meaning is up to the shader."""

    points: Floats
    detail: Floats
    faces: Indices

    def only(self, faces: Indices) -> "Mesh":
        used, renumbered = np.unique(faces, return_inverse=True)
        return Mesh(self.points[used], self.detail[used], renumbered.reshape(-1, 3))

    def compact(self) -> "Mesh":
        """In half the room, and as exact as it will be drawn."""
        points, detail = (np.asarray(array, np.float32) for array in (self.points, self.detail))
        return Mesh(points, detail, np.asarray(self.faces, np.int32))


def merge(meshes: Sequence[Mesh]) -> Mesh:
    starts = np.cumsum([0, *(len(mesh.points) for mesh in meshes[:-1])]).tolist()
    return Mesh(
        np.concatenate([mesh.points for mesh in meshes]),
        np.concatenate([mesh.detail for mesh in meshes]),
        np.concatenate([mesh.faces + start for mesh, start in zip(meshes, starts, strict=True)]),
    )


def sheet(points: Floats, detail: Floats) -> Mesh:
    """Skin (rows, columns, 3) points. It faces up when rows run forward and columns run to the right."""
    rows, columns = points.shape[:2]
    detail = np.broadcast_to(detail, (rows, columns, 4))
    return Mesh(points.reshape(-1, 3), detail.reshape(-1, 4), grid_triangles(rows, columns))


def sheet_normals(points: Floats) -> Floats:
    return unit(np.cross(np.gradient(points, axis=1), np.gradient(points, axis=0)))


def unit(vectors: Floats) -> Floats:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9))


def spread(marked: Flags, rows: int) -> Flags:
    """Whichever are marked, or within so many rows of one that is."""
    return np.asarray(np.convolve(marked, np.ones(2 * rows + 1))[rows : rows + len(marked)] > 0)


def runs_of(marked: Flags) -> list[Indices]:
    """The indices of each unbroken run."""
    rows = np.flatnonzero(marked)
    return [run for run in np.split(rows, np.flatnonzero(np.diff(rows) > 1) + 1) if len(run)]


def stacked(*columns: Floats | float) -> Floats:
    """Arrays and numbers, broadcast together and laid side by side along a new last axis."""
    table = np.empty((*np.broadcast(*columns).shape, len(columns)), np.result_type(*map(np.asarray, columns)))
    for place, column in enumerate(columns):
        table[..., place] = column
    return table


def group_by_square(places: Floats, size: float = TILE) -> dict[Cell, Indices]:
    """Each square of the map that holds any of the places, with their indices."""
    cells = np.floor(places[:, :2] / size).astype(np.int64)
    order = np.lexsort((cells[:, 0], cells[:, 1]))
    groups = np.split(order, np.flatnonzero(np.diff(cells[order], axis=0).any(axis=1)) + 1)
    return {(int(cells[each[0], 0]), int(cells[each[0], 1])): each for each in groups if len(each)}


def clipped(mesh: Mesh, values: Floats) -> Mesh:
    """The part where a value, given for each vertex, is over zero."""
    inside = values[mesh.faces] > 0
    counts, table = inside.sum(axis=1), np.hstack([mesh.points, mesh.detail])
    pieces = [mesh.only(mesh.faces[counts == 3])]
    for count, triangles in ((1, [[0, 3, 4]]), (2, [[3, 1, 2], [3, 2, 4]])):
        # Each is turned to start at the corner that is alone on its side.
        first = (inside[counts == count] == (count == 1)).argmax(axis=1)
        faces = np.take_along_axis(mesh.faces[counts == count], (first[:, None] + np.arange(3)) % 3, axis=1)
        corners, at = table[faces], values[faces][..., None]
        cuts = corners[:, :1] + (corners[:, 1:] - corners[:, :1]) * at[:, :1] / (at[:, :1] - at[:, 1:])
        vertices = np.concatenate([corners, cuts], axis=1).reshape(-1, 7)
        renumbered = np.array(triangles) + 5 * np.arange(len(faces))[:, None, None]
        pieces.append(Mesh(vertices[:, :3], vertices[:, 3:], renumbered.reshape(-1, 3)))
    return merge(pieces)


def apart(x: Floats, y: Floats, radii: Floats) -> Flags:
    """Each circle that is clear of those kept before it."""
    size, kept = 2 * float(radii.max(initial=1)), []
    squares: dict[Cell, list[tuple[float, float, float]]] = {}
    for east, north, radius in zip(x.tolist(), y.tolist(), radii.tolist(), strict=True):
        column, row = int(east // size), int(north // size)
        others = (one for a in (-1, 0, 1) for b in (-1, 0, 1) for one in squares.get((column + a, row + b), ()))
        kept.append(all((east - a) ** 2 + (north - b) ** 2 > (radius + its) ** 2 for a, b, its in others))
        if kept[-1]:
            squares.setdefault((column, row), []).append((east, north, radius))
    return np.array(kept, bool)


class Tiled:
    """A mesh that may run the length of the track, ready to be cut up."""

    def __init__(self, mesh: Mesh, size: float = TILE) -> None:
        self._mesh = mesh = mesh.compact()
        first, second, third = (mesh.points[corner, :2] for corner in mesh.faces.T)
        self.faces = group_by_square((first + second + third) / 3, size)

    def within(self, cell: Cell) -> list[Mesh]:
        """One mesh or none."""
        return [self._mesh.only(self._mesh.faces[self.faces[cell]])] if cell in self.faces else []


def geom_node(name: str, mesh: Mesh) -> GeomNode:
    node = GeomNode(name)
    node.add_geom(mesh_geom(np.hstack([mesh.points, mesh.detail]), mesh.faces, vertex=3, detail=4))
    return node
