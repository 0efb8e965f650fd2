"""Acts out one rider of the race: chooses its stance and runs the springs that make it bounce."""

from __future__ import annotations

import colorsys
import math
from collections.abc import Sequence

from panda3d.core import Mat4, Point3, TransformState, TransparencyAttrib, Vec3

from game.sim import TICK, Event, RiderView, Snapshot, events
from game.view.actors import stances
from game.view.actors.attack_looks import ATTACK_LOOKS
from game.view.actors.paints import paint_pattern
from game.view.actors.puppet import Motion, Puppet
from game.view.actors.suspension import MOST_SQUEEZE, on_its_runners, with_true_gaps
from game.view.poses import Pose
from game.view.reading import side_of_prey
from game.view.themes import Colour

_LEAN_DEGREES = {"sled": 5.0, "bike": 36.0, "hover": 9.0, "sleigh": -4.0}
_GLANCE, _GLARE = 36.0, 70.0  # degrees
_HALF_LENGTH = 1.2
_LONGEST_STEP = 1 / 30  # the springs would blow up on a longer one
_SNAP_AFTER = 0.3  # seconds unseen
_RISES_AFTER_TICKS = 5
# Faster than this, the lugs would strobe.
_FASTEST_BELT = 1.1
_STEADY_GLOW = 0.055  # a moment at which every flash is lit, and the star's is gold
_TUMBLE_SECONDS, _TUMBLE_HEIGHT, _MIDDLE_HEIGHT = 0.85, 2.0, 0.8
_GLOW_SECONDS = 0.4
_PERFECT_GLOW, _DODGE_GLOW = (1.0, 0.85, 0.2), (0.3, 1.0, 0.95)
_STARDUST_GLOW = (1.0, 0.9, 0.45)
_HARMLESS_GLOW, _HARMLESS_OPACITY = (0.55, 0.75, 1.0), 0.5
_FLIGHT_SHARE = 0.55  # of a wipeout; the elf slides for the rest


class Spring:
    def __init__(self, frequency: float, damping: float, limit: float) -> None:
        self.position = self.velocity = 0.0
        self._stiffness, self._friction, self._limit = frequency**2, 2 * damping * frequency, limit

    def step(self, rest: float, dt: float) -> float:
        self.velocity += ((rest - self.position) * self._stiffness - self.velocity * self._friction) * dt
        self.position = min(max(self.position + self.velocity * dt, -self._limit), self._limit)
        return self.position


class Racer:
    def __init__(
        self, race: Snapshot, rider: RiderView, colour: Colour, detail_limits: Sequence[float], preset: str, calm: bool
    ) -> None:
        self.race, self.rider, self._calm = race, rider, calm
        self.puppet = Puppet(rider.vehicle, rider.look, colour, detail_limits, rider.name, rider.outfit.hat)
        self.node = self.puppet.node
        paint_pattern(self.node, rider.outfit.paint, preset)
        self.yaw = 0.0  # as drawn
        self.elf_position = Point3()  # of the hips, in the scene
        self._motion = Motion(stances.SEATED.copy())
        self._squash = Spring(16, 0.3, 0.36)
        self._bounce = Spring(12, 0.16, 0.4)
        self.posed_at = -math.inf
        self._thrown_way = self._flung_way = 1.0
        self._flung_at = self._glowed_at = -math.inf
        self._glow = _PERFECT_GLOW
        self.prey_side = 1.0
        self._see_through = False
        self._rearing = self._shaking = self._tipping = self._crouch = 0.0  # how far an attack's look has taken hold
        self._tumble = 1.0  # how far through being flung it is

    def react(self, event: Event) -> None:
        match event:
            case events.TouchedDown() | events.HitGround():
                self.jolt(event.impact)
            case events.Landed(perfect=True):
                self._glow, self._glowed_at = _PERFECT_GLOW, event.tick * TICK
            case events.Dodged():
                self._glow, self._glowed_at = _DODGE_GLOW, event.tick * TICK
            case events.Bumped() | events.HitRail():
                self.jolt(event.impact * 0.6)
            case events.HitObstacle():
                self.jolt(11 if event.hard else 5)
            case events.HitRival() if event.other == self.rider.id:
                self._fling(event.tick, by=event.rider)
            case events.Struck(by="star"):
                self._fling(event.tick, by=event.other)
            case events.HitRival() | events.Struck() | events.HitHazard():
                self.jolt(7)
            case events.TookOff():
                self._squash.velocity = -2.5 * min(event.air, 1)
            case events.WipedOut():
                self._thrown_way = 1.0 if event.direction == "forward" else -1.0

    def _fling(self, tick: int, by: int) -> None:
        self.jolt(7)
        self._flung_at, self._flung_way = tick * TICK, math.copysign(1, self.rider.offset - self.race.riders[by].offset)

    def jolt(self, speed: float) -> None:
        speed = min(speed, 12)
        self._squash.velocity = speed * 0.7
        self._bounce.velocity = speed * -0.6

    def is_performing(self, time: float) -> bool:
        """Whether it moves too fast to be posed only now and then."""
        return bool(self.rider.trick or self.rider.move or time - self._flung_at < _TUMBLE_SECONDS + 0.1)

    def carry(self, pose: Pose) -> None:
        """Move it without posing it afresh, which is all that a rival needs in many frames."""
        self._place(pose)
        self.elf_position = Point3(pose.x, pose.y, pose.z + _MIDDLE_HEIGHT)

    def draw(self, pose: Pose, time: float, alpha: float, eye: Point3) -> None:
        rider, motion = self.rider, self._motion
        # The head turns a little toward a camera at the side, which would otherwise never see a face.
        bearing = math.atan2(eye.y - pose.y, eye.x - pose.x) - pose.yaw
        motion.glance = -(_GLARE if rider.move else _GLANCE) * math.cos(bearing)
        elapsed, self.posed_at = time - self.posed_at, time
        self._tumble = min(max(time - self._flung_at, 0) / _TUMBLE_SECONDS, 1.0)
        motion.time = time + rider.id * 1.37
        snap = not 0 <= elapsed < _SNAP_AFTER
        if snap:
            for spring in (self._squash, self._bounce):
                spring.position = spring.velocity = 0.0
        self._move(0.0 if snap else min(elapsed, _LONGEST_STEP), 1.0 if snap else 1 - math.exp(-13 * elapsed))
        if rider.down_ticks:
            self._place(pose._replace(ski_gap=0.0, track_gap=0.0))
            if rider.fallen:
                self._drop(pose, alpha)
            else:
                self._throw(pose, alpha)
        else:
            self._place(with_true_gaps(self.race.track.way(rider.way), pose, rider.distance))
            motion.thrown = None
            self.elf_position = Point3(pose.x, pose.y, pose.z + _MIDDLE_HEIGHT + float(motion.stance[2]))
        if (faint := rider.harmless and rider.finish_time is None) != self._see_through:
            self._see_through = faint
            self.node.set_transparency(TransparencyAttrib.M_alpha if faint else TransparencyAttrib.M_none)
            self.puppet.fade(_HARMLESS_OPACITY if faint else 1.0)
        self._flash(time)
        self.puppet.pose(motion)

    def _move(self, dt: float, ease: float) -> None:
        rider, motion = self.rider, self._motion
        time, speed = motion.time, abs(rider.speed)
        self._menace(ease)
        motion.stance += (self._stance() - motion.stance) * (min(ease * 1.5, 1) if rider.trick else ease)
        steer = 0.0 if rider.down_ticks else math.tanh(rider.steering * 1.8)
        motion.steer += (steer - motion.steer) * ease
        motion.lean += (steer * min(speed / 14, 1) * (0.3 if rider.airborne else 1) - motion.lean) * ease * 0.55
        motion.wind += (min(0.08 + speed / 18, 1) - motion.wind) * ease * 0.4
        flame = 1.5 if rider.boost_ticks or rider.burst_ticks else 0.85 if rider.turbo or rider.lunging else 0.0
        motion.flame += (flame * (1 + 0.35 * math.sin(time * 53)) - motion.flame) * min(ease * 2.2, 1)
        if not flame and motion.flame < 0.05:
            motion.flame = 0.0
        motion.belt += min(speed * 0.3 + rider.airborne, _FASTEST_BELT) * dt

        load = max(-(rider.ski_gap + rider.track_gap) / 2, 0.0)
        motion.squash = self._squash.step(load * 0.7, dt)
        motion.bounce = self._bounce.step(-rider.vz * 0.035 - load, dt)

    def _menace(self, ease: float) -> None:
        look = ATTACK_LOOKS[self.rider.move]
        if self.rider.move:
            self.prey_side = side_of_prey(self.race, self.rider, self.prey_side)
        self._rearing += (look.rearing - self._rearing) * ease
        self._shaking += (look.shaking - self._shaking) * ease
        self._tipping += (look.tipping * self.prey_side - self._tipping) * ease
        self._crouch += (look.crouch - self._crouch) * ease

    def _stance(self) -> stances.Stance:
        rider, time = self.rider, self._motion.time
        if rider.down_ticks or self._tumble < 0.8:
            return stances.flailing(time)
        if rider.trick:
            return stances.TRICKS[rider.trick] if rider.trick_progress < 0.88 else stances.RISEN
        if rider.move:
            return ATTACK_LOOKS[rider.move].stance(time, self.prey_side)
        if rider.airborne and rider.air_ticks >= _RISES_AFTER_TICKS:
            return stances.RISEN
        if rider.finish_time is not None:
            return stances.cheering_aboard(time)
        if rider.boost_ticks:
            return stances.BLOWN_BACK
        if rider.wobble_ticks or rider.in_wheelie:
            return stances.LEANING_BACK
        if rider.overheated:
            return stances.flustered(time)
        if self.race.tick < -60:
            return stances.waiting_aboard(time)
        return stances.TUCKED if rider.turbo or self.race.tick < 0 else stances.SEATED

    def _place(self, pose: Pose) -> None:
        rider, motion = self.rider, self._motion
        sag, motion.rock, pose = on_its_runners(pose)
        buzz = 0.008 * rider.rpm * math.sin(motion.time * 70) * (1 - motion.wind)
        motion.sag = sag + self._crouch * (1 - sag / MOST_SQUEEZE) + buzz
        shake = self._shaking * (0.3 if self._calm else 1.0)
        self.yaw = pose.yaw + shake * math.sin(motion.time * 31)
        pitch = pose.pitch + self._rearing + 0.4 * shake * math.sin(motion.time * 43)
        roll = math.degrees(pose.roll + self._tipping) + motion.lean * _LEAN_DEGREES[rider.vehicle]
        if rider.wobble_ticks:
            wobble = min(rider.wobble_ticks / 15, 1)
            self.yaw += 0.3 * wobble * math.sin(motion.time * 24)
            roll += 11 * wobble * math.cos(motion.time * 24)
        if rider.trick == "spin":
            turned = rider.trick_progress
            self.yaw += math.tau * turned * turned * (3 - 2 * turned)
        # The vehicle tips about its middle, which would bury its tail or its inside edge.
        lift = _HALF_LENGTH * math.sin(self._rearing) + 0.06 * abs(motion.lean) + 0.55 * abs(self._tipping)
        self.node.set_pos_hpr(pose.x, pose.y, pose.z + lift, math.degrees(self.yaw), math.degrees(pitch), roll)
        if self._tumble < 1:
            self._roll_over()

    def _roll_over(self) -> None:
        """The race gives a flung rider a hop. It is shown as a high barrel roll, or a cartwheel, about its middle."""
        done, node = self._tumble, self.node
        turn = 360 * (1 - (1 - done) ** 1.6)
        node.set_z(node.get_z() + 4 * _TUMBLE_HEIGHT * done * (1 - done))
        node.set_z(node, _MIDDLE_HEIGHT)
        node.set_hpr(node, (0, turn, 0) if self.rider.id % 3 == 0 else (0, 0, turn * self._flung_way))
        node.set_z(node, -_MIDDLE_HEIGHT)

    def _throw(self, pose: Pose, alpha: float) -> None:
        """The elf somersaults clear of the tumbling vehicle, lands on its bottom and slides."""
        rider, track, way = self.rider, self.race.track.way(self.rider.way), self._thrown_way
        done = 1 - (rider.down_ticks + 1 - alpha) / (self.race.tuning.recovery.wipeout_ticks + 1)
        flown = min(done / _FLIGHT_SHARE, 1)
        slid = max(done - _FLIGHT_SHARE, 0) / (1 - _FLIGHT_SHARE)
        ahead, aside = way * (2.4 * flown + 0.6 * slid), -0.7 * flown * math.copysign(1, rider.offset)
        distance = rider.distance + (ahead - rider.speed * TICK * (1 - alpha)) / track.row(rider.distance).scale
        heading = track.heading(distance)
        ground = track.deck(distance, rider.offset + aside)
        sin, cos = math.sin(heading), math.cos(heading)
        height = (pose.z + 0.9) * (1 - flown) + (ground + 0.2) * flown + 8 * flown * (1 - flown)
        height += 0.6 * abs(math.sin(slid * math.tau)) * (1 - slid) ** 2
        self.elf_position = Point3(pose.x - sin * ahead + cos * aside, pose.y + cos * ahead + sin * aside, height)
        turn = Vec3(math.degrees(heading) - 200 * slid * (1 - slid / 2), -way * 720 * flown + 25 * flown, 0)
        self._unseat(turn)

    def _drop(self, pose: Pose, alpha: float) -> None:
        """In a fall the vehicle goes first, and the elf flaps down after it."""
        done = 1 - (self.rider.down_ticks - alpha) / self.race.tuning.falls.ticks
        self.elf_position = Point3(pose.x, pose.y, pose.z + _MIDDLE_HEIGHT + 1.2 * math.tanh(4 * done))
        heading = self.race.track.way(self.rider.way).heading(self.rider.distance)
        self._unseat(Vec3(math.degrees(heading) - 240 * done, 20, 0))

    def _unseat(self, turn: Vec3) -> None:
        placed = TransformState.make_pos_hpr(self.elf_position, turn)
        self._motion.thrown = Mat4(self.node.get_transform().invert_compose(placed).get_mat())

    def _flash(self, time: float) -> None:
        glow = 1 - abs(time - self._glowed_at) / _GLOW_SECONDS
        if self._calm:
            time = _STEADY_GLOW
        if self._see_through:
            self.puppet.flash(*_HARMLESS_GLOW, 0.9)
        elif self.rider.star_ticks:
            ending = self.rider.star_ticks < 60 and time * 8 % 1 < 0.5
            self.puppet.flash(*colorsys.hsv_to_rgb(time * 2.5 % 1, 0.85, 1), 0.0 if ending else 0.8)
        elif self.rider.move:
            look = ATTACK_LOOKS[self.rider.move]
            self.puppet.flash(*look.colour, 0.5 + 0.25 * math.sin(time * look.pulse))
        elif glow > 0:
            self.puppet.flash(*self._glow, glow * (0.4 if self._calm else 0.9))
        elif self.rider.carried:
            self.puppet.flash(*_STARDUST_GLOW, 0.45)
        elif self.rider.immune_ticks and self.rider.is_player:
            self.puppet.flash(1.0, 0.85, 0.25, 0.2 + 0.16 * math.sin(time * 16))
        else:
            self.puppet.flash(0.0, 0.0, 0.0, 0.0)
