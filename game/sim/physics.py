"""The Bullet world: the ground that rays find, the rails and the fixed obstacles."""

import math
from functools import lru_cache
from itertools import pairwise, product
from typing import Literal, NamedTuple

import numpy as np
from panda3d import bullet, core
from panda3d.core import BitMask32, TransformState, Vec3

from game.sim.controls import TICK
from game.sim.tuning import Tuning
from game.track import Track
from game.track.obstacles import OBSTACLES, Capsule

# Without split impulse, pushing overlapping bodies apart also flings them.
core.load_prc_file_data("physics", "bullet-split-impulse true\nbullet-filter-algorithm groups-mask")
# No two poses of a moving body are alike. Cached, they cost time, and pile up when there is no window to clear them.
core.load_prc_file_data("transforms", "transform-cache false")

# Two bodies collide when they have the two bits of a meeting, or share RIDERS or LOOSE.
GROUND, RAILS, HARD, PROPS, HITS_GROUND, HITS_RAILS, HITS_HARD, HITS_PROPS, RIDERS, LOOSE = map(
    BitMask32.bit, range(10)
)
_MEETINGS = ((GROUND, HITS_GROUND), (RAILS, HITS_RAILS), (HARD, HITS_HARD), (PROPS, HITS_PROPS))

Spot = tuple[float, float, float, float]  # of ground: its height and its normal

_RAIL_THICKNESS = 4.0
_RAIL_HEIGHT = 60.0  # far above what is drawn, so that no jump leaves the course
_RAIL_FOOTING = 1.5
_BRIDGE_REACH = 16.0
_RAIL_ROWS = 3
_RAILS_PER_BODY = 16
_HARD_CENTRE = 0.65  # a hull rides on its springs, so what it meets stands as high
_RAY_ABOVE = 2.0
_RAY_LENGTHS = (7.0, 82.0)  # a short one is cheaper, and seldom misses


class Thing(NamedTuple):
    kind: Literal["rider", "rail", "hard", "prop", "ground"]
    number: int


def plain(vector: core.LVecBase3f) -> tuple[float, float, float]:
    return vector[0], vector[1], vector[2]


class Physics:
    def __init__(self, track: Track, tuning: Tuning) -> None:
        self._bounce = tuning.contact.bounce
        self.world = bullet.BulletWorld()
        self.world.force_update_all_aabbs = False
        self.world.set_gravity(Vec3(0, 0, -tuning.riding.gravity))
        for pair in _MEETINGS:
            fixed, moving = (mask.get_lowest_on_bit() for mask in pair)
            self.world.set_group_collision_flag(fixed, moving, True)
            self.world.set_group_collision_flag(moving, moving, False)
            self.world.set_group_collision_flag(fixed, fixed, False)
        self._things: dict[core.PandaNode, Thing] = {}
        self.add(Thing("ground", 0), _ground_shape(track), GROUND, friction=tuning.contact.ground_friction)
        # Rays get a world with only the ground in it, so that they don't search past every rail and rider.
        self._bare_world = bullet.BulletWorld()
        ground = bullet.BulletRigidBodyNode("ground")
        ground.add_shape(_ground_shape(track))
        self._bare_world.attach(ground)
        for side, boxes in _rail_boxes(track):
            rail = bullet.BulletRigidBodyNode("rail")
            for shape, place in boxes:
                rail.add_shape(shape, place)
            self._attach(rail, Thing("rail", side), RAILS, friction=0.0)
        for index, obstacle in enumerate(track.obstacles):
            if isinstance(body := OBSTACLES[obstacle.kind].body, Capsule):
                radius, width = body
                capsule = bullet.BulletCapsuleShape(radius, width - 2 * radius, bullet.X_up)
                centre = Vec3(*obstacle.position) + Vec3(0, 0, _HARD_CENTRE)
                place = TransformState.make_pos_hpr(centre, Vec3(math.degrees(obstacle.yaw), 0, 0))
                self.add(Thing("hard", index), capsule, HARD, place=place)

    def add(
        self,
        thing: Thing,
        shape: bullet.BulletShape,
        mask: BitMask32,
        mass: float = 0.0,
        friction: float = 0.0,
        place: TransformState | None = None,
    ) -> bullet.BulletRigidBodyNode:
        body = bullet.BulletRigidBodyNode(thing.kind)
        body.add_shape(shape)
        if mass:
            body.set_mass(mass)
        if place is not None:
            body.set_transform(place)
        self._attach(body, thing, mask, friction)
        return body

    def set_mask(self, body: bullet.BulletRigidBodyNode, mask: BitMask32) -> None:
        # Bullet keeps the pairs that it has already found, whatever the masks now say.
        self.world.remove(body)
        body.set_into_collide_mask(mask)
        self.world.attach(body)

    def step(self) -> None:
        self.world.do_physics(TICK, 0)

    def ground_under(self, x: float, y: float, z: float) -> Spot:
        """With no ground there, it is level and far below."""
        top = z + _RAY_ABOVE
        for length in _RAY_LENGTHS:
            hit = self._bare_world.ray_test_closest((x, y, top), (x, y, top - length))
            if hit.has_hit():
                normal = hit.get_hit_normal()
                return top - hit.hit_fraction * length, normal[0], normal[1], normal[2]
        return top - length, 0.0, 0.0, 1.0

    def touching(self) -> list[tuple[Thing, Thing]]:
        """Read at once, as Bullet frees a body's manifolds when it is taken out of the world."""
        return [
            (self._things[manifold.node0], self._things[manifold.node1])
            for manifold in self.world.get_manifolds()
            if manifold.get_num_manifold_points()
        ]

    def _attach(self, body: bullet.BulletRigidBodyNode, thing: Thing, mask: BitMask32, friction: float) -> None:
        body.set_into_collide_mask(mask)
        body.set_friction(friction)
        body.set_restitution(self._bounce)
        self._things[body] = thing
        self.world.attach(body)


@lru_cache(maxsize=2)
def _ground_shape(track: Track) -> bullet.BulletShape:
    points = track.ground.points
    vertices = core.PTA_LVecBase3f()
    vertices.set_data(points.astype(np.float32).tobytes())
    indices = core.PTA_int()
    indices.set_data(track.ground.triangles(0, len(points) - 1).astype(np.int32).tobytes())
    mesh = bullet.BulletTriangleMesh()
    mesh.add_array(vertices, indices, False)
    return bullet.BulletTriangleMeshShape(mesh, dynamic=False, compress=True)


@lru_cache(maxsize=2)
def _rail_boxes(track: Track) -> list[tuple[int, list[tuple[bullet.BulletShape, TransformState]]]]:
    """Runs of boxes, each with its side: -1 left, 1 right, 0 for the wall that ends a point-to-point track."""
    points = track.ground.points
    rows = [*range(0, len(points) - 1, _RAIL_ROWS), len(points) - 1]
    decks: dict[tuple[int, int], list[list[float]]] = {}
    for deck in np.column_stack([track.line.points, track.line.half_widths])[rows].tolist():
        decks.setdefault(_cell(deck), []).append(deck)
    runs = []
    for side, edge in ((-1, points[rows, 0]), (1, points[rows[::-1], -1])):
        boxes = [_wall(Vec3(*start), Vec3(*end), _headroom(start, decks)) for start, end in pairwise(edge.tolist())]
        runs += [(side, boxes[first : first + _RAILS_PER_BODY]) for first in range(0, len(boxes), _RAILS_PER_BODY)]
    if not track.closed:
        runs.append((0, [_wall(Vec3(*points[0, -1]), Vec3(*points[0, 0]))]))
        runs.append((0, [_wall(Vec3(*points[-1, 0]), Vec3(*points[-1, -1]))]))
    return runs


def _cell(point: list[float]) -> tuple[int, int]:
    return int(point[0] // _BRIDGE_REACH), int(point[1] // _BRIDGE_REACH)


def _headroom(foot: list[float], decks: dict[tuple[int, int], list[list[float]]]) -> float:
    """How high a rail may be without coming up through a bridge over it."""
    cell_x, cell_y = _cell(foot)
    room = _RAIL_HEIGHT
    for cell in product((cell_x - 1, cell_x, cell_x + 1), (cell_y - 1, cell_y, cell_y + 1)):
        for x, y, z, half_width in decks.get(cell, ()):
            away = math.hypot(x - foot[0], y - foot[1])
            # The rail's own stretch can't climb this steeply.
            if away < half_width + _RAIL_THICKNESS + 3 and z - foot[2] > max(5.0, 0.45 * away):
                room = min(room, z - foot[2] - 2)
    return room


def _wall(start: Vec3, end: Vec3, height: float = _RAIL_HEIGHT) -> tuple[bullet.BulletShape, TransformState]:
    """A box whose right face runs from `start` to `end`."""
    along = end - start
    length = along.xy.length()
    leftward = Vec3(-along.y, along.x, 0) / length
    centre = (start + end) / 2 + leftward * (_RAIL_THICKNESS / 2) + Vec3(0, 0, (height - _RAIL_FOOTING) / 2)
    shape = bullet.BulletBoxShape(Vec3(_RAIL_THICKNESS, length + 0.2, height + _RAIL_FOOTING) / 2)
    return shape, TransformState.make_pos_hpr(centre, Vec3(math.degrees(math.atan2(-along.x, along.y)), 0, 0))
