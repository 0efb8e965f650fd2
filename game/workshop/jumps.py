"""Where riders fly: each ramp's arcs, worked out without racing."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.sim import default_tuning
from game.sim.heat import top_speed
from game.track import Ramp, Track
from game.track.line import Floats

_STEP = 0.05
_LONGEST_FLIGHT = 8.0
# A cane this far before a lip still counts there.
_CANE_REACH = 60.0
# The share of the grip in the air that a rider who follows the track makes use of.
_AIR_STEERING = 0.8


@dataclass(frozen=True, eq=False)
class Arc:
    """A flight on the sled, steering along the track as far as the air allows."""

    name: str
    speed: float
    points: Floats
    distances: Floats
    offsets: Floats
    heights: Floats  # above the ground
    on_track: bool

    @property
    def landing(self) -> float:
        return float(self.distances[-1])


class Lip(NamedTuple):
    distance: float
    offset: float
    z: float
    slope: float
    climb: float  # the ramp's own height, which costs speed


class Flight(NamedTuple):
    """A ramp, and its arcs at the speeds that riders can reach it with, slowest first."""

    number: int  # its index in the track's ramps
    ramp: Ramp
    arcs: list[Arc]

    @property
    def lip(self) -> float:
        return float(self.arcs[0].distances[0])

    @property
    def furthest(self) -> float:
        return max(arc.landing for arc in self.arcs)

    def covers(self, offset: float) -> bool:
        return abs(offset - self.ramp.offset) <= self.ramp.width / 2


def jump_arcs(track: Track, ramp: Ramp, offset: float | None = None) -> list[Arc]:
    """At throttle, turbo and cane speed. Moguls and whoops have none."""
    if ramp.lip is None:
        return []
    across = ramp.offset if offset is None else offset
    height = track.point(ramp.lip, across)[2]
    slope = height - track.point(ramp.lip - 1, across)[2]
    return arcs_from(track, Lip(ramp.lip, across, height, slope, ramp.height))


def arcs_from(track: Track, lip: Lip) -> list[Arc]:
    """The lip need not have been built yet."""
    tuning = default_tuning()
    shares = {"throttle": tuning.drive.throttle, "turbo": tuning.drive.turbo, "cane": tuning.drive.cane}
    return [_fly(track, lip, name, top_speed(share, tuning.vehicles.sled, tuning)) for name, share in shares.items()]


@lru_cache(maxsize=2)
def flights(track: Track) -> list[Flight]:
    canes = [pickup.distance for pickup in track.pickups if pickup.kind == "cane"]
    found = []
    for index, ramp in enumerate(track.ramps):
        if ramp.lip is not None:
            boosted = any(0 < track.gap(cane, ramp.lip) < _CANE_REACH for cane in canes)
            found.append(Flight(index, ramp, jump_arcs(track, ramp)[: 3 if boosted else 2]))
    return found


def _fly(track: Track, lip: Lip, name: str, approach: float) -> Arc:
    tuning = default_tuning()
    gravity, sled = tuning.riding.gravity, tuning.vehicles.sled
    distance, offset, z, pitch = lip.distance, lip.offset, lip.z, math.atan(lip.slope)
    x, y, _ = track.point(distance, offset)
    speed = math.sqrt(max(approach**2 - 2 * gravity * lip.climb, 25.0))
    level, climb, heading = speed * math.cos(pitch), speed * math.sin(pitch), track.heading(distance)
    most_turn = sled.air_grip * _AIR_STEERING / level * _STEP
    samples = [(x, y, z, distance, offset, 0.0)]
    on_track = True
    for _ in range(round(_LONGEST_FLIGHT / _STEP)):
        astray = math.remainder(track.heading(distance + level * 0.2) - heading, math.tau)
        heading += min(max(astray, -most_turn), most_turn)
        x -= math.sin(heading) * level * _STEP
        y += math.cos(heading) * level * _STEP
        z += (climb - gravity * _STEP / 2) * _STEP
        climb -= gravity * _STEP
        level /= 1 + tuning.riding.drag / sled.mass * level * _STEP
        distance, offset, row = track.locate(x, y, distance)
        ground = track.point(distance, offset)[2]
        samples.append((x, y, max(z, ground), distance, offset, max(z - ground, 0.0)))
        on_track = abs(offset) <= row.half_width and (track.closed or distance < track.line.distances[-1])
        if z <= ground or not on_track:
            break
    table = np.array(samples)
    return Arc(name, approach, table[:, :3], table[:, 3], table[:, 4], table[:, 5], on_track)
