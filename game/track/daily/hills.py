"""The heights along a layout: rolling, but steady wherever a part asks for its own grade."""

import itertools
import math
from collections.abc import Sequence

from game.track.daily.dice import Dice
from game.track.daily.part import Part
from game.track.daily.plan import Point

_FALL = -0.09  # of a descent's free ground, on average
_STEEPEST_CLIMB = 0.1


def heights_of(dice: Dice, parts: Sequence[Part], points: Sequence[Point], closed: bool) -> list[float]:
    """The lowest is 0."""
    steps = [after.at - point.at for point, after in itertools.pairwise(points)]
    fixed = [parts[point.part].grade for point in points[:-1]]
    waves, phase, swell = dice.between(1, 3), dice.tenths(), dice.between(5, 9) / 100
    grades = [
        swell * _wave(waves * point.at / points[-1].at + phase) + _FALL * (not closed) if grade is None else grade
        for point, grade in zip(points, fixed, strict=False)
    ]
    for _ in range(8 * closed):  # the free ground makes up the difference, as far as it may climb
        over = math.fsum(grade * step for grade, step in zip(grades, steps, strict=True))
        shift = over / math.fsum(step for step, own in zip(steps, fixed, strict=True) if own is None)
        grades = [min(g - shift, _STEEPEST_CLIMB) if own is None else g for g, own in zip(grades, fixed, strict=True)]
    heights = [0.0, *itertools.accumulate(grade * step for grade, step in zip(grades, steps, strict=True))]
    left = heights[-1] / points[-1].at * closed
    heights = [height - left * point.at for height, point in zip(heights, points, strict=True)]
    lowest = min(heights)
    return [height - lowest for height in heights]


def _wave(cycles: float) -> float:
    """From -1 to 1, much as a sine goes."""
    along = 2 * (cycles % 1.0) - 1
    return 4 * along * (1 - abs(along))
