"""Easy obstacles: stacks of light rigid bodies that scatter, and later stand up again."""

import math
from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct
from panda3d import bullet
from panda3d.core import Quat, TransformState, Vec3

from game.sim.physics import HITS_GROUND, LOOSE, PROPS, Physics, Thing, plain
from game.sim.rider import Vector
from game.sim.tuning import Tuning
from game.track import Track
from game.track.obstacles import OBSTACLES, Piece

_MAX_TUMBLING = 40  # stacks; past that the earliest lie still, or a field of them would slow the race to a crawl


class PropPose(NamedTuple):
    position: Vector
    quat: tuple[float, float, float, float]


class SavedStack(Struct, frozen=True):
    obstacle: int
    scattered_at: int
    pieces: list[tuple[PropPose, Vector, Vector]]  # with velocity and spin


def homes(track: Track) -> Iterator[tuple[int, Piece, TransformState]]:
    """Every piece of every stack at its size, with its obstacle's index and the place where it stands."""
    for index, obstacle in enumerate(track.obstacles):
        place = TransformState.make_pos_hpr(Vec3(*obstacle.position), Vec3(math.degrees(obstacle.yaw), 0, 0))
        for usual in OBSTACLES[obstacle.kind].pieces:
            piece = Piece(*usual[:2], *(length * obstacle.size for length in usual[2:]))
            yield index, piece, place.compose(TransformState.make_pos(Vec3(piece.across, 0, piece.up)))


class Props:
    """A standing piece has no mass in Bullet's eyes and blocks nothing: it only reports the touch."""

    def __init__(self, physics: Physics, track: Track, tuning: Tuning) -> None:
        self._physics = physics
        self._rules = tuning.props
        self._return_ticks = tuning.contact.prop_return_ticks
        self._stacks: dict[int, list[tuple[bullet.BulletRigidBodyNode, TransformState]]] = {}
        self.scattered_at: dict[int, int] = {}
        self._tumbling: list[int] = []
        for index, piece, home in homes(track):
            body = physics.add(Thing("prop", index), _shape(piece), PROPS, friction=self._rules.friction, place=home)
            body.set_collision_response(False)
            body.set_angular_damping(self._rules.spin_damping)
            body.set_linear_damping(self._rules.damping)
            self._stacks.setdefault(index, []).append((body, home))

    def poses(self) -> dict[int, list[PropPose]]:
        """The pieces of each stack that is down."""
        return {obstacle: [_pose(body) for body, _ in self._stacks[obstacle]] for obstacle in self.scattered_at}

    def is_standing(self, obstacle: int) -> bool:
        return obstacle not in self.scattered_at

    def scatter(self, obstacle: int, vx: float, vy: float, speed: float, tick: int) -> bool:
        """Knock a stack flying, unless it is down already."""
        if obstacle in self.scattered_at:
            return False
        rules, forward, sideways = self._rules, Vec3(vx, vy, 0), Vec3(vy, -vx, 0)
        for number, body in enumerate(self._loosen(obstacle, tick)):
            fan = rules.fan[number] * (1 if tick % 2 else -1)
            lift = Vec3(0, 0, rules.hop + speed * (rules.lift + rules.lift_step * number))
            body.set_linear_velocity(forward * (rules.carry - rules.carry_step * number) + sideways * fan + lift)
            body.set_angular_velocity(sideways * -rules.roll + Vec3(0, 0, rules.twirl * fan))
        return True

    def keep_down(self, obstacles: Container[int]) -> None:
        """Stand all the others up."""
        for obstacle in [down for down in self.scattered_at if down not in obstacles]:
            self._stand(obstacle)

    def stand_up(self, tick: int, riders_at: Sequence[tuple[float, float]]) -> None:
        """Those that have been down for long enough, and that nobody is near."""
        for obstacle, scattered_at in list(self.scattered_at.items()):
            x, y, _ = self._stacks[obstacle][0][1].get_pos()
            if scattered_at < tick - self._return_ticks and all(
                math.dist(place, (x, y)) > self._rules.return_clearance for place in riders_at
            ):
                self._stand(obstacle)

    def save(self) -> list[SavedStack]:
        return [
            SavedStack(
                obstacle,
                tick,
                [(_pose(b), plain(b.linear_velocity), plain(b.angular_velocity)) for b, _ in self._stacks[obstacle]],
            )
            for obstacle, tick in self.scattered_at.items()
        ]

    def restore(self, stacks: Sequence[SavedStack]) -> None:
        self.keep_down(())
        for stack in stacks:
            bodies = self._loosen(stack.obstacle, stack.scattered_at)
            for body, ((position, quat), velocity, spin) in zip(bodies, stack.pieces, strict=True):
                body.set_transform(TransformState.make_pos_quat_scale(Vec3(*position), Quat(*quat), Vec3(1)))
                body.linear_velocity, body.angular_velocity = Vec3(*velocity), Vec3(*spin)

    def _loosen(self, obstacle: int, tick: int) -> list[bullet.BulletRigidBodyNode]:
        self.scattered_at[obstacle] = tick
        self._tumbling.append(obstacle)
        if len(self._tumbling) > _MAX_TUMBLING:
            for body, _ in self._stacks[self._tumbling.pop(0)]:
                self._physics.world.remove(body)
        for body, _ in self._stacks[obstacle]:
            body.set_mass(self._rules.mass)
            body.set_collision_response(True)
            self._physics.set_mask(body, HITS_GROUND | LOOSE)
            body.set_active(True, True)
        return [body for body, _ in self._stacks[obstacle]]

    def _stand(self, obstacle: int) -> None:
        del self.scattered_at[obstacle]
        if obstacle in self._tumbling:
            self._tumbling.remove(obstacle)
        else:
            for body, _ in self._stacks[obstacle]:
                self._physics.world.attach(body)
        for body, home in self._stacks[obstacle]:
            body.set_linear_velocity(Vec3(0))
            body.set_angular_velocity(Vec3(0))
            body.set_mass(0)
            body.set_collision_response(False)
            body.set_transform(home)
            self._physics.set_mask(body, PROPS)


def _pose(body: bullet.BulletRigidBodyNode) -> PropPose:
    r, i, j, k = body.transform.get_quat()
    return PropPose(plain(body.transform.get_pos()), (r, i, j, k))


def _shape(piece: Piece) -> bullet.BulletShape:
    match piece.shape:
        case "box":
            return bullet.BulletBoxShape(Vec3(piece.radius))
        case "cone":
            return bullet.BulletConeShape(piece.radius, piece.height)
        case "can":
            return bullet.BulletCylinderShape(piece.radius, piece.height)
        case "ball":
            return bullet.BulletSphereShape(piece.radius)
