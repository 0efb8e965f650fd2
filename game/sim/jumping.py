"""A jump from lip to touchdown: the takeoff boost, pitch, tricks, the landing assist and the verdict."""

from math import atan2, cos, hypot, sin

from panda3d.core import Point3

from game.sim import events, jump_rules, recovery
from game.sim.controls import FULL, TICK, TRICKS, Controls, TrickKind
from game.sim.rider import Airborne, Body, Rider, Riding
from game.sim.state import RaceState

_PROBE_HEIGHT = 2.0
_TOUCHING = 0.02
_OVER_A_RAIL = 20.0  # a probe that finds the ground this much lower has missed the track


def take_off(race: RaceState, rider: Rider) -> None:
    tuning, body, engine = race.tuning, rider.body, rider.engine
    seconds = max(2 * body.vz / (tuning.riding.gravity * rider.pace**2), 0.0)
    rider.phase = air = Airborne(seconds)
    race.events.append(events.TookOff(race.tick, rider.id, round(seconds, 3)))
    if rider.is_player and engine.turbo_held_ticks and not rider.shields.vault:
        boost = jump_rules.takeoff_boost(
            engine.turbo_held_ticks - 1, seconds, body.speed, body.pitch, engine.overheated, tuning.takeoff
        )
        if boost is not None:
            body.scale_speed(1 + boost.gain / body.speed)
            air.pitch_rate = boost.kick
            race.events.append(events.TakeoffBoosted(race.tick, rider.id, round(boost.gain, 2)))


def fly(race: RaceState, rider: Rider, air: Airborne, before: Controls) -> None:
    rules, body, controls = race.tuning.air, rider.body, rider.controls
    air.ticks += 1
    if body.height < _PROBE_HEIGHT and _touch_down(race, rider, air):
        return
    if air.trick is not None:
        _go_on_with_trick(race, rider, air, air.trick)
    elif controls.trick and not before.trick:
        air.trick = TRICKS[controls.trick - 1]
    if controls.lean <= 0:
        rider.handling.wheelie = 0.0

    assisted = _assist(race, rider, air)
    if assisted is not None:
        air.pitch_rate = assisted
    else:
        if controls.lean and air.trick is None:
            wanted = controls.lean / FULL * rider.build.air_lean
        else:
            arc = atan2(body.vz, hypot(body.vx, body.vy))
            wanted = (arc * rules.arc_share - body.pitch) * rules.arc_rate
        air.pitch_rate += (wanted - air.pitch_rate) * rules.response * TICK * rider.pace
    body.pitch = min(max(body.pitch + air.pitch_rate * TICK * rider.pace, -rules.max_pitch), rules.max_pitch)
    body.roll *= 1 - rules.levelling


def _go_on_with_trick(race: RaceState, rider: Rider, air: Airborne, trick: TrickKind) -> None:
    ticks = race.tuning.tricks.ticks(trick)
    done = round(air.trick_progress * ticks) + 1
    air.trick_progress = done / ticks
    if done >= ticks:
        air.trick, air.trick_progress = None, 0.0
        rider.engine.heat = max(rider.engine.heat - ticks * race.tuning.tricks.cooling_per_tick, 0.0)
        if rider.finish_time is None:
            rider.progress.trick_ticks += ticks
        race.events.append(events.DidTrick(race.tick, rider.id, trick))


def _assist(race: RaceState, rider: Rider, air: Airborne) -> float | None:
    rules, body = race.tuning.landing, rider.body
    if not jump_rules.assist_may_start(air.ticks, body.vz, rider.in_wheelie, rules):
        return None
    ahead = rules.assist_time / rider.pace
    fall = race.tuning.riding.gravity * rules.assist_time**2 / 2
    start = Point3(body.x, body.y, body.z)
    end = Point3(body.x + body.vx * ahead, body.y + body.vy * ahead, body.z + body.vz * ahead - fall)
    landing = race.physics.ground_along(start, end)
    if landing is None:
        return None
    share, normal = landing
    slope = atan2(normal[0] * sin(body.yaw) - normal[1] * cos(body.yaw), normal[2])
    return jump_rules.assist_rate(slope - body.pitch, share * rules.assist_time, normal[2], rules)


def _touch_down(race: RaceState, rider: Rider, air: Airborne) -> bool:
    """Land, if any part of the vehicle meets the ground this tick."""
    rules, body = race.tuning.landing, rider.body
    if air.ticks < rules.lip_ticks and body.height > _TOUCHING:
        return False
    reach = rules.probe_spacing / 2
    (nose_gap, nose_impact), (tail_gap, tail_impact) = _probe(race, body, reach), _probe(race, body, -reach)
    touches = nose_gap + nose_impact * TICK <= 0 > nose_impact or tail_gap + tail_impact * TICK <= 0 > tail_impact
    if not touches and body.height > _TOUCHING:
        return False

    impact = (nose_impact + tail_impact) / rider.pace
    verdict = jump_rules.landing_verdict(air.ticks, tail_gap - nose_gap, impact, air.trick is not None, rules)
    if rider.shields.star and verdict is not None:
        verdict = "clean"
    race.events.append(events.TouchedDown(race.tick, rider.id, round(max(-impact / 2, 0.0), 2), air.ticks))
    rider.phase = Riding()
    match verdict:
        case "forward" | "backward":
            race.events.append(events.Landed(race.tick, rider.id, "wipeout"))
            recovery.wipe_out(race, rider, verdict)
        case "clean" | "rough":
            race.events.append(events.Landed(race.tick, rider.id, verdict))
            if verdict == "rough":
                rider.effects.rough = rules.rough_ticks
    return True


def _probe(race: RaceState, body: Body, reach: float) -> tuple[float, float]:
    """The gap under a point this far ahead of the middle, and the velocity along the ground's normal there."""
    level = reach * cos(body.pitch)
    x, y = body.x - sin(body.yaw) * level, body.y + cos(body.yaw) * level
    ground, normal_x, normal_y, normal_z = race.physics.ground_under(x, y, body.z)
    if ground < body.z - body.height - _OVER_A_RAIL:
        ground = body.z - body.height
    return body.z + reach * sin(body.pitch) - ground, body.vx * normal_x + body.vy * normal_y + body.vz * normal_z
