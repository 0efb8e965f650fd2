"""One tick of one vehicle: the ground under it, steering, grip, drive and drag."""

from math import atan2, cos, hypot, sin

from game.sim import jumping, springs
from game.sim.controls import FULL, TICK, Controls
from game.sim.engine import run_engine
from game.sim.flight import lift
from game.sim.jump_rules import drag_factor
from game.sim.physics import Spot
from game.sim.rider import Airborne, Rider, Riding
from game.sim.sliding import slide
from game.sim.state import RaceState

# The rails are thick enough for this speed, whatever the tuning asks for.
_MAX_SPEED = 100.0
_LEVEL = 1e-5
_PER_STEP = 1 / FULL


def full_turn_rate(rider: Rider) -> float:
    """Radians a second at full steering."""
    build, pace, speed = rider.build, rider.pace, rider.body.speed
    if type(rider.phase) is Airborne:
        return build.air_turn * pace
    if speed < build.pivot_speed:
        speed = build.pivot_speed
    turn = build.slide_turn if rider.handling.sliding else build.turn
    tight, gripped = speed / build.turn_radius, turn * pace * pace / speed
    return tight if tight < gripped else gripped


def ride(race: RaceState, rider: Rider, controls: Controls) -> None:
    """Apply this tick's forces to the rider's velocity and spin, all but gravity and collisions, which are Bullet's."""
    tuning, body, handling, pace = race.tuning, rider.body, rider.handling, rider.pace
    rules = tuning.riding
    before, rider.controls = rider.controls, controls
    share = run_engine(race, rider, controls)

    front, rear = springs.feel_ground(race, rider)
    if type(rider.phase) is Airborne:
        jumping.fly(race, rider, rider.phase, before, front, rear)
        if rider.down:
            return
    elif handling.ski_gap <= rules.suspension:
        handling.skis_off_ticks = 0
    elif handling.track_gap > rules.suspension:
        jumping.take_off(race, rider)
    elif not handling.wheelie:
        handling.skis_off_ticks += 1

    steering = handling.steering
    handling.steering = steering = steering + (controls.steer * _PER_STEP - steering) * rules.steer_rate * TICK
    if controls.brake or handling.sliding or handling.slide_angle:
        slide(race, rider, controls)
    build, speed, on_the_snow = rider.build, body.speed, type(rider.phase) is Riding
    turn = -steering * full_turn_rate(rider)
    if on_the_snow and (handling.wheelie or controls.lean > 0):
        turn *= _lift_nose(race, rider)
    if speed > build.pivot_speed:
        turn -= handling.slip / speed * rules.straighten_rate * pace
    elif on_the_snow and not share:
        turn *= speed / build.pivot_speed
    body.yaw += turn * TICK

    belt = handling.belt if on_the_snow else None
    if handling.drift:  # a gust carries a rider as a belt does, and in the air too
        row, (x, y) = race.ways[body.way].row(body.distance), belt or (0.0, 0.0)
        belt = x + row.forward_y * handling.drift, y - row.forward_x * handling.drift
    if on_the_snow:
        springs.carry(race, rider, front, rear)
    if belt is not None:  # grip, drive and drag are against the belt
        body.vx, body.vy = body.vx - belt[0], body.vy - belt[1]
        speed = hypot(body.vx, body.vy, body.vz)
    if on_the_snow:
        drag = _on_the_snow(race, rider, share, rear if handling.track_gap <= rules.suspension else front)
    else:
        drag = _in_the_air(race, rider)
    kept = 1.0 / (1.0 + drag / build.mass * speed * TICK) if speed < _MAX_SPEED else _MAX_SPEED / speed
    body.vx *= kept
    body.vy *= kept
    body.vz = body.vz * kept - rules.gravity * (pace * pace - 1.0) * TICK  # a pace scales gravity too
    if belt is not None:
        body.vx, body.vy = body.vx + belt[0], body.vy + belt[1]


def _on_the_snow(race: RaceState, rider: Rider, share: float, ground: Spot) -> float:
    """Grip and drive act in the plane of the ground, and a torque rolls the vehicle level with it. Returns the drag."""
    tuning, body, handling, build, pace = race.tuning, rider.body, rider.handling, rider.build, rider.pace
    surface = tuning.surfaces[body.surface]
    if build.skim:
        surface = surface.under(build)
    push = TICK * pace * pace  # turns an acceleration into this tick's change of speed
    _, normal_x, normal_y, normal_z = ground
    course = body.yaw - handling.slide_angle
    level_x, level_y = -sin(course), cos(course)
    downhill = normal_x * level_x + normal_y * level_y
    size = hypot(normal_z, downhill)
    flat = normal_z / size
    ahead_x, ahead_y, ahead_z = level_x * flat, level_y * flat, -downhill / size
    right_x = ahead_y * normal_z - ahead_z * normal_y
    right_y = ahead_z * normal_x - ahead_x * normal_z
    right_z = ahead_x * normal_y - ahead_y * normal_x

    # Friction holds against the gravity that is about to act.
    vx, vy, vz = body.vx, body.vy, body.vz - tuning.riding.gravity * push
    slip = vx * right_x + vy * right_y + vz * right_z
    hold = (build.slide_grip if handling.sliding else build.grip) * surface.grip * push
    held = hold if slip > hold else -hold if slip < -hold else slip
    handling.slip = slip - held
    forward = vx * ahead_x + vy * ahead_y + vz * ahead_z
    gained = _drive(race, rider, share, forward, push, downhill) - forward
    if handling.track_gap > tuning.riding.suspension and gained > 0:
        gained = 0.0
    body.vx = vx + gained * ahead_x - held * right_x
    body.vy = vy + gained * ahead_y - held * right_y
    body.vz += gained * ahead_z - held * right_z

    if handling.slide_angle:
        level_x, level_y = -sin(body.yaw), cos(body.yaw)
    askew = atan2(normal_x * level_y - normal_y * level_x, size) - body.roll
    rate = tuning.springs.righting_rate * pace
    body.roll_rate += (askew * rate - 1.6 * body.roll_rate) * rate * TICK
    if handling.wheelie or rider.effects.rough:
        return build.resistance + drag_factor(surface.drag, rider.in_wheelie, rider.effects.rough > 0, tuning)
    return build.resistance + tuning.riding.drag * surface.drag


def _in_the_air(race: RaceState, rider: Rider) -> float:
    """Returns the drag."""
    tuning, body, handling = race.tuning, rider.body, rider.handling
    push = TICK * rider.pace * rider.pace
    course = body.yaw - handling.slide_angle
    right_x, right_y = cos(course), sin(course)
    slip, hold = body.vx * right_x + body.vy * right_y, rider.build.air_grip * push
    held = hold if slip > hold else -hold if slip < -hold else slip
    handling.slip = slip - held
    body.vx -= held * right_x
    body.vy -= held * right_y
    body.vz += lift(body.pitch, rider.build, tuning) * push
    body.roll_rate = -body.roll * tuning.air.levelling / TICK
    return drag_factor(None, False, rider.effects.rough > 0, tuning)


def _drive(race: RaceState, rider: Rider, share: float, forward: float, push: float, downhill: float) -> float:
    """The forward speed after the engine and the brakes have acted. `downhill` is the sine of the slope ahead."""
    rules, speed = race.tuning.drive, rider.body.speed
    if rider.handling.sliding:
        forward = _slowed(forward, race.tuning.slide.scrub * push)
    elif rider.controls.brake:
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
