"""Triangle meshes as arrays, and their way into Panda3D in chunks that can be culled."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray
from panda3d.core import (
    BoundingBox,
    GeomNode,
    LODNode,
    NodePath,
    Point3,
)

from game.mesh import mesh_geom
from game.track.ground import grid_triangles
from game.view.world.noise import Floats

Indices = NDArray[np.integer]

CHUNK = 64.0


@dataclass(frozen=True)
class Mesh:
    """Each vertex has a point and four more numbers, `detail`, whose meaning is up to the shader."""

    points: Floats
    detail: Floats
    faces: Indices

    def only(self, faces: Indices) -> "Mesh":
        used, renumbered = np.unique(faces, return_inverse=True)
        return Mesh(self.points[used], self.detail[used], renumbered.reshape(-1, 3))


def merge(meshes: Sequence[Mesh]) -> Mesh:
    starts = np.cumsum([0, *(len(mesh.points) for mesh in meshes[:-1])])
    return Mesh(
        np.concatenate([mesh.points for mesh in meshes]),
        np.concatenate([mesh.detail for mesh in meshes]),
        np.concatenate([mesh.faces + start for mesh, start in zip(meshes, starts, strict=True)]),
    )


def sheet(points: Floats, detail: Floats, where: NDArray[np.bool_] | None = None) -> Mesh:
    """Skin (rows, columns, 3) points, or only from those `where` says.

    It faces up when rows run forward and columns run to the right.
    """
    rows, columns = points.shape[:2]
    faces = grid_triangles(rows, columns)
    if where is not None:
        faces = faces[np.repeat(where[:-1, :-1].ravel(), 2)]
    return Mesh(points.reshape(-1, 3), np.broadcast_to(detail, (rows, columns, 4)).reshape(-1, 4), faces)


def sheet_normals(points: Floats) -> Floats:
    normals = np.cross(np.gradient(points, axis=1), np.gradient(points, axis=0))
    return np.asarray(normals / np.maximum(np.linalg.norm(normals, axis=-1, keepdims=True), 1e-9))


def stacked(*columns: Floats | float) -> Floats:
    """Arrays and numbers, broadcast together and laid side by side along a new last axis."""
    return np.stack(np.broadcast_arrays(*columns), axis=-1)


def group_by_chunk(places: Floats, size: float = CHUNK) -> Iterator[tuple[tuple[int, int], Indices]]:
    """Each square of the map that holds any of the places, with their indices."""
    cells = np.floor(places[:, :2] / size).astype(np.int64)
    order = np.lexsort((cells[:, 0], cells[:, 1]))
    for members in np.split(order, np.flatnonzero(np.diff(cells[order], axis=0).any(axis=1)) + 1):
        if len(members):
            yield (int(cells[members[0], 0]), int(cells[members[0], 1])), members


def chunks_of(mesh: Mesh, size: float = CHUNK) -> Iterator[tuple[tuple[int, int], Mesh]]:
    for cell, members in group_by_chunk(mesh.points[mesh.faces[:, 0]], size):
        yield cell, mesh.only(mesh.faces[members])


def geom_node(name: str, mesh: Mesh) -> GeomNode:
    rows = np.concatenate([mesh.points, mesh.detail], axis=1, dtype=np.float32)
    node = GeomNode(name)
    node.add_geom(mesh_geom(rows, mesh.faces, vertex=3, detail=4))
    return node


def attach_chunk(parent: NodePath, name: str, mesh: Mesh, reach: float, slack: ArrayLike = 0.3) -> NodePath:
    """Drawn while its middle is within reach of the camera. `slack` is how far its shader may move a vertex."""
    low, high = Point3(*(mesh.points.min(axis=0) - slack)), Point3(*(mesh.points.max(axis=0) + slack))
    chunk = LODNode(name)
    chunk.set_center((low + high) / 2)
    chunk.add_switch(reach, 0)
    shape = geom_node(name, mesh)
    shape.set_bounds(BoundingBox(low, high))
    shape.set_bounds_type(BoundingBox.BT_box)
    shape.set_final(True)
    chunk.add_child(shape)
    return parent.attach_new_node(chunk)
