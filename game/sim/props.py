"""Easy obstacles: stacks of light rigid bodies that scatter, and later stand up again."""

import math
from collections.abc import Sequence

from panda3d import bullet
from panda3d.core import Quat, TransformState, Vec3

from game.sim.physics import GROUND, PROPS, Physics, Thing
from game.sim.rider import Rider
from game.track import Track

# Each piece's shape, and its centre across and above the obstacle's place.
STACKS = {
    "snowman": (("snowball-big", 0.0, 0.5), ("snowball-mid", 0.0, 1.3), ("snowman-head", 0.0, 1.9)),
    "presents": (("present", -0.38, 0.35), ("present", 0.38, 0.35), ("present", 0.0, 1.06)),
    "cone": (("cone", 0.0, 0.4),),
}
_BALL_RADII = {"snowball-big": 0.55, "snowball-mid": 0.4, "snowman-head": 0.3}
_MASS = 4.0
_RETURN_CLEARANCE = 30.0
_MAX_TUMBLING = 40  # stacks; past that the earliest lie still, or a field of them would slow the race to a crawl


class Prop:
    def __init__(self, shape: str, obstacle: int, home: TransformState, body: bullet.BulletRigidBodyNode) -> None:
        self.shape = shape
        self.obstacle = obstacle
        self.home = home
        self.body = body
        self.loose = False

    @property
    def position(self) -> tuple[float, float, float]:
        x, y, z = self.body.transform.get_pos()
        return x, y, z

    @property
    def quat(self) -> tuple[float, float, float, float]:
        r, i, j, k = Quat(self.body.transform.get_quat())
        return r, i, j, k


class Props:
    """A standing piece has no mass in Bullet's eyes and blocks nothing: it only reports the touch."""

    def __init__(self, physics: Physics, track: Track, gravity: float) -> None:
        self._physics = physics
        self._gravity = gravity
        self._stacks: dict[int, list[Prop]] = {}
        self._scattered_at: dict[int, int] = {}
        self._tumbling: list[int] = []
        for index, obstacle in enumerate(track.obstacles):
            place = TransformState.make_pos_hpr(Vec3(*obstacle.position), Vec3(math.degrees(obstacle.yaw), 0, 0))
            for shape, across, up in STACKS.get(obstacle.kind, ()):
                home = place.compose(TransformState.make_pos(Vec3(across, 0, up)))
                body = physics.add(Thing("prop", index), _shape(shape), PROPS, friction=0.7, place=home)
                body.set_collision_response(False)
                body.set_angular_damping(0.5)
                body.set_linear_damping(0.35)
                self._stacks.setdefault(index, []).append(Prop(shape, index, home, body))
        self.pieces = [piece for stack in self._stacks.values() for piece in stack]

    def scatter(self, obstacle: int, rider: Rider, tick: int) -> bool:
        """Knock a stack flying, unless it is down already."""
        if obstacle in self._scattered_at:
            return False
        self._scattered_at[obstacle] = tick
        self._tumbling.append(obstacle)
        if len(self._tumbling) > _MAX_TUMBLING:
            for piece in self._stacks[self._tumbling.pop(0)]:
                self._physics.world.remove(piece.body)
        forward = Vec3(rider.vx, rider.vy, 0)
        sideways = Vec3(rider.vy, -rider.vx, 0)
        for number, piece in enumerate(self._stacks[obstacle]):
            piece.loose = True
            piece.body.set_mass(_MASS)
            piece.body.set_collision_response(True)
            self._physics.set_mask(piece.body, GROUND)
            piece.body.set_gravity(Vec3(0, 0, -self._gravity))
            fan = (-0.2, 0.17, 0.04)[number] * (1 if tick % 2 else -1)
            lift = Vec3(0, 0, 3 + rider.speed * (0.12 + 0.06 * number))
            piece.body.set_linear_velocity(forward * (1.15 - 0.1 * number) + sideways * fan + lift)
            piece.body.set_angular_velocity(sideways * -0.4 + Vec3(0, 0, 30 * fan))
            piece.body.set_active(True, True)
        return True

    def stand_up(self, scattered_before: int, riders: Sequence[Rider]) -> None:
        for obstacle, tick in list(self._scattered_at.items()):
            stack = self._stacks[obstacle]
            x, y, _ = stack[0].home.get_pos()
            if tick < scattered_before and all(math.hypot(r.x - x, r.y - y) > _RETURN_CLEARANCE for r in riders):
                del self._scattered_at[obstacle]
                if obstacle in self._tumbling:
                    self._tumbling.remove(obstacle)
                else:
                    for piece in stack:
                        self._physics.world.attach(piece.body)
                for piece in stack:
                    piece.loose = False
                    piece.body.set_linear_velocity(Vec3(0))
                    piece.body.set_angular_velocity(Vec3(0))
                    piece.body.set_mass(0)
                    piece.body.set_collision_response(False)
                    piece.body.set_transform(piece.home)
                    self._physics.set_mask(piece.body, PROPS)


def _shape(name: str) -> bullet.BulletShape:
    if name == "present":
        return bullet.BulletBoxShape(Vec3(0.35))
    if name == "cone":
        return bullet.BulletConeShape(0.3, 0.8)
    return bullet.BulletSphereShape(_BALL_RADII[name])
