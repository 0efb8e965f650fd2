"""What every competent driver does: brake for bends, mind the heat, pass, and keep off the rider ahead."""

from functools import lru_cache
from math import copysign, inf, sqrt, tan

from game.ai.assist import RAIL_MARGIN, steer_to
from game.ai.field import Field
from game.sim import Controls, Race, Rider
from game.sim.rider import LENGTH, Down
from game.track import Track

_SAME_LANE = 1.5
_RIDERS_WATCHED = 5
_BRAKING_SHARE = 0.7
_SLIDING_GAIN = 1.3  # on a slippery patch a driver counts on this multiple of its grip
_NUDGE = 1.5
_FURTHEST_BAY, _BAY_LENGTH, _BAYS_ABREAST = 70.0, 4.5, 6  # the run-off is 80 m long
_NEAR_THE_BAY = 21.0
_PARKING_BRAKE = 6.0  # m/s²


def bend_speeds(race: Race, rider: Rider) -> list[float]:
    """For each row, the fastest speed at pace 1 from which the bends ahead can still be taken."""
    tuning = race.tuning
    grip = rider.build.grip * tuning.rivals.corner_grip
    slippery = tuple((kind, s.grip) for kind, s in tuning.surfaces.items() if s.grip * _SLIDING_GAIN < 1)
    return _bend_speeds(race.track, grip, tuning.riding.gravity, tuning.drive.brake, slippery)


@lru_cache(maxsize=8)
def _bend_speeds(
    track: Track, grip: float, gravity: float, brake: float, slippery: tuple[tuple[str, float], ...]
) -> list[float]:
    limits, grips = [], dict(slippery)
    for row, bank in zip(track.rows, track.line.banks.tolist(), strict=True):
        shares = (
            grips[kind] * _SLIDING_GAIN for left, right, kind in row.surfaces if kind in grips and left < 0 < right
        )
        hold = grip * min(shares, default=1) + gravity * abs(tan(bank))
        limits.append(sqrt(hold / max(abs(row.curvature), 1e-4)))
    room = 2 * brake * _BRAKING_SHARE * track.line.step
    following = inf
    for _ in range(2 if track.closed else 1):
        for index in reversed(range(len(limits))):
            following = limits[index] = min(limits[index], sqrt(following**2 + room))
    return limits


class HeatMinder:
    """Uses turbo in long bursts, as far as the heat allows."""

    def __init__(self, race: Race) -> None:
        margin = race.tuning.rivals.heat_margin
        self._let_go = race.tuning.heat.limit - margin
        self._resume = self._let_go - 2 * margin
        self._resting = False

    def allows_turbo(self, rider: Rider) -> bool:
        self._resting = rider.engine.heat > (self._resume if self._resting else self._let_go)
        return not self._resting


def through_traffic(race: Race, rider: Rider, offset: float, may_swerve: bool, field: Field) -> tuple[float, bool]:
    """The offset to make for, given the riders just ahead, and whether to hold back from one."""
    rules, own = race.tuning.rivals, rider.body
    first, distance, speed = rider.progress.place - 1, own.distance, own.speed
    for ahead in reversed(race.order[first - _RIDERS_WATCHED if first > _RIDERS_WATCHED else 0 : first]):
        other = ahead.body
        gap = other.distance - distance - LENGTH
        if gap > 14:
            break
        closing = speed - other.speed
        reach = closing * rules.follow_time if closing > 0 else 0.0
        if gap < -LENGTH or gap > reach + 1 or ahead.shields.ghost or type(ahead.phase) is Down:
            continue
        in_the_way = abs(other.offset - own.offset) < _SAME_LANE
        if may_swerve and (in_the_way or abs(other.offset - offset) < _SAME_LANE):
            side = copysign(rules.passing_room, own.offset - other.offset)
            if abs(other.offset + side) > race.track.half_width(distance) - RAIL_MARGIN:
                side = -side
            offset = other.offset + side
        # Braking for a nudge, or for a rival that brakes on purpose, would bring a whole pack to a crawl.
        if in_the_way and closing > _NUDGE and -0.5 < gap < reach / 2 and ahead.id not in field.targets:
            return offset, True
    return offset, False


def park(race: Race, rider: Rider, field: Field) -> Controls:
    """Beyond the finish of a one-way run. The first home roll furthest, so that the line stays clear."""
    body = rider.body
    row = (rider.progress.place - 1) // _BAYS_ABREAST
    left = race.track.length + _FURTHEST_BAY - row * _BAY_LENGTH - body.distance
    wanted = sqrt(2 * _PARKING_BRAKE * max(left, 0.0))
    offset, _ = through_traffic(race, rider, body.offset, may_swerve=True, field=field)
    # One who has been stopped near their bay stays there: pushing on would count as being stuck.
    throttle = body.speed < wanted - 2 and (body.speed > 2 or left > _NEAR_THE_BAY)
    return Controls(steer_to(race, rider, offset, 0.4), throttle=throttle, brake=body.speed > wanted + 2)
