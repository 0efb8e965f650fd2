"""A steadied picture of one rider, for the cameras to frame."""

import math

from game.sim import TICK_RATE, RiderView
from game.track import Track
from game.view.poses import turn_between

TOP_SPEED = 30.0
_MOST_LAG = 1.1  # metres
_SLIGHT_BANK = math.radians(3)
_CRAWL = 4.0  # m/s; slower than this, where a rider points matters more than where it goes
_LOOK_BACK = 20.0  # metres


class Spring:
    """Follows a goal without overshoot, lagging by about `lag` seconds."""

    def __init__(self, value: float, lag: float) -> None:
        self.value = self._middle = value
        self._share = 1 - math.exp(-2 / (lag * TICK_RATE))

    def follow(self, goal: float) -> None:
        self._middle += (goal - self._middle) * self._share
        self.value += (self._middle - self.value) * self._share

    def follow_angle(self, goal: float) -> None:
        self.follow(self.value + turn_between(self.value, goal))


def _unsprung_z(rider: RiderView) -> float:
    """Its height with the springs' compression taken out."""
    return rider.z - min(rider.ski_gap + rider.track_gap, 0.0) / 2


class Follower:
    def __init__(self, track: Track, rider: RiderView) -> None:
        self._track = track
        self._teleports = rider.teleports
        self.x, self.y, self.z = rider.x, rider.y, rider.z
        self._left_behind = [0.0, 0.0, 0.0]
        self._drift = [rider.vx, rider.vy, 0.0]
        self._was_at = rider.x, rider.y, rider.z
        self.heading = Spring(track.heading(rider.distance + 4), 0.42)
        self.veer = Spring(0.0, 0.35)  # where the rider is going, from the heading
        self.behind = Spring(0.0, 0.2)  # the way that the track has come, from the heading
        self.hill = Spring(0.0, 0.35)  # how steeply the track behind rises
        self.offset = Spring(rider.offset, 0.5)
        self.pace = Spring(0.0, 0.9)  # 1 at top speed
        self.air = Spring(0.0, 0.5)  # 1 in a big jump
        self.grade = Spring(0.0, 0.6)
        self.right_bend = Spring(0.0, 0.6)  # 1 in a tight one
        self.crest = Spring(0.0, 0.22)  # how far the ground behind rises above the rider
        self.bank = Spring(self._bank_at(rider.distance), 0.3)  # how steeply the track rises to the right
        self._level = Spring(self._plain_height(rider.distance), 0.12)
        self._rise = Spring(rider.z - self._level.value, 0.3)
        self.steady_z = rider.z
        self.sway = 0.0

    def step(self, rider: RiderView) -> None:
        track = self._track
        self._glide(rider)
        speed = min(rider.speed, 1.3 * TOP_SPEED)
        self.heading.follow_angle(track.heading(rider.distance + 4 + speed * 0.62))
        self.right_bend.follow(math.tanh(40 * max(-track.row(rider.distance + speed).curvature, 0.0)))
        self.bank.follow(max(self._bank_at(rider.distance + speed * ahead) for ahead in (0.0, 0.5)))
        self._follow_veer(rider)
        self._look_back(rider)
        self.offset.follow(rider.offset)
        self.pace.follow(speed / TOP_SPEED)
        plain = self._plain_height(rider.distance)
        self.grade.follow((self._plain_height(rider.distance + 30) - plain) / 30)
        self._level.follow(self._plain_height(rider.distance + speed * 0.1))
        self._rise.follow(self.z - self._level.value)
        self.air.follow(min(max(rider.z - plain - 1.2, 0.0) / 3.5, 1.0) if rider.airborne else 0.0)
        behind = max(track.point(rider.distance - back, rider.offset)[2] for back in (0.0, 2.5, 5.0))
        self.crest.follow(max(behind - self.steady_z, 0.0))
        self.steady_z = self._level.value + self._rise.value
        self.sway = rider.offset - self.offset.value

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
        x, y, _ = self._track.point(rider.distance - _LOOK_BACK, rider.offset / 2)
        if math.hypot(rider.x - x, rider.y - y) > _LOOK_BACK / 2:  # the track may begin just behind
            self.behind.follow(turn_between(self.heading.value, math.atan2(x - rider.x, rider.y - y)))
        self.hill.follow((self._plain_height(rider.distance - _LOOK_BACK) - self._level.value) / _LOOK_BACK)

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

    def close_z(self, steadiness: float) -> float:
        """A height between the rider's and `steady_z`, never so far off that a close camera would lose the rider."""
        return self.z + _MOST_LAG * math.tanh((self.steady_z - self.z) * steadiness / _MOST_LAG)

    def _bank_at(self, distance: float) -> float:
        return max(-float(self._track.line.banks[self._track.row_index(distance)]) - _SLIGHT_BANK, 0.0)

    def _plain_height(self, distance: float) -> float:
        """Of the centre line, without the ramps, so that the camera doesn't nod over them."""
        line = self._track.line
        along = distance % line.length if line.closed else distance - line.distances.item(0)
        rows = min(max(along / line.step, 0.0), len(line.distances) - 1.001)
        row = int(rows)
        near, far = line.points.item(row, 2), line.points.item(row + 1, 2)
        return float(near + (far - near) * (rows - row))
