"""Items out on the track: dropped ones, which lie there, and thrown ones, which home."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from math import copysign, cos, hypot, sin

from msgspec import Struct

from game.sim.controls import TICK
from game.sim.item_kinds import ItemKind
from game.sim.rider import LENGTH, Body, Rider
from game.sim.tuning import Items
from game.track import Track

_END_WALL = 2.0  # metres from the end of a point-to-point track
_NEAREST_AIM = 4.0
_AT_AN_END = 8.0  # of a branch


class LooseItem(Struct, gc=False):
    kind: ItemKind
    id: int
    owner: int
    radius: float
    lifetime: int  # ticks
    knocks_down: bool  # or else its victim skids
    x: float = 0.0
    y: float = 0.0
    z: float = 0.0
    distance: float = 0.0
    offset: float = 0.0
    age: int = 0
    thrown: bool = False
    vx: float = 0.0
    vy: float = 0.0
    homes: bool = False
    target: int | None = None
    locked: bool = False
    way: int = 0


def bauble_target(thrower: Rider, order: Sequence[Rider]) -> int | None:
    """The rider placed directly ahead, or the runner-up if the thrower leads. Harmless riders are passed over."""
    order = [rider for rider in order if rider is thrower or not rider.shields.harmless]
    place = order.index(thrower)
    if place:
        return order[place - 1].id
    return order[1].id if len(order) > 1 else None


def drop(track: Track, item: LooseItem, by: Body, rules: Items) -> LooseItem:
    way = track.way(by.way)
    item.distance = by.distance - rules.ice_lengths_behind * LENGTH / way.row(by.distance).scale
    item.way, item.offset = way.owner_of(item.distance).number, by.offset
    item.x, item.y, item.z = way.point(item.distance, item.offset)
    return item


def throw(item: LooseItem, by: Body, target: int | None, backward: bool, rules: Items) -> LooseItem:
    level = hypot(by.vx, by.vy)
    ahead_x, ahead_y = (by.vx / level, by.vy / level) if level > 1 else (-sin(by.yaw), cos(by.yaw))
    speed = -rules.bauble_back_speed if backward else rules.bauble_speed
    item.x, item.y, item.z, item.distance, item.offset = by.x, by.y, by.z + rules.bauble_height, by.distance, by.offset
    item.way, item.thrown, item.vx, item.vy = by.way, True, ahead_x * speed, ahead_y * speed
    item.homes, item.target = not backward, None if backward else target
    return item


def fly(track: Track, item: LooseItem, target: Body | None, rules: Items) -> None:
    height = item.z - rules.bauble_sink_speed * TICK
    if item.homes and item.age >= rules.bauble_launch_ticks:
        apart = 0.0
        if target is not None:
            apart = hypot(target.x - item.x, target.y - item.y, target.z + rules.bauble_height - item.z)
            same_stretch = abs(track.gap(item.distance, target.distance)) < 2 * rules.bauble_lock_on
            # It would break on the rail between two ways, so it waits for them to meet.
            in_the_clear = track.way(item.way).has(target.way, target.distance)
            item.locked = in_the_clear and (item.locked or (apart < rules.bauble_lock_on and same_stretch))
        if target is not None and item.locked:
            rate = rules.bauble_speed / max(apart, rules.bauble_speed * TICK)
            item.vx, item.vy = (target.x - item.x) * rate, (target.y - item.y) * rate
            height = item.z + (target.z + rules.bauble_height - item.z) * rate * TICK
        else:
            _follow_waypoints(track, item, target, rules)
    item.x += item.vx * TICK
    item.y += item.vy * TICK
    _choose_way(track, item, target)
    way = track.way(item.way)
    item.distance, item.offset, _ = way.locate(item.x, item.y, item.distance)
    item.z = max(way.deck(item.distance, item.offset) + rules.bauble_height, height)


def _choose_way(track: Track, item: LooseItem, target: Body | None) -> None:
    """At either end of a branch, it takes its target's way. Between them it stays on whichever deck is under it."""
    fork, at = track.fork_at(item.distance), track.on_the_lap(item.distance)
    if fork is None:
        item.way = 0
    elif target is not None and min(at - fork.leaves, fork.joins - at) < _AT_AN_END:
        item.way = fork.number if target.way == fork.number else 0
    elif not fork.parts < at < fork.meets and abs(item.offset) > track.way(item.way).half_width(at) - 3 * item.radius:
        item.way = track.way_under(item.x, item.y, item.distance).number


def against_a_wall(track: Track, item: LooseItem) -> bool:
    ends = track.line.distances
    inside = track.closed or ends[0] + _END_WALL < item.distance < ends[-1] - _END_WALL
    return not inside or abs(item.offset) > track.way(item.way).half_width(item.distance) - item.radius


def _follow_waypoints(track: Track, item: LooseItem, target: Body | None, rules: Items) -> None:
    # Sent after the runner-up, it turns round rather than going a lap to get there.
    way = 1.0 if target is None else copysign(1, target.distance - item.distance)
    waypoints = _waypoints(track)
    here = item.distance % track.length if track.closed else item.distance
    at, offset = waypoints[(bisect_right(waypoints, (here, 0.0)) - (way < 0)) % len(waypoints)]
    deck = track.way(item.way)
    room = deck.half_width(item.distance) - rules.bauble_rail_margin
    crossing = (min(max(offset, -room), room) - item.offset) / max(abs(track.gap(here, at)), _NEAREST_AIM)
    if abs(item.offset) > room:
        crossing = -item.offset
    crossing = min(max(crossing, -rules.bauble_swerve), rules.bauble_swerve)
    x, y, _ = deck.point(item.distance + way / deck.row(item.distance).scale, item.offset + crossing)
    rate = rules.bauble_speed / max(hypot(x - item.x, y - item.y), 1e-6)
    item.vx, item.vy = (x - item.x) * rate, (y - item.y) * rate


@lru_cache(maxsize=2)
def _waypoints(track: Track) -> list[tuple[float, float]]:
    """Those of each decision point's first path, or the centre line where there are none."""
    listed = [waypoint for point in track.decisions for path in point.paths[:1] for waypoint in path.waypoints]
    return sorted(listed) or [(0.0, 0.0)]
