"""A jump from lip to touchdown: the takeoff boost, pitch, tricks, the landing assist and the verdict."""

from __future__ import annotations

from math import atan2, cos, hypot, sin
from typing import TYPE_CHECKING

from panda3d.core import Point3

from game.sim import jump_rules, recovery
from game.sim.controls import FULL, TICK, TRICKS, Controls
from game.sim.rider import Rider

if TYPE_CHECKING:
    from game.sim.race import Race

# For this long after takeoff the tail may still be over the lip, and isn't landing on it.
_CLEAR_OF_THE_LIP_TICKS = 12
_PROBE_HEIGHT = 2.0
_LEVELLING = 0.05


def take_off(race: Race, rider: Rider) -> None:
    tuning = race.tuning
    rider.airborne = True
    rider.air_ticks = 0
    rider.pitch_rate = 0.0
    rider.predicted_air = max(2 * rider.vz / (tuning.riding.gravity * rider.pace**2), 0.0)
    race.emit(rider.id, "takeoff", air=round(rider.predicted_air, 3))
    if rider.is_player and rider.turbo_held_ticks and not rider.vault_ticks:
        boost = jump_rules.takeoff_boost(
            rider.turbo_held_ticks - 1, rider.predicted_air, rider.speed, rider.pitch, rider.overheated, tuning.takeoff
        )
        if boost is not None:
            rider.scale_speed(1 + boost.gain / rider.speed)
            rider.pitch_rate = boost.kick
            race.emit(rider.id, "takeoff-boost", gain=round(boost.gain, 2))


def fly(race: Race, rider: Rider, controls: Controls, before: Controls) -> None:
    rider.air_ticks += 1
    if rider.height < _PROBE_HEIGHT and _touch_down(race, rider):
        return
    tuning = race.tuning
    if rider.trick is not None:
        _go_on_with_trick(race, rider, rider.trick)
    elif controls.trick and not before.trick:
        rider.trick, rider.trick_progress = TRICKS[controls.trick - 1], 0.0
    if controls.lean <= 0:
        rider.wheelie = 0.0

    assisted = _assist(race, rider)
    if assisted is not None:
        rider.pitch_rate = assisted
    else:
        if controls.lean and rider.trick is None:
            wanted = controls.lean / FULL * rider.build.air_lean
        else:
            arc = atan2(rider.vz, hypot(rider.vx, rider.vy))
            wanted = (arc * tuning.air.arc_share - rider.pitch) * tuning.air.arc_rate
        rider.pitch_rate += (wanted - rider.pitch_rate) * tuning.air.response * TICK * rider.pace
    limit = tuning.air.max_pitch
    rider.pitch = min(max(rider.pitch + rider.pitch_rate * TICK * rider.pace, -limit), limit)
    rider.roll *= 1 - _LEVELLING


def _go_on_with_trick(race: Race, rider: Rider, trick: str) -> None:
    ticks = race.tuning.tricks.ticks(trick)
    done = round(rider.trick_progress * ticks) + 1
    rider.trick_progress = done / ticks
    if done >= ticks:
        rider.trick, rider.trick_progress = None, 0.0
        rider.heat = max(rider.heat - ticks * race.tuning.tricks.cooling_per_tick, 0.0)
        if rider.finish_time is None:
            rider.trick_ticks += ticks
        race.emit(rider.id, "trick", name=trick)


def _assist(race: Race, rider: Rider) -> float | None:
    rules = race.tuning.landing
    if not jump_rules.assist_may_start(rider.air_ticks, rider.vz, rider.in_wheelie, rules):
        return None
    ahead = rules.assist_time / rider.pace
    fall = race.tuning.riding.gravity * rules.assist_time**2 / 2
    start = Point3(rider.x, rider.y, rider.z)
    end = Point3(rider.x + rider.vx * ahead, rider.y + rider.vy * ahead, rider.z + rider.vz * ahead - fall)
    landing = race.physics.ground_along(start, end)
    if landing is None:
        return None
    share, normal = landing
    slope = atan2(normal[0] * sin(rider.yaw) - normal[1] * cos(rider.yaw), normal[2])
    return jump_rules.assist_rate(slope - rider.pitch, share * rules.assist_time, normal[2], rules)


def _touch_down(race: Race, rider: Rider) -> bool:
    """Land, if any part of the vehicle meets the ground this tick."""
    if rider.air_ticks < _CLEAR_OF_THE_LIP_TICKS and rider.height > 0.02:
        return False
    rules = race.tuning.landing
    reach = rules.probe_spacing / 2
    (nose_gap, nose_impact), (tail_gap, tail_impact) = _probe(race, rider, reach), _probe(race, rider, -reach)
    touches = nose_gap + nose_impact * TICK <= 0 > nose_impact or tail_gap + tail_impact * TICK <= 0 > tail_impact
    if not touches and rider.height > 0.02:
        return False

    impact = (nose_impact + tail_impact) / rider.pace
    verdict = jump_rules.landing_verdict(rider.air_ticks, tail_gap - nose_gap, impact, rider.trick is not None, rules)
    if rider.star_ticks and verdict is not None:
        verdict = "clean"
    race.emit(rider.id, "touchdown", impact=round(max(-impact / 2, 0.0), 2), air_ticks=rider.air_ticks)
    rider.airborne, rider.air_ticks, rider.pitch_rate = False, 0, 0.0
    rider.trick, rider.trick_progress = None, 0.0
    if verdict in ("forward", "backward"):
        race.emit(rider.id, "landing", result="wipeout")
        recovery.wipe_out(race, rider, verdict)
    elif verdict is not None:
        race.emit(rider.id, "landing", result=verdict)
        if verdict == "rough":
            rider.rough_ticks = rules.rough_ticks
    return True


def _probe(race: Race, rider: Rider, reach: float) -> tuple[float, float]:
    """The gap under a point this far ahead of the middle, and the velocity along the ground's normal there."""
    level = reach * cos(rider.pitch)
    x, y = rider.x - sin(rider.yaw) * level, rider.y + cos(rider.yaw) * level
    ground, normal_x, normal_y, normal_z = race.physics.ground_under(x, y, rider.z)
    if ground < rider.z - rider.height - 20:  # the probe is over a rail
        ground = rider.z - rider.height
    return rider.z + reach * sin(rider.pitch) - ground, rider.vx * normal_x + rider.vy * normal_y + rider.vz * normal_z
