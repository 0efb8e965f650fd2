"""A rider's rigid body. Bullet moves it, under gravity, collisions and the riding rules' impulses."""

from collections.abc import Collection, Sequence
from math import cos, degrees, hypot, radians, remainder, sin, tau

from panda3d import bullet
from panda3d.core import BitMask32, NodePath, Vec3

from game.sim.controls import TICK, TICK_RATE
from game.sim.physics import HITS_GROUND, HITS_HARD, HITS_PROPS, HITS_RAILS, LOOSE, RIDERS, Physics, Thing, plain
from game.sim.rider import HALF_WIDTH, LENGTH, Down, Motion, Rider, Vector
from game.sim.tuning import Tuning

GYRATION = 0.64  # its inertia about every axis, over its mass
_DEGREE = radians(1)
_LEAST_BLOW = 1e-3  # anything less is Bullet's rounding
_SINKING = 6.0  # m/s
_FASTEST_SPIN = 5.0  # that a collision may leave, in pitch or roll


class Hull:
    def __init__(self, physics: Physics, rider: Rider, tuning: Tuning) -> None:
        self.rider = rider
        self._physics = physics
        self._tuning = tuning
        self._mask = HITS_GROUND | HITS_RAILS | HITS_HARD | HITS_PROPS | RIDERS
        mass = rider.build.mass
        self._lift = HALF_WIDTH + tuning.springs.clearance  # of its centre, over the rider's point on the snow
        self._low = -tuning.springs.clearance / 3
        self._fall = tuning.riding.gravity * TICK
        capsule = bullet.BulletCapsuleShape(HALF_WIDTH, LENGTH - 2 * HALF_WIDTH, bullet.Y_up)
        self._rigid = physics.add(Thing("rider", rider.id), capsule, self._mask, mass)
        self._rigid.set_inertia(Vec3(mass * GYRATION))
        self._rigid.set_deactivation_enabled(False)
        self._node = NodePath(self._rigid)
        self._near_ground = True
        self.steered_yaw = 0.0  # where the last step would have left it, but for a collision

    def place(self) -> None:
        """Put the hull where its rider is or, if they are down, start its tumble."""
        body, phase, rigid, rules = self.rider.body, self.rider.phase, self._rigid, self._tuning.recovery
        if isinstance(phase, Down):
            self._move(phase.launch)
        else:
            hpr = degrees(body.hull_yaw), degrees(body.pitch), degrees(body.roll)
            x, y, z = self._to_centre(body.hull_yaw, body.pitch, body.roll)
            self._move(Motion((body.x + x, body.y + y, body.z + z), hpr, (body.vx, body.vy, body.vz), (0, 0, 0)))
        self.update_mask()
        down = self.rider.down
        rigid.set_friction(rules.tumble_friction * down)
        rigid.set_linear_damping(rules.tumble_damping * down)

    def leave(self) -> None:
        """Out of the world, which forgets its contacts."""
        self._physics.world.remove(self._rigid)

    def come_back(self) -> None:
        """To where its rider now is, even in mid-tumble."""
        self._physics.world.attach(self._rigid)
        self.place()
        if isinstance(down := self.rider.phase, Down):
            self._move(down.now)

    def update_mask(self) -> None:
        rider = self.rider
        mask = BitMask32(HITS_RAILS)
        if self._near_ground or rider.down:
            mask |= HITS_GROUND
        if not rider.retired:
            mask |= HITS_PROPS
            if rider.down:
                mask |= LOOSE
            else:
                if not (rider.shields.ghost or rider.shields.harmless):
                    mask |= RIDERS
                if not rider.shields.vault:
                    mask |= HITS_HARD
        if mask != self._mask:
            self._mask = mask
            self._physics.set_mask(self._rigid, mask)

    def push(self) -> None:
        """Hand Bullet the velocity and the spin that this tick's forces have left."""
        body, rigid = self.rider.body, self._rigid
        # Searching the ground's triangles is dear, and in vain while the springs carry it easily.
        handling, low = self.rider.handling, self._low
        near = handling.rough_ground or handling.ski_gap < low or handling.track_gap < low or body.vz < -_SINKING
        if near != self._near_ground:
            self._near_ground = near
            self.update_mask()
        yaw, pitch, pitching, rolling = body.hull_yaw, body.pitch, body.pitch_rate, body.roll_rate
        right_x, right_y, level = cos(yaw), sin(yaw), rolling * cos(pitch)
        turning = (body.yaw - yaw) * TICK_RATE + rolling * sin(pitch)
        rigid.set_linear_velocity((body.vx, body.vy, body.vz))
        rigid.set_angular_velocity(
            (pitching * right_x - level * right_y, pitching * right_y + level * right_x, turning)
        )

    def receive(self) -> None:
        """Take the new pose from Bullet, and the speed that gravity has added."""
        body, place = self.rider.body, self._rigid.transform
        centre, hpr = place.get_pos(), place.get_hpr()
        self.steered_yaw = yaw = body.yaw
        body.yaw = body.hull_yaw = yaw = yaw + remainder(hpr[0] * _DEGREE - yaw, tau)
        body.pitch = pitch = hpr[1] * _DEGREE
        body.roll = roll = hpr[2] * _DEGREE
        x, y, z = self._to_centre(yaw, pitch, roll)
        body.x, body.y, body.z = centre[0] - x, centre[1] - y, centre[2] - z
        body.vz = vz = body.vz - self._fall
        body.speed = hypot(body.vx, body.vy, vz)

    def take_blow(self) -> Vec3 | None:
        """After a touch: take on the spin that it left, and return its change of velocity, for the rules to apply."""
        body, rigid = self.rider.body, self._rigid
        blow = rigid.linear_velocity - Vec3(body.vx, body.vy, body.vz)
        if blow.length() < _LEAST_BLOW:
            return None
        spin, right_x, right_y = rigid.angular_velocity, cos(body.yaw), sin(body.yaw)
        body.pitch_rate = min(max(spin[0] * right_x + spin[1] * right_y, -_FASTEST_SPIN), _FASTEST_SPIN)
        body.roll_rate = min(max(spin[1] * right_x - spin[0] * right_y, -_FASTEST_SPIN), _FASTEST_SPIN)
        return blow

    def receive_tumble(self, down: Down) -> None:
        body = self.rider.body
        down.steps += 1
        down.now = centre, hpr, velocity, _ = self._motion()
        body.x, body.y, body.z = Vec3(*centre) - self._node.get_quat().get_up() * HALF_WIDTH
        body.yaw, body.pitch, body.roll = map(radians, hpr)
        body.vx, body.vy, body.vz = velocity
        body.speed = hypot(body.vx, body.vy, body.vz)

    def _to_centre(self, yaw: float, pitch: float, roll: float) -> Vector:
        """From the rider's point on the snow."""
        right_x, right_y, upright = cos(yaw), sin(yaw), self._lift * cos(roll)
        back, aside = upright * sin(pitch), self._lift * sin(roll)
        return aside * right_x + back * right_y, aside * right_y - back * right_x, upright * cos(pitch)

    def _motion(self) -> Motion:
        node, rigid = self._node, self._rigid
        return Motion(*map(plain, (node.get_pos(), node.get_hpr(), rigid.linear_velocity, rigid.angular_velocity)))

    def _move(self, motion: Motion) -> None:
        self._node.set_pos_hpr(Vec3(*motion.centre), Vec3(*motion.hpr))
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
        hull.leave()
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
