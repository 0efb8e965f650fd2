"""The path of a flight: what the nose does to it, and where it comes down."""

from math import atan2, cos
from typing import NamedTuple, Protocol

from game.sim.controls import TICK
from game.sim.tuning import Tuning, Vehicle
from game.track import Track

_LONGEST = 8.0
_SHORTEST_STEP, _LONGEST_STEP, _STEP_PER_METRE = 0.05, 0.25, 0.07


class Flying(Protocol):
    """A rider's body, or its view."""

    @property
    def vehicle(self) -> str: ...
    @property
    def distance(self) -> float: ...
    @property
    def offset(self) -> float: ...
    @property
    def z(self) -> float: ...
    @property
    def yaw(self) -> float: ...
    @property
    def pitch(self) -> float: ...
    @property
    def vx(self) -> float: ...
    @property
    def vy(self) -> float: ...
    @property
    def vz(self) -> float: ...
    @property
    def way(self) -> int: ...


class Touchdown(NamedTuple):
    seconds: float
    distance: float
    slope: float  # the pitch that matches the ground there
    x: float
    y: float
    z: float


def air_gravity(build: Vehicle, tuning: Tuning) -> float:
    """Downward m/s² in a plain fall."""
    return tuning.riding.gravity * (1 - build.buoyancy)


def lift(pitch: float, build: Vehicle, tuning: Tuning) -> float:
    """Upward m/s² in the air: a raised nose floats until it stalls, and a lowered one dives."""
    rules = tuning.air
    most = rules.lift_pitch
    return tuning.riding.gravity * build.buoyancy + rules.lift * (
        (2.0 * most - pitch if pitch > most else -most if pitch < -most else pitch) - rules.level_pitch
    )


def landing_ahead(
    track: Track, tuning: Tuning, body: Flying, pace: float = 1.0, pitch: float | None = None
) -> Touchdown:
    """For a rider who keeps their line, and their pitch or this one. One who falls short "lands" in the gap."""
    way = track.way(body.way)
    offset, row = body.offset, way.row(body.distance)
    stretch = max(1 + row.curvature * offset, 0.2) * row.scale
    along = (body.vx * row.forward_x + body.vy * row.forward_y) / stretch
    slowing = tuning.riding.drag / tuning.vehicles.sled.mass * along * abs(along) * row.scale / 2
    upward = lift(body.pitch if pitch is None else pitch, tuning.vehicles[body.vehicle], tuning)
    fall = (tuning.riding.gravity - upward) * pace * pace / 2
    climb = body.vz - fall * TICK  # as Bullet applies a tick's gravity before its movement
    seconds, height = 0.0, max(body.z - way.deck(body.distance, offset), 1e-3)
    while seconds < _LONGEST:
        step = min(max(height * _STEP_PER_METRE, _SHORTEST_STEP), _LONGEST_STEP) / pace
        then = seconds + step
        ground = way.deck(body.distance + (along - slowing * then) * then, offset)
        above = body.z + (climb - fall * then) * then - ground
        if above <= 0:
            seconds += step * height / (height - above)
            break
        seconds, height = then, above
    distance, reach = body.distance + (along - slowing * seconds) * seconds, tuning.landing.probe_spacing / 2
    rise = way.deck(distance + reach, offset) - way.deck(distance - reach, offset)
    slope = atan2(rise * cos(body.yaw - row.heading), 2 * reach * stretch)
    return Touchdown(seconds, distance, slope, *way.point(distance, offset)[:2], way.deck(distance, offset))
