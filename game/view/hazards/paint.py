"""What a hazard lays on the snow: a belt, a drum's skin, thin ice, or markings that show where it will strike."""

from __future__ import annotations

import math
from enum import IntEnum

import numpy as np
from panda3d.core import GeomNode, NodePath, PandaNode, PTA_LVecBase4f, TransparencyAttrib, UnalignedLVecBase4f

from game.mesh import mesh_geom
from game.track.ground import grid_triangles
from game.track.way import Way
from game.view.actors.toys import DRAW_ORDER
from game.view.shaders import load_shader

_LIFT = 0.03
ARROW_SPACING = 3.0  # as shaders/hazard_paint.frag has it


class Pattern(IntEnum):
    """As shaders/hazard_paint.frag draws them, but for the last two, which have shaders of their own."""

    BELT = 0
    LANE = 1
    KEEP_CLEAR = 2
    DRUM_SKIN = 3
    THIN_ICE = 4


_OWN_SHADERS = {Pattern.DRUM_SKIN: "drum_skin", Pattern.THIN_ICE: "thin_ice"}


class Paint:
    """Between two distances and two offsets. Its arrows point along the track, or else `across` it to the right."""

    def __init__(
        self,
        parent: NodePath[PandaNode],
        way: Way,
        pattern: Pattern,
        distances: tuple[float, float],
        offsets: tuple[float, float],
        across: bool,
    ) -> None:
        self._across = across
        shape = GeomNode("hazard paint")
        vertices = _grid(way, distances, offsets, across, pattern)
        shape.add_geom(mesh_geom(vertices, grid_triangles(*vertices.shape[:2]), vertex=3, place=4))
        self.node = parent.attach_new_node(shape)
        self.node.set_shader(load_shader("hazard_paint", _OWN_SHADERS.get(pattern), preset=pattern.name))
        self.node.set_transparency(TransparencyAttrib.M_alpha)
        self.node.set_depth_write(False)
        self.node.set_bin("fixed", DRAW_ORDER - 4)
        self._state = PTA_LVecBase4f.empty_array(2)
        self.node.set_shader_input("painting", self._state)

    def show(self, alarm: float, heading: float = 0.0, travelled: float = 0.0, swell: float = 0.0) -> None:
        """`heading` is 1 or -1 for its arrows' way, `alarm` lights it up, and `swell` lifts its middle."""
        self._state[0] = UnalignedLVecBase4f(alarm, heading, travelled % ARROW_SPACING, 0)
        self._state[1] = UnalignedLVecBase4f(self._across, swell, 0, 0)


def _grid(
    way: Way, distances: tuple[float, float], offsets: tuple[float, float], across: bool, pattern: Pattern
) -> np.ndarray:
    """Each vertex's place; then the metres aside from the middle and along the arrows, and half the size each way."""
    rows = []
    for distance in np.linspace(*distances, math.ceil(distances[1] - distances[0]) + 1).tolist():
        rail = math.inf if pattern == Pattern.DRUM_SKIN else way.half_width(distance)
        left, right = (min(max(offset, -rail), rail) for offset in offsets)
        columns = np.linspace(left, right, math.ceil(offsets[1] - offsets[0]) + 2).tolist()
        if pattern in _OWN_SHADERS:  # its picture is cut off by a rail, and not fitted within it
            left, right = offsets
        middle, half = (left + right) / 2, (right - left) / 2
        rows.append([(*way.point(distance, at)[:2], way.deck(distance, at), at - middle, 0, half, 0) for at in columns])
    grid = np.array(rows)
    grid[..., 2] += _LIFT
    steps = np.diff(grid[:, grid.shape[1] // 2, :2], axis=0)
    run = np.concatenate([[0.0], np.cumsum(np.hypot(*steps.T))])
    grid[..., 4], grid[..., 6] = run[:, None] - run[-1] / 2, run[-1] / 2
    return grid[..., [0, 1, 2, 4, 3, 6, 5]] if across else grid
