"""Items: what a gift box gives, what using one does, and what each breaks on."""

from __future__ import annotations

import random
from math import hypot
from typing import TYPE_CHECKING

from game.sim import loose_items, pickups, recovery
from game.sim.loose_items import LooseItem
from game.sim.rider import Rider
from game.sim.tuning import Items

if TYPE_CHECKING:
    from game.sim.race import Race

ITEMS = ("bauble", "star", "ice", "cane")
WARNED_FROM_METRES = 90.0  # of a homing bauble, on screen and by ear
_OWN_ICE_TICKS = 60
_SKID_TICKS = 50


def odds(place: int, riders: int, rules: Items) -> list[float]:
    """The weight of each of ITEMS for a rider in this place."""
    back = (place - 1) / max(riders - 1, 1)
    return [
        getattr(rules.odds_in_front, item) * (1 - back) + getattr(rules.odds_at_back, item) * back for item in ITEMS
    ]


class ItemPlay:
    def __init__(self, race: Race) -> None:
        self.loose: list[LooseItem] = []
        self._race = race
        self._rules = race.tuning.items
        self._chance = random.Random(f"gifts {race.rules.seed}")
        self._made = 0

    def draw_for(self, rider: Rider) -> str:
        weights = odds(rider.place, len(self._race.riders), self._rules)
        return self._chance.choices(ITEMS, weights if any(weights) else None)[0]

    def use(self, rider: Rider, backward: bool) -> None:
        race, item = self._race, rider.item
        if item is None:
            return
        rider.item = None
        self._made += 1
        race.emit(rider.id, "item", item=item, backward=backward and item == "bauble")
        if item == "cane":
            pickups.boost(race, rider)
        elif item == "star":
            rider.star_ticks = self._rules.star_ticks
        elif item == "ice":
            self.loose.append(loose_items.drop_ice(race.track, self._made, rider))
        else:
            target = loose_items.bauble_target(rider, race.order)
            self.loose.append(loose_items.throw_bauble(self._made, rider, target, backward, self._rules))

    def step(self) -> None:
        race, rules = self._race, self._rules
        for item in list(self.loose):
            if item not in self.loose:
                continue
            if item.kind == "bauble":
                loose_items.move_bauble(race.track, item, rules)
            item.age += 1
            if item.age > (rules.bauble_ticks if item.kind == "bauble" else rules.ice_ticks):
                self._break(item, "time")
            elif (rider := self._rider_touching(item)) is not None:
                self._break(item, "rider")
                self._strike(item, rider)
            elif item.kind == "bauble":
                self._meet_things(item)
        self._warn_targets()

    def _radius(self, item: LooseItem) -> float:
        return self._rules.bauble_radius if item.kind == "bauble" else self._rules.ice_radius

    def _touch(self, item: LooseItem, x: float, y: float, z: float, radius: float) -> bool:
        apart = hypot(x - item.x, y - item.y, z - item.z)
        return apart < self._rules.test_distance and apart < self._radius(item) + radius

    def _rider_touching(self, item: LooseItem) -> Rider | None:
        ice = item.kind == "ice"
        reach = self._rules.test_distance
        for rider in self._race.riders:
            if abs(rider.x - item.x) > reach or rider.down_ticks or (ice and rider.airborne):
                continue
            if rider.id == item.owner and (not ice or item.age < _OWN_ICE_TICKS):
                continue
            lift, radius = (0.0, 0.0) if ice else (loose_items.BAUBLE_HEIGHT, self._rules.rider_radius)
            if self._touch(item, rider.x, rider.y, rider.z + lift, radius):
                return rider
        return None

    def _meet_things(self, bauble: LooseItem) -> None:
        for other in self.loose:
            if other is not bauble and self._touch(bauble, other.x, other.y, other.z, self._radius(other)):
                self._break(other, "item")
                self._break(bauble, "item")
                return
        if loose_items.against_a_wall(self._race.track, bauble, self._rules):
            self._break(bauble, "wall")

    def _strike(self, item: LooseItem, rider: Rider) -> None:
        if rider.star_ticks or rider.ghost_ticks or not rider.racing:
            return
        self._race.emit(rider.id, "struck", by=item.kind, other=item.owner)
        if item.kind == "bauble":
            recovery.wipe_out(self._race, rider, "forward")
        else:
            rider.scale_speed(self._rules.ice_speed_kept)
            rider.yaw += 0.6 if item.id % 2 else -0.6
            rider.wobble_ticks = _SKID_TICKS

    def _break(self, item: LooseItem, on: str) -> None:
        self.loose.remove(item)
        x, y, z = (round(value, 2) for value in (item.x, item.y, item.z))
        self._race.emit(item.owner, "item-break", item=item.kind, on=on, x=x, y=y, z=z)

    def _warn_targets(self) -> None:
        for rider in self._race.riders:
            rider.threat = None
        for item in self.loose:
            if (target := item.target) is not None:
                apart = hypot(target.x - item.x, target.y - item.y)
                target.threat = apart if target.threat is None else min(apart, target.threat)
