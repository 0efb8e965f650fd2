"""The Bullet world: the ground that rays find, the rails and the fixed obstacles."""

import math
from typing import Literal, NamedTuple
from weakref import WeakValueDictionary

from panda3d import bullet, core
from panda3d.core import BitMask32, TransformState, Vec3

from game.sim.controls import TICK
from game.sim.shapes import Parts, shapes_of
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

_HARD_CENTRE = 0.65  # a hull rides on its springs, so what it meets stands as high
_RAY_ABOVE = 2.0
_RAY_LENGTHS = (7.0, 82.0)  # a short one is cheaper, and seldom misses


class Thing(NamedTuple):
    kind: Literal["rider", "rail", "roof", "hard", "prop", "ground"]
    number: int


def plain(vector: core.LVecBase3f) -> tuple[float, float, float]:
    return vector[0], vector[1], vector[2]


class _BareGround:
    """Rays get a world with only the ground in it, so that they don't search past every rail and rider."""

    def __init__(self, shape: bullet.BulletShape) -> None:
        self.world, ground = bullet.BulletWorld(), bullet.BulletRigidBodyNode("ground")
        ground.add_shape(shape)
        self.world.attach(ground)


_bare: WeakValueDictionary[Track, _BareGround] = WeakValueDictionary()  # a world takes 4 MB, so races share it


class Physics:
    def __init__(self, track: Track, tuning: Tuning) -> None:
        self._bounce = tuning.contact.bounce
        shapes = shapes_of(track)
        self.world = bullet.BulletWorld()
        self.world.force_update_all_aabbs = False
        self.world.set_gravity(Vec3(0, 0, -tuning.riding.gravity))
        for pair in _MEETINGS:
            fixed, moving = (mask.get_lowest_on_bit() for mask in pair)
            self.world.set_group_collision_flag(fixed, moving, True)
            self.world.set_group_collision_flag(moving, moving, False)
            self.world.set_group_collision_flag(fixed, fixed, False)
        self._things: dict[core.PandaNode, Thing] = {}
        self.add(Thing("ground", 0), shapes.ground, GROUND, friction=tuning.contact.ground_friction)
        self._bare = _bare.get(track) or _bare.setdefault(track, _BareGround(shapes.ground))
        self._bare_world = self._bare.world
        for side, boxes in shapes.rails:
            self._add_barrier(Thing("rail", side), boxes)
        for cover, slabs in shapes.roofs:
            self._add_barrier(Thing("roof", cover), slabs)
        for index, obstacle in enumerate(track.obstacles):
            if isinstance(body := OBSTACLES[obstacle.kind].body, Capsule):
                radius, width = (length * obstacle.size for length in body)
                capsule = bullet.BulletCapsuleShape(radius, width - 2 * radius, bullet.X_up)
                centre = Vec3(*obstacle.position) + Vec3(0, 0, max(_HARD_CENTRE, radius))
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

    def _add_barrier(self, thing: Thing, parts: Parts) -> None:
        body = bullet.BulletRigidBodyNode(thing.kind)
        for shape, place in parts:
            body.add_shape(shape, place)
        self._attach(body, thing, RAILS, friction=0.0)

    def _attach(self, body: bullet.BulletRigidBodyNode, thing: Thing, mask: BitMask32, friction: float) -> None:
        body.set_into_collide_mask(mask)
        body.set_friction(friction)
        body.set_restitution(self._bounce)
        self._things[body] = thing
        self.world.attach(body)
