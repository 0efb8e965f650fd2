"""A rider's rigid body. Bullet moves it, under gravity, collisions and the riding rules' impulses."""

from collections.abc import Collection, Sequence
from math import cos, degrees, hypot, radians, remainder, sin, tau

from panda3d import bullet
from panda3d.core import NodePath, Vec3

from game.sim.controls import TICK
from game.sim.physics import HITS_GROUND, HITS_HARD, HITS_PROPS, HITS_RAILS, LOOSE, RIDERS, Physics, Thing, plain
from game.sim.rider import HALF_WIDTH, LENGTH, Down, Motion, Rider, Vector
from game.sim.tuning import Tuning

GYRATION = 0.64  # its inertia about every axis, over its mass
_LEAST_BLOW = 1e-3  # anything less is Bullet's rounding
_FASTEST_SPIN = 5.0  # that a collision may leave, in pitch or roll


class Hull:
    def __init__(self, physics: Physics, rider: Rider, tuning: Tuning) -> None:
        self.rider = rider
        self._physics = physics
        self._tuning = tuning
        self._mask = HITS_GROUND | HITS_RAILS | HITS_HARD | HITS_PROPS | RIDERS
        self._mass = mass = rider.build.mass
        self._lift = HALF_WIDTH + tuning.springs.clearance  # of its centre, over the rider's point on the snow
        self._fall = tuning.riding.gravity * TICK
        capsule = bullet.BulletCapsuleShape(HALF_WIDTH, LENGTH - 2 * HALF_WIDTH, bullet.Y_up)
        self._rigid = physics.add(Thing("rider", rider.id), capsule, self._mask, mass)
        self._rigid.set_inertia(Vec3(mass * GYRATION))
        self._rigid.set_deactivation_enabled(False)
        self._node = NodePath(self._rigid)
        self._velocity: Vector = (0.0, 0.0, 0.0)
        self._spin: Vector = (0.0, 0.0, 0.0)
        self.steered_yaw = 0.0  # where the last step would have left it, but for a collision

    def place(self) -> None:
        """Put the hull where its rider is or, if they are down, start its tumble."""
        body, phase, rigid, rules = self.rider.body, self.rider.phase, self._rigid, self._tuning.recovery
        if isinstance(phase, Down):
            self._move(phase.launch)
        else:
            hpr = degrees(body.hull_yaw), degrees(body.pitch), degrees(body.roll)
            self._node.set_hpr(*hpr)
            centre = Vec3(body.x, body.y, body.z) + self._node.get_quat().get_up() * self._lift
            self._move(Motion(plain(centre), hpr, (body.vx, body.vy, body.vz), (0, 0, 0)))
        self.update_mask()
        down = self.rider.down
        rigid.set_friction(rules.tumble_friction * down)
        rigid.set_linear_damping(rules.tumble_damping * down)

    def update_mask(self) -> None:
        rider = self.rider
        mask = HITS_GROUND | HITS_RAILS
        if not rider.retired:
            mask |= HITS_PROPS
            if rider.down:
                mask |= LOOSE
            else:
                if not rider.shields.ghost:
                    mask |= RIDERS
                if not rider.shields.vault:
                    mask |= HITS_HARD
        if mask != self._mask:
            self._mask = mask
            self._physics.set_mask(self._rigid, mask)

    def push(self) -> None:
        """Give Bullet, as two impulses, all that the rules have done to the rider's motion since the last step."""
        body, rigid, mass = self.rider.body, self._rigid, self._mass
        vx, vy, vz = self._velocity
        rigid.apply_central_impulse(((body.vx - vx) * mass, (body.vy - vy) * mass, (body.vz - vz) * mass))
        right_x, right_y, pitch = cos(body.hull_yaw), sin(body.hull_yaw), body.pitch
        pitching, rolling = body.pitch_rate, body.roll_rate * cos(pitch)
        wx, wy, wz = self._spin
        inertia = mass * GYRATION
        rigid.apply_torque_impulse(
            (
                (pitching * right_x - rolling * right_y - wx) * inertia,
                (pitching * right_y + rolling * right_x - wy) * inertia,
                ((body.yaw - body.hull_yaw) / TICK + body.roll_rate * sin(pitch) - wz) * inertia,
            )
        )

    def receive(self) -> Vec3 | None:
        """Take the new motion from Bullet. A collision's change of velocity is returned, for the rules to apply."""
        body, rigid, lift = self.rider.body, self._rigid, self._lift
        place = rigid.transform
        centre, hpr, velocity, spin = place.get_pos(), place.get_hpr(), rigid.linear_velocity, rigid.angular_velocity
        self.steered_yaw = body.yaw
        body.yaw = body.hull_yaw = yaw = body.yaw + remainder(radians(hpr[0]) - body.yaw, tau)
        body.pitch = pitch = radians(hpr[1])
        body.roll = roll = radians(hpr[2])
        right_x, right_y, upright, level = cos(yaw), sin(yaw), lift * cos(roll), cos(pitch)
        back, aside = upright * sin(pitch), lift * sin(roll)
        body.x = centre[0] - aside * right_x - back * right_y
        body.y = centre[1] - aside * right_y + back * right_x
        body.z = centre[2] - upright * level

        self._spin = wx, wy, _ = spin[0], spin[1], spin[2]
        body.pitch_rate = wx * right_x + wy * right_y
        body.roll_rate = (wy * right_x - wx * right_y) / (level if level > 0.1 else 0.1)
        self._velocity = vx, vy, vz = velocity[0], velocity[1], velocity[2]
        body.vz -= self._fall
        if hypot(vx - body.vx, vy - body.vy, vz - body.vz) < _LEAST_BLOW:
            body.vx, body.vy, body.vz, body.speed = vx, vy, vz, hypot(vx, vy, vz)
            return None
        body.speed = hypot(body.vx, body.vy, body.vz)
        body.pitch_rate = min(max(body.pitch_rate, -_FASTEST_SPIN), _FASTEST_SPIN)
        body.roll_rate = min(max(body.roll_rate, -_FASTEST_SPIN), _FASTEST_SPIN)
        return Vec3(vx - body.vx, vy - body.vy, vz - body.vz)

    def receive_tumble(self, down: Down) -> None:
        body = self.rider.body
        down.steps += 1
        down.now = centre, hpr, velocity, _ = self._motion()
        body.x, body.y, body.z = Vec3(*centre) - self._node.get_quat().get_up() * HALF_WIDTH
        body.yaw, body.pitch, body.roll = map(radians, hpr)
        body.vx, body.vy, body.vz = velocity
        body.speed = hypot(body.vx, body.vy, body.vz)

    def _motion(self) -> Motion:
        node, rigid = self._node, self._rigid
        return Motion(*map(plain, (node.get_pos(), node.get_hpr(), rigid.linear_velocity, rigid.angular_velocity)))

    def _move(self, motion: Motion) -> None:
        self._node.set_pos_hpr(Vec3(*motion.centre), Vec3(*motion.hpr))
        self._velocity, self._spin = motion.velocity, motion.spin
        self._rigid.linear_velocity = Vec3(*motion.velocity)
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
