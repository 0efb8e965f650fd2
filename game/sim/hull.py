"""A rider's rigid body. While riding it is held level, so that nothing can tip it over; in a wipeout it is free."""

from collections.abc import Collection, Sequence
from math import degrees, hypot, radians

from panda3d import bullet
from panda3d.core import NodePath, Vec3

from game.sim.controls import TICK
from game.sim.physics import GROUND, HITS_HARD, HITS_PROPS, RAILS, RETIRED, RIDERS, Physics, Thing, plain
from game.sim.rider import HALF_WIDTH, LENGTH, Down, Motion, Rider
from game.sim.tuning import Tuning


class Hull:
    def __init__(self, physics: Physics, rider: Rider, tuning: Tuning) -> None:
        self.rider = rider
        self._physics = physics
        self._tuning = tuning
        self._mask = RAILS | HITS_HARD | HITS_PROPS | RIDERS
        capsule = bullet.BulletCapsuleShape(HALF_WIDTH, LENGTH - 2 * HALF_WIDTH, bullet.Y_up)
        self._rigid = physics.add(Thing("rider", rider.id), capsule, self._mask, rider.build.mass)
        self._rigid.set_deactivation_enabled(False)
        self._node = NodePath(self._rigid)
        self._sent = Vec3()

    def place(self) -> None:
        """Stand the hull where its rider is or, if they are down, start its tumble."""
        body, phase, rigid, rules = self.rider.body, self.rider.phase, self._rigid, self._tuning.recovery
        if isinstance(phase, Down):
            self._move(phase.launch)
        else:
            centre, velocity = (body.x, body.y, body.z + HALF_WIDTH), (body.vx, body.vy, body.vz)
            self._move(Motion(centre, (degrees(body.hull_yaw), 0, 0), velocity, (0, 0, 0)))
        self.update_mask()
        down = self.rider.down
        rigid.set_angular_factor(Vec3(down))
        rigid.set_friction(rules.tumble_friction * down)
        rigid.set_linear_damping(rules.tumble_damping * down)
        rigid.set_gravity(Vec3(0, 0, -self._tuning.riding.gravity if down else 0))

    def update_mask(self) -> None:
        rider = self.rider
        mask = RAILS | HITS_PROPS
        if rider.down:
            mask |= GROUND
        else:
            if not rider.shields.ghost:
                mask |= RIDERS
            if not rider.shields.vault:
                mask |= HITS_HARD
        if rider.retired:
            mask = RETIRED | (mask & GROUND)
        if mask != self._mask:
            self._mask = mask
            self._physics.set_mask(self._rigid, mask)

    def send(self, lift: float) -> None:
        """Hand the rider's motion to Bullet. `lift` raises it this tick without becoming part of its speed."""
        body, rigid = self.rider.body, self._rigid
        rigid.linear_velocity = self._sent = Vec3(body.vx, body.vy, body.vz + lift)
        rigid.set_angular_velocity((0.0, 0.0, (body.yaw - body.hull_yaw) / TICK))
        body.hull_yaw = body.yaw

    def receive(self) -> Vec3 | None:
        """Take the new position from Bullet, and return the change in velocity if something was hit."""
        body = self.rider.body
        centre = self._node.get_pos()
        body.x, body.y, body.z = centre[0], centre[1], centre[2] - HALF_WIDTH
        velocity = self._rigid.linear_velocity
        return None if velocity == self._sent else velocity - self._sent

    def receive_tumble(self, down: Down) -> None:
        body = self.rider.body
        down.steps += 1
        down.now = centre, hpr, velocity, _ = self._motion()
        body.x, body.y, body.z = Vec3(*centre) - self._node.get_quat().get_up() * HALF_WIDTH
        body.yaw, body.pitch, body.roll = map(radians, hpr)
        body.vx, body.vy, body.vz = velocity
        body.speed = hypot(body.vx, body.vy, body.vz)

    @property
    def heading(self) -> float:
        """Bullet adds up the turns that it is sent, and drifts from `hull_yaw` by enough to matter in a pack."""
        return self._node.get_h()

    @heading.setter
    def heading(self, heading: float) -> None:
        if not self.rider.down:
            self._node.set_h(heading)

    def _motion(self) -> Motion:
        node, rigid = self._node, self._rigid
        return Motion(*map(plain, (node.get_pos(), node.get_hpr(), rigid.linear_velocity, rigid.angular_velocity)))

    def _move(self, motion: Motion) -> None:
        self._node.set_pos_hpr(Vec3(*motion.centre), Vec3(*motion.hpr))
        self._rigid.linear_velocity = self._sent = Vec3(*motion.velocity)
        self._rigid.angular_velocity = Vec3(*motion.spin)


def restore_riders(physics: Physics, hulls: Collection[Hull], saved: Sequence[Rider]) -> None:
    """In place, as drivers hold on to their riders.

    Bullet's rotations can't be read or set to the last bit, and a tumble magnifies the difference. So each tumble is
    run again from its launch. That is exact unless somebody knocked it, and then it is set to the saved motion.
    """
    since: dict[int, list[Hull]] = {}
    for hull, rider in zip(hulls, saved, strict=True):
        for name in Rider.__struct_fields__:
            setattr(hull.rider, name, getattr(rider, name))
        physics.world.remove(hull._rigid)
        since.setdefault(rider.phase.steps if isinstance(rider.phase, Down) else 0, []).append(hull)
    for steps in range(max(since), -1, -1):
        for hull in since.get(steps, ()):
            physics.world.attach(hull._rigid)
            hull.place()
        if steps:
            physics.step()
    for hull in hulls:
        if isinstance(down := hull.rider.phase, Down) and down.now.centre != hull._motion().centre:
            hull._move(down.now)
