"""Wipeouts, remounts and rescues. None of them gains distance."""

from __future__ import annotations

from math import atan2, cos, hypot, sin
from typing import TYPE_CHECKING

from panda3d.core import Vec3

from game.sim.rider import HALF_WIDTH, LENGTH, Rider

if TYPE_CHECKING:
    from game.sim.race import Race

WATCH_TICKS = 10
_SEARCH_BACK = 60
_LANE = 2.6
_OFF_COURSE = 2.5
_TUMBLE_RATE = 9.0


def put(race: Race, rider: Rider, distance: float, offset: float, speed: float, turn: float = 0.0) -> None:
    """Stand a rider on the track, `turn` radians to the left of the way ahead."""
    track = race.track
    rider.distance, rider.offset = distance, offset
    rider.x, rider.y, rider.z = track.point(distance, offset)
    rider.yaw = track.heading(distance) + turn
    ahead_x, ahead_y = -sin(rider.yaw), cos(rider.yaw)
    normal_x, normal_y, normal_z = track.normal(distance, offset)
    rider.pitch = atan2(-normal_x * ahead_x - normal_y * ahead_y, normal_z)
    rider.roll = atan2(normal_x * ahead_y - normal_y * ahead_x, normal_z)
    level = speed * cos(rider.pitch)
    rider.vx, rider.vy, rider.vz, rider.speed = ahead_x * level, ahead_y * level, speed * sin(rider.pitch), speed
    _interrupt(rider)
    rider.down_ticks = rider.stuck_ticks = rider.backward_ticks = 0
    rider.height = 0.0
    rider.wrong_way = False
    rider.surface = track.surface(distance, offset)
    rider.teleports += 1
    race.hulls[rider.id].stand()


def wipe_out(race: Race, rider: Rider, direction: str) -> None:
    _interrupt(rider)
    rider.down_ticks = race.tuning.recovery.wipeout_ticks
    rider.scale_speed(0.75)
    rider.vz = 4.5
    spin = _TUMBLE_RATE if direction == "backward" else -_TUMBLE_RATE
    race.hulls[rider.id].tumble(Vec3(cos(rider.yaw) * spin, sin(rider.yaw) * spin, 2.0))
    race.emit(rider.id, "wipeout", direction=direction)


def lie_down(race: Race, rider: Rider) -> None:
    """One tick of a wipeout, which ends in a remount."""
    rider.rpm *= 0.95
    rider.height = max(rider.z - race.track.point(rider.distance, rider.offset)[2], 0.0)
    rider.down_ticks -= 1
    if not rider.down_ticks:
        _put_back(race, rider, run_up=0.0, speed=race.tuning.recovery.remount_speed * rider.pace)
        race.emit(rider.id, "remount")


def rescue(race: Race, rider: Rider) -> None:
    rules = race.tuning.recovery
    _put_back(race, rider, rules.run_up, min(rider.speed, rules.remount_speed))
    race.emit(rider.id, "rescue")


def watch_over(race: Race, rider: Rider) -> None:
    """Every WATCH_TICKS, rescue a rider who is off the course or driving without getting anywhere."""
    track, rules = race.track, race.tuning.recovery
    x, y = rider.stuck_at
    if hypot(rider.x - x, rider.y - y) > rules.stuck_distance or not (rider.controls.throttle or rider.controls.turbo):
        rider.stuck_at, rider.stuck_ticks = (rider.x, rider.y), 0
    elif not rider.controls.brake:
        rider.stuck_ticks += WATCH_TICKS
    sunk = rider.height > 20 and rider.z < track.point(rider.distance, rider.offset)[2] - _OFF_COURSE
    outside = abs(rider.offset) > track.half_width(rider.distance) + _OFF_COURSE
    if sunk or outside or rider.stuck_ticks >= rules.stuck_ticks:
        rescue(race, rider)


def _interrupt(rider: Rider) -> None:
    rider.airborne = rider.turbo = rider.lunging = False
    rider.trick = None
    rider.air_ticks = rider.boost_ticks = rider.rough_ticks = rider.wobble_ticks = rider.scraping = 0
    rider.wheelie = rider.slip = rider.steering = rider.pitch_rate = rider.trick_progress = 0.0


def _put_back(race: Race, rider: Rider, run_up: float, speed: float) -> None:
    distance, offset = _clear_ground(race, rider, run_up)
    rider.ghost_ticks = rider.immune_ticks = race.tuning.recovery.immune_ticks
    put(race, rider, distance, offset, speed)


def _clear_ground(race: Race, rider: Rider, run_up: float) -> tuple[float, float]:
    """The nearest place, no further on, with nothing in it or just ahead of it."""
    track = race.track
    others = [other for other in race.riders if other is not rider]
    earliest = rider.distance - _SEARCH_BACK if track.closed else max(rider.distance - _SEARCH_BACK, -_SEARCH_BACK)
    distance = rider.distance if track.closed else min(rider.distance, track.length + _SEARCH_BACK)
    fallback = distance, 0.0
    while distance >= earliest:
        room = track.half_width(distance) - 4 * HALF_WIDTH
        lanes = [min(max(rider.offset, -room), room), *(room * step / 2 for step in range(-2, 3))]
        taken = [o.offset for o in track.obstacles if -LENGTH < track.gap(distance, o.distance) < max(run_up, 8)]
        taken += [other.offset for other in others if abs(track.gap(distance, other.distance)) < 2 * LENGTH]
        on_a_ramp = run_up and any(
            ramp.lip is not None and ramp.start - ramp.end < track.gap(distance, ramp.start) < run_up
            for ramp in track.ramps
        )
        for offset in sorted(lanes, key=lambda lane: abs(lane - rider.offset)):
            if not on_a_ramp and all(abs(offset - used) > _LANE for used in taken):
                return distance, offset
        distance -= 2
    return fallback
