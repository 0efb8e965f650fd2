"""Items out on the track: the ice patch, which lies there, and the red bauble, which homes."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import copysign, cos, hypot, sin

from game.sim.controls import TICK
from game.sim.rider import LENGTH, Rider
from game.sim.tuning import Items
from game.track import Track

BAUBLE_HEIGHT = 0.6
_STEEPEST_CROSSING = 0.4


@dataclass(slots=True, eq=False)
class LooseItem:
    kind: str
    id: int
    x: float
    y: float
    z: float
    locked: bool = False
    owner: int = -1
    distance: float = 0.0
    offset: float = 0.0
    age: int = 0
    vx: float = 0.0
    vy: float = 0.0
    homes: bool = False
    target: Rider | None = None


def bauble_target(thrower: Rider, order: Sequence[Rider]) -> Rider | None:
    """The rider placed directly ahead, or the runner-up if the thrower leads."""
    place = order.index(thrower)
    if place:
        return order[place - 1]
    return order[1] if len(order) > 1 else None


def drop_ice(track: Track, number: int, rider: Rider) -> LooseItem:
    distance = rider.distance - 1.5 * LENGTH
    x, y, z = track.point(distance, rider.offset)
    return LooseItem("ice", number, x, y, z, owner=rider.id, distance=distance, offset=rider.offset)


def throw_bauble(number: int, rider: Rider, target: Rider | None, backward: bool, rules: Items) -> LooseItem:
    level = hypot(rider.vx, rider.vy)
    ahead_x, ahead_y = (rider.vx / level, rider.vy / level) if level > 1 else (-sin(rider.yaw), cos(rider.yaw))
    speed = -rules.bauble_back_speed if backward else rules.bauble_speed
    bauble = LooseItem("bauble", number, rider.x, rider.y, rider.z + BAUBLE_HEIGHT, owner=rider.id)
    bauble.distance, bauble.offset = rider.distance, rider.offset
    bauble.vx, bauble.vy = ahead_x * speed, ahead_y * speed
    bauble.homes, bauble.target = not backward, None if backward else target
    return bauble


def move_bauble(track: Track, bauble: LooseItem, rules: Items) -> None:
    target = bauble.target
    height = None
    if bauble.homes and bauble.age >= rules.bauble_launch_ticks:
        apart = 0.0
        if target is not None:
            apart = hypot(target.x - bauble.x, target.y - bauble.y, target.z + BAUBLE_HEIGHT - bauble.z)
            same_stretch = abs(track.gap(bauble.distance, target.distance)) < 2 * rules.bauble_lock_on
            bauble.locked = bauble.locked or (apart < rules.bauble_lock_on and same_stretch)
        if target is not None and bauble.locked:
            rate = rules.bauble_speed / max(apart, rules.bauble_speed * TICK)
            bauble.vx, bauble.vy = (target.x - bauble.x) * rate, (target.y - bauble.y) * rate
            height = bauble.z + (target.z + BAUBLE_HEIGHT - bauble.z) * rate * TICK
        else:
            _follow_waypoints(track, bauble, rules)
    bauble.x += bauble.vx * TICK
    bauble.y += bauble.vy * TICK
    bauble.distance, bauble.offset, _ = track.locate(bauble.x, bauble.y, bauble.distance)
    floor = track.point(bauble.distance, bauble.offset)[2] + BAUBLE_HEIGHT
    bauble.z = max(floor, bauble.z - 12 * TICK if height is None else height)


def against_a_wall(track: Track, bauble: LooseItem, rules: Items) -> bool:
    inside = track.closed or track.line.distances[0] + 2 < bauble.distance < track.line.distances[-1] - 2
    return not inside or abs(bauble.offset) > track.half_width(bauble.distance) - rules.bauble_radius


def _follow_waypoints(track: Track, bauble: LooseItem, rules: Items) -> None:
    # Sent after the runner-up, it turns round rather than going a lap to get there.
    way = 1.0 if bauble.target is None else copysign(1, bauble.target.distance - bauble.distance)
    waypoints = _waypoints(track)
    here = bauble.distance % track.length if track.closed else bauble.distance
    at, offset = waypoints[(bisect_right(waypoints, (here, 0.0)) - (way < 0)) % len(waypoints)]
    room = track.half_width(bauble.distance) - 1.5
    crossing = (min(max(offset, -room), room) - bauble.offset) / max(abs(track.gap(here, at)), 4.0)
    if abs(bauble.offset) > room:
        crossing = -bauble.offset
    crossing = min(max(crossing, -_STEEPEST_CROSSING), _STEEPEST_CROSSING)
    x, y, _ = track.point(bauble.distance + way, bauble.offset + crossing)
    rate = rules.bauble_speed / max(hypot(x - bauble.x, y - bauble.y), 1e-6)
    bauble.vx, bauble.vy = (x - bauble.x) * rate, (y - bauble.y) * rate


@lru_cache(maxsize=2)
def _waypoints(track: Track) -> list[tuple[float, float]]:
    """Those of each decision point's first path, or the centre line where there are none."""
    listed = [waypoint for point in track.decisions for path in point.paths[:1] for waypoint in path.waypoints]
    return sorted(listed) or [(0.0, 0.0)]
