"""A rider who is only glimpsed, carried along the track to the present."""

from math import atan2, cos, hypot, remainder, sin, sqrt, tau
from typing import Any, get_type_hints

from msgspec.structs import replace

from game.net.reports import STAMPS, Course
from game.sim import TICK, TICK_RATE, Race, Rider, RiderView
from game.sim.flight import air_gravity
from game.sim.rider import HALF_WIDTH, LENGTH

_LONGEST = 8 * TICK_RATE  # with no news for longer, it stands
_CROSSING_KEPT = 0.96  # in each tick, as a change of lane soon ends
_STEEPEST = 0.8  # any more is the side of a ramp, and throws nobody
_SURGE_KEPT = 0.96
_MOST_SURGE, _SURGE_TICKS = 10.0, 10  # m/s², and over how long; any more is a blow, which won't last
_PARKING_BRAKE = 8.0
_SETTLING = 0.3  # of the way to the slope, in each tick
_PER_TICK = {
    name: hint.__metadata__[0].per_tick
    for name, hint in get_type_hints(RiderView, include_extras=True).items()
    if hasattr(hint, "__metadata__") and hint.__metadata__[0].per_tick
}


def course_of(race: Race, rider: Rider, last: tuple[int, Course] | None = None) -> Course:
    """At the server. `last` is the one before, with its tick."""
    body, held = rider.body, rider.controls
    way, distance, offset = race.ways[body.way], body.distance, body.offset
    row = way.row(distance)
    along = (body.vx * row.forward_x + body.vy * row.forward_y) / row.scale / max(1 + row.curvature * offset, 0.2)
    surge = 0.0
    if race.tick <= 0:
        surge = (held.throttle or held.turbo) * rider.build.force / rider.build.mass
    elif last and (ticks := race.tick - last[0]) > 0:
        surge, lately = last[1].surge, (along - last[1].along) / ticks * TICK_RATE
        surge += (min(max(lately, -_MOST_SURGE), _MOST_SURGE) - surge) * min(ticks / _SURGE_TICKS, 1)
    across, lift = body.vx * row.forward_y - body.vy * row.forward_x, body.z - way.deck(distance, offset)
    motion = along, surge, across, body.vz
    attitude = remainder(body.yaw - way.heading(distance), tau), body.pitch, body.roll
    return Course(rider.id, race.tick % STAMPS, body.way, distance, offset, lift, *motion, *attitude, rider.pace)


class Carried:
    """It keeps its pace, follows the bends and the ground, and flies where that falls away."""

    def __init__(self, race: Race, usual: RiderView, tick: int, course: Course, look: dict[str, Any]) -> None:
        self._tuning, self._course, self._since, self._tick = race.tuning, course, tick, tick
        self._way = way = race.ways[course.way]
        self._look = replace(usual, way=course.way, **look)
        self._counting = [(name, look[name], step) for name, step in _PER_TICK.items() if look[name]]
        self._fall = air_gravity(race.riders[course.id].build, race.tuning) * course.pace**2 * TICK
        self._distance, self._offset, self._lift = course.distance, course.offset, course.lift
        self._along, self._across, self._climb, self._pitch = course.along, course.across, course.climb, course.pitch
        self._surge = course.surge * TICK
        self._z = way.deck(course.distance, course.offset) + course.lift
        self._floor = min(course.lift, 0.0) if not look["fallen"] else -1e3  # its springs may be pressed
        self._roll = course.roll - way.bank(course.distance)

    def view(self, tick: int) -> RiderView:
        while self._tick < min(tick, self._since + _LONGEST):
            self._step()
        way, look, distance, offset, lift = self._way, self._look, self._distance, self._offset, self._lift
        x, y, _ = way.point(distance, offset)
        row, heading, ticks = way.row(distance), way.heading(distance), self._tick - self._since
        forward, across = self._along * row.scale * (1 + row.curvature * offset), self._across
        changes: dict[str, Any] = {name: max(count + step * ticks, 1) for name, count, step in self._counting}
        if look.trick:
            changes["trick_progress"] = min(look.trick_progress + ticks / self._tuning.tricks.ticks(look.trick), 1.0)
        gap = min(max(lift, 0.0), 0.5)
        return replace(
            look,
            x=x,
            y=y,
            z=self._z,
            yaw=heading + self._course.turn - (across - self._course.across) / max(forward, 10.0),
            pitch=self._pitch,
            roll=self._roll + way.bank(distance),
            vx=across * cos(heading) - forward * sin(heading),
            vy=across * sin(heading) + forward * cos(heading),
            vz=self._climb,
            speed=hypot(forward, across, self._climb),
            distance=distance,
            offset=offset,
            height=max(lift, 0.0),
            ski_gap=gap,
            track_gap=gap,
            airborne=lift > self._tuning.riding.suspension and not look.down_ticks,
            surface=way.surface(distance, offset),
            way=way.owner_of(distance).number,
            **changes,
        )

    def _step(self) -> None:
        way, offset, z, down = self._way, self._offset, self._z, self._look.down_ticks
        self._tick += 1
        if self._tick > 0:
            self._along, self._surge = self._along + self._surge, self._surge * _SURGE_KEPT
        self._along *= _CROSSING_KEPT if down and self._lift < HALF_WIDTH else 1.0
        self._distance = distance = self._distance + self._along * TICK
        if not way.closed and distance > way.length:  # it is parking
            room = float(way.line.distances[-1]) - distance - 2 * LENGTH
            self._along, self._surge = min(self._along, sqrt(2 * _PARKING_BRAKE * max(room, 0.0))), 0.0
        if self._lift < self._tuning.riding.suspension:
            self._across *= _CROSSING_KEPT
        room = max(way.half_width(distance) - HALF_WIDTH, abs(offset))
        self._offset = offset = min(max(offset + self._across * TICK, -room), room)
        self._climb -= self._fall
        deck = way.deck(distance, offset)
        self._z = max(z + self._climb * TICK, deck + self._floor)
        if self._z == deck + self._floor:
            self._climb = min((deck - (z - self._lift)) / TICK, abs(self._along) * _STEEPEST)
            if not down and self._along > 2:
                self._pitch += (atan2(self._climb, self._along) + self._look.wheelie - self._pitch) * _SETTLING
        self._lift = self._z - deck
