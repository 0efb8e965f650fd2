"""One tick of one vehicle: the ground under it, steering, drive and drag."""

from math import atan2, cos, hypot, sin

from game.sim import jumping
from game.sim.controls import FULL, TICK, Controls
from game.sim.engine import run_engine
from game.sim.jump_rules import drag_factor
from game.sim.rider import Airborne, Down, Rider
from game.sim.state import RaceState

# The rails are thick enough for this speed, whatever the tuning asks for.
_MAX_SPEED = 100.0
_LEVEL = 1e-5
_SUNK = 0.002
_UNSINK_RATE = 40.0


def full_turn_rate(rider: Rider) -> float:
    """Radians a second at full steering."""
    build, pace, speed = rider.build, rider.pace, rider.body.speed
    if type(rider.phase) is Airborne:
        return build.air_turn * pace
    if speed < build.pivot_speed:
        speed = build.pivot_speed
    tight, gripped = speed / build.turn_radius, build.turn * pace * pace / speed
    return tight if tight < gripped else gripped


def ride(race: RaceState, rider: Rider, controls: Controls) -> float:
    """Work out the rider's velocity for this tick. Returns the lift that gets a sunken vehicle out of the ground."""
    tuning, body = race.tuning, rider.body
    rules = tuning.riding
    clock = TICK * rider.pace
    before, rider.controls = rider.controls, controls
    share = run_engine(race, rider, controls)

    ground, normal_x, normal_y, normal_z = race.physics.ground_under(body.x, body.y, body.z)
    body.height = height = body.z - ground
    if type(rider.phase) is Airborne:
        jumping.fly(race, rider, rider.phase, before)
    elif height > rules.suspension and (
        height > rules.drop or body.vx * normal_x + body.vy * normal_y + body.vz * normal_z > 0
    ):
        jumping.take_off(race, rider)
    phase = type(rider.phase)
    if phase is Down:
        return 0.0

    build, handling = rider.build, rider.handling
    push = clock * rider.pace  # turns an acceleration into this tick's change of speed
    speed = body.speed
    handling.steering += (controls.steer / FULL - handling.steering) * rules.steer_rate * TICK
    turn = -handling.steering * full_turn_rate(rider)
    if phase is Airborne:
        grip = build.air_grip
        drag = drag_factor(None, False, rider.effects.rough > 0, tuning)
    else:
        surface = tuning.surfaces[body.surface]
        grip = build.grip * surface.grip
        wheelie = False
        if controls.lean > 0 or handling.wheelie:
            turn *= _lift_nose(race, rider)
            wheelie = rider.in_wheelie
        drag = build.resistance + drag_factor(surface.drag, wheelie, rider.effects.rough > 0, tuning)
        if not share and speed < build.pivot_speed:
            turn *= speed / build.pivot_speed
    if speed > build.pivot_speed:
        turn -= handling.slip / speed * rules.straighten_rate * rider.pace
    body.yaw = yaw = body.yaw + turn * TICK

    ahead_x, ahead_y = -sin(yaw), cos(yaw)
    vx, vy, vz = body.vx, body.vy, body.vz - rules.gravity * push
    if height < 1:
        # The ground pushes along its normal, so slopes, banks and ramps all follow from this.
        sinking = vx * normal_x + vy * normal_y + vz * normal_z + (height * normal_z / TICK if height > 0 else 0.0)
        if sinking < 0:
            vx, vy, vz = vx - sinking * normal_x, vy - sinking * normal_y, vz - sinking * normal_z
    forward, slip = vx * ahead_x + vy * ahead_y, vx * ahead_y - vy * ahead_x
    hold = grip * push
    handling.slip = slip = slip - hold if slip > hold else slip + hold if slip < -hold else 0.0

    if phase is not Airborne:
        downhill = normal_x * ahead_x + normal_y * ahead_y
        forward = _drive(race, rider, share, forward, push, downhill)
        settle = rules.settle_rate * clock
        slope = atan2(-downhill, normal_z)
        # Over a lip the ground falls away, and the nose must not follow it.
        if slope > body.pitch or vx * normal_x + vy * normal_y + vz * normal_z < rules.leaving_speed:
            body.pitch += (slope + handling.wheelie - body.pitch) * settle
        body.roll += (atan2(normal_x * ahead_y - normal_y * ahead_x, normal_z) - body.roll) * settle

    speed = hypot(forward, slip, vz)
    kept = 1 / (1 + drag / build.mass * speed * TICK) if speed < _MAX_SPEED else _MAX_SPEED / speed
    body.vx = (forward * ahead_x + slip * ahead_y) * kept
    body.vy = (forward * ahead_y - slip * ahead_x) * kept
    body.vz = vz * kept
    body.speed = speed * kept
    return -height * _UNSINK_RATE if height < -_SUNK else 0.0


def _drive(race: RaceState, rider: Rider, share: float, forward: float, push: float, downhill: float) -> float:
    """The forward speed after the engine and the brakes have acted. `downhill` is the sine of the slope ahead."""
    rules, speed = race.tuning.drive, rider.body.speed
    if rider.controls.brake:
        # A slope adds a little speed in every tick, so a vehicle that faces down one is never quite at rest.
        pull = downhill * race.tuning.riding.gravity if downhill > _LEVEL else 0.0
        if forward > (rules.brake * push if pull else 0.0) or share:
            return _slowed(forward, rules.brake * push)
        return max(min(forward, 0.0) - rules.brake * push / rules.reverse_divisor - pull * push, -rules.reverse_speed)
    if share:
        if rider.effects.rough:
            share *= race.tuning.landing.rough_drive
        launch_speed = rules.launch_speed * rider.pace
        if speed < launch_speed:
            share *= 1 + rules.launch * (1 - speed / launch_speed)
        return forward + share * rider.build.force / rider.build.mass * push
    return _slowed(
        forward, (rules.engine_brake if speed > rules.creep_speed else rules.brake * rules.creep_brake) * push
    )


def _slowed(speed: float, by: float) -> float:
    return speed - by if speed > by else speed + by if speed < -by else 0.0


def _lift_nose(race: RaceState, rider: Rider) -> float:
    """Move the wheelie toward the lean. Returns the share of steering that it leaves."""
    rules, handling = race.tuning.riding, rider.handling
    moving = rider.body.speed > rider.build.pivot_speed
    wanted = rules.wheelie_angle * max(rider.controls.lean, 0) / FULL if moving else 0.0
    step = rules.wheelie_rate * TICK
    handling.wheelie += min(max(wanted - handling.wheelie, -step), step)
    return 1 - (1 - rules.wheelie_steering) * handling.wheelie / rules.wheelie_angle
