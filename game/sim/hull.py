"""A rider's rigid body. While riding it is held level, so that nothing can tip it over; in a wipeout it is free."""

from math import degrees, hypot, radians

from panda3d import bullet
from panda3d.core import NodePath, Vec3

from game.sim.controls import TICK
from game.sim.physics import GROUND, HITS_HARD, HITS_PROPS, RAILS, RETIRED, RIDERS, Physics, Thing, plain
from game.sim.rider import HALF_WIDTH, LENGTH, Down, Rider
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
        """Make the hull what the rider's state says it is."""
        body, phase, rigid, rules = self.rider.body, self.rider.phase, self._rigid, self._tuning.recovery
        if isinstance(phase, Down):
            self._node.set_pos_hpr(*phase.centre, degrees(body.yaw), degrees(body.pitch), degrees(body.roll))
        else:
            self._node.set_pos_hpr(body.x, body.y, body.z + HALF_WIDTH, degrees(body.hull_yaw), 0, 0)
        self.update_mask()
        down = isinstance(phase, Down)
        rigid.set_angular_factor(Vec3(down))
        rigid.set_friction(rules.tumble_friction * down)
        rigid.set_linear_damping(rules.tumble_damping * down)
        rigid.set_gravity(Vec3(0, 0, -self._tuning.riding.gravity if down else 0))
        rigid.linear_velocity = self._sent = Vec3(body.vx, body.vy, body.vz)
        rigid.angular_velocity = Vec3(*phase.spin) if isinstance(phase, Down) else Vec3(0)

    def restore(self, saved: Rider) -> None:
        """In place, as drivers hold on to their riders."""
        for name in Rider.__struct_fields__:
            setattr(self.rider, name, getattr(saved, name))
        self.place()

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
        rigid.angular_velocity = Vec3(0, 0, (body.yaw - body.hull_yaw) / TICK)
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
        centre = self._node.get_pos()
        down.centre, down.spin = plain(centre), plain(self._rigid.angular_velocity)
        body.x, body.y, body.z = centre - self._node.get_quat().get_up() * HALF_WIDTH
        body.yaw, body.pitch, body.roll = map(radians, self._node.get_hpr())
        body.vx, body.vy, body.vz = self._rigid.linear_velocity
        body.speed = hypot(body.vx, body.vy, body.vz)
