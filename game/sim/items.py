"""Items: what a gift box gives, what using one does, and what a loose one strikes or breaks on."""

from math import hypot
from typing import assert_never

from game.sim import engine, events, loose_items, recovery
from game.sim.item_kinds import ITEM_KINDS, ITEMS, ItemKind
from game.sim.loose_items import LooseItem
from game.sim.rider import Rider
from game.sim.state import RaceState
from game.sim.tuning import Items

WARNED_FROM_METRES = 90.0  # of a homing bauble, on screen and by ear


def odds(place: int, riders: int, rules: Items) -> list[float]:
    """The weight of each of ITEM_KINDS for a rider in this place."""
    back = (place - 1) / max(riders - 1, 1)
    return [rules.odds_in_front[item] * (1 - back) + rules.odds_at_back[item] * back for item in ITEM_KINDS]


def draw_for(race: RaceState, rider: Rider) -> ItemKind:
    weights = odds(rider.progress.place, len(race.riders), race.tuning.items)
    race.gifts_drawn += 1
    return race.gift_chance.choices(ITEM_KINDS, weights if any(weights) else None)[0]


def use(race: RaceState, rider: Rider, backward: bool) -> None:
    item, rules = rider.item, race.tuning.items
    if item is None or (rider.shields.harmless and ITEMS[item].tactic not in ("boost", "shield")):
        return
    rider.item = None
    race.items_used += 1
    race.events.append(events.UsedItem(race.tick, rider.id, item, backward and ITEMS[item].tactic == "throw"))
    match item:
        case "cane":
            engine.boost(race, rider)
        case "star":
            rider.shields.star = rules.star_ticks
        case "ice":
            ice = LooseItem(item, race.items_used, rider.id, rules.ice_radius, rules.ice_ticks, knocks_down=False)
            race.items.append(loose_items.drop(race.track, ice, rider.body, rules))
        case "bauble":
            bauble = LooseItem(item, race.items_used, rider.id, rules.bauble_radius, rules.bauble_ticks, True)
            target = loose_items.bauble_target(rider, race.order)
            race.items.append(loose_items.throw(bauble, rider.body, target, backward, rules))
        case _:
            assert_never(item)


def move_loose(race: RaceState) -> None:
    for item in list(race.items):
        if item not in race.items:
            continue
        if item.thrown:
            target = None if item.target is None else race.riders[item.target].body
            loose_items.fly(race.track, item, target, race.tuning.items)
        item.age += 1
        if item.age > item.lifetime:
            _break(race, item, "time")
        elif (rider := _rider_touching(race, item)) is not None:
            _break(race, item, "rider")
            _strike(race, item, rider)
        elif item.thrown:
            _meet_things(race, item)
    _warn_targets(race)


def _touch(rules: Items, item: LooseItem, x: float, y: float, z: float, radius: float) -> bool:
    apart = hypot(x - item.x, y - item.y, z - item.z)
    return apart < rules.test_distance and apart < item.radius + radius


def _rider_touching(race: RaceState, item: LooseItem) -> Rider | None:
    rules = race.tuning.items
    lift, radius = (rules.bauble_height, rules.rider_radius) if item.thrown else (0.0, 0.0)
    for rider in race.riders:
        body = rider.body
        if abs(body.x - item.x) > rules.test_distance or rider.down or (rider.airborne and not item.thrown):
            continue
        if rider.shields.harmless or (rider.id == item.owner and (item.thrown or item.age < rules.ice_own_ticks)):
            continue
        if _touch(rules, item, body.x, body.y, body.z + lift, radius):
            return rider
    return None


def _meet_things(race: RaceState, thrown: LooseItem) -> None:
    for other in race.items:
        if other is not thrown and _touch(race.tuning.items, thrown, other.x, other.y, other.z, other.radius):
            _break(race, other, "item")
            _break(race, thrown, "item")
            return
    if loose_items.against_a_wall(race.track, thrown):
        _break(race, thrown, "wall")


def _strike(race: RaceState, item: LooseItem, rider: Rider) -> None:
    if rider.shields.star or rider.shields.ghost or not rider.racing:
        return
    rules = race.tuning.items
    race.events.append(events.Struck(race.tick, rider.id, item.kind, item.owner))
    if item.knocks_down:
        recovery.wipe_out(race, rider, "forward")
    else:
        rider.body.scale_speed(rules.ice_speed_kept)
        rider.body.yaw += rules.ice_turn if item.id % 2 else -rules.ice_turn
        rider.effects.wobble = rules.ice_wobble_ticks


def _break(race: RaceState, item: LooseItem, on: events.BrokeOn) -> None:
    race.items.remove(item)
    x, y, z = (round(value, 2) for value in (item.x, item.y, item.z))
    race.events.append(events.ItemBroke(race.tick, item.owner, item.kind, on, x, y, z))


def _warn_targets(race: RaceState) -> None:
    for rider in race.riders:
        rider.threat = None
    for item in race.items:
        if item.target is not None:
            target = race.riders[item.target]
            apart = hypot(target.body.x - item.x, target.body.y - item.y)
            target.threat = apart if target.threat is None else min(apart, target.threat)
