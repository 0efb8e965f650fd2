"""When a driver uses the item in hand. The fiercer the personality, the sooner; the meek only fend off."""

from game.sim import Race, Rider

_TAILED = 12.0
_LONGEST_THROW = 90.0
_ROOM_TO_BOOST = 8.0


def item_to_use(race: Race, rider: Rider, aggression: float, spare_speed: float) -> int:
    """1 to use it, -1 to use it backward, 0 to keep it. `spare_speed` is what the bends ahead allow on top."""
    if rider.airborne or rider.finish_time is not None:
        return 0
    if rider.item in ("cane", "star"):
        in_danger = rider.item == "star" and rider.threat is not None
        return int(in_danger or (spare_speed > _ROOM_TO_BOOST and not rider.boost_ticks))
    if rider.item == "bauble" and rider.place > 1:
        ahead = race.order[rider.place - 2]
        if ahead.finish_time is None and 4 < ahead.distance - rider.distance < _LONGEST_THROW * aggression**2:
            return 1
    if rider.threat is not None and rider.threat < _TAILED:
        return -1
    if rider.place < len(race.order):
        behind = race.order[rider.place]
        in_line = abs(behind.offset - rider.offset) < 1.5
        if in_line and rider.distance - behind.distance < _TAILED * (1 + 2 * aggression):
            return -1
    return 0
