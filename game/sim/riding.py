"""One tick of one vehicle: the engine, the ground under it, steering, drive and drag."""

from __future__ import annotations

from math import atan2, cos, hypot, sin
from typing import TYPE_CHECKING

from game.sim import jumping
from game.sim.controls import FULL, TICK, Controls
from game.sim.heat import drive_share, next_heat
from game.sim.jump_rules import drag_factor
from game.sim.rider import Rider

if TYPE_CHECKING:
    from game.sim.race import Race

# The rails are thick enough for this speed, whatever the tuning asks for.
_MAX_SPEED = 100.0
_PIVOT_SPEED = 5.0
_DROP = 1.5
_LEVEL = 1e-5
_UNSINK_RATE = 40.0
_LEAVING_SPEED = 2.5


def full_turn_rate(rider: Rider) -> float:
    """Radians a second at full steering."""
    build, pace = rider.build, rider.pace
    if rider.airborne:
        return build.air_turn * pace
    speed = rider.speed if rider.speed > _PIVOT_SPEED else _PIVOT_SPEED
    tight, gripped = speed / build.turn_radius, build.turn * pace * pace / speed
    return tight if tight < gripped else gripped


def rev_on_the_grid(rider: Rider, controls: Controls) -> None:
    rider.controls = controls
    rider.rpm += ((0.95 if controls.turbo else 0.7 if controls.throttle else 0.08) - rider.rpm) * 0.09


def ride(race: Race, rider: Rider, controls: Controls) -> float:
    """Work out the rider's velocity for this tick. Returns the lift that gets a sunken vehicle out of the ground."""
    tuning = race.tuning
    rules = tuning.riding
    clock = TICK * rider.pace
    before, rider.controls = rider.controls, controls
    share = _run_engine(race, rider, controls)

    ground, normal_x, normal_y, normal_z = race.physics.ground_under(rider.x, rider.y, rider.z)
    rider.height = height = rider.z - ground
    if rider.airborne:
        jumping.fly(race, rider, controls, before)
        if rider.down_ticks:
            return 0.0
    elif height > rules.suspension and (
        height > _DROP or rider.vx * normal_x + rider.vy * normal_y + rider.vz * normal_z > 0
    ):
        jumping.take_off(race, rider)

    build = rider.build
    push = clock * rider.pace  # turns an acceleration into this tick's change of speed
    speed = rider.speed
    rider.steering += (controls.steer / FULL - rider.steering) * rules.steer_rate * TICK
    turn = -rider.steering * full_turn_rate(rider)
    if rider.airborne:
        grip = build.air_grip
        drag = drag_factor(None, False, rider.rough_ticks > 0, tuning)
    else:
        surface = race.surfaces[rider.surface]
        grip = build.grip * surface.grip
        wheelie = False
        if controls.lean > 0 or rider.wheelie:
            turn *= _lift_nose(race, rider, controls)
            wheelie = rider.in_wheelie
        drag = build.resistance + drag_factor(surface.drag, wheelie, rider.rough_ticks > 0, tuning)
        if not share and speed < _PIVOT_SPEED:
            turn *= speed / _PIVOT_SPEED
    if speed > _PIVOT_SPEED:
        turn -= rider.slip / speed * rules.straighten_rate * rider.pace
    rider.yaw = yaw = rider.yaw + turn * TICK

    ahead_x, ahead_y = -sin(yaw), cos(yaw)
    vx, vy, vz = rider.vx, rider.vy, rider.vz - rules.gravity * push
    if height < 1:
        # The ground pushes along its normal, so slopes, banks and ramps all follow from this.
        sinking = vx * normal_x + vy * normal_y + vz * normal_z + (height * normal_z / TICK if height > 0 else 0.0)
        if sinking < 0:
            vx, vy, vz = vx - sinking * normal_x, vy - sinking * normal_y, vz - sinking * normal_z
    forward, slip = vx * ahead_x + vy * ahead_y, vx * ahead_y - vy * ahead_x
    hold = grip * push
    rider.slip = slip = slip - hold if slip > hold else slip + hold if slip < -hold else 0.0

    if not rider.airborne:
        downhill = normal_x * ahead_x + normal_y * ahead_y
        forward = _drive(race, rider, controls, share, forward, push, downhill)
        settle = rules.settle_rate * clock
        slope = atan2(-downhill, normal_z)
        # Over a lip the ground falls away, and the nose must not follow it.
        if slope > rider.pitch or vx * normal_x + vy * normal_y + vz * normal_z < _LEAVING_SPEED:
            rider.pitch += (slope + rider.wheelie - rider.pitch) * settle
        rider.roll += (atan2(normal_x * ahead_y - normal_y * ahead_x, normal_z) - rider.roll) * settle

    speed = hypot(forward, slip, vz)
    kept = 1 / (1 + drag / build.mass * speed * TICK) if speed < _MAX_SPEED else _MAX_SPEED / speed
    rider.vx = (forward * ahead_x + slip * ahead_y) * kept
    rider.vy = (forward * ahead_y - slip * ahead_x) * kept
    rider.vz = vz * kept
    rider.speed = speed * kept
    return -height * _UNSINK_RATE if height < -0.002 else 0.0


def _run_engine(race: Race, rider: Rider, controls: Controls) -> float:
    """Move the heat and the revs on. Returns the share of the vehicle's force that drives it."""
    tuning = race.tuning
    was_overheated = rider.overheated
    turbo, throttle = controls.turbo, controls.throttle
    turbo_stat = rider.build.turbo if rider.is_player else 1.0
    rider.heat, overheated = next_heat(rider.heat, was_overheated, turbo, throttle, turbo_stat, tuning.heat)
    if overheated != was_overheated:
        rider.overheated = overheated
        if overheated:
            race.emit(rider.id, "overheat")
        else:
            race.emit(rider.id, "cooled", by="rest")
    rider.turbo = turbo and not overheated
    rider.turbo_held_ticks = rider.turbo_held_ticks + 1 if turbo else 0
    share = drive_share(overheated, turbo, throttle, tuning.drive)
    if rider.lunging:
        share = tuning.drive.lunge / min(rider.pace, 1.0) ** 2  # a slow rival's charge is as strong as any
    elif rider.boost_ticks:
        share = tuning.drive.cane
    elif rider.star_ticks and share:
        share = tuning.items.star_drive
    revs = 0.08 + rider.speed * 0.016 + (share * 0.22 + 0.12 * rider.airborne if share else 0.0)
    rider.rpm += ((revs if revs < 1 else 1.0) - rider.rpm) * 0.1
    return share


def _drive(
    race: Race, rider: Rider, controls: Controls, share: float, forward: float, push: float, downhill: float
) -> float:
    """The forward speed after the engine and the brakes have acted. `downhill` is the sine of the slope ahead."""
    rules = race.tuning.drive
    if controls.brake:
        # A slope adds a little speed in every tick, so a vehicle that faces down one is never quite at rest.
        pull = downhill * race.tuning.riding.gravity if downhill > _LEVEL else 0.0
        if forward > (rules.brake * push if pull else 0.0) or share:
            return _slowed(forward, rules.brake * push)
        return max(min(forward, 0.0) - rules.brake * push / 3 - pull * push, -rules.reverse_speed)
    if share:
        if rider.rough_ticks:
            share *= race.tuning.landing.rough_drive
        launch_speed = rules.launch_speed * rider.pace
        if rider.speed < launch_speed:
            share *= 1 + rules.launch * (1 - rider.speed / launch_speed)
        return forward + share * rider.build.force / rider.build.mass * push
    return _slowed(forward, (rules.engine_brake if rider.speed > rules.creep_speed else rules.brake / 2) * push)


def _slowed(speed: float, by: float) -> float:
    return speed - by if speed > by else speed + by if speed < -by else 0.0


def _lift_nose(race: Race, rider: Rider, controls: Controls) -> float:
    """Move the wheelie toward the lean. Returns the share of steering that it leaves."""
    rules = race.tuning.riding
    wanted = rules.wheelie_angle * max(controls.lean, 0) / FULL if rider.speed > _PIVOT_SPEED else 0.0
    step = rules.wheelie_rate * TICK
    rider.wheelie += min(max(wanted - rider.wheelie, -step), step)
    return 1 - (1 - rules.wheelie_steering) * rider.wheelie / rules.wheelie_angle
