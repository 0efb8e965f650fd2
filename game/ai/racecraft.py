"""What every competent driver does: mind the heat, pass, and keep off the rider ahead."""

from collections.abc import Callable
from math import copysign, sqrt

from game.ai.assist import RAIL_MARGIN, steer_to
from game.ai.field import Field
from game.sim import Controls, Race, Rider
from game.sim.rider import LENGTH, Down

_SAME_LANE = 1.5
_RIDERS_WATCHED = 5
_NUDGE = 1.5
_FURTHEST_BAY, _BAY_LENGTH, _BAYS_ABREAST = 70.0, 4.5, 6  # the run-off is 80 m long
_NEAR_THE_BAY = 21.0
_PARKING_BRAKE = 6.0  # m/s²


class HeatMinder:
    """Uses turbo in long bursts, as far as the heat allows, unless it `forgets` when it should let go."""

    def __init__(self, race: Race, forgets: Callable[[], bool] = bool) -> None:
        margin = race.tuning.rivals.heat_margin
        self._let_go = race.tuning.heat.limit - margin
        self._resume = self._let_go - 2 * margin
        self._forgets = forgets
        self._hot = self._forgot = False

    @property
    def cooling(self) -> bool:
        return self._hot and not self._forgot

    def allows_turbo(self, rider: Rider) -> bool:
        hot = rider.engine.heat > (self._resume if self._hot else self._let_go)
        if hot and not self._hot:
            self._forgot = self._forgets()
        self._hot = hot
        return not self.cooling


def through_traffic(
    race: Race, rider: Rider, offset: float, field: Field, delay: float = 0.0
) -> tuple[float, int | None, bool]:
    """The offset to make for, given the riders just ahead; the one that it goes round; and whether to hold back."""
    rules, own, passing = race.tuning.rivals, rider.body, None
    first, distance, speed = rider.progress.place - 1, own.distance, own.speed
    for ahead in reversed(race.order[first - _RIDERS_WATCHED if first > _RIDERS_WATCHED else 0 : first]):
        other = ahead.body
        gap = other.distance - distance - LENGTH
        if gap > 14:
            break
        closing = speed - other.speed
        reach = closing * (rules.follow_time + delay) if closing > 0 else 0.0
        if gap < -LENGTH or gap > reach + 1 or ahead.shields.ghost or type(ahead.phase) is Down or other.way != own.way:
            continue
        if ahead.shields.harmless and rider.racing:
            continue
        in_the_way = abs(other.offset - own.offset) < _SAME_LANE
        if in_the_way or abs(other.offset - offset) < _SAME_LANE:
            side = copysign(rules.passing_room, own.offset - other.offset)
            if abs(other.offset + side) > race.ways[own.way].half_width(distance) - RAIL_MARGIN:
                side = -side
            offset, passing = other.offset + side, ahead.id
        # Braking for a nudge, or for a rival that brakes on purpose, would bring a whole pack to a crawl.
        if in_the_way and closing > _NUDGE and -0.5 < gap < reach / 2 and ahead.id not in field.targets:
            return offset, passing, True
    return offset, passing, False


def park(race: Race, rider: Rider, field: Field) -> Controls:
    """Beyond the finish of a one-way run. The first home roll furthest, so that the line stays clear."""
    body = rider.body
    row = (rider.progress.place - 1) // _BAYS_ABREAST
    left = race.track.length + _FURTHEST_BAY - row * _BAY_LENGTH - body.distance
    wanted = sqrt(2 * _PARKING_BRAKE * max(left, 0.0))
    offset, *_ = through_traffic(race, rider, body.offset, field)
    # One who has been stopped near their bay stays there: pushing on would count as being stuck.
    throttle = body.speed < wanted - 2 and (body.speed > 2 or left > _NEAR_THE_BAY)
    return Controls(steer_to(race, rider, offset, 0.4), throttle=throttle, brake=body.speed > wanted + 2)
