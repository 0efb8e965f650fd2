"""What every hazard's look is built from: places on its way, models that stand there, and warning lamps."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from panda3d.core import (
    BoundingBox,
    GeomNode,
    Mat4,
    NodePath,
    PandaNode,
    Point3,
    TransformState,
    TransparencyAttrib,
    Vec3,
    look_at,
)

from game.mesh import mesh_geom
from game.track.hazards import Hazard, Pose
from game.track.way import Way
from game.view.actors import toys
from game.view.effects.quads import Picture, Record, Shading
from game.view.effects.sprites import Vector, facing, shadow
from game.view.shaders import load_shader

BLINKS_A_SECOND = 2.2
_FOOTING = 3.0
_LAMP_RED = (1.0, 0.12, 0.1)

GANTRY_MODELS = ("pole", "plinth", "finial")

Fixture = tuple[str, Mat4]  # a model in models/hazards/, and where it stands


class Sprites(NamedTuple):
    shadows: list[Record]
    lights: list[Record]


class Site(ABC):
    @staticmethod
    @abstractmethod
    def models(hazard: Hazard) -> tuple[str, ...]:
        """Those that it may need, to load beforehand."""

    def __init__(self, way: Way, hazard: Hazard, detail_limits: Sequence[float]) -> None:
        self.way, self.hazard, self._limits = way, hazard, detail_limits
        self.node: NodePath[PandaNode] = NodePath(hazard.kind)
        self.middle = self.spot((hazard.start + hazard.end) / 2, 0.0)
        self.reach = math.dist(self.middle, self.spot(hazard.start, hazard.rail))

    @abstractmethod
    def pose(self, seconds: float, sprites: Sprites, calm: bool) -> None: ...

    def touch(self, seconds: float) -> None:  # noqa: B027
        """A rider has just bounced on it."""

    def spot(self, distance: float, offset: float, up: float = 0.0) -> Vector:
        x, y, _ = self.way.point(distance, offset)
        return x, y, self.way.deck(distance, offset) + up

    def degrees(self, distance: float, right: int = 0) -> float:
        """The heading there, or a quarter turn to its right (1) or left (-1)."""
        return math.degrees(self.way.heading(distance)) - 90 * right

    def standing(self, distance: float, offset: float, right: int = 0, scale: Vector = (1, 1, 1)) -> Mat4:
        return placed(self.spot(distance, offset), (self.degrees(distance, right), 0, 0), scale)

    def moving(self, model: str) -> NodePath[PandaNode]:
        node = toys.still_toy(f"hazards/{model}", self._limits)
        node.reparent_to(self.node)
        return node

    def fix(self, fixtures: Sequence[Fixture]) -> NodePath[PandaNode]:
        """Things that never move, in one draw call."""
        middle = Vec3(*np.mean([tuple(matrix.get_row3(3)) for _, matrix in fixtures], axis=0))
        node = toys.with_detail("fixtures", partial(_merged, fixtures, middle), self._limits)
        node.reparent_to(self.node)
        node.set_pos(middle)
        return node

    def shadow_of(self, body: Pose, half_size: tuple[float, float], height: float = 0.0) -> Record:
        ground, normal = self.way.point(body.distance, body.offset), self.way.normal(body.distance, body.offset)
        return shadow(ground, normal, self.way.heading(body.distance), half_size, height)

    def gantry(self, distance: float, left: float, right: float, top: float, pole: str = "pole") -> list[Fixture]:
        """Two legs at these offsets, and a beam at the height `top`."""
        feet = [self.spot(distance, offset) for offset in (left, right)]
        corners = [(x, y, top) for x, y, _ in feet]
        fixtures = _poles(pole, *corners)
        for foot, corner in zip(feet, corners, strict=True):
            if pole == "ice-pole":
                fixtures += _poles(pole, (*foot[:2], foot[2] - _FOOTING), (*foot[:2], top + 0.5))
            else:
                fixtures += [("plinth", placed(foot)), ("finial", placed(corner)), *_poles(pole, foot, corner)]
        return fixtures


def placed(position: Vector | Vec3, hpr: Vector = (0, 0, 0), scale: Vector = (1, 1, 1)) -> Mat4:
    return Mat4(TransformState.make_pos_hpr_scale(Vec3(*position), Vec3(*hpr), Vec3(*scale)).get_mat())


def between(back: Vector | Point3, front: Vector | Point3, scale: Vector = (1, 1, 1)) -> Mat4:
    """Midway between two places, and facing the second."""
    turn = Mat4()
    look_at(turn, Vec3(*front) - Vec3(*back), Vec3(0, 0, 1))
    return Mat4.scale_mat(*scale) * turn * Mat4.translate_mat((Vec3(*back) + Vec3(*front)) / 2)


def shaded_mesh(
    parent: NodePath[PandaNode], shader: str, vertices: ArrayLike, triangles: ArrayLike, reach: float, **columns: int
) -> NodePath[PandaNode]:
    """A see-through mesh that its own vertex shader moves, to no more than `reach` metres from where it is given."""
    geom = mesh_geom(vertices, triangles, **columns)
    points = np.asarray(vertices)[..., :3].reshape(-1, 3)
    geom.set_bounds(BoundingBox(Point3(*points.min(axis=0) - reach), Point3(*points.max(axis=0) + reach)))
    shape = GeomNode(shader)
    shape.add_geom(geom)
    node = parent.attach_new_node(shape)
    node.set_shader(load_shader(shader, "vertex_colour"))
    node.set_transparency(TransparencyAttrib.M_alpha)
    node.set_depth_write(False)
    node.set_two_sided(True)
    return node


def blink(seconds: float, calm: bool, turn: int = 0) -> float:
    """1 while a warning lamp is lit. Lamps of odd and even `turn` alternate."""
    return float(calm or (seconds * BLINKS_A_SECOND + turn / 2) % 1 < 0.5)


def lamp(place: Vector, radius: float) -> list[Record]:
    halo = facing(Picture.GLOW, place, 4.2 * radius, (*_LAMP_RED, 0.9))
    return [halo, facing(Picture.GLOW, place, 1.5 * radius, (1.0, 0.95, 0.7, 1.0))]


def puff(place: Vector, radius: float, opacity: float) -> Record:
    return facing(Picture.PUFF, place, radius, (1, 1, 1, opacity), Shading.SNOW)


def _poles(model: str, start: Vector, end: Vector) -> list[Fixture]:
    count = max(round(math.dist(start, end)), 1)
    step = (Vec3(*end) - Vec3(*start)) / count
    turn = Mat4()
    look_at(turn, step, Vec3(0, 0, 1) if step.xy.length() > 0.01 else Vec3(0, 1, 0))
    turn = Mat4.scale_mat(1, 1, step.length()) * Mat4.rotate_mat(-90, Vec3(1, 0, 0)) * turn
    return [(model, turn * Mat4.translate_mat(Vec3(*start) + step * number)) for number in range(count)]


def _merged(fixtures: Sequence[Fixture], middle: Vec3, level: int) -> GeomNode:
    pieces = []
    for model, placing in fixtures:
        matrix = np.array(placing * Mat4.translate_mat(-middle), np.float32)
        for piece in toys.still_levels(f"hazards/{model}")[level]:
            vertices = piece.vertices.copy()
            vertices[:, :3] = vertices[:, :3] @ matrix[:3, :3] + matrix[3, :3]
            vertices[:, 3:6] = vertices[:, 3:6] @ matrix[:3, :3]
            pieces.append(toys.Piece(vertices, piece.faces))
    return toys.merged(pieces, toys.reach_of(pieces))
