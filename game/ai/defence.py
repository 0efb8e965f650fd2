"""How a stand-in fights back: out of a strike's way, or into a rider alongside."""

from math import copysign

from game.ai.assist import RAIL_MARGIN
from game.ai.field import worth_a_look
from game.sim import Race, Rider
from game.sim.jostling import blows_count, open_to_a_blow

_ROOM_TO_DODGE = 3.0
_WITHIN_A_FLICK = 1.0  # beyond a hit's reach


def dodge_lane(race: Race, rider: Rider) -> float | None:
    """Where to be, if a strike is on its way."""
    for rival in worth_a_look(race, rider, players=False):
        attack = rival.attack
        if attack.target == rider.id and not attack.spent:
            away = copysign(_ROOM_TO_DODGE, attack.aimed_at - rival.body.offset)
            fits = abs(attack.aimed_at + away) < race.ways[rider.body.way].half_width(rider.body.distance) - RAIL_MARGIN
            return attack.aimed_at + (away if fits else -away)
    return None


def side_to_hit(race: Race, rider: Rider, delay: float) -> int:
    """-1 or 1 for a rival, or online anybody, who will be alongside in `delay` seconds, or 0."""
    body, rules, place = rider.body, race.tuning.hits, rider.progress.place
    for rival in race.order[max(place - 3, 0) : place + 1]:
        other = rival.body
        gap = other.distance - body.distance + (other.speed - body.speed) * delay
        beside = other.offset - body.offset
        in_reach = abs(gap) < rules.length / 2 and rules.back_width < abs(beside) < rules.reach + _WITHIN_A_FLICK
        if in_reach and other.way == body.way and _fair_game(race, rival):
            return round(copysign(1, beside))
    return 0


def ramming_lane(race: Race, rider: Rider) -> float | None:
    """Where to be, to see a charge on another person through."""
    return None if rider.attack.target is None else race.riders[rider.attack.target].body.offset


def _fair_game(race: Race, other: Rider) -> bool:
    if race.rules.online:
        return blows_count(race) and open_to_a_blow(race, other)
    return not (other.is_player or other.shields.immune or other.down)
