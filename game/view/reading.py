"""What the riders' animation and their effects both work out from a snapshot."""

import math

from game.sim import RiderView, Snapshot

_IN_LINE = 0.8  # metres


def slide_charge(race: Snapshot, seconds: float) -> int:
    """0 for a slide that would give no burst yet, 1 for the short charge and 2 for the long."""
    return (seconds >= race.tuning.slide.short_time) + (seconds >= race.tuning.slide.long_time)


def prey_of(race: Snapshot, attacker: RiderView) -> RiderView:
    return min((each for each in race.players if each.id != attacker.id), key=attacker.metres_to, default=attacker)


def side_of_prey(race: Snapshot, attacker: RiderView, before: float = 0.0) -> float:
    """1 if the nearest player is to the attacker's right, and -1 if to its left. In line, it stays as `before`."""
    return math.copysign(1, prey_of(race, attacker).offset - attacker.offset + _IN_LINE * before)
