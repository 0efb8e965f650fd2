"""Whether any rider can get through moving hazards untouched, from their real poses.

The stretch is cut into metres. At each, a grid of moments by lanes holds where a rider can be. A rider may arrive at
any moment, take one to three moments over each metre, and move a lane in each moment.
"""

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.sim.hazards import RIDER_MIDDLE
from game.sim.rider import HALF_WIDTH, LENGTH
from game.track import Hazard
from game.track.schema import MAX_WIDTH

Grid = NDArray[np.bool_]

_MOMENTS_A_SECOND = 30  # so speeds run from 10 to 30 m/s
_SLOWEST = 3
_LANE = 0.25
_LONG_ENOUGH = 30 * _MOMENTS_A_SECOND  # to watch hazards whose periods seldom come round together
_SPARE = 0.15  # metres, as nobody threads a gap that is only as wide as the sled


class Block(NamedTuple):
    """Ground that can't be ridden, in metres from the stretch's start and offsets."""

    start: float
    end: float
    left: float
    right: float


class Stretch(NamedTuple):
    """One entry in each of its tuples for each metre."""

    distances: tuple[float, ...]
    rails: tuple[float, ...]
    air: tuple[float, ...]  # the highest that a jump passes over it


def can_pass(stretch: Stretch, hazards: Sequence[Hazard], blocks: Sequence[Block]) -> bool:
    periods = [round(hazard.period * _MOMENTS_A_SECOND) for hazard in hazards]
    cycle = min(math.lcm(*periods), max([_LONG_ENOUGH, *periods]))
    taken: list[list[tuple[slice, float, float]]] = [[] for _ in stretch.rails]
    for block in blocks:
        for metre in _metres(stretch, block.start, block.end):
            if stretch.air[metre] < 2 * RIDER_MIDDLE:
                taken[metre].append((slice(None), block.left, block.right))
    for hazard, period in zip(hazards, periods, strict=True):
        for moment in range(period):
            for metre, left, right in _bodies(stretch, hazard, moment / _MOMENTS_A_SECOND):
                taken[metre].append((slice(moment, None, period), left, right))
    first, last = _lane(-max(stretch.rails)), _lane(max(stretch.rails))
    reached: Grid = np.ones((cycle, last - first + 1), bool)
    for rail, bodies in zip(stretch.rails, taken, strict=True):
        reached = _a_metre_on(reached)
        for when, left, right in [*bodies, (slice(None), -MAX_WIDTH, -rail), (slice(None), rail, MAX_WIDTH)]:
            low, high = (_lane(edge) - first for edge in (left - HALF_WIDTH - _SPARE, right + HALF_WIDTH + _SPARE))
            reached[when, max(low, 0) : max(high + 1, 0)] = False
    return bool(reached.any())


def _lane(offset: float) -> int:
    return round(offset / _LANE)


def _metres(stretch: Stretch, start: float, end: float) -> range:
    """Those at which a rider's middle has the vehicle alongside this."""
    return range(max(math.ceil(start - LENGTH / 2), 0), min(math.floor(end + LENGTH / 2) + 1, len(stretch.rails)))


def _bodies(stretch: Stretch, hazard: Hazard, seconds: float) -> Iterator[tuple[int, float, float]]:
    for pose in hazard.bodies(seconds):
        middle = bisect_left(stretch.distances, pose.distance)
        across = pose.across
        if hazard.kind != "train":  # a ball that is lifted is narrower where it meets a rider
            lifted = max(pose.height - RIDER_MIDDLE - HALF_WIDTH, 0.0)
            across = math.sqrt(max(across**2 - lifted**2, 0.0))
        along = pose.along if hazard.kind == "train" else across
        for metre in _metres(stretch, middle - along, middle + along) if across else ():
            if stretch.air[metre] < pose.height + pose.up:
                yield metre, pose.offset - across, pose.offset + across


def _a_metre_on(reached: Grid) -> Grid:
    onward = np.zeros_like(reached)
    for _ in range(_SLOWEST):
        earlier = np.roll(reached, 1, axis=0)
        reached = earlier.copy()
        reached[:, 1:] |= earlier[:, :-1]
        reached[:, :-1] |= earlier[:, 1:]
        onward |= reached
    return onward
