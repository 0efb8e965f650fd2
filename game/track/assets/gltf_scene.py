"""Where each object of a glTF file stands, and its triangles."""

import struct
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from game.track.assets import limits
from game.track.assets.gltf_file import GltfFile, too_many_triangles
from game.track.assets.gltf_schema import FAN, STRIP, TRIANGLES, Document, Node, Primitive

Floats = NDArray[np.float32]
Matrix = NDArray[np.float64]

DAMAGE = ValueError, LookupError, TypeError, OSError, RecursionError, struct.error  # what a damaged file raises
SURFACES = TRIANGLES, STRIP, FAN


def placed_nodes(document: Document, axes: Matrix) -> Iterator[tuple[Node, Matrix]]:
    """Parents come before their children. `axes` turns glTF's into the game's."""
    waiting = [(index, axes) for index in document.scenes[document.scene].nodes]
    for index, parent in waiting:
        node = document.nodes[index]
        if len(waiting) + len(node.children) > limits.PROP_OBJECTS:  # which also ends a node that holds itself
            raise too_many_triangles()
        matrix = parent if node.is_at_its_parent else parent @ _matrix(node)
        waiting += [(child, matrix) for child in node.children]
        yield node, matrix if node.skin is None else axes


def _matrix(node: Node) -> Matrix:
    if node.matrix is not None:
        return np.reshape(node.matrix, (4, 4)).T
    x, y, z, w = node.rotation
    cross, matrix = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]]), np.eye(4)
    matrix[:3, :3] = (np.eye(3) + 2 * w * cross + 2 * cross @ cross) * node.scale
    matrix[:3, 3] = node.translation
    return matrix


def faces_of(file: GltfFile, primitive: Primitive, count: int) -> NDArray[np.uint32]:
    """`count` is the number of its vertices."""
    order = (np.arange(count) if primitive.indices is None else file.array(primitive.indices).ravel()).astype(np.uint32)
    if order.max(initial=0) >= count:
        raise ValueError
    if primitive.mode == TRIANGLES:
        return order.reshape(-1, 3)
    first = np.arange(len(order) - 2)
    if primitive.mode == FAN:
        return order[np.column_stack([0 * first, first + 1, first + 2])]
    return order[np.column_stack([first, first + 1 + first % 2, first + 2 - first % 2])]


def flat_normals(corners: Floats) -> Floats:
    """For triangles that share no vertices."""
    return np.repeat(np.cross(corners[1::3] - corners[::3], corners[2::3] - corners[::3]), 3, axis=0)


def srgb(linear: NDArray[np.floating]) -> Floats:
    return np.where(linear <= 0.0031308, linear * 12.92, 1.055 * linear ** (1 / 2.4) - 0.055).astype(np.float32)
