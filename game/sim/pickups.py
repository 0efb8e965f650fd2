"""Candy canes, wreaths and cooling ground. Each rider has a set of their own, which returns every lap."""

from __future__ import annotations

from math import ceil, cos, hypot, sin
from typing import TYPE_CHECKING

from game.sim.heat import top_speed
from game.sim.rider import Rider
from game.track import Pickup, Track

if TYPE_CHECKING:
    from game.sim.race import Race

_REACH_UP = 2.5
_NEVER = -1_000_000


def by_metre(pickups: list[Pickup], radius: float) -> dict[int, list[int]]:
    """The pickups that could be in reach from each whole metre of a lap."""
    near: dict[int, list[int]] = {}
    for index, pickup in enumerate(pickups):
        for metre in range(int(pickup.distance) - ceil(radius) - 1, int(pickup.distance) + ceil(radius) + 2):
            near.setdefault(metre, []).append(index)
    return near


def available(track: Track, rider: Rider, index: int, pickup: Pickup) -> bool:
    return rider.taken.get(index, _NEVER) < lap_of(track, rider.distance, pickup)


def collect(race: Race, rider: Rider, nearby: list[int]) -> None:
    for index in nearby:
        pickup = race.pickups[index]
        x, y, z = pickup.position
        in_reach = hypot(rider.x - x, rider.y - y) < race.tuning.contact.pickup_radius and rider.z - z < _REACH_UP
        if in_reach and available(race.track, rider, index, pickup):
            _take(race, rider, index, pickup)


def _take(race: Race, rider: Rider, index: int, pickup: Pickup) -> None:
    if pickup.kind == "gift":
        if rider.item is not None:
            return
        rider.item = race.play_of_items.draw_for(rider)
        race.emit(rider.id, "pickup", kind="gift", index=index, item=rider.item)
    else:
        race.emit(rider.id, "pickup", kind=pickup.kind, index=index)
        if pickup.kind == "cane":
            boost(race, rider)
        else:
            cool(race, rider, "wreath")
    rider.taken[index] = lap_of(race.track, rider.distance, pickup)


def boost(race: Race, rider: Rider) -> None:
    drive = race.tuning.drive
    rider.boost_ticks = round(drive.cane_ticks / rider.pace)
    fastest = top_speed(drive.cane, rider.build, race.tuning) * rider.pace
    kick = min(max(fastest - rider.speed, 0.0), drive.cane_kick * rider.pace)
    rider.vx -= sin(rider.yaw) * kick
    rider.vy += cos(rider.yaw) * kick


def cool(race: Race, rider: Rider, by: str) -> None:
    # Heat builds again every tick on slush, which is not news.
    if rider.heat > race.tuning.heat.warm / 10:
        race.emit(rider.id, "cooled", by=by)
    rider.heat, rider.overheated = 0.0, False


def lap_of(track: Track, distance: float, pickup: Pickup) -> int:
    return round((distance - pickup.distance) / track.length) if track.closed else 0
