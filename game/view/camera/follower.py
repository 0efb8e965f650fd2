"""A steadied picture of one rider, for the cameras to frame."""

import math

from game.sim import TICK_RATE, RiderView
from game.track import Track, Way
from game.view.camera.spring import Spring
from game.view.camera.surroundings import Surroundings
from game.view.poses import turn_between

TOP_SPEED = 30.0
_MOST_LAG = 1.1  # metres
_WIDEST_OFFSET = 9.0  # metres; further out, the framing changes no more
_SAG = 0.4  # metres under the deck, beyond which a rider is falling
_CRAWL = 4.0  # m/s; slower than this, where a rider points matters more than where it goes
_LOOK_BACK = 20.0  # metres


def _unsprung_z(rider: RiderView) -> float:
    """Its height with the springs' compression taken out."""
    return rider.z - min(rider.ski_gap + rider.track_gap, 0.0) / 2


def _framed_offset(rider: RiderView) -> float:
    return min(max(rider.offset, -_WIDEST_OFFSET), _WIDEST_OFFSET)


class Follower:
    def __init__(self, track: Track, rider: RiderView) -> None:
        self._track, self._way = track, track.way(rider.way)
        way = self._way
        self.around = Surroundings(track, rider)
        self._teleports = rider.teleports
        self.x, self.y, self.z = rider.x, rider.y, rider.z
        self._left_behind = [0.0, 0.0, 0.0]
        self._drift = [rider.vx, rider.vy, 0.0]
        self._was_at = rider.x, rider.y, rider.z
        self.heading = Spring(way.heading(rider.distance + 4), 0.42)
        self.veer = Spring(0.0, 0.35)  # where the rider is going, from the heading
        self.behind = Spring(0.0, 0.2)  # the way that the track has come, from the heading
        self.hill = Spring(0.0, 0.35)  # how steeply the track behind rises
        self.offset = Spring(_framed_offset(rider), 0.5)
        self._lane, self._last_offset = Spring(rider.offset, 0.5), rider.offset
        self.pace = Spring(0.0, 0.9)  # 1 at top speed
        self.air = Spring(0.0, 0.5)  # 1 in a big jump
        self.grade = Spring(0.0, 0.6)
        self.right_bend = Spring(0.0, 0.6)  # 1 in a tight one
        self.crest = Spring(0.0, 0.22)  # how far the ground behind rises above the rider
        self._level = Spring(way.level(rider.distance), 0.12)  # without the ramps, or the camera would nod over them
        self._rise = Spring(rider.z - self._level.value, 0.3)
        self.steady_z = rider.z
        self.sway = 0.0
        self.sunk = 0.0  # how far a falling rider is below `z`, which stays by the deck

    def has_lost(self, rider: RiderView) -> bool:
        """Whether the rider has been put back a long way, or out of a pit, and so must be framed anew."""
        if rider.teleports == self._teleports:
            return False
        return self.sunk > 0 or math.hypot(rider.x - self.x, rider.y - self.y) > _LOOK_BACK

    def step(self, rider: RiderView) -> None:
        if (way := self._track.way(rider.way)) is not self._way:
            self._change_way(rider, way)
        self._follow_lane(rider)
        self._glide(rider)
        speed, metre = min(rider.speed, 1.3 * TOP_SPEED), 1 / way.row(rider.distance).scale
        self.around.step(rider, speed * metre)
        self.heading.follow_angle(self.around.heading(rider.distance + (4 + speed * 0.62) * metre))
        self.right_bend.follow(math.tanh(40 * max(-way.row(rider.distance + speed * metre).curvature, 0.0)))
        self._follow_veer(rider)
        self._look_back(rider)
        self.offset.follow(_framed_offset(rider))
        self.pace.follow(speed / TOP_SPEED)
        plain = way.level(rider.distance)
        self.grade.follow((way.level(rider.distance + 30 * metre) - plain) / 30)
        self._level.follow(way.level(rider.distance + speed * 0.1 * metre))
        self._rise.follow(self.z - self._level.value)
        self.air.follow(min(max(rider.z - plain - 1.2, 0.0) / 3.5, 1.0) if rider.airborne else 0.0)
        behind = max(way.point(rider.distance - back * metre, rider.offset)[2] for back in (0.0, 2.5, 5.0))
        self.crest.follow(max(behind - self.steady_z, 0.0))
        self.steady_z = self._level.value + self._rise.value

    def _change_way(self, rider: RiderView, way: Way) -> None:
        """The rider hasn't moved, but is measured from another centre line."""
        rise = way.level(rider.distance) - self._way.level(rider.distance)
        self._level.shift(rise)
        self._rise.shift(-rise)
        self._way = way

    def _follow_lane(self, rider: RiderView) -> None:
        """At a fork an offset may be from either centre line, so a change of line is judged by where the rider goes."""
        if self._track.fork_at(rider.distance) is not None:
            heading, (x, y, _) = self.around.heading(rider.distance), self._was_at
            moved = (rider.x - x) * math.cos(heading) + (rider.y - y) * math.sin(heading)
            self._lane.shift(rider.offset - self._last_offset - moved)
        self._lane.follow(rider.offset)
        self.sway, self._last_offset = rider.offset - self._lane.value, rider.offset

    def _follow_veer(self, rider: RiderView) -> None:
        if rider.wrong_way:
            self.veer.follow(math.copysign(math.pi, self.veer.value))
        elif rider.down_ticks:
            self.veer.follow(0.0)
        else:
            # Not its yaw, which swings out in a slide.
            sin, cos = math.sin(rider.yaw), math.cos(rider.yaw)
            forward, leftward = rider.vy * cos - rider.vx * sin, -rider.vx * cos - rider.vy * sin
            course = rider.yaw + math.atan2(leftward, max(forward, _CRAWL))
            self.veer.follow(min(max(0.5 * turn_between(self.heading.value, course), -0.4), 0.4))

    def _look_back(self, rider: RiderView) -> None:
        back = rider.distance - _LOOK_BACK / self._way.row(rider.distance).scale
        x, y, _ = self._way.point(back, rider.offset / 2)
        if math.hypot(rider.x - x, rider.y - y) > _LOOK_BACK / 2:  # the track may begin just behind
            self.behind.follow(turn_between(self.heading.value, math.atan2(x - rider.x, rider.y - y)))
        self.hill.follow((self._way.level(back) - self._level.value) / _LOOK_BACK)

    def _glide(self, rider: RiderView) -> None:
        # Not the rider's own velocity, which a cane or a blow changes a tick before it moves them.
        here = rider.x, rider.y, _unsprung_z(rider)
        moved = [(now - before) * TICK_RATE for now, before in zip(here, self._was_at, strict=True)]
        self._was_at = here
        if rider.teleports != self._teleports:
            self._teleports = rider.teleports
            gap = [self.x - rider.x, self.y - rider.y, self.z - rider.z]
            # From further than this the rider would be out of the frame, so the camera cuts.
            self._left_behind = gap if math.hypot(*gap) < 2.5 else [0.0, 0.0, 0.0]
            moved = [rider.vx, rider.vy, 0.0]
            self._drift = list(moved)
        # A sudden change of speed reaches the camera over a few ticks.
        for axis, velocity in enumerate(moved):
            self._drift[axis] += (velocity - self._drift[axis]) * 0.16
            self._left_behind[axis] += (self._drift[axis] - velocity) / TICK_RATE
        x, y, z = self._left_behind = [0.88 * gap for gap in self._left_behind]
        self.x, self.y, self.z = here[0] + x, here[1] + y, here[2] + z
        if self.sunk or self._way.row(rider.distance).drops:
            depth = max(self._way.deck(rider.distance, rider.offset) - _SAG - self.z, 0.0)
            self.sunk = depth * depth / (depth + 1)
            self.z += self.sunk

    @property
    def ceiling(self) -> float:
        """The height of the cover that shelters the rider, or that last did."""
        return self._level.value + self.around.headroom.value

    def close_z(self, steadiness: float) -> float:
        """A height between the rider's and `steady_z`, never so far off that a close camera would lose the rider."""
        return self.z + _MOST_LAG * math.tanh((self.steady_z - self.z) * steadiness / _MOST_LAG)
