"""Candy canes, wreaths and gift boxes. Each rider has a set of their own, which returns every lap."""

from collections.abc import Mapping
from math import hypot
from typing import assert_never

from game.sim import engine, events, items
from game.sim.rider import Rider
from game.sim.state import RaceState
from game.track import Pickup, Track

OVERHEAD = 1.6  # a pickup that hangs higher than this takes a jump


def lap_of(track: Track, distance: float, pickup: Pickup) -> int:
    return round((distance - pickup.distance) / track.length) if track.closed else 0


def available(track: Track, distance: float, taken: Mapping[int, int], index: int, pickup: Pickup) -> bool:
    return index not in taken or taken[index] < lap_of(track, distance, pickup)


def collect(race: RaceState, rider: Rider, nearby: list[int]) -> None:
    body, rules = rider.body, race.tuning.contact
    for index in nearby:
        pickup = race.pickups[index]
        x, y, z = pickup.position
        in_reach = hypot(body.x - x, body.y - y) < rules.pickup_radius and -OVERHEAD < body.z - z < rules.pickup_height
        if in_reach and available(race.track, body.distance, rider.progress.taken, index, pickup):
            _take(race, rider, index, pickup)


def _take(race: RaceState, rider: Rider, index: int, pickup: Pickup) -> None:
    gift = None
    if pickup.kind == "gift":
        if rider.item is not None:
            return
        rider.item = gift = items.draw_for(race, rider)
    race.events.append(events.PickedUp(race.tick, rider.id, pickup.kind, index, gift))
    if pickup.kind == "cane":
        engine.boost(race, rider)
    elif pickup.kind == "wreath":
        engine.cool(race, rider, "wreath")
    elif pickup.kind != "gift":
        assert_never(pickup.kind)
    rider.progress.taken = rider.progress.taken | {index: lap_of(race.track, rider.body.distance, pickup)}
