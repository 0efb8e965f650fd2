"""When a driver uses the item in hand. The fiercer the personality, the sooner; the meek only fend off."""

from game.sim import ITEMS, Race, Rider

_TAILED = 12.0
_LONGEST_THROW = 90.0
_ROOM_TO_BOOST = 8.0


def item_to_use(race: Race, rider: Rider, aggression: float, spare_speed: float) -> int:
    """1 to use it, -1 to use it backward, 0 to keep it. `spare_speed` is what the bends ahead allow on top."""
    if rider.item is None or rider.airborne or rider.finish_time is not None:
        return 0
    tactic, place, body = ITEMS[rider.item].tactic, rider.progress.place, rider.body
    if tactic in ("boost", "shield"):
        in_danger = tactic == "shield" and rider.threat is not None
        return int(in_danger or (spare_speed > _ROOM_TO_BOOST and not rider.effects.boost))
    if tactic == "throw" and place > 1:
        ahead = race.order[place - 2]
        if ahead.finish_time is None and 4 < ahead.body.distance - body.distance < _LONGEST_THROW * aggression**2:
            return 1
    if rider.threat is not None and rider.threat < _TAILED:
        return -1
    if place < len(race.order):
        behind = race.order[place].body
        in_line = behind.way == body.way and abs(behind.offset - body.offset) < 1.5
        if in_line and body.distance - behind.distance < _TAILED * (1 + 2 * aggression):
            return -1
    return 0
