"""The avalanche: lamps where it starts, and the wall of snow that a pane shows on its own rider's tail."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import product

import numpy as np
from panda3d.core import (
    BitMask32,
    GeomNode,
    NodePath,
    OmniBoundingVolume,
    PandaNode,
    PTA_LVecBase4f,
    UnalignedLVecBase4f,
)

from game.mesh import mesh_geom
from game.sim import TICK, RiderView, Snapshot
from game.sim.rider import AVALANCHE_RANGE
from game.track.ground import grid_triangles
from game.track.hazards import Hazard
from game.track.way import Way
from game.view.hazards.site import Site, Sprites, blink, lamp
from game.view.shaders import load_shader

_SPINE = np.arange(-24.0, 19.0, 6.0).tolist()  # metres from the front, as shaders/avalanche.vert has them
_BILLOWS, _BLOCKS, _AROUND = 140, 14, 20
_LOPSIDED = (0.14, -0.12, -0.2)  # so that a block is no cube
_GOLDEN = 0.618034
_FULL_GROWN = 18.0  # metres that it has come in


class AvalancheLamps(Site):
    @staticmethod
    def models(hazard: Hazard) -> tuple[str, ...]:
        return ("beacon",)

    def __init__(self, way: Way, hazard: Hazard, detail_limits: Sequence[float]) -> None:
        super().__init__(way, hazard, detail_limits)
        self.middle, self.reach = self.spot(hazard.start, 0.0), hazard.rail
        posts = [(hazard.start, side * (hazard.rail + 0.9)) for side in (-1, 1)]
        self._lamps = [self.spot(*post, 2.3) for post in posts]
        self.fix([("beacon", self.standing(*post)) for post in posts])

    def pose(self, seconds: float, sprites: Sprites, calm: bool) -> None:
        for turn, place in enumerate(self._lamps):
            if blink(seconds, calm, turn):
                sprites.lights.extend(lamp(place, 0.4))


class SnowWall:
    """Only the camera with this mask sees it. It is dithered and drawn first, so what it covers is never shaded."""

    def __init__(self, parent: NodePath[PandaNode], mask: BitMask32) -> None:
        self.node = parent.attach_new_node("snow wall")
        self._mask = mask
        self._spine, self._surge = PTA_LVecBase4f.empty_array(len(_SPINE)), PTA_LVecBase4f.empty_array(1)
        self.node.attach_new_node(_lumps())
        self.node.set_shader(load_shader("avalanche"))
        self.node.set_shader_inputs(spine=self._spine, surge=self._surge)
        self.node.set_bin("opaque", 0)
        self.node.hide(BitMask32.all_on())

    def draw(self, race: Snapshot, rider: RiderView, seconds: float, alpha: float) -> None:
        if not rider.avalanche:
            self.node.hide(self._mask)
            return
        self.node.show(self._mask)
        way = race.track.way(rider.way)
        row = way.row(rider.distance)
        unridden = (rider.vx * row.forward_x + rider.vy * row.forward_y) * (1 - alpha) * TICK
        front = rider.avalanche - AVALANCHE_RANGE - unridden
        for number, metres in enumerate(_SPINE):
            at = rider.distance + (front + metres) / row.scale
            self._spine[number] = UnalignedLVecBase4f(*way.point(at, 0.0)[:2], way.level(at), way.half_width(at))
        self._surge[0] = UnalignedLVecBase4f(seconds, min(rider.avalanche / _FULL_GROWN, 1.0), 0, 0)


@cache
def _lumps() -> GeomNode:
    turn = np.linspace(0, 2 * np.pi, _AROUND + 1)
    rings = [
        np.column_stack([np.cos(turn) * out, np.sin(turn) * out, turn * 0 + np.sqrt(1 - out**2)])
        for out in (1, 0.66, 0)
    ]
    dome, dome_faces = np.hstack([np.vstack(rings)] * 2), grid_triangles(3, _AROUND + 1)
    dome_faces = dome_faces[(dome_faces > 2 * _AROUND + 1).sum(axis=1) < 2]  # those at its peak that have no area
    sides = [
        (np.roll((x * way, y, way), axis), np.roll((0, 0, way), axis))
        for axis in range(3)
        for way in (-1, 1)
        for y, x in product((-1, 1), repeat=2)
    ]
    cube = np.array([(*corner * (1 + corner @ _LOPSIDED) * (1.0, 0.8, 0.7), *normal) for corner, normal in sides])
    cube_faces = (grid_triangles(2, 2) + 4 * np.arange(6)[:, None, None]).reshape(-1, 3)
    random, vertices, faces, first = np.random.default_rng(4), [], [], 0
    for kind, (count, shape, triangles) in enumerate(((_BILLOWS, dome, dome_faces), (_BLOCKS, cube, cube_faces))):
        for number in range(count):
            lump = 1 - 2 * ((number + 0.5) / count) ** 0.9, number * _GOLDEN % 1, random.random(), kind
            vertices.append(np.column_stack([shape, np.tile(lump, (len(shape), 1))]))
            faces.append(triangles + first)
            first += len(shape)
    geom = mesh_geom(np.vstack(vertices), np.vstack(faces), vertex=3, facet=3, lump=4)
    geom.set_bounds(OmniBoundingVolume())
    node = GeomNode("avalanche")
    node.add_geom(geom)
    return node
