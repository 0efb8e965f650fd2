"""Lines and dots that stand in the scene but keep their size on screen. Any number of them is one draw call."""

from enum import IntEnum

import numpy as np
from numpy.typing import ArrayLike, NDArray
from panda3d.core import GeomNode, NodePath, OmniBoundingVolume, TransparencyAttrib

from game.mesh import mesh_geom
from game.track.line import Floats
from game.track.way import Branch, Way
from game.view.shaders import load_shader

_QUAD = np.array([0, 1, 3, 0, 3, 2])
_CORNERS = np.array([(-1, -1), (1, -1), (-1, 1), (1, 1)])


class Style(IntEnum):
    """As shaders/editor_mark.frag draws them. All but the first have a dark edge, so that they show on snow."""

    PLAIN = 0
    SOLID = 1
    DASHED = 2
    DOTTED = 3
    DISC = 4
    SQUARE = 5
    DIAMOND = 6
    TRIANGLE = 7
    RING = 8


class Marks:
    """Later marks draw over earlier ones. Sizes are in layout units."""

    def __init__(self) -> None:
        self._vertices: list[Floats] = []
        self._triangles: list[NDArray[np.int64]] = []
        self._count = 0

    def line(self, points: ArrayLike, colour: ArrayLike, width: float, style: Style = Style.SOLID) -> None:
        self.lines(np.asarray(points)[None], colour, width, style)

    def lines(self, points: ArrayLike, colour: ArrayLike, width: float, style: Style = Style.SOLID) -> None:
        """`points` has the shape (lines, points, 3). There may be a colour for each point."""
        places = np.asarray(points, dtype=np.float32)
        lines, length = places.shape[:2]
        if not lines or length < 2:
            return
        steps = np.diff(places, axis=1)
        rows = np.zeros((lines, length, 2, 14), np.float32)
        rows[..., :3] = places[:, :, None]
        rows[:, 1:, :, 3:6] = steps[:, :, None]
        rows[:, :-1, :, 3:6] += steps[:, :, None]
        rows[..., 6:10] = np.asarray(colour)[..., None, :]
        rows[..., 10] = (-1, 1)
        rows[:, 1:, :, 11] = np.cumsum(np.sqrt((steps * steps).sum(axis=2)), axis=1)[..., None]
        rows[..., 12:] = width / 2, style
        self._add(rows, 2 * (np.arange(lines)[:, None] * length + np.arange(length - 1)))

    def dots(self, points: ArrayLike, colour: ArrayLike, radius: float, style: Style = Style.DISC) -> None:
        places = np.reshape(points, (-1, 1, 3))
        if not len(places):
            return
        rows = np.zeros((len(places), 4, 14), np.float32)
        rows[..., :3] = places
        rows[..., 6:10] = np.asarray(colour)[..., None, :]
        rows[..., 10:12] = _CORNERS
        rows[..., 12:] = radius, style
        self._add(rows, 4 * np.arange(len(places)))

    def extend(self, other: "Marks") -> None:
        self._vertices += other._vertices
        self._triangles += [triangles + self._count for triangles in other._triangles]
        self._count += other._count

    def show_in(self, layer: "NodePath[GeomNode]") -> None:
        """In place of whatever a layer from `mark_layer` showed."""
        layer.node().remove_all_geoms()
        if not self._vertices:
            return
        geom = mesh_geom(
            np.concatenate(self._vertices), np.concatenate(self._triangles), vertex=3, toward=3, tint=4, form=4
        )
        geom.set_bounds(OmniBoundingVolume())
        layer.node().add_geom(geom)

    def _add(self, rows: Floats, quads: NDArray[np.int64]) -> None:
        self._vertices.append(rows.reshape(-1, 14))
        self._triangles.append((quads.reshape(-1, 1) + _QUAD + self._count).ravel())
        self._count += len(self._vertices[-1])


def mark_layer(parent: NodePath, order: int, *, under: bool = False) -> "NodePath[GeomNode]":
    """Marks show through everything, or else lie under everything."""
    layer = parent.attach_new_node(GeomNode("marks"))
    layer.set_shader(load_shader("editor_mark"))
    layer.set_transparency(TransparencyAttrib.M_alpha)
    layer.set_two_sided(True)
    layer.set_depth_test(False)
    layer.set_depth_write(False)
    layer.set_bin("background" if under else "fixed", 100 + order)
    return layer


def ground_points(way: Way, distances: ArrayLike, offsets: ArrayLike) -> Floats:
    """`Way.point` for many places at once."""
    along, across = np.broadcast_arrays(np.asarray(distances, dtype=float), np.asarray(offsets, dtype=float))
    along = along % way.length if way.closed else along
    points = _on_own_rows(way, along, across)
    if isinstance(way, Branch):
        spanned = np.asarray((along >= way.leaves) & (along <= way.joins))
        return np.where(spanned[..., None], points, _on_own_rows(way.main, along, across))
    return points


def _on_own_rows(way: Way, along: Floats, across: Floats) -> Floats:
    line, ground = way.line, way.ground.points
    rows = np.clip((along - line.distances[0]) / line.step, 0, len(ground) - 1.000001)
    row = rows.astype(np.intp)
    columns = (across / line.half_widths[row] + 1) * (ground.shape[1] - 1) / 2
    column = np.clip(columns, 0, ground.shape[1] - 2).astype(np.intp)
    on, right = (rows - row)[..., None], (columns - column)[..., None]
    near = ground[row, column] * (1 - right) + ground[row, column + 1] * right
    far = ground[row + 1, column] * (1 - right) + ground[row + 1, column + 1] * right
    return np.asarray(near + (far - near) * on)
